//! The network, which is used only with `--guests` or `--join`. `docs/guests.md` has the limits.
//!
//! The `door` listens, and gives each connection a thread. That answers an `http` request with one of
//! the `page`'s files, or goes on as a `visit` over a WebSocket. The threads and the machine meet only
//! in the `hub`, so no connection can hold the machine up. `join` is the other end of a visit.

mod address;
mod client;
mod http;
mod hub;
mod page;
mod server;
mod visit;
mod wire;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use address::Address;
pub use client::{Link, NetworkClient};
pub use server::NetworkServer;

/// One thread's panic must not take the others with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
