//! The trait behind the machine's own files, which are on no drive that DOS can see.

use std::io::{self, Read, Seek, Write};

use jiff::civil::DateTime;

use crate::pc::disk::Lock;

/// A flat set of named files, for recovery. A write must outlive the process at once. It should
/// reach the disk soon afterwards, but must not wait for that, because there is one at every key.
pub trait Store {
    /// The names that start with `prefix`, most recently written first.
    fn names(&self, prefix: &str) -> Vec<String>;

    /// When a file was last written, by the system's clock; `None` if there is no such file.
    fn modified(&self, name: &str) -> Option<DateTime>;

    fn exists(&self, name: &str) -> bool {
        self.modified(name).is_some()
    }

    /// Fails, without reading, if the file has over `limit` bytes.
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>>;

    /// Makes or replaces a file in one step.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Adds to a file, and fails if there is none.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Renames a file, replacing any file that already has the new name.
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Locks a name, whether or not its file exists; `None` if someone else has it.
    fn try_lock(&self, name: &str) -> io::Result<Option<Lock>>;

    /// A nameless file for a pipe, which is gone once it is dropped.
    fn scratch_file(&self) -> io::Result<Box<dyn ScratchFile>>;
}

/// A temporary file that can be written, rewound and read.
pub trait ScratchFile: Read + Write + Seek {}

impl<T: Read + Write + Seek> ScratchFile for T {}
