//! The outside world: a window, a terminal or a script, and the printers' paper.

mod adapter;
pub mod capture;
pub mod deferred;
mod error;
pub mod font;
mod picture;
mod raster;
pub mod script;
pub mod signals;
mod terminal;
pub mod window;

pub use adapter::Adapter;
pub use error::{HostError, harmless};
