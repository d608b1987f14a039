//! Telling a file's encoding from its bytes.

use crate::pc::cp437;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Plain ASCII counts as this.
    Cp437,
    /// Code page 1252: Notepad's "ANSI", and Word's and Excel's plain text.
    Windows,
    Utf8 {
        marked: bool,
    },
    Utf16 {
        big_endian: bool,
    },
}

/// Code page 1252 from 0x80 to 0x9F; the rest of it is Latin-1.
const WINDOWS_EXTRAS: [char; 32] = [
    '€', '\u{FFFD}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{FFFD}', 'Ž',
    '\u{FFFD}', '\u{FFFD}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{FFFD}',
    'ž', 'Ÿ',
];

impl Encoding {
    /// The encoding of a file, or of as much of its start as is at hand.
    pub fn detect(bytes: &[u8]) -> Self {
        let marked = [
            Self::Utf8 { marked: true },
            Self::Utf16 { big_endian: false },
            Self::Utf16 { big_endian: true },
        ];
        if let Some(encoding) = marked.into_iter().find(|known| bytes.starts_with(known.mark())) {
            encoding
        } else if bytes.is_ascii() {
            Self::Cp437
        } else if is_mostly_utf8(bytes) {
            Self::Utf8 { marked: false }
        } else if windows_evidence(bytes) > 0 {
            Self::Windows
        } else {
            Self::Cp437
        }
    }

    /// The byte-order mark that such a file starts with.
    pub fn mark(self) -> &'static [u8] {
        match self {
            Self::Utf8 { marked: true } => b"\xEF\xBB\xBF",
            Self::Utf16 { big_endian: false } => b"\xFF\xFE",
            Self::Utf16 { big_endian: true } => b"\xFE\xFF",
            _ => b"",
        }
    }

    /// The bytes that an ASCII character takes.
    pub fn unit(self) -> usize {
        if matches!(self, Self::Utf16 { .. }) { 2 } else { 1 }
    }

    /// The text of `bytes`, which come after any mark. Nothing is made plain; damage becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf16 { big_endian } => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
                char::decode_utf16(units).map(|c| c.unwrap_or('\u{FFFD}')).collect()
            }
            Self::Cp437 if !bytes.is_ascii() => cp437::decode(bytes),
            Self::Windows => bytes.iter().map(|&byte| windows_char(byte)).collect(),
            Self::Cp437 | Self::Utf8 { .. } => match str::from_utf8(bytes) {
                // Many times quicker than the lossy reading.
                Ok(text) => text.into(),
                Err(_) => String::from_utf8_lossy(bytes).into_owned(),
            },
        }
    }

    /// `text` as bytes to add to such a file: no mark, and line ends as they are.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Cp437 => cp437::encode(text),
            Self::Windows => {
                let byte = |c: char| (0..=u8::MAX).find(|&byte| windows_char(byte) == c);
                text.chars().map(|c| byte(c).unwrap_or(b'?')).collect()
            }
            Self::Utf8 { .. } => text.as_bytes().to_vec(),
            Self::Utf16 { big_endian: true } => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Self::Utf16 { big_endian: false } => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
        }
    }

    /// How many of `bytes` are whole characters, when more may follow.
    pub fn whole_length(self, bytes: &[u8]) -> usize {
        match self {
            Self::Cp437 | Self::Windows => bytes.len(),
            Self::Utf8 { .. } => {
                let is_cut = |&start: &usize| {
                    std::str::from_utf8(&bytes[start..])
                        .is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
                };
                (bytes.len().saturating_sub(3)..bytes.len()).find(is_cut).unwrap_or(bytes.len())
            }
            Self::Utf16 { big_endian } => {
                let even = bytes.len() & !1;
                let high = even.checked_sub(if big_endian { 2 } else { 1 }).map(|at| bytes[at]);
                if matches!(high, Some(0xD8..=0xDB)) { even - 2 } else { even }
            }
        }
    }
}

pub(super) fn windows_char(byte: u8) -> char {
    match byte {
        0x80..=0x9F => WINDOWS_EXTRAS[usize::from(byte - 0x80)],
        _ => char::from(byte),
    }
}

/// A cut or damaged character does not make a file CP437, where valid UTF-8 is a rare accident.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    valid > 2 * invalid
}

/// Weighs each high byte among its neighbours: positive where it reads better in code page 1252
/// (`it’s`, not `itÆs`), negative where it does in CP437 (`schön`, not `sch”n`).
fn windows_evidence(bytes: &[u8]) -> i64 {
    let weigh = |(at, &byte): (usize, &u8)| {
        let before = at.checked_sub(1).map_or(b' ', |at| bytes[at]);
        let after = bytes.get(at + 1).copied().unwrap_or(b' ');
        let (joins_left, joins_right) = (before.is_ascii_alphabetic(), after.is_ascii_alphabetic());
        let in_word = joins_left || joins_right;
        match byte {
            0x00..=0x7F | 0x85 | 0xE1 => 0,
            0xB0..=0xDF if before == byte || after == byte => -1,
            0x92 if !after.is_ascii_uppercase() && joins_left => 2,
            0x91 | 0x93 if !joins_left => 1,
            0x94 | 0x96 | 0x97 if !joins_right && !joins_left => 1,
            0x94 if !joins_right => 1,
            0x97 if joins_left && joins_right => 1,
            0x80 | 0xA3 if after.is_ascii_digit() => 1,
            0xA0 => i64::from(!in_word || before.is_ascii_punctuation() || after.is_ascii_digit()),
            0x80..=0xA8 if in_word => -1,
            0xB0 if before.is_ascii_digit() => 1,
            0xC0..=0xD6 | 0xDC | 0xDF if in_word && before.is_ascii() && after.is_ascii() => 1,
            0xF8 if before.is_ascii_digit() => -1,
            0xE0..=0xFC if in_word => 1,
            0xB0..=0xDF => -1,
            _ => 0,
        }
    };
    bytes.iter().enumerate().map(weigh).sum()
}
