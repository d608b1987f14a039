//! Asking a question again until the answer is valid. Every question returns `None` for Esc.

use super::{LineInput, Theme, bar};
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Key, Pc, Result, Screen};

/// Calls `ask` until `accept` takes the answer, which it is given without blanks around it. When
/// `accept` fails, `ask` is called again with the fault's message to show.
pub fn ask_until<T>(
    pc: &mut Pc,
    mut ask: impl FnMut(&mut Pc, Option<String>) -> Result<Option<String>>,
    mut accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    let mut complaint = None;
    while let Some(answer) = ask(pc, complaint.take())? {
        match accept(answer.trim()) {
            Ok(value) => return Ok(Some(value)),
            Err(error) => complaint = Some(error.into_message()?),
        }
    }
    Ok(None)
}

/// [`ask_until`], for a question whose answer is Y or N.
pub fn ask_until_yes_or_no(
    pc: &mut Pc,
    ask: impl FnMut(&mut Pc, Option<String>) -> Result<Option<String>>,
) -> Result<Option<bool>> {
    ask_until(pc, ask, yes_or_no)
}

pub fn yes_or_no(answer: &str) -> Result<bool> {
    match answer.to_ascii_uppercase().as_str() {
        "Y" | "YES" => Ok(true),
        "N" | "NO" => Ok(false),
        _ => Err("Please type Y or N, and then Enter.".into()),
    }
}

impl Theme {
    /// Reads a line on the theme's question row.
    pub fn ask(&self, pc: &mut Pc, question: &str) -> Result<Option<String>> {
        let answer = self.question_field(&mut pc.screen, question).answer(pc);
        pc.screen.set_extra_buttons([]);
        answer
    }

    /// Shows a question on the theme's question row, and returns the field for its answer.
    pub fn question_field(&self, screen: &mut Screen, question: &str) -> LineInput {
        let line = self.question;
        let column = bar(screen, line.row, line.label, question) + 1;
        let mut field =
            LineInput::field(line.row, column, COLUMNS.saturating_sub(column), line.answer);
        screen.set_extra_buttons([("Cancel", Key::ESC.into())]);
        field.draw(screen);
        field
    }
}
