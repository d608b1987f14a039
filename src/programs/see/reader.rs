//! Reads any part of a file's text, keeping only a small window of the file in memory. Offsets
//! count from after any byte-order mark.

use std::io::{ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;

use crate::pc::disk::FileReader;
use crate::pc::text::Encoding;
use crate::pc::text::symbols::Decoder;
use crate::pc::{DiskError, Result};

/// This many bytes are also read on each side of a request, as the next one is usually nearby.
const MARGIN: u64 = 32 * 1024;

/// An open text file, from which any range of bytes can be read.
pub struct TextReader {
    source: Box<dyn FileReader>,
    decoder: Decoder,
    /// Whether the file's encoding has been determined. Without a byte-order mark it stays false
    /// while only ASCII has been read, as ASCII is the same in most encodings.
    encoding_known: bool,
    /// The length of the byte-order mark.
    mark_length: u64,
    /// The length of the text, without the byte-order mark or a final Ctrl-Z.
    pub length: u64,
    window: Vec<u8>,
    window_start: u64,
}

impl TextReader {
    pub fn open(mut source: Box<dyn FileReader>) -> Result<Self> {
        let (size, mut start) = (source.size(), Vec::new());
        source.by_ref().take(size.min(3)).read_to_end(&mut start).map_err(DiskError::from)?;
        let marked = Some(Encoding::of_file(&start)).filter(|found| !found.mark().is_empty());
        let encoding = marked.unwrap_or(Encoding::Cp437);
        let mark_length = encoding.mark().len() as u64;
        let mut file = Self {
            source,
            decoder: Decoder::new(encoding),
            encoding_known: marked.is_some(),
            mark_length,
            length: size - mark_length,
            window: Vec::new(),
            window_start: 0,
        };
        // The start is read first, since the first bytes beyond ASCII settle the encoding.
        file.read(0..MARGIN)?;
        // The end of the file is read to look for a final Ctrl-Z. The read starts at an even
        // offset, so that it does not split a two-byte unit of UTF-16.
        let near_end = file.length.saturating_sub(MARGIN) / 2 * 2;
        let (end, decoder) = file.read(near_end..file.length)?;
        file.length -= decoder.ending_length(end) as u64;
        Ok(file)
    }

    /// Returns the bytes in `range`, cut short at the end of the text, and the decoder for them.
    pub fn read(&mut self, range: Range<u64>) -> Result<(&[u8], &Decoder)> {
        let end = range.end.min(self.length);
        let start = range.start.min(end);
        if start < self.window_start || end > self.window_start + self.window.len() as u64 {
            self.move_window(start.saturating_sub(MARGIN)..self.length.min(end + MARGIN))?;
        }
        let within = (start - self.window_start) as usize..(end - self.window_start) as usize;
        Ok((&self.window[within], &self.decoder))
    }

    /// The start of the character that contains `offset`. In UTF-16, `offset` must be even.
    pub fn character_start(&mut self, offset: u64) -> Result<u64> {
        let from = offset.saturating_sub(4);
        let (before, decoder) = self.read(from..offset)?;
        Ok(from + decoder.encoding.whole_length(before) as u64)
    }

    fn move_window(&mut self, range: Range<u64>) -> Result<()> {
        self.window_start = range.start;
        self.window.resize((range.end - range.start) as usize, 0);
        self.source
            .seek(SeekFrom::Start(self.mark_length + range.start))
            .map_err(DiskError::from)?;
        self.source.read_exact(&mut self.window).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => {
                DiskError::Other("the file shrank while it was open".into())
            }
            _ => error.into(),
        })?;
        if !self.encoding_known
            && let Some(encoding) =
                Encoding::of_piece(&self.window, range.start == 0, range.end == self.length)
        {
            (self.decoder.encoding, self.encoding_known) = (encoding, true);
        }
        Ok(())
    }
}
