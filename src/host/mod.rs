//! The outside world: the hosts that give the machine a screen and keys, and its printer captures.

pub mod capture;
mod error;
pub mod script;

pub use error::HostError;
