//! The outside world: a window, a terminal or a script, and the printers' paper.

pub mod deferred;
mod error;
pub mod paper;
pub mod script;
pub mod signals;
pub mod speaker;
mod stdout;
pub mod storage;
mod terminal;
mod video;
pub mod window;

pub use error::{HostError, harmless};
pub use video::{Adapter, LookFlags, Monitor};
