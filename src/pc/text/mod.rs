//! Reading text in whatever encoding it was saved, and a little English for messages.
//!
//! There are three ways to read a file. [`decode`] turns all of it into a string. The `Transcoder`
//! converts it piece by piece, so it can be of any size. [`symbols`] reads it in place, for viewers
//! and editors that must keep its bytes. All three share [`Encoding`] and the rule in `lines`.

mod code_page;
mod encoding;
mod file;
mod lines;
pub mod symbols;
mod transcoder;
mod words;

pub use code_page::LikelyOrigin;
pub use encoding::Encoding;
pub use file::{Text, decode, decode_with_any_line_ends, to_dos};
pub use lines::{line_ends, with_line_feeds};
pub(super) use transcoder::Transcoder;
pub use words::{counted, excerpt, listed, shortened};
