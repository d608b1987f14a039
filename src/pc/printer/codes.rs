//! Splitting a printer's bytes into single bytes and whole escape codes.

use super::characters::DOWNLOAD_BYTES;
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
    raster: Option<CompressedRaster>,
}

/// How much is still to come of an ink-jet printer's picture, `ESC . 1`. Its data is compressed, so
/// its end can be found only by following each run of bytes.
struct CompressedRaster {
    /// How many bytes of the uncompressed picture are still to come.
    undecoded: usize,
    left_in_run: usize,
}

impl CompressedRaster {
    /// Takes one byte of a compressed picture, and returns whether it was the last.
    fn take(&mut self, byte: u8) -> bool {
        if self.left_in_run > 0 {
            self.left_in_run -= 1;
        } else {
            // A low count starts a run of different bytes, and a high one repeats the next byte.
            let count = usize::from(byte);
            let (stored, decoded) =
                if count < 128 { (count + 1, count + 1) } else { (1, 257 - count) };
            (self.left_in_run, self.undecoded) = (stored, self.undecoded.saturating_sub(decoded));
        }
        self.undecoded == 0 && self.left_in_run == 0
    }
}

fn raster_bytes(rows: u8, low: u8, high: u8) -> usize {
    usize::from(rows) * usize::from(u16::from_le_bytes([low, high])).div_ceil(8)
}

impl Parser {
    /// Takes the next byte sent to the printer, and returns the character or code that it
    /// completes, if any.
    pub fn take(&mut self, byte: u8) -> Option<Code<'_>> {
        if self.in_escape {
            self.escape.push(byte);
            self.in_escape = match &mut self.raster {
                Some(raster) => !raster.take(byte),
                None => !is_whole(&self.escape),
            };
            if let [b'.', 1, _, _, rows, low, high] = self.escape[..] {
                let undecoded = raster_bytes(rows, low, high);
                self.raster = Some(CompressedRaster { undecoded, left_in_run: 0 });
            }
            return (!self.in_escape).then_some(Code::Escape(&self.escape));
        }
        if byte == ESCAPE {
            self.in_escape = true;
            self.escape.clear();
            self.raster = None;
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
        // A column takes two bytes for nine pins, three for 24 pins, and six for 48 dots.
        [b'^', _, low, high, ref data @ ..] => data.len() == 2 * count(low, high),
        [b'*', 32..64, low, high, ref data @ ..] => data.len() == 3 * count(low, high),
        [b'*', _, low, high, ref data @ ..] => data.len() == 6 * count(low, high),
        [b'.', _, _, _, rows, low, high, ref data @ ..] => {
            data.len() == raster_bytes(rows, low, high)
        }
        [b'(', _, length, 0, ref data @ ..] => data.len() == usize::from(length),

        [b'&', 0, first, last, ref data @ ..] => {
            data.len() == DOWNLOAD_BYTES * (first..=last).len()
        }
        [b'B' | b'D', ref stops @ ..] | [b'b', _, ref stops @ ..] => {
            stops.ends_with(&[0]) || stops.len() > LONGEST_LIST
        }
        [b'[', .., last] => !(b' '..b'@').contains(&last) || escape.len() > LONGEST_LIST,
        [b'C', 1..=255] | [b'C', 0, _] | [b'&', 1..=255] | [b'(', _, _, _] => true,
        []
        | [b'K' | b'L' | b'Y' | b'Z' | b'*' | b'^' | b'(' | b'&' | b'b' | b'[' | b'C' | b'.', ..] => {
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
