//! Printing the marked block on LPT1, for F3.

use std::ops::Range;

use super::buffer::TextBuffer;
use crate::pc::text::symbols::Kind;
use crate::pc::{Pc, Result, Target, cp437};

const FORM_FEED: u8 = 0x0C;

/// Prints the block as it looks. Of the control codes, only tabs and form feeds reach the printer.
pub fn print(pc: &mut Pc, text: &TextBuffer, block: Range<usize>) -> Result<()> {
    let printable = |&glyph: &u8| {
        if cp437::is_control_code(glyph) && glyph != FORM_FEED { b'?' } else { glyph }
    };
    let mut printer = pc.create(&Target::LPT1)?;
    for piece in text.pieces(block) {
        let mut bytes = Vec::with_capacity(piece.len());
        for symbol in text.decoder.symbols(piece) {
            match symbol.kind {
                Kind::LineEnd => bytes.extend(b"\r\n"),
                Kind::Tab => bytes.push(b'\t'),
                _ => bytes.extend(symbol.glyphs().iter().map(printable)),
            }
        }
        pc.write_to(&mut printer, &bytes)?;
    }
    pc.close(printer)
}
