//! Turning what a user typed into a path, a device or a pattern.

use super::{Device, Disk, DiskError, DosPath, Drive, FileOrDevice, Name, Pattern, WildcardName};

/// The most directory levels in a path. DOS allowed 64 characters. We allow 64 levels, which still
/// limits the work of a lookup.
pub const DEEPEST_PATH: usize = 64;

impl Disk {
    /// The file, directory or device that `typed` names, by its long name or its alias. The file
    /// need not exist.
    pub fn resolve(&self, typed: &str) -> Result<FileOrDevice, DiskError> {
        let (directory, last) = self.split(typed)?;
        let device = Name::cut(last.strip_suffix(':').unwrap_or(&last));
        match device.as_ref().and_then(Device::named) {
            Some(device) => Ok(FileOrDevice::Device(device)),
            None => self.descend(&directory, &last).map(FileOrDevice::File),
        }
    }

    /// The file or directory that `typed` names. The name of a device, such as `PRN`, is an error.
    pub fn resolve_path(&self, typed: &str) -> Result<DosPath, DiskError> {
        self.resolve(typed)?.into_path()
    }

    /// As [`Disk::resolve`], for something that will only be read. If a long name leads to no file,
    /// this tries it cut to 8.3, because that is where DOS and Dosette's first release saved it.
    pub fn resolve_to_read(&self, typed: &str) -> Result<FileOrDevice, DiskError> {
        let exact = self.resolve(typed);
        let is_missing = match &exact {
            Ok(FileOrDevice::File(path)) => self.entry(path).err() == Some(DiskError::FileNotFound),
            other => *other == Err(DiskError::PathNotFound),
        };
        let cut = is_missing.then(|| cut_path(typed)).flatten();
        let path = cut.and_then(|cut| self.resolve_path(&cut).ok());
        path.filter(|path| self.is_file(path)).map_or(exact, |path| Ok(path.into()))
    }

    /// As [`Disk::resolve_to_read`], but a device is an error.
    pub fn resolve_path_to_read(&self, typed: &str) -> Result<DosPath, DiskError> {
        self.resolve_to_read(typed)?.into_path()
    }

    /// Returns advice for a user who typed a long name that no file has, if the same name cut to
    /// 8.3 does exist. Dosette's first release would have saved the user's work under the cut name.
    pub fn advice_on_cut_name(&self, typed: &str) -> Option<String> {
        if self.resolve_path(typed).is_ok_and(|path| self.entry(&path).is_ok()) {
            return None;
        }
        let cut = self.entry(&self.resolve_path(&cut_path(typed)?).ok()?).ok()?;
        Some(format!("If you meant {}, type that name.", cut.path))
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
            return Ok(Pattern { directory, mask: WildcardName::parse(&last)? });
        }
        let path = self.descend(&directory, &last)?;
        match path.name().filter(|_| !self.is_directory(&path)) {
            Some(name) => Ok(Pattern { directory, mask: WildcardName::Exactly(name.clone()) }),
            None => Ok(Pattern { directory: path, mask: WildcardName::parse("*.*")? }),
        }
    }

    /// What to read for a typed name: the files that a wildcard matches, or one file or device.
    pub fn targets(&self, typed: &str) -> Result<Vec<FileOrDevice>, DiskError> {
        if !typed.contains(['*', '?']) {
            return Ok(vec![self.resolve_to_read(typed)?]);
        }
        let files = self.files(&self.resolve_pattern(typed)?)?;
        if files.is_empty() {
            return Err(DiskError::FileNotFound);
        }
        Ok(files.into_iter().map(FileOrDevice::File).collect())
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
                let drive = self.drive(directory.drive())?;
                let look_up = |text: &str| drive.look_up(directory, text);
                // Even a name that would be refused for a new file is looked up, because a program
                // outside Dosette may have made a file with that name.
                let found = match &name {
                    Ok(name) if name.long().is_none() && !typed.contains('~') => None,
                    Ok(name) => look_up(typed).or_else(|| look_up(&name.in_full())),
                    Err(_) => look_up(typed),
                };
                Ok(directory.join(found.map_or(name, Ok)?))
            }
        }
    }
}

/// A typed path with each of its names cut to 8.3; `None` if that changes nothing.
fn cut_path(typed: &str) -> Option<String> {
    const SEPARATORS: [char; 3] = ['\\', '/', ':'];
    let typed = typed.trim().replace('"', "");
    let cut_name = |piece: &str| {
        let name = piece.trim_end_matches(SEPARATORS);
        Name::cut(name).map_or(piece.into(), |cut| format!("{cut}{}", &piece[name.len()..]))
    };
    let cut: String = typed.split_inclusive(SEPARATORS).map(cut_name).collect();
    (!cut.eq_ignore_ascii_case(&typed)).then_some(cut)
}

/// Adds `.extension` to a typed name that has no extension. An ending with a blank in it, as in
/// `Dr. Who`, does not count as an extension.
pub fn with_default_extension(typed: &str, extension: &str) -> String {
    let typed = typed.trim().replace('"', "");
    let last = typed.rsplit(['\\', '/', ':']).next().unwrap_or_default();
    let has_extension = last.rsplit_once('.').is_some_and(|(_, ending)| !ending.contains(' '));
    if last.is_empty() || has_extension { typed } else { format!("{typed}.{extension}") }
}
