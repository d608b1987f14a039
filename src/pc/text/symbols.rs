//! Reading a file's own bytes one symbol at a time, for programs such as SEE and TED that show a
//! file without converting it.

use unicode_normalization::char::is_combining_mark;

use super::Encoding;
use super::lines::line_end_length;
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Cell, Screen, cp437};

/// No symbol takes more bytes than this.
pub const LONGEST_SYMBOL: usize = 16;
const TAB_STOP: usize = 8;
const CACHE_SIZE: usize = 1 << 14;

/// A line end, a tab, or one character with its accents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// How many bytes of the file this symbol takes. It is never 0.
    pub length: usize,
    pub kind: SymbolKind,
    appearance: CharacterGlyphs,
}

/// What sort of thing a [`Symbol`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    LineEnd,
    Tab,
    Character,
    /// A character that is damaged, or has no substitute in the code page. It shows as `?`.
    Unknown,
}

/// The glyphs that show one character. There may be several, as in `...` for an ellipsis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CharacterGlyphs {
    glyphs: [u8; 6],
    count: u8,
    lost: bool,
}

impl CharacterGlyphs {
    const fn glyph(glyph: u8) -> Self {
        Self { glyphs: [glyph; 6], count: 1, lost: false }
    }

    fn of(base: char, accent: Option<char>) -> Self {
        let plain = cp437::plain(&std::iter::once(base).chain(accent).collect::<String>());
        if plain.lost > 0 && accent.is_some() {
            return Self::of(base, None);
        }
        let mut appearance = Self { glyphs: [b' '; 6], count: 0, lost: plain.lost > 0 };
        for (place, glyph) in appearance.glyphs.iter_mut().zip(cp437::encode(&plain.text)) {
            *place = glyph;
            appearance.count += 1;
        }
        appearance
    }
}

/// The column, counted from 0, that a tab at `column` leads to.
pub fn next_tab_stop(column: usize) -> usize {
    (column / TAB_STOP + 1) * TAB_STOP
}

impl Symbol {
    /// The CP437 glyphs that show this symbol. There is at least one: a tab or a line end gives its
    /// own control code.
    pub fn glyphs(&self) -> &[u8] {
        &self.appearance.glyphs[..usize::from(self.appearance.count.max(1))]
    }

    /// The column after this symbol, when it starts at `column`. A line end takes one blank cell.
    pub fn column_after(&self, column: usize) -> usize {
        match self.kind {
            SymbolKind::Tab => next_tab_stop(column),
            _ => column + usize::from(self.appearance.count.max(1)),
        }
    }

    /// Draws this symbol at `column` of its line. The line is scrolled sideways, so that its column
    /// `left` is at the screen's left edge.
    pub fn draw(
        &self,
        screen: &mut Screen,
        row: usize,
        column: usize,
        left: usize,
        ink: Attribute,
    ) {
        let glyphs = if matches!(self.kind, SymbolKind::Tab | SymbolKind::LineEnd) {
            &[]
        } else {
            self.glyphs()
        };
        for at in column.max(left)..self.column_after(column).min(left + COLUMNS) {
            let glyph = glyphs.get(at - column).copied().unwrap_or(b' ');
            screen.set(row, at - left + 1, Cell { glyph, attribute: ink });
        }
    }
}

/// A cached result: a character, its combining accent if it has one, and how the two are shown.
type CacheEntry = Option<(char, Option<char>, CharacterGlyphs)>;

/// Reads symbols in one encoding.
pub struct Decoder {
    pub encoding: Encoding,
    /// Appearances are cached, because working one out is slow and a file has few different ones.
    cache: Vec<std::cell::Cell<CacheEntry>>,
}

impl Decoder {
    pub fn new(encoding: Encoding) -> Self {
        Self { encoding, cache: vec![std::cell::Cell::new(None); CACHE_SIZE] }
    }

    pub fn symbols(&self, mut bytes: &[u8]) -> impl Iterator<Item = Symbol> {
        std::iter::from_fn(move || {
            self.first(bytes).inspect(|symbol| bytes = &bytes[symbol.length..])
        })
    }

    /// The symbol that `bytes` start with, unless they are empty.
    pub fn first(&self, bytes: &[u8]) -> Option<Symbol> {
        let (base, mut length) = self.character(bytes)?;
        let control = |kind, length| {
            Some(Symbol { length, kind, appearance: CharacterGlyphs::glyph(base as u8) })
        };
        match base {
            '\t' => return control(SymbolKind::Tab, length),
            '\r' | '\n' => {
                return control(SymbolKind::LineEnd, line_end_length(bytes, self.encoding)?);
            }
            _ if self.encoding == Encoding::Cp437 => return control(SymbolKind::Character, length),
            _ => {}
        }
        let mut accent = None;
        while let Some((next, more)) = self.character(&bytes[length..])
            && length + more <= LONGEST_SYMBOL
            && !next.is_ascii()
            && (is_combining_mark(next) || self.appearance(next, None).count == 0)
        {
            accent = accent.or(Some(next));
            length += more;
        }
        let appearance = self.appearance(base, accent);
        let kind = if appearance.lost { SymbolKind::Unknown } else { SymbolKind::Character };
        Some(Symbol { length, kind, appearance })
    }

    /// Counts the bytes at the end of a file that are not text: a Ctrl-Z with any padding after it,
    /// or a stray last byte in UTF-16. `bytes` must start at the beginning of a code unit.
    pub fn ending_length(&self, bytes: &[u8]) -> usize {
        let unit = self.encoding.unit();
        let mut start = bytes.len() - bytes.len() % unit;
        for at in (0..bytes.len() / unit).rev().map(|index| index * unit) {
            match self.character(&bytes[at..at + unit]) {
                Some(('\x1A', _)) => start = at,
                Some(('\0' | ' ' | '\r' | '\n', _)) => {}
                _ => break,
            }
        }
        bytes.len() - start
    }

    /// Returns the first character in `bytes`, and its length in bytes. In a CP437 file the byte is
    /// not decoded: the character returned has the byte's own value.
    fn character(&self, bytes: &[u8]) -> Option<(char, usize)> {
        let &first = bytes.first()?;
        let damaged = |length| (char::REPLACEMENT_CHARACTER, length);
        Some(match self.encoding {
            Encoding::Utf16 { big_endian } => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
                match char::decode_utf16(units).next() {
                    Some(Ok(c)) => (c, 2 * c.len_utf16()),
                    _ => damaged(bytes.len().min(2)),
                }
            }
            Encoding::Utf8 { .. } if first >= 0x80 => {
                let length = (first.leading_ones() as usize).min(bytes.len());
                let text = std::str::from_utf8(&bytes[..length]).unwrap_or_default();
                text.chars().next().map_or(damaged(1), |c| (c, length))
            }
            Encoding::Windows => (super::encoding::windows_char(first), 1),
            Encoding::Cp437 | Encoding::Utf8 { .. } => (char::from(first), 1),
        })
    }

    fn appearance(&self, base: char, accent: Option<char>) -> CharacterGlyphs {
        if base.is_ascii() && accent.is_none() {
            return CharacterGlyphs::glyph(base as u8);
        }
        let hash = base as usize + accent.map_or(0, |accent| accent as usize * 131);
        let slot = &self.cache[hash % CACHE_SIZE];
        match slot.get() {
            Some((known, with, appearance)) if (known, with) == (base, accent) => appearance,
            _ => {
                let appearance = CharacterGlyphs::of(base, accent);
                slot.set(Some((base, accent, appearance)));
                appearance
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_show_what_a_converted_file_shows() {
        let text = "“Cafe\u{301}”\u{A0}— it’s Łódź… 猫 😀 soft\u{AD}ly ╔═╗";
        for encoding in [
            Encoding::Utf8 { marked: false },
            Encoding::Utf16 { big_endian: false },
            Encoding::Utf16 { big_endian: true },
        ] {
            let (decoder, bytes) = (Decoder::new(encoding), encoding.encode(text));
            let glyphs = decoder.symbols(&bytes).flat_map(|symbol| symbol.glyphs().to_vec());
            assert_eq!(glyphs.collect::<Vec<u8>>(), cp437::encode(text));
        }
    }
}
