//! One game: a row of the score file.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

use super::{Cents, Date};

pub const PERFECT_GAME: u16 = 300;
/// The line of column headings over a score file's rows, as the original manual prints it.
pub const COLUMN_GUIDE: &str = "DATE   PIN O / X 10 S C  $$$";

/// One of the six figures that a row has between the score and the cash, such as the number of
/// strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountColumn {
    Opens,
    Spares,
    Strikes,
    Tenth,
    Splits,
    Converts,
}

impl CountColumn {
    /// Every count, in the order of the columns in a score file.
    pub const ALL: [Self; 6] =
        [Self::Opens, Self::Spares, Self::Strikes, Self::Tenth, Self::Splits, Self::Converts];

    pub fn name(self) -> &'static str {
        match self {
            Self::Opens => "Open frames",
            Self::Spares => "Spares",
            Self::Strikes => "Strikes",
            Self::Tenth => "10th frame",
            Self::Splits => "Splits",
            Self::Converts => "Splits converted",
        }
    }

    /// The highest value that this count can have in a real game.
    pub fn most(self) -> u16 {
        match self {
            Self::Opens | Self::Spares | Self::Converts => 10,
            Self::Splits => 11,
            Self::Strikes => 12,
            Self::Tenth => 30,
        }
    }
}

/// One game, as a row of the score file has it. A figure that nobody wrote down is `None`. To get
/// one count, write `game[Count::Strikes]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub date: Date,
    pub pins: u16,
    pub counts: [Option<u16>; 6],
    pub cash: Option<Cents>,
}

impl Game {
    /// A game of which only the date and the score are known.
    pub fn of_score(date: Date, pins: u16) -> Self {
        Self { date, pins, counts: [None; 6], cash: None }
    }

    /// A figure as the file writes it: `-` if it is not known.
    pub fn figure(value: Option<impl fmt::Display>) -> String {
        value.map_or_else(|| "-".into(), |value| value.to_string())
    }
}

impl Index<CountColumn> for Game {
    type Output = Option<u16>;

    fn index(&self, count: CountColumn) -> &Option<u16> {
        &self.counts[count as usize]
    }
}

impl IndexMut<CountColumn> for Game {
    fn index_mut(&mut self, count: CountColumn) -> &mut Option<u16> {
        &mut self.counts[count as usize]
    }
}

/// Writes a game as a score-file row in the original manual's layout:
/// `NOV-12 099 3 5 2 09 0 0 0.75`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:03}", self.date, self.pins)?;
        for count in CountColumn::ALL {
            match self[count] {
                Some(pins) if count == CountColumn::Tenth => write!(f, " {pins:02}")?,
                Some(value) => write!(f, " {value}")?,
                None => f.write_str(" -")?,
            }
        }
        write!(f, " {}", Self::figure(self.cash))
    }
}

/// The `games` that are left when each of `removed` has cancelled one that equals it. Two games may
/// be exactly alike, so removing one 150 from two must leave the other.
pub fn multiset_difference<'a, T: Eq + Hash>(games: &'a [T], removed: &[T]) -> Vec<&'a T> {
    let mut copies: HashMap<&T, usize> = HashMap::new();
    removed.iter().for_each(|game| *copies.entry(game).or_default() += 1);
    let mut left = Vec::new();
    for game in games {
        match copies.get_mut(game) {
            Some(copies @ 1..) => *copies -= 1,
            _ => left.push(game),
        }
    }
    left
}
