//! A drive that is a host folder: the one place where a DOS path becomes a host path.
//!
//! Every access goes through cap-std, which refuses `..`, absolute paths and links that lead out.
//! Nothing is held open between accesses, so changes on the host show at once.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use cap_std::fs::{Metadata, OpenOptions};
use jiff::{Timestamp, tz::TimeZone};

use super::OwnFolder;
use super::draft::{FileDraft, sweep_drafts};
use super::names::Names;
use super::place::{Place, follow, is_hidden, with_read_only};
use super::quirks::is_clutter;
use super::root::Root;
use crate::pc::disk::{
    Change, Draft, Drive, Entry, FileReader, Lock, Name, SystemNames, Volume, Writing,
};
use crate::pc::{DiskError, DosPath};

pub struct FolderVolume {
    drive: Drive,
    folder: PathBuf,
    own_folder: OwnFolder,
    names: RefCell<Names>,
    /// The directories that have been cleared of the drafts that killed machines left.
    swept: RefCell<HashSet<PathBuf>>,
}

impl FolderVolume {
    pub fn new(drive: Drive, folder: &Path, own_folder: OwnFolder) -> Self {
        // The aliases are kept on C:, so its own directories go by relative paths, and it can move.
        let key_prefix = if drive == Drive::C { PathBuf::new() } else { folder.into() };
        let names = Names::new(own_folder.clone(), key_prefix).into();
        Self { drive, folder: folder.into(), own_folder, names, swept: RefCell::default() }
    }

    fn open_root(&self) -> Result<Root, DiskError> {
        Root::open(&self.folder).map_err(|error| match DiskError::from(error) {
            DiskError::FileNotFound | DiskError::PathNotFound => DiskError::NotReady(self.drive),
            other => other,
        })
    }

    fn locate(&self, path: &DosPath) -> Result<Place, DiskError> {
        let root = self.open_root()?;
        let metadata = Some(root.dir.dir_metadata()?);
        let mut place = Place { root, path: ".".into(), metadata };
        for name in path.names() {
            if !place.is_directory() {
                return Err(DiskError::PathNotFound);
            }
            let (host, exists) = self.names.borrow_mut().find(&place, name)?;
            place.path.push(host);
            place.metadata =
                if exists { Some(follow(&place.root.dir, &place.path)?) } else { None };
        }
        Ok(place)
    }

    fn locate_writable(&self, path: &DosPath) -> Result<Place, DiskError> {
        path.check_not_device()?;
        let place = self.locate(path)?;
        place.check_writable()?;
        Ok(place)
    }

    /// As [`Self::locate_writable`], for a file or a directory that is made if it is not there.
    fn locate_to_make(&self, path: &DosPath) -> Result<Place, DiskError> {
        let place = self.locate_writable(path)?;
        if place.metadata.is_none() && path.file_name().contains('~') {
            if place.root.dir.symlink_metadata(&place.path).is_ok() {
                return Err(DiskError::AccessDenied("the host has that name for another file"));
            }
            self.names.borrow_mut().expect_file(&place);
        }
        Ok(place)
    }

    /// As [`Self::locate_writable`], for a file or a directory that must be there.
    fn locate_to_change(&self, path: &DosPath) -> Result<Place, DiskError> {
        let place = self.locate_writable(path)?;
        if place.metadata.is_some() { Ok(place) } else { Err(DiskError::FileNotFound) }
    }

    /// Every machine that reaches a directory can lock this, whatever folder it has for `C:`.
    fn directory_handle(&self, directory: &DosPath) -> Option<File> {
        let place = self.locate(directory).ok()?;
        Some(place.root.dir.open(&place.path).ok()?.into_std())
    }

    /// Windows and network drives cannot lock a directory, so they lock this file instead.
    fn lock_file(&self, _: &DosPath) -> Option<File> {
        self.own_folder.lock_file("drive.lock").ok()
    }
}

impl Volume for FolderVolume {
    fn entry(&self, path: &DosPath) -> Result<Entry, DiskError> {
        let metadata = self.locate(path)?.metadata.ok_or(DiskError::FileNotFound)?;
        Ok(describe(path.clone(), &metadata))
    }

    fn list(&self, directory: &DosPath) -> Result<Vec<Entry>, DiskError> {
        let place = self.locate(directory)?;
        if !place.is_directory() {
            return Err(DiskError::PathNotFound);
        }
        let entry = |(name, host): (Name, OsString)| {
            let metadata = follow(&place.root.dir, &place.path.join(host)).ok()?;
            Some(describe(directory.join(name), &metadata))
        };
        let hosts = self.names.borrow_mut().list(&place)?;
        Ok(hosts.into_iter().filter_map(entry).collect())
    }

    fn open(&self, file: &DosPath) -> Result<Box<dyn FileReader>, DiskError> {
        let place = self.locate(file)?;
        Ok(Box::new(place.root.dir.open(&place.path)?.into_std()))
    }

    fn draft(&self, file: &DosPath, writing: Writing) -> Result<Box<dyn Draft>, DiskError> {
        let place = self.locate_to_make(file)?;
        if self.swept.borrow_mut().insert(place.directory().to_path_buf()) {
            sweep_drafts(&place.root, place.directory());
        }
        let permissions = match writing {
            Writing::BackupOf(original) => self.locate(original)?.metadata,
            Writing::Replace | Writing::Append => place.metadata.clone(),
        };
        let permissions = permissions.map(|metadata| metadata.permissions());
        Ok(Box::new(FileDraft::start(place, permissions, writing == Writing::Append)?))
    }

    fn change(&self, path: &DosPath, change: Change) -> Result<(), DiskError> {
        let Place { root, path, metadata } = match change {
            Change::MakeDirectory => self.locate_to_make(path)?,
            Change::SetReadOnly(_) => self.locate(path)?,
            _ => self.locate_to_change(path)?,
        };
        match change {
            Change::SetReadOnly(read_only) => {
                let permissions = metadata.ok_or(DiskError::FileNotFound)?.permissions();
                root.dir.set_permissions(path, with_read_only(permissions, read_only))?;
            }
            Change::RemoveFile => root.remove_file(&path)?,
            Change::RenameTo(new) => match self.locate_to_make(new)? {
                new if new.metadata.is_some() => return Err(DiskError::AlreadyExists),
                new => root.rename(&path, &new.path)?,
            },
            Change::Truncate(size) => {
                if metadata.is_some_and(|metadata| metadata.len() > size) {
                    root.dir.open_with(path, OpenOptions::new().write(true))?.set_len(size)?;
                }
            }
            Change::MakeDirectory => root.create_dir(&path)?,
            Change::RemoveDirectory => {
                // Through a link these would clear another directory, and the link would stay.
                if root.dir.symlink_metadata(&path)?.is_dir() {
                    sweep_drafts(&root, &path);
                    sweep_clutter(&root, &path);
                }
                root.remove_dir(&path)?;
            }
        }
        Ok(())
    }

    fn free_bytes(&self) -> u64 {
        fs4::available_space(&self.folder).unwrap_or(0)
    }

    fn check_ready(&self) -> Result<(), DiskError> {
        self.open_root().map(drop)
    }

    /// Where nothing at all can be locked, the work goes on without a lock.
    fn try_lock(&self, directory: &DosPath) -> Option<Lock> {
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

    fn system_names(&self) -> Option<&dyn SystemNames> {
        Some(self)
    }
}

impl SystemNames for FolderVolume {
    fn remember_listings(&self, remembers: bool) {
        self.names.borrow_mut().remember_listings(remembers);
    }

    fn folder(&self) -> String {
        self.folder.to_string_lossy().into()
    }

    fn real_path(&self, path: &DosPath) -> Option<Vec<u8>> {
        let whole = self.folder.join(self.locate(path).ok()?.real_path().ok()?);
        Some(PathBuf::from_iter(whole.components()).into_os_string().into_encoded_bytes())
    }

    fn long_name(&self, path: &DosPath) -> Option<String> {
        path.name().filter(|name| name.stem().contains('~'))?;
        let place = self.locate(path).ok()?;
        let host = place.path.file_name()?.to_str().filter(|host| Name::of_host(host).is_none())?;
        self.names.borrow_mut().reserve(place.directory(), host);
        Some(host.into())
    }

    fn alias_of(&self, directory: &DosPath, long_name: &str) -> Option<Name> {
        let directory = self.locate(directory).ok()?;
        self.names.borrow_mut().dos_name(&directory, long_name)
    }

    fn reserve_alias(&self, directory: &DosPath, long_name: &str) -> Option<Name> {
        let directory = self.locate(directory).ok()?;
        self.names.borrow_mut().reserve(&directory.path, long_name);
        self.names.borrow_mut().dos_name(&directory, long_name)
    }
}

/// Empties a directory that holds nothing but a file manager's hidden files, which `DEL` cannot reach.
fn sweep_clutter(root: &Root, directory: &Path) {
    let names = root.names(directory).unwrap_or_default();
    if names.iter().all(|name| is_hidden(name) && is_clutter(name)) {
        for name in names {
            root.remove_file(&directory.join(name)).ok();
        }
    }
}

impl FileReader for File {
    fn size(&self) -> u64 {
        self.metadata().map_or(0, |metadata| metadata.len())
    }
}

fn describe(path: DosPath, metadata: &Metadata) -> Entry {
    let time = metadata.modified().ok().and_then(|time| Timestamp::try_from(time.into_std()).ok());
    Entry {
        path,
        is_directory: metadata.is_dir(),
        is_read_only: metadata.is_file() && metadata.permissions().readonly(),
        size: metadata.len(),
        modified: TimeZone::system().to_datetime(time.unwrap_or_default()),
    }
}
