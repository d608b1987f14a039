//! Nothing lost: a program checkpoints its work after each finished entry, and its next start
//! offers whatever was left behind.
//!
//! Work lives in `.dosette/recovery` on `C:`, as `TOPIC-N.json`. The machine that is using one holds
//! a lock on `TOPIC-N.lock`, which the system drops however that machine ends; only unlocked work
//! is offered.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{DiskError, Pc, Stop};

const FORMAT: &str = "dosette-recovery";
const VERSION: u32 = 1;
/// Larger than any program's work, so a stray huge file is never read.
const LARGEST_FILE: u64 = 256 * 1024 * 1024;

/// A program's unfinished work.
pub trait Recoverable: Serialize + DeserializeOwned {
    /// The program's name, in capitals.
    const PROGRAM: &'static str;
    /// Goes up when the stored form changes. Every earlier form must still deserialize.
    const VERSION: u32;

    /// What the work is, to complete "Resume ...?". It must keep the players' secrets.
    fn describe(&self) -> String;

    /// Whether what was read makes sense. A file can be damaged and still be JSON, and nothing
    /// that passes here may make the program panic.
    fn is_sound(&self) -> bool;
}

#[derive(Serialize, Deserialize)]
struct Envelope<Work> {
    format: String,
    version: u32,
    program: String,
    program_version: u32,
    work: Work,
}

/// Where one piece of work is kept. Dropping it leaves the work to be resumed.
pub struct Journal {
    folder: PathBuf,
    topic: String,
    /// The file and its lock, from the first checkpoint on.
    claim: Option<(PathBuf, File)>,
    failing: bool,
}

impl Journal {
    /// Replaces the stored work. It needs no machine, so a `Drop` can call it during a panic.
    ///
    /// It is not synced: it must outlive the process, and a flush to the platter at every key
    /// would be felt.
    pub fn store<Work: Recoverable>(&mut self, work: &Work) -> Result<(), DiskError> {
        let path = self.claimed()?;
        let draft = path.with_extension("new");
        let envelope = Envelope {
            format: FORMAT.into(),
            version: VERSION,
            program: Work::PROGRAM.into(),
            program_version: Work::VERSION,
            work,
        };
        let written = File::create(&draft).and_then(|file| {
            let mut file = BufWriter::new(file);
            serde_json::to_writer(&mut file, &envelope)?;
            file.flush()
        });
        let stored = written.and_then(|()| fs::rename(&draft, &path));
        if stored.is_err() {
            fs::remove_file(&draft).ok();
        }
        Ok(stored?)
    }

    /// The work ended normally: nothing is left to resume, until the next checkpoint.
    pub fn clear(&mut self) {
        if let Some((path, _lock)) = self.claim.take() {
            // Should this fail, finished work is offered once more, which does no harm.
            fs::remove_file(path).ok();
        }
    }

    /// Sets aside the work that was taken over, and returns a sentence that says where it is.
    pub fn set_aside(&mut self) -> String {
        self.claim.take().map(|(path, _lock)| self.move_to(&path, "aside")).unwrap_or_default()
    }

    /// Leaves the work that was taken over for next time.
    pub fn release(&mut self) {
        self.claim = None;
    }

    fn claimed(&mut self) -> io::Result<PathBuf> {
        if let Some((path, _)) = self.claim.as_ref().filter(|_| self.folder.is_dir()) {
            return Ok(path.clone());
        }
        // Never the drive's own folder: one that has vanished must not come back empty.
        for folder in self.folder.parent().into_iter().chain([self.folder.as_path()]) {
            fs::create_dir(folder)
                .or_else(|error| if folder.is_dir() { Ok(()) } else { Err(error) })?;
        }
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = self.folder.join(format!("{}-{number}.json", self.topic));
            if let Some(lock) = lock(&path)?.filter(|_| !path.exists()) {
                self.claim = Some((path.clone(), lock));
                return Ok(path);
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

    /// Moves a file to `TOPIC.extension`, and returns a sentence that says where it is.
    fn move_to(&self, path: &Path, extension: &str) -> String {
        let name = format!("{}.{extension}", self.topic);
        match fs::rename(path, self.folder.join(&name)) {
            Ok(()) => format!("It is set aside as {name} in the drive's .dosette/recovery folder."),
            Err(error) => format!("It could not be set aside: {}.", DiskError::describe(&error)),
        }
    }
}

/// Locks the work in `path`, unless another machine has it. Lock files are empty and are never
/// removed, as two machines could then each lock a different file of one name.
fn lock(path: &Path) -> io::Result<Option<File>> {
    let file = File::options().create(true).append(true).open(path.with_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(fs::TryLockError::WouldBlock) => Ok(None),
        Err(fs::TryLockError::Error(error)) => Err(error),
    }
}

enum Unusable {
    Damaged,
    Newer,
}

fn read<Work: Recoverable>(path: &Path) -> Result<Work, Unusable> {
    let size = fs::metadata(path).map_or(u64::MAX, |data| data.len());
    let bytes =
        (size <= LARGEST_FILE).then(|| fs::read(path).ok()).flatten().ok_or(Unusable::Damaged)?;
    let head: Envelope<IgnoredAny> =
        serde_json::from_slice(&bytes).map_err(|_| Unusable::Damaged)?;
    if head.format != FORMAT || head.program != Work::PROGRAM {
        return Err(Unusable::Damaged);
    }
    if head.version > VERSION || head.program_version > Work::VERSION {
        return Err(Unusable::Newer);
    }
    let whole: Envelope<Work> = serde_json::from_slice(&bytes).map_err(|_| Unusable::Damaged)?;
    Some(whole.work).filter(Work::is_sound).ok_or(Unusable::Damaged)
}

/// FNV-1a. It is part of file names, so it must never change, as the standard hasher may.
fn fingerprint(subject: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    subject.bytes().fold(0xCBF2_9CE4_8422_2325, mix)
}

impl Pc<'_> {
    /// A place for new work. `subject` is for a program that keeps work for each file.
    pub fn journal<Work: Recoverable>(&self, subject: Option<&str>) -> Journal {
        let topic = match subject {
            Some(subject) => format!("{}.{:016X}", Work::PROGRAM, fingerprint(subject)),
            None => Work::PROGRAM.into(),
        };
        Journal {
            folder: self.disk.own_folder().join("recovery"),
            topic,
            claim: None,
            failing: false,
        }
    }

    /// Stores `work`. A fault is reported once, and the program goes on.
    pub fn checkpoint<Work: Recoverable>(&mut self, journal: &mut Journal, work: &Work) {
        let stored = journal.store(work);
        if let (Err(error), false) = (&stored, journal.failing) {
            self.notify(format!("{} cannot keep a recovery file: {error}", Work::PROGRAM));
        }
        journal.failing = stored.is_err();
    }

    /// Offers, on the console, the newest work that was left on the journal's topic. On Y the
    /// journal takes that work over; N sets it aside; Esc leaves it for next time.
    pub fn offer_resume<Work: Recoverable>(
        &mut self,
        journal: &mut Journal,
    ) -> Result<Option<Work>, Stop> {
        let Some(work) = self.take_work::<Work>(journal)? else {
            return Ok(None);
        };
        let answer = self.ask_yes_no(&format!("Resume {} (Y/N)? ", work.describe()));
        match answer {
            Ok(Some(true)) => return Ok(Some(work)),
            Ok(Some(false)) => self.alert(&format!("{}\n", journal.set_aside()))?,
            Ok(None) | Err(_) => journal.release(),
        }
        answer.map(|_| None)
    }

    /// As [`Pc::offer_resume`], for a program that asks in its own way: the journal takes the work
    /// over with no question.
    pub fn take_work<Work: Recoverable>(
        &mut self,
        journal: &mut Journal,
    ) -> Result<Option<Work>, Stop> {
        let program = Work::PROGRAM;
        for path in journal.left_behind() {
            let Some(lock) = lock(&path).ok().flatten().filter(|_| path.exists()) else {
                continue;
            };
            match read::<Work>(&path) {
                Ok(work) => {
                    journal.claim = Some((path, lock));
                    return Ok(Some(work));
                }
                Err(Unusable::Newer) => self.alert(&format!(
                    "A recovery file for {program} is from a newer Dosette, and is left as it is.\n"
                ))?,
                Err(Unusable::Damaged) => {
                    let whereabouts = journal.move_to(&path, "damaged");
                    self.alert(&format!(
                        "A recovery file for {program} is damaged.\n{whereabouts}\n"
                    ))?;
                }
            }
            self.alert("Press any key to go on.")?;
            self.read_keyboard()?;
            self.alert("\n")?;
        }
        Ok(None)
    }
}
