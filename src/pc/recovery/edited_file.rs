//! Which file an editor's unsaved work belongs to.

use serde::{Deserialize, Serialize};

use super::file_names;
use crate::pc::disk::Name;
use crate::pc::{Disk, DosPath};

/// A file's name and place, as an editor's recovery file holds them.
#[derive(Serialize, Deserialize)]
pub struct EditedFile {
    pub name: String,
    /// The whole path, with long names. Dosette's first release did not store it.
    path: Option<String>,
}

impl EditedFile {
    pub fn at(path: &DosPath) -> Self {
        let name = path.name().map(Name::in_full).unwrap_or_default();
        Self { name, path: Some(path.in_full()) }
    }

    /// Describes an editor's text that has never been saved, and so has a `name` but no path.
    pub fn without_path(name: &str) -> Self {
        Self { name: name.into(), path: None }
    }

    /// The file's name, with enough of the path to tell it from files of the same name in other
    /// directories.
    pub fn description(&self) -> &str {
        self.path.as_deref().map_or(&self.name, |path| path.strip_prefix("C:\\").unwrap_or(path))
    }

    /// A quoted name for the command line that opens the file again.
    pub fn argument(&self, disk: &Disk) -> String {
        disk.argument_to_reopen(self.path.as_deref(), &self.name)
    }

    /// Works out a path that was not stored. The name of `program`'s `recovery_file` has a hash of
    /// the path, so each directory can be tried until the hash is the same.
    pub(super) fn find_path(&mut self, disk: &Disk, program: &str, recovery_file: &str) {
        if self.path.is_some() || !file_names::has_subject(recovery_file, program) {
            return;
        }
        let mut paths = disk.first_directories().filter_map(|(directory, _)| {
            disk.resolve_path(&format!("{}\\{}", directory.in_full(), self.name)).ok()
        });
        let is_edited = |path: &DosPath| {
            recovery_file.starts_with(&file_names::topic(program, Some(&disk.identity(path))))
        };
        self.path = paths.find(is_edited).map(|path| path.in_full());
    }
}
