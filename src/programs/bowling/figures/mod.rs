//! The arithmetic: totals, exact averages, nights and series.

pub mod frames;
pub mod handicap;

use crate::programs::bowling::scores::{Date, Game, PERFECT_GAME};

const GAMES_IN_A_SERIES: usize = 3;
pub const RECENT_GAMES: usize = 10;

/// A running count, sum and maximum of some figure, from which its average follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunningStats {
    pub count: i64,
    pub total: i64,
    pub high: i64,
}

impl RunningStats {
    pub fn of(values: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        let mut tally = Self::default();
        values.into_iter().for_each(|value| tally.add(value));
        tally
    }

    pub fn of_pins(games: &[Game]) -> Self {
        Self::of(games.iter().map(|game| game.pins))
    }

    pub fn add(&mut self, value: impl Into<i64>) {
        let value = value.into();
        self.count += 1;
        self.total += value;
        self.high = self.high.max(value);
    }

    /// Adds a figure, unless it is unknown, which the score file writes as `-`.
    pub fn add_if_known(&mut self, value: Option<impl Into<i64>>) {
        if let Some(value) = value {
            self.add(value);
        }
    }

    /// The tally, or `None` if nothing was added to it.
    pub fn known(self) -> Option<Self> {
        (self.count > 0).then_some(self)
    }

    /// The average without its fraction, which is how leagues state it.
    pub fn whole_average(self) -> i64 {
        self.total / self.count.max(1)
    }

    /// Returns the fewest further games that can raise the bowler's whole-number average by one
    /// pin, and the score that each of them needs. An average of 300 cannot be reached after any
    /// lower game.
    pub fn needed_for_a_pin(self) -> Option<(i64, i64)> {
        let target = self.whole_average() + 1;
        let (lacking, most_gained) =
            (target * self.count - self.total, i64::from(PERFECT_GAME) - target);
        (self.count > 0 && most_gained > 0).then(|| {
            let games = (lacking + most_gained - 1) / most_gained;
            (games, target + (lacking + games - 1) / games)
        })
    }

    /// The average, written with one decimal.
    pub fn average(self) -> String {
        tenths(self.total, self.count)
    }
}

/// Combines tallies, such as each bowler's into the team's.
impl std::iter::Sum for RunningStats {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            count: a.count + b.count,
            total: a.total + b.total,
            high: a.high.max(b.high),
        })
    }
}

/// Successes out of attempts, such as spares made out of spares tried.
#[derive(Clone, Copy, Default)]
pub struct SuccessRate {
    pub made: i64,
    pub chances: i64,
}

impl SuccessRate {
    pub fn add(&mut self, was_made: bool) {
        self.made += i64::from(was_made);
        self.chances += 1;
    }

    /// A label for the rate in a report, such as `SPARE RATE (5 OF 25)`.
    pub fn label(self, name: &str) -> String {
        format!("{name} ({} OF {})", self.made, self.chances)
    }

    /// Writes the rate as a percentage with one decimal, or as `-` if there were no attempts.
    pub fn per_cent(self) -> String {
        Game::figure((self.chances > 0).then(|| tenths(100 * self.made, self.chances)))
    }
}

/// The pins of the last ten games, or of all of them if there are fewer.
pub fn last_ten(games: &[Game]) -> RunningStats {
    RunningStats::of_pins(&games[games.len().saturating_sub(RECENT_GAMES)..])
}

/// Divides, and rounds to the nearest whole number, with halves away from zero. Dividing by 0 gives
/// 0.
pub fn divide(dividend: i64, divisor: i64) -> i64 {
    (2 * dividend.abs() + divisor).checked_div(2 * divisor).unwrap_or(0) * dividend.signum()
}

/// Divides, and writes the result with one decimal. Neither number may be negative.
pub fn tenths(dividend: i64, divisor: i64) -> String {
    let tenths = divide(10 * dividend, divisor);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Groups neighbouring games whose dates have the same `key`, such as the same month, and gives
/// each group with its date. A date without a year matches any year, so a file may mix `NOV-02`
/// with `1989-11-02`.
pub fn group_by_date<Key: PartialEq>(
    mut games: &[Game],
    key: impl Fn(Date) -> Key,
) -> impl Iterator<Item = (Date, &[Game])> {
    std::iter::from_fn(move || {
        let (mut date, mut length) = (games.first()?.date, 0);
        for game in games {
            let years_differ = game.date.year.zip(date.year).is_some_and(|(a, b)| a != b);
            if years_differ || key(game.date) != key(date) {
                break;
            }
            date.year = date.year.or(game.date.year);
            length += 1;
        }
        Some((date, games.split_off(..length)?))
    })
}

/// Groups games into nights of bowling. A night is a run of neighbouring rows with the same date.
pub fn nights(games: &[Game]) -> impl Iterator<Item = (Date, &[Game])> {
    group_by_date(games, Date::without_year)
}

/// The total of each series. A night's first three games are a series, and so are its next three.
pub fn series(games: &[Game]) -> impl Iterator<Item = i64> {
    let threes = nights(games).flat_map(|(_, night)| night.chunks_exact(GAMES_IN_A_SERIES));
    threes.map(|three| RunningStats::of_pins(three).total)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::bowling::scores::read_row;

    #[test]
    fn halves_round_away_from_zero() {
        let quotients = [(5, 2), (-5, 2), (7, 3), (-1, 3), (9, 0)].map(|(a, b)| divide(a, b));
        assert_eq!(quotients, [3, -3, 2, 0, 0]);
        assert_eq!([tenths(1, 4), tenths(3, 20), tenths(1999, 20)], ["0.3", "0.2", "100.0"]);
    }

    #[test]
    fn the_score_for_another_pin_of_average_is_the_lowest_that_does_it() {
        for (count, total) in (1..400).step_by(7).flat_map(|n| [(n, 150 * n), (n, 200 * n - 1)]) {
            let pins = RunningStats { count, total, high: 0 };
            let (games, score) = pins.needed_for_a_pin().unwrap();
            let raises = |games, score| (total + games * score) / (count + games) > total / count;
            assert!(score <= 300 && raises(games, score), "{pins:?}");
            assert!(!raises(games, score - 1) && !raises(games - 1, 300), "{pins:?}");
        }
        assert_eq!(
            [RunningStats::default(), RunningStats::of([299])].map(RunningStats::needed_for_a_pin),
            [None; 2]
        );
    }

    #[test]
    fn a_night_ends_where_the_years_differ_but_not_where_one_is_missing() {
        let dates = ["NOV-02", "1989-11-02", "NOV-02", "1990-11-02", "NOV-03", "NOV-02"];
        let games = dates.map(|date| read_row(&format!("{date} 100 - - - - - - -")).unwrap().0);
        let lengths: Vec<usize> = nights(&games).map(|(_, night)| night.len()).collect();
        assert_eq!(lengths, [3, 1, 1, 1]);
    }
}
