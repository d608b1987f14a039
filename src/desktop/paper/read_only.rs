//! The check that both kinds of paper make before they write.

use std::fs::Metadata;
use std::io;

/// Refuses a read-only file here, because the system does not when we run as root.
pub fn refuse_read_only(file: &Metadata) -> io::Result<()> {
    if file.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "The file is read-only"));
    }
    Ok(())
}
