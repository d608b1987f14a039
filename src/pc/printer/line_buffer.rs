//! An FX-80 holds each line in memory until the line ends. Until then, DEL takes back the last
//! character, and CAN takes back the whole line.

use super::codes::Code;

pub const CANCEL: u8 = 0x18;
pub const DELETE: u8 = 0x7F;
/// A line of more bytes than this is printed without waiting for its end.
const CAPACITY: usize = 16 * 1024;

/// A code that is waiting to be obeyed.
pub enum HeldCode {
    Byte(u8),
    Escape(Box<[u8]>),
}

impl HeldCode {
    pub fn code(&self) -> Code<'_> {
        match self {
            Self::Byte(byte) => Code::Byte(*byte),
            Self::Escape(escape) => Code::Escape(escape),
        }
    }
}

#[derive(Default)]
pub struct LineBuffer {
    codes: Vec<HeldCode>,
    bytes: usize,
}

impl LineBuffer {
    /// Holds `code`, and returns whether the line must now be printed.
    pub fn add(&mut self, code: Code) -> bool {
        let (held, bytes) = match code {
            Code::Byte(byte) => (HeldCode::Byte(byte), 1),
            Code::Escape(escape) => (HeldCode::Escape(escape.into()), escape.len()),
        };
        self.codes.push(held);
        self.bytes += bytes;
        let ends_line =
            matches!(code, Code::Byte(0x08 | b'\n'..=b'\r') | Code::Escape([b'J' | b'j', _]));
        ends_line || self.bytes >= CAPACITY
    }

    /// Takes back the last code, if it is a byte for which `is_character` is true.
    pub fn delete(&mut self, is_character: impl Fn(u8) -> bool) {
        self.codes.pop_if(|last| matches!(*last, HeldCode::Byte(byte) if is_character(byte)));
    }

    pub fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    pub fn drain(&mut self) -> impl Iterator<Item = HeldCode> {
        self.bytes = 0;
        self.codes.drain(..)
    }
}
