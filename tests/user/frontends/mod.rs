//! The window, the terminal, and what comes out as pictures and PDFs.

mod pdf;
mod picture;
pub mod terminal;
mod window;
