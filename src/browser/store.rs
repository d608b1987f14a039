//! Recovery files in a browser. They have the paths that they have in a native `C:`, so work that
//! is downloaded with the drive can be resumed there.

use std::cmp::Reverse;
use std::io::{self, Cursor, ErrorKind};

use super::drive::{Stored, change_store};
use super::page::{self, Message, Writing};
use crate::pc::disk::Lock;
use crate::pc::{DiskError, ScratchFile, Store};

const FOLDER: &str = ".dosette/recovery";

pub struct BrowserStore;

fn path_of(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

fn io_error(error: DiskError) -> io::Error {
    match error {
        DiskError::FileNotFound => ErrorKind::NotFound.into(),
        other => io::Error::other(other.to_string()),
    }
}

fn change(message: Message, bytes: &[u8]) -> io::Result<()> {
    change_store(message, bytes).map_err(io_error)
}

fn entry(name: &str) -> io::Result<Stored> {
    page::ask(Message::Entry { path: &path_of(name) }, &[]).map_err(io_error)
}

impl Store for BrowserStore {
    fn names(&self, prefix: &str) -> Vec<String> {
        let mut files: Vec<Stored> =
            page::ask(Message::List { path: FOLDER }, &[]).unwrap_or_default();
        files.sort_unstable_by_key(|file| Reverse(file.modified));
        files
            .iter()
            .map(Stored::name)
            .filter(|name| name.starts_with(prefix))
            .map(String::from)
            .collect()
    }

    fn exists(&self, name: &str) -> bool {
        entry(name).is_ok()
    }

    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        if entry(name)?.size > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let answer = page::ask_with_bytes(Message::Read { path: &path_of(name) }, &[]);
        answer.map(|((), bytes)| bytes).map_err(io_error)
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        change(
            Message::Write { path: &path_of(name), modified: None, how: Writing::Replace },
            bytes,
        )
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        change(Message::Write { path: &path_of(name), modified: None, how: Writing::Append }, bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        change(
            Message::Rename { path: &path_of(name), to: &path_of(new_name), replaces: true },
            &[],
        )
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        change(Message::RemoveFile { path: &path_of(name) }, &[])
    }

    fn try_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        Ok(page::try_lock(path_of(name)))
    }

    fn scratch_file(&self) -> io::Result<Box<dyn ScratchFile>> {
        Ok(Box::new(Cursor::new(Vec::new())))
    }
}
