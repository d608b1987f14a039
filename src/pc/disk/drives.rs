//! The set of drives, each with its current directory.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};

use super::{
    Change, DiskError, DosPath, Draft, Drive, Entry, FileReader, Lock, Pattern, SystemNames,
    Volume, Writing,
};

pub struct Disk {
    /// Each drive's volume and current directory.
    drives: BTreeMap<Drive, (Box<dyn Volume>, DosPath)>,
    pub(super) current: Drive,
    /// Whether the volumes are remembering their directories' names.
    pub(in crate::pc) remembers_listings: bool,
    /// The files whose archive attribute has been cleared. Most hosts have no such attribute.
    archived: RefCell<HashSet<DosPath>>,
}

impl Disk {
    pub fn new(volumes: impl IntoIterator<Item = (Drive, Box<dyn Volume>)>) -> Self {
        let drives =
            volumes.into_iter().map(|(drive, volume)| (drive, (volume, DosPath::root(drive))));
        Self {
            drives: drives.collect(),
            current: Drive::C,
            remembers_listings: false,
            archived: RefCell::default(),
        }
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
        self.volume(drive)?.check_ready()?;
        self.current = drive;
        Ok(())
    }

    /// Makes `path` its drive's current directory, without changing drives, as `CD` does.
    pub fn change_directory(&mut self, path: &DosPath) -> Result<(), DiskError> {
        if !self.is_directory(path) {
            return Err(DiskError::PathNotFound);
        }
        self.drives.get_mut(&path.drive()).ok_or(DiskError::InvalidDrive)?.1 = path.uncut();
        Ok(())
    }

    /// Changes both drive and directory.
    pub fn go_to(&mut self, path: &DosPath) -> Result<(), DiskError> {
        self.change_directory(path)?;
        self.select_drive(path.drive())
    }

    pub fn entry(&self, path: &DosPath) -> Result<Entry, DiskError> {
        self.volume(path.drive())?.entry(path)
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
        let mut entries = self.volume(pattern.directory.drive())?.list(&pattern.directory)?;
        entries.retain(|entry| entry.path.name().is_some_and(|name| pattern.mask.matches(name)));
        if pattern.mask.is_cut() {
            // These files match only because the mask was cut, so their names must carry that fact.
            // A file that has a long name may match the whole of what was typed.
            for entry in entries.iter_mut().filter(|entry| self.long_name(&entry.path).is_none()) {
                if let Some(name) = entry.path.name() {
                    entry.path = pattern.directory.join(pattern.mask.apply(name)?);
                }
            }
        }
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
        let on_host = |path: &DosPath| self.system_names(path.drive())?.real_path(path);
        a == b || on_host(a).is_some_and(|host| Some(host) == on_host(b))
    }

    /// Whether a file has been written since `ATTRIB -A`.
    pub fn has_archive_attribute(&self, file: &DosPath) -> bool {
        !self.archived.borrow().contains(file)
    }

    pub fn set_archive_attribute(&self, file: &DosPath, is_set: bool) {
        if is_set {
            self.archived.borrow_mut().remove(file);
        } else {
            self.archived.borrow_mut().insert(file.clone());
        }
    }

    /// Whether a drive is a folder on the host.
    pub fn is_on_host(&self, drive: Drive) -> bool {
        self.system_names(drive).is_some()
    }

    pub fn free_bytes(&self, drive: Drive) -> u64 {
        self.volume(drive).map_or(0, Volume::free_bytes)
    }

    pub fn open(&self, path: &DosPath) -> Result<Box<dyn FileReader>, DiskError> {
        if self.entry(path)?.is_directory {
            return Err(DiskError::IS_DIRECTORY);
        }
        self.volume(path.drive())?.open(path)
    }

    /// Removes, renames or shortens a file, or makes or removes a directory.
    pub fn change(&self, path: &DosPath, change: Change) -> Result<(), DiskError> {
        let is_in_use =
            || path.names().is_empty() || self.directory_of(path.drive()).as_ref() == Ok(path);
        if matches!(change, Change::RemoveDirectory) && is_in_use() {
            return Err(DiskError::AccessDenied("it is the current directory or the root"));
        }
        self.volume(path.drive())?.change(path, change)
    }

    /// Where a damaged file is to be kept: NAME.BAD or, if that is taken, NAME.001 and so on.
    pub fn place_aside(&self, path: &DosPath) -> Result<DosPath, DiskError> {
        let numbered = (1..1000).map(|number| path.with_extension(&format!("{number:03}")));
        let mut names = std::iter::once(path.with_extension("BAD")).chain(numbered);
        names.find(|name| self.entry(name).is_err()).ok_or(DiskError::AlreadyExists)
    }

    /// Renames a damaged file to its [place aside](Self::place_aside).
    pub fn set_aside(&self, path: &DosPath) -> Result<DosPath, DiskError> {
        let free = self.place_aside(path)?;
        self.change(path, Change::RenameTo(&free)).map(|()| free)
    }

    pub(in crate::pc) fn draft(
        &self,
        file: &DosPath,
        writing: Writing,
    ) -> Result<Box<dyn Draft>, DiskError> {
        self.set_archive_attribute(file, true);
        self.volume(file.drive())?.draft(file, writing)
    }

    /// `None` while another machine has the lock.
    pub(in crate::pc) fn try_lock_beside(&self, file: &DosPath) -> Option<Lock> {
        match (self.volume(file.drive()), file.parent()) {
            (Ok(volume), Some(directory)) => volume.try_lock(&directory),
            _ => Some(Box::new(())),
        }
    }

    /// Has every directory read afresh when it is next needed.
    pub(in crate::pc) fn forget_listings(&self) {
        for names in self.drives.values().filter_map(|(volume, _)| volume.system_names()) {
            names.remember_listings(self.remembers_listings);
        }
    }

    pub(super) fn system_names(&self, drive: Drive) -> Option<&dyn SystemNames> {
        self.volume(drive).ok()?.system_names()
    }

    pub(super) fn volume(&self, drive: Drive) -> Result<&dyn Volume, DiskError> {
        self.drives.get(&drive).map(|(volume, _)| &**volume).ok_or(DiskError::InvalidDrive)
    }
}
