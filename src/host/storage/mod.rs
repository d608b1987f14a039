//! Where files are kept: the volumes behind the drives, and the store for recovery files.

mod aliases;
mod built_in;
mod draft;
mod folder;
mod listing;
mod memory;
#[cfg(test)]
mod memory_store;
mod names;
mod own_folder;
mod place;
mod quirks;
mod root;

pub use built_in::{built_in_drive, fill_if_new, sample_diskette};
pub use folder::FolderVolume;
pub use own_folder::OwnFolder;
#[cfg(test)]
pub use {memory::MemoryVolume, memory_store::MemoryStore};
