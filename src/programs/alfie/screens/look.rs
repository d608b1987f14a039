//! The colours and the furniture that ALFIE's screens share.

use crate::pc::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Border, Colour, Rect, Screen};
use crate::programs::alfie::reflow::wrap_text;

pub const GUEST: Attribute = Attribute::ink(Colour::Yellow);
pub const QUIET: Attribute = Attribute::ink(Colour::Cyan);
pub const NOTICE: Attribute = Attribute::ink(Colour::LightCyan);
pub const TROUBLE: Attribute = Attribute::ink(Colour::LightRed);
pub const FRAME: Attribute = Attribute::ink(Colour::LightCyan).on(Colour::Blue);
pub const PANEL_TEXT: Attribute = Attribute::BRIGHT.on(Colour::Blue);
pub const PANEL_DIM: Attribute = Attribute::NORMAL.on(Colour::Blue);
pub const PANEL_ACCENT: Attribute = GUEST.on(Colour::Blue);
const HEADER: Attribute = Attribute::BRIGHT.on(Colour::Magenta);

/// Blanks the screen, hides the cursor and draws the top line.
pub fn start(screen: &mut Screen, subject: &str, corner: &str) {
    screen.clear(Attribute::NORMAL);
    screen.show_cursor(false);
    screen.fill(Rect::row(1), HEADER, ' ');
    screen.put(1, 2, GUEST.on(Colour::Magenta), "☺ ALFIE");
    screen.put_centred(1, HEADER, subject);
    screen.put(1, COLUMNS.saturating_sub(corner.chars().count()), HEADER, corner);
}

/// The bottom line: each key, and what it does.
pub fn key_bar(screen: &mut Screen, keys: &[(&str, &str)]) {
    screen.fill(Rect::row(ROWS), PANEL_DIM, ' ');
    let mut column = 2;
    for (key, action) in keys {
        column = screen.put(ROWS, column, PANEL_ACCENT, key);
        column = screen.put(ROWS, column + 1, PANEL_DIM, action) + 4;
    }
}

/// A blue panel with a caption in its top border.
pub fn panel(screen: &mut Screen, area: Rect, caption: &str) {
    screen.panel(area, Border::Double, FRAME);
    screen.put(area.top, area.left + 2, PANEL_TEXT, &format!(" {caption} "));
}

/// Wraps `text` into `area`, which is blanked first.
pub fn paragraph(screen: &mut Screen, area: Rect, attribute: Attribute, text: &str) {
    screen.fill(area, attribute, ' ');
    for (row, line) in (area.top..=area.bottom()).zip(wrap_text(text, area.width)) {
        screen.put(row, area.left, attribute, &line);
    }
}
