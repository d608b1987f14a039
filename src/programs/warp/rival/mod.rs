//! The computer admirals. They are handed a [`View`] and nothing else, and keep no state.

mod greedy;

use super::rules::{Level, Order, View};
use crate::pc::Dice;

/// One year's orders for the seat that `view` belongs to.
pub fn orders(view: &View, _level: Level, _dice: &mut Dice) -> Vec<Order> {
    greedy::orders(view)
}
