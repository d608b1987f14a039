//! The file as numbered lines. Each keeps its own bytes, so whatever is not edited is saved
//! unchanged, in any encoding and with any line ends.

use std::borrow::Cow;
use std::ops::Range;

use super::syntax::HIGHEST_NUMBER;
use crate::pc::text::{self, Encoding};
use crate::pc::{Result, cp437};

pub const LIMIT_MEGABYTES: u64 = 16;

/// A line's bytes, with its line end.
pub type Line = Vec<u8>;

/// The file that is being edited.
pub struct Document {
    encoding: Encoding,
    lines: Vec<Line>,
    /// The total number of bytes in the file's lines, kept for checking edits against the size
    /// limit.
    size: usize,
    /// The line end for new lines, which is the one that ends the file's first line.
    line_end: Vec<u8>,
    /// Any Ctrl-Z at the end of the file, which must stay after the last line.
    ending: Vec<u8>,
}

impl Document {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let encoding = Encoding::of_file(bytes);
        let whole = &bytes[encoding.mark().len()..];
        let mut body = whole;
        while let Some(rest) = body.strip_suffix(&*encoding.encode("\x1A")) {
            body = rest;
        }
        let first_end = text::line_ends(body, encoding).next();
        let line_end = first_end.map_or(encoding.encode("\r\n"), |end| body[end].to_vec());
        let (mut lines, mut start) = (Vec::new(), 0);
        for end in text::line_ends(body, encoding).take(HIGHEST_NUMBER + 1) {
            lines.push(body[start..end.end].to_vec());
            start = end.end;
        }
        if start < body.len() {
            lines.push([&body[start..], &line_end].concat());
        }
        let ending = whole[body.len()..].to_vec();
        let mut document = Self { encoding, lines: Vec::new(), size: 0, line_end, ending };
        document.splice(0..0, lines)?;
        Ok(document)
    }

    /// The file's bytes, as they would be saved.
    pub fn bytes(&self) -> Vec<u8> {
        [self.encoding.mark(), &self.lines.concat(), &self.ending].concat()
    }

    /// Returns the file's byte-order mark and its closing Ctrl-Z bytes. Either may be empty.
    pub fn mark_and_ending(&self) -> (&[u8], &[u8]) {
        (self.encoding.mark(), &self.ending)
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The text of a line, without its line end. The first line is number 1.
    pub fn text(&self, number: usize) -> Cow<'_, str> {
        let line = &self.lines[number - 1];
        let end = text::line_ends(line, self.encoding).next().map_or(line.len(), |end| end.start);
        self.encoding.decode(&line[..end])
    }

    /// Makes `text` into a line for this file, unless the file cannot hold one of its characters.
    pub fn line(&self, text: &str) -> Result<Line> {
        let text: String = text.chars().map(cp437::unmarked).collect();
        let bytes = self.encoding.encode(&text);
        if self.encoding == Encoding::Windows
            && let Some((lost, _)) = text.chars().zip(&bytes).find(|&(c, &b)| b == b'?' && c != '?')
        {
            return Err(format!("This file is Windows text, which cannot hold {lost}").into());
        }
        Ok([bytes, self.line_end.clone()].concat())
    }

    /// Refuses a change that would leave more lines or bytes than EDLIN can hold.
    pub fn check_room(&self, removed: Range<usize>, lines: usize, bytes: usize) -> Result<()> {
        let count = (self.lines.len() - removed.len()).saturating_add(lines);
        let size = (self.size - byte_count(&self.lines[removed])).saturating_add(bytes);
        if count > HIGHEST_NUMBER || size as u64 > LIMIT_MEGABYTES << 20 {
            let limit = format!("{HIGHEST_NUMBER} lines and {LIMIT_MEGABYTES} MB");
            return Err(format!("Insufficient memory: the limit is {limit}").into());
        }
        Ok(())
    }

    /// Replaces a range of the file's lines, counted from 0, with the lines in `new`.
    pub fn splice(&mut self, range: Range<usize>, new: Vec<Line>) -> Result<()> {
        self.check_room(range.clone(), new.len(), byte_count(&new))?;
        self.size = self.size - byte_count(&self.lines[range.clone()]) + byte_count(&new);
        self.lines.splice(range, new);
        Ok(())
    }
}

/// Returns the total number of bytes in `lines`, including their line ends.
pub fn byte_count(lines: &[Line]) -> usize {
    lines.iter().map(Vec::len).sum()
}
