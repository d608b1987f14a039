//! The keyboard and the mouse, and the ways in which a program waits for them.

pub mod double_click;
mod frontend_calls;
pub mod key;
pub mod keyboard;
pub mod mouse;
pub mod recorder;
pub mod stroke;
pub mod waiting;
