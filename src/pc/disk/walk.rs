//! Visiting every directory of a tree.

use std::collections::HashSet;
use std::path::PathBuf;

use super::resolve::DEEPEST_PATH;
use super::{Disk, DosPath, Drive, Entry, Pattern, WildcardName};

/// The most directories to search for unfinished work. `C:` may be a very large folder, and the
/// home screen must not wait for a search of all of it.
const MOST_DIRECTORIES: usize = 100;

impl Disk {
    /// The first directories of `C:`, each with what is in it, for a search that must be quick.
    pub fn first_directories(&self) -> impl Iterator<Item = (DosPath, Vec<Entry>)> {
        let mut walk = DirectoryWalk::new(DosPath::root(Drive::C));
        std::iter::from_fn(move || walk.next(self)).take(MOST_DIRECTORIES)
    }
}

/// A walk through a directory and all those below it, parents first and otherwise in name order.
pub struct DirectoryWalk {
    /// The directories still to visit, with the next one last.
    waiting: Vec<DosPath>,
    /// Where the visited directories really are, so that a link cannot lead round in a circle.
    visited: HashSet<PathBuf>,
}

impl DirectoryWalk {
    pub fn new(top: DosPath) -> Self {
        Self { waiting: vec![top], visited: HashSet::new() }
    }

    /// The next directory, and what is in it. One that cannot be read counts as empty.
    pub fn next(&mut self, disk: &Disk) -> Option<(DosPath, Vec<Entry>)> {
        let directory = self.waiting.pop()?;
        let real = disk.real_path(&directory);
        let is_new = real.is_none_or(|real| self.visited.insert(real));
        let pattern = Pattern { directory, mask: WildcardName::parse("*.*").ok()? };
        let mut entries = Vec::new();
        if is_new && pattern.directory.names().len() < DEEPEST_PATH {
            entries = disk.matching(&pattern).unwrap_or_default();
        }
        let below = entries.iter().rev().filter(|entry| entry.is_directory);
        self.waiting.extend(below.map(|entry| entry.path.clone()));
        Some((pattern.directory, entries))
    }
}
