//! A league handicap: a percentage of the gap between a bowler's average and the league's basis.

use std::fmt;

use super::ask::ask_until;
use super::figures::Tally;
use super::report_line::{ReportLine, figure, section};
use super::selection::Selection;
use super::theme::{LABEL, THEME, VALUE};
use crate::pc::text::{counted, excerpt};
use crate::pc::{Error, Pc, Result};
use crate::programs::bowling::scores::{Game, PERFECT_GAME};
use crate::ui::Message;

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
    /// The handicap for games with these pins. Leagues drop the fraction, from the average and from
    /// the result, and give no handicap below zero.
    pub fn for_games(self, pins: Tally) -> i64 {
        (i64::from(self.basis) - whole_average(pins)).max(0) * i64::from(self.percentage) / 100
    }

    /// This handicap, changed to what was typed: `220 80`, `80% of 220`, `80 220`, `220` or `80%`.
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

    fn with_basis(self, typed: &str) -> Result<Self> {
        Ok(Self { basis: read("basis", typed, self.basis, PERFECT_GAME)?, ..self })
    }

    fn with_percentage(self, typed: &str) -> Result<Self> {
        let typed = typed.trim_end_matches('%');
        Ok(Self { percentage: read("percentage", typed, self.percentage, 100)?, ..self })
    }
}

/// Reads a number from 1 to `most`. If nothing was typed, the `old` number stays.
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

pub fn ask(pc: &mut Pc, old: Handicap) -> Result<Option<Handicap>> {
    let question = format!("Basis (Enter for {}): ", old.basis);
    let Some(new) = ask_until(pc, &question, "", |typed| old.with_basis(typed))? else {
        return Ok(None);
    };
    let question = format!("Percentage (Enter for {}): ", old.percentage);
    ask_until(pc, &question, "", |typed| new.with_percentage(typed))
}

fn whole_average(pins: Tally) -> i64 {
    pins.total / pins.count.max(1)
}

/// The handicap and its working, in one line for the screen.
pub fn sentence(handicap: Handicap, games: &[Game]) -> ReportLine {
    let pins = Tally::of_pins(games);
    let (average, games) = (whole_average(pins), counted(pins.count, "game"));
    ReportLine::new(VALUE, format!("Handicap {}", handicap.for_games(pins)))
        .and(LABEL, format!(", at {handicap}, for an average of {average} over {games}."))
}

/// The handicap and its working, as a section of a page to hand to the league's secretary.
pub fn lines(handicap: Handicap, selection: &Selection) -> Vec<ReportLine> {
    let pins = Tally::of_pins(&selection.games);
    let mut lines = section("L E A G U E   H A N D I C A P");
    lines.extend([
        figure("GAMES", pins.count),
        figure("AVERAGE, WITHOUT ITS FRACTION", whole_average(pins)),
        figure("BASIS", handicap.basis),
        figure("PERCENTAGE", handicap.percentage),
        figure("HANDICAP", handicap.for_games(pins)),
    ]);
    lines.extend(selection.limits.describe().map(|limits| ReportLine::new(LABEL, limits)));
    lines
}

/// What `HDCP` says when no file is loaded.
pub fn confirm(pc: &mut Pc, handicap: Handicap, warning: Option<String>) -> Result<()> {
    THEME.say(pc, &Message::done(format!("Handicaps are now {handicap}.")))?;
    warning.map_or(Ok(()), |warning| THEME.say(pc, &Message::Warning(warning)))
}
