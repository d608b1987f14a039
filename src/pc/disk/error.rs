//! What can go wrong with a file or a device, in words for the user.

use std::io::{self, ErrorKind};

use super::Drive;
use crate::pc::Port;

/// Each error displays as a phrase that names the cause, without the file's name or a full stop.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiskError {
    #[error("Invalid drive specification")]
    InvalidDrive,
    #[error("Invalid file name: {0}")]
    InvalidName(&'static str),
    #[error("Path not found")]
    PathNotFound,
    #[error("File not found")]
    FileNotFound,
    #[error("That name is already in use")]
    AlreadyExists,
    #[error("Directory not empty")]
    NotEmpty,
    #[error("Access denied: {0}")]
    AccessDenied(&'static str),
    #[error("Write protect error writing drive {0}")]
    WriteProtected(Drive),
    #[error("Not ready error reading drive {0}: its folder is gone")]
    NotReady(Drive),
    #[error("Insufficient disk space")]
    DiskFull,
    #[error("File too large: the limit is {limit_megabytes} MB")]
    TooLarge { limit_megabytes: u64 },
    #[error("Not a text file: {0}")]
    NotText(&'static str),
    #[error("Nothing is attached to {0}")]
    NoDevice(&'static str),
    #[error("Write fault error writing device {}", .0.name())]
    PrinterFault(Port),
    #[error("General failure: {0}")]
    Other(String),
}

impl DiskError {
    pub const IS_DIRECTORY: Self = Self::AccessDenied("it is a directory");

    /// Returns the operating system's message for an I/O error, without its error number.
    pub fn describe(error: &io::Error) -> String {
        let text = error.to_string();
        text.split(" (os error").next().unwrap_or(&text).to_string()
    }
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::FileNotFound,
            ErrorKind::NotADirectory => Self::PathNotFound,
            ErrorKind::AlreadyExists => Self::AlreadyExists,
            ErrorKind::DirectoryNotEmpty => Self::NotEmpty,
            ErrorKind::IsADirectory => Self::IS_DIRECTORY,
            ErrorKind::PermissionDenied => Self::AccessDenied("the system does not allow it"),
            ErrorKind::ReadOnlyFilesystem => Self::AccessDenied("the system's disk is read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::DiskFull
            }
            _ => Self::Other(Self::describe(&error)),
        }
    }
}
