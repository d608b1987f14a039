//! The computer admirals. Each is given only its seat's view, and remembers nothing between turns.
//!
//! Every year a rival assesses the galaxy ([`situation`]) and works out the value, in ships, of
//! each possible [`attack`] and [`defence`]. The [`planner`] then spends the available ships
//! ([`supply`]) on the best returns first. The levels differ only in their [`style`].
//!
//! A seed must play the same everywhere, so the arithmetic keeps to the operations that IEEE 754
//! defines exactly: no `exp`, `ln` or `powf`.

mod attack;
#[cfg(test)]
mod benchmarks;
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

/// The item with the highest score, or the first of several that tie. `max_by_key` cannot do this,
/// because the scores are floating-point numbers.
fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
