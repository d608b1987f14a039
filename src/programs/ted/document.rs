//! A file taken apart for editing: its byte-order mark, its text and its ending.

use std::ops::Range;

use super::buffer::TextBuffer;
use crate::pc::text::symbols::{Decoder, SymbolKind};
use crate::pc::text::{self, Encoding, LikelyOrigin};
use crate::pc::{DiskError, FileOrDevice, Pc, Result, cp437};

pub const LIMIT_MEGABYTES: u64 = 16;
pub const LIMIT: usize = LIMIT_MEGABYTES as usize * 1024 * 1024;
/// A file's usual line end is judged from this many of its lines.
const LINE_END_SAMPLE: usize = 10_000;

/// A file that is open for editing, with all that is needed to save it in its original form.
pub struct Document {
    pub text: TextBuffer,
    /// What Enter types: the line end that the file mostly has.
    pub line_end: Vec<u8>,
    /// The file's final Ctrl-Z, if any. It is kept out of the text so that nothing can be typed
    /// after it, where other programs would not read it.
    ending: Vec<u8>,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(&[], Encoding::Cp437)
    }
}

impl Document {
    /// Makes an editable document from the `bytes` of a whole file, including any byte-order mark.
    pub fn new(bytes: &[u8], encoding: Encoding) -> Self {
        let decoder = Decoder::new(encoding);
        let bytes = bytes.strip_prefix(encoding.mark()).unwrap_or(bytes);
        let (text, ending) = bytes.split_at(bytes.len() - decoder.ending_length(bytes));
        let line_end = usual_line_end(text, encoding);
        Self { text: TextBuffer::new(encoding, text), line_end, ending: ending.to_vec() }
    }

    pub fn encoding(&self) -> Encoding {
        self.text.decoder.encoding
    }

    pub fn size(&self) -> usize {
        self.encoding().mark().len() + self.text.end().offset + self.ending.len()
    }

    /// A warning for the user if the file's `bytes` are not text, or have characters that the
    /// screen cannot show.
    pub fn notice(&self, bytes: &[u8]) -> Option<String> {
        const SAMPLE: usize = 4096;
        if let Err(cause) = text::decode(&bytes[..bytes.len().min(SAMPLE)], LikelyOrigin::Dos) {
            return Some(format!("{}. Edit it with care.", DiskError::NotText(cause)));
        }
        let unknown = "Characters that a PC cannot show appear as \"?\", and are saved unchanged.";
        self.text.has_unknown().then(|| unknown.into())
    }

    /// The bytes of the whole file, as it would be saved.
    pub fn bytes(&self) -> Vec<u8> {
        [self.encoding().mark(), &self.text.bytes(0..usize::MAX), &self.ending].concat()
    }

    /// Sends the marked block of text to the printer. Control codes other than tabs, line ends and
    /// form feeds are printed as `?`, so that the printer does not obey them.
    pub fn print(&self, pc: &mut Pc, block: Range<usize>) -> Result<()> {
        const FORM_FEED: u8 = 0x0C;
        let printable = |&glyph: &u8| {
            if cp437::is_control_code(glyph) && glyph != FORM_FEED { b'?' } else { glyph }
        };
        let mut bytes = Vec::new();
        for symbol in self.text.pieces(block).flat_map(|piece| self.text.decoder.symbols(piece)) {
            match symbol.kind {
                SymbolKind::LineEnd => bytes.extend(b"\r\n"),
                SymbolKind::Tab => bytes.push(b'\t'),
                _ => bytes.extend(symbol.glyphs().iter().map(printable)),
            }
        }
        pc.save(&FileOrDevice::LPT1, &bytes)
    }
}

fn usual_line_end(text: &[u8], encoding: Encoding) -> Vec<u8> {
    // These are the kinds of line end to count. If two are equally common in the file, the later in
    // this list is used for new lines.
    let mut counts = ["\r", "\r\r\n", "\n", "\r\n"].map(|end| (encoding.encode(end), 0));
    for end in text::line_ends(text, encoding).take(LINE_END_SAMPLE) {
        for (bytes, count) in &mut counts {
            *count += usize::from(*bytes == text[end.clone()]);
        }
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(bytes, _)| bytes).unwrap_or_default()
}
