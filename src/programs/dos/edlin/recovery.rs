//! Unsaved edits, as they are kept for the next time that their file is opened.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::document::{Document, Line};
use crate::pc::{Disk, DosPath, EditedFile, Fingerprint, Latin1Bytes, Recoverable, Resumable};

/// A snapshot of an editing session, as it is stored in a recovery file.
#[derive(Serialize, Deserialize)]
pub struct EditorSnapshot {
    #[serde(flatten)]
    file: EditedFile,
    /// A fingerprint of the file when editing began, to tell whether it has since changed on disk.
    /// `None` if there was no file.
    pub original: Option<Fingerprint>,
    /// The number of the current line.
    pub current: usize,
    /// The file's byte-order mark, if any. The next field, `ending`, holds any Ctrl-Z at its end.
    mark: Latin1Bytes,
    ending: Latin1Bytes,
    lines: Vec<Latin1Bytes>,
}

/// The edits since the recovery file was last written, which are appended to it as one line.
#[derive(Serialize, Deserialize)]
pub struct Change {
    pub splices: Vec<Splice>,
    pub current: usize,
}

/// One recorded edit: the start and end of a range of lines, counted from 0, and the lines that
/// replaced them.
#[derive(Serialize, Deserialize)]
pub struct Splice(usize, usize, Vec<Latin1Bytes>);

impl Splice {
    pub fn new(range: &Range<usize>, lines: &[Line]) -> Self {
        Self(range.start, range.end, stored_lines(lines))
    }
}

impl EditorSnapshot {
    pub fn new(
        path: &DosPath,
        original: Option<Fingerprint>,
        current: usize,
        document: &Document,
    ) -> Self {
        let (mark, ending) = document.mark_and_ending();
        let (mark, ending) = (Latin1Bytes(mark.into()), Latin1Bytes(ending.into()));
        let file = EditedFile::at(path);
        Self { file, original, current, mark, ending, lines: stored_lines(document.lines()) }
    }

    /// Rebuilds the text that was being edited; `None` if the stored lines are not a valid file.
    pub fn document(&self) -> Option<Document> {
        let parts = [&self.mark].into_iter().chain(&self.lines).chain([&self.ending]);
        Document::new(&parts.flat_map(|part| &part.0).copied().collect::<Vec<_>>()).ok()
    }
}

fn stored_lines(lines: &[Line]) -> Vec<Latin1Bytes> {
    lines.iter().map(|line| Latin1Bytes(line.to_vec())).collect()
}

impl Resumable for EditorSnapshot {
    fn command(&self, disk: &Disk) -> String {
        format!("EDLIN {} /B", self.file.argument(disk))
    }

    fn edited_file(&mut self) -> Option<&mut EditedFile> {
        Some(&mut self.file)
    }
}

impl Recoverable for EditorSnapshot {
    const PROGRAM: &'static str = "EDLIN";
    const VERSION: u32 = 2;

    fn describe(&self) -> String {
        format!("the unsaved edits of {}", self.file.description())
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
