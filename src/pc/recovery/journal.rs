//! One piece of work in the store, as the file `TOPIC-N.json`.
//!
//! The machine that is using a file holds its lock, which the system releases however that machine
//! ends. So a file that can be locked has been left behind, and may be offered.

use std::io;
use std::rc::Rc;

use serde::Serialize;

use super::format::{self, LARGEST_FILE, Unusable};
use super::{Fingerprint, Recoverable, Store};
use crate::pc::disk::Lock;
use crate::pc::{DiskError, Pc};

impl Pc<'_> {
    /// A journal for new work. A program that keeps work apart for each file names that file in
    /// `subject`.
    pub fn journal<Work: Recoverable>(&self, subject: Option<&str>) -> Journal {
        let hash =
            subject.map(|subject| format!(".{:016X}", Fingerprint::of(subject.as_bytes()).0));
        let topic = Work::PROGRAM.to_string() + &hash.unwrap_or_default();
        Journal { store: self.store.clone(), topic, file: None, is_failing: false }
    }

    /// Stores `work`. A fault is reported once, and the program goes on.
    pub fn checkpoint<Work: Recoverable>(&mut self, journal: &mut Journal, work: &Work) {
        let was_failing = journal.is_failing();
        if let Err(error) = journal.store(work)
            && !was_failing
        {
            self.notify(format!("{} cannot keep a recovery file: {error}", Work::PROGRAM));
        }
    }
}

/// Where one piece of work is kept. Dropping it leaves the work to be resumed.
pub struct Journal {
    store: Rc<dyn Store>,
    /// The start of the file's name: the program, and perhaps a hash of what it is working on.
    topic: String,
    /// The file in use, once work has been stored or taken over.
    file: Option<LockedFile>,
    is_failing: bool,
}

/// A file that this journal has locked.
struct LockedFile {
    name: String,
    /// The file's length, if this journal wrote it and no write has failed since. Any other file
    /// may lack a change or end in half of one, so nothing may be appended to it.
    length: Option<u64>,
    _lock: Lock,
}

impl Journal {
    /// Whether the last attempt to store the whole work failed.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Replaces the stored work.
    pub fn store<Work: Recoverable>(&mut self, work: &Work) -> Result<(), DiskError> {
        let bytes = format::whole_file(work).map_err(io::Error::from)?;
        let mut stored = self.write(&bytes);
        if stored.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
            // The store's folder may have been deleted, and our lock with it, so lock a new file.
            let old = self.file.take();
            stored = self.write(&bytes);
            // If the whole drive is away, the old file will return with it and must be replaced.
            self.file = self.file.take().or(old);
        }
        self.is_failing = stored.is_err();
        Ok(stored?)
    }

    /// Adds a change to the stored work, for [`Recoverable::replay`] to apply. This is for work
    /// that is too large to store at every entry. False means that the whole work must be stored.
    #[must_use]
    pub fn append(&mut self, change: &impl Serialize) -> bool {
        let (Some(file), Ok(line)) = (&mut self.file, format::change_line(change)) else {
            return false;
        };
        let length = file.length.take().map(|length| length + line.len() as u64);
        if length.is_some_and(|length| length <= LARGEST_FILE)
            && self.store.append(&file.name, &line).is_ok()
        {
            file.length = length;
        }
        file.length.is_some()
    }

    /// Takes over the newest work that was left on this topic. If a file could not be used, the
    /// second value has two lines for the user that say so.
    pub fn take<Work: Recoverable>(&mut self) -> (Option<Work>, Option<String>) {
        let mut fault = None;
        for name in self.left_behind() {
            // Another machine may be using the file, or may just have finished with it.
            self.file = self.try_lock(&name).ok().flatten().filter(|_| self.store.exists(&name));
            if self.file.is_none() {
                continue;
            }
            let bytes = self.store.read(&name, LARGEST_FILE).map_err(|_| Unusable::Damaged);
            let cause = match bytes.and_then(|bytes| format::parse(&bytes)) {
                Ok(work) => return (Some(work), fault),
                Err(Unusable::Newer) => {
                    "is too new.\nIt is from a newer Dosette, and is left as it is.".into()
                }
                Err(Unusable::Damaged) => format!("is damaged.\n{}", self.move_to("damaged")),
            };
            self.release();
            fault = Some(format!("A recovery file for {} {cause}", Work::PROGRAM));
        }
        (None, fault)
    }

    /// Removes the stored work, because it has ended normally.
    pub fn clear(&mut self) {
        if let Some(file) = self.file.take() {
            // Should this fail, finished work is offered once more, which does no harm.
            self.store.remove(&file.name).ok();
        }
    }

    /// Sets aside the work that was taken over, and returns a sentence that says where it is.
    pub fn set_aside(&mut self) -> String {
        self.move_to("aside")
    }

    /// Leaves the work that was taken over for next time.
    pub fn release(&mut self) {
        self.file = None;
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut number = 0_u64;
        loop {
            if let Some(file) = &mut self.file {
                let written = self.store.replace(&file.name, bytes);
                file.length = written.is_ok().then_some(bytes.len() as u64);
                return written;
            }
            // New work takes the lowest number that nobody is using or has left behind.
            number += 1;
            let name = format!("{}-{number}.json", self.topic);
            self.file = self.try_lock(&name)?.filter(|_| !self.store.exists(&name));
        }
    }

    fn try_lock(&self, name: &str) -> io::Result<Option<LockedFile>> {
        let lock = self.store.try_lock(name)?;
        Ok(lock.map(|lock| LockedFile { name: name.into(), length: None, _lock: lock }))
    }

    /// The names of the files on this topic, newest first.
    fn left_behind(&self) -> Vec<String> {
        let prefix = format!("{}-", self.topic);
        let mut names = self.store.names(&prefix);
        names.retain(|name| {
            let number = name[prefix.len()..].strip_suffix(".json");
            number.is_some_and(|number| number.parse::<u64>().is_ok())
        });
        names
    }

    /// Renames the locked file to `TOPIC.extension`, and returns a sentence that says where it is.
    fn move_to(&mut self, extension: &str) -> String {
        let Some(file) = self.file.take() else {
            return String::new();
        };
        let name = format!("{}.{extension}", self.topic);
        match self.store.rename(&file.name, &name) {
            Ok(()) => format!("It is set aside on the drive, as .dosette/recovery/{name}."),
            Err(error) => format!("It could not be set aside: {}.", DiskError::describe(&error)),
        }
    }
}
