//! The text screen: its cells and their colours.

pub mod attribute;
pub mod screen;
