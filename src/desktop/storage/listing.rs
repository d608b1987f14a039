//! What one reading of a host directory found, arranged for looking names up.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};

use super::aliases::{Aliases, DosNames};
use crate::pc::disk::fold;

pub struct Listing {
    /// The directory's key in the file of aliases.
    key: String,
    /// The host names, by their folded form. Those that differ only in case are in byte order.
    by_fold: HashMap<String, Vec<OsString>>,
    /// The names that are reserved for a file that is not there.
    without_file: HashSet<OsString>,
    /// These are worked out only when wanted, as that may mean writing the file of aliases.
    dos_names: Option<DosNames>,
}

impl Listing {
    pub fn new(key: String, mut hosts: Vec<OsString>) -> Self {
        hosts.sort();
        let mut by_fold: HashMap<_, Vec<_>> = HashMap::new();
        for host in hosts {
            by_fold.entry(fold(&host.to_string_lossy())).or_default().push(host);
        }
        Self { key, by_fold, without_file: HashSet::new(), dos_names: None }
    }

    /// The host name that is `text` exactly, or else the first that differs from it only in case.
    pub fn find(&self, text: &str) -> Option<OsString> {
        self.by_fold.get(&fold(text))?.iter().min_by_key(|host| *host != text).cloned()
    }

    pub fn has_file(&self, text: &str) -> bool {
        self.find(text).is_some_and(|host| !self.without_file.contains(&host))
    }

    /// Holds a place for a name, unless it is there in some case.
    pub fn reserve(&mut self, host: &str, aliases: &mut Aliases) {
        if self.find(host).is_none() {
            self.by_fold.insert(fold(host), vec![host.into()]);
            self.without_file.insert(host.into());
            self.dos_names.take_if(|names| !aliases.add(&self.key, names, host.as_ref()));
        }
    }

    pub fn add_file(&mut self, host: &str, aliases: &mut Aliases) {
        self.reserve(host, aliases);
        self.without_file.remove(OsStr::new(host));
    }

    pub fn dos_names(&mut self, aliases: &mut Aliases) -> &DosNames {
        self.dos_names.get_or_insert_with(|| {
            let mut hosts: Vec<_> = self.by_fold.values().flatten().cloned().collect();
            hosts.sort();
            aliases.assign(&self.key, &hosts)
        })
    }
}
