//! A volume that is a folder on the system.
//!
//! Every access goes through a [`Sandbox`], which refuses `..`, absolute paths and links that lead
//! out. Nothing is held open between accesses, so changes from outside show at once.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use cap_std::fs::OpenOptions;

use super::draft::{FileDraft, remove_stale_drafts};
use super::quirks::{dos_spelling, is_clutter, system_spelling, with_read_only};
use super::sandbox::{Sandbox, modified};
use super::{OwnFolder, privacy};
use crate::pc::DiskError;
use crate::pc::disk::{
    Draft, Drive, FileOperation, FileReader, Lock, Metadata, Volume, WriteMode, is_hidden,
};

const ALIASES_FILE: &str = "aliases.json";

pub struct FolderVolume {
    drive: Drive,
    folder: PathBuf,
    own_folder: OwnFolder,
    /// The directories from which the temporary files left by killed Dosettes have already been
    /// removed, so that each is searched only once.
    cleared: RefCell<HashSet<PathBuf>>,
}

impl FolderVolume {
    pub fn new(drive: Drive, folder: &Path, own_folder: OwnFolder) -> Self {
        Self { drive, folder: folder.into(), own_folder, cleared: RefCell::default() }
    }

    fn sandbox(&self) -> Result<Sandbox, DiskError> {
        Sandbox::open(&self.folder).map_err(|error| match DiskError::from(error) {
            DiskError::FileNotFound | DiskError::PathNotFound => DiskError::NotReady(self.drive),
            other => other,
        })
    }

    /// Opens the directory itself, to be locked. Every running Dosette that reaches the directory
    /// locks the same thing, whatever folder it has for `C:`.
    fn directory_handle(&self, directory: &Path) -> Option<File> {
        Some(self.sandbox().ok()?.dir.open(system_path(directory)).ok()?.into_std())
    }

    /// Opens a file to be locked in place of a directory, which Windows and network drives cannot
    /// lock.
    fn lock_file(&self, _: &Path) -> Option<File> {
        self.own_folder.lock_file("drive.lock").ok()
    }
}

impl Volume for FolderVolume {
    fn metadata(&self, path: &Path) -> Result<Option<Metadata>, DiskError> {
        describe(&self.sandbox()?, &system_path(path))
    }

    fn list(&self, directory: &Path) -> Result<Vec<(OsString, Metadata)>, DiskError> {
        let (sandbox, directory) = (self.sandbox()?, system_path(directory));
        let entry = |name: OsString| {
            let metadata = describe(&sandbox, &directory.join(&name)).ok()??;
            Some((dos_spelling(name, cfg!(windows)), metadata))
        };
        Ok(sandbox.names(&directory)?.into_iter().filter_map(entry).collect())
    }

    fn names(&self, directory: &Path) -> Result<Vec<OsString>, DiskError> {
        let names = self.sandbox()?.names(&system_path(directory))?;
        Ok(names.into_iter().map(|name| dos_spelling(name, cfg!(windows))).collect())
    }

    fn open(&self, file: &Path) -> Result<Box<dyn FileReader>, DiskError> {
        Ok(Box::new(self.sandbox()?.dir.open(system_path(file))?.into_std()))
    }

    fn draft(&self, file: &Path, writing: WriteMode<&Path>) -> Result<Box<dyn Draft>, DiskError> {
        let sandbox = self.sandbox()?;
        let path = follow_links(&sandbox, &system_path(file));
        if let Some(directory) = path.parent()
            && self.cleared.borrow_mut().insert(directory.into())
        {
            remove_stale_drafts(&sandbox, directory);
        }
        let permissions_of =
            |file| Some(sandbox.dir.metadata(system_path(file)).ok()?.permissions());
        let permissions = match writing {
            WriteMode::Replace => permissions_of(file),
            WriteMode::BackupOf(original) => permissions_of(original),
            WriteMode::Private | WriteMode::Append => None,
        };
        Ok(Box::new(FileDraft::start(sandbox, path, permissions, writing)?))
    }

    fn change(&self, path: &Path, change: FileOperation<&Path>) -> Result<(), DiskError> {
        let (sandbox, path) = (self.sandbox()?, system_path(path));
        match change {
            FileOperation::SetReadOnly(read_only) => {
                let permissions = sandbox.dir.metadata(&path)?.permissions();
                sandbox.dir.set_permissions(path, with_read_only(permissions, read_only))?;
            }
            FileOperation::RemoveFile => sandbox.remove_file(&path)?,
            FileOperation::RenameTo(new) => sandbox.rename(&path, &system_path(new))?,
            FileOperation::Truncate(size) => {
                sandbox.dir.open_with(path, OpenOptions::new().write(true))?.set_len(size)?;
            }
            FileOperation::MakeDirectory => sandbox.create_dir(&path)?,
            FileOperation::RemoveDirectory => {
                // If `path` is a symbolic link, the hidden files in the directory that it leads to
                // must not be deleted.
                if sandbox.dir.symlink_metadata(&path)?.is_dir() {
                    remove_stale_drafts(&sandbox, &path);
                    remove_clutter(&sandbox, &path);
                }
                sandbox.remove_dir(&path)?;
            }
        }
        Ok(())
    }

    fn free_bytes(&self) -> u64 {
        fs4::available_space(&self.folder).unwrap_or(0)
    }

    fn is_private(&self, file: &Path) -> bool {
        self.sandbox().is_ok_and(|sandbox| privacy::is_private(&sandbox, &system_path(file)))
    }

    fn make_private(&self, path: &Path) {
        if let Ok(sandbox) = self.sandbox() {
            privacy::make_private(&sandbox, &system_path(path));
        }
    }

    fn check_ready(&self) -> Result<(), DiskError> {
        self.sandbox().map(drop)
    }

    /// Tries to lock `directory` against other running Dosettes, and gives `None` if one holds it.
    /// Where nothing at all can be locked, this succeeds so that the work goes on without a lock.
    fn try_lock(&self, directory: &Path) -> Option<Lock> {
        for open in [Self::directory_handle, Self::lock_file] {
            let Some(handle) = open(self, directory) else { continue };
            match handle.try_lock() {
                Ok(()) => return Some(Box::new(handle)),
                Err(TryLockError::WouldBlock) => {
                    std::thread::sleep(Duration::from_millis(1));
                    return None;
                }
                Err(TryLockError::Error(_)) => {}
            }
        }
        Some(Box::new(()))
    }

    fn load_aliases(&self) -> Option<Vec<u8>> {
        self.own_folder.load(ALIASES_FILE).ok()
    }

    fn save_aliases(&self, content: &[u8]) -> bool {
        self.own_folder.save(ALIASES_FILE, content).is_ok()
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Some(self.folder.join(follow_links(&self.sandbox().ok()?, &system_path(path))))
    }
}

impl FileReader for File {
    fn size(&self) -> u64 {
        self.metadata().map_or(0, |metadata| metadata.len())
    }
}

/// Converts a path within the drive to the form that the system needs, in which the root is `.`.
fn system_path(path: &Path) -> PathBuf {
    let mut system_path = PathBuf::from(".");
    system_path.extend(path.iter().map(|name| system_spelling(name, cfg!(windows))));
    system_path
}

/// The path with every link followed, or the same path if nothing is there.
fn follow_links(sandbox: &Sandbox, path: &Path) -> PathBuf {
    sandbox.dir.canonicalize(path).map_or_else(|_| path.into(), |real| Path::new(".").join(real))
}

/// Describes what `path` leads to, provided that it is an ordinary file or directory that DOS may
/// see.
fn describe(sandbox: &Sandbox, path: &Path) -> Result<Option<Metadata>, DiskError> {
    let Ok(mut metadata) = sandbox.dir.symlink_metadata(path) else { return Ok(None) };
    if metadata.is_symlink() {
        let is_visible =
            |target: &PathBuf| target.iter().all(|name| name == "." || !is_hidden(name));
        let target = sandbox.dir.canonicalize(path).ok().filter(is_visible);
        let target = target.ok_or(DiskError::AccessDenied("it is a link that leads off the drive"));
        metadata = sandbox.dir.metadata(target?)?;
    }
    if !metadata.is_file() && !metadata.is_dir() {
        return Err(DiskError::AccessDenied("it is not an ordinary file"));
    }
    Ok(Some(Metadata {
        is_directory: metadata.is_dir(),
        // On Windows only files count as read-only, because it marks folders so for reasons of its
        // own.
        is_read_only: metadata.permissions().readonly() && (cfg!(unix) || metadata.is_file()),
        size: metadata.len(),
        modified: modified(&metadata),
    }))
}

/// Empties a directory that holds nothing but a file manager's hidden files, which `DEL` cannot
/// reach.
fn remove_clutter(sandbox: &Sandbox, directory: &Path) {
    let names = sandbox.names(directory).unwrap_or_default();
    if names.iter().all(|name| is_hidden(name) && is_clutter(name)) {
        for name in names {
            sandbox.remove_file(&directory.join(name)).ok();
        }
    }
}
