//! The network, which is used only with `--guests` or `--join`. `docs/guests.md` has the limits.
//!
//! The `door` listens, and gives each connection a thread. That answers an `http` request with one of
//! the `page`'s files, or goes on as a `visit` over a WebSocket. The threads and the machine meet only
//! in the `hub`, so no connection can hold the machine up. `join` is the other end of a visit.

mod address;
mod cells;
mod door;
mod http;
mod hub;
mod join;
mod page;
pub mod protocol;
mod visit;
mod wire;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use address::Address;
pub use door::NetworkDoor;
pub use join::{HostLine, Link};

/// One thread's panic must not take the others with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
