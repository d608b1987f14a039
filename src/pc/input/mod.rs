//! The keyboard and the mouse, and the ways in which a program waits for them.

pub mod key;
pub mod keyboard;
pub mod mouse;
pub mod recorder;
pub mod stroke;
pub mod waiting;
