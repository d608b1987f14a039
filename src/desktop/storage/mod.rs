//! Files in the system's folders: the volume behind a drive, and the store for recovery files.

mod background_sync;
mod draft;
mod first_boot;
mod folder;
mod own_folder;
mod privacy;
mod quirks;
mod sandbox;
#[cfg(test)]
mod scaling_tests;

pub use first_boot::fill_if_new;
pub use folder::FolderVolume;
pub use own_folder::OwnFolder;
pub use privacy::protect_folder;
