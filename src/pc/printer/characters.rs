//! Which character a byte prints. It is the one in code page 437, unless a national set replaces it
//! or a character of the user's own design has been downloaded to the printer.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::font::{self, Dot};
use crate::pc::cp437;

/// The twelve ASCII characters that a national set can replace.
const REPLACEABLE: &[u8] = b"#$@[\\]^`{|}~";
/// What each national character set prints in place of the twelve replaceable ASCII characters. The
/// number after `ESC R` is an index into this.
const NATIONAL_SETS: [&str; 13] = [
    "#$@[\\]^`{|}~", // USA
    "#$à°ç§^`éùè¨",  // France
    "#$§ÄÖÜ^`äöüß",  // Germany
    "£$@[\\]^`{|}~", // United Kingdom
    "#$@ÆØÅ^`æøå~",  // Denmark
    "#¤ÉÄÖÅÜéäöåü",  // Sweden
    "#$@°\\é^ùàòèì", // Italy
    "₧$@¡Ñ¿^`¨ñ}~",  // Spain
    "#$@[¥]^`{|}~",  // Japan
    "#¤ÉÆØÅÜéæøåü",  // Norway
    "#$ÉÆØÅÜéæøåü",  // Denmark II
    "#$á¡Ñ¿é`íñóú",  // Spain II
    "#$á¡Ñ¿éüíñóú",  // Latin America
];
/// What bytes 0 to 31 print after `ESC I 1`, except for those that control the printer.
const LOW_CHARACTERS: &str = "àèùòì°£¡¿Ññ¤₧Ååç§ßÆæØø¨ÄÖÜäöüÉé¥";
/// A downloaded character is one byte of attributes, and then eleven columns of dots.
pub const DOWNLOAD_BYTES: usize = 12;

#[derive(Clone, Copy)]
pub enum Character {
    /// A character of code page 437.
    Standard(u8),
    Custom(CustomCharacter),
}

/// A character that code page 437 lacks: one from a national set, or one that was downloaded.
#[derive(Clone, Copy)]
pub struct CustomCharacter {
    /// The Unicode character that stands for this dot pattern in a text file, and when a PDF is
    /// searched.
    pub letter: char,
    /// For each column, a bit for each pin, with the top pin in the highest bit.
    columns: [u16; 11],
    /// The character's first dot column and its width in columns, which proportional type uses.
    pub(super) extent: (u32, u32),
}

impl Character {
    fn of(letter: char) -> Self {
        cp437::glyph(letter)
            .map_or_else(|| Self::Custom(CustomCharacter::of(letter)), Self::Standard)
    }

    pub fn letter(self) -> char {
        match self {
            Self::Standard(glyph) => cp437::picture(glyph),
            Self::Custom(custom) => custom.letter,
        }
    }
}

impl CustomCharacter {
    fn of(letter: char) -> Self {
        let mut columns = [0; 11];
        for &(column, pin) in font::national_dots(letter) {
            columns[usize::from(column)] |= 0x8000 >> pin;
        }
        Self { letter, columns, extent: (0, 12) }
    }

    /// The attribute byte says whether the design uses the top eight pins or the bottom eight, and
    /// gives its first and last columns.
    fn downloaded(code: u8, attributes: u8, design: &[u8]) -> Self {
        let shift = if attributes & 0x80 == 0 { 7 } else { 8 };
        let first = u32::from(attributes >> 4 & 7);
        let last = u32::from(attributes & 15).clamp(first + 4, 11);
        Self {
            letter: cp437::picture(code.max(1)),
            columns: std::array::from_fn(|column| u16::from(design[column]) << shift),
            extent: (first, last - first + 1),
        }
    }

    pub(super) fn dots(&self) -> Vec<Dot> {
        let places = (0..11).flat_map(|column| (0..9).map(move |pin| (column, pin)));
        places.filter(|&(column, pin)| self.columns[usize::from(column)] << pin >= 0x8000).collect()
    }
}

/// The settings that decide which character a byte prints.
#[derive(Clone, Default)]
pub struct CharacterSet {
    nation: usize,
    downloaded: Rc<BTreeMap<u8, CustomCharacter>>,
    uses_downloaded: bool,
    /// After `ESC I 1`, most of the bytes under 32 print national characters.
    prints_low_bytes: bool,
    /// After `ESC 7`, bytes 128 to 159 print nothing.
    skips_accents: bool,
    /// After `ESC =`, the top bit of each byte is ignored.
    drops_top_bit: bool,
}

impl CharacterSet {
    /// What `byte` prints, if it is not a control code.
    pub fn character(&self, byte: u8) -> Option<Character> {
        let byte = if self.drops_top_bit { byte & 0x7F } else { byte };
        let is_low =
            self.prints_low_bytes && matches!(byte, 0..=6 | 16 | 21..=23 | 25 | 26 | 28..=31);
        let is_skipped = self.skips_accents && (0x80..0xA0).contains(&byte);
        if (cp437::is_control_code(byte) && !is_low) || is_skipped {
            return None;
        }
        if self.uses_downloaded
            && let Some(&custom) = self.downloaded.get(&byte)
        {
            return Some(Character::Custom(custom));
        }
        let letter = match self.nation {
            _ if is_low => LOW_CHARACTERS.chars().nth(byte.into()),
            0 => None,
            nation => {
                let place = REPLACEABLE.iter().position(|&replaceable| replaceable == byte);
                place.and_then(|place| NATIONAL_SETS[nation].chars().nth(place))
            }
        };
        Some(letter.map_or(Character::Standard(byte), Character::of))
    }

    /// Applies an escape code that changes which characters are printed, and ignores any other
    /// code.
    pub fn obey(&mut self, escape: &[u8]) {
        match *escape {
            [b'R', n] if usize::from(n) < NATIONAL_SETS.len() => self.nation = n.into(),
            [b'%', n] => self.uses_downloaded = n & 1 == 1,
            [b'I', n] => self.prints_low_bytes = n & 1 == 1,
            [letter @ (b'6' | b'7')] => self.skips_accents = letter == b'7',
            [letter @ (b'=' | b'>' | b'#')] => self.drops_top_bit = letter == b'=',
            // `ESC :` copies the built-in characters over the downloaded ones, so those are
            // forgotten.
            [b':', ..] => self.downloaded = Rc::default(),
            [b'&', 0, first, last, ref designs @ ..] => {
                for (code, design) in (first..=last).zip(designs.chunks_exact(DOWNLOAD_BYTES)) {
                    let custom = CustomCharacter::downloaded(code, design[0], &design[1..]);
                    Rc::make_mut(&mut self.downloaded).insert(code, custom);
                }
            }
            _ => {}
        }
    }

    /// The set after `ESC @`. The downloaded characters stay in the printer, but are not in use.
    pub fn after_reset(&self) -> Self {
        Self { downloaded: Rc::clone(&self.downloaded), ..Self::default() }
    }
}
