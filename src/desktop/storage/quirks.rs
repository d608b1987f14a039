//! What particular systems and file systems do differently.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;

use cap_std::fs::Permissions;

/// Whether a file manager made this file for itself, unasked, on showing a folder.
pub fn is_clutter(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with("._")
        || [".ds_store", ".localized", ".directory", "desktop.ini", "thumbs.db"].contains(&&*name)
}

/// What a file is called on the system. Windows has more ports than DOS had, and allows no file
/// their names, so there `COM5.TXT` is kept as `COM5+.TXT`. No 8.3 name has a plus sign.
pub fn system_spelling(name: &OsStr, on_windows: bool) -> OsString {
    match name.to_str().filter(|_| on_windows).and_then(split_after_port) {
        Some((port, rest)) if rest.is_empty() || rest.starts_with('.') => {
            format!("{port}+{rest}").into()
        }
        _ => name.into(),
    }
}

/// Turns a file's name on the system back into its DOS name, by removing the plus sign that
/// [`system_spelling`] adds on Windows, as in `COM5+.TXT`.
pub fn dos_spelling(name: OsString, on_windows: bool) -> OsString {
    match name.to_str().filter(|_| on_windows).and_then(split_after_port) {
        Some((port, rest)) if rest == "+" || rest.starts_with("+.") => {
            format!("{port}{}", &rest[1..]).into()
        }
        _ => name,
    }
}

/// Splits a name that starts with a port, such as `COM5` or `LPT9`, after the port.
fn split_after_port(name: &str) -> Option<(&str, &str)> {
    name.split_at_checked("COM5".len()).filter(|(port, _)| {
        let port = port.to_ascii_uppercase();
        matches!(port.as_bytes(), [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9'])
    })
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

/// Waits until a file's content is on the disk, as far as its file system can promise that.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On a Mac, `sync_all` asks for a kind of flush that network folders refuse. They accept
    // `fsync`.
    #[cfg(unix)]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        other => other,
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Whether a flush or a lock failed only because the file system has no such thing.
pub fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL, Errno::NOLCK].map(Errno::raw_os_error)
    };
    // Windows reports an unsupported operation as ERROR_INVALID_FUNCTION (1) or ERROR_NOT_SUPPORTED
    // (50).
    #[cfg(not(unix))]
    let codes = [1, 50];
    error.kind() == io::ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_windows_respells_a_name_and_only_a_ports() {
        for (dos, on_windows) in
            [("COM5", "COM5+"), ("LPT9.TXT", "LPT9+.TXT"), ("COM10", "COM10"), ("A.COM", "A.COM")]
        {
            assert_eq!(system_spelling(dos.as_ref(), true), on_windows);
            assert_eq!(system_spelling(dos.as_ref(), false), dos);
            assert_eq!(dos_spelling(on_windows.to_lowercase().into(), true), *dos.to_lowercase());
        }
        for (name, on_windows) in [("COM5+", false), ("C+OM5", true), ("A+.TXT", true)] {
            assert_eq!(dos_spelling(name.into(), on_windows), name);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_file_that_cannot_be_flushed_is_no_fault_but_a_failing_disk_is() {
        use rustix::io::Errno;
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
        assert!(is_unsupported(&Errno::NOTSUP.into()));
        assert!(!is_unsupported(&Errno::IO.into()) && !is_unsupported(&Errno::NOSPC.into()));
    }
}
