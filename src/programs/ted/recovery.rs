//! Unsaved text, as it is kept for the next time that its file is opened.

use serde::{Deserialize, Serialize};

use super::document::{Document, LIMIT};
use super::editor::Editor;
use crate::pc::text::Encoding;
use crate::pc::{Disk, DosPath, EditedFile, Fingerprint, Latin1Bytes, Recoverable, Resumable};

/// What a text is called until it has been saved.
pub const NO_NAME: &str = "a new file";

const ENCODINGS: [(&str, Encoding); 6] = [
    ("cp437", Encoding::Cp437),
    ("windows-1252", Encoding::Windows),
    ("utf-8", Encoding::Utf8 { marked: false }),
    ("utf-8-marked", Encoding::Utf8 { marked: true }),
    ("utf-16le", Encoding::Utf16 { big_endian: false }),
    ("utf-16be", Encoding::Utf16 { big_endian: true }),
];

/// The whole state of the editor.
#[derive(Serialize, Deserialize)]
pub struct EditorSnapshot {
    #[serde(flatten)]
    file: EditedFile,
    /// A fingerprint of the file when editing began, to tell whether it has since changed on disk.
    /// `None` if there was no file.
    pub original: Option<Fingerprint>,
    encoding: String,
    cursor: usize,
    /// The whole file as it would be saved.
    bytes: Latin1Bytes,
    /// The text that was last cut. It is stored because it may no longer be anywhere in the file.
    clipboard: Latin1Bytes,
    /// The edits that were appended to the recovery file after this snapshot. They are applied to
    /// the snapshot's text when it is restored.
    #[serde(skip)]
    later_edits: Vec<StoredEdit>,
}

/// The edits, cursor position and any new clipboard since the recovery file was last written.
/// Appending only this, and not the whole text, keeps typing quick in a file of any size.
#[derive(Serialize, Deserialize)]
pub struct Change {
    edits: Vec<StoredEdit>,
    cursor: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    clipboard: Option<Latin1Bytes>,
}

/// The start and end of the bytes that were replaced, counted from after any byte-order mark, and
/// the bytes that took their place.
type StoredEdit = (usize, usize, Latin1Bytes);

impl Change {
    /// Takes the edits that the editor has made since this was last called.
    pub fn take_from(editor: &mut Editor) -> Self {
        let edits = editor.new_edits.drain(..);
        Self {
            edits: edits
                .map(|edit| (edit.range.start, edit.range.end, Latin1Bytes(edit.bytes)))
                .collect(),
            cursor: editor.cursor.offset,
            clipboard: std::mem::take(&mut editor.has_new_clipboard)
                .then(|| Latin1Bytes(editor.clipboard.clone())),
        }
    }
}

impl EditorSnapshot {
    pub fn of(editor: &Editor, path: Option<&DosPath>, original: Option<Fingerprint>) -> Self {
        let known = ENCODINGS.iter().find(|(_, known)| *known == editor.document.encoding());
        Self {
            file: path.map_or(EditedFile::without_path(NO_NAME), EditedFile::at),
            original,
            encoding: known.map(|(name, _)| name.to_string()).unwrap_or_default(),
            cursor: editor.cursor.offset,
            bytes: Latin1Bytes(editor.document.bytes()),
            clipboard: Latin1Bytes(editor.clipboard.clone()),
            later_edits: Vec::new(),
        }
    }

    /// Rebuilds the editor as it was left, from the recovery file. Returns `None` if that is
    /// damaged.
    pub fn editor(&self) -> Option<Editor> {
        let (encoding, bytes, clipboard) = self.parts()?;
        let mut editor = Editor::new(Document::new(&bytes, encoding));
        (editor.clipboard, editor.edited) = (clipboard, true);
        editor.go_to(self.cursor);
        Some(editor)
    }

    /// Returns the recovered file's encoding, its bytes with all the stored edits applied, and the
    /// clipboard; `None` if the stored data is not valid.
    fn parts(&self) -> Option<(Encoding, Vec<u8>, Vec<u8>)> {
        let &(_, encoding) = ENCODINGS.iter().find(|(name, _)| *name == self.encoding)?;
        let text = self.bytes.0.strip_prefix(encoding.mark())?.to_vec();
        let bytes = [encoding.mark(), &apply(text, &self.later_edits)?].concat();
        let clipboard = self.clipboard.0.clone();
        let is_sound = bytes.len().max(clipboard.len()) <= LIMIT
            && clipboard.len().is_multiple_of(encoding.unit());
        is_sound.then_some((encoding, bytes, clipboard))
    }
}

/// Applies edits in a gap buffer, so that each costs only its distance from the one before.
fn apply(mut before_gap: Vec<u8>, edits: &[StoredEdit]) -> Option<Vec<u8>> {
    let mut after_gap_reversed = Vec::new();
    for (start, end, bytes) in edits {
        if let Some(further) = end.checked_sub(before_gap.len()) {
            let left = after_gap_reversed.len().checked_sub(further)?;
            before_gap.extend(after_gap_reversed.drain(left..).rev());
        }
        after_gap_reversed.extend(before_gap.drain(end..).rev());
        before_gap.truncate(*start);
        before_gap.extend(Some(&bytes.0).filter(|_| start <= end)?);
    }
    before_gap.extend(after_gap_reversed.into_iter().rev());
    Some(before_gap)
}

impl Resumable for EditorSnapshot {
    fn command(&self, disk: &Disk) -> String {
        match self.file.name.as_str() {
            NO_NAME => "TED".into(),
            _ => format!("TED {}", self.file.argument(disk)),
        }
    }

    fn edited_file(&mut self) -> Option<&mut EditedFile> {
        Some(&mut self.file)
    }
}

impl Recoverable for EditorSnapshot {
    const PROGRAM: &'static str = "TED";
    const VERSION: u32 = 3;

    fn describe(&self) -> String {
        format!("the unsaved text of {}", self.file.description())
    }

    fn is_sound(&self) -> bool {
        self.parts().is_some()
    }

    fn replay(&mut self, change: serde_json::Value) -> Option<()> {
        let Change { edits, cursor, clipboard } = serde_json::from_value(change).ok()?;
        self.later_edits.extend(edits);
        self.cursor = cursor;
        if let Some(clipboard) = clipboard {
            self.clipboard = clipboard;
        }
        Some(())
    }
}
