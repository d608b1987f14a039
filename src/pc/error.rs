//! The one error type that leaves a program, and the error level that a program ends with.

use super::DiskError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a program or an operation ended early. Pass it up with `?`.
///
/// The first three are stops, which the user or the front end asked for. The rest are faults. A
/// caller that can go on after a fault takes its text with [`Error::into_message`]. A fault that
/// leaves a program is shown at the prompt, and sets error level 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The user pressed Ctrl+Break or Ctrl+C, which ends one program.
    Break,
    /// The machine is being rebooted: every program ends, and it boots again.
    Reboot,
    /// The machine is being switched off: every program ends, and so does Dosette.
    PowerOff,
    /// A file or a device failed. The text names the cause, but not the file.
    Disk(DiskError),
    /// A fault that is already worded for the user.
    Message(String),
    /// A fault whose message has been shown, so that only the failure is left to pass on.
    Reported,
}

impl Error {
    /// Returns the message of a fault. A stop, such as Ctrl+Break, is returned as an error, so that
    /// `?` passes it on.
    pub fn into_message(self) -> Result<String> {
        match self {
            Self::Disk(cause) => Ok(cause.to_string()),
            Self::Message(message) => Ok(message),
            other => Err(other),
        }
    }

    /// Changes the text of a fault, and leaves anything else as it is.
    pub fn reworded(self, reword: impl FnOnce(String) -> String) -> Self {
        self.into_message().map_or_else(|stop| stop, |text| Self::Message(reword(text)))
    }
}

/// Turns the bare cause of a disk error into a whole message.
pub trait ExplainDiskError<T>: Sized {
    fn explain(self, message: impl FnOnce(DiskError) -> String) -> Result<T>;

    /// Puts a file's name before the cause, as in `KASE.BCF: File not found.`
    fn about(self, name: &str) -> Result<T> {
        self.explain(|cause| format!("{}: {cause}.", name.trim()))
    }
}

impl<T, E: Into<Error>> ExplainDiskError<T> for Result<T, E> {
    fn explain(self, message: impl FnOnce(DiskError) -> String) -> Result<T> {
        self.map_err(|error| match error.into() {
            Error::Disk(cause) => Error::Message(message(cause)),
            other => other,
        })
    }
}

impl From<DiskError> for Error {
    fn from(cause: DiskError) -> Self {
        Self::Disk(cause)
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::Message(message.into())
    }
}

/// The number that a program leaves for `IF ERRORLEVEL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ErrorLevel(pub u8);

impl ErrorLevel {
    pub const OK: Self = Self(0);
    pub const FAILED: Self = Self(1);
}
