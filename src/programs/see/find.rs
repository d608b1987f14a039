//! Finding text as it looks on the screen, in either case.

use std::ops::Range;

use memchr::memmem::Finder;

use super::reader::TextReader;
use crate::pc::text::Encoding;
use crate::pc::text::symbols::{Decoder, LONGEST_SYMBOL};
use crate::pc::{Result, cp437};

/// The number of bytes that are searched between one report of progress and the next.
const PIECE: u64 = 16 * 1024;

/// Finds `wanted` at or after `from`, and failing that, searches again from the top of the file.
/// `progress` is given the percentage done.
pub fn find(
    file: &mut TextReader,
    wanted: &str,
    from: u64,
    mut progress: impl FnMut(u64) -> Result<()>,
) -> Result<Option<Range<u64>>> {
    let search = Search::new(wanted);
    let overlap = (search.finder.needle().len() * LONGEST_SYMBOL) as u64;
    let (length, mut done) = (file.length, 0);
    for Range { mut start, end } in [from..length, 0..from] {
        while start < end {
            progress(done * 100 / length)?;
            let (bytes, decoder) = file.read(start..start + PIECE + overlap)?;
            // The file is searched in overlapping pieces, so that no match is split between two. A
            // match that starts in the overlap is left for the next piece to find.
            if let Some(hit) = search.within(bytes, decoder).filter(|hit| hit.start < PIECE) {
                return Ok(Some(start + hit.start..start + hit.end));
            }
            start = if start + PIECE < end { file.character_start(start + PIECE)? } else { end };
            done = length.min(done + PIECE);
        }
    }
    Ok(None)
}

/// A search for one piece of text, in capitals or small letters.
struct Search {
    finder: Finder<'static>,
    /// A table from each CP437 character code to the code of its capital, for ignoring case.
    capitals: [u8; 256],
}

impl Search {
    fn new(wanted: &str) -> Self {
        let capitals: [u8; 256] = std::array::from_fn(|index| {
            let (glyph, upper) = (index as u8, cp437::upper(cp437::picture(index as u8)));
            // Character 0 is drawn as a blank, but is left as 0 here so that a search for a space
            // does not match it.
            if glyph == 0 { 0 } else { cp437::glyph(upper).unwrap_or(glyph) }
        });
        let needle: Vec<u8> =
            cp437::encode(wanted).iter().map(|&glyph| capitals[usize::from(glyph)]).collect();
        Self { finder: Finder::new(&needle).into_owned(), capitals }
    }

    /// The first hit in `bytes`. ASCII and CP437 have one byte for each glyph, so they can be
    /// searched directly, which is much faster than decoding them.
    fn within(&self, bytes: &[u8], decoder: &Decoder) -> Option<Range<u64>> {
        let capital = |&glyph: &u8| self.capitals[usize::from(glyph)];
        let length = self.finder.needle().len();
        let span = |start: usize, end: usize| Some(start as u64..end as u64);
        if decoder.encoding.unit() == 1 && bytes.is_ascii() {
            let start = self.finder.find(&bytes.to_ascii_uppercase())?;
            return span(start, start + length);
        }
        if decoder.encoding == Encoding::Cp437 {
            let start = self.finder.find(&bytes.iter().map(capital).collect::<Vec<u8>>())?;
            return span(start, start + length);
        }
        // The text is decoded into screen characters and searched in that form. `sources` records
        // each character's range of bytes, so that a match can be turned back into file offsets.
        let (mut glyphs, mut sources, mut at) = (Vec::new(), Vec::new(), 0);
        for symbol in decoder.symbols(bytes) {
            for glyph in symbol.glyphs() {
                glyphs.push(capital(glyph));
                sources.push(at..at + symbol.length);
            }
            at += symbol.length;
        }
        let start = self.finder.find(&glyphs)?;
        let hit = &sources[start..start + length];
        span(hit.first()?.start, hit.last()?.end)
    }
}
