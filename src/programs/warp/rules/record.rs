//! The war year by year, secrets included, for the graphs and the replay once it is over.

use serde::{Deserialize, Serialize};

use super::calendar::Fleet;
use super::options::MOST_SEATS;
use super::units::{Drive, Seat, Ships, SystemId, Year};

/// The history that the graphs and the replay need. A game that was saved in version 1 has none, so
/// its record starts in the year in which it is loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct YearlyRecord {
    /// A snapshot of the galaxy for each year that has been played, oldest first.
    pub years: Vec<Snapshot>,
    /// How many ships each seat has lost to the risky Crazy Eddie drive.
    pub eddie_losses: [Ships; MOST_SEATS],
    /// Whether the players have changed the number of years.
    pub length_changed: bool,
}

/// The galaxy in one year, once the orders are given and before any fleet arrives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub year: Year,
    /// Each system's owner, and the ships that stayed in port.
    pub systems: Vec<(Option<Seat>, Ships)>,
    /// Each seat's ships, in port and under way.
    pub navies: Vec<Ships>,
    /// The fleets that left in this year. The first snapshot has any earlier ones too.
    pub(super) launched: Vec<FleetRow>,
}

impl Snapshot {
    pub fn systems_held(&self, seat: Seat) -> u32 {
        self.systems.iter().filter(|(owner, _)| *owner == Some(seat)).count() as u32
    }
}

/// One fleet in the war's record. A war has thousands, so each is stored as a plain array without
/// field names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FleetRow(Seat, SystemId, SystemId, Ships, Drive, Year, Year);

impl FleetRow {
    pub fn of(&Fleet { owner, from, to, ships, drive, sent, arrives }: &Fleet) -> Self {
        Self(owner, from, to, ships, drive, sent, arrives)
    }

    pub fn fleet(&self) -> Fleet {
        let &Self(owner, from, to, ships, drive, sent, arrives) = self;
        Fleet { owner, from, to, ships, drive, sent, arrives }
    }
}
