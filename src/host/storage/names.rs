//! Matching DOS names with the names of the files in a host folder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::OwnFolder;
use super::aliases::Aliases;
use super::place::{Place, is_hidden};
use crate::pc::DiskError;
use crate::pc::disk::{Name, fold};

/// The names in the directories of one drive.
pub struct Names {
    aliases: RefCell<Aliases>,
    /// What goes before a directory's path to make its key in the file of aliases.
    key_prefix: PathBuf,
    /// The directory that was last listed, with its host names. Without them, a wildcard over
    /// lower-case names would list the directory again for each file.
    last_listing: RefCell<(PathBuf, HashMap<Name, OsString>)>,
    /// For each directory, the long names that keep an alias even while there is no such file.
    /// They are looked up by their folded form.
    reserved: RefCell<HashMap<PathBuf, HashMap<String, OsString>>>,
}

impl Names {
    pub fn new(own_folder: OwnFolder, key_prefix: PathBuf) -> Self {
        let aliases = RefCell::new(Aliases::kept_in(own_folder));
        Self { aliases, key_prefix, last_listing: RefCell::default(), reserved: RefCell::default() }
    }

    /// The DOS name and the host name of everything in a directory.
    pub fn list(&self, directory: &Place) -> Result<Vec<(Name, OsString)>, DiskError> {
        let pairs = self.with_dos_names(directory, self.host_names(directory)?);
        self.last_listing.replace((directory.path.clone(), pairs.iter().cloned().collect()));
        Ok(pairs)
    }

    /// The host name that a DOS name stands for, if there is one.
    pub fn host_name(&self, directory: &Place, name: &Name) -> Result<Option<OsString>, DiskError> {
        let text = name.to_string();
        let (listed, hosts) = &*self.last_listing.borrow();
        let remembered = hosts.get(name).filter(|_| *listed == directory.path).cloned();
        let exists = |host: &OsString| directory.has(host);
        if let Some(host) = [text.clone().into()].into_iter().chain(remembered).find(exists) {
            return Ok(Some(host));
        }
        let hosts = self.host_names(directory)?;
        Ok(match find_in_any_case(&hosts, &text) {
            None if text.contains('~') => {
                let pairs = self.with_dos_names(directory, hosts);
                pairs.into_iter().find(|(known, _)| known == name).map(|(_, host)| host)
            }
            found => found,
        })
    }

    /// The DOS name of the host file that is called `long_name`.
    pub fn dos_name(&self, directory: &Place, long_name: &str) -> Option<Name> {
        let hosts = self.host_names(directory).ok()?;
        let host = find_in_any_case(&hosts, long_name)?;
        let pairs = self.with_dos_names(directory, hosts);
        pairs.into_iter().find(|(_, known)| *known == host).map(|(name, _)| name)
    }

    /// Keeps an alias for `long_name` from now on, whether or not there is such a file.
    pub fn reserve(&self, directory: &Path, long_name: &str) {
        let mut reserved = self.reserved.borrow_mut();
        reserved.entry(directory.into()).or_default().insert(fold(long_name), long_name.into());
    }

    /// The names in a directory, with the reserved ones. They are sorted, so that of two names that
    /// differ only in case the same one always comes first.
    fn host_names(&self, directory: &Place) -> Result<Vec<OsString>, DiskError> {
        let entries = directory.root.read_dir(&directory.path)?.flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name()).filter(|name| !is_hidden(name)).collect();
        if let Some(mut without_file) = self.reserved.borrow().get(&directory.path).cloned() {
            for name in &names {
                without_file.remove(&fold(&name.to_string_lossy()));
            }
            names.extend(without_file.into_values());
        }
        names.sort();
        Ok(names)
    }

    fn with_dos_names(&self, directory: &Place, hosts: Vec<OsString>) -> Vec<(Name, OsString)> {
        let texts: Vec<_> = hosts.iter().map(|host| host.to_string_lossy()).collect();
        let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
        let key = self.key_prefix.join(&directory.path);
        let names = self.aliases.borrow_mut().assign(&key.to_string_lossy(), &texts);
        names.into_iter().zip(hosts).collect()
    }
}

/// The host name that is `text` exactly, or else one that differs from it only in case.
fn find_in_any_case(hosts: &[OsString], text: &str) -> Option<OsString> {
    let folded = fold(text);
    let alike = hosts.iter().filter(|host| fold(&host.to_string_lossy()) == folded);
    alike.min_by_key(|host| *host != text).cloned()
}
