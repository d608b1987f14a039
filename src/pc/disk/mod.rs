//! The drives. To read or write a file's content, see [`Pc::load`](super::Pc::load) and its kin.

mod aliases;
mod error;
mod file;
mod folder;
mod lock;
mod name;
mod namesake;
mod path;
mod resolve;
mod rom;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use cap_std::fs::OpenOptions;
use jiff::civil::DateTime;

pub use error::DiskError;
pub use file::FileReader;
pub(super) use file::Replacement;
pub use lock::Lock;
pub use name::{Mask, Name};
pub use path::{Device, DosPath, Drive, Pattern, Target};
pub use resolve::with_default_extension;
pub use rom::fill_if_new;

use super::Program;
use folder::{Folder, Place};
use rom::Rom;

/// A file or a directory, as `DIR` shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: DosPath,
    pub is_directory: bool,
    pub size: u64,
    pub modified: DateTime,
}

enum Volume {
    Folder(Folder),
    Rom(Rom),
}

pub struct Disk {
    /// Each drive, with its current directory.
    drives: BTreeMap<Drive, (Volume, DosPath)>,
    current: Drive,
    own_folder: PathBuf,
    /// The directories that have been cleared of killed machines' drafts.
    swept: HashSet<(Drive, PathBuf)>,
}

impl Disk {
    /// `C:` on a host folder, and `Z:` with `programs`.
    pub fn new(folder: &Path, programs: &[Program]) -> Self {
        let rom = (Volume::Rom(Rom::new(programs)), DosPath::root(Drive::Z));
        let drives = BTreeMap::from([(Drive::Z, rom)]);
        let own_folder = folder.join(".dosette");
        let mut disk = Self { drives, current: Drive::C, own_folder, swept: HashSet::new() };
        disk.mount(Drive::C, folder);
        disk
    }

    pub fn mount(&mut self, drive: Drive, folder: &Path) {
        let folder = Folder::new(drive, folder.to_path_buf(), &self.own_folder);
        self.drives.insert(drive, (Volume::Folder(folder), DosPath::root(drive)));
    }

    /// Goes back to `C:`, and to the root of every drive, as a reboot does.
    pub fn reset(&mut self) {
        self.current = Drive::C;
        for (&drive, (_, directory)) in &mut self.drives {
            *directory = DosPath::root(drive);
        }
    }

    /// The current directory of the current drive.
    pub fn current_directory(&self) -> DosPath {
        self.directory_of(self.current).unwrap_or_else(|_| DosPath::root(self.current))
    }

    pub fn directory_of(&self, drive: Drive) -> Result<DosPath, DiskError> {
        self.drives
            .get(&drive)
            .map(|(_, directory)| directory.clone())
            .ok_or(DiskError::InvalidDrive)
    }

    pub fn select_drive(&mut self, drive: Drive) -> Result<(), DiskError> {
        self.check_ready(drive)?;
        self.current = drive;
        Ok(())
    }

    /// Makes `path` its drive's current directory, without changing drives, as `CD` does.
    pub fn change_directory(&mut self, path: &DosPath) -> Result<(), DiskError> {
        if !self.is_directory(path) {
            return Err(DiskError::PathNotFound);
        }
        self.drives.get_mut(&path.drive()).ok_or(DiskError::InvalidDrive)?.1 = path.clone();
        Ok(())
    }

    /// Changes both drive and directory.
    pub fn go_to(&mut self, path: &DosPath) -> Result<(), DiskError> {
        self.change_directory(path)?;
        self.select_drive(path.drive())
    }

    pub fn entry(&self, path: &DosPath) -> Result<Entry, DiskError> {
        let entry = match self.volume(path.drive())? {
            Volume::Rom(rom) => rom.entry(path),
            Volume::Folder(host) => {
                host.locate(path)?.metadata.map(|data| folder::describe(path.clone(), &data))
            }
        };
        entry.ok_or(DiskError::FileNotFound)
    }

    pub fn is_file(&self, path: &DosPath) -> bool {
        self.entry(path).is_ok_and(|entry| !entry.is_directory)
    }

    pub fn is_directory(&self, path: &DosPath) -> bool {
        self.entry(path).is_ok_and(|entry| entry.is_directory)
    }

    /// The files and directories that match, by name; `.` and `..` are not among them.
    pub fn matching(&self, pattern: &Pattern) -> Result<Vec<Entry>, DiskError> {
        if let Some(name) = pattern.mask.name() {
            return match self.entry(&pattern.directory.join(name.clone())) {
                Err(DiskError::FileNotFound) => Ok(Vec::new()),
                found => Ok(vec![found?]),
            };
        }
        let mut entries = match self.volume(pattern.directory.drive())? {
            Volume::Rom(rom) => rom.list(),
            Volume::Folder(folder) => folder.list(&pattern.directory)?,
        };
        entries.retain(|entry| entry.path.name().is_some_and(|name| pattern.mask.matches(name)));
        entries.sort_by(|a, b| a.path.name().cmp(&b.path.name()));
        Ok(entries)
    }

    /// As [`Disk::matching`], without the directories.
    pub fn files(&self, pattern: &Pattern) -> Result<Vec<DosPath>, DiskError> {
        let files = self.matching(pattern)?.into_iter().filter(|entry| !entry.is_directory);
        Ok(files.map(|entry| entry.path).collect())
    }

    /// Whether two paths lead to one file, through aliases, links or two mounts of one folder.
    pub fn same_file(&self, a: &DosPath, b: &DosPath) -> bool {
        let on_host = |path: &DosPath| match self.volume(path.drive()).ok()? {
            Volume::Folder(folder) => {
                Some(folder.host.join(folder.locate(path).ok()?.real_path().ok()?))
            }
            Volume::Rom(_) => None,
        };
        a == b || on_host(a).is_some_and(|host| Some(host) == on_host(b))
    }

    pub fn free_bytes(&self, drive: Drive) -> u64 {
        match self.volume(drive) {
            Ok(Volume::Folder(folder)) => fs4::available_space(&folder.host).unwrap_or(0),
            _ => 0,
        }
    }

    pub fn open(&self, path: &DosPath) -> Result<FileReader, DiskError> {
        if self.entry(path)?.is_directory {
            return Err(DiskError::AccessDenied("it is a directory"));
        }
        match self.volume(path.drive())? {
            Volume::Rom(rom) => {
                rom.bytes(path).map(FileReader::of_rom).ok_or(DiskError::FileNotFound)
            }
            Volume::Folder(folder) => {
                let place = folder.locate(path)?;
                Ok(FileReader::of_host(place.root.open(&place.path)?.into_std())?)
            }
        }
    }

    pub fn remove_file(&self, path: &DosPath) -> Result<(), DiskError> {
        let place = self.writable(path)?;
        Ok(place.root.remove_file(&place.path)?)
    }

    /// Never replaces another file.
    pub fn rename(&self, from: &DosPath, to: &DosPath) -> Result<(), DiskError> {
        let (from, to) = (self.writable(from)?, self.writable(to)?);
        if to.metadata.is_some() {
            return Err(DiskError::AlreadyExists);
        }
        Ok(from.root.rename(&from.path, &to.root, &to.path)?)
    }

    /// Cuts a file, such as a log, back to `size` bytes, if it is longer.
    pub fn truncate(&self, path: &DosPath, size: u64) -> Result<(), DiskError> {
        let place = self.writable(path)?;
        if place.metadata.as_ref().ok_or(DiskError::FileNotFound)?.len() > size {
            place.root.open_with(&place.path, OpenOptions::new().write(true))?.set_len(size)?;
        }
        Ok(())
    }

    pub fn make_directory(&self, path: &DosPath) -> Result<(), DiskError> {
        let place = self.writable(path)?;
        Ok(place.root.create_dir(&place.path)?)
    }

    pub fn remove_directory(&self, path: &DosPath) -> Result<(), DiskError> {
        if path.names().is_empty() || self.directory_of(path.drive())? == *path {
            return Err(DiskError::AccessDenied("it is the current directory or the root"));
        }
        let place = self.writable(path)?;
        file::sweep_drafts(&place.root, &place.path);
        Ok(place.root.remove_dir(&place.path)?)
    }

    pub(super) fn replace(&mut self, path: &DosPath) -> Result<Replacement, DiskError> {
        let place = self.writable(path)?;
        if self.swept.insert((path.drive(), place.directory().to_path_buf())) {
            file::sweep_drafts(&place.root, place.directory());
        }
        Replacement::start(place, false)
    }

    pub(super) fn extend(&self, path: &DosPath) -> Result<Replacement, DiskError> {
        Replacement::start(self.writable(path)?, true)
    }

    /// The host folder for the machine's own files.
    pub(super) fn own_folder(&self) -> &Path {
        &self.own_folder
    }

    fn volume(&self, drive: Drive) -> Result<&Volume, DiskError> {
        self.drives.get(&drive).map(|(volume, _)| volume).ok_or(DiskError::InvalidDrive)
    }

    fn check_ready(&self, drive: Drive) -> Result<(), DiskError> {
        match self.volume(drive)? {
            Volume::Folder(folder) => folder.open().map(drop),
            Volume::Rom(_) => Ok(()),
        }
    }

    fn writable(&self, path: &DosPath) -> Result<Place, DiskError> {
        let Volume::Folder(folder) = self.volume(path.drive())? else {
            return Err(DiskError::WriteProtected(path.drive()));
        };
        if path.name().and_then(Device::named).is_some() {
            return Err(DiskError::InvalidName("it is a device"));
        }
        let place = folder.locate(path)?;
        place.check_writable()?;
        Ok(place)
    }
}
