//! Asking for the value that a command needs.

use super::theme::THEME;
use crate::pc::{Pc, Result};
use crate::ui::{self, Message};

/// Passes `accept` the value that was `given` after the command, as in `MATCH 20`. If none was,
/// asks `question` until `accept` takes the answer. Returns `None` if the user presses Esc.
pub fn ask_until<T>(
    pc: &mut Pc,
    question: &str,
    given: &str,
    mut accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    if !given.is_empty() {
        return accept(given).map(Some);
    }
    let ask = |pc: &mut Pc, complaint: Option<String>| {
        if let Some(complaint) = complaint {
            THEME.say(pc, &Message::Fault(complaint))?;
        }
        ui::ask(pc, question)
    };
    ui::ask_until(pc, ask, accept)
}
