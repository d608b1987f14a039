//! How a program gets a journal and stores its work in it.

use super::{Fingerprint, Journal, Recoverable};
use crate::pc::Pc;

impl Pc<'_> {
    /// A journal for new work. A program that keeps work apart for each file names that file in
    /// `subject`.
    pub fn journal<Work: Recoverable>(&self, subject: Option<&str>) -> Journal {
        let hash =
            subject.map(|subject| format!(".{:016X}", Fingerprint::of(subject.as_bytes()).0));
        Journal::new(self.store.clone(), Work::PROGRAM.to_string() + &hash.unwrap_or_default())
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
