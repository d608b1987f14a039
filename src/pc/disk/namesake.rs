//! Naming one file after another. An alias such as `CHAPTE~1` means different long names in
//! different directories and with different extensions. So the name of a copy or a backup is made
//! from the original's long name; one made from its alias could replace an unrelated file.

use super::{Disk, DosPath, Drive, SystemNames};

impl Disk {
    /// The file beside `path` with the same name but another extension, of up to three capitals.
    pub fn sibling(&self, path: &DosPath, extension: &str) -> DosPath {
        self.named_after(path, path.with_extension(extension))
    }

    /// Corrects `derived`, whose name was made from the DOS name of `original`, so that it follows
    /// the long name instead. It is unchanged if there is no long name.
    pub fn named_after(&self, original: &DosPath, derived: DosPath) -> DosPath {
        self.long_namesake(original, &derived).unwrap_or(derived)
    }

    /// The host's name for a file that DOS knows by an alias.
    pub fn long_name(&self, path: &DosPath) -> Option<String> {
        self.system_names(path.drive())?.long_name(path)
    }

    /// Text that identifies a file even in a later run, when `A:` may be another folder and an alias
    /// another file. Recovery files are named after it, so its form must not change.
    pub fn identity(&self, path: &DosPath) -> String {
        let mounted = self.system_names(path.drive()).filter(|_| path.drive() != Drive::C);
        let folder = mounted.map(SystemNames::folder).unwrap_or_default();
        format!("{folder}{path}{}", self.long_name(path).unwrap_or_default())
    }

    fn long_namesake(&self, original: &DosPath, derived: &DosPath) -> Option<DosPath> {
        let (old, new) = original.name().zip(derived.name())?;
        let host = self.system_names(derived.drive())?;
        // A file that is really called `CHAPTE~1.TXT` counts as its own long name, so that its copy
        // does not replace another file that has that alias.
        if old.stem() != new.stem() || !old.stem().contains('~') {
            return None;
        }
        let mut long = self.long_name(original).unwrap_or_else(|| old.to_string());
        if old.extension() != new.extension() {
            long.truncate(long.rfind('.').unwrap_or(long.len()));
            match new.extension() {
                "" => {}
                extension if long.contains(char::is_lowercase) => {
                    long += &format!(".{}", extension.to_lowercase())
                }
                extension => long += &format!(".{extension}"),
            }
        }
        let directory = derived.parent()?;
        Some(directory.join(host.reserve_alias(&directory, &long)?))
    }
}
