//! Keeping a printer's codes whole while the text around them is converted to code page 437.
//!
//! Otherwise a byte of a bit image could be taken for a Ctrl-Z, a line end or a part of UTF-8, and
//! a bare carriage return, which prints over its line, would become a line end.

use std::collections::VecDeque;

use super::codes::{Code, Parser};
use crate::pc::cp437::ESCAPE;

/// The placeholder for a carriage return with no line feed, while the text is being converted. It
/// is BEL, which prints nothing, so any real BEL in the file can safely be dropped.
const BARE_RETURN: u8 = 0x07;

/// Hides a file's printer codes from a text converter, and puts them back afterwards.
#[derive(Default)]
pub struct CodePreserver {
    parser: Parser,
    /// The codes that have been taken out of the text. An `ESC` holds the place of each.
    codes: VecDeque<Vec<u8>>,
    /// Whether the file is UTF-16, and if not, whether a bare CR in it ends a line or prints over
    /// it. This is decided from the file's first piece.
    kind: Option<FileKind>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileKind {
    /// A UTF-16 file. Its printer codes are two-byte characters like the rest, so they are
    /// converted along with the text.
    Utf16,
    /// A file in which CR is taken as a line end, because it never feeds the paper by LF or
    /// `ESC J`.
    ReturnsEndLines,
    ReturnsOverprint,
}

impl FileKind {
    fn of(start: &[u8]) -> Self {
        let feeds = start.contains(&b'\n') || memchr::memmem::find(start, b"\x1BJ").is_some();
        match start {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Self::Utf16,
            _ if feeds => Self::ReturnsOverprint,
            _ => Self::ReturnsEndLines,
        }
    }
}

impl CodePreserver {
    /// Takes the printer codes out of the next piece of a file, passes the remaining text to
    /// `convert`, and puts the codes back into the result.
    pub fn around(&mut self, piece: &[u8], convert: impl FnOnce(&[u8]) -> Vec<u8>) -> Vec<u8> {
        let kind = *self.kind.get_or_insert_with(|| FileKind::of(piece));
        if kind == FileKind::Utf16 {
            return convert(piece);
        }
        let mut text = Vec::with_capacity(piece.len());
        for (index, &byte) in piece.iter().enumerate() {
            let overprints =
                || kind == FileKind::ReturnsOverprint && piece.get(index + 1) != Some(&b'\n');
            match self.parser.take(byte) {
                None | Some(Code::Byte(BARE_RETURN)) => {}
                Some(Code::Byte(b'\r')) if overprints() => text.push(BARE_RETURN),
                Some(Code::Byte(byte)) => text.push(byte),
                Some(Code::Escape(escape)) => {
                    self.codes.push_back([&[ESCAPE], escape].concat());
                    text.push(ESCAPE);
                }
            }
        }
        let mut bytes = Vec::with_capacity(piece.len());
        for byte in convert(&text) {
            match byte {
                ESCAPE => bytes.extend(self.codes.pop_front().unwrap_or_default()),
                BARE_RETURN => bytes.push(b'\r'),
                _ => bytes.push(byte),
            }
        }
        bytes
    }
}
