//! DOS's rules for the files of one drive. They are the same whichever volume stores the files.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::DateTime;

use super::aliases::ShortNameTable;
use super::listing::Listing;
use super::{
    DiskError, DosPath, Draft, Drive, FileOperation, FileReader, Lock, Metadata, Name, Volume,
    WriteMode, is_hidden,
};

/// A file or a directory, as `DIR` shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: DosPath,
    pub is_directory: bool,
    pub is_read_only: bool,
    pub size: u64,
    pub modified: DateTime,
}

impl Entry {
    fn new(path: DosPath, metadata: Metadata) -> Self {
        let Metadata { is_directory, is_read_only, size, modified } = metadata;
        Self { path, is_directory, is_read_only: is_read_only && !is_directory, size, modified }
    }
}

/// Where a DOS path is stored, or would be, and what is there now.
struct StoredLocation {
    path: PathBuf,
    metadata: Option<Metadata>,
}

/// One drive: a volume (the storage for its files) that has been given a drive letter.
pub struct MountedDrive {
    drive: Drive,
    pub volume: Rc<dyn Volume>,
    pub current_directory: DosPath,
    aliases: RefCell<ShortNameTable>,
    /// A directory is usually read afresh for each name that must be searched for, so that changes
    /// from outside show at once. During work on many files, its listing is kept here instead.
    listings: RefCell<Option<HashMap<PathBuf, Listing>>>,
}

impl MountedDrive {
    pub fn new(drive: Drive, volume: Rc<dyn Volume>) -> Self {
        let (current_directory, aliases) =
            (DosPath::root(drive), ShortNameTable::new(volume.clone()));
        Self { drive, volume, current_directory, aliases: aliases.into(), listings: None.into() }
    }

    pub fn entry(&self, path: &DosPath) -> Result<Entry, DiskError> {
        let metadata = self.locate(path)?.metadata.ok_or(DiskError::FileNotFound)?;
        Ok(Entry::new(path.clone(), metadata))
    }

    /// Everything in a directory, in any order.
    pub fn list(&self, directory: &DosPath) -> Result<Vec<Entry>, DiskError> {
        let stored = self.locate_directory(directory)?;
        let files = self.volume.list(&stored)?;
        if let Some(listings) = &mut *self.listings.borrow_mut() {
            listings.remove(&stored);
        }
        self.search(&stored, |listing, aliases| {
            let names = listing.short_names(aliases);
            let entry = |(file, metadata): (OsString, _)| {
                Some(Entry::new(directory.join(names.of(&file)?.clone()), metadata))
            };
            files.into_iter().filter_map(entry).collect()
        })
    }

    pub fn open(&self, file: &DosPath) -> Result<Box<dyn FileReader>, DiskError> {
        let file = self.locate(file)?;
        if file.metadata.ok_or(DiskError::FileNotFound)?.is_directory {
            return Err(DiskError::IS_DIRECTORY);
        }
        self.volume.open(&file.path)
    }

    pub fn draft(
        &self,
        file: &DosPath,
        writing: WriteMode<&DosPath>,
    ) -> Result<Box<dyn Draft>, DiskError> {
        let file = self.locate_to_make(file)?;
        if file.metadata.is_some_and(|file| file.is_directory) {
            return Err(DiskError::IS_DIRECTORY);
        }
        match writing {
            WriteMode::Replace => self.volume.draft(&file.path, WriteMode::Replace),
            WriteMode::Private => self.volume.draft(&file.path, WriteMode::Private),
            WriteMode::Append => self.volume.draft(&file.path, WriteMode::Append),
            WriteMode::BackupOf(original) => {
                self.volume.draft(&file.path, WriteMode::BackupOf(&self.locate(original)?.path))
            }
        }
    }

    pub fn change(&self, path: &DosPath, change: FileOperation<&DosPath>) -> Result<(), DiskError> {
        let is_in_use = path.names().is_empty() || *path == self.current_directory;
        let StoredLocation { path, metadata } = match change {
            FileOperation::RemoveDirectory if is_in_use => {
                return Err(DiskError::AccessDenied("it is the current directory or the root"));
            }
            FileOperation::MakeDirectory => self.locate_to_make(path)?,
            FileOperation::SetReadOnly(_) => {
                self.check_not_protected().and_then(|()| self.locate(path))?
            }
            _ => self.locate_writable(path)?,
        };
        let apply = |change| self.volume.change(&path, change);
        match (change, metadata) {
            (FileOperation::MakeDirectory, None) => apply(FileOperation::MakeDirectory),
            (FileOperation::MakeDirectory, Some(_)) => Err(DiskError::AlreadyExists),
            (_, None) => Err(DiskError::FileNotFound),
            (FileOperation::RemoveDirectory, Some(found)) if !found.is_directory => {
                Err(DiskError::PathNotFound)
            }
            (FileOperation::RemoveDirectory, _) => {
                let is_empty = self.volume.names(&path)?.iter().all(|name| is_hidden(name));
                if is_empty {
                    apply(FileOperation::RemoveDirectory)
                } else {
                    Err(DiskError::NotEmpty)
                }
            }
            (_, Some(found)) if found.is_directory => Err(DiskError::IS_DIRECTORY),
            (FileOperation::RemoveFile, _) => apply(FileOperation::RemoveFile),
            (FileOperation::SetReadOnly(is_read_only), _) => {
                apply(FileOperation::SetReadOnly(is_read_only))
            }
            (FileOperation::Truncate(size), Some(file)) if file.size <= size => Ok(()),
            (FileOperation::Truncate(size), _) => apply(FileOperation::Truncate(size)),
            (FileOperation::RenameTo(new), _) => match self.locate_to_make(new)? {
                new if new.metadata.is_some() => Err(DiskError::AlreadyExists),
                new => self.volume.change(&path, FileOperation::RenameTo(&new.path)),
            },
        }
    }

    pub fn is_private(&self, file: &DosPath) -> bool {
        self.locate(file).is_ok_and(|file| self.volume.is_private(&file.path))
    }

    pub fn make_private(&self, path: &DosPath) {
        if let Ok(location) = self.locate(path) {
            self.volume.make_private(&location.path);
        }
    }

    /// Locks a directory against other machines, or gives `None` if one of them has the lock. A
    /// directory that cannot be found has nothing to lock.
    pub fn try_lock(&self, directory: &DosPath) -> Option<Lock> {
        match self.locate(directory) {
            Ok(directory) => self.volume.try_lock(&directory.path),
            Err(_) => Some(Box::new(())),
        }
    }

    /// Where a file is on the system, once every link has been followed.
    pub fn real_path(&self, path: &DosPath) -> Option<PathBuf> {
        self.volume.real_path(&self.locate(path).ok()?.path)
    }

    /// Finds the file in `directory` whose stored name (in any letter case) or 8.3 alias is `text`,
    /// and returns its full name.
    pub fn look_up(&self, directory: &DosPath, text: &str) -> Option<Name> {
        let found =
            self.search(&self.locate_directory(directory).ok()?, |listing, aliases| match listing
                .find(text)
            {
                Some(stored) => listing.short_names(aliases).of(&stored).cloned(),
                None if text.contains('~') => {
                    listing.short_names(aliases).called(&text.to_ascii_uppercase()).cloned()
                }
                None => None,
            });
        found.ok()?
    }

    /// Empties the cache of directory listings. If `keeps_listings` is false, caching stops.
    pub fn reset_listings(&self, keeps_listings: bool) {
        self.listings.replace(keeps_listings.then(HashMap::new));
        self.aliases.borrow_mut().flush();
    }

    fn locate(&self, path: &DosPath) -> Result<StoredLocation, DiskError> {
        let mut location = StoredLocation { path: PathBuf::new(), metadata: None };
        if path.names().is_empty() {
            location.metadata = self.volume.metadata(&location.path)?;
        }
        for (depth, name) in path.names().iter().enumerate() {
            if depth > 0 && !location.metadata.is_some_and(|found| found.is_directory) {
                return Err(DiskError::PathNotFound);
            }
            location = self.locate_in(&location.path, name)?;
        }
        Ok(location)
    }

    fn locate_directory(&self, directory: &DosPath) -> Result<PathBuf, DiskError> {
        let StoredLocation { path, metadata } = self.locate(directory)?;
        metadata.filter(|found| found.is_directory).map(|_| path).ok_or(DiskError::PathNotFound)
    }

    fn locate_in(&self, directory: &Path, name: &Name) -> Result<StoredLocation, DiskError> {
        let inspect = |stored: &OsStr| {
            let path = directory.join(stored);
            self.volume.metadata(&path).map(|metadata| StoredLocation { path, metadata })
        };
        let text = name.in_full();
        // Trying the likely spellings saves reading the directory. That is not safe for a name with
        // a tilde, because Windows and FAT answer to aliases of their own, numbered unlike ours.
        let likely = name.likely_spellings(&text);
        for spelling in likely.filter(|spelling| !spelling.as_encoded_bytes().contains(&b'~')) {
            let location = inspect(spelling)?;
            if location.metadata.is_some() {
                return Ok(location);
            }
        }
        let found = self.search(directory, |listing, aliases| match listing.find(&text) {
            None if name.may_be_alias() => {
                Some(listing.short_names(aliases).called(&text)?.stored()?.to_os_string())
            }
            found => found,
        })?;
        match found {
            Some(stored) => inspect(&stored),
            None => Ok(StoredLocation { path: directory.join(text), metadata: None }),
        }
    }

    fn check_not_protected(&self) -> Result<(), DiskError> {
        match self.volume.is_write_protected() {
            true => Err(DiskError::WriteProtected(self.drive)),
            false => Ok(()),
        }
    }

    /// Finds a path that is about to be changed, and refuses it if it is read-only. We check that
    /// ourselves, because the system would let its administrator write to it.
    fn locate_writable(&self, path: &DosPath) -> Result<StoredLocation, DiskError> {
        self.check_not_protected()?;
        path.check_not_device()?;
        let location = self.locate(path)?;
        if location.metadata.is_some_and(|file| file.is_read_only && !file.is_directory) {
            return Err(DiskError::AccessDenied("the file is read-only"));
        }
        match self.volume.metadata(location.path.parent().unwrap_or(&location.path))? {
            Some(parent) if parent.is_read_only => {
                Err(DiskError::AccessDenied("the directory is read-only"))
            }
            _ => Ok(location),
        }
    }

    /// As [`Self::locate_writable`], for a file or a directory that is made if it is not there.
    fn locate_to_make(&self, path: &DosPath) -> Result<StoredLocation, DiskError> {
        let location = self.locate_writable(path)?;
        let (None, Some(directory), Some(name)) =
            (location.metadata, location.path.parent(), location.path.file_name())
        else {
            return Ok(location);
        };
        if name.as_encoded_bytes().contains(&b'~')
            && self.volume.metadata(&location.path) != Ok(None)
        {
            return Err(DiskError::AccessDenied("the system has that name for another file"));
        }
        let mut listings = self.listings.borrow_mut();
        if let Some(listing) = listings.as_mut().and_then(|listings| listings.get_mut(directory)) {
            listing.add(name, &mut self.aliases.borrow_mut());
        }
        Ok(location)
    }

    /// Calls `look` with a directory's listing, which is read now unless it has been kept.
    fn search<T>(
        &self,
        directory: &Path,
        look: impl FnOnce(&mut Listing, &mut ShortNameTable) -> T,
    ) -> Result<T, DiskError> {
        let (mut listings, mut aliases) = (self.listings.borrow_mut(), self.aliases.borrow_mut());
        let mut listing = match listings.as_mut().and_then(|listings| listings.remove(directory)) {
            Some(listing) => listing,
            None => Listing::new(self.alias_key(directory), self.volume.names(directory)?),
        };
        let found = look(&mut listing, &mut aliases);
        match &mut *listings {
            Some(listings) => _ = listings.insert(directory.into(), listing),
            None => aliases.flush(),
        }
        Ok(found)
    }

    /// A directory's key in the file of aliases, such as `./GAMES`. That file is on `C:`, whose
    /// keys leave out its own folder so that the folder can be moved.
    fn alias_key(&self, directory: &Path) -> String {
        let folder = self.volume.folder().filter(|_| self.drive != Drive::C);
        let mut key = folder.unwrap_or(Path::new("")).join(".");
        key.extend(directory);
        key.to_string_lossy().into()
    }
}
