//! Putting dates in order, although the manual's dates have no year.

use super::{Date, Game};

/// A number that grows with the date, for sorting. Every month counts as 31 days, since only the
/// order matters.
pub type DayNumber = i64;

const MONTH: DayNumber = 31;
const YEAR: DayNumber = 12 * MONTH;
/// The day number from which dates without a year are counted, so that they sort before any date
/// that has one.
const LONG_AGO: DayNumber = -YEAR * 10_000_000;

/// Gives each of a file's dates a day number to sort by.
///
/// A date without a year normally comes after the one above it. But if no date has a year and many
/// go backwards, the file is taken to be newest first, or else a single season in no order.
pub fn timeline(dates: &[Date]) -> Vec<DayNumber> {
    let all = dates.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let back = dates.windows(2).filter(|pair| is_step_back(pair[0], pair[1])).count();
    if 5 * back <= all || dates.iter().any(|date| date.year.is_some()) {
        in_sequence(dates.iter())
    } else if 4 * back > 3 * all {
        in_sequence(dates.iter().rev()).into_iter().rev().collect()
    } else {
        let first = start_of_season(dates);
        dates.iter().map(|&date| LONG_AGO + first + (day(date) - first).rem_euclid(YEAR)).collect()
    }
}

/// The indexes of `games` in the order of their dates. The games of one night keep their order.
pub fn sorted_by_date(games: &[Game]) -> Vec<usize> {
    let numbers = timeline(&Vec::from_iter(games.iter().map(|game| game.date)));
    let mut order = Vec::from_iter(0..games.len());
    order.sort_by_key(|&index| numbers[index]);
    order
}

/// The day number of a date that is written after the `previous` one. If it has no year, going back
/// by up to a month means a misplaced game, and going back further means the next year.
pub fn following(previous: DayNumber, date: Date) -> DayNumber {
    let step = (day(date) - previous).rem_euclid(YEAR);
    let months_back = (previous.div_euclid(MONTH) - day(date) / MONTH).rem_euclid(12);
    match date.year {
        Some(year) => DayNumber::from(year) * YEAR + day(date),
        None if months_back <= 1 && step > YEAR / 2 => previous + step - YEAR,
        None => previous + step,
    }
}

/// The first two dates between which a new year is only assumed, as from DEC-16 to OCT-01.
pub fn first_assumed_year(dates: &[Date]) -> Option<[Date; 2]> {
    let mut pairs = dates.windows(2).map(|pair| [pair[0], pair[1]]);
    pairs.find(|&[before, after]| after.year.is_none() && is_step_back(before, after))
}

/// Gives `date` the year that puts it nearest to `near`, but not over a month into the future.
pub fn with_likely_year(date: Date, near: Date, today: Date) -> Date {
    let number = |date| following(0, date);
    let near = if near.year.is_some() { near } else { today };
    let years = [-1, 0, 1].map(|step| date.with_year(near.year.map(|year| year + step)));
    let possible = years.into_iter().filter(|&it| number(it) <= number(near.max(today)) + MONTH);
    let nearest = possible.min_by_key(|&it| number(it).abs_diff(number(near)));
    nearest.filter(|_| date.year.is_none()).unwrap_or(date)
}

/// Whether `to` is under four months before `from`, in any year.
fn is_step_back(from: Date, to: Date) -> bool {
    (day(to) - day(from)).rem_euclid(YEAR) > 8 * MONTH
}

fn in_sequence<'a>(dates: impl Iterator<Item = &'a Date>) -> Vec<DayNumber> {
    let mut previous = LONG_AGO + YEAR / 2;
    let next = |&date| {
        previous = following(previous, date);
        previous
    };
    dates.map(next).collect()
}

/// Guesses the day of the year on which the season starts: that of the first game after the longest
/// gap between games.
fn start_of_season(dates: &[Date]) -> DayNumber {
    let mut days = Vec::from_iter(dates.iter().map(|&date| day(date)));
    days.sort_unstable();
    days.insert(0, days.last().map_or(0, |last| last - YEAR));
    days.windows(2).max_by_key(|pair| pair[1] - pair[0]).map_or(0, |pair| pair[1])
}

fn day(date: Date) -> DayNumber {
    DayNumber::from(date.month() - 1) * MONTH + DayNumber::from(date.day() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::bowling::scores::read_date;

    fn date(text: &str) -> Date {
        read_date(text).unwrap().date()
    }

    #[test]
    fn dates_are_put_in_order_with_or_without_their_years() {
        let two_seasons = "nov2 dec1 jan5 feb9 apr20 nov1 dec7 jan4";
        for (file, sorted) in [
            (two_seasons, two_seasons),
            ("jan4 dec7 nov1 apr20 feb9 jan5 dec1 nov2", two_seasons),
            ("jan4 nov2 feb9 oct1 dec7 nov9", "oct1 nov2 nov9 dec7 jan4 feb9"),
            ("nov2 nov9 dec7 jan4 dec28 jan11 feb1", "nov2 nov9 dec7 dec28 jan4 jan11 feb1"),
            ("dec1 1990-1-5 jan2 1989-3-1", "dec1 1989-3-1 jan2 1990-1-5"),
        ] {
            let numbers = timeline(&Vec::from_iter(file.split(' ').map(date)));
            let mut rows = Vec::from_iter(numbers.into_iter().zip(file.split(' ')));
            rows.sort();
            assert_eq!(Vec::from_iter(rows.iter().map(|row| row.1)).join(" "), sorted);
        }
    }

    #[test]
    fn a_typed_date_gets_the_likeliest_year() {
        for (typed, near, year) in [
            ("jan3", "jan3", 1990),
            ("dec28", "jan3", 1989),
            ("apr1", "1990-1-3", 1989),
            ("jan2", "1985-12-20", 1986),
            ("1970-1-1", "jan3", 1970),
        ] {
            let dated = with_likely_year(date(typed), date(near), date("1990-1-3"));
            assert_eq!(dated.year, Some(year), "{typed}");
        }
    }
}
