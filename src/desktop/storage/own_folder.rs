//! `.dosette`, the folder on `C:` for the machine's own files. Recovery files are in its
//! subfolder `recovery`.
//!
//! Recovery files hold guests' tokens and secret orders, so the folder and its files are private.
//! A drive may have come from someone else, so no link is followed out of it here either.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use cap_std::fs::OpenOptions;
use jiff::civil::DateTime;

use super::background_sync::sync_soon;
use super::privacy::{make_private, private_file, protect_all_saves, protect_saves_in};
use super::quirks::is_unsupported;
use super::sandbox::{Sandbox, modified};
use crate::pc::disk::Lock;
use crate::pc::{ScratchFile, Store};

const OWN: &str = ".dosette";
const RECOVERY: &str = ".dosette/recovery";

/// The `.dosette` folder of one `C:` drive.
#[derive(Clone)]
pub struct OwnFolder {
    drive: PathBuf,
}

impl OwnFolder {
    pub fn on(drive: &Path) -> Self {
        Self { drive: drive.into() }
    }

    /// Makes this folder, its files and the saved wars in the drive's root private. If the folder
    /// was not private, the drive is an old or a copied one, and all of it is searched for saves.
    pub fn protect(&self) {
        let Ok(drive) = Sandbox::open(&self.drive) else { return };
        let is_folder = drive.dir.symlink_metadata(OWN).is_ok_and(|found| found.is_dir());
        if is_folder && make_private(&drive, OWN.as_ref()) {
            for folder in [OWN, RECOVERY].into_iter().filter_map(|folder| self.open(folder).ok()) {
                for name in folder.names(".".as_ref()).unwrap_or_default() {
                    make_private(&folder, name.as_ref());
                }
            }
            protect_all_saves(&drive);
        } else {
            protect_saves_in(&drive, ".".as_ref());
        }
    }

    pub(super) fn load(&self, name: &str) -> io::Result<Vec<u8>> {
        self.open(OWN)?.dir.read(name)
    }

    /// Creates or replaces a file in one step, since another running Dosette may be replacing it
    /// too.
    pub(super) fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = format!("{name}.{}.new", std::process::id());
        replace(&self.create(OWN)?, name.as_ref(), draft.as_ref(), bytes).map(drop)
    }

    pub(super) fn lock_file(&self, name: &str) -> io::Result<File> {
        open_to_lock(&self.create(OWN)?, name.as_ref())
    }

    fn open(&self, folder: &str) -> io::Result<Sandbox> {
        Sandbox::open(&self.drive)?.inner(folder.as_ref()).map_err(explain_link_error)
    }

    /// Makes a folder on the drive. If the drive's own folder has vanished, it is not made again,
    /// because it would come back empty.
    fn create(&self, folder: &str) -> io::Result<Sandbox> {
        let mut sandbox = Sandbox::open(&self.drive)?;
        for name in Path::new(folder) {
            let made = sandbox.create_dir(name.as_ref());
            if made.is_ok() {
                make_private(&sandbox, name.as_ref());
            }
            sandbox = match (sandbox.inner(name.as_ref()), made) {
                (Err(_), Err(cause)) if cause.kind() != ErrorKind::AlreadyExists => Err(cause),
                (opened, _) => opened.map_err(explain_link_error),
            }?;
        }
        Ok(sandbox)
    }
}

/// Rewords the error with which cap-std refuses a link. That error has no system code.
fn explain_link_error(error: io::Error) -> io::Error {
    match (error.kind(), error.raw_os_error()) {
        (ErrorKind::PermissionDenied, None) => io::Error::other("a link leads out of .dosette"),
        _ => error,
    }
}

/// Opens a file so that it can be locked. Appending access is not enough: Windows cannot lock a
/// file that is open for that alone, though Wine can.
fn open_to_lock(folder: &Sandbox, name: &Path) -> io::Result<File> {
    let opened = folder.dir.open_with(name, private_file().read(true).write(true).create(true));
    Ok(opened.map_err(explain_link_error)?.into_std())
}

/// Writes a file under the name `draft` and then renames it. Returns the file, still open.
fn replace(folder: &Sandbox, name: &Path, draft: &Path, bytes: &[u8]) -> io::Result<File> {
    let create = || folder.dir.open_with(draft, private_file().write(true).create_new(true));
    // Anything that already has the draft's name may be a link, so it is removed and not written
    // to.
    let mut file = create().or_else(|_| {
        folder.remove_file(draft).ok();
        create()
    })?;
    file.write_all(bytes).and_then(|()| folder.rename(draft, name)).inspect_err(|_| {
        folder.remove_file(draft).ok();
    })?;
    Ok(file.into_std())
}

impl Store for OwnFolder {
    fn names(&self, prefix: &str) -> Vec<String> {
        let Ok(folder) = self.open(RECOVERY) else { return Vec::new() };
        let mut found = Vec::new();
        for name in folder.names(".".as_ref()).unwrap_or_default() {
            if let Some(name) = name.to_str().filter(|name| name.starts_with(prefix))
                && let Ok(metadata) = folder.dir.symlink_metadata(name)
                && metadata.is_file()
            {
                found.push((metadata.modified().ok(), name.to_string()));
            }
        }
        found.sort();
        found.into_iter().rev().map(|(_, name)| name).collect()
    }

    fn modified(&self, name: &str) -> Option<DateTime> {
        Some(modified(&self.open(RECOVERY).ok()?.dir.symlink_metadata(name).ok()?))
    }

    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let folder = self.open(RECOVERY)?;
        if folder.dir.metadata(name)?.len() > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        folder.dir.read(name)
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let name = Path::new(name);
        let file = replace(&self.open(RECOVERY)?, name, &name.with_extension("new"), bytes)?;
        sync_soon(&self.drive.join(name), file);
        Ok(())
    }

    /// The file is opened afresh each time, so that one which has been deleted is noticed.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.open(RECOVERY)?.dir.open_with(name, OpenOptions::new().append(true))?;
        file.write_all(bytes)?;
        sync_soon(&self.drive.join(name), file.into_std());
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.open(RECOVERY)?.rename(name.as_ref(), new_name.as_ref())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.open(RECOVERY)?.remove_file(name.as_ref())
    }

    /// Tries to lock a recovery file, by locking an empty `.lock` file. Those are never removed,
    /// because two Dosettes could then each lock a different file of one name.
    fn try_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        let file = open_to_lock(&self.create(RECOVERY)?, &Path::new(name).with_extension("lock"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if !is_unsupported(&error) => Err(error),
            // A network folder may not support locks. Recovery files are then written without one.
            _ => Ok(Some(Box::new(file))),
        }
    }

    fn scratch_file(&self) -> io::Result<Box<dyn ScratchFile>> {
        Ok(Box::new(tempfile::tempfile()?))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_lock_file_is_open_for_reading_as_windows_requires() {
        let drive = tempfile::tempdir().unwrap();
        let mut file = OwnFolder::on(drive.path()).lock_file("drive.lock").unwrap();
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
    }
}
