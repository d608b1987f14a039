//! TED's questions to the user, such as "Save as:". They appear on the bottom row, over the key
//! bar.

use std::num::{IntErrorKind, NonZeroUsize};

use super::editor::Editor;
use super::view::THEME;
use crate::pc::{Key, Pc, Result};
use crate::ui::{self, LineInput, Message};

/// Reads a file name, with `offered` as the default; `None` for Esc.
pub fn ask_name(pc: &mut Pc, offered: &str) -> Result<Option<String>> {
    let limit = offered.chars().count().max(255);
    let mut field = THEME.question_field(&mut pc.screen, "Save as:").limited_to(limit);
    field.offer(offered);
    loop {
        match field.answer(pc)? {
            Some(name) if name.trim().is_empty() => {}
            answer => return Ok(answer),
        }
    }
}

/// Shows the cursor's line and column, and asks for a line to go to. Returns that line counted from
/// 0, or `None` if the user gives none.
pub fn ask_line(pc: &mut Pc, editor: &Editor) -> Result<Option<usize>> {
    let (line, column) = (editor.cursor.line + 1, editor.cursor.column + 1);
    let count = editor.text().end().line + 1;
    let question = format!("Line {line} of {count}, column {column}.  Go to line:");
    loop {
        let typed = THEME.ask(pc, &question)?.unwrap_or_default();
        let line = line_number(typed.trim());
        if line.is_some() || typed.trim().is_empty() {
            return Ok(line);
        }
        let complaint = Message::plain("Type a line number from 1, or press Esc to stay here.");
        THEME.message_over(&mut pc.screen, &complaint);
    }
}

/// Reads a line number as users count them, from 1, and returns it counted from 0.
pub fn line_number(text: &str) -> Option<usize> {
    match text.parse::<NonZeroUsize>() {
        Ok(number) => Some(number.get() - 1),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(usize::MAX),
    }
}

/// Reads `field` until the answer is Y or N, with Enter; `None` for Esc.
pub fn read_yes_or_no(pc: &mut Pc, mut field: LineInput) -> Result<Option<bool>> {
    ui::ask_until_yes_or_no(pc, |pc, complaint| {
        if let Some(complaint) = complaint {
            THEME.message_over(&mut pc.screen, &Message::Plain(complaint));
            field.set_text("");
        }
        field.answer(pc)
    })
}

/// Asks whether to resume the text that is on the screen. Any key but Y, N, Enter or Esc counts as
/// yes, and is put in `first_key` for the editor to act on.
pub fn ask_to_resume(
    pc: &mut Pc,
    message: &Message,
    first_key: &mut Option<Key>,
) -> Result<Option<bool>> {
    let mut field = THEME.question_field(&mut pc.screen, "Resume this unsaved text (Y/N)?");
    THEME.message_over(&mut pc.screen, message);
    loop {
        match field.read_key(pc)? {
            Key::ENTER if field.text().is_empty() => {}
            // Enter can arrive with text already in the field, because a click on the Y or N button
            // types that letter first. The text is then the answer.
            Key::ENTER => return ui::yes_or_no(&field.text()).map(Some),
            Key::ESC => return Ok(None),
            key if matches!(key.letter(), Some('Y' | 'N')) => {
                field.edit(key);
                return read_yes_or_no(pc, field);
            }
            key => {
                *first_key = Some(key);
                return Ok(Some(true));
            }
        }
    }
}
