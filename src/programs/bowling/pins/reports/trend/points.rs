//! The arithmetic of `TREND`: a scale that suits the bowler, and where everything goes on it.

use crate::programs::bowling::scores::{Game, PERFECT_GAME};

/// The steps, in pins, that the chart's scale may take from one label to the next. Every second row
/// has a label.
const LABEL_GAPS: [u16; 7] = [5, 10, 15, 20, 25, 30, 40];
const MOST_GAPS: u16 = 8;
const FEWEST_GAPS: u16 = 4;

/// The chart's vertical axis, which maps scores to rows. Row 0 is at the bottom.
#[derive(Clone, Copy)]
pub struct Scale {
    bottom: u16,
    gap: u16,
    pub rows: usize,
}

impl Scale {
    /// The finest scale with round labels that has room for the `lowest` and `highest` scores.
    pub fn covering(lowest: u16, highest: u16) -> Self {
        let gaps_needed = |gap: u16| highest.div_ceil(gap) - lowest / gap;
        let gap = LABEL_GAPS.into_iter().find(|&gap| gaps_needed(gap) <= MOST_GAPS).unwrap_or(40);
        let gaps = gaps_needed(gap).max(FEWEST_GAPS);
        // Spare rows are shared between the top and the bottom, but add nothing above a perfect
        // game.
        let spare_above = (gaps - gaps_needed(gap)) / 2;
        let top = (highest.div_ceil(gap) + spare_above).min(PERFECT_GAME.div_ceil(gap));
        Self { bottom: top.saturating_sub(gaps) * gap, gap, rows: 2 * usize::from(gaps) + 1 }
    }

    pub fn row_of(self, pins: f64) -> usize {
        ((pins - f64::from(self.bottom)) * 2.0 / f64::from(self.gap)).round() as usize
    }

    /// The score to write beside a row, if it has one.
    pub fn label(self, row: usize) -> Option<u16> {
        let pins = self.bottom + (row / 2) as u16 * self.gap;
        (row.is_multiple_of(2) && pins <= PERFECT_GAME).then_some(pins)
    }
}

/// The column of the game at `index`, out of `count` that are spread evenly over `width` columns.
pub fn column_of(index: usize, count: usize, width: usize) -> usize {
    (2 * index + 1) * width / (2 * count)
}

/// After each game, the average of the latest `span` games, or of as many as there have been.
pub fn moving_averages(games: &[Game], span: usize) -> Vec<f64> {
    let mut total = 0;
    let average_after = |(index, game): (usize, &Game)| {
        total += u32::from(game.pins);
        if let Some(dropped) = index.checked_sub(span) {
            total -= u32::from(games[dropped].pins);
        }
        f64::from(total) / span.min(index + 1) as f64
    };
    games.iter().enumerate().map(average_after).collect()
}

/// The column and height of each point of a line through `values`, which has a value for each game.
///
/// Games that share a column give it their mean, and a column between two games is on the slope
/// from one to the other. The line always ends at the last value, which is the figure in the
/// legend.
pub fn line_through(values: &[f64], width: usize) -> Vec<(usize, f64)> {
    let mut columns = vec![(0.0, 0.0); width];
    for (index, value) in values.iter().enumerate() {
        let (sum, count) = &mut columns[column_of(index, values.len(), width)];
        (*sum, *count) =
            if index + 1 == values.len() { (*value, 1.0) } else { (*sum + value, *count + 1.0) };
    }
    let mut line: Vec<(usize, f64)> = Vec::new();
    for (column, (sum, count)) in columns.into_iter().enumerate().filter(|(_, it)| it.1 > 0.0) {
        let value = sum / count;
        if let Some(&(start, from)) = line.last() {
            let slope = (value - from) / (column - start) as f64;
            line.extend((start + 1..column).map(|at| (at, from + slope * (at - start) as f64)));
        }
        line.push((column, value));
    }
    line
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(512))]

        #[test]
        fn any_scores_fit_on_their_scale(a in 0..=300_u16, b in 0..=300_u16) {
            let scale = Scale::covering(a.min(b), a.max(b));
            prop_assert!(scale.bottom <= a.min(b) && (9..=17).contains(&scale.rows));
            prop_assert!(scale.row_of(a.max(b).into()) < scale.rows);
        }
    }
}
