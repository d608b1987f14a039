//! The bytes being edited, in small chunks that each know the line and column at which they start.
//! An edit or a look-up then reads one chunk, however long the file or the line.

use std::ops::Range;

use crate::pc::text::Encoding;
use crate::pc::text::symbols::{Decoder, Symbol, SymbolKind, next_tab_stop};

/// The usual length of a chunk, in bytes. The last one may be half as long again, to avoid a tiny
/// one.
const CHUNK: usize = 1024;

/// A place in the editor's text, between two characters, as a byte offset and as a line and column.
/// All count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub offset: usize,
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub fn after(self, symbol: Symbol) -> Self {
        let offset = self.offset + symbol.length;
        match symbol.kind {
            SymbolKind::LineEnd => Self { offset, line: self.line + 1, column: 0 },
            _ => Self { offset, line: self.line, column: symbol.column_after(self.column) },
        }
    }
}

/// A piece of the editor's text, of about a kilobyte. It never splits a multi-byte character or a
/// line end such as CR LF.
#[derive(Default)]
struct Chunk {
    bytes: Box<[u8]>,
    start: Position,
    /// The position of the chunk's end, measured as if the chunk were at the start of the text.
    extent: Position,
    /// The column of the chunk's first tab, if the chunk were to start in column 0.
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
                SymbolKind::Tab => chunk.first_tab = chunk.first_tab.or(Some(chunk.extent.column)),
                SymbolKind::Unknown => chunk.has_unknown = true,
                SymbolKind::LineEnd | SymbolKind::Character => {}
            }
            chunk.extent = chunk.extent.after(symbol);
        }
        let (taken, rest) = bytes.split_at(chunk.extent.offset);
        (chunk.bytes, *bytes) = (taken.into(), rest);
        chunk
    }

    fn end(&self) -> Position {
        let Self { start, extent, .. } = *self;
        let column = match self.first_tab {
            _ if extent.line > 0 => extent.column,
            // A tab aligns what follows it to a tab stop, so the width of the text after the first
            // tab does not depend on where the chunk starts.
            Some(tab) => next_tab_stop(start.column + tab) + extent.column - next_tab_stop(tab),
            None => start.column + extent.column,
        };
        Position { offset: start.offset + extent.offset, line: start.line + extent.line, column }
    }
}

/// The editor's text. It is read as symbols: a symbol is one character, tab or line end, of any
/// number of bytes.
pub struct TextBuffer {
    pub decoder: Decoder,
    /// The text, in pieces of about a kilobyte. There is always at least one piece, and a piece is
    /// empty only if the whole text is.
    chunks: Vec<Chunk>,
}

impl TextBuffer {
    pub fn new(encoding: Encoding, bytes: &[u8]) -> Self {
        let mut text = Self { decoder: Decoder::new(encoding), chunks: Vec::new() };
        text.replace_chunks(0..0, bytes);
        text
    }

    pub fn end(&self) -> Position {
        self.chunks.last().map(Chunk::end).unwrap_or_default()
    }

    pub fn has_unknown(&self) -> bool {
        self.chunks.iter().any(|chunk| chunk.has_unknown)
    }

    /// Returns the position at which the character or line end that contains byte `offset` starts.
    pub fn at_offset(&self, offset: usize) -> Position {
        self.last_position_where(|position| position.offset <= offset)
    }

    /// The start of the symbol that covers `column`, or the end of a shorter line.
    pub fn at_column(&self, line: usize, column: usize) -> Position {
        self.last_position_where(|position| (position.line, position.column) <= (line, column))
    }

    pub fn line_start(&self, line: usize) -> Position {
        self.at_column(line, 0)
    }

    pub fn line_end(&self, line: usize) -> Position {
        self.at_column(line, usize::MAX)
    }

    /// Returns each character, tab and line end from `position` to the end of the text.
    pub fn symbols(&self, position: Position) -> impl Iterator<Item = Symbol> {
        self.pieces(position.offset..usize::MAX).flat_map(|piece| self.decoder.symbols(piece))
    }

    pub fn bytes(&self, range: Range<usize>) -> Vec<u8> {
        self.pieces(range).collect::<Vec<_>>().concat()
    }

    /// The bytes in `range`, a chunk at a time, without copying them.
    pub fn pieces(&self, range: Range<usize>) -> impl Iterator<Item = &[u8]> {
        let chunks = self.chunks[self.chunk_at(range.start)..].iter();
        chunks.take_while(move |chunk| chunk.start.offset < range.end).map(move |chunk| {
            let within =
                |offset: usize| offset.saturating_sub(chunk.start.offset).min(chunk.bytes.len());
            &chunk.bytes[within(range.start)..within(range.end)]
        })
    }

    pub fn replace(&mut self, range: Range<usize>, new: &[u8]) {
        // The chunks of text on both sides of the edit are decoded again, because an edit can join
        // a CR and an LF into one line end.
        let first = self.chunk_at(range.start.saturating_sub(1));
        let last = self.chunk_at(range.end);
        let before = self.bytes(self.chunks[first].start.offset..range.start);
        let after = self.bytes(range.end..self.chunks[last].end().offset);
        self.replace_chunks(first..last + 1, &[&before, new, &after].concat());
    }

    /// Replaces the `old` chunks with ones cut from `bytes`, and updates where later chunks start.
    fn replace_chunks(&mut self, old: Range<usize>, mut bytes: &[u8]) {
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

    /// The last position for which `holds` is true. It must be true from the start of the text up
    /// to some position, and false after it.
    fn last_position_where(&self, holds: impl Fn(Position) -> bool) -> Position {
        let chunk = &self.chunks[self.chunks.partition_point(|chunk| holds(chunk.start)) - 1];
        let mut position = chunk.start;
        for symbol in self.decoder.symbols(&chunk.bytes) {
            match position.after(symbol) {
                next if holds(next) => position = next,
                _ => break,
            }
        }
        position
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::pc::Dice;

    const UTF8: Encoding = Encoding::Utf8 { marked: false };

    fn random_text(dice: &mut Dice) -> Vec<u8> {
        let count = *[0, 1, 3, 2000].choose(dice).unwrap();
        let choices = ["a", "b", "\t", "é", "…", "😀", "\r\n", "\n"];
        let choices = &choices[..dice.random_range(2..=choices.len())];
        (0..count).flat_map(|_| choices.choose(dice).unwrap().bytes()).collect()
    }

    fn positions(bytes: &[u8], decoder: &Decoder) -> Vec<Position> {
        let mut positions = vec![Position::default()];
        for symbol in decoder.symbols(bytes) {
            positions.push(positions[positions.len() - 1].after(symbol));
        }
        positions
    }

    #[test]
    fn chunks_agree_with_one_plain_run_of_bytes() {
        let mut dice = Dice::seed_from_u64(1);
        let (mut text, mut plain) = (TextBuffer::new(UTF8, b""), Vec::new());
        for _ in 0..400 {
            let positions = positions(&plain, &text.decoder);
            assert_eq!(Some(&text.end()), positions.last());
            for position in positions.sample(&mut dice, 10) {
                assert_eq!(text.at_offset(position.offset), *position);
                assert_eq!(text.at_column(position.line, position.column), *position);
            }
            let start = dice.random_range(0..positions.len());
            let end = (start + [0, 1, 5, 3000].choose(&mut dice).unwrap()).min(positions.len() - 1);
            let (range, new) =
                (positions[start].offset..positions[end].offset, random_text(&mut dice));
            text.replace(range.clone(), &new);
            plain.splice(range, new);
            assert!(text.bytes(0..usize::MAX) == plain);
        }
    }
}
