//! The window's own messages, for a user who has no terminal or title bar in which to read them.

use super::{WindowFlags, WindowFrontend};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{
    Attribute, Border, Colour, Frontend, FrontendView, Keyboard, Rect, Screen, Wait, cp437,
};
use crate::ui;

const FAULT: Attribute = Attribute::ink(Colour::White).on(Colour::Red);
const FAULT_WIDTH: usize = 70;

/// Writes a notice over the top right corner of `screen`.
pub fn draw_notice(screen: &mut Screen, text: &str) {
    let text: Vec<char> = format!(" {} ", cp437::plain(text).text).chars().collect();
    for (row, line) in (1..).zip(text.chunks(COLUMNS)) {
        screen.put(row, COLUMNS + 1 - line.len(), Attribute::REVERSE, &String::from_iter(line));
    }
}

/// Says in a window why Dosette cannot go on, and waits for a key or a click.
pub fn show_fault(text: &str) {
    let Ok(mut window) = WindowFrontend::open(&WindowFlags::default()) else { return };
    let text = cp437::plain(text).text;
    let sentence: String =
        text.chars().take(1).map(cp437::upper).chain(text.chars().skip(1)).collect();
    let mut lines = ui::wrap(&sentence, FAULT_WIDTH - 6);
    lines.truncate(ROWS - 4);
    let height = lines.len() + 4;
    let frame = Rect::centred(1 + (ROWS - height) / 2, height, FAULT_WIDTH);
    let mut screen = Screen::default();
    screen.show_cursor(false);
    screen.panel(frame, Border::Double, FAULT);
    screen.put_centred(frame.top, FAULT, " Dosette has stopped ");
    screen.put_centred(frame.bottom(), FAULT, " Press any key to close this window ");
    for (row, line) in (frame.top + 2..).zip(lines) {
        screen.put(row, frame.left + 3, FAULT, &line);
    }
    let view = FrontendView::of(&screen, "Dosette has stopped");
    window.wait(view, &mut Keyboard::default(), Wait::Key).ok();
}
