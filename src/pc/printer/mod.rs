//! LPT1 and LPT2.

mod epson;
mod jobs;
mod paper;
mod spool;

pub use paper::{Paper, Port};
pub use spool::Printer;
