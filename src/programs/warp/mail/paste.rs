//! Telling pasted text from typing, so that its characters are never taken for orders or commands.

use super::envelope;
use crate::pc::{Event, Key, Pc, Result};

/// While orders are being typed, this many waiting characters are taken for a pasted chat and not
/// for orders, even if no letter has started among them.
pub const AMONG_ORDERS: usize = 4096;
/// Typing never gets this far ahead of a menu, so this many waiting characters were pasted.
pub const AT_A_MENU: usize = 24;

/// Reads `first` and all the text that is waiting behind it, if that holds a letter or has at least
/// `shortest` characters. Otherwise it reads nothing.
pub fn read(pc: &mut Pc, first: Event, shortest: usize) -> Result<Option<String>> {
    let Some(first) = first.key().and_then(Key::as_pasted) else { return Ok(None) };
    let ahead = String::from_iter([first].into_iter().chain(pc.text_ahead()).take(AMONG_ORDERS));
    // Enter leads from a menu to the war room, and a script may have typed its orders ahead. So
    // text that starts with Enter must be much longer to count as pasted.
    let shortest = if first == '\n' { AMONG_ORDERS } else { shortest };
    if ahead.chars().count() < shortest && !envelope::has_letter(&ahead) {
        return Ok(None);
    }
    let mut text = String::from(first);
    while pc.text_ahead().next().is_some() {
        text.extend(pc.read_keyboard()?.as_pasted());
    }
    Ok(Some(text))
}
