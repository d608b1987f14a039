//! The computer admirals. They are handed a [`View`] and nothing else, and keep no state.
//!
//! Each year a rival sizes up the galaxy afresh ([`situation`]), prices every [`attack`] and
//! [`defence`] in ships, and spends its [`supply`] on the best returns first ([`campaign`]). The
//! levels differ only in [`style`].
//!
//! A seed must play the same everywhere, so the arithmetic keeps to the operations that IEEE 754
//! defines exactly: no `exp`, `ln` or `powf`.

mod atlas;
mod attack;
mod campaign;
mod defence;
mod front;
mod neutrals;
mod odds;
mod situation;
mod style;
mod supply;
mod threats;
#[cfg(test)]
mod trials;

use super::rules::{Level, Order, View};
use crate::pc::Dice;

/// One year's orders for the seat that `view` belongs to, the most pressing first.
pub fn orders(view: &View, level: Level, dice: &mut Dice) -> Vec<Order> {
    campaign::orders(view, style::Style::of(level), dice)
}

/// The item with the highest score; the first, among equals.
fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
