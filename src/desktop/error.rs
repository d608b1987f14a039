//! Faults on the host's side. Each is one line that names the cause and the cure.

use std::io;
use std::path::Path;

use crate::pc::DiskError;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub enum SystemError {
    /// A bad flag or a malformed script step.
    Usage(String),
    Failed(String),
}

impl SystemError {
    /// "`doing` `path`: cause; `cure`".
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

/// `text` with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, "?")
}
