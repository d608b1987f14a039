//! The star systems: where they lie, and what they start with.

use serde::{Deserialize, Serialize};

use super::chance::roll;
use super::options::Options;
use super::units::{Drive, Seat, Ships, SystemId};
use crate::pc::Dice;

pub const MAP_ROWS: u32 = 24;
pub const MAP_COLUMNS: u32 = 40;
pub(super) const HOME_PRODUCTION: u32 = 10;

const LIGHT_YEARS_A_YEAR: u32 = 3;

/// How many years the normal drive takes over so many light-years.
pub fn voyage_years(distance: f64) -> u32 {
    (distance.ceil() as u32).div_ceil(LIGHT_YEARS_A_YEAR)
}

/// A location on the galaxy's map, as a row and a column that count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub row: u32,
    pub column: u32,
}

impl Place {
    pub(super) fn random(dice: &mut Dice) -> Self {
        Self { row: roll(dice, 0..=MAP_ROWS - 1), column: roll(dice, 0..=MAP_COLUMNS - 1) }
    }

    /// The straight-line distance in light-years. Neighbouring locations are one apart.
    pub fn distance(self, other: Self) -> f64 {
        let (down, across) = (self.row.abs_diff(other.row), self.column.abs_diff(other.column));
        f64::from(down * down + across * across).sqrt()
    }

    /// How many years a fleet takes to get from here to `other`.
    pub fn years_to(self, other: Self, drive: Drive) -> u32 {
        drive.years(voyage_years(self.distance(other)))
    }
}

/// Where each system lies, including the secret place of the Black Hole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GalaxyMap {
    pub(super) places: Vec<Place>,
    /// Whether the last system is the Black Hole.
    pub(super) black_hole: bool,
}

impl GalaxyMap {
    pub fn random(options: &Options, dice: &mut Dice) -> Self {
        let mut places = Vec::new();
        while places.len() < options.systems {
            let place = Place::random(dice);
            if !places.contains(&place) {
                places.push(place);
            }
        }
        Self { places, black_hole: options.black_hole }
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = SystemId> + use<> {
        (0..self.places.len()).map(SystemId)
    }

    fn is_black_hole(&self, id: SystemId) -> bool {
        self.black_hole && id.0 + 1 == self.places.len()
    }

    /// Returns where a system lies. The Black Hole's place is secret, so it is `None` for anybody
    /// but its owner.
    pub(super) fn place_seen(&self, id: SystemId, by_its_owner: bool) -> Option<Place> {
        (by_its_owner || !self.is_black_hole(id)).then(|| self.places[id.0])
    }

    /// Returns how many ships a player's home system starts with. A home that is farther from the
    /// other systems gets more.
    pub(super) fn home_ships(&self, home: SystemId) -> Ships {
        let total: f64 = self.places.iter().map(|&place| self.places[home.0].distance(place)).sum();
        250 + (12.0 * total / (self.places.len() - 1) as f64) as Ships
    }
}

/// The true state of one star system.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct System {
    /// The player who holds it, or `None` for the computer.
    pub owner: Option<Seat>,
    pub production: u32,
    /// The ships in port at the start of the year. This year's orders are not taken off until
    /// the year ends, so that the status screen gives none of them away.
    pub ships: Ships,
    /// How many of the ships in port have been ordered out this year.
    pub committed: Ships,
    /// The destination of this system's standing order, to which its remaining ships are sent
    /// whenever the owner ends a turn.
    pub standing_order: Option<SystemId>,
    /// The ships that the standing order leaves in port. It is not stored when it is 0, because the
    /// hall of fame recognises a game by its stored form, and older games lack it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub kept: Ships,
}

fn is_zero(ships: &Ships) -> bool {
    *ships == 0
}

impl System {
    pub fn at_start(id: SystemId, chart: &GalaxyMap, seats: usize, dice: &mut Dice) -> Self {
        let (owner, production, ships) = if id.0 < seats {
            (Some(Seat(id.0)), HOME_PRODUCTION, chart.home_ships(id))
        } else {
            (None, roll(dice, 0..=HOME_PRODUCTION), roll(dice, 0..=20))
        };
        Self { owner, production, ships, committed: 0, standing_order: None, kept: 0 }
    }

    pub fn uncommitted(&self) -> Ships {
        self.ships - self.committed
    }

    /// Removes from port the ships that were ordered out this year, and returns their number.
    pub fn launch(&mut self) -> Ships {
        self.ships -= self.committed;
        std::mem::take(&mut self.committed)
    }

    pub fn change_hands(&mut self, owner: Option<Seat>) {
        (self.owner, self.standing_order, self.kept) = (owner, None, 0);
    }
}
