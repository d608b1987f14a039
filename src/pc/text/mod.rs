//! Text: its encodings and line ends, and some English for messages.
//!
//! [`decode`] turns a whole file into text. A file of any size goes through the `Transcoder`, and
//! one that is shown or edited in its own bytes through [`symbols`]. All three ask [`Encoding`]
//! what the bytes mean, and `lines` where a line ends.

mod code_page;
mod encoding;
mod file;
mod lines;
pub mod symbols;
mod transcoder;
mod words;

pub use code_page::Origin;
pub use encoding::Encoding;
pub use file::{Text, decode, to_dos};
pub use lines::{line_ends, with_line_feeds};
pub(super) use transcoder::Transcoder;
pub use words::{counted, excerpt, listed, shortened};
