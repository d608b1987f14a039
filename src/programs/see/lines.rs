//! Where lines start and end, found from the nearby bytes alone.
//!
//! The start of an endless line may be a gigabyte away. So a line is also folded at each multiple
//! of [`FOLD`] that comes a whole `FOLD` after its start: a rule that gives the same lines whether
//! the file is read forwards or backwards.

use std::ops::Range;

use super::file::File;
use crate::pc::text::symbols::{Decoder, LONGEST_SYMBOL};
use crate::pc::{DiskError, text};

const FOLD: u64 = 64 * 1024;
/// Lines are searched for this many bytes at a time.
const PIECE: u64 = 8 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Without its line end.
    pub text: Range<u64>,
    /// Where the next line starts; the file's length if there is none.
    pub next: u64,
}

/// The line that starts at `start`.
pub fn starting_at(file: &mut File, start: u64) -> Result<Line, DiskError> {
    let fold = start.next_multiple_of(FOLD) + FOLD;
    for from in (start..file.length().min(fold + 1)).step_by(PIECE as usize) {
        let to = (from + PIECE).min(fold + 1);
        let (bytes, decoder) = file.read(from..to + LONGEST_SYMBOL as u64)?;
        if let Some(end) = line_ends(bytes, decoder, from).next().filter(|end| end.start < to) {
            return Ok(Line { text: start..end.start, next: end.end });
        }
    }
    let end = if fold < file.length() { file.character_start(fold)? } else { file.length() };
    Ok(Line { text: start..end, next: end })
}

/// The start of the line that holds `offset`, which must be within the file.
pub fn start_of(file: &mut File, offset: u64) -> Result<u64, DiskError> {
    let mut start = known_start(file, offset)?;
    loop {
        match starting_at(file, start)?.next {
            next if next <= offset && next < file.length() => start = next,
            _ => return Ok(start),
        }
    }
}

/// Some start of a line, not far before `offset` and not after it.
fn known_start(file: &mut File, offset: u64) -> Result<u64, DiskError> {
    let floor = (offset / FOLD).saturating_sub(2) * FOLD;
    let mut to = offset;
    while to > floor {
        let from = ((to - 1) / PIECE * PIECE).saturating_sub(LONGEST_SYMBOL as u64);
        let (bytes, decoder) = file.read(from..to + LONGEST_SYMBOL as u64)?;
        if let Some(end) =
            line_ends(bytes, decoder, from).filter(|end| end.start < to && end.end <= offset).last()
        {
            return Ok(end.end);
        }
        to = from;
    }
    if floor == 0 { Ok(0) } else { file.character_start(floor + FOLD) }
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

    /// Line ends and wide characters crowd around the folds, where the two directions could differ.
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
            let mut file = File::open(Box::new(Cursor::new(Rc::<[u8]>::from(bytes)))).unwrap();
            let mut start = 0;
            while start < file.length() {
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
