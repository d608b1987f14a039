//! Drive `C:` in a browser. Nothing is cached, so each tab sees what another has written.

use std::cell::Cell;
use std::io::{self, Cursor, Write};
use std::rc::Rc;

use jiff::civil::DateTime;
use serde::Deserialize;

use super::page::{self, Message};
use crate::devices::built_in::{FILE_DATE, first_boot_files};
use crate::devices::memory::MemoryVolume;
use crate::pc::disk::{Change, Draft, Drive, Entry, FileReader, Lock, Name, Volume, Writing};
use crate::pc::{DiskError, DosPath, cp437};

/// Until the store is filled, or if it is refused, a write-protected copy of the first-boot files
/// stands in for it.
pub struct BrowserDrive(MemoryVolume);

#[derive(Clone, Copy, PartialEq)]
enum Filling {
    Due,
    Done,
    Refused,
}

thread_local! {
    static FILLING: Cell<Filling> = const { Cell::new(Filling::Due) };
}

/// What the page keeps about a file or a directory.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    path: String,
    pub size: u64,
    pub modified: DateTime,
    is_directory: bool,
    is_read_only: bool,
}

impl Stored {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    fn entry(&self, path: DosPath) -> Entry {
        let &Self { size, modified, is_directory, is_read_only, .. } = self;
        Entry { path, size, modified, is_directory, is_read_only }
    }
}

fn stored_path(path: &DosPath) -> String {
    path.names().iter().map(Name::to_string).collect::<Vec<_>>().join("/")
}

/// Gives a store with nothing in it the first-boot files, and says whether the store can be used.
/// Making one takes a browser a while, so on a first visit this is not called until the prompt is
/// drawn or something is to be written.
pub fn fill_if_new() -> bool {
    if FILLING.get() == Filling::Due {
        let sizes = first_boot_files().map(|(name, bytes)| (name, bytes.len())).collect();
        let bytes: Vec<&[u8]> = first_boot_files().map(|(_, bytes)| bytes).collect();
        let filled = page::ask(Message::FillIfNew { sizes, modified: FILE_DATE }, &bytes.concat());
        FILLING.set(filled.map_or(Filling::Refused, |()| Filling::Done));
    }
    FILLING.get() == Filling::Done
}

/// Makes a change in the store, unless it could not be filled. A store that held anything would no
/// longer count as new, and so would never get the first-boot files.
pub fn change_store(message: Message, bytes: &[u8]) -> Result<(), DiskError> {
    if fill_if_new() { page::ask(message, bytes) } else { Err(DiskError::WriteProtected(Drive::C)) }
}

impl BrowserDrive {
    pub fn new(is_first_visit: bool) -> Self {
        FILLING.set(Filling::Due);
        if !is_first_visit {
            fill_if_new();
        }
        Self(MemoryVolume::new(Drive::C, FILE_DATE, first_boot_files()).write_protected())
    }

    fn stand_in(&self) -> Option<&MemoryVolume> {
        (FILLING.get() != Filling::Done).then_some(&self.0)
    }
}

/// Puts a file of the user's in the root. It never replaces another: a name that is taken, or that
/// DOS cannot show, becomes one such as `LONGNA~1.TXT`.
pub fn add_file(name: &str, modified: DateTime, bytes: &[u8]) {
    let names = Name::of_host(name)
        .into_iter()
        .chain((1..).map(|number| Name::alias(name, number, cp437::in_ascii)));
    let paths = names.map(|name| DosPath::root(Drive::C).join(name));
    for path in paths.filter(|path| path.check_not_device().is_ok()).map(|path| stored_path(&path))
    {
        let write =
            Message::Write { path: &path, modified: Some(modified), how: page::Writing::Create };
        let outcome = match change_store(write, bytes) {
            Err(DiskError::AlreadyExists) => continue,
            Err(error) => Err(error.to_string()),
            Ok(()) => Ok(path),
        };
        return page::tell(Message::FileAdded { name, outcome }, &[]);
    }
}

impl Volume for BrowserDrive {
    fn entry(&self, path: &DosPath) -> Result<Entry, DiskError> {
        if let Some(disk) = self.stand_in() {
            return disk.entry(path);
        }
        let stored = match path.name() {
            Some(_) => page::ask(Message::Entry { path: &stored_path(path) }, &[])?,
            None => Stored { is_directory: true, ..Stored::default() },
        };
        Ok(stored.entry(path.clone()))
    }

    fn list(&self, directory: &DosPath) -> Result<Vec<Entry>, DiskError> {
        if let Some(disk) = self.stand_in() {
            return disk.list(directory);
        }
        let inside: Vec<Stored> = page::ask(Message::List { path: &stored_path(directory) }, &[])?;
        inside
            .iter()
            .map(|stored| Ok(stored.entry(directory.join(Name::parse(stored.name())?))))
            .collect()
    }

    fn open(&self, file: &DosPath) -> Result<Box<dyn FileReader>, DiskError> {
        if let Some(disk) = self.stand_in() {
            return disk.open(file);
        }
        let ((), bytes) = page::ask_with_bytes(Message::Read { path: &stored_path(file) }, &[])?;
        Ok(Box::new(Cursor::new(Rc::<[u8]>::from(bytes))))
    }

    fn draft(&self, file: &DosPath, writing: Writing) -> Result<Box<dyn Draft>, DiskError> {
        if !fill_if_new() {
            return self.0.draft(file, writing);
        }
        file.check_not_device()?;
        let path = stored_path(file);
        page::ask::<()>(Message::CheckWritable { path: &path }, &[])?;
        let how = match writing {
            Writing::Append => page::Writing::AppendText,
            Writing::Replace | Writing::BackupOf(_) => page::Writing::Replace,
        };
        Ok(Box::new(BrowserDraft { path, how, bytes: Vec::new() }))
    }

    fn change(&self, path: &DosPath, change: Change) -> Result<(), DiskError> {
        if !fill_if_new() {
            return self.0.change(path, change);
        }
        path.check_not_device()?;
        let path = &stored_path(path);
        let message = match change {
            Change::RemoveFile => Message::RemoveFile { path },
            Change::RenameTo(new) => {
                new.check_not_device()?;
                Message::Rename { path, to: &stored_path(new), replaces: false }
            }
            Change::Truncate(size) => Message::Truncate { path, size },
            Change::SetReadOnly(on) => Message::SetReadOnly { path, on },
            Change::MakeDirectory => Message::MakeDirectory { path },
            Change::RemoveDirectory => Message::RemoveDirectory { path },
        };
        page::ask(message, &[])
    }

    fn free_bytes(&self) -> u64 {
        page::ask(Message::FreeBytes, &[]).unwrap_or(0)
    }

    fn try_lock(&self, directory: &DosPath) -> Option<Lock> {
        page::try_lock(directory.to_string())
    }
}

/// A draft is held in memory, so this is the most that one can take.
const LARGEST_DRAFT_MEGABYTES: usize = 128;

struct BrowserDraft {
    path: String,
    how: page::Writing,
    bytes: Vec<u8>,
}

impl Write for BrowserDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > LARGEST_DRAFT_MEGABYTES << 20 {
            return Err(io::Error::other(format!(
                "in a browser the limit is {LARGEST_DRAFT_MEGABYTES} MB"
            )));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for BrowserDraft {
    fn commit(self: Box<Self>, date: DateTime) -> Result<(), DiskError> {
        page::ask(
            Message::Write { path: &self.path, modified: Some(date), how: self.how },
            &self.bytes,
        )
    }
}
