//! Naming one file after another. An alias such as `CHAPTE~1` stands for different files in
//! different places, so a copy or a backup must take after the long name, or it would replace a
//! stranger.

use super::{Disk, DosPath, Drive, HostNames};

impl Disk {
    /// The file beside `path` that has its name, and `extension`: up to three capitals.
    pub fn sibling(&self, path: &DosPath, extension: &str) -> DosPath {
        self.named_after(path, path.with_extension(extension))
    }

    /// What `derived`, whose name was made from `original`'s, should really be.
    pub fn named_after(&self, original: &DosPath, derived: DosPath) -> DosPath {
        self.long_namesake(original, &derived).unwrap_or(derived)
    }

    /// The host's name for a file that DOS knows by an alias.
    pub fn long_name(&self, path: &DosPath) -> Option<String> {
        self.host_names(path.drive())?.long_name(path)
    }

    /// What tells a file from all others from one run to the next, when `A:` may be another folder
    /// and an alias another file. It is part of recovery files' names, so it must not change.
    pub fn identity(&self, path: &DosPath) -> String {
        let mounted = self.host_names(path.drive()).filter(|_| path.drive() != Drive::C);
        let folder = mounted.map(HostNames::folder).unwrap_or_default();
        format!("{folder}{path}{}", self.long_name(path).unwrap_or_default())
    }

    fn long_namesake(&self, original: &DosPath, derived: &DosPath) -> Option<DosPath> {
        let (old, new) = original.name().zip(derived.name())?;
        let host = self.host_names(derived.drive())?;
        // A file may really be called `CHAPTE~1.TXT`, and that name must not land on an alias.
        let real_name = || Some(old.to_string()).filter(|_| old.stem().contains('~'));
        let mut long =
            self.long_name(original).or_else(real_name).filter(|_| old.stem() == new.stem())?;
        if old.extension() != new.extension() {
            long.truncate(long.rfind('.').unwrap_or(long.len()));
            if !new.extension().is_empty() {
                let is_lower = long.contains(char::is_lowercase);
                long += ".";
                long +=
                    &if is_lower { new.extension().to_lowercase() } else { new.extension().into() };
            }
        }
        let directory = derived.parent()?;
        Some(directory.join(host.reserve_alias(&directory, &long)?))
    }
}
