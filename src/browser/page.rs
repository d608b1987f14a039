//! The machine's messages to the page, each of which has a handler in `web/page/main.js`.
//!
//! A message is a line of JSON followed by any raw bytes, such as pixels or a file's content. An
//! answer has the same form.

use std::path::Path;

use jiff::civil::DateTime;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::imports;
use crate::devices::video::Adapter;
use crate::pc::disk::Lock;
use crate::pc::display::layout::PhoneLayout;
use crate::pc::{DiskError, SharedText};

/// Something that the machine tells or asks the page. A path is one on `C:`, as it is stored.
#[derive(Serialize)]
#[serde(tag = "message", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Message<'a> {
    /// Asks for what the machine needs at power-on.
    Start,
    /// Waits for input. The answer lists the inputs, and is empty if the time ran out.
    Wait {
        milliseconds: u32,
    },
    UseAdapter {
        adapter: Adapter,
    },
    NewPicture {
        width: usize,
        height: usize,
    },
    /// A changed part of the picture. Each pixel's four bytes are red, green, blue and opacity.
    Pixels {
        x: usize,
        y: usize,
        width: usize,
    },
    /// The screen as text, for screen readers, with the row that the cursor is on.
    Text {
        text: &'a str,
        title: &'a str,
        row: usize,
        has_cursor: bool,
    },
    /// The screen for the phone view. The bytes are each cell's glyph and attribute.
    Cells {
        layout: PhoneLayout,
        /// The font and the colours, which are sent only once.
        display: Option<serde_json::Value>,
    },
    Notice {
        text: &'a str,
    },
    /// Asks for this many secret random bytes.
    Random {
        length: usize,
    },
    /// Shows the buttons with which the user can copy, share or download some text.
    Share(&'a SharedText<'a>),
    Sound {
        rate: u32,
        is_background: bool,
    },
    /// Starts a printout or adds to one, with the bytes to add to its PDF. `draft` is unfinished
    /// text that the next addition replaces. The answer is false if the user has removed the
    /// printout from the page's list of them.
    Printed {
        port: usize,
        is_new: bool,
        text: &'a str,
        draft: &'a str,
    },
    /// Answers `Input::ConvertToUtf8`. The bytes are the file as UTF-8, if it is text.
    Converted {
        name: &'a str,
        is_text: bool,
    },

    /// Gives a new drive its first files. The bytes are their contents, one after another.
    FillIfNew {
        sizes: Vec<(&'a str, usize)>,
        modified: DateTime,
    },
    Entry {
        path: &'a Path,
    },
    List {
        path: &'a Path,
    },
    Read {
        path: &'a Path,
    },
    /// Makes or replaces a file. With no date, the page uses the present time.
    Replace {
        path: &'a Path,
        modified: Option<DateTime>,
    },
    /// Appends to a file. Appended text overwrites a Ctrl-Z (DOS's end-of-file mark) at the end,
    /// and creates the file if it is missing.
    Append {
        path: &'a Path,
        modified: Option<DateTime>,
        is_text: bool,
    },
    Truncate {
        path: &'a Path,
        size: u64,
    },
    Remove {
        path: &'a Path,
    },
    Rename {
        path: &'a Path,
        to: &'a Path,
    },
    SetReadOnly {
        path: &'a Path,
        on: bool,
    },
    MakeDirectory {
        path: &'a Path,
    },
    FreeBytes,
    /// Tries to take a lock. The answer says whether it was free.
    Lock {
        name: &'a str,
    },
    Unlock {
        name: &'a str,
    },
}

/// Why the browser's storage did not do what was asked.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum StoreFault {
    Missing,
    Full,
    Refused,
}

impl From<StoreFault> for DiskError {
    fn from(fault: StoreFault) -> Self {
        match fault {
            StoreFault::Missing => Self::FileNotFound,
            StoreFault::Full => Self::DiskFull,
            StoreFault::Refused => Self::Other("the browser refuses to store files".into()),
        }
    }
}

fn encode(message: &Message, bytes: &[u8]) -> Vec<u8> {
    // Turning a message into JSON cannot fail: only a map whose keys are not strings could, and no
    // message has one.
    [&serde_json::to_vec(message).unwrap_or_default(), &b"\n"[..], bytes].concat()
}

/// Sends a message that has no answer.
pub fn tell(message: Message, bytes: &[u8]) {
    imports::tell(&encode(&message, bytes));
}

/// Sends a message, and pauses the machine until the page answers.
pub fn ask<T: DeserializeOwned>(message: Message, bytes: &[u8]) -> Result<T, DiskError> {
    ask_with_bytes(message, bytes).map(|(value, _)| value)
}

/// Works like [`ask`], and also gives the raw bytes of the answer.
pub fn ask_with_bytes<T: DeserializeOwned>(
    message: Message,
    bytes: &[u8],
) -> Result<(T, Vec<u8>), DiskError> {
    let mut answer = imports::ask(&encode(&message, bytes));
    let line_length = memchr::memchr(b'\n', &answer).map_or(0, |end| end + 1);
    let outcome: Result<T, StoreFault> = serde_json::from_slice(&answer[..line_length])
        .map_err(|error| DiskError::Other(error.to_string()))?;
    answer.drain(..line_length);
    outcome.map(|value| (value, answer)).map_err(DiskError::from)
}

/// Locks a name against every tab, this one included. The browser frees a closed tab's locks.
pub fn try_lock(name: String) -> Option<Lock> {
    /// Frees the lock when it is dropped.
    struct LockGuard(String);
    impl Drop for LockGuard {
        fn drop(&mut self) {
            tell(Message::Unlock { name: &self.0 }, &[]);
        }
    }
    let was_free = ask(Message::Lock { name: &name }, &[]) == Ok(true);
    was_free.then(|| Box::new(LockGuard(name)) as Lock)
}
