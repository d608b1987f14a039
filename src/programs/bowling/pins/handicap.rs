//! `HDCP`: a league handicap.

use std::fmt;

use super::figures::Tally;
use super::question::ask_until;
use super::session::Session;
use super::theme::{LABEL, VALUE};
use crate::pc::text::counted;
use crate::pc::text::excerpt;
use crate::pc::{Error, Pc, Result};
use crate::programs::bowling::scores::PERFECT_GAME;
use crate::ui;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Handicap {
    basis: u16,
    percentage: u16,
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
    /// Leagues drop the fraction, and give no handicap below zero.
    fn for_average(self, average: i64) -> i64 {
        (i64::from(self.basis) - average).max(0) * i64::from(self.percentage) / 100
    }

    /// Takes `220 80`, `80% of 220`, `80 220`, or one of the two alone.
    fn with(self, typed: &str) -> Result<Self> {
        let is_word = |word: &&str| !word.is_empty() && !word.eq_ignore_ascii_case("OF");
        let words: Vec<&str> = typed.split([' ', ',']).filter(is_word).collect();
        let number = |word: &str| word.parse::<u16>().ok();
        let (basis, percentage) = match words[..] {
            [only] if only.ends_with('%') => ("", only),
            [only] => (only, ""),
            [first, second] if first.ends_with('%') => (second, first),
            [first, second] if number(first) <= Some(100) && number(second) > Some(100) => {
                (second, first)
            }
            [first, second] => (first, second),
            _ => {
                return Err(Error::from("Give a basis and a percentage: HDCP 210 90."));
            }
        };
        self.with_basis(basis)?.with_percentage(percentage)
    }

    fn with_basis(self, typed: &str) -> Result<Self> {
        Ok(Self { basis: read("basis", typed, PERFECT_GAME)?.unwrap_or(self.basis), ..self })
    }

    fn with_percentage(self, typed: &str) -> Result<Self> {
        let percentage = read("percentage", typed.trim_end_matches('%'), 100)?;
        Ok(Self { percentage: percentage.unwrap_or(self.percentage), ..self })
    }
}

/// `None` where nothing was typed.
fn read(what: &str, typed: &str, most: u16) -> Result<Option<u16>> {
    match typed.parse() {
        Ok(value) if (1..=most).contains(&value) => Ok(Some(value)),
        _ if typed.is_empty() => Ok(None),
        _ => Err(Error::Message(format!(
            "The {what} must be a whole number from 1 to {most}, not \"{}\".",
            excerpt(typed)
        ))),
    }
}

pub fn command(pc: &mut Pc, session: &mut Session, typed: &str) -> Result<()> {
    let pins = Tally::of_pins(session.selection()?.games);
    let old = session.handicap;
    let new = if typed.is_empty() {
        show(pc, old, pins)?;
        ask(pc, old)?
    } else {
        Some(old.with(typed)?)
    };
    if let Some(new) = new {
        session.handicap = new;
        show(pc, new, pins)?;
    }
    Ok(())
}

fn ask(pc: &mut Pc, old: Handicap) -> Result<Option<Handicap>> {
    let question = format!("Basis (Enter for {}): ", old.basis);
    let Some(new) = ask_until(pc, &question, "", |typed| old.with_basis(typed))? else {
        return Ok(None);
    };
    let question = format!("Percentage (Enter for {}): ", old.percentage);
    ask_until(pc, &question, "", |typed| new.with_percentage(typed))
}

fn show(pc: &mut Pc, handicap: Handicap, pins: Tally) -> Result<()> {
    let average = pins.total / pins.count.max(1);
    let result = format!("Handicap {}", handicap.for_average(average));
    let games = counted(pins.count as usize, "game");
    let working = format!(", at {handicap}, for an average of {average} over {games}.");
    ui::print_pieces(pc, &[(VALUE, &result), (LABEL, &working)])
}
