//! What can go wrong with a file or a device, in words for the user.

use std::fmt;
use std::io::{self, ErrorKind};

use super::Drive;
use crate::pc::Port;

/// Displays as a phrase that names the cause, without the file's name or a full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiskError {
    InvalidDrive,
    InvalidName(&'static str),
    PathNotFound,
    FileNotFound,
    AlreadyExists,
    NotEmpty,
    AccessDenied(&'static str),
    WriteProtected(Drive),
    NotReady(Drive),
    DiskFull,
    TooLarge { limit_megabytes: u64 },
    NotText(&'static str),
    NoDevice(&'static str),
    PrinterFault(Port),
    Other(String),
}

impl DiskError {
    /// The system's own words, without its error number.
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
            ErrorKind::IsADirectory => Self::AccessDenied("it is a directory"),
            ErrorKind::PermissionDenied => Self::AccessDenied("the host does not allow it"),
            ErrorKind::ReadOnlyFilesystem => Self::AccessDenied("the host's disk is read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::DiskFull
            }
            _ => Self::Other(Self::describe(&error)),
        }
    }
}

impl fmt::Display for DiskError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidDrive => write!(f, "Invalid drive specification"),
            Self::InvalidName(cause) => write!(f, "Invalid file name: {cause}"),
            Self::PathNotFound => write!(f, "Path not found"),
            Self::FileNotFound => write!(f, "File not found"),
            Self::AlreadyExists => write!(f, "That name is already in use"),
            Self::NotEmpty => write!(f, "Directory not empty"),
            Self::AccessDenied(cause) => write!(f, "Access denied: {cause}"),
            Self::WriteProtected(drive) => write!(f, "Write protect error writing drive {drive}"),
            Self::NotReady(drive) => {
                write!(f, "Not ready error reading drive {drive}: its folder is gone")
            }
            Self::DiskFull => write!(f, "Insufficient disk space"),
            Self::TooLarge { limit_megabytes } => {
                write!(f, "File too large: the limit is {limit_megabytes} MB")
            }
            Self::NotText(cause) => write!(f, "Not a text file: {cause}"),
            Self::NoDevice(name) => write!(f, "Nothing is attached to {name}"),
            Self::PrinterFault(port) => {
                write!(f, "Write fault error writing device {}", port.name())
            }
            Self::Other(cause) => write!(f, "General failure: {cause}"),
        }
    }
}
