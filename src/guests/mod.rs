//! The messages between a host and its guests. Nothing here uses a socket or a thread.

pub mod cells;
pub mod protocol;
