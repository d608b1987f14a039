//! Unsaved text, as it is kept for the next time that its file is opened.

use encoding_rs::mem;
use serde::{Deserialize, Serialize};

use super::document::{Document, LIMIT};
use super::editor::Editor;
use crate::pc::text::Encoding;
use crate::pc::{Fingerprint, Recoverable};

const ENCODINGS: [(&str, Encoding); 6] = [
    ("cp437", Encoding::Cp437),
    ("windows-1252", Encoding::Windows),
    ("utf-8", Encoding::Utf8 { marked: false }),
    ("utf-8-marked", Encoding::Utf8 { marked: true }),
    ("utf-16le", Encoding::Utf16 { big_endian: false }),
    ("utf-16be", Encoding::Utf16 { big_endian: true }),
];

/// The whole state of the editor. Bytes are kept as strings of U+0000 to U+00FF, so that plain text
/// can be read in the recovery file.
#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    name: String,
    /// What the file held when editing began; `None` if there was no file.
    pub original: Option<Fingerprint>,
    encoding: String,
    cursor: usize,
    /// The whole file as it would be saved.
    bytes: String,
    /// What was last cut, which may be nowhere else.
    clipboard: String,
    /// The edits of the changes that follow in the recovery file.
    #[serde(skip)]
    later_edits: Vec<StoredEdit>,
}

/// What has happened in the editor since the last wait. Storing only this keeps typing quick in a
/// file of any size.
#[derive(Serialize, Deserialize)]
pub struct Change {
    edits: Vec<StoredEdit>,
    cursor: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    clipboard: Option<String>,
}

/// The start and end of the bytes that were replaced, counted from after any byte-order mark, and
/// the bytes that took their place.
type StoredEdit = (usize, usize, String);

impl Change {
    /// Takes the editor's news, which it then forgets.
    pub fn take_from(editor: &mut Editor) -> Self {
        let edits = editor.new_edits.drain(..);
        Self {
            edits: edits
                .map(|edit| (edit.range.start, edit.range.end, as_string(&edit.bytes)))
                .collect(),
            cursor: editor.cursor.offset,
            clipboard: std::mem::take(&mut editor.has_new_clipboard)
                .then(|| as_string(&editor.clipboard)),
        }
    }
}

impl Unsaved {
    pub fn of(editor: &Editor, name: String, original: Option<Fingerprint>) -> Self {
        let known = ENCODINGS.iter().find(|(_, known)| *known == editor.document.encoding());
        Self {
            name,
            original,
            encoding: known.map(|(name, _)| name.to_string()).unwrap_or_default(),
            cursor: editor.cursor.offset,
            bytes: as_string(&editor.document.bytes()),
            clipboard: as_string(&editor.clipboard),
            later_edits: Vec::new(),
        }
    }

    /// An editor as it was left, unless what is kept makes no sense.
    pub fn editor(&self) -> Option<Editor> {
        let (encoding, bytes, clipboard) = self.parts()?;
        let mut editor = Editor::new(Document::new(&bytes, encoding));
        (editor.clipboard, editor.edited) = (clipboard, true);
        editor.go_to(self.cursor);
        Some(editor)
    }

    /// The encoding, the whole file after every edit, and the clipboard.
    fn parts(&self) -> Option<(Encoding, Vec<u8>, Vec<u8>)> {
        let &(_, encoding) = ENCODINGS.iter().find(|(name, _)| *name == self.encoding)?;
        let text = as_bytes(&self.bytes)?.strip_prefix(encoding.mark())?.to_vec();
        let bytes = [encoding.mark(), &apply(text, &self.later_edits)?].concat();
        let clipboard = as_bytes(&self.clipboard)?;
        let is_sound =
            bytes.len().max(clipboard.len()) <= LIMIT && clipboard.len() % encoding.unit() == 0;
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
        before_gap.extend(as_bytes(bytes).filter(|_| start <= end)?);
    }
    before_gap.extend(after_gap_reversed.into_iter().rev());
    Some(before_gap)
}

fn as_string(bytes: &[u8]) -> String {
    mem::decode_latin1(bytes).into()
}

fn as_bytes(text: &str) -> Option<Vec<u8>> {
    mem::is_str_latin1(text).then(|| mem::encode_latin1_lossy(text).into())
}

impl Recoverable for Unsaved {
    const PROGRAM: &'static str = "TED";
    const VERSION: u32 = 2;

    fn describe(&self) -> String {
        format!("the unsaved text of {}", self.name)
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
