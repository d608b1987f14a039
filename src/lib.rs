//! Dosette: a 1988 PC in a window.
//!
//! The interfaces are the command line, the script steps and the keys; `docs/architecture.md` is
//! the map of the code.

// The build for a browser leaves out the desktop's hosts, and with them the only users of some code.
#![cfg_attr(not(desktop), allow(dead_code, unused_imports))]

#[cfg(desktop)]
mod cli;
mod host;
#[cfg(not(desktop))]
mod in_browser;
#[cfg(desktop)]
mod on_desktop;
mod pc;
#[cfg(desktop)]
mod power;
mod programs;
#[cfg(any(test, fuzzing))]
pub mod readers;
#[cfg(any(test, fuzzing))]
mod testing;
mod ui;

#[cfg(not(desktop))]
pub use in_browser::run;
#[cfg(desktop)]
pub use on_desktop::run;
