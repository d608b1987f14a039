//! Where to break a line of prose as it is typed.

use std::ops::Range;

use super::buffer::{Position, TextBuffer};

/// Typed lines are kept within this many columns, which leaves room to add a word later.
pub const MARGIN: usize = 72;

/// Finds the spaces to replace with a line end, once `cursor` has passed the margin. They are those
/// before the word being typed, unless they are the line's indent, where a break would gain nothing.
pub fn blanks_to_break_at(text: &TextBuffer, cursor: Position) -> Option<Range<usize>> {
    if cursor.column <= MARGIN {
        return None;
    }
    // Looking only a little way back keeps typing quick in a line of any length.
    let mut position = text.at_column(cursor.line, cursor.column.saturating_sub(2 * MARGIN));
    let (mut end_of_word, mut blanks) = (None, None);
    for symbol in text.symbols(position) {
        if position.offset >= cursor.offset {
            break;
        }
        position = position.after(symbol);
        if matches!(symbol.glyphs(), b" " | b"\t") {
            blanks = end_of_word.map(|start| start..position.offset);
        } else {
            end_of_word = Some(position.offset);
        }
    }
    // A blank that has just been typed stays until a word follows it.
    blanks.filter(|blanks| blanks.end < cursor.offset)
}
