//! The networking logic that needs no socket and no thread. `protocol` defines the messages between
//! a host and its guests, and `cells` compresses the screens in them. `hub` holds the state of each
//! of the host's connections, and `links` says which game a link leads to.

mod cells;
pub mod hub;
pub mod links;
pub mod protocol;
