//! Tests of the rivals' strength. [`matches`] plays a few whole games against the [`greedy`]
//! player and the [`tricks`], and [`tournament`] plays hundreds.

mod greedy;
mod matches;
mod players;
mod positions;
mod tournament;
mod tricks;
mod turn;
