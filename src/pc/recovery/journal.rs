//! The recovery file, `TOPIC-N.json`, that holds one piece of unfinished work.
//!
//! The process that is using a file holds its lock, which the system releases however that process
//! ends. So a file that can be locked has been left behind, and the user may be offered to resume
//! it.

use std::io;
use std::rc::Rc;

use serde::Serialize;

use super::format::{self, LARGEST_FILE, RecoveryFileError};
use super::{Recoverable, Store, file_names};
use crate::pc::disk::Lock;
use crate::pc::{DiskError, Pc};

impl Pc<'_> {
    /// Creates the journal that stores new work in a recovery file. A program with separate work
    /// for each file, such as an editor, names that file in `subject`.
    pub fn journal<Work: Recoverable>(&self, subject: Option<&str>) -> Journal {
        let mut chosen = self.chosen_work.borrow_mut();
        let wanted = match chosen.take_if(|chosen| chosen.program == Work::PROGRAM) {
            Some(chosen) => WantedWork::Chosen(chosen.file),
            None if chosen.is_some() => WantedWork::OtherWork,
            None => WantedWork::Newest,
        };
        let (store, topic) = (self.store.clone(), file_names::topic(Work::PROGRAM, subject));
        Journal { store, topic, wanted, file: None, is_failing: false }
    }

    /// Saves `work` in its recovery file. A failure is reported once, and the program goes on.
    pub fn checkpoint<Work: Recoverable>(&mut self, journal: &mut Journal, work: &Work) {
        let was_failing = journal.is_failing();
        if let Err(error) = journal.store(work)
            && !was_failing
        {
            self.notify(format!("{} cannot keep a recovery file: {error}", Work::PROGRAM));
        }
    }
}

/// A program's handle on the recovery file for one piece of work. Dropping it keeps the file, so
/// that the work can be resumed.
pub struct Journal {
    store: Rc<dyn Store>,
    /// The start of the file's name: the program, and perhaps a hash of what it is working on.
    topic: String,
    wanted: WantedWork,
    /// The file in use, once work has been stored or taken over.
    file: Option<LockedFile>,
    is_failing: bool,
}

/// Which unfinished work the user has asked for.
#[derive(PartialEq)]
enum WantedWork {
    /// The program was started in the usual way, so it offers to resume its newest unfinished work.
    Newest,
    /// `RESUME` started the program to open this file.
    Chosen(String),
    /// `RESUME` started the program to open a recovery file that belongs to another journal.
    OtherWork,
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
            // If no new file could be locked, the drive may be unplugged. The old file will come
            // back with the drive, so it stays the one to replace.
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

    /// Locks and reads the work that the user chose with `RESUME`, or else the newest that this
    /// program left. If a file could not be used, the second value has two lines that say so.
    pub fn take<Work: Recoverable>(&mut self) -> (Option<Work>, Option<String>) {
        let mut fault = None;
        let names = match &self.wanted {
            WantedWork::Chosen(name) => vec![name.clone()],
            WantedWork::Newest | WantedWork::OtherWork => self.left_behind(),
        };
        for name in names {
            // Another machine may be using the file, or may just have finished with it.
            self.file = self.try_lock(&name).ok().flatten().filter(|_| self.store.exists(&name));
            if self.file.is_none() {
                continue;
            }
            let bytes =
                self.store.read(&name, LARGEST_FILE).map_err(|_| RecoveryFileError::Damaged);
            let cause = match bytes.and_then(|bytes| format::parse(&bytes)) {
                Ok(work) => {
                    self.move_to_topic(&name);
                    return (Some(work), fault);
                }
                Err(RecoveryFileError::Newer) => {
                    "is too new.\nIt is from a newer Dosette, and is left as it is.".into()
                }
                Err(RecoveryFileError::Damaged) => format!("is damaged.\n{}", self.keep_damaged()),
            };
            self.release();
            fault = Some(format!("A recovery file for {} {cause}", Work::PROGRAM));
        }
        (None, fault)
    }

    /// The answer to "Resume?" if the user has already given it, by choosing work with `RESUME`.
    /// Once this has been asked, the journal behaves as if its program had been started as usual.
    pub fn take_choice(&mut self) -> Option<bool> {
        match std::mem::replace(&mut self.wanted, WantedWork::Newest) {
            WantedWork::Newest => None,
            wanted => Some(wanted != WantedWork::OtherWork),
        }
    }

    /// Removes the stored work, because it has ended normally.
    pub fn clear(&mut self) {
        if let Some(file) = self.file.take() {
            // If the recovery file cannot be removed, the finished work is offered for resuming
            // once more, which does no harm.
            self.store.remove(&file.name).ok();
        }
    }

    /// Stops the work that `take` returned from being offered again, and leaves it for `RESUME`.
    /// Returns a sentence that tells the user so.
    pub fn set_aside(&mut self) -> String {
        // If the file cannot be moved, RESUME lists it under its old name.
        self.move_away(None, "aside").ok();
        "It is set aside. RESUME, at the DOS prompt, brings it back.".into()
    }

    /// Unlocks the recovery file and keeps it, so that its work is offered again next time.
    pub fn release(&mut self) {
        self.file = None;
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let file = match self.file.take() {
            Some(file) => self.file.insert(file),
            None => self.file.insert(self.lock_free_name()?),
        };
        let written = self.store.replace(&file.name, bytes);
        file.length = written.is_ok().then_some(bytes.len() as u64);
        written
    }

    /// Locks the first of `WARP-1.json`, `WARP-2.json` and so on that is neither in use nor on
    /// disk.
    fn lock_free_name(&self) -> io::Result<LockedFile> {
        let mut number = 0;
        loop {
            number += 1;
            let name = file_names::offered(&self.topic, number);
            if let Some(file) = self.try_lock(&name)?.filter(|_| !self.store.exists(&name)) {
                return Ok(file);
            }
        }
    }

    fn try_lock(&self, name: &str) -> io::Result<Option<LockedFile>> {
        let lock = self.store.try_lock(name)?;
        Ok(lock.map(|lock| LockedFile { name: name.into(), length: None, _lock: lock }))
    }

    /// The recovery files that this journal may offer to resume, newest first.
    fn left_behind(&self) -> Vec<String> {
        let mut names = self.store.names(&self.topic);
        names.retain(|name| file_names::is_offered(name, &self.topic));
        names
    }

    /// Renames a recovery file that was set aside back to `TOPIC-N.json`, so that it is offered
    /// again if the process is killed.
    fn move_to_topic(&mut self, name: &str) {
        if !file_names::is_offered(name, &self.topic)
            && let Ok(new) = self.lock_free_name()
            && self.store.rename(name, &new.name).is_ok()
        {
            self.file = Some(new);
        }
    }

    /// Moves the locked file out of the way, and returns a sentence that says where it is.
    fn keep_damaged(&mut self) -> String {
        match self.move_away(Some(format!("{}.damaged", self.topic)), "damaged") {
            Ok(name) => format!("It is set aside on the drive, as .dosette/recovery/{name}."),
            Err(error) => format!("It could not be set aside: {}.", DiskError::describe(&error)),
        }
    }

    /// Renames the locked recovery file to a name that is not in use, and returns that name. The
    /// name `usual` is preferred if it is free.
    fn move_away(&mut self, usual: Option<String>, extension: &str) -> io::Result<String> {
        let file = self.file.take().ok_or(io::ErrorKind::NotFound)?;
        let mut names = usual.into_iter().chain(file_names::moved(&file.name, extension));
        let free = names.find(|name| !self.store.exists(name)).ok_or(io::ErrorKind::NotFound)?;
        self.store.rename(&file.name, &free).map(|()| free)
    }
}
