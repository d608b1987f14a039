//! Drive `C:` in a browser. No file is held here, so each tab sees what another has written.

use std::ffi::OsString;
use std::io::{self, Cursor, Write};
use std::path::Path;
use std::rc::Rc;

use jiff::civil::DateTime;
use serde::Deserialize;

use super::page::{self, Message};
use crate::devices::built_in::{FILE_DATE, first_boot_files, sample_diskette};
use crate::pc::DiskError;
use crate::pc::disk::{Draft, FileOperation, FileReader, Lock, Metadata, Volume, WriteMode};

const ALIASES: &str = ".dosette/aliases.json";
/// The size limit for a file that is being written. Its new content is held in memory until it is
/// complete.
const LARGEST_DRAFT_MEGABYTES: usize = 128;

/// The files that the page keeps in IndexedDB.
pub struct BrowserDrive;

/// Opens `C:`, and puts the first-boot files on it if it is new. If the browser will not store
/// them, `C:` is a write-protected copy of those files instead.
pub fn open() -> Box<dyn Volume> {
    let sizes = first_boot_files().map(|(name, bytes)| (name, bytes.len())).collect();
    let contents: Vec<&[u8]> = first_boot_files().map(|(_, bytes)| bytes).collect();
    match page::ask(Message::FillIfNew { sizes, modified: FILE_DATE }, &contents.concat()) {
        Ok(()) => Box::new(BrowserDrive),
        Err(_) => Box::new(sample_diskette()),
    }
}

/// A row of the "entries" table in `web/page/store.js`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredEntry {
    path: String,
    size: u64,
    modified: DateTime,
    is_directory: bool,
    is_read_only: bool,
}

impl StoredEntry {
    fn name_and_metadata(self) -> (OsString, Metadata) {
        let Self { path, size, modified, is_directory, is_read_only } = self;
        let name = path.rsplit('/').next().unwrap_or_default().into();
        (name, Metadata { size, modified, is_directory, is_read_only })
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, DiskError> {
    page::ask_with_bytes(Message::Read { path }, &[]).map(|((), bytes)| bytes)
}

impl Volume for BrowserDrive {
    fn metadata(&self, path: &Path) -> Result<Option<Metadata>, DiskError> {
        if path.as_os_str().is_empty() {
            return Ok(Some(Metadata { is_directory: true, ..Metadata::default() }));
        }
        let entry: Option<StoredEntry> = page::ask(Message::Entry { path }, &[])?;
        Ok(entry.map(|entry| entry.name_and_metadata().1))
    }

    fn list(&self, directory: &Path) -> Result<Vec<(OsString, Metadata)>, DiskError> {
        let entries: Vec<StoredEntry> = page::ask(Message::List { path: directory }, &[])?;
        Ok(entries.into_iter().map(StoredEntry::name_and_metadata).collect())
    }

    fn open(&self, file: &Path) -> Result<Box<dyn FileReader>, DiskError> {
        Ok(Box::new(Cursor::new(Rc::<[u8]>::from(read(file)?))))
    }

    fn draft(&self, file: &Path, writing: WriteMode<&Path>) -> Result<Box<dyn Draft>, DiskError> {
        let appends = writing == WriteMode::Append;
        Ok(Box::new(BrowserDraft { path: file.into(), appends, bytes: Vec::new() }))
    }

    fn change(&self, path: &Path, change: FileOperation<&Path>) -> Result<(), DiskError> {
        let message = match change {
            FileOperation::RemoveFile | FileOperation::RemoveDirectory => Message::Remove { path },
            FileOperation::RenameTo(to) => Message::Rename { path, to },
            FileOperation::Truncate(size) => Message::Truncate { path, size },
            FileOperation::SetReadOnly(on) => Message::SetReadOnly { path, on },
            FileOperation::MakeDirectory => Message::MakeDirectory { path },
        };
        page::ask(message, &[])
    }

    fn free_bytes(&self) -> u64 {
        page::ask(Message::FreeBytes, &[]).unwrap_or(0)
    }

    fn try_lock(&self, directory: &Path) -> Option<Lock> {
        page::try_lock(format!("C:/{}", directory.display()))
    }

    fn load_aliases(&self) -> Option<Vec<u8>> {
        read(ALIASES.as_ref()).ok()
    }

    fn save_aliases(&self, content: &[u8]) -> bool {
        page::ask(Message::Replace { path: ALIASES.as_ref(), modified: None }, content) == Ok(())
    }
}

/// New content for a file, which goes to the page in one message when it is committed.
struct BrowserDraft {
    path: Box<Path>,
    appends: bool,
    bytes: Vec<u8>,
}

impl Write for BrowserDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > LARGEST_DRAFT_MEGABYTES << 20 {
            let cause = format!("in a browser the limit is {LARGEST_DRAFT_MEGABYTES} MB");
            return Err(io::Error::other(cause));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for BrowserDraft {
    fn commit(self: Box<Self>, date: DateTime) -> Result<(), DiskError> {
        let (path, modified) = (&*self.path, Some(date));
        let message = match self.appends {
            true => Message::Append { path, modified, is_text: true },
            false => Message::Replace { path, modified },
        };
        page::ask(message, &self.bytes)
    }
}
