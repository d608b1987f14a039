//! The arithmetic: totals, exact averages, nights and series.

use crate::programs::bowling::scores::{Date, Game};

const GAMES_IN_A_SERIES: usize = 3;

/// A figure over the games that have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub count: i64,
    pub total: i64,
    pub high: i64,
}

impl Tally {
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

    /// `None` where no game has the figure.
    pub fn known(self) -> Option<Self> {
        (self.count > 0).then_some(self)
    }

    /// To one decimal.
    pub fn average(self) -> String {
        tenths(self.total, self.count)
    }
}

/// The nearest whole quotient, with halves away from zero; 0 for a divisor of 0.
pub fn divide(dividend: i64, divisor: i64) -> i64 {
    (2 * dividend.abs() + divisor).checked_div(2 * divisor).unwrap_or(0) * dividend.signum()
}

/// A quotient that is not negative, to one decimal.
pub fn tenths(dividend: i64, divisor: i64) -> String {
    let tenths = divide(10 * dividend, divisor);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Each run of consecutive games whose dates have one `key`. A date without a year goes with any
/// year, so a file may mix `NOV-02` with `1989-11-02`.
pub fn runs<Key: PartialEq>(
    mut games: &[Game],
    key: impl Fn(Date) -> Key,
) -> impl Iterator<Item = (Date, &[Game])> {
    std::iter::from_fn(move || {
        let mut date = games.first()?.date;
        let belongs = |game: &&Game| {
            let year = game.date.year;
            let belongs =
                key(game.date) == key(date) && year.zip(date.year).is_none_or(|(a, b)| a == b);
            if belongs {
                date.year = date.year.or(year);
            }
            belongs
        };
        let run;
        (run, games) = games.split_at(games.iter().take_while(belongs).count());
        Some((date, run))
    })
}

pub fn nights(games: &[Game]) -> impl Iterator<Item = (Date, &[Game])> {
    runs(games, Date::without_year)
}

/// The totals of each night's games, cut into threes from its first.
pub fn series(games: &[Game]) -> impl Iterator<Item = i64> {
    let threes = nights(games).flat_map(|(_, night)| night.chunks_exact(GAMES_IN_A_SERIES));
    threes.map(|three| Tally::of_pins(three).total)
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
    fn a_night_ends_where_the_years_differ_but_not_where_one_is_missing() {
        let dates = ["NOV-02", "1989-11-02", "NOV-02", "1990-11-02", "NOV-03", "NOV-02"];
        let games = dates.map(|date| read_row(&format!("{date} 100 - - - - - - -")).unwrap().0);
        let lengths: Vec<usize> = nights(&games).map(|(_, night)| night.len()).collect();
        assert_eq!(lengths, [3, 1, 1, 1]);
    }
}
