//! Questions that are asked in their own place on a page.

use super::{LineInput, Message, Theme, ask_until, yes_or_no};
use crate::pc::{Attribute, Key, Pc, Rect, Result};

/// Where a question is asked, and where a bad answer is explained.
#[derive(Clone, Copy)]
pub struct QuestionArea {
    pub theme: &'static Theme,
    pub question: Rect,
    pub complaint: Rect,
}

impl QuestionArea {
    /// The width of a field for a short answer, such as Y or a small number.
    pub const SHORT: usize = 6;

    /// Asks, in a field of `width` cells, until `accept` takes the answer. Esc clears what has been
    /// typed, and with nothing to clear gives `None`.
    pub fn ask<T>(
        self,
        pc: &mut Pc,
        question: &str,
        width: usize,
        accept: impl Fn(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let (Rect { top, left, .. }, colours) = (self.question, self.theme.question);
        pc.screen.fill(self.question, Attribute::NORMAL, ' ');
        let column = pc.screen.put(top, left, colours.label, question) + 1;
        let read = |pc: &mut Pc, complaint: Option<String>| {
            if let Some(text) = complaint {
                self.theme.message_line(&mut pc.screen, self.complaint, &Message::Fault(text));
            }
            let mut field = LineInput::field(top, column, width, colours.answer);
            loop {
                match field.read(pc)? {
                    Key::ENTER => return Ok(Some(field.text())),
                    Key::ESC if field.text().is_empty() => return Ok(None),
                    Key::ESC => field.set_text(""),
                    _ => {}
                }
            }
        };
        let answer = ask_until(pc, read, accept)?;
        pc.screen.fill(self.complaint, Attribute::NORMAL, ' ');
        pc.screen.show_cursor(false);
        Ok(answer)
    }

    /// Asks for Y or N. Esc counts as N.
    pub fn confirm(self, pc: &mut Pc, question: &str) -> Result<bool> {
        Ok(self.ask(pc, &format!("{question} (Y/N)?"), Self::SHORT, yes_or_no)? == Some(true))
    }
}
