//! Locking a directory against other running Dosettes that use it too.

use crate::pc::disk::Lock;
use crate::pc::{Disk, DosPath, Error, Pc, Result};

/// How many failed tries at a lock pass before the user is told of the wait. Each takes about a
/// millisecond, so this is half a second.
const TRIES_BEFORE_NOTICE: u64 = 500;

impl Pc<'_> {
    /// Locks the directory that `file` is in. Hold the lock from reading a file to replacing it,
    /// so that no other machine can change the file in between. Hold only one at a time, and never
    /// while waiting for a key.
    ///
    /// Ctrl+Break ends the wait, so put a finished entry in a safe place before passing that on. At
    /// power-off the work goes on without the lock, since it would otherwise be lost.
    pub fn lock_beside(&mut self, file: &DosPath) -> Result<Lock> {
        if let Some(lock) = self.disk.try_lock_beside(file) {
            return Ok(lock);
        }
        let lock = self.wait_for_turn(|disk| disk.try_lock_beside(file))?;
        // The other Dosette that held the lock may have created files, so cached directory listings
        // are dropped.
        self.disk.forget_listings();
        Ok(lock.unwrap_or_else(|| Box::new(())))
    }

    /// Calls `try_lock` until it succeeds, and keeps the window alive meanwhile. Gives `None` if
    /// the machine is switched off first.
    pub(in crate::pc) fn wait_for_turn<T>(
        &mut self,
        mut try_lock: impl FnMut(&Disk) -> Option<T>,
    ) -> Result<Option<T>> {
        for tries in 0_u64.. {
            if let Some(lock) = try_lock(&self.disk) {
                return Ok(Some(lock));
            } else if tries == TRIES_BEFORE_NOTICE {
                self.notify("Waiting for another machine; Ctrl+Break stops waiting".into());
            }
            match self.poll() {
                Err(Error::PowerOff) => break,
                polled => polled?,
            }
        }
        Ok(None)
    }
}
