//! Access to a folder on the system that no path can lead out of, by `..` or by a link.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use cap_std::fs::{Dir, Metadata};
use jiff::civil::DateTime;
use jiff::{Timestamp, tz::TimeZone};

/// Whether directory operations use the standard library with full paths, as on Windows. There
/// cap-std lists, makes, renames and removes by a path that it works out for itself, and gets that
/// path wrong in any network folder. So it only checks that the path stays inside the sandbox.
const USES_WHOLE_PATHS: bool = cfg!(windows);

/// An open folder. Use `dir` to open files and to read metadata, and the methods for everything
/// else.
pub struct Sandbox {
    pub dir: Dir,
    folder: PathBuf,
}

impl Sandbox {
    pub fn open(folder: &Path) -> io::Result<Self> {
        let dir = Dir::open_ambient_dir(folder, cap_std::ambient_authority())?;
        Ok(Self { dir, folder: folder.into() })
    }

    /// A directory inside this one, as a sandbox of its own.
    pub fn inner(&self, path: &Path) -> io::Result<Self> {
        Ok(Self { dir: self.dir.open_dir(path)?, folder: self.folder.join(path) })
    }

    /// The names in a directory, in any order.
    pub fn names(&self, path: &Path) -> io::Result<Vec<OsString>> {
        let inner = self.inner(path)?;
        Ok(match USES_WHOLE_PATHS {
            true => fs::read_dir(inner.folder)?.flatten().map(|it| it.file_name()).collect(),
            false => inner.dir.entries()?.flatten().map(|it| it.file_name()).collect(),
        })
    }

    pub fn create_dir(&self, path: &Path) -> io::Result<()> {
        match USES_WHOLE_PATHS {
            true => fs::create_dir(self.whole_path(path)?),
            false => self.dir.create_dir(path),
        }
    }

    pub fn remove_dir(&self, path: &Path) -> io::Result<()> {
        match USES_WHOLE_PATHS {
            true => fs::remove_dir(self.whole_path(path)?),
            false => self.dir.remove_dir(path),
        }
    }

    pub fn remove_file(&self, path: &Path) -> io::Result<()> {
        match USES_WHOLE_PATHS {
            true => fs::remove_file(self.whole_path(path)?),
            false => self.dir.remove_file(path),
        }
    }

    /// Renames a file or directory within the sandbox, replacing any file that has the new name.
    pub fn rename(&self, path: &Path, new_path: &Path) -> io::Result<()> {
        match USES_WHOLE_PATHS {
            true => fs::rename(self.whole_path(path)?, self.whole_path(new_path)?),
            false => self.dir.rename(path, &self.dir, new_path),
        }
    }

    /// Returns the full system path for `path`. Fails if the directory that it is in lies outside
    /// the sandbox.
    fn whole_path(&self, path: &Path) -> io::Result<PathBuf> {
        if let Some(parent) = path.parent().filter(|parent| parent.file_name().is_some()) {
            self.dir.open_dir(parent)?;
        }
        Ok(self.folder.join(path))
    }
}

/// When a file was last written, in the system's time zone.
pub fn modified(metadata: &Metadata) -> DateTime {
    let time = metadata.modified().ok().and_then(|time| Timestamp::try_from(time.into_std()).ok());
    TimeZone::system().to_datetime(time.unwrap_or_default())
}
