//! Unsaved edits, as they are kept for the next time that their file is opened.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::document::{Document, Line};
use crate::pc::{Fingerprint, Latin1Bytes, Recoverable};

/// The whole of an editing session.
#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    pub name: String,
    /// What the file held when editing began; `None` if there was no file.
    pub original: Option<Fingerprint>,
    /// The number of the current line.
    pub current: usize,
    /// What comes before the first line, and after the last.
    mark: Latin1Bytes,
    ending: Latin1Bytes,
    lines: Vec<Latin1Bytes>,
}

/// What has happened since the last wait for a key.
#[derive(Serialize, Deserialize)]
pub struct Change {
    pub splices: Vec<Splice>,
    pub current: usize,
}

/// The start and end of some lines, counted from 0, and the lines that took their place.
#[derive(Serialize, Deserialize)]
pub struct Splice(usize, usize, Vec<Latin1Bytes>);

impl Splice {
    pub fn new(range: &Range<usize>, lines: &[Line]) -> Self {
        Self(range.start, range.end, stored_lines(lines))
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
        let (mark, ending) = (Latin1Bytes(mark.into()), Latin1Bytes(ending.into()));
        Self { name, original, current, mark, ending, lines: stored_lines(document.lines()) }
    }

    /// The text as it was left, unless what is kept makes no sense.
    pub fn document(&self) -> Option<Document> {
        let parts = [&self.mark].into_iter().chain(&self.lines).chain([&self.ending]);
        Document::new(&parts.flat_map(|part| &part.0).copied().collect::<Vec<_>>()).ok()
    }
}

fn stored_lines(lines: &[Line]) -> Vec<Latin1Bytes> {
    lines.iter().map(|line| Latin1Bytes(line.to_vec())).collect()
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
