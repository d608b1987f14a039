//! The set of drives, each with its current directory.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use super::mounted::MountedDrive;
use super::{
    DiskError, DosPath, Draft, Drive, Entry, FileOperation, FileReader, Lock, Name, Pattern,
    Volume, WildcardName, WriteMode,
};

/// All of the machine's drives.
pub struct Disk {
    drives: BTreeMap<Drive, MountedDrive>,
    pub(super) current: Drive,
    /// Whether a directory's listing is kept once it has been read. See `Pc::on_many_files`.
    pub(in crate::pc) keeps_listings: bool,
    /// The files whose DOS archive attribute has been cleared. They are listed here because most
    /// operating systems have no such attribute.
    archived: RefCell<HashSet<DosPath>>,
    accesses: Cell<u64>,
}

impl Disk {
    pub fn new(volumes: impl IntoIterator<Item = (Drive, Box<dyn Volume>)>) -> Self {
        let mount = |(drive, volume): (_, Box<dyn Volume>)| {
            (drive, MountedDrive::new(drive, volume.into()))
        };
        let drives = volumes.into_iter().map(mount).collect();
        Self {
            drives,
            current: Drive::C,
            keeps_listings: false,
            archived: RefCell::default(),
            accesses: Cell::new(0),
        }
    }

    /// Goes back to `C:`, and to the root of every drive, as a reboot does.
    pub fn reset(&mut self) {
        self.current = Drive::C;
        for (&drive, mounted) in &mut self.drives {
            mounted.current_directory = DosPath::root(drive);
        }
    }

    /// The current directory of the current drive.
    pub fn current_directory(&self) -> DosPath {
        self.directory_of(self.current).unwrap_or_else(|_| DosPath::root(self.current))
    }

    pub fn directory_of(&self, drive: Drive) -> Result<DosPath, DiskError> {
        Ok(self.drive(drive)?.current_directory.clone())
    }

    pub fn select_drive(&mut self, drive: Drive) -> Result<(), DiskError> {
        self.drive(drive)?.volume.check_ready()?;
        self.current = drive;
        Ok(())
    }

    /// Makes `path` its drive's current directory, without changing drives, as `CD` does.
    pub fn change_directory(&mut self, path: &DosPath) -> Result<(), DiskError> {
        if !self.is_directory(path) {
            return Err(DiskError::PathNotFound);
        }
        self.drives.get_mut(&path.drive()).ok_or(DiskError::InvalidDrive)?.current_directory =
            path.clone();
        Ok(())
    }

    /// Changes both drive and directory.
    pub fn go_to(&mut self, path: &DosPath) -> Result<(), DiskError> {
        self.change_directory(path)?;
        self.select_drive(path.drive())
    }

    pub fn entry(&self, path: &DosPath) -> Result<Entry, DiskError> {
        self.drive(path.drive())?.entry(path)
    }

    pub fn is_file(&self, path: &DosPath) -> bool {
        self.entry(path).is_ok_and(|entry| !entry.is_directory)
    }

    pub fn is_directory(&self, path: &DosPath) -> bool {
        self.entry(path).is_ok_and(|entry| entry.is_directory)
    }

    /// Returns the files and directories that match a pattern, in name order, without `.` and `..`.
    pub fn matching(&self, pattern: &Pattern) -> Result<Vec<Entry>, DiskError> {
        if let WildcardName::Exactly(name) = &pattern.mask {
            return match self.entry(&pattern.directory.join(name.clone())) {
                Err(DiskError::FileNotFound) => Ok(Vec::new()),
                found => Ok(vec![found?]),
            };
        }
        let mut entries = self.access(pattern.directory.drive())?.list(&pattern.directory)?;
        entries.retain(|entry| entry.path.name().is_some_and(|name| pattern.mask.matches(name)));
        entries.sort_by(|a, b| short_name(a).cmp(&short_name(b)));
        Ok(entries)
    }

    /// The files that match a pattern, in name order. Directories are left out.
    pub fn files(&self, pattern: &Pattern) -> Result<Vec<DosPath>, DiskError> {
        let files = self.matching(pattern)?.into_iter().filter(|entry| !entry.is_directory);
        Ok(files.map(|entry| entry.path).collect())
    }

    /// Whether two paths lead to one file, through aliases, links or two mounts of one folder.
    pub fn same_file(&self, a: &DosPath, b: &DosPath) -> bool {
        a == b || self.real_path(a).is_some_and(|real| Some(real) == self.real_path(b))
    }

    /// Whether a file has DOS's archive attribute, which `ATTRIB -A` clears and the next write
    /// sets.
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

    /// Whether the computer's other users are kept out of a file.
    pub fn is_private(&self, file: &DosPath) -> bool {
        self.drive(file.drive()).is_ok_and(|drive| drive.is_private(file))
    }

    /// Keeps the computer's other users out of a file or a directory that exists, where the system
    /// allows. To write a secret, use `Pc::save_private`.
    pub fn make_private(&self, path: &DosPath) {
        if let Ok(drive) = self.drive(path.drive()) {
            drive.make_private(path);
        }
    }

    /// Whether a drive's files are stored in a real folder on the user's computer.
    pub fn is_folder(&self, drive: Drive) -> bool {
        self.drive(drive).is_ok_and(|drive| drive.volume.folder().is_some())
    }

    pub fn free_bytes(&self, drive: Drive) -> u64 {
        self.drive(drive).map_or(0, |drive| drive.volume.free_bytes())
    }

    pub fn open(&self, path: &DosPath) -> Result<Box<dyn FileReader>, DiskError> {
        self.access(path.drive())?.open(path)
    }

    /// Removes, renames or shortens a file, or makes or removes a directory.
    pub fn change(&self, path: &DosPath, change: FileOperation<&DosPath>) -> Result<(), DiskError> {
        self.access(path.drive())?.change(path, change)
    }

    /// The file beside `path` with the same name but another extension, of up to three capitals.
    pub fn sibling(&self, path: &DosPath, extension: &str) -> DosPath {
        self.with_alias(path.with_extension(extension))
    }

    /// Where `COPY` or `REN` puts the file called `name`, when it is given this destination.
    pub fn destination(&self, pattern: &Pattern, name: &Name) -> DosPath {
        self.with_alias(pattern.directory.join(pattern.mask.apply(name)))
    }

    /// If `path` ends in a long name, and that file exists, this adds its alias and its letter
    /// case.
    fn with_alias(&self, path: DosPath) -> DosPath {
        let found = || {
            let (directory, long) = (path.parent()?, path.name()?.long()?);
            Some(directory.join(self.drive(path.drive()).ok()?.look_up(&directory, long)?))
        };
        found().unwrap_or(path)
    }

    /// Returns a file's real, long name, or `None` if its name fits DOS's 8.3 form.
    pub fn long_name(&self, path: &DosPath) -> Option<String> {
        path.name()?.long().map(String::from)
    }

    /// Text that identifies a file even in a later run, when `A:` may be another folder and an
    /// alias another file. Recovery files are named after it, so its form must not change.
    pub fn identity(&self, path: &DosPath) -> String {
        let mounted = self.drives.get(&path.drive()).filter(|_| path.drive() != Drive::C);
        let folder = mounted.and_then(|drive| drive.volume.folder()).unwrap_or("".as_ref());
        let text = format!("{path}{}", self.long_name(path).unwrap_or_default());
        // The long name of a file that does not exist yet may be typed in another letter case next
        // time, so it is put in capitals.
        let is_new = path.name().is_some_and(|it| it.long().is_some() && it.stored().is_none());
        format!("{}{}", folder.display(), if is_new { text.to_uppercase() } else { text })
    }

    /// A free name for keeping a damaged file: NAME.BAD or, if that is taken, NAME.001 and so on.
    pub fn place_aside(&self, path: &DosPath) -> Result<DosPath, DiskError> {
        let numbered = (1..1000).map(|number| path.with_extension(&format!("{number:03}")));
        let mut names = std::iter::once(path.with_extension("BAD")).chain(numbered);
        names.find(|name| self.entry(name).is_err()).ok_or(DiskError::AlreadyExists)
    }

    /// Renames a damaged file to NAME.BAD or the like, and returns the new path.
    pub fn set_aside(&self, path: &DosPath) -> Result<DosPath, DiskError> {
        let free = self.place_aside(path)?;
        self.change(path, FileOperation::RenameTo(&free)).map(|()| free)
    }

    pub fn draft(
        &self,
        file: &DosPath,
        writing: WriteMode<&DosPath>,
    ) -> Result<Box<dyn Draft>, DiskError> {
        self.set_archive_attribute(file, true);
        self.access(file.drive())?.draft(file, writing)
    }

    /// Locks the directory that `file` is in, or gives `None` while another machine has the lock.
    pub(in crate::pc) fn try_lock_beside(&self, file: &DosPath) -> Option<Lock> {
        match (self.drive(file.drive()), file.parent()) {
            (Ok(drive), Some(directory)) => drive.try_lock(&directory),
            _ => Some(Box::new(())),
        }
    }

    /// Drops the cached directory listings, so that changes by other programs are seen.
    pub(in crate::pc) fn forget_listings(&self) {
        self.drives.values().for_each(|drive| drive.reset_listings(self.keeps_listings));
    }

    pub(super) fn real_path(&self, path: &DosPath) -> Option<PathBuf> {
        self.drive(path.drive()).ok()?.real_path(path)
    }

    /// How many times a directory has been listed, or a file opened or changed.
    pub fn accesses(&self) -> u64 {
        self.accesses.get()
    }

    /// Looks up a drive as [`Disk::drive`] does, and counts one disk access, which lights the
    /// drive's light and plays its sound.
    fn access(&self, drive: Drive) -> Result<&MountedDrive, DiskError> {
        self.accesses.update(|count| count + 1);
        self.drive(drive)
    }

    pub(super) fn drive(&self, drive: Drive) -> Result<&MountedDrive, DiskError> {
        self.drives.get(&drive).ok_or(DiskError::InvalidDrive)
    }
}

/// The two parts of an entry's 8.3 name, which directories are sorted by.
fn short_name(entry: &Entry) -> Option<(&str, &str)> {
    entry.path.name().map(|name| (name.stem(), name.extension()))
}
