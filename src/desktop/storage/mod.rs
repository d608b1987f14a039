//! Files in the host's folders: the volume behind a drive, and the store for recovery files.

mod aliases;
mod draft;
mod first_boot;
mod folder;
mod listing;
mod names;
mod own_folder;
mod place;
mod quirks;
mod root;

pub use first_boot::fill_if_new;
pub use folder::FolderVolume;
pub use own_folder::OwnFolder;
