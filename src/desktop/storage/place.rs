//! A place in a host folder, and the checks that keep DOS to ordinary files inside that folder.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use cap_std::fs::{Dir, Metadata, Permissions};

use super::root::Root;
use crate::pc::DiskError;

/// Where a DOS path is, or would be, on the host.
pub struct Place {
    pub root: Root,
    /// The path from the root. Its last name may be a symbolic link.
    pub path: PathBuf,
    /// The entry's metadata, after following any symbolic link; `None` if nothing is there.
    pub metadata: Option<Metadata>,
}

/// Host names that start with a dot, `.dosette` among them, do not exist for DOS.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Permissions with the read-only mark set or cleared.
pub fn with_read_only(mut permissions: Permissions, read_only: bool) -> Permissions {
    // On Unix, `set_readonly(false)` would let everyone write to the file, and not just its owner.
    #[cfg(unix)]
    if !read_only {
        use cap_std::fs::PermissionsExt;
        return Permissions::from_mode(permissions.mode() | 0o200);
    }
    permissions.set_readonly(read_only);
    permissions
}

impl Place {
    /// Whether this directory has anything of that name, even a broken link.
    pub fn has(&self, name: &OsStr) -> bool {
        self.root.dir.symlink_metadata(self.path.join(name)).is_ok()
    }

    pub fn is_directory(&self) -> bool {
        self.metadata.as_ref().is_some_and(Metadata::is_dir)
    }

    /// Refuses what is marked read-only here, because the system does not when we run as root.
    pub fn check_writable(&self) -> Result<(), DiskError> {
        match &self.metadata {
            Some(data) if data.is_file() && data.permissions().readonly() => {
                Err(DiskError::AccessDenied("the file is read-only"))
            }
            // Windows marks folders read-only for reasons of its own.
            _ if cfg!(unix)
                && self.root.dir.metadata(self.directory())?.permissions().readonly() =>
            {
                Err(DiskError::AccessDenied("the directory is read-only"))
            }
            _ => Ok(()),
        }
    }

    pub fn directory(&self) -> &Path {
        self.path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    /// The path with every link followed.
    pub fn real_path(&self) -> Result<PathBuf, DiskError> {
        match self.metadata {
            Some(_) => Ok(Path::new(".").join(self.root.dir.canonicalize(&self.path)?)),
            None => Ok(self.path.clone()),
        }
    }
}

/// The metadata of what `path` leads to, provided that it is an ordinary file or directory that DOS may see.
pub fn follow(root: &Dir, path: &Path) -> Result<Metadata, DiskError> {
    let mut metadata = root.symlink_metadata(path)?;
    if metadata.is_symlink() {
        let target = root.canonicalize(path).ok();
        let is_visible =
            |target: &PathBuf| target.iter().all(|name| name == "." || !is_hidden(name));
        let target = target
            .filter(is_visible)
            .ok_or(DiskError::AccessDenied("it is a link that leads off the drive"))?;
        metadata = root.metadata(target)?;
    }
    if metadata.is_file() || metadata.is_dir() {
        Ok(metadata)
    } else {
        Err(DiskError::AccessDenied("it is not an ordinary file"))
    }
}
