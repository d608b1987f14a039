//! Work lives in `.dosette/recovery` on `C:`, as `TOPIC-N.json`. The machine that is using one holds
//! a lock on `TOPIC-N.lock`, which the system drops however that machine ends; only unlocked work
//! is offered.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Recoverable;
use super::format::{self, Unusable};
use crate::pc::DiskError;

/// Where one piece of work is kept. Dropping it leaves the work to be resumed.
pub struct Journal {
    folder: PathBuf,
    topic: String,
    /// From the first checkpoint on.
    claim: Option<Claim>,
    pub(super) failing: bool,
}

struct Claim {
    path: PathBuf,
    /// Whether this journal wrote the file and no write has failed since. Any other file may lack
    /// an entry, or end in half of one.
    is_current: bool,
    _lock: File,
}

impl Journal {
    pub(super) fn new(folder: PathBuf, topic: String) -> Self {
        Self { folder, topic, claim: None, failing: false }
    }

    /// Replaces the stored work. It needs no machine, so a `Drop` can call it during a panic.
    ///
    /// It is not synced: it must outlive the process, and a flush to the platter at every key
    /// would be felt.
    pub fn store<Work: Recoverable>(&mut self, work: &Work) -> Result<(), DiskError> {
        if let Some(claim) = &mut self.claim {
            claim.is_current = false;
        }
        let claim = self.claimed()?;
        let draft = claim.path.with_extension("new");
        let written = File::create(&draft).and_then(|file| format::write(file, work));
        let stored = written.and_then(|()| fs::rename(&draft, &claim.path));
        claim.is_current = stored.is_ok();
        if stored.is_err() {
            fs::remove_file(&draft).ok();
        }
        Ok(stored?)
    }

    /// Adds a change to the stored work; false if the whole work must be stored instead.
    pub(super) fn append(&mut self, change: &impl Serialize) -> bool {
        let Some(claim) = self.claim.as_mut().filter(|claim| claim.is_current) else {
            return false;
        };
        // Opened afresh, so that a file which has been deleted is noticed.
        let file = File::options().append(true).open(&claim.path);
        claim.is_current = file.and_then(|file| format::write_change(file, change)).is_ok();
        claim.is_current
    }

    /// Takes over the newest work that was left on this topic. With it come two lines for the
    /// user, if a file could not be used.
    pub fn take<Work: Recoverable>(&mut self) -> (Option<Work>, Option<String>) {
        let mut fault = None;
        for path in self.left_behind() {
            // Another machine may have it, or may just have finished it.
            self.claim = Claim::on(&path).ok().flatten().filter(|_| path.exists());
            if self.claim.is_none() {
                continue;
            }
            let cause = match format::read(&path) {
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

    /// The work ended normally: nothing is left to resume, until the next checkpoint.
    pub fn clear(&mut self) {
        if let Some(claim) = self.claim.take() {
            // Should this fail, finished work is offered once more, which does no harm.
            fs::remove_file(&claim.path).ok();
        }
    }

    /// Sets aside the work that was taken over, and returns a sentence that says where it is.
    pub fn set_aside(&mut self) -> String {
        self.move_to("aside")
    }

    /// Leaves the work that was taken over for next time.
    pub fn release(&mut self) {
        self.claim = None;
    }

    fn claimed(&mut self) -> io::Result<&mut Claim> {
        let claim = match self.claim.take_if(|_| self.folder.is_dir()) {
            Some(claim) => claim,
            None => self.new_claim()?,
        };
        Ok(self.claim.insert(claim))
    }

    fn new_claim(&self) -> io::Result<Claim> {
        // Never the drive's own folder: one that has vanished must not come back empty.
        for folder in self.folder.parent().into_iter().chain([self.folder.as_path()]) {
            fs::create_dir(folder)
                .or_else(|error| if folder.is_dir() { Ok(()) } else { Err(error) })?;
        }
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = self.folder.join(format!("{}-{number}.json", self.topic));
            if let Some(claim) = Claim::on(&path)?.filter(|_| !path.exists()) {
                return Ok(claim);
            }
        }
    }

    /// The files on this topic, newest first.
    fn left_behind(&self) -> Vec<PathBuf> {
        let is_ours = |name: &str| {
            let number =
                name.strip_prefix(&self.topic)?.strip_prefix('-')?.strip_suffix(".json")?;
            number.parse::<u64>().ok()
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut found: Vec<_> = entries
            .filter(|entry| entry.file_name().to_str().and_then(is_ours).is_some())
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
            .map(|entry| (entry.metadata().and_then(|data| data.modified()).ok(), entry.path()))
            .collect();
        found.sort();
        found.into_iter().rev().map(|(_, path)| path).collect()
    }

    /// Gives up the claimed file as `TOPIC.extension`, and returns a sentence that says where it is.
    fn move_to(&mut self, extension: &str) -> String {
        let Some(claim) = self.claim.take() else {
            return String::new();
        };
        let name = format!("{}.{extension}", self.topic);
        match fs::rename(&claim.path, self.folder.join(&name)) {
            Ok(()) => format!("It is set aside on the drive, as .dosette/recovery/{name}."),
            Err(error) => format!("It could not be set aside: {}.", DiskError::describe(&error)),
        }
    }
}

impl Claim {
    /// Locks the work in `path`, unless another machine has it. Lock files are empty and are never
    /// removed, as two machines could then each lock a different file of one name.
    fn on(path: &Path) -> io::Result<Option<Self>> {
        let lock = File::options().create(true).append(true).open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path: path.into(), is_current: false, _lock: lock })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }
}
