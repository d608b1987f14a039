//! The drives, and DOS's rules for the names and files on them. To read or write a file's content,
//! see [`Pc::load`](super::Pc::load) and the methods beside it.
//!
//! [`Disk`] turns what a user typed into a [`DosPath`]. A `MountedDrive` applies DOS's rules to
//! that path, and finds the name under which the file is stored. A [`Volume`] then does the
//! storing.

mod aliases;
mod drives;
mod error;
mod listing;
mod mask;
mod mounted;
mod name;
mod path;
mod resolve;
mod volume;
mod walk;

pub use drives::Disk;
pub use error::DiskError;
pub use mask::WildcardName;
pub use mounted::Entry;
pub use name::{Name, fold, is_hidden};
pub use path::{Device, DosPath, Drive, FileOrDevice, Pattern};
pub use resolve::with_default_extension;
pub use volume::{Draft, FileOperation, FileReader, Lock, Metadata, Volume, WriteMode};
pub use walk::DirectoryWalk;
