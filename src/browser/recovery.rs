//! Recovery files in a browser. They have the same paths as in the desktop's `C:` folder, so
//! unfinished work that is downloaded with the drive can be resumed there.

use std::cmp::Reverse;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use super::drive::{self, BrowserDrive};
use super::page::{self, Message};
use crate::pc::disk::{Lock, Volume};
use crate::pc::{DiskError, ScratchFile, Store};

const FOLDER: &str = ".dosette/recovery";

/// Keeps recovery files in a hidden folder of the [`BrowserDrive`].
pub struct BrowserStore;

fn path_of(name: &str) -> PathBuf {
    Path::new(FOLDER).join(name)
}

fn io_error(error: DiskError) -> io::Error {
    match error {
        DiskError::FileNotFound => ErrorKind::NotFound.into(),
        other => io::Error::other(other.to_string()),
    }
}

fn change(message: Message, bytes: &[u8]) -> io::Result<()> {
    page::ask(message, bytes).map_err(io_error)
}

impl Store for BrowserStore {
    fn names(&self, prefix: &str) -> Vec<String> {
        let mut files = BrowserDrive.list(FOLDER.as_ref()).unwrap_or_default();
        files.sort_unstable_by_key(|(_, metadata)| Reverse(metadata.modified));
        let names = files.into_iter().filter_map(|(name, _)| name.into_string().ok());
        names.filter(|name| name.starts_with(prefix)).collect()
    }

    fn modified(&self, name: &str) -> Option<DateTime> {
        Some(BrowserDrive.metadata(&path_of(name)).ok()??.modified)
    }

    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        match BrowserDrive.metadata(&path_of(name)).map_err(io_error)? {
            Some(metadata) if metadata.size > limit => Err(ErrorKind::FileTooLarge.into()),
            _ => drive::read(&path_of(name)).map_err(io_error),
        }
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        change(Message::Replace { path: &path_of(name), modified: None }, bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        change(Message::Append { path: &path_of(name), modified: None, is_text: false }, bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        change(Message::Rename { path: &path_of(name), to: &path_of(new_name) }, &[])
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        change(Message::Remove { path: &path_of(name) }, &[])
    }

    fn try_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        Ok(page::try_lock(format!("{FOLDER}/{name}")))
    }

    fn scratch_file(&self) -> io::Result<Box<dyn ScratchFile>> {
        Ok(Box::new(Cursor::new(Vec::new())))
    }
}
