//! The drives. To read or write a file's content, see [`Pc::load`](super::Pc::load) and the
//! methods beside it.

mod drive;
mod drives;
mod error;
mod name;
mod namesake;
mod path;
mod resolve;
mod volume;
mod walk;

pub use drive::Drive;
pub use drives::Disk;
pub use error::DiskError;
pub use name::{Mask, Name, fold};
pub use path::{Device, DosPath, Pattern, Target};
pub use resolve::with_default_extension;
pub use volume::{Change, Draft, Entry, FileReader, Lock, SystemNames, Volume, Writing};
pub use walk::Walk;
