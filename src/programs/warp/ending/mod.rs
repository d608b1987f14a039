//! The screens after a game.

pub mod closing;
mod graphs;
mod replay;
