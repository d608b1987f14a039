//! Turning what a user typed into a path, a device or a pattern.

use super::{Device, Disk, DiskError, DosPath, Drive, Mask, Name, Pattern, Target};

/// DOS allowed a path 64 characters. We allow 64 levels, which still limits the work of a lookup.
pub const DEEPEST_PATH: usize = 64;

impl Disk {
    /// The file, directory or device that `typed` names. A file's long name works too.
    pub fn resolve(&self, typed: &str) -> Result<Target, DiskError> {
        let (directory, last) = self.split(typed)?;
        let device = Name::parse(last.strip_suffix(':').unwrap_or(&last)).ok();
        match device.as_ref().and_then(Device::named) {
            Some(device) => Ok(Target::Device(device)),
            None => self.descend(&directory, &last).map(Target::File),
        }
    }

    /// As [`Disk::resolve`], but a device is an error.
    pub fn resolve_path(&self, typed: &str) -> Result<DosPath, DiskError> {
        match self.resolve(typed)? {
            Target::File(path) => Ok(path),
            Target::Device(_) => Err(DiskError::InvalidName("it is a device")),
        }
    }

    /// A quoted name for the command line that opens a file again. It is the file's `path` if that
    /// is known and its directory is still there, or else its `name` in the current directory.
    pub fn argument_to_reopen(&self, path: Option<&str>, name: &str) -> String {
        let mut choices = [path.unwrap_or(name), name, "RESUMED.TXT"].into_iter();
        format!("\"{}\"", choices.find(|typed| self.resolve_path(typed).is_ok()).unwrap_or(name))
    }

    /// Resolves a name that may have wildcards. A directory's name matches everything in it.
    pub fn resolve_pattern(&self, typed: &str) -> Result<Pattern, DiskError> {
        let (directory, last) = self.split(typed)?;
        if last.contains(['*', '?']) {
            return Ok(Pattern { directory, mask: Mask::parse(&last)? });
        }
        let path = self.descend(&directory, &last)?;
        match path.name().filter(|_| !self.is_directory(&path)) {
            Some(name) => Ok(Pattern { directory, mask: Mask::exactly(name.clone()) }),
            None => Ok(Pattern { directory: path, mask: Mask::parse("*.*")? }),
        }
    }

    /// The files that a wildcard matches, or else the one file or device that a name stands for.
    pub fn targets(&self, typed: &str) -> Result<Vec<Target>, DiskError> {
        if !typed.contains(['*', '?']) {
            return Ok(vec![self.resolve(typed)?]);
        }
        let files = self.files(&self.resolve_pattern(typed)?)?;
        if files.is_empty() {
            return Err(DiskError::FileNotFound);
        }
        Ok(files.into_iter().map(Target::File).collect())
    }

    /// Splits a typed path into its directory, which must exist, and its last name.
    fn split(&self, typed: &str) -> Result<(DosPath, String), DiskError> {
        let typed = typed.trim().replace('"', "").replace('/', "\\");
        let (drive, rest) = match typed.as_bytes() {
            [letter, b':', ..] => {
                (Drive::new(char::from(*letter)).ok_or(DiskError::InvalidDrive)?, &typed[2..])
            }
            _ => (self.current, typed.as_str()),
        };
        let mut directory = self.directory_of(drive)?;
        self.drive(drive)?.volume.check_ready()?;
        if rest.starts_with('\\') {
            directory = DosPath::root(drive);
        }
        let (folders, last) = rest.rsplit_once('\\').unwrap_or(("", rest));
        for folder in folders.split('\\') {
            if folder.contains(['*', '?']) {
                return Err(DiskError::InvalidName("a wildcard in a directory name"));
            }
            directory = self.descend(&directory, folder)?;
            if !self.is_directory(&directory) {
                return Err(DiskError::PathNotFound);
            }
        }
        Ok((directory, last.to_string()))
    }

    /// The path that one typed name, `.` or `..` leads to from `directory`.
    fn descend(&self, directory: &DosPath, typed: &str) -> Result<DosPath, DiskError> {
        match typed {
            "" | "." => Ok(directory.clone()),
            ".." => directory.parent().ok_or(DiskError::PathNotFound),
            _ if directory.names().len() >= DEEPEST_PATH => {
                Err(DiskError::InvalidName("the path is too deep; the limit is 64 levels"))
            }
            _ => {
                let name = Name::parse(typed);
                let fits = name.as_ref().is_ok_and(|name| name.is_spelled(typed));
                if (!fits || typed.contains('~'))
                    && let Some(found) = self.drive(directory.drive())?.look_up(directory, typed)
                {
                    return Ok(directory.join(found));
                }
                Ok(directory.join(name?))
            }
        }
    }
}

/// Adds `.extension` to a typed name that has no dot of its own.
pub fn with_default_extension(typed: &str, extension: &str) -> String {
    let typed = typed.trim().replace('"', "");
    let last = typed.rsplit(['\\', '/', ':']).next().unwrap_or_default();
    if last.is_empty() || last.contains('.') { typed } else { format!("{typed}.{extension}") }
}
