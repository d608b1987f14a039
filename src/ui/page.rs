//! A full-screen page, and the plain things that go on one.

use super::{Message, Theme, wrap};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::text::shortened;
use crate::pc::{Attribute, Border, Rect, Screen};

/// How many characters of wrapped text fit across the narrowest phone.
const PHONE_COLUMNS: usize = 32;

impl Theme {
    /// Blanks the screen, hides the cursor, and draws the title bar with `corner` at its right.
    pub fn page(&self, screen: &mut Screen, title: &str, corner: &str) {
        let colours = self.title_bar;
        screen.clear(Attribute::NORMAL);
        screen.show_cursor(false);
        screen.fill(Rect::row(1), colours.title, ' ');
        let after_name = screen.put(1, 2, colours.name, self.name) + 1;
        let middle = Rect::centred(1, 1, title.chars().count()).left;
        screen.put(1, if colours.is_centred { middle } else { after_name }, colours.title, title);
        screen.put(1, COLUMNS.saturating_sub(corner.chars().count()), colours.corner, corner);
    }

    /// Blanks one line and writes a message there. A message that is too long ends in dots.
    pub fn message_line(&self, screen: &mut Screen, line: Rect, message: &Message) {
        let (attribute, text) = self.messages.apply(message);
        screen.fill(line, Attribute::NORMAL, ' ');
        screen.put(line.top, line.left, attribute, &shortened(text, line.width));
        screen.mark_message(line, attribute, text);
    }

    /// Lays a message over the lines just above the key bar, or over the top lines if the cursor
    /// is in the way.
    pub fn message_over(&self, screen: &mut Screen, message: &Message) {
        let (attribute, text) = self.messages.apply(message);
        let lines = wrap(&text.replace('\n', " "), COLUMNS - 2);
        let low = ROWS.saturating_sub(lines.len());
        let top = if (low..ROWS).contains(&screen.cursor().0) { 1 } else { low };
        for (row, line) in (top..).zip(&lines) {
            bar(screen, row, attribute, line);
        }
        screen.mark_message(Rect::new(top, 1, lines.len(), COLUMNS), attribute, text);
    }
}

/// Colours a whole row and writes `text` on it. Returns the column after the text.
pub fn bar(screen: &mut Screen, row: usize, attribute: Attribute, text: &str) -> usize {
    screen.fill(Rect::row(row), attribute, ' ');
    screen.put(row, 2, attribute, text)
}

/// Blanks `area`, and wraps as much of `text` into it as fits.
pub fn paragraph(screen: &mut Screen, area: Rect, attribute: Attribute, text: &str) {
    screen.fill(area, attribute, ' ');
    for (row, line) in (area.top..=area.bottom()).zip(wrap(text, area.width)) {
        screen.put(row, area.left, attribute, &line);
    }
    screen.reword(area, &[(attribute, text)]);
}

/// Draws a paragraph that tells the user what to do, or what was wrong with an answer. A phone
/// shows `for_touch` instead, which should say "tap" and name no key, and keeps it above its
/// keyboard.
pub fn hint(screen: &mut Screen, area: Rect, attribute: Attribute, text: &str, for_touch: &str) {
    paragraph(screen, area, attribute, text);
    screen.mark_message(area, attribute, for_touch);
}

/// A bar across `area` whose first `filled` cells are solid, and the rest shaded.
pub fn gauge(screen: &mut Screen, area: Rect, filled: usize, solid: Attribute, shaded: Attribute) {
    screen.fill(area, shaded, '░');
    screen.fill(Rect { width: filled, ..area }, solid, '█');
    if area.width > PHONE_COLUMNS {
        let filled = (filled * PHONE_COLUMNS / area.width).min(PHONE_COLUMNS);
        let (done, rest) = ("█".repeat(filled), "░".repeat(PHONE_COLUMNS - filled));
        screen.reword(area, &[(solid, &done), (shaded, &rest)]);
    }
}

/// The border and colours of a box with a caption.
#[derive(Clone, Copy)]
pub struct Panel {
    pub border: Border,
    pub frame: Attribute,
    pub inside: Attribute,
    pub caption: Attribute,
}

impl Panel {
    /// A panel whose inside has the colours of its frame.
    pub const fn new(border: Border, frame: Attribute, caption: Attribute) -> Self {
        Self { border, frame, inside: frame, caption }
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect, caption: &str) {
        screen.panel(area, self.border, self.frame);
        let inside = Rect::new(area.top + 1, area.left + 1, area.height - 2, area.width - 2);
        screen.fill(inside, self.inside, ' ');
        screen.put(area.top, area.left + 2, self.caption, &format!(" {caption} "));
    }
}
