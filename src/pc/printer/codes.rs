//! Splitting a printer's bytes into single bytes and whole escape codes.

use crate::pc::cp437::ESCAPE;

/// The most values in a list of tab stops or an ANSI sequence, so that one whose end is missing
/// cannot swallow the rest of the job.
const LONGEST_LIST: usize = 32;

#[derive(Clone, Copy)]
pub enum Code<'a> {
    /// A character or a control code.
    Byte(u8),
    /// All that follows an `ESC`: a letter, its arguments and any data.
    Escape(&'a [u8]),
}

/// Collects bytes until they make a whole code.
#[derive(Default)]
pub struct Parser {
    in_escape: bool,
    escape: Vec<u8>,
}

impl Parser {
    /// The code that `byte` completes, if any.
    pub fn take(&mut self, byte: u8) -> Option<Code<'_>> {
        if self.in_escape {
            self.escape.push(byte);
            self.in_escape = !is_whole(&self.escape);
            return (!self.in_escape).then_some(Code::Escape(&self.escape));
        }
        if byte == ESCAPE {
            self.in_escape = true;
            self.escape.clear();
            return None;
        }
        Some(Code::Byte(byte))
    }
}

/// Whether an escape code has all of its bytes. This knows the lengths of many codes that an FX-80
/// does not obey, from later Epsons, IBM's printers and ANSI.SYS, so that their arguments are never
/// printed as text.
fn is_whole(escape: &[u8]) -> bool {
    let count = |low, high| usize::from(u16::from_le_bytes([low, high]));
    match *escape {
        [b'K' | b'L' | b'Y' | b'Z', low, high, ref data @ ..]
        | [b'*', 0..32, low, high, ref data @ ..] => data.len() == count(low, high),
        // Bit images for nine pins take two bytes a column, and those for 24 pins take three.
        [b'^', _, low, high, ref data @ ..] => data.len() == 2 * count(low, high),
        [b'*', _, low, high, ref data @ ..] => data.len() == 3 * count(low, high),
        [b'(', _, length, 0, ref data @ ..] => data.len() == usize::from(length),
        // Characters of the user's own design take twelve bytes each.
        [b'&', 0, first, last, ref data @ ..] => data.len() == 12 * (first..=last).len(),
        [b'B' | b'D', ref stops @ ..] | [b'b', _, ref stops @ ..] => {
            stops.ends_with(&[0]) || stops.len() > LONGEST_LIST
        }
        [b'[', .., last] => !(b' '..b'@').contains(&last) || escape.len() > LONGEST_LIST,
        [b'C', 1..=255] | [b'C', 0, _] | [b'&', 1..=255] | [b'(', _, _, _] => true,
        [] | [b'K' | b'L' | b'Y' | b'Z' | b'*' | b'^' | b'(' | b'&' | b'b' | b'[' | b'C', ..] => {
            false
        }
        [b':', ref arguments @ ..] => arguments.len() == 3,
        [b'$' | b'\\' | b'?' | b'X' | b'c' | b'e' | b'f', ref arguments @ ..] => {
            arguments.len() == 2
        }
        [letter] => !b"\x19 !%+-/3AIJNQRSUW_ahijklmpqrstwx".contains(&letter),
        [_, ..] => true,
    }
}

/// The distance between a bit image's columns, and the columns, if `escape` is an eight-pin image.
pub fn bit_image(escape: &[u8]) -> Option<(u32, &[u8])> {
    const DOTS_PER_INCH: [u32; 8] = [60, 120, 120, 240, 80, 72, 90, 144];
    let (mode, columns) = match escape {
        [b'*', mode, _, _, columns @ ..] => (usize::from(*mode), columns),
        [letter, _, _, columns @ ..] => (b"KLYZ".iter().position(|it| it == letter)?, columns),
        _ => return None,
    };
    Some((720 / DOTS_PER_INCH.get(mode)?, columns))
}
