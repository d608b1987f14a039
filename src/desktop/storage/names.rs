//! Matching DOS names with the names of the files in a host folder.
//!
//! A directory is usually read afresh for each name that is not there in capitals, so that changes
//! on the host show at once. During work on many files, its listing is remembered instead.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::OwnFolder;
use super::aliases::Aliases;
use super::listing::Listing;
use super::place::{Place, is_hidden};
use super::quirks::system_spelling;
use crate::pc::DiskError;
use crate::pc::disk::{Name, fold};

/// The names in the directories of one drive.
pub struct Names {
    aliases: Aliases,
    /// What goes before a directory's path to make its key in the file of aliases.
    key_prefix: PathBuf,
    /// The directory that was last listed, with its host names. A program that lists lower-case
    /// names and then opens each would otherwise read the directory again for every one.
    last_listed: (PathBuf, HashMap<Name, OsString>),
    /// For each directory, the long names that keep an alias even while there is no such file.
    /// They are looked up by their folded form.
    reserved: HashMap<PathBuf, HashMap<String, String>>,
    /// Each directory's listing, while listings are being remembered.
    remembered: Option<HashMap<PathBuf, Listing>>,
}

impl Names {
    pub fn new(own_folder: OwnFolder, key_prefix: PathBuf) -> Self {
        let (last_listed, reserved) = Default::default();
        let aliases = Aliases::kept_in(own_folder);
        Self { aliases, key_prefix, last_listed, reserved, remembered: None }
    }

    /// Forgets every listing, and says whether new ones are to be remembered.
    pub fn remember_listings(&mut self, remembers: bool) {
        self.remembered = remembers.then(HashMap::new);
        self.aliases.save();
    }

    /// The DOS name and the host name of everything in a directory.
    pub fn list(&mut self, directory: &Place) -> Result<HashMap<Name, OsString>, DiskError> {
        if let Some(remembered) = &mut self.remembered {
            remembered.remove(&directory.path);
        }
        let hosts =
            self.look_in(directory, |listing, aliases| listing.dos_names(aliases).hosts.clone())?;
        self.last_listed = (directory.path.clone(), hosts.clone());
        Ok(hosts)
    }

    /// The host name that a DOS name stands for, and whether anything has it.
    pub fn find(&mut self, directory: &Place, name: &Name) -> Result<(OsString, bool), DiskError> {
        let text = system_spelling(name, cfg!(windows));
        // Windows and FAT answer to short names of their own, which are numbered unlike ours. So
        // for a name with a tilde, only the listing can say which file it is.
        let may_be_alias = text.contains('~');
        let (listed, hosts) = &self.last_listed;
        let likely = match directory.has(text.as_ref()) {
            true => (!may_be_alias).then(|| text.clone().into()),
            false if *listed == directory.path => {
                hosts.get(name).filter(|host| directory.has(host)).cloned()
            }
            false => None,
        };
        if let Some(host) = likely {
            return Ok((host, true));
        }
        self.look_in(directory, |listing, aliases| match listing.find(&text) {
            Some(host) if listing.has_file(&text) && directory.has(&host) => (host, true),
            Some(reserved) if may_be_alias => (reserved, false),
            None if may_be_alias => match listing.dos_names(aliases).hosts.get(name) {
                Some(host) => (host.clone(), directory.has(host)),
                None => (text.into(), false),
            },
            _ => (text.into(), false),
        })
    }

    /// The DOS name of the host file that is called `long_name`.
    pub fn dos_name(&mut self, directory: &Place, long_name: &str) -> Option<Name> {
        let found = self.look_in(directory, |listing, aliases| {
            let host = listing.find(long_name)?;
            listing.dos_names(aliases).by_host.get(&host).cloned()
        });
        found.ok()?
    }

    /// Keeps an alias for `long_name` from now on, whether or not there is such a file.
    pub fn reserve(&mut self, directory: &Path, long_name: &str) {
        let reserved = self.reserved.entry(directory.into()).or_default();
        reserved.insert(fold(long_name), long_name.into());
        if let Some(listing) = self.remembered.as_mut().and_then(|all| all.get_mut(directory)) {
            listing.reserve(long_name, &mut self.aliases);
        }
    }

    /// Adds a file that is about to be made to the remembered listing of its directory.
    pub fn expect_file(&mut self, file: &Place) {
        let listing = self.remembered.as_mut().and_then(|all| all.get_mut(file.directory()));
        if let Some((listing, name)) = listing.zip(file.path.file_name()) {
            listing.add_file(&name.to_string_lossy(), &mut self.aliases);
        }
    }

    fn look_in<T>(
        &mut self,
        directory: &Place,
        look: impl FnOnce(&mut Listing, &mut Aliases) -> T,
    ) -> Result<T, DiskError> {
        let mut listing = match self.remembered.as_mut().and_then(|all| all.remove(&directory.path))
        {
            Some(listing) => listing,
            None => self.read(directory)?,
        };
        let found = look(&mut listing, &mut self.aliases);
        match &mut self.remembered {
            Some(remembered) => _ = remembered.insert(directory.path.clone(), listing),
            None => self.aliases.save(),
        }
        Ok(found)
    }

    fn read(&mut self, directory: &Place) -> Result<Listing, DiskError> {
        let mut hosts = directory.root.names(&directory.path)?;
        hosts.retain(|name| !is_hidden(name));
        let key = self.key_prefix.join(&directory.path);
        let mut listing = Listing::new(key.to_string_lossy().into(), hosts);
        for long_name in self.reserved.get(&directory.path).into_iter().flat_map(HashMap::values) {
            listing.reserve(long_name, &mut self.aliases);
        }
        Ok(listing)
    }
}
