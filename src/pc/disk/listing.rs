//! The names that one reading of a directory found, arranged for looking them up.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};

use super::aliases::{ShortNameTable, ShortNames};
use super::{fold, is_hidden};

/// The stored names in one directory.
pub struct Listing {
    /// The key under which `aliases.json` records this directory's short names, such as `./GAMES`.
    key: String,
    /// The stored file names, keyed by a form that ignores letter case. Names that share a key are
    /// in byte order.
    by_fold: HashMap<String, Vec<OsString>>,
    /// The 8.3 names. They are worked out only when needed, as that may mean writing
    /// `aliases.json`.
    short_names: Option<ShortNames>,
}

impl Listing {
    pub fn new(key: String, mut names: Vec<OsString>) -> Self {
        names.sort();
        let mut by_fold: HashMap<_, Vec<_>> = HashMap::new();
        for name in names.into_iter().filter(|name| !is_hidden(name)) {
            by_fold.entry(fold(&name.to_string_lossy())).or_default().push(name);
        }
        Self { key, by_fold, short_names: None }
    }

    /// The name that is `text` exactly, or else the first that differs from it only in letter case.
    pub fn find(&self, text: &str) -> Option<OsString> {
        self.by_fold.get(&fold(text))?.iter().min_by_key(|name| *name != text).cloned()
    }

    /// Adds the name of a file that is about to be made.
    pub fn add(&mut self, name: &OsStr, aliases: &mut ShortNameTable) {
        let alike = self.by_fold.entry(fold(&name.to_string_lossy())).or_default();
        if alike.is_empty() {
            alike.push(name.into());
            self.short_names.take_if(|names| !aliases.add(&self.key, names, name));
        }
    }

    pub fn short_names(&mut self, aliases: &mut ShortNameTable) -> &ShortNames {
        self.short_names.get_or_insert_with(|| {
            let mut names: Vec<_> = self.by_fold.values().flatten().collect();
            names.sort();
            aliases.assign(&self.key, names)
        })
    }
}
