//! Files in memory: the built-in drives, and the disk of a machine in a unit test.

pub mod built_in;
#[cfg(test)]
mod store;
mod volume;

#[cfg(test)]
pub use store::MemoryStore;
#[cfg(any(test, not(desktop)))]
pub use volume::MemoryVolume;
