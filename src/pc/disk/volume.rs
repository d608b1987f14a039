//! The storage behind a drive: a folder on the system, files in memory, or a browser's database.
//!
//! A volume only stores. DOS's rules (short names, letter case, read-only files, which error to
//! give) are applied before it is called, by `MountedDrive`.

use std::any::Any;
use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use super::DiskError;

/// What a volume knows about a file or a directory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metadata {
    pub is_directory: bool,
    pub is_read_only: bool,
    pub size: u64,
    pub modified: DateTime,
}

/// The storage of one drive. A path is relative to the drive's root, which is the empty path, and
/// has each name exactly as it is stored, such as `GAMES/Our first war.WRP`.
pub trait Volume {
    /// Describes what is at `path`, or gives `None` if nothing is. The root is always there.
    fn metadata(&self, path: &Path) -> Result<Option<Metadata>, DiskError>;

    /// The files and directories in a directory, in any order.
    fn list(&self, directory: &Path) -> Result<Vec<(OsString, Metadata)>, DiskError>;

    /// Lists only the names in a directory. A volume overrides this if it can find the names more
    /// quickly without their sizes and dates.
    fn names(&self, directory: &Path) -> Result<Vec<OsString>, DiskError> {
        Ok(self.list(directory)?.into_iter().map(|(name, _)| name).collect())
    }

    fn open(&self, file: &Path) -> Result<Box<dyn FileReader>, DiskError>;

    /// Starts new content for a file, which need not exist yet.
    fn draft(&self, file: &Path, writing: WriteMode<&Path>) -> Result<Box<dyn Draft>, DiskError>;

    fn change(&self, path: &Path, change: FileOperation<&Path>) -> Result<(), DiskError>;

    fn free_bytes(&self) -> u64;

    /// Whether the volume refuses all changes, like a write-protected diskette. This is checked
    /// before every change.
    fn is_write_protected(&self) -> bool {
        false
    }

    /// Whether the computer's other users are kept out of a file.
    fn is_private(&self, _file: &Path) -> bool {
        false
    }

    /// Keeps the computer's other users out of a file or a directory, where the system allows.
    fn make_private(&self, _path: &Path) {}

    /// Fails if the volume is no longer available, as when its folder has been removed.
    fn check_ready(&self) -> Result<(), DiskError> {
        Ok(())
    }

    /// Locks a directory against other machines. If one of them has the lock, this waits for about
    /// a millisecond and gives `None`. A volume that is not shared has nothing to lock.
    fn try_lock(&self, _directory: &Path) -> Option<Lock> {
        Some(Box::new(()))
    }

    /// The content of `.dosette/aliases.json`, which records the short name of each long one.
    fn load_aliases(&self) -> Option<Vec<u8>> {
        None
    }

    /// Replaces `.dosette/aliases.json`, and says whether that worked.
    fn save_aliases(&self, _content: &[u8]) -> bool {
        false
    }

    /// The system's folder that holds this volume, if one does.
    fn folder(&self) -> Option<&Path> {
        None
    }

    /// Where `path` is on the system once every link has been followed, if it is there at all.
    fn real_path(&self, _path: &Path) -> Option<PathBuf> {
        None
    }
}

/// A held lock. Other running Dosettes wait until it is dropped, or this process ends.
pub type Lock = Box<dyn Any>;

/// A file that is open for reading, with no buffer.
pub trait FileReader: Read + Seek {
    /// The file's length in bytes.
    fn size(&self) -> u64;
}

/// How newly written content changes a file: by replacing it or by adding to it. `P` is the type of
/// path: a DOS path for programs, and a stored path for a volume.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteMode<P> {
    Replace,
    /// Replaces the file with one that the computer's other users cannot read.
    Private,
    /// Adds to the end, overwriting a final Ctrl-Z as DOS does. The volume checks for that byte
    /// itself, so that no other process can write between the check and the append.
    Append,
    /// Replaces the file, and gives it the permissions of this other one on the same drive, so
    /// that a private file's backup is private too.
    BackupOf(P),
}

/// New content for a file. The file stays as it was unless the draft is committed.
pub trait Draft: Write {
    /// Locks the file, if committing needs that. If another machine has the lock, this waits for
    /// about a millisecond and gives false.
    fn try_lock(&mut self) -> bool {
        true
    }

    /// Puts all of the content in place or none of it, and gives the file this date.
    fn commit(self: Box<Self>, date: DateTime) -> Result<(), DiskError>;
}

/// A change to a file or a directory that writes no new content, such as a rename or a removal. `P`
/// is the type of path, as in [`WriteMode`].
#[derive(Clone, Copy)]
pub enum FileOperation<P> {
    RemoveFile,
    /// Renames a file within its drive. The new name must not be in use.
    RenameTo(P),
    /// Cuts a file back to this many bytes, if it is longer.
    Truncate(u64),
    SetReadOnly(bool),
    MakeDirectory,
    RemoveDirectory,
}
