//! The outside world: a window, a terminal, a script or a browser, and what they share.

mod error;
#[cfg(any(test, not(desktop)))]
mod link;
pub mod memory;
pub mod pdf;
mod video;
mod wave;

#[cfg(not(desktop))]
pub mod browser;

#[cfg(desktop)]
pub mod deferred;
#[cfg(desktop)]
mod doorbell;
#[cfg(desktop)]
pub mod guests;
#[cfg(desktop)]
pub mod paper;
#[cfg(desktop)]
pub mod script;
#[cfg(desktop)]
pub mod signals;
#[cfg(desktop)]
pub mod speaker;
#[cfg(desktop)]
mod stdout;
#[cfg(desktop)]
pub mod storage;
#[cfg(desktop)]
mod terminal;
#[cfg(desktop)]
pub mod window;

pub use error::{HostError, harmless};
pub use video::{Adapter, LookFlags, Monitor};
