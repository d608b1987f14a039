//! The answers to the start-up questions: who plays, and in what kind of galaxy.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::units::{LONGEST_GAME, Seat, Year};

pub const MOST_SEATS: usize = 6;
/// Only a solo game has this many systems: one for each of the 54 names, and the Black Hole.
pub(super) const MOST_SYSTEMS: usize = 55;
/// Galaxies are numbered from 1 to this.
pub const LAST_GALAXY: u32 = 999_999;

/// How many systems may be asked for, so that each seat has a home.
pub fn system_counts(seats: usize) -> RangeInclusive<usize> {
    seats.max(5)..=MOST_SYSTEMS - 1
}

/// How well a computer rival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RivalLevel {
    Easy,
    Normal,
    Hard,
}

/// Who gives a seat's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PersonOrRival {
    Person,
    Rival(RivalLevel),
}

/// One player in the war, either a person or a computer rival.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Admiral {
    pub name: String,
    pub control: PersonOrRival,
}

/// The settings that a war is started with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The players, in seat order.
    pub admirals: Vec<Admiral>,
    /// How many systems there are, counting the Black Hole.
    pub systems: usize,
    pub black_hole: bool,
    /// The game's last year, or `None` for a secret, random length.
    pub years: Option<Year>,
    /// Whether the computer's systems build ships.
    pub rebuilding: bool,
    /// The number that fixes the map and the dice, if the game was set up in the war room's form.
    #[serde(default)]
    pub galaxy: Option<u32>,
    /// Whether the homes are far apart, with about the same production near each.
    #[serde(default)]
    pub fair_homes: bool,
}

impl Options {
    /// The options of the solo game that `/S` starts without asking.
    pub fn solo(admirals: Vec<Admiral>) -> Self {
        Self {
            admirals,
            systems: MOST_SYSTEMS,
            black_hole: true,
            years: Some(LONGEST_GAME),
            rebuilding: true,
            galaxy: None,
            fair_homes: false,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.admirals.len()).map(Seat)
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.admirals[seat.0].control == PersonOrRival::Person
    }

    pub fn people(&self) -> usize {
        self.seats().filter(|&seat| self.is_person(seat)).count()
    }

    /// The computer admirals' levels, in seat order.
    pub fn rivals(&self) -> Vec<RivalLevel> {
        let level = |admiral: &Admiral| match admiral.control {
            PersonOrRival::Person => None,
            PersonOrRival::Rival(level) => Some(level),
        };
        self.admirals.iter().filter_map(level).collect()
    }
}
