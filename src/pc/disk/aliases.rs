//! Aliases: the short names, such as `LONGNA~2.TXT`, of files whose own names do not fit 8.3.
//!
//! Once a file has been shown as `LONGNA~2.TXT` it must keep that alias, whatever other files come
//! and go, or `DEL` would delete the wrong file. So the numbers are kept in
//! `.dosette/aliases.json`.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::{OsStr, OsString};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Device, Name, Volume};

const VERSION: u32 = 1;
/// The highest number in an alias such as `LONGNA~2.TXT`. A larger one would leave no room for the
/// `~` in a name of eight characters.
const HIGHEST_NUMBER: usize = 9_999_999;

/// For each directory, the number after the `~` in the alias of each stored name.
type AliasNumbers = BTreeMap<String, BTreeMap<String, usize>>;

/// The version number in `aliases.json`, which is the one field that every version of that file
/// has. It tells whether the file is from a newer Dosette.
#[derive(Deserialize)]
struct AliasFileVersion {
    version: serde_json::Value,
}

/// The content of `aliases.json`.
#[derive(Serialize, Deserialize)]
struct AliasFile {
    version: u32,
    directories: AliasNumbers,
}

/// The 8.3 name of everything in one directory.
#[derive(Default)]
pub struct ShortNames {
    by_stored_name: HashMap<OsString, Name>,
    by_short_name: HashMap<String, Name>,
    /// The highest number that has been tried for aliases that differ only in their numbers. The
    /// key is the first such alias, as in `LONGNA~1.TXT`.
    last_tried: HashMap<String, usize>,
}

impl ShortNames {
    pub fn of(&self, stored: &OsStr) -> Option<&Name> {
        self.by_stored_name.get(stored)
    }

    /// The file that has the 8.3 name `short`, which is in capitals.
    pub fn called(&self, short: &str) -> Option<&Name> {
        self.by_short_name.get(short)
    }

    /// Gives a file this short name, and returns false if another file has that name.
    fn give(&mut self, name: Name, stored: &OsStr) -> bool {
        let short = name.to_string();
        let is_free = !self.by_short_name.contains_key(&short);
        if is_free {
            let name = name.stored_as(stored);
            self.by_short_name.insert(short, name.clone());
            self.by_stored_name.insert(stored.into(), name);
        }
        is_free
    }

    /// Gives a file the lowest alias that is free, and returns its number.
    fn give_new_alias(&mut self, stored: &OsStr) -> usize {
        let text = stored.to_string_lossy();
        let first = Name::alias(&text, 1).to_string();
        let mut number = self.last_tried.get(&first).map_or(1, |last| last + 1);
        while !self.give(Name::alias(&text, number), stored) {
            number += 1;
        }
        self.last_tried.insert(first, number);
        number
    }
}

/// Returns the DOS name of a file whose stored name already fits 8.3, and so needs no alias.
fn own_name(stored: &OsStr) -> Option<Name> {
    Name::if_short(stored.to_str()?).filter(|name| Device::named(name).is_none())
}

/// Hands out the aliases of one drive, and keeps the file of their numbers up to date.
pub struct ShortNameTable {
    volume: Rc<dyn Volume>,
    /// The alias numbers (the 2 in `LONGNA~2.TXT`) that were read or handed out. If `aliases.json`
    /// cannot be written, they still hold until the machine is switched off.
    known: AliasNumbers,
    /// The directories that have new alias numbers which are not yet written to `aliases.json`.
    unsaved: BTreeSet<String>,
    /// Whether `aliases.json` has been read since the last call of `flush`.
    is_loaded: bool,
}

impl ShortNameTable {
    pub fn new(volume: Rc<dyn Volume>) -> Self {
        Self { volume, known: AliasNumbers::new(), unsaved: BTreeSet::new(), is_loaded: false }
    }

    /// Gives short names to a directory's files, which must be sorted. Names that fit 8.3 are given
    /// out first, then the aliases that are on record, and then new aliases.
    pub fn assign(&mut self, directory: &str, mut files: Vec<&OsString>) -> ShortNames {
        let mut names = ShortNames::default();
        files.retain(|file| !own_name(file).is_some_and(|name| names.give(name, file)));
        if files.is_empty() {
            return names;
        }
        self.load();
        let before = self.known.remove(directory).unwrap_or_default();
        let mut numbers = BTreeMap::new();
        files.retain(|file| {
            let text = file.to_string_lossy();
            let kept = before.get(&*text).filter(|&&n| names.give(Name::alias(&text, n), file));
            numbers.extend(kept.map(|&number| (text.into(), number)));
            kept.is_none()
        });
        for file in files {
            numbers.insert(file.to_string_lossy().into(), names.give_new_alias(file));
        }
        if numbers != before {
            self.unsaved.insert(directory.into());
        }
        self.known.insert(directory.into(), numbers);
        names
    }

    /// Gives a short name to one more file in a directory. It returns false if the file's own name
    /// is another file's alias, and the whole directory must then be assigned again.
    #[must_use]
    pub fn add(&mut self, directory: &str, names: &mut ShortNames, file: &OsStr) -> bool {
        if let Some(name) = own_name(file) {
            return names.give(name, file);
        }
        self.load();
        let numbers = self.known.entry(directory.into()).or_default();
        numbers.insert(file.to_string_lossy().into(), names.give_new_alias(file));
        self.unsaved.insert(directory.into());
        true
    }

    /// Writes any new alias numbers to `aliases.json`. The file is read again before its next use,
    /// because other drives and other machines write to it too.
    pub fn flush(&mut self) {
        if !std::mem::take(&mut self.is_loaded) || self.unsaved.is_empty() {
            return;
        }
        let Some(mut directories) = self.read_file() else { return };
        let changed = self.known.iter().filter(|(directory, _)| self.unsaved.contains(*directory));
        directories
            .extend(changed.map(|(directory, numbers)| (directory.clone(), numbers.clone())));
        let content = serde_json::to_vec(&AliasFile { version: VERSION, directories });
        if content.is_ok_and(|content| self.volume.save_aliases(&content)) {
            self.unsaved.clear();
        }
    }

    fn load(&mut self) {
        if !std::mem::replace(&mut self.is_loaded, true) {
            let saved = self.read_file().unwrap_or_default().into_iter();
            self.known.extend(saved.filter(|(directory, _)| !self.unsaved.contains(directory)));
        }
    }

    /// Reads the alias numbers from `aliases.json`. A missing or damaged file has none. `None`
    /// means that the file is from a newer Dosette, and must be neither used nor replaced.
    fn read_file(&self) -> Option<AliasNumbers> {
        let bytes = self.volume.load_aliases().unwrap_or_default();
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let header = serde_json::from_str::<AliasFileVersion>(&text);
        if header.is_ok_and(|header| header.version != VERSION) {
            return None;
        }
        let is_sound = |numbers: &AliasNumbers| {
            numbers.values().flat_map(BTreeMap::values).all(|&number| number <= HIGHEST_NUMBER)
        };
        let file = serde_json::from_str::<AliasFile>(&text).ok();
        Some(file.map(|file| file.directories).filter(is_sound).unwrap_or_default())
    }
}
