//! What particular systems and file systems do differently.

use std::ffi::OsStr;
use std::fs::File;
use std::io;

use crate::pc::disk::Name;

/// Whether a file manager made this file for itself, unasked, on showing a folder.
pub fn is_clutter(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with("._")
        || [".ds_store", ".localized", ".directory", "desktop.ini", "thumbs.db"].contains(&&*name)
}

/// What a new file is called on the host. Windows has more ports than DOS had, and allows no file
/// their names, so there `COM5.TXT` is kept as `COM5+.TXT`. No DOS name has a plus sign.
pub fn system_spelling(name: &Name, on_windows: bool) -> String {
    let is_port = matches!(
        name.stem().as_bytes(),
        [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    );
    let mut text = name.to_string();
    if is_port && on_windows {
        text.insert(name.stem().len(), '+');
    }
    text
}

/// The DOS name of a host file that needs no alias. This undoes [`system_spelling`].
pub fn dos_spelling(host: &str, on_windows: bool) -> Option<Name> {
    let name = Name::of_host(&host.replacen('+', "", 1))?;
    system_spelling(&name, on_windows).eq_ignore_ascii_case(host).then_some(name)
}

/// Waits until a file's content is on the disk, as far as its file system can promise that.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On a Mac that asks for a kind of flush which network folders refuse. They take the usual one.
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
    // These are ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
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
            let name = Name::parse(dos).unwrap();
            assert_eq!(system_spelling(&name, true), on_windows);
            assert_eq!(system_spelling(&name, false), dos);
            assert_eq!(dos_spelling(&on_windows.to_lowercase(), true), Some(name));
        }
        for (host, on_windows) in [("COM5+", false), ("C+OM5", true), ("A+.TXT", true)] {
            assert_eq!(dos_spelling(host, on_windows), None, "{host}");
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
