//! Getting a command's value.

use super::theme::THEME;
use crate::pc::{Pc, Result};
use crate::ui::{self, Message};

/// Gives `accept` the value from the command's own line, or else asks until it takes one.
/// `None` for Esc.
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
