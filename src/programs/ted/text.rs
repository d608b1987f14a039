//! The bytes being edited, in small chunks that know where on the page they start. An edit or a
//! look-up then reads one chunk, however long the file or the line.

use std::ops::Range;

use crate::pc::text::Encoding;
use crate::pc::text::symbols::{Decoder, Kind, Symbol, next_tab_stop};

/// A chunk is cut at the first symbol past this length, unless less than half as much would remain.
const CHUNK: usize = 1024;

/// A point between two symbols. All three count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub offset: usize,
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn after(self, symbol: Symbol) -> Self {
        let offset = self.offset + symbol.length;
        match symbol.kind {
            Kind::LineEnd => Self { offset, line: self.line + 1, column: 0 },
            _ => Self { offset, line: self.line, column: symbol.column_after(self.column) },
        }
    }
}

/// Whole symbols.
#[derive(Default)]
struct Chunk {
    bytes: Box<[u8]>,
    start: Place,
    /// Where it would end if it started the text.
    extent: Place,
    /// The column of its first tab, on the same terms.
    first_tab: Option<usize>,
    has_unknown: bool,
}

impl Chunk {
    /// Takes a chunk off the front of `bytes`.
    fn cut(bytes: &mut &[u8], decoder: &Decoder) -> Self {
        let length = if bytes.len() < CHUNK + CHUNK / 2 { bytes.len() } else { CHUNK };
        let mut chunk = Self::default();
        while chunk.extent.offset < length
            && let Some(symbol) = decoder.first(&bytes[chunk.extent.offset..])
        {
            match symbol.kind {
                Kind::Tab => chunk.first_tab = chunk.first_tab.or(Some(chunk.extent.column)),
                Kind::Unknown => chunk.has_unknown = true,
                Kind::LineEnd | Kind::Character => {}
            }
            chunk.extent = chunk.extent.after(symbol);
        }
        let (taken, rest) = bytes.split_at(chunk.extent.offset);
        (chunk.bytes, *bytes) = (taken.into(), rest);
        chunk
    }

    fn end(&self) -> Place {
        let Self { start, extent, .. } = *self;
        let column = match self.first_tab {
            _ if extent.line > 0 => extent.column,
            // From its first tab on, the text lies between the same stops wherever it started.
            Some(tab) => next_tab_stop(start.column + tab) + extent.column - next_tab_stop(tab),
            None => start.column + extent.column,
        };
        Place { offset: start.offset + extent.offset, line: start.line + extent.line, column }
    }
}

pub struct Text {
    decoder: Decoder,
    /// At least one, and none is empty unless it is the only one.
    chunks: Vec<Chunk>,
}

impl Text {
    pub fn new(encoding: Encoding, bytes: &[u8]) -> Self {
        let mut text = Self { decoder: Decoder::new(encoding), chunks: Vec::new() };
        text.recut(0..0, bytes);
        text
    }

    pub fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    pub fn end(&self) -> Place {
        self.chunks.last().map(Chunk::end).unwrap_or_default()
    }

    pub fn has_unknown(&self) -> bool {
        self.chunks.iter().any(|chunk| chunk.has_unknown)
    }

    /// The start of the symbol that `offset` is in.
    pub fn at_offset(&self, offset: usize) -> Place {
        self.last_place(|place| place.offset <= offset)
    }

    /// The start of the symbol that covers `column`, or the end of a shorter line.
    pub fn at_column(&self, line: usize, column: usize) -> Place {
        self.last_place(|place| (place.line, place.column) <= (line, column))
    }

    pub fn line_start(&self, line: usize) -> Place {
        self.at_column(line, 0)
    }

    pub fn line_end(&self, line: usize) -> Place {
        self.at_column(line, usize::MAX)
    }

    /// The symbols from `place` to the end.
    pub fn symbols(&self, place: Place) -> impl Iterator<Item = Symbol> {
        self.pieces(place.offset..usize::MAX).flat_map(|piece| self.decoder.symbols(piece))
    }

    pub fn bytes(&self, range: Range<usize>) -> Vec<u8> {
        self.pieces(range).collect::<Vec<_>>().concat()
    }

    pub fn pieces(&self, range: Range<usize>) -> impl Iterator<Item = &[u8]> {
        let chunks = self.chunks[self.chunk_at(range.start)..].iter();
        chunks.take_while(move |chunk| chunk.start.offset < range.end).map(move |chunk| {
            let within =
                |offset: usize| offset.saturating_sub(chunk.start.offset).min(chunk.bytes.len());
            &chunk.bytes[within(range.start)..within(range.end)]
        })
    }

    pub fn replace(&mut self, range: Range<usize>, new: &[u8]) {
        // The neighbouring symbols are read again too: a CR and an LF may now be one line end.
        let first = self.chunk_at(range.start.saturating_sub(1));
        let last = self.chunk_at(range.end);
        let before = self.bytes(self.chunks[first].start.offset..range.start);
        let after = self.bytes(range.end..self.chunks[last].end().offset);
        self.recut(first..last + 1, &[&before, new, &after].concat());
    }

    fn recut(&mut self, old: Range<usize>, mut bytes: &[u8]) {
        let mut new = vec![Chunk::cut(&mut bytes, &self.decoder)];
        while !bytes.is_empty() {
            new.push(Chunk::cut(&mut bytes, &self.decoder));
        }
        let mut start = self.chunks.get(old.start).map(|chunk| chunk.start).unwrap_or_default();
        self.chunks.splice(old.clone(), new);
        for chunk in &mut self.chunks[old.start..] {
            chunk.start = start;
            start = chunk.end();
        }
    }

    fn chunk_at(&self, offset: usize) -> usize {
        self.chunks.partition_point(|chunk| chunk.start.offset <= offset) - 1
    }

    /// The last place that `is_early`, which must hold from the start up to some place.
    fn last_place(&self, is_early: impl Fn(Place) -> bool) -> Place {
        let chunk = &self.chunks[self.chunks.partition_point(|chunk| is_early(chunk.start)) - 1];
        let mut place = chunk.start;
        for symbol in self.decoder.symbols(&chunk.bytes) {
            match place.after(symbol) {
                next if is_early(next) => place = next,
                _ => break,
            }
        }
        place
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::pc::Dice;

    const UTF8: Encoding = Encoding::Utf8 { marked: false };

    fn scribble(dice: &mut Dice) -> Vec<u8> {
        let count = *[0, 1, 3, 2000].choose(dice).unwrap();
        let choices = ["a", "b", "\t", "é", "…", "😀", "\r\n", "\n"];
        let choices = &choices[..dice.random_range(2..=choices.len())];
        (0..count).flat_map(|_| choices.choose(dice).unwrap().bytes()).collect()
    }

    fn places(bytes: &[u8], decoder: &Decoder) -> Vec<Place> {
        let mut places = vec![Place::default()];
        for symbol in decoder.symbols(bytes) {
            places.push(places[places.len() - 1].after(symbol));
        }
        places
    }

    #[test]
    fn chunks_agree_with_one_plain_run_of_bytes() {
        let mut dice = Dice::seed_from_u64(1);
        let (mut text, mut plain) = (Text::new(UTF8, b""), Vec::new());
        for _ in 0..400 {
            let places = places(&plain, text.decoder());
            assert_eq!(Some(&text.end()), places.last());
            for place in places.sample(&mut dice, 10) {
                assert_eq!(text.at_offset(place.offset), *place);
                assert_eq!(text.at_column(place.line, place.column), *place);
            }
            let start = dice.random_range(0..places.len());
            let end = (start + [0, 1, 5, 3000].choose(&mut dice).unwrap()).min(places.len() - 1);
            let (range, new) = (places[start].offset..places[end].offset, scribble(&mut dice));
            text.replace(range.clone(), &new);
            plain.splice(range, new);
            assert!(text.bytes(0..usize::MAX) == plain);
        }
    }
}
