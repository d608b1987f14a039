//! The trait behind a drive. A host folder, files in memory and a browser's store are all volumes.

use std::any::Any;
use std::io::{Read, Seek, Write};

use jiff::civil::DateTime;

use super::{DiskError, DosPath, Name};

/// A file or a directory, as `DIR` shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: DosPath,
    pub is_directory: bool,
    pub is_read_only: bool,
    pub size: u64,
    pub modified: DateTime,
}

/// The files of one drive.
pub trait Volume {
    fn entry(&self, path: &DosPath) -> Result<Entry, DiskError>;

    /// Everything in a directory, in any order.
    fn list(&self, directory: &DosPath) -> Result<Vec<Entry>, DiskError>;

    fn open(&self, file: &DosPath) -> Result<Box<dyn FileReader>, DiskError>;

    fn draft(&self, file: &DosPath, writing: Writing) -> Result<Box<dyn Draft>, DiskError>;

    fn change(&self, path: &DosPath, change: Change) -> Result<(), DiskError>;

    fn free_bytes(&self) -> u64;

    /// Fails if the volume has gone, as a diskette might be taken out.
    fn check_ready(&self) -> Result<(), DiskError> {
        Ok(())
    }

    /// Locks a directory against other machines. If one of them has the lock, this waits for about
    /// a millisecond and gives `None`. A volume that is not shared has nothing to lock.
    fn try_lock(&self, _directory: &DosPath) -> Option<Lock> {
        Some(Box::new(()))
    }

    /// The names that its files have on the host, if they have any.
    fn system_names(&self) -> Option<&dyn SystemNames> {
        None
    }
}

/// What a volume on the host knows beyond 8.3 names. A file whose long name DOS cannot show has
/// an alias, such as `LONGNA~1.TXT`.
pub trait SystemNames {
    /// Forgets what it knew of each directory's names, and says whether to remember them from now
    /// on. Remembered names miss a file that someone else makes meanwhile.
    fn remember_listings(&self, remembers: bool);

    /// The folder that the volume is in.
    fn folder(&self) -> String;

    /// Bytes that are equal for two paths only if they lead to one file on the host.
    fn real_path(&self, path: &DosPath) -> Option<Vec<u8>>;

    /// The long name behind an alias. The alias stays reserved for that name even if the file
    /// goes, so that a program which holds the alias never meets another file under it.
    fn long_name(&self, path: &DosPath) -> Option<String>;

    /// The DOS name of the file that has this long name, in any letter case.
    fn alias_of(&self, directory: &DosPath, long_name: &str) -> Option<Name>;

    /// Gives an alias to a long name whose file may not exist yet.
    fn reserve_alias(&self, directory: &DosPath, long_name: &str) -> Option<Name>;
}

/// Other machines are kept waiting until this is dropped, or this machine's process ends.
pub type Lock = Box<dyn Any>;

/// A file that is open for reading, with no buffer.
pub trait FileReader: Read + Seek {
    /// The file's length in bytes.
    fn size(&self) -> u64;
}

/// What a draft does to its file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writing<'a> {
    Replace,
    /// Adds to the end, in place of a last Ctrl-Z as DOS does.
    Append,
    /// Replaces the file, and gives it the permissions of this other one on the same drive, so
    /// that a private file's backup is private too.
    BackupOf(&'a DosPath),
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

/// A change to a file or a directory that needs no draft.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    RemoveFile,
    /// Renames within the drive, and never replaces another file.
    RenameTo(&'a DosPath),
    /// Cuts a file back to this many bytes, if it is longer.
    Truncate(u64),
    SetReadOnly(bool),
    MakeDirectory,
    RemoveDirectory,
}
