//! The days that `FROM` and `TO` limit everything to, and the dates that they and `SHEET` take.

use std::fmt;

use crate::pc::Result;
use crate::pc::text::{counted, excerpt};
use crate::programs::bowling::scores::{Date, Game, ParsedDate, read_month_or_year};

/// The days that one typed date stands for: a single day, a whole month or a whole year.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DateSpan {
    first: Date,
    last: Date,
    /// The date as PINS understood it, such as `NOV-1989`.
    name: String,
}

impl DateSpan {
    pub fn read(typed: &str) -> Result<Self> {
        let shown = excerpt(typed);
        let date = match ParsedDate::read(typed) {
            Ok(ParsedDate::EitherWay { date, dotted: true }) => Some(date.swapped()),
            written => written.ok().map(ParsedDate::date),
        };
        match date {
            Some(date) if date.is_on_the_calendar() => Ok(Self::only(date)),
            Some(_) => Err(format!("The date \"{shown}\" is not on the calendar.").into()),
            None => Self::month_or_year(typed).ok_or_else(|| {
                let examples = "NOV-12, NOV-12-1989, NOV, NOV-1989 or 1989";
                format!("\"{shown}\" is not a date, such as {examples}.").into()
            }),
        }
    }

    pub fn only(date: Date) -> Self {
        Self { first: date, last: date, name: date.to_string() }
    }

    fn month_or_year(typed: &str) -> Option<Self> {
        let (year, month) = read_month_or_year(typed)?;
        let first = Date::new(year, month.unwrap_or(1), 1)?;
        let last = Date::new(year, month.unwrap_or(12), 31)?;
        let parts = [month.map(|_| first.month_name().into()), year.map(|year| year.to_string())];
        let name = parts.into_iter().flatten().collect::<Vec<String>>().join("-");
        Some(Self { first, last, name })
    }

    fn has_year(&self) -> bool {
        self.first.year.is_some()
    }
}

impl fmt::Display for DateSpan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// The dates between `FROM` and `TO`, both included. Either end may be missing. A period without
/// years, such as SEP to APR, applies in every year.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Period {
    from: Option<DateSpan>,
    to: Option<DateSpan>,
}

impl Period {
    pub fn new(from: Option<DateSpan>, to: Option<DateSpan>) -> Result<Self> {
        if let (Some(from), Some(to)) = (&from, &to) {
            if from.has_year() != to.has_year() {
                let advice = "Give a year in both, or in neither";
                let cause = format!("Only one of FROM {from} and TO {to} has a year");
                return Err(format!("{cause}. {advice}.").into());
            } else if from.has_year() && from.first > to.last {
                let advice = "Change or clear the other one first";
                return Err(format!("FROM {from} is later than TO {to}. {advice}.").into());
            }
        }
        Ok(Self { from, to })
    }

    pub fn during(days: DateSpan) -> Self {
        Self { from: Some(days.clone()), to: Some(days) }
    }

    /// This period with another start, as typed for `FROM`. Nothing typed leaves the start open.
    pub fn starting(&self, typed: &str) -> Result<Self> {
        Self::new(read_end(typed)?, self.to.clone())
    }

    /// This period with another end, as typed for `TO`.
    pub fn ending(&self, typed: &str) -> Result<Self> {
        Self::new(self.from.clone(), read_end(typed)?)
    }

    pub fn is_limited(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    /// Whether a game on `date` counts. If the period has years, a date without one never does.
    pub fn contains(&self, date: Date) -> bool {
        if self.has_years() && date.year.is_none() {
            return false;
        }
        let date = if self.has_years() { date } else { date.without_year() };
        let has_begun = self.from.as_ref().is_none_or(|from| from.first <= date);
        let has_not_ended = self.to.as_ref().is_none_or(|to| date <= to.last);
        if self.spans_new_year() { has_begun || has_not_ended } else { has_begun && has_not_ended }
    }

    /// Tells the user how dates without a year were treated, if that affects which `games` count.
    pub fn explain_years(&self, games: &[Game]) -> Option<String> {
        if !self.is_limited() || self.has_years() {
            return self.undated_warning(games);
        }
        let starts_a_year = |pair: &[Game]| match (pair[0].date.year, pair[1].date.year) {
            (Some(before), Some(after)) => before != after,
            _ => pair[1].date.month() < pair[0].date.month(),
        };
        if !self.spans_new_year() && !games.windows(2).any(starts_a_year) {
            return None;
        }
        let from = self.from.as_ref().map_or("JAN-01", |from| &from.name);
        let to = self.to.as_ref().map_or("DEC-31", |to| &to.name);
        let days = if from == to { from.to_string() } else { format!("{from} to {to}") };
        let over = if self.spans_new_year() { ", over New Year," } else { "" };
        Some(format!("With no year given, that is {days}{over} in any year."))
    }

    /// A warning, if the period has years and some of `games` have none.
    pub fn undated_warning(&self, games: &[Game]) -> Option<String> {
        let is_undated = |game: &&Game| self.has_years() && game.date.year.is_none();
        let undated = games.iter().filter(is_undated).count();
        (undated > 0).then(|| {
            let games = counted(undated, "game");
            format!(
                "PINS leaves out {games} with no year. To reach them, give no year, as in NOV-12."
            )
        })
    }

    fn has_years(&self) -> bool {
        self.from.iter().chain(&self.to).any(DateSpan::has_year)
    }

    /// Whether the period runs over New Year, as a league season from `SEP` to `APR` does.
    fn spans_new_year(&self) -> bool {
        self.from.as_ref().zip(self.to.as_ref()).is_some_and(|(from, to)| from.first > to.last)
    }
}

/// Words that can follow `games`, such as `from SEP to APR`.
impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.from, &self.to) {
            (Some(from), Some(to)) if from == to && to.first == to.last => write!(f, "on {to}"),
            (Some(from), Some(to)) if from == to => write!(f, "in {to}"),
            (Some(from), Some(to)) => write!(f, "from {from} to {to}"),
            (Some(from), None) => write!(f, "from {from} on"),
            (None, Some(to)) => write!(f, "up to {to}"),
            (None, None) => write!(f, "of any date"),
        }
    }
}

fn read_end(typed: &str) -> Result<Option<DateSpan>> {
    if typed.is_empty() { Ok(None) } else { DateSpan::read(typed).map(Some) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::programs::bowling::scores::properties::any_game;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn a_game_is_in_its_own_day_month_and_year_and_in_no_other_month(game in any_game()) {
            let date = game.date;
            let contains = |typed: &str| Period::during(DateSpan::read(typed).unwrap()).contains(date);
            prop_assert!(contains(&date.to_string()) && contains(date.month_name()));
            let year = date.year.unwrap_or(1989);
            prop_assert_eq!(contains(&year.to_string()), date.year.is_some());
            for month in 1..=12 {
                let is_its_month = date.year.is_some() && month == date.month();
                prop_assert_eq!(contains(&format!("{year}-{month:02}")), is_its_month);
            }
        }

        #[test]
        fn a_season_over_new_year_and_the_summer_share_out_every_game(game in any_game()) {
            let contains = |from, to| {
                Period::default().starting(from).unwrap().ending(to).unwrap().contains(game.date)
            };
            prop_assert_ne!(contains("SEP-10", "APR"), contains("MAY", "SEP-09"));
        }
    }
}
