//! Replacing a file, or adding to it, so that a kill or a full disk leaves it whole.

use std::fs::{File, TryLockError};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use cap_std::fs::{OpenOptions, Permissions};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::privacy::private_file;
use super::quirks;
use super::sandbox::Sandbox;
use crate::pc::disk::{Draft, WriteMode};
use crate::pc::{DiskError, cp437};

const DRAFT_PREFIX: &str = ".dosette-draft-";

/// New content in a hidden draft beside its file. Committing puts it in place in one step, and
/// dropping it leaves no trace.
///
/// cap-tempfile does this too, but borrows its directory, so it could not be a program's standard
/// output.
pub struct FileDraft {
    sandbox: Sandbox,
    draft: PathBuf,
    path: PathBuf,
    writer: BufWriter<File>,
    /// Whether committing appends the draft (the temporary file of new content) to the real file,
    /// instead of renaming it over that file.
    appends: bool,
    /// The file that is to be added to, once it has been opened to lock it.
    target: Option<File>,
}

impl FileDraft {
    /// Starts a draft for `path`, which must not be a link. Without `permissions` the file gets the
    /// system's usual ones, unless it is to be private.
    pub fn start(
        sandbox: Sandbox,
        path: PathBuf,
        permissions: Option<Permissions>,
        writing: WriteMode<&Path>,
    ) -> Result<Self, DiskError> {
        static DRAFTS: AtomicU64 = AtomicU64::new(0);
        let appends = writing == WriteMode::Append;
        // A draft that is to be appended never becomes the file, so nobody else need read it.
        let starts_private = appends || writing == WriteMode::Private || permissions.is_some();
        let mut options = if starts_private { private_file() } else { OpenOptions::new() };
        options.read(true).write(true).create_new(true);
        let (draft, file) = loop {
            let (process, number) = (std::process::id(), DRAFTS.fetch_add(1, Ordering::Relaxed));
            let draft = path.with_file_name(format!("{DRAFT_PREFIX}{process}-{number}"));
            match sandbox.dir.open_with(&draft, &options) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                opened => break (draft, opened?),
            }
        };
        if let Some(permissions) = permissions {
            // A failure to copy the old file's permissions is ignored, because some file systems,
            // FAT among them, have none.
            file.set_permissions(permissions).ok();
        }
        let file = file.into_std();
        file.lock().ok();
        let writer = BufWriter::new(file);
        Ok(Self { sandbox, draft, path, writer, appends, target: None })
    }

    fn open_target(&mut self) -> io::Result<&File> {
        let mut options = OpenOptions::new();
        options.read(true).write(true).create(true);
        let file = match self.target.take() {
            Some(file) => file,
            None => self.sandbox.dir.open_with(&self.path, &options)?.into_std(),
        };
        Ok(self.target.insert(file))
    }
}

impl Draft for FileDraft {
    /// Tries to lock the file that is to be appended to, and returns false if someone else holds
    /// it. A file that cannot be opened counts as a success, and `commit` then reports the fault.
    fn try_lock(&mut self) -> bool {
        let is_locked = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let must_wait = self.appends && self.open_target().is_ok_and(is_locked);
        if must_wait {
            std::thread::sleep(Duration::from_millis(1));
        }
        !must_wait
    }

    /// The file takes its date from the machine's clock, as in DOS, so that `DIR` shows the
    /// same dates when a recording is replayed.
    fn commit(mut self: Box<Self>, date: DateTime) -> Result<(), DiskError> {
        let stamp = |file: &File| {
            if let Ok(Ok(time)) = TimeZone::system().to_timestamp(date).map(TryInto::try_into) {
                file.set_modified(time).ok();
            }
        };
        self.writer.flush()?;
        if self.appends {
            let mut draft = self.writer.get_ref().try_clone()?;
            draft.rewind()?;
            let file = self.open_target()?;
            add_to_end(file, draft)?;
            stamp(file);
        } else {
            let draft = self.writer.get_ref();
            stamp(draft);
            quirks::sync(draft)?;
            self.sandbox.rename(&self.draft, &self.path)?;
        }
        Ok(())
    }
}

/// Removes the drafts (temporary files of new content) that killed Dosettes left in `directory`. A
/// draft in use is locked before anything is written to it. An empty one may be just about to be
/// locked, so it is removed only if it is also some seconds old.
pub fn remove_stale_drafts(sandbox: &Sandbox, directory: &Path) {
    let is_stale = |data: cap_std::fs::Metadata| {
        let age = data.modified().ok().and_then(|time| time.into_std().elapsed().ok());
        data.is_file() && (data.len() > 0 || age.is_some_and(|age| age.as_secs() >= 5))
    };
    for name in sandbox.names(directory).unwrap_or_default() {
        let path = directory.join(&name);
        if name.as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes())
            && sandbox.dir.symlink_metadata(&path).is_ok_and(is_stale)
            && sandbox.dir.open(&path).is_ok_and(|file| file.into_std().try_lock().is_ok())
        {
            sandbox.remove_file(&path).ok();
        }
    }
}

impl Write for FileDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Drop for FileDraft {
    fn drop(&mut self) {
        // Removes the temporary file. If it was committed by renaming, it has gone already and this
        // does nothing.
        self.sandbox.remove_file(&self.draft).ok();
    }
}

/// Appends all of `source` to `file`, or none of it on an error. As in DOS, it overwrites a Ctrl-Z
/// (the end-of-file mark) at the file's end.
fn add_to_end(mut file: &File, mut source: impl Read) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let mut last = [0];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let start = if last == [cp437::END_OF_FILE] { length - 1 } else { length };
    file.seek(SeekFrom::Start(start))?;
    io::copy(&mut source, &mut file).map(drop).inspect_err(|_| {
        file.set_len(start).ok();
    })
}
