//! Telling pasted text from typing, so that its characters are never taken for orders or commands.

use super::envelope;
use crate::pc::{Event, Key, Pc, Result};

/// How much of the type-ahead is searched for the start of a letter.
const LOOKAHEAD: usize = 4096;
/// Typing never gets this far ahead of the program, so this many waiting characters were pasted.
const SHORTEST_PASTE: usize = 24;

/// Whether `first` and the keys that are waiting behind it are a paste with a letter in it.
pub fn starts_letter(pc: &Pc, first: Event) -> bool {
    peek(pc, first).contains(envelope::START)
}

/// Whether `first` starts a paste of any kind. Enter and then some orders is only a script's typing.
pub fn starts_any(pc: &Pc, first: Event) -> bool {
    let text = peek(pc, first);
    text.contains(envelope::START) || text.len() >= SHORTEST_PASTE && !text.starts_with('\n')
}

fn peek(pc: &Pc, first: Event) -> String {
    let text = |first| [first].into_iter().chain(pc.text_ahead().take(LOOKAHEAD)).collect();
    first.key().and_then(Key::as_pasted).map(text).unwrap_or_default()
}

/// Reads the rest of the paste that `first` starts, and returns all of it.
pub fn read(pc: &mut Pc, first: Event) -> Result<String> {
    let mut text = String::from_iter(first.key().and_then(Key::as_pasted));
    while pc.text_ahead().next().is_some() {
        text.extend(pc.read_keyboard()?.as_pasted());
    }
    Ok(text)
}
