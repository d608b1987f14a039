//! The sockets and threads behind `--guests` and `--join`. `docs/guests.md` lists their limits.
//!
//! The `server`'s `listener` starts a thread for each connection. That thread reads one `http`
//! request, and either replies with a file of the guest's `page` or carries on as a WebSocket
//! `connection`. The threads share only a [`Hub`](crate::guests::hub::Hub) with the machine.
//! `client` is the other end of a connection.

mod address;
mod client;
mod connection;
mod http;
mod keep_awake;
mod listener;
mod page;
mod server;
mod socket;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use address::ListenAddress;
pub use client::{JoinUrl, NetworkClient};
pub use server::NetworkServer;

/// Locks a mutex even if it is poisoned, so that a panic in one thread does not spread.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A random number from the system's generator, on which `--seed` has no effect.
fn secret() -> Option<u128> {
    super::RANDOM.bytes().ok().map(u128::from_le_bytes)
}
