//! The short names of host files that DOS cannot show as they are.
//!
//! Once a file has been shown as `LONGNA~2.TXT` it must stay so, whatever comes and goes around
//! it, or `DEL` would hit the wrong file. So the numbers are kept, in `.dosette/aliases.json`.

use std::collections::{BTreeMap, HashMap};
use std::ffi::{OsStr, OsString};

use serde::{Deserialize, Serialize};

use super::OwnFolder;
use super::quirks::dos_spelling;
use crate::pc::disk::{Device, Name};

const FILE: &str = "aliases.json";
const VERSION: u32 = 1;

/// For each directory, the number after the `~` in the alias of each host name.
type Numbers = BTreeMap<String, BTreeMap<String, usize>>;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    directories: Numbers,
}

pub struct Aliases {
    folder: OwnFolder,
    /// The numbers that this machine has handed out. They serve alone if the file cannot be written.
    known: Numbers,
    is_unsaved: bool,
}

/// The DOS names of everything in one directory.
#[derive(Default)]
pub struct DosNames {
    pub by_host: HashMap<OsString, Name>,
    pub hosts: HashMap<Name, OsString>,
    /// The highest number that has been tried for each family of aliases, named by its first.
    last_tried: HashMap<Name, usize>,
}

impl DosNames {
    /// False if another file has that name.
    fn give(&mut self, name: Name, host: &OsStr) -> bool {
        let is_free = !self.hosts.contains_key(&name);
        if is_free {
            self.hosts.insert(name.clone(), host.into());
            self.by_host.insert(host.into(), name);
        }
        is_free
    }

    /// Gives the lowest alias that is free, and returns its number.
    fn give_new_alias(&mut self, host: &OsStr) -> usize {
        let text = host.to_string_lossy();
        let first = alias(&text, 1);
        let mut number = self.last_tried.get(&first).map_or(1, |last| last + 1);
        while !self.give(alias(&text, number), host) {
            number += 1;
        }
        self.last_tried.insert(first, number);
        number
    }
}

/// The DOS name of a host file that needs no alias.
fn own_name(host: &OsStr) -> Option<Name> {
    dos_spelling(host.to_str()?, cfg!(windows)).filter(|name| Device::named(name).is_none())
}

impl Aliases {
    pub fn kept_in(folder: OwnFolder) -> Self {
        Self { folder, known: Numbers::new(), is_unsaved: false }
    }

    /// Names a directory's files, which must be in byte order. Names that fit 8.3 are given out
    /// first, then the aliases that are on record, and then new aliases.
    pub fn assign(&mut self, directory: &str, hosts: &[OsString]) -> DosNames {
        let mut names = DosNames::default();
        let mut left = Vec::from_iter(hosts);
        left.retain(|host| !own_name(host).is_some_and(|name| names.give(name, host)));
        if left.is_empty() {
            return names;
        }
        self.save();
        self.known.extend(self.load().unwrap_or_default());
        let before = self.known.remove(directory).unwrap_or_default();
        let mut numbers = BTreeMap::new();
        left.retain(|host| {
            let text = host.to_string_lossy();
            let kept = before.get(&*text).filter(|&&n| names.give(alias(&text, n), host));
            numbers.extend(kept.map(|&number| (text.into(), number)));
            kept.is_none()
        });
        for host in left {
            numbers.insert(host.to_string_lossy().into(), names.give_new_alias(host));
        }
        self.is_unsaved = numbers != before;
        self.known.insert(directory.into(), numbers);
        names
    }

    /// Names one more file in a directory. False if its own name is another file's alias, so that
    /// the whole directory must be assigned again.
    #[must_use]
    pub fn add(&mut self, directory: &str, names: &mut DosNames, host: &OsStr) -> bool {
        if let Some(name) = own_name(host) {
            return names.give(name, host);
        }
        // `assign` does not read the file for a directory that has no aliases yet.
        if !self.known.contains_key(directory) {
            return false;
        }
        let numbers = self.known.entry(directory.into()).or_default();
        numbers.insert(host.to_string_lossy().into(), names.give_new_alias(host));
        self.is_unsaved = true;
        true
    }

    /// Writes the numbers if they have changed. On a read-only drive they hold for this run, which
    /// is the best to be had.
    pub fn save(&mut self) {
        if std::mem::take(&mut self.is_unsaved) {
            let stored = Stored { version: VERSION, directories: self.known.clone() };
            serde_json::to_vec(&stored).map(|bytes| self.folder.save(FILE, &bytes)).ok();
        }
    }

    fn load(&self) -> Option<Numbers> {
        let stored: Stored = serde_json::from_slice(&self.folder.load(FILE).ok()?).ok()?;
        let is_sound =
            stored.directories.values().flat_map(BTreeMap::values).all(|&n| n < 10_000_000);
        (stored.version == VERSION && is_sound).then_some(stored.directories)
    }
}

fn alias(host: &str, number: usize) -> Name {
    Name::alias(host, number, |part| deunicode::deunicode_with_tofu(part, "_"))
}
