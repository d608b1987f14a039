//! Questions, asked in place of the key bar.

use super::view::{self, NEWS};
use crate::pc::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Colour, Key, LineInput, Pc, Rect, Stop, yes_or_no};

const QUESTION: Attribute = Attribute::ink(Colour::Yellow).on(Colour::Blue);
const ANSWER: Attribute = Attribute::ink(Colour::White).on(Colour::Blue);

/// Shows `question`, and gives the field for its answer.
pub fn pose(pc: &mut Pc, question: &str) -> LineInput {
    pc.screen.fill(Rect::row(ROWS), QUESTION, ' ');
    let column = pc.screen.put(ROWS, 2, QUESTION, question) + 1;
    let mut field = LineInput::field(ROWS, column, COLUMNS.saturating_sub(column), ANSWER);
    field.draw(&mut pc.screen);
    field
}

/// Reads a file name; `None` for Esc. Typing replaces `offered`, and any other editing key keeps it.
pub fn name(pc: &mut Pc, question: &str, offered: &str) -> Result<Option<String>, Stop> {
    let mut field = pose(pc, question).limited_to(offered.chars().count().max(255));
    field.set_text(offered);
    let mut is_untouched = true;
    loop {
        field.draw(&mut pc.screen);
        match pc.read_key()? {
            Key::ENTER if field.text().trim().is_empty() => {}
            Key::ENTER => return Ok(Some(field.text())),
            Key::ESC => return Ok(None),
            key => {
                if is_untouched && key.text().is_some() {
                    field.set_text("");
                }
                is_untouched &= !field.edit(key);
            }
        }
    }
}

/// Reads until the answer is Y or N, with Enter; `None` for Esc.
pub fn yes_no(pc: &mut Pc, mut field: LineInput) -> Result<Option<bool>, Stop> {
    loop {
        match (field.read(pc)?, yes_or_no(&field.text())) {
            (Key::ESC, _) => return Ok(None),
            (Key::ENTER, Some(yes)) => return Ok(Some(yes)),
            (Key::ENTER, None) => {
                view::say(&mut pc.screen, NEWS, "Please type Y or N, and then Enter.");
                field.set_text("");
            }
            _ => {}
        }
    }
}
