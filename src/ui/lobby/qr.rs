//! Draws a link as a QR code. Half-block characters put two of its squares in each cell.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::pc::{Attribute, Rect, Screen};

/// There is room for a code of 33 modules, which holds the longest link, and a light margin.
pub const AREA: Rect = Rect::new(3, 3, 19, 37);

pub fn draw(screen: &mut Screen, link: &str) {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return };
    let margin = (AREA.width as i32 - code.size()) / 2;
    let is_light = |x: usize, y: usize| !code.get_module(x as i32 - margin, y as i32 - margin);
    for row in 0..AREA.height {
        let line = String::from_iter((0..AREA.width).map(|column| {
            match (is_light(column, 2 * row), is_light(column, 2 * row + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            }
        }));
        screen.put(AREA.top + row, AREA.left, Attribute::BRIGHT, &line);
    }
}
