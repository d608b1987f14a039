//! Errors that end Dosette itself, as opposed to one of its programs. Each is one line that says
//! what went wrong and what to do about it.

use std::io;
use std::path::Path;

use crate::pc::DiskError;

/// Why Dosette could not start or had to stop. It decides the exit status.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub enum SystemError {
    /// A bad flag or a malformed script step.
    Usage(String),
    /// The system refused something that was needed, such as a folder or a port.
    Failed(String),
}

impl SystemError {
    /// An error about a file, such as "cannot mount /x: File not found; give --mount a folder that
    /// exists". There, `doing` is "cannot mount" and `cure` is the last part.
    pub fn at(path: &Path, error: &io::Error, doing: &str, cure: &str) -> Self {
        let path = harmless(&path.to_string_lossy());
        Self::Failed(format!("{doing} {path}: {}; {cure}", DiskError::describe(error)))
    }

    pub fn closed_output(error: &io::Error) -> Self {
        let cause = DiskError::describe(error);
        Self::Failed(format!(
            "cannot write to standard output: {cause}; keep it open, or send it to a file"
        ))
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::Usage(_) => 2,
            Self::Failed(_) => 1,
        }
    }
}

/// Replaces control characters with `?`, so that a terminal cannot take `text` for a command.
pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, "?")
}
