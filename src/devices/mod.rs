//! What every front end shares: pixels, PDF files, sound samples, and drives in memory.

pub mod memory;
pub mod pdf;
mod presenter;
pub mod samples;
pub mod video;

pub use presenter::Presenter;
