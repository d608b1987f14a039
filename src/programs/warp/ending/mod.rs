//! The screens after a war: the result, the graphs and the replay.
//!
//! The result and the graphs are drawn from a [`Summary`], which is small enough to send to
//! somebody who does not have the game.

pub mod closing;
pub mod graphs;
mod highlights;
mod replay;
pub mod result;
mod summary;

pub use summary::Summary;
