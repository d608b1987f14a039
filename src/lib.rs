//! Dosette: a 1988 PC in a window.
//!
//! The interfaces are the command line, the script steps and the keys; `docs/architecture.md` is
//! the map of the code.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod devices;
#[cfg(any(test, fuzzing))]
pub mod fuzz_harness;
#[cfg(not(target_family = "wasm"))]
mod guests;
// Reading a link needs no browser, so its tests run with all the others.
#[cfg(test)]
#[path = "browser/link.rs"]
mod link;
mod pc;
mod programs;
#[cfg(any(test, fuzzing))]
mod testing;
mod ui;

#[cfg(target_family = "wasm")]
pub use browser::run;
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;

/// The shared code that only the desktop has a use for. Exporting it from the browser's build keeps
/// the compiler from reporting it as dead there.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod unused_in_a_browser {
    pub use crate::devices::video::{KnobPosition, LookFlags, Monitor, raster::BlinkPhase};
    pub use crate::devices::{Presenter, pdf::ENDING};
    pub use crate::pc::{FinalState, Modifiers, remote::DeviceTraits};
    pub use crate::programs::join;
}
