//! The screens after a war: the result, the graphs and the replay.

pub mod closing;
mod graphs;
mod replay;
