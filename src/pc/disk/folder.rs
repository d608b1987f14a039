//! A drive that is a host folder: the one place where a DOS path becomes a host path.
//!
//! Every access goes through cap-std, which refuses `..`, absolute paths and links that lead out.
//! Nothing is held open between accesses, so changes on the host show at once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use cap_std::fs::{Dir, Metadata};
use jiff::{Timestamp, tz::TimeZone};

use super::aliases::Aliases;
use super::name::fold;
use super::{DiskError, DosPath, Drive, Entry, Name};

pub struct Folder {
    pub drive: Drive,
    pub host: PathBuf,
    aliases: RefCell<Aliases>,
    /// The directory that was last listed, with its host names. Without them, a wildcard over
    /// lower-case names would list the directory again for each file.
    listed: RefCell<(PathBuf, HashMap<Name, OsString>)>,
    /// For each directory, the long names that keep an alias while there is no such file, by
    /// their folded form.
    promised: RefCell<HashMap<PathBuf, HashMap<String, OsString>>>,
}

/// Where a DOS path is, or would be, on the host.
pub struct Place {
    pub root: Dir,
    /// From the root; its last name may be a link.
    pub path: PathBuf,
    /// What is there, links followed.
    pub metadata: Option<Metadata>,
}

/// Host names that start with a dot, `.dosette` among them, do not exist for DOS.
fn is_hidden(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

impl Folder {
    pub fn new(drive: Drive, host: PathBuf, own_folder: &Path) -> Self {
        let aliases = RefCell::new(Aliases::kept_in(own_folder));
        Self { drive, host, aliases, listed: RefCell::default(), promised: RefCell::default() }
    }

    pub fn open(&self) -> Result<Dir, DiskError> {
        Dir::open_ambient_dir(&self.host, cap_std::ambient_authority()).map_err(|error| {
            match DiskError::from(error) {
                DiskError::FileNotFound | DiskError::PathNotFound => {
                    DiskError::NotReady(self.drive)
                }
                other => other,
            }
        })
    }

    pub fn locate(&self, path: &DosPath) -> Result<Place, DiskError> {
        let root = self.open()?;
        let metadata = Some(root.dir_metadata()?);
        let mut place = Place { root, path: ".".into(), metadata };
        for name in path.names() {
            if !place.metadata.as_ref().is_some_and(Metadata::is_dir) {
                return Err(DiskError::PathNotFound);
            }
            let found = self.find(&place, name)?;
            let exists =
                found.as_ref().is_some_and(|host| is_there(&place.root, &place.path.join(host)));
            place.path.push(found.unwrap_or_else(|| name.to_string().into()));
            place.metadata = exists.then(|| follow(&place.root, &place.path)).transpose()?;
        }
        Ok(place)
    }

    pub fn list(&self, directory: &DosPath) -> Result<Vec<Entry>, DiskError> {
        let place = self.locate(directory)?;
        if !place.metadata.as_ref().is_some_and(Metadata::is_dir) {
            return Err(DiskError::PathNotFound);
        }
        let entry = |(name, host): (Name, OsString)| {
            let metadata = follow(&place.root, &place.path.join(host)).ok()?;
            Some(describe(directory.join(name), &metadata))
        };
        let named = self.named(&place, self.known_names(&place)?);
        self.listed.replace((place.path.clone(), named.iter().cloned().collect()));
        Ok(named.into_iter().filter_map(entry).collect())
    }

    /// The DOS name of the host file that is called `typed`.
    pub fn alias_of(&self, directory: &DosPath, typed: &str) -> Option<Name> {
        let place = self.locate(directory).ok()?;
        let hosts = self.known_names(&place).ok()?;
        let host = spelled(&hosts, typed)?;
        self.named(&place, hosts)
            .into_iter()
            .find(|(_, known)| *known == host)
            .map(|(name, _)| name)
    }

    /// The host's name for a file that DOS cannot spell. Its alias is its own from then on, even if
    /// the file goes, so a program that holds the alias never meets another file under it.
    pub fn long_name(&self, path: &DosPath) -> Option<String> {
        path.name().filter(|name| name.stem().contains('~'))?;
        let place = self.locate(path).ok()?;
        let host = place.path.file_name()?.to_str().filter(|host| Name::of_host(host).is_none())?;
        self.reserve(place.directory(), host);
        Some(host.into())
    }

    /// As [`Folder::alias_of`], for a file that may have yet to be made.
    pub fn promise(&self, directory: &DosPath, long: &str) -> Option<Name> {
        self.reserve(&self.locate(directory).ok()?.path, long);
        self.alias_of(directory, long)
    }

    fn reserve(&self, directory: &Path, host: &str) {
        let mut promised = self.promised.borrow_mut();
        promised.entry(directory.into()).or_default().insert(fold(host), host.into());
    }

    fn find(&self, directory: &Place, name: &Name) -> Result<Option<OsString>, DiskError> {
        let text = name.to_string();
        let (listed, hosts) = &*self.listed.borrow();
        let remembered = hosts.get(name).filter(|_| *listed == directory.path).cloned();
        let exists = |host: &OsString| is_there(&directory.root, &directory.path.join(host));
        if let Some(host) = [text.clone().into()].into_iter().chain(remembered).find(exists) {
            return Ok(Some(host));
        }
        let hosts = self.known_names(directory)?;
        Ok(match spelled(&hosts, &text) {
            None if text.contains('~') => {
                let named = self.named(directory, hosts);
                named.into_iter().find(|(known, _)| known == name).map(|(_, host)| host)
            }
            found => found,
        })
    }

    /// In byte order, so that of two names that differ only in case the same one always comes first.
    fn known_names(&self, directory: &Place) -> Result<Vec<OsString>, DiskError> {
        let entries = directory.root.read_dir(&directory.path)?.flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name()).filter(|name| !is_hidden(name)).collect();
        if let Some(mut unmade) = self.promised.borrow().get(&directory.path).cloned() {
            for name in &names {
                unmade.remove(&fold(&name.to_string_lossy()));
            }
            names.extend(unmade.into_values());
        }
        names.sort();
        Ok(names)
    }

    /// `hosts` are the directory's known names.
    fn named(&self, directory: &Place, hosts: Vec<OsString>) -> Vec<(Name, OsString)> {
        let texts: Vec<_> = hosts.iter().map(|host| host.to_string_lossy()).collect();
        let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
        // C: holds the numbers, so its own directories are known by relative paths and it can move.
        let base = if self.drive == Drive::C { Path::new("") } else { &self.host };
        let key = base.join(&directory.path);
        let names = self.aliases.borrow_mut().assign(&key.to_string_lossy(), &texts);
        names.into_iter().zip(hosts).collect()
    }
}

fn is_there(root: &Dir, path: &Path) -> bool {
    root.symlink_metadata(path).is_ok()
}

/// The host name that is `text` exactly, or else is so but for case.
fn spelled(hosts: &[OsString], text: &str) -> Option<OsString> {
    let folded = fold(text);
    let alike = hosts.iter().filter(|host| fold(&host.to_string_lossy()) == folded);
    alike.min_by_key(|host| *host != text).cloned()
}

/// What is at `path`, provided that it is an ordinary file or directory that DOS may see.
fn follow(root: &Dir, path: &Path) -> Result<Metadata, DiskError> {
    let mut metadata = root.symlink_metadata(path)?;
    if metadata.is_symlink() {
        let target = root.canonicalize(path).ok();
        let is_visible =
            |target: &PathBuf| target.iter().all(|name| name == "." || !is_hidden(name));
        let target = target
            .filter(is_visible)
            .ok_or(DiskError::AccessDenied("it is a link that leads off the drive"))?;
        metadata = root.metadata(target)?;
    }
    if metadata.is_file() || metadata.is_dir() {
        Ok(metadata)
    } else {
        Err(DiskError::AccessDenied("it is not an ordinary file"))
    }
}

pub fn describe(path: DosPath, metadata: &Metadata) -> Entry {
    let time = metadata.modified().ok().and_then(|time| Timestamp::try_from(time.into_std()).ok());
    Entry {
        path,
        is_directory: metadata.is_dir(),
        size: metadata.len(),
        modified: TimeZone::system().to_datetime(time.unwrap_or_default()),
    }
}

impl Place {
    /// Refuses what is marked read-only, even for a user whom the host would let through.
    pub fn check_writable(&self) -> Result<(), DiskError> {
        match &self.metadata {
            Some(data) if data.is_file() && data.permissions().readonly() => {
                Err(DiskError::AccessDenied("the file is read-only"))
            }
            // Windows marks folders read-only for reasons of its own.
            _ if cfg!(unix) && self.root.metadata(self.directory())?.permissions().readonly() => {
                Err(DiskError::AccessDenied("the directory is read-only"))
            }
            _ => Ok(()),
        }
    }

    pub fn directory(&self) -> &Path {
        self.path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    /// The path with every link followed.
    pub fn real_path(&self) -> Result<PathBuf, DiskError> {
        match self.metadata {
            Some(_) => Ok(Path::new(".").join(self.root.canonicalize(&self.path)?)),
            None => Ok(self.path.clone()),
        }
    }
}
