//! The small types that all the other rules are written in.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A number of battle cruisers.
pub type Ships = u32;

/// A system's position in the galaxy's list, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SystemId(pub usize);

/// A player's index in the list of admirals, from 0. Seat N starts on system N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Seat {
    /// The player's number on the map and in the menus, which count from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

/// A year of the war, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Year(pub u32);

pub const LONGEST_GAME: Year = Year(200);

impl Year {
    /// The year at whose end a fleet fights, if it leaves in this one and travels for `years`.
    pub fn arrival_after(self, years: u32) -> Self {
        Self(self.0 + years.saturating_sub(1))
    }
}

impl fmt::Display for Year {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The engine that a fleet travels with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drive {
    Normal,
    /// Crazy Eddie takes half the time, and loses a quarter to three quarters of the fleet.
    Eddie,
}

impl Drive {
    pub fn of(is_eddie: bool) -> Self {
        if is_eddie { Self::Eddie } else { Self::Normal }
    }

    /// How long this drive takes over a voyage that the normal one makes in `normal_years`.
    pub fn years(self, normal_years: u32) -> u32 {
        if self == Self::Eddie { normal_years.div_ceil(2) } else { normal_years }
    }
}
