//! `.dosette`, the folder on `C:` for the machine's own files. Recovery files are in its
//! subfolder `recovery`.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::pc::disk::Lock;
use crate::pc::{ScratchFile, Store};

#[derive(Clone)]
pub struct OwnFolder(PathBuf);

impl OwnFolder {
    pub fn on(drive: &Path) -> Self {
        Self(drive.join(".dosette"))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    /// Makes the folder, but never the drive's: one that has vanished must not come back empty.
    pub(super) fn create(&self) -> io::Result<()> {
        create_if_missing(&self.0)
    }

    fn recovery_file(&self, name: &str) -> PathBuf {
        self.0.join("recovery").join(name)
    }
}

fn create_if_missing(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder).or_else(|error| if folder.is_dir() { Ok(()) } else { Err(error) })
}

impl Store for OwnFolder {
    fn names(&self, prefix: &str) -> Vec<String> {
        let mut found = Vec::new();
        for entry in fs::read_dir(self.0.join("recovery")).into_iter().flatten().flatten() {
            if let Some(name) = entry.file_name().to_str().filter(|name| name.starts_with(prefix))
                && let Ok(metadata) = entry.metadata()
                && metadata.is_file()
            {
                found.push((metadata.modified().ok(), name.to_string()));
            }
        }
        found.sort();
        found.into_iter().rev().map(|(_, name)| name).collect()
    }

    fn exists(&self, name: &str) -> bool {
        self.recovery_file(name).exists()
    }

    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        if fs::metadata(self.recovery_file(name))?.len() > limit {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        fs::read(self.recovery_file(name))
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let file = self.recovery_file(name);
        let draft = file.with_extension("new");
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file)).inspect_err(|_| {
            fs::remove_file(&draft).ok();
        })
    }

    /// The file is opened afresh each time, so that one which has been deleted is noticed.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        File::options().append(true).open(self.recovery_file(name))?.write_all(bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.recovery_file(name), self.recovery_file(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.recovery_file(name))
    }

    /// The lock is on an empty `.lock` file. Those are never removed, because two machines could
    /// then each lock a different file of one name.
    fn try_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        self.create()?;
        create_if_missing(&self.0.join("recovery"))?;
        let path = self.recovery_file(name).with_extension("lock");
        let file = File::options().create(true).append(true).open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Box::new(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn scratch_file(&self) -> io::Result<Box<dyn ScratchFile>> {
        Ok(Box::new(tempfile::tempfile()?))
    }
}
