//! A league handicap: a percentage of the gap between a bowler's average and the league's basis.

use std::fmt;

use super::RunningStats;
use crate::pc::text::excerpt;
use crate::pc::{Error, Result};
use crate::programs::bowling::scores::PERFECT_GAME;

/// A league's rule for handicaps, such as 90% of the gap between a bowler's average and 210.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Handicap {
    pub basis: u16,
    pub percentage: u16,
}

impl Default for Handicap {
    fn default() -> Self {
        Self { basis: 210, percentage: 90 }
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}% of {}", self.percentage, self.basis)
    }
}

impl Handicap {
    /// The handicap for games with these pins. Leagues drop the fraction, from the average and from
    /// the result, and give no handicap below zero.
    pub fn for_games(self, pins: RunningStats) -> i64 {
        (i64::from(self.basis) - pins.whole_average()).max(0) * i64::from(self.percentage) / 100
    }

    /// Returns this handicap rule with the basis score, the percentage or both changed to what was
    /// typed: `220 80`, `80% of 220`, `80 220`, `220` or `80%`.
    pub fn with(self, typed: &str) -> Result<Self> {
        let is_word = |word: &&str| !word.is_empty() && !word.eq_ignore_ascii_case("OF");
        let words: Vec<&str> = typed.split([' ', ',']).filter(is_word).collect();
        let number = |word: &str| word.parse::<u16>().ok();
        let is_percentage_first = |first: &str, second: &str| {
            first.ends_with('%') || (number(first) <= Some(100) && number(second) > Some(100))
        };
        let (basis, percentage) = match words[..] {
            [only] if only.ends_with('%') => ("", only),
            [only] => (only, ""),
            [first, second] if is_percentage_first(first, second) => (second, first),
            [first, second] => (first, second),
            _ => return Err(Error::from("Give a basis and a percentage: HDCP 210 90.")),
        };
        self.with_basis(basis)?.with_percentage(percentage)
    }

    pub fn with_basis(self, typed: &str) -> Result<Self> {
        Ok(Self { basis: read("basis", typed, self.basis, PERFECT_GAME)?, ..self })
    }

    pub fn with_percentage(self, typed: &str) -> Result<Self> {
        let typed = typed.trim_end_matches('%');
        Ok(Self { percentage: read("percentage", typed, self.percentage, 100)?, ..self })
    }
}

/// Reads the basis or the percentage, as a number from 1 to `most`. An empty answer keeps the `old`
/// number.
fn read(what: &str, typed: &str, old: u16, most: u16) -> Result<u16> {
    match typed.parse() {
        Ok(value) if (1..=most).contains(&value) => Ok(value),
        _ if typed.is_empty() => Ok(old),
        _ => Err(Error::Message(format!(
            "The {what} must be a whole number from 1 to {most}, not \"{}\".",
            excerpt(typed)
        ))),
    }
}
