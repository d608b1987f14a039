//! Unsaved text, as it is kept for the next time that its file is opened.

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

/// Bytes are kept as strings of U+0000 to U+00FF, so that plain text can be read in the file.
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
}

impl Unsaved {
    pub fn of(editor: &Editor, name: String, original: Option<Fingerprint>) -> Self {
        let spelled = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect();
        let known = ENCODINGS.iter().find(|(_, known)| *known == editor.document.encoding());
        Self {
            name,
            original,
            encoding: known.map(|(name, _)| name.to_string()).unwrap_or_default(),
            cursor: editor.cursor.offset,
            bytes: spelled(&editor.document.bytes()),
            clipboard: spelled(&editor.clipboard),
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

    fn parts(&self) -> Option<(Encoding, Vec<u8>, Vec<u8>)> {
        let read = |text: &str| {
            let bytes = text.chars().map(|c| u8::try_from(c).ok()).collect::<Option<Vec<u8>>>();
            bytes.filter(|bytes| bytes.len() <= LIMIT)
        };
        let &(_, encoding) = ENCODINGS.iter().find(|(name, _)| *name == self.encoding)?;
        let bytes = read(&self.bytes).filter(|bytes| bytes.starts_with(encoding.mark()))?;
        let clipboard = read(&self.clipboard).filter(|bytes| bytes.len() % encoding.unit() == 0)?;
        Some((encoding, bytes, clipboard))
    }
}

impl Recoverable for Unsaved {
    const PROGRAM: &'static str = "TED";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        format!("the unsaved text of {}", self.name)
    }

    fn is_sound(&self) -> bool {
        self.parts().is_some()
    }
}
