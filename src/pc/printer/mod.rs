//! LPT1 and LPT2: two Epson FX-80 printers with IBM's characters.
//!
//! `codes` splits the bytes into characters and escape codes, and `epson` obeys them. What is
//! printed is recorded twice: `carriage` lays it out on pages, for a PDF, and `transcript` keeps it
//! as plain text. `jobs` hands both to the front end's [`Paper`], which stores the one that it
//! needs.
//!
//! Distances across the paper are in 720ths of an inch, and distances down it in 216ths, because
//! every pitch and line spacing is a whole number of those.

mod carriage;
mod characters;
mod code_preserver;
mod codes;
mod epson;
mod font;
mod graphics;
mod jobs;
mod line_buffer;
mod page;
mod paper;
mod settings;
mod spool;
mod style;
mod transcript;

pub(super) use code_preserver::CodePreserver;
pub use graphics::BitImage;
pub use page::{Page, PieceContent, PrintedPiece};
pub use paper::{Paper, Port, Printout};
pub(super) use spool::{OpenPrinter, Printer};
pub use style::Style;
