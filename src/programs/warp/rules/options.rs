//! The answers to the start-up questions: who plays, and in what kind of galaxy.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Year;

pub const MOST_SEATS: usize = 6;
pub const LONGEST_NAME: usize = 4;
pub const LONGEST_GAME: Year = Year(200);
/// Only a solo game has this many: every name, and the Black Hole.
pub(super) const MOST_SYSTEMS: usize = 55;

/// How many systems may be asked for, so that each seat has a home.
pub fn system_counts(seats: usize) -> RangeInclusive<usize> {
    seats.max(5)..=MOST_SYSTEMS - 1
}

/// A player's place at the table, from 0. Seat N starts on system N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Seat {
    /// As the map and the menus count, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

/// Who gives a seat's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    Person,
    Rival(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Admiral {
    pub name: String,
    pub control: Control,
}

impl Admiral {
    /// What the tables and logs call the owner of a system that no player holds.
    pub const COMPUTER: &str = "COMP";

    /// Blanks are left out so that the logs keep their columns.
    pub fn is_name(name: &str) -> bool {
        (1..=LONGEST_NAME).contains(&name.len()) && name.chars().all(|c| c.is_ascii_graphic())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// In seat order.
    pub admirals: Vec<Admiral>,
    /// The Black Hole counts as one.
    pub systems: usize,
    pub black_hole: bool,
    /// `None` for a secret, random length.
    pub years: Option<Year>,
    /// Whether the computer's systems build ships.
    pub rebuilding: bool,
}

impl Options {
    /// What `/S` assumes.
    pub fn solo(admirals: Vec<Admiral>) -> Self {
        let years = Some(LONGEST_GAME);
        Self { admirals, systems: MOST_SYSTEMS, black_hole: true, years, rebuilding: true }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.admirals.len()).map(Seat)
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.admirals[seat.0].control == Control::Person
    }

    pub fn people(&self) -> usize {
        self.seats().filter(|&seat| self.is_person(seat)).count()
    }

    /// The computer admirals' levels, in seat order.
    pub fn rivals(&self) -> Vec<Level> {
        let level = |admiral: &Admiral| match admiral.control {
            Control::Person => None,
            Control::Rival(level) => Some(level),
        };
        self.admirals.iter().filter_map(level).collect()
    }

    /// An owner's name; `None` is the computer.
    pub fn name(&self, owner: Option<Seat>) -> &str {
        owner.map_or(Admiral::COMPUTER, |seat| &self.admirals[seat.0].name)
    }
}
