//! Taking turns with other machines that use the same directory.

use super::disk::Lock;
use super::{DosPath, Pc};

/// Each try takes about a millisecond, so the user is told after half a second.
const TRIES_BEFORE_NOTICE: u64 = 500;

impl Pc<'_> {
    /// Locks the directory that `file` is in. Hold the lock from reading a file to replacing it,
    /// so that no other machine can change the file in between. Hold only one at a time, and never
    /// while waiting for a key.
    ///
    /// At power-off the work goes on without the lock, since it would otherwise be lost.
    pub fn lock_beside(&mut self, file: &DosPath) -> Lock {
        for tries in 0_u64.. {
            if let Some(lock) = self.disk.try_lock_beside(file) {
                return lock;
            } else if self.poll_host().is_err() {
                break;
            } else if tries == TRIES_BEFORE_NOTICE {
                self.notify("Waiting for another machine on this drive".into());
            }
        }
        Box::new(())
    }
}
