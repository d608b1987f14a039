//! Draws a link as a QR code. Half-block characters put two of its squares in each cell.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

use crate::pc::{Attribute, Rect, Screen};

/// The width of the light border that the standard requires around a QR code, in the code's
/// squares.
const MARGIN: usize = 4;
/// The screen area for the QR code. It fits a code of 33 squares a side, which holds the longest
/// link, and its margin.
const ROOM: Rect = Rect::new(2, 1, 21, 41);

pub fn draw(screen: &mut Screen, link: &str) {
    // The QR code is of version 3 (29 squares a side), which lines up with the panel beside it, or
    // of version 4 (33 squares) for a longer link.
    let [smallest, largest] = [3, 4].map(Version::new);
    let text = QrSegment::make_segments(link);
    let code =
        QrCode::encode_segments_advanced(&text, QrCodeEcc::Low, smallest, largest, None, true);
    let Ok(code) = code else { return };
    let width = code.size() as usize + 2 * MARGIN;
    let (top, left) = (ROOM.top + (ROOM.width - width) / 4, ROOM.left + (ROOM.width - width) / 2);
    let is_light =
        |x: usize, y: usize| !code.get_module(x as i32 - MARGIN as i32, y as i32 - MARGIN as i32);
    for row in 0..width.div_ceil(2) {
        let line = String::from_iter((0..width).map(|column| {
            match (is_light(column, 2 * row), is_light(column, 2 * row + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            }
        }));
        screen.put(top + row, left, Attribute::BRIGHT, &line);
    }
    screen.mark_for_camera();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_link_has_a_margin_of_four_squares() {
        let mut screen = Screen::default();
        draw(&mut screen, "http://[2001:db8a:aaaa:bbbb:cccc:dddd:eeee:ffff]:65535/23456789abcd");
        let (top, bottom) =
            (Rect { height: 2, ..ROOM }, Rect { top: ROOM.bottom() - 1, height: 2, ..ROOM });
        let (left, right) =
            (Rect { width: 4, ..ROOM }, Rect { left: ROOM.right() - 3, width: 4, ..ROOM });
        assert!(
            [top, bottom, left, right]
                .iter()
                .all(|&side| screen.text_in(side).chars().all(|c| c == '█'))
        );
        assert_eq!(screen.text_in(Rect::new(ROOM.top + 2, ROOM.left + 4, 1, 7)), " ▄▄▄▄▄ ");
    }
}
