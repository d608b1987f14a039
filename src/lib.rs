//! Dosette: a 1988 PC in a window.
//!
//! The interfaces are the command line, the script steps and the keys; `docs/architecture.md` is
//! the map of the code.

#![cfg_attr(not(desktop), allow(dead_code, unused_imports))]

#[cfg(not(desktop))]
mod browser;
#[cfg(desktop)]
mod desktop;
mod devices;
#[cfg(any(test, fuzzing))]
pub mod fuzz_harness;
#[cfg(desktop)]
mod guests;
mod pc;
mod programs;
#[cfg(any(test, fuzzing))]
mod testing;
mod ui;

#[cfg(not(desktop))]
pub use browser::run;
#[cfg(desktop)]
pub use desktop::run;
