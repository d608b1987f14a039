//! Where lines start and end, found from the nearby bytes alone.
//!
//! In a file with no line ends, the start of a line could be a gigabyte away. So a very long line
//! is folded into several, at each multiple of [`FOLD`] that is at least `FOLD` bytes past its
//! start. That rule gives the same lines whether the file is read forwards or backwards.

use std::ops::Range;

use super::reader::TextReader;
use crate::pc::text::symbols::{Decoder, LONGEST_SYMBOL};
use crate::pc::{Result, text};

const FOLD: u64 = 64 * 1024;
/// The search for a line end reads this many bytes at a time.
const PIECE: u64 = 8 * 1024;

/// Where one line lies in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineSpan {
    /// The line's bytes, without its line end.
    pub text: Range<u64>,
    /// Where the next line starts; the file's length if there is none.
    pub next: u64,
}

/// The line that starts at `start`.
pub fn starting_at(file: &mut TextReader, start: u64) -> Result<LineSpan> {
    let fold = start.next_multiple_of(FOLD) + FOLD;
    for from in (start..file.length.min(fold + 1)).step_by(PIECE as usize) {
        let to = (from + PIECE).min(fold + 1);
        let (bytes, decoder) = file.read(from..to + LONGEST_SYMBOL as u64)?;
        if let Some(end) = line_ends(bytes, decoder, from).next().filter(|end| end.start < to) {
            return Ok(LineSpan { text: start..end.start, next: end.end });
        }
    }
    let end = if fold < file.length { file.character_start(fold)? } else { file.length };
    Ok(LineSpan { text: start..end, next: end })
}

/// The start of the line that holds `offset`, which must be within the file.
pub fn start_of(file: &mut TextReader, offset: u64) -> Result<u64> {
    let mut start = nearby_line_start(file, offset)?;
    loop {
        match starting_at(file, start)?.next {
            next if next <= offset && next < file.length => start = next,
            _ => return Ok(start),
        }
    }
}

/// The start of some line at or shortly before `offset`, from which to read forwards.
fn nearby_line_start(file: &mut TextReader, offset: u64) -> Result<u64> {
    let search_limit = (offset / FOLD).saturating_sub(2) * FOLD;
    let mut to = offset;
    while to > search_limit {
        let from = ((to - 1) / PIECE * PIECE).saturating_sub(LONGEST_SYMBOL as u64);
        let (bytes, decoder) = file.read(from..to + LONGEST_SYMBOL as u64)?;
        let ends = line_ends(bytes, decoder, from);
        if let Some(end) = ends.filter(|end| end.start < to && end.end <= offset).last() {
            return Ok(end.end);
        }
        to = from;
    }
    if search_limit == 0 { Ok(0) } else { file.character_start(search_limit + FOLD) }
}

/// Where in the file the line ends of `bytes` are, given that `bytes` start at `offset`.
fn line_ends(bytes: &[u8], decoder: &Decoder, offset: u64) -> impl Iterator<Item = Range<u64>> {
    let ends = text::line_ends(bytes, decoder.encoding);
    ends.map(move |end| offset + end.start as u64..offset + end.end as u64)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::rc::Rc;

    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::pc::Dice;
    use crate::pc::text::Encoding;

    /// Makes a test file with line ends and multi-byte characters near each multiple of 64 KB. Very
    /// long lines are split there, so that is where reading forwards and backwards could disagree.
    fn awkward_file(dice: &mut Dice, encoding: Encoding) -> Vec<u8> {
        let (filler, mut bytes) = (encoding.encode("x"), Vec::new());
        for fold in 1..=5 {
            let target = fold * FOLD as usize - dice.random_range(0..10);
            bytes.extend(filler.repeat((target - bytes.len()) / filler.len()));
            let choices = ["é", "😀", "\u{A0D}", "x", "\r", "\n", "\r\n", "\r\r\n"];
            let choices = &choices[..if dice.random_bool(0.6) { 4 } else { 8 }];
            for _ in 0..dice.random_range(1..5) {
                bytes.extend(encoding.encode(choices.choose(dice).unwrap()));
            }
        }
        [encoding.mark(), &bytes].concat()
    }

    #[test]
    fn reading_backwards_finds_the_lines_that_reading_forwards_does() {
        let mut dice = Dice::seed_from_u64(1);
        let encodings = [
            Encoding::Utf8 { marked: true },
            Encoding::Utf16 { big_endian: false },
            Encoding::Utf16 { big_endian: true },
        ];
        for encoding in encodings.repeat(40) {
            let bytes = awkward_file(&mut dice, encoding);
            let mut file =
                TextReader::open(Box::new(Cursor::new(Rc::<[u8]>::from(bytes)))).unwrap();
            let mut start = 0;
            while start < file.length {
                let line = starting_at(&mut file, start).unwrap();
                let (text, _) = file.read(line.text.clone()).unwrap();
                assert_eq!(encoding.whole_length(text), text.len(), "{line:?}");
                for offset in [start, line.text.end.min(line.next - 1), line.next - 1] {
                    assert_eq!(start_of(&mut file, offset), Ok(start), "{offset} in {line:?}");
                }
                start = line.next;
            }
        }
    }
}
