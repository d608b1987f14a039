//! Unsaved edits, as they are kept for the next time that their file is opened.
//!
//! Bytes are stored as strings of U+0000 to U+00FF, so that plain text can be read in the file.

use std::ops::Range;

use encoding_rs::mem::{decode_latin1, encode_latin1_lossy, is_str_latin1};
use serde::{Deserialize, Serialize};

use super::document::{Document, Line};
use crate::pc::{Fingerprint, Recoverable};

/// The whole of an editing session.
#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    pub name: String,
    /// What the file held when editing began; `None` if there was no file.
    pub original: Option<Fingerprint>,
    /// The number of the current line.
    pub current: usize,
    /// What comes before the first line, and after the last.
    mark: String,
    ending: String,
    lines: Vec<String>,
}

/// What has happened since the last wait for a key.
#[derive(Serialize, Deserialize)]
pub struct Change {
    pub splices: Vec<Splice>,
    pub current: usize,
}

/// The start and end of some lines, counted from 0, and the lines that took their place.
#[derive(Serialize, Deserialize)]
pub struct Splice(usize, usize, Vec<String>);

impl Splice {
    pub fn new(range: &Range<usize>, lines: &[Line]) -> Self {
        Self(range.start, range.end, as_strings(lines))
    }
}

impl Unsaved {
    pub fn new(
        name: String,
        original: Option<Fingerprint>,
        current: usize,
        document: &Document,
    ) -> Self {
        let (mark, ending) = document.mark_and_ending();
        let (mark, ending) = (decode_latin1(mark).into(), decode_latin1(ending).into());
        Self { name, original, current, mark, ending, lines: as_strings(document.lines()) }
    }

    /// The text as it was left, unless what is kept makes no sense.
    pub fn document(&self) -> Option<Document> {
        let whole = [&*self.mark, &self.lines.concat(), &self.ending].concat();
        is_str_latin1(&whole).then(|| Document::new(&encode_latin1_lossy(&whole)).ok())?
    }
}

fn as_strings(lines: &[Line]) -> Vec<String> {
    lines.iter().map(|line| decode_latin1(line).into()).collect()
}

impl Recoverable for Unsaved {
    const PROGRAM: &'static str = "EDLIN";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        format!("the unsaved edits of {}", self.name)
    }

    fn is_sound(&self) -> bool {
        self.document().is_some()
    }

    fn replay(&mut self, change: serde_json::Value) -> Option<()> {
        let Change { splices, current } = serde_json::from_value(change).ok()?;
        for Splice(start, end, lines) in splices {
            self.lines.get(start..end)?;
            self.lines.splice(start..end, lines);
        }
        self.current = current;
        Some(())
    }
}
