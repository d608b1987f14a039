//! Keeping the computer's other users out of files that hold guests' tokens or secret orders.
//!
//! On Unix that means taking away the permissions of the group and of others. On Windows a new file
//! takes the access list of its folder, and a user's own folders are private already.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use cap_std::fs::{OpenOptions, Permissions};

use super::sandbox::Sandbox;
use crate::pc::disk::is_hidden;

/// The search for old saves stops after this many names, because `C:` may be a whole home folder.
/// A save that it misses is made private when WARP loads it.
const MOST_NAMES_SEARCHED: usize = 20_000;

/// The permissions that would make a file or a directory private; `None` if it is so already.
#[cfg(unix)]
fn narrower_permissions(permissions: Permissions) -> Option<Permissions> {
    use cap_std::fs::PermissionsExt;
    const GROUP_AND_OTHERS: u32 = 0o077;
    let mode = permissions.mode();
    (mode & GROUP_AND_OTHERS != 0).then(|| Permissions::from_mode(mode & !GROUP_AND_OTHERS))
}

#[cfg(not(unix))]
fn narrower_permissions(_: Permissions) -> Option<Permissions> {
    None
}

/// Whether the system keeps a file or a directory from the group and from others.
pub fn is_private(sandbox: &Sandbox, path: &Path) -> bool {
    sandbox.dir.metadata(path).is_ok_and(|it| narrower_permissions(it.permissions()).is_none())
}

/// Makes a file or a directory private, and says whether that changed it. Some file systems, FAT
/// among them, have no permissions to set.
pub fn make_private(sandbox: &Sandbox, path: &Path) -> bool {
    let narrower =
        sandbox.dir.metadata(path).ok().and_then(|it| narrower_permissions(it.permissions()));
    narrower.is_some_and(|new| sandbox.dir.set_permissions(path, new).is_ok())
        && is_private(sandbox, path)
}

/// Options with which a new file is private from the start, so that nobody can open it first.
pub fn private_file() -> OpenOptions {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    cap_std::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Makes private the saved wars and their logs in one directory, and returns all of its names.
pub fn protect_saves_in(drive: &Sandbox, directory: &Path) -> Vec<OsString> {
    let is_secret = |name: &&OsString| {
        let name = name.to_string_lossy().to_ascii_uppercase();
        name.ends_with(".WRP") || name == "WARP.ACT" || name == "WARP.EVN"
    };
    let names = drive.names(directory).unwrap_or_default();
    for path in names.iter().filter(is_secret).map(|name| directory.join(name)) {
        if drive.dir.symlink_metadata(&path).is_ok_and(|found| found.is_file()) {
            make_private(drive, &path);
        }
    }
    names
}

/// Makes private the saved wars and logs of a whole drive, which the first release left readable.
pub fn protect_all_saves(drive: &Sandbox) {
    let is_directory =
        |path: &PathBuf| drive.dir.symlink_metadata(path).is_ok_and(|it| it.is_dir());
    let (mut directories, mut searched) = (VecDeque::from([PathBuf::from(".")]), 0);
    while let Some(directory) = directories.pop_front().filter(|_| searched < MOST_NAMES_SEARCHED) {
        let names = protect_saves_in(drive, &directory);
        searched += names.len();
        let paths = names.iter().filter(|name| !is_hidden(name)).map(|name| directory.join(name));
        directories.extend(paths.filter(is_directory));
    }
}

/// Makes a folder that Dosette chose for itself private. One that the user chose is left as it is.
pub fn protect_folder(folder: &Path) {
    if let Ok(folder) = Sandbox::open(folder) {
        make_private(&folder, ".".as_ref());
    }
}
