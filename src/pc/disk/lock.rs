//! Machines taking turns at a directory.

use std::fs::{self, File, TryLockError};
use std::time::Duration;

use super::{Disk, DosPath, Volume};
use crate::pc::Pc;

const RETRY: Duration = Duration::from_millis(1);
const TRIES_IN_SILENCE: u64 = 500;

/// Keeps other machines that ask for the same lock waiting, until it is dropped.
pub struct Lock {
    _file: Option<File>,
}

impl Pc<'_> {
    /// Hold this from reading a file to replacing it, and never across a wait: no other machine
    /// can then change the file in between. Take only one at a time.
    ///
    /// The work goes on without it at power-off, and where none can be had.
    pub fn lock_beside(&mut self, file: &DosPath) -> Lock {
        for open in [Disk::directory_handle, |disk: &Disk, _: &DosPath| disk.lock_file()] {
            let Some(handle) = open(&self.disk, file) else { continue };
            for tries in 0_u64.. {
                if tries == TRIES_IN_SILENCE {
                    self.notify("Waiting for another machine on this drive".into());
                }
                match handle.try_lock() {
                    Ok(()) => return Lock { _file: Some(handle) },
                    Err(TryLockError::WouldBlock) if self.poll_host().is_ok() => {
                        std::thread::sleep(RETRY)
                    }
                    Err(_) => break,
                }
            }
        }
        Lock { _file: None }
    }
}

impl Disk {
    /// Every machine that reaches the directory shares this, whatever it has for `C:`.
    fn directory_handle(&self, file: &DosPath) -> Option<File> {
        let Ok(Volume::Folder(folder)) = self.volume(file.drive()) else { return None };
        let place = folder.locate(&file.parent()?).ok()?;
        Some(place.root.open(&place.path).ok()?.into_std())
    }

    /// For Windows and network drives, which cannot lock a directory.
    fn lock_file(&self) -> Option<File> {
        fs::create_dir(&self.own_folder).ok();
        File::options().create(true).append(true).open(self.own_folder.join("drive.lock")).ok()
    }
}
