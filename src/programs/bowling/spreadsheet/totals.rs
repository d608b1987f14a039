//! Knowing a row of sums or averages that has no label.

use crate::programs::bowling::scores::Game;

/// For each score in a row, the sum of those above it and their number.
#[derive(Default)]
pub struct Totals(Vec<(usize, usize)>);

impl Totals {
    pub fn add(&mut self, row: &[Game]) {
        self.0.resize(self.0.len().max(row.len()), (0, 0));
        for ((sum, count), game) in self.0.iter_mut().zip(row) {
            (*sum, *count) = (*sum + usize::from(game.pins), *count + 1);
        }
    }

    pub fn are_shown_by(&self, row: &[Game]) -> bool {
        let sums_up = |(&(sum, count), game): (&(usize, usize), &Game)| {
            let pins = usize::from(game.pins);
            count > 1 && (pins == sum || (pins * count).abs_diff(sum) < count)
        };
        row.len() == self.0.len() && self.0.iter().zip(row).all(sums_up)
    }
}
