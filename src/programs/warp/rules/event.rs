//! What happens at the end of a year. All of it is public.

use serde::{Deserialize, Serialize};

use super::combat::Volley;
use super::units::{Seat, Ships, SystemId, Year};

/// How a fleet's arrival turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArrivalOutcome {
    /// The attacker won a battle.
    Taken,
    /// The defender won a battle.
    Held,
    /// The fleet took the system without a battle, because it had no defenders.
    Occupied,
    Reinforced,
    /// The risky Crazy Eddie drive destroyed the whole fleet on the way, so it learned nothing
    /// about its target.
    Lost,
}

/// The arrival of one fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredEvent", into = "StoredEvent")]
pub struct ArrivalEvent {
    pub year: Year,
    pub system: SystemId,
    pub attacker: Seat,
    /// How many ships arrived or, if the whole fleet was destroyed on the way
    /// ([`ArrivalOutcome::Lost`]), how many were lost.
    pub ships: Ships,
    /// The player who held the system when the fleet arrived, or `None` for the computer.
    pub defender: Option<Seat>,
    /// How many ships were at the system when the fleet arrived. It is 0 if the fleet was destroyed
    /// on the way ([`ArrivalOutcome::Lost`]).
    pub garrison: Ships,
    pub outcome: ArrivalOutcome,
    /// How many ships were at the system after the arrival, before that year's new ships were
    /// built. It is 0 if the fleet was destroyed on the way ([`ArrivalOutcome::Lost`]).
    pub left: Ships,
}

/// An event as it is stored. A war has thousands, so field names are left out to keep the files
/// small.
type StoredEvent = (Year, SystemId, Seat, Ships, Option<Seat>, Ships, ArrivalOutcome, Ships);

impl From<StoredEvent> for ArrivalEvent {
    fn from(
        (year, system, attacker, ships, defender, garrison, outcome, left): StoredEvent,
    ) -> Self {
        Self { year, system, attacker, ships, defender, garrison, outcome, left }
    }
}

impl From<ArrivalEvent> for StoredEvent {
    fn from(e: ArrivalEvent) -> Self {
        (e.year, e.system, e.attacker, e.ships, e.defender, e.garrison, e.outcome, e.left)
    }
}

/// An event, with what it takes to play it out on the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    pub event: ArrivalEvent,
    pub lost_in_transit: Ships,
    /// The course of the battle, which is empty if there was none.
    pub volleys: Vec<Volley>,
}

/// All the ships that left a player's system in a past year, for places unknown. Anyone can work
/// this out from two years' status and the events between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Departure {
    pub year: Year,
    pub system: SystemId,
    pub owner: Seat,
    pub ships: Ships,
}

/// A change in the production of a system that a player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProductionChange {
    pub system: SystemId,
    pub was: u32,
    pub now: u32,
}
