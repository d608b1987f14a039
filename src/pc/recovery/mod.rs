//! Nothing lost: a program checkpoints its work after each finished entry, and its next start
//! offers whatever was left behind.

mod format;
mod journal;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Pc, Stop};
pub use journal::Journal;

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

    /// Applies what was given to [`Pc::checkpoint_change`]; `None` if it makes no sense.
    fn replay(&mut self, _change: serde_json::Value) -> Option<()> {
        None
    }
}

/// Tells one run of bytes from another. It is FNV-1a, and recovery files and their names hold it,
/// so it must never change, as the standard hasher may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(0xCBF2_9CE4_8422_2325).with(bytes)
    }

    /// The fingerprint of the earlier bytes followed by these.
    pub fn with(self, bytes: &[u8]) -> Self {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        Self(bytes.iter().fold(self.0, mix))
    }
}

impl Pc<'_> {
    /// A place for new work. `subject` is for a program that keeps work for each file.
    pub fn journal<Work: Recoverable>(&self, subject: Option<&str>) -> Journal {
        let topic = match subject {
            Some(subject) => {
                format!("{}.{:016X}", Work::PROGRAM, Fingerprint::of(subject.as_bytes()).0)
            }
            None => Work::PROGRAM.into(),
        };
        Journal::new(self.disk.own_folder().join("recovery"), topic)
    }

    /// Stores `work`. A fault is reported once, and the program goes on.
    pub fn checkpoint<Work: Recoverable>(&mut self, journal: &mut Journal, work: &Work) {
        let stored = journal.store(work);
        if let (Err(error), false) = (&stored, journal.failing) {
            self.notify(format!("{} cannot keep a recovery file: {error}", Work::PROGRAM));
        }
        journal.failing = stored.is_err();
    }

    /// As [`Pc::checkpoint`], for work too large to store at every entry. `change` is all that
    /// has happened to `work` since its last checkpoint, for [`Recoverable::replay`].
    pub fn checkpoint_change<Work: Recoverable>(
        &mut self,
        journal: &mut Journal,
        work: &Work,
        change: &impl Serialize,
    ) {
        if !journal.append(change) {
            self.checkpoint(journal, work);
        }
    }

    /// Asks, on the console, whether to go on with `work`, which [`Journal::take`] gave. N sets
    /// it aside; Esc leaves it for next time.
    pub fn offer_resume<Work: Recoverable>(
        &mut self,
        journal: &mut Journal,
        work: Work,
    ) -> Result<Option<Work>, Stop> {
        let answer = self.ask_yes_no(&format!("Resume {} (Y/N)? ", work.describe()));
        match answer {
            Ok(Some(true)) => return Ok(Some(work)),
            Ok(Some(false)) => self.alert(&format!("{}\n", journal.set_aside()))?,
            Ok(None) | Err(_) => journal.release(),
        }
        answer.map(|_| None)
    }
}
