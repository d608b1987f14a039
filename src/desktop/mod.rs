//! Dosette on a computer: the window, the terminal and scripts, folders as drives, sockets and the
//! command line.

// This is the one module that may use the operating system; see `.clippy.toml`.
#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod cli;
pub mod deferred;
mod error;
mod launcher;
pub mod network;
pub mod paper;
mod power;
mod screenshot;
pub mod script;
pub mod signals;
pub mod speaker;
mod start;
mod stdout;
pub mod storage;
mod terminal;
mod waker;
pub mod window;

pub use error::{SystemError, harmless};
pub use start::run;

/// The operating system's random number generator, for secrets and for the seed when none is given.
pub const RANDOM: crate::pc::SystemRandom = crate::pc::SystemRandom(|bytes| {
    rand::TryRng::try_fill_bytes(&mut rand::rngs::SysRng, bytes).is_ok()
});
