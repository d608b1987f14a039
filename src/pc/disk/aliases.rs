//! The short names of host files that DOS cannot show as they are.
//!
//! Once a file has been shown as `LONGNA~2.TXT` it must stay so, whatever comes and goes around
//! it, or `DEL` would hit the wrong file. So the numbers are kept, in `.dosette/aliases.json`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Device, Name};

const VERSION: u32 = 1;

/// For each directory, each host name's number.
type Numbers = BTreeMap<String, BTreeMap<String, usize>>;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    directories: Numbers,
}

pub struct Aliases {
    file: PathBuf,
    /// What this machine has handed out; it stands in where the file cannot be written.
    known: Numbers,
}

impl Aliases {
    pub fn kept_in(own_folder: &Path) -> Self {
        Self { file: own_folder.join("aliases.json"), known: Numbers::new() }
    }

    /// The DOS name for each of a directory's `hosts`, which are in byte order.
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
        for (name, &host) in names.iter_mut().zip(hosts).filter(|(name, _)| name.is_none()) {
            if let Some(&number) = before.get(host).filter(|&&n| taken.insert(Name::alias(host, n)))
            {
                *name = Some(Name::alias(host, number));
                numbers.insert(host.to_string(), number);
            }
        }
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
        let stored: Stored = serde_json::from_slice(&fs::read(&self.file).ok()?).ok()?;
        let is_sound =
            stored.directories.values().flat_map(BTreeMap::values).all(|&n| n < 10_000_000);
        (stored.version == VERSION && is_sound).then_some(stored.directories)
    }

    fn store(&self) -> io::Result<()> {
        let folder = self.file.parent().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir(folder)
            .or_else(|error| if folder.is_dir() { Ok(()) } else { Err(error) })?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(&serde_json::to_vec(&Stored {
            version: VERSION,
            directories: self.known.clone(),
        })?)?;
        draft.persist(&self.file)?;
        Ok(())
    }
}
