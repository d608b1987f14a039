//! The computer admirals. They are handed one seat's view and nothing else, and keep no state.
//!
//! Each year a rival sizes up the galaxy afresh ([`situation`]), prices every [`attack`] and
//! [`defence`] in ships, and spends its [`supply`] on the best returns first ([`planner`]). The
//! levels differ only in [`style`].
//!
//! A seed must play the same everywhere, so the arithmetic keeps to the operations that IEEE 754
//! defines exactly: no `exp`, `ln` or `powf`.

mod attack;
#[cfg(test)]
mod benchmarks;
mod choice;
mod defence;
mod front;
mod odds;
mod planner;
mod situation;
mod style;
mod supply;
mod threats;
mod travel;

pub use planner::orders;
