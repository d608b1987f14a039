//! The short names of host files that DOS cannot show as they are.
//!
//! Once a file has been shown as `LONGNA~2.TXT` it must stay so, whatever comes and goes around
//! it, or `DEL` would hit the wrong file. So the numbers are kept, in `.dosette/aliases.json`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::OwnFolder;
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
}

impl Aliases {
    pub fn kept_in(folder: OwnFolder) -> Self {
        Self { folder, known: Numbers::new() }
    }

    /// The DOS name for each of the host names in a directory, which must be in byte order. Names
    /// that fit 8.3 are given out first, then the aliases that are on record, and then new aliases.
    pub fn assign(&mut self, directory: &str, hosts: &[&str]) -> Vec<Name> {
        let mut taken = HashSet::new();
        let mut names: Vec<Option<Name>> = hosts
            .iter()
            .map(|host| Name::of_host(host).filter(|name| Device::named(name).is_none()))
            .map(|name| name.filter(|name| taken.insert(name.clone())))
            .collect();
        if names.iter().all(Option::is_some) {
            return names.into_iter().flatten().collect();
        }
        self.known.extend(self.load().unwrap_or_default());
        let before = self.known.remove(directory).unwrap_or_default();
        let mut numbers = BTreeMap::new();
        for (name, &host) in names.iter_mut().zip(hosts) {
            if name.is_none()
                && let Some(&number) = before.get(host)
                && taken.insert(Name::alias(host, number))
            {
                *name = Some(Name::alias(host, number));
                numbers.insert(host.to_string(), number);
            }
        }
        // Names that are alike go on from the last number tried, rather than each starting at 1.
        let mut last_tried: HashMap<Name, usize> = HashMap::new();
        for (name, &host) in names.iter_mut().zip(hosts).filter(|(name, _)| name.is_none()) {
            let number = last_tried.entry(Name::alias(host, 1)).or_default();
            *number += 1;
            while !taken.insert(Name::alias(host, *number)) {
                *number += 1;
            }
            *name = Some(Name::alias(host, *number));
            numbers.insert(host.to_string(), *number);
        }
        let changed = numbers != before;
        self.known.insert(directory.to_string(), numbers);
        if changed {
            // On a read-only drive the names hold for this run, which is the best to be had.
            self.store().ok();
        }
        names.into_iter().flatten().collect()
    }

    fn load(&self) -> Option<Numbers> {
        let stored: Stored =
            serde_json::from_slice(&fs::read(self.folder.path().join(FILE)).ok()?).ok()?;
        let is_sound =
            stored.directories.values().flat_map(BTreeMap::values).all(|&n| n < 10_000_000);
        (stored.version == VERSION && is_sound).then_some(stored.directories)
    }

    fn store(&self) -> io::Result<()> {
        self.folder.create()?;
        let mut draft = tempfile::NamedTempFile::new_in(self.folder.path())?;
        let stored = Stored { version: VERSION, directories: self.known.clone() };
        draft.write_all(&serde_json::to_vec(&stored)?)?;
        draft.persist(self.folder.path().join(FILE))?;
        Ok(())
    }
}
