//! Reading, writing and locking files. Drives and file names are in `pc::disk`.

pub mod backup;
pub mod content;
pub mod lock;
pub mod space;
pub mod stream;
