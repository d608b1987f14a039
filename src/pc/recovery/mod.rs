//! Recovery files: a program stores its work before each wait, and its next start offers whatever
//! was left behind. `unfinished` lists all such work, for `RESUME`.

mod edited_file;
mod file_names;
mod fingerprint;
mod format;
mod journal;
mod latin1;
mod store;
mod unfinished;

pub use edited_file::EditedFile;
pub use fingerprint::Fingerprint;
pub use format::Recoverable;
pub use journal::Journal;
pub use latin1::Latin1Bytes;
pub use store::{ScratchFile, Store};
pub use unfinished::{ChosenWork, Resumable, UnfinishedWork, WorkKind};
