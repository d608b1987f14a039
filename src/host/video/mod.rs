//! From cells to pixels: the display adapters, their fonts, and pictures of the screen.

mod adapter;
pub mod font;
pub mod picture;
pub mod raster;

pub use adapter::Adapter;
