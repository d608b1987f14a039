//! What every front end shares: pixels, PDF files, sound samples, and the built-in drives.

pub mod built_in;
pub mod pdf;
mod presenter;
pub mod samples;
pub mod video;

pub use presenter::Presenter;
