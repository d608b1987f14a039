//! Recovery files: a program stores its work before each wait, and its next start offers whatever
//! was left behind.

mod checkpoint;
mod fingerprint;
mod format;
mod journal;
mod store;

pub use fingerprint::Fingerprint;
pub use format::Recoverable;
pub use journal::Journal;
pub use store::{ScratchFile, Store};
