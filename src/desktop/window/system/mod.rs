//! What minifb lacks, added for each system. minifb opens the window everywhere, but by itself it
//! must be polled, sends the whole picture for any change, and loses quick clicks and some keys.
//!
//! Each system has a `NativeWindow` with the same methods:
//!
//! - `present` sends only the areas that have changed, where the system can take them.
//! - `listen` sleeps until there is an event, and reports every key and click in order.
//!
//! On X11, a second connection to the server does both. On Windows and macOS, `native` adds a few
//! calls from `windows` or `macos` to minifb's own event loop.

#[cfg(any(windows, target_os = "macos", test))]
mod events;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(windows)]
mod windows;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

#[cfg(any(windows, target_os = "macos"))]
pub use native::{NativeWindow, wake};
#[cfg(not(any(windows, target_os = "macos")))]
pub use x11::NativeWindow;
