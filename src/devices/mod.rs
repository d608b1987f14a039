//! What every front end shares: pixels, PDF files, sound samples, and drives in memory.

pub mod memory;
pub mod pdf;
pub mod samples;
pub mod video;
