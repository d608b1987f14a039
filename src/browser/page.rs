//! The machine's messages to the page. Each is a line of JSON and then any bytes, and so is an
//! answer. `web/page/main.js` has a handler for each.

use jiff::civil::DateTime;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::imports;
use crate::devices::video::Adapter;
use crate::pc::DiskError;
use crate::pc::disk::Lock;

/// A path has `/` between its names, and no drive.
#[derive(Serialize)]
#[serde(tag = "message", rename_all = "camelCase")]
pub enum Message<'a> {
    Start,
    /// The answer is a list of inputs, which is empty if the time has passed.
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
    /// The bytes are red, green, blue and opacity.
    Pixels {
        x: usize,
        y: usize,
        width: usize,
    },
    /// `row` is the cursor's.
    Text {
        text: &'a str,
        title: &'a str,
        row: usize,
    },
    Notice {
        text: &'a str,
    },
    Sound {
        rate: u32,
    },
    /// `draft` follows `text` until this port next prints.
    Printed {
        port: usize,
        text: &'a str,
        draft: &'a str,
    },
    Pdf,
    FileAdded {
        name: &'a str,
        outcome: Result<String, String>,
    },

    /// The bytes are those of the named files, one after another.
    FillIfNew {
        sizes: Vec<(&'a str, usize)>,
        modified: DateTime,
    },
    Entry {
        path: &'a str,
    },
    List {
        path: &'a str,
    },
    Read {
        path: &'a str,
    },
    CheckWritable {
        path: &'a str,
    },
    /// With no date, the page uses the present time.
    Write {
        path: &'a str,
        modified: Option<DateTime>,
        how: Writing,
    },
    Truncate {
        path: &'a str,
        size: u64,
    },
    RemoveFile {
        path: &'a str,
    },
    Rename {
        path: &'a str,
        to: &'a str,
        replaces: bool,
    },
    SetReadOnly {
        path: &'a str,
        on: bool,
    },
    MakeDirectory {
        path: &'a str,
    },
    RemoveDirectory {
        path: &'a str,
    },
    FreeBytes,
    /// The answer says whether the lock was free.
    Lock {
        name: &'a str,
    },
    Unlock {
        name: &'a str,
    },
}

#[derive(Clone, Copy, Serialize)]
pub enum Writing {
    /// Fails if the name is in use.
    Create,
    Replace,
    /// Fails if there is no file.
    Append,
    /// Makes the file if it must, and writes over a last Ctrl-Z.
    AppendText,
}

fn encode(message: &Message, bytes: &[u8]) -> Vec<u8> {
    // Only a map with odd keys can fail to become JSON, and no message has a map.
    [&serde_json::to_vec(message).unwrap_or_default(), &b"\n"[..], bytes].concat()
}

pub fn tell(message: Message, bytes: &[u8]) {
    imports::tell(&encode(&message, bytes));
}

pub fn ask<T: DeserializeOwned>(message: Message, bytes: &[u8]) -> Result<T, DiskError> {
    ask_with_bytes(message, bytes).map(|(value, _)| value)
}

/// As [`ask`], for an answer that has bytes too.
pub fn ask_with_bytes<T: DeserializeOwned>(
    message: Message,
    bytes: &[u8],
) -> Result<(T, Vec<u8>), DiskError> {
    let mut answer = imports::ask(&encode(&message, bytes));
    let line_length = memchr::memchr(b'\n', &answer).map_or(0, |end| end + 1);
    let outcome: Result<T, String> = serde_json::from_slice(&answer[..line_length])
        .map_err(|error| DiskError::Other(error.to_string()))?;
    answer.drain(..line_length);
    outcome.map(|value| (value, answer)).map_err(disk_error)
}

fn disk_error(name: String) -> DiskError {
    match name.as_str() {
        "FileNotFound" => DiskError::FileNotFound,
        "PathNotFound" => DiskError::PathNotFound,
        "AlreadyExists" => DiskError::AlreadyExists,
        "NotEmpty" => DiskError::NotEmpty,
        "IsDirectory" => DiskError::IS_DIRECTORY,
        "ReadOnly" => DiskError::AccessDenied("the file is read-only"),
        "DiskFull" => DiskError::DiskFull,
        _ => DiskError::Other(name),
    }
}

/// Locks a name against every tab, this one included. The browser frees a closed tab's locks.
pub fn try_lock(name: String) -> Option<Lock> {
    struct Held(String);
    impl Drop for Held {
        fn drop(&mut self) {
            tell(Message::Unlock { name: &self.0 }, &[]);
        }
    }
    let was_free = ask(Message::Lock { name: &name }, &[]) == Ok(true);
    was_free.then(|| Box::new(Held(name)) as Lock)
}
