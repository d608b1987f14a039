//! Telling a file's encoding from its bytes.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::code_page::{LikelyOrigin, guess_code_page};
use crate::pc::cp437;

/// How a text file's characters are stored as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Code page 437. A file of plain ASCII counts as this.
    Cp437,
    /// Code page 1252: Notepad's "ANSI", and Word's and Excel's plain text.
    Windows,
    Utf8 {
        /// Whether the file starts with a byte-order mark.
        marked: bool,
    },
    Utf16 {
        big_endian: bool,
    },
}

/// The character of each byte in code page 1252.
static WINDOWS_CHARACTERS: LazyLock<Vec<char>> =
    LazyLock::new(|| Encoding::Windows.decode(&Vec::from_iter(0..=u8::MAX)).chars().collect());

impl Encoding {
    /// The encoding of a whole file.
    pub fn of_file(bytes: &[u8]) -> Self {
        Self::of_piece(bytes, true, true).unwrap_or(Self::Cp437)
    }

    /// Guesses a file's encoding from a piece of it. A piece of plain ASCII fits most encodings, so
    /// it gives `None`.
    pub fn of_piece(piece: &[u8], starts_file: bool, ends_file: bool) -> Option<Self> {
        Self::guess(piece, starts_file, ends_file, LikelyOrigin::Dos).map(|(encoding, _)| encoding)
    }

    /// Works like [`Encoding::of_piece`], and also says whether another encoding is just as likely.
    pub(super) fn guess(
        mut piece: &[u8],
        starts_file: bool,
        ends_file: bool,
        origin: LikelyOrigin,
    ) -> Option<(Self, bool)> {
        let utf8 = Self::Utf8 { marked: false };
        let marked = [
            Self::Utf8 { marked: true },
            Self::Utf16 { big_endian: false },
            Self::Utf16 { big_endian: true },
        ];
        if starts_file && let Some(found) = marked.iter().find(|it| piece.starts_with(it.mark())) {
            return Some((*found, false));
        }
        // A UTF-8 character that an edge of the piece cuts in two must not count as evidence.
        if !starts_file {
            let is_continuation = |byte: &&u8| (0x80..0xC0).contains(*byte);
            piece = &piece[piece.iter().take(3).take_while(is_continuation).count()..];
        }
        if !ends_file {
            piece = &piece[..utf8.whole_length(piece)];
        }
        if piece.is_ascii() {
            None
        } else if is_mostly_utf8(piece) {
            Some((utf8, false))
        } else {
            let guess = guess_code_page(piece, origin);
            Some((if guess.is_windows { Self::Windows } else { Self::Cp437 }, guess.is_doubtful))
        }
    }

    /// The byte-order mark at the start of a file in this encoding, which may be empty.
    pub fn mark(self) -> &'static [u8] {
        match self {
            Self::Utf8 { marked: true } => b"\xEF\xBB\xBF",
            Self::Utf16 { big_endian: false } => b"\xFF\xFE",
            Self::Utf16 { big_endian: true } => b"\xFE\xFF",
            _ => b"",
        }
    }

    /// How many bytes an ASCII character takes: two in UTF-16, and otherwise one.
    pub fn unit(self) -> usize {
        if matches!(self, Self::Utf16 { .. }) { 2 } else { 1 }
    }

    /// The first code unit of `bytes`: two bytes in UTF-16, and otherwise one.
    pub fn first_unit(self, bytes: &[u8]) -> Option<u16> {
        match self {
            Self::Utf16 { big_endian: true } => {
                bytes.first_chunk().copied().map(u16::from_be_bytes)
            }
            Self::Utf16 { .. } => bytes.first_chunk().copied().map(u16::from_le_bytes),
            _ => bytes.first().copied().map(u16::from),
        }
    }

    /// Decodes bytes that come after any byte-order mark. Invalid bytes become U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Cp437 if !bytes.is_ascii() => cp437::decode(bytes).into(),
            Self::Cp437 | Self::Utf8 { .. } => UTF_8.decode_without_bom_handling(bytes).0,
            Self::Windows => WINDOWS_1252.decode_without_bom_handling(bytes).0,
            Self::Utf16 { big_endian } => {
                let whole_units = bytes.as_chunks::<2>().0.as_flattened();
                let utf16 = if big_endian { UTF_16BE } else { UTF_16LE };
                utf16.decode_without_bom_handling(whole_units).0
            }
        }
    }

    /// Encodes `text` without adding a byte-order mark or changing its line ends.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Cp437 => cp437::encode(text),
            Self::Windows => {
                let byte = |c: char| (0..=u8::MAX).find(|&byte| windows_char(byte) == c);
                text.chars().map(|c| byte(c).unwrap_or(b'?')).collect()
            }
            Self::Utf8 { .. } => text.as_bytes().to_vec(),
            Self::Utf16 { big_endian } => {
                let to_bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                text.encode_utf16().flat_map(to_bytes).collect()
            }
        }
    }

    /// The length of `bytes` without any last character that is only partly there.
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
            Self::Utf16 { .. } => {
                let even = bytes.len() - bytes.len() % 2;
                let last = self.first_unit(&bytes[even.saturating_sub(2)..even]);
                let starts_pair = matches!(last, Some(0xD800..=0xDBFF));
                if starts_pair { even - 2 } else { even }
            }
        }
    }
}

pub(super) fn windows_char(byte: u8) -> char {
    WINDOWS_CHARACTERS[usize::from(byte)]
}

/// Text in a code page is hardly ever valid UTF-8 by accident, so a few damaged characters among
/// many valid ones do not count against UTF-8.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    valid > 2 * invalid
}
