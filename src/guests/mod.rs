//! The networking logic that needs no socket and no thread. `protocol` defines the messages between
//! a host and its guests, `cells` compresses the screens in them, and `hub` holds the state of each
//! of the host's connections.

mod cells;
pub mod hub;
pub mod protocol;
