//! The ways in which a program or an operation ends.

use super::{DiskError, PowerOff};

/// Why a program must end now. Pass it up with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Ctrl+Break or Ctrl+C; [`Pc::exec`](super::Pc::exec) catches it.
    Break,
    /// Unwinds every program, and the machine boots again.
    Reboot,
    /// Unwinds every program for good.
    PowerOff,
}

impl From<PowerOff> for Stop {
    fn from(_: PowerOff) -> Self {
        Self::PowerOff
    }
}

/// What a program leaves for `IF ERRORLEVEL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ErrorLevel(pub u8);

impl ErrorLevel {
    pub const OK: Self = Self(0);
    pub const FAILED: Self = Self(1);
}

/// How an operation on files or devices fails: with something to tell the user, or with a [`Stop`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Disk(DiskError),
    Stop(Stop),
}

impl From<DiskError> for Failure {
    fn from(error: DiskError) -> Self {
        Self::Disk(error)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

/// Separates the two kinds of [`Failure`]: `if let Err(error) = pc.save(..).or_stop()? { .. }`.
pub trait OrStop<T> {
    fn or_stop(self) -> Result<Result<T, DiskError>, Stop>;
}

impl<T> OrStop<T> for Result<T, Failure> {
    fn or_stop(self) -> Result<Result<T, DiskError>, Stop> {
        match self {
            Ok(value) => Ok(Ok(value)),
            Err(Failure::Disk(error)) => Ok(Err(error)),
            Err(Failure::Stop(stop)) => Err(stop),
        }
    }
}
