//! The "calendar", which is the manual's name for the table of fleets under way. It has 500 slots,
//! and fleets that land in the same year fight in slot order.

use serde::{Deserialize, Serialize};

use super::units::{Drive, Seat, Ships, SystemId, Year};

pub(super) const SLOTS: usize = 500;

/// Ships that are travelling from one system to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet {
    pub owner: Seat,
    pub from: SystemId,
    pub to: SystemId,
    /// How many ships were sent. Those that the risky Crazy Eddie drive destroys are only
    /// subtracted on arrival.
    pub ships: Ships,
    pub drive: Drive,
    pub sent: Year,
    /// The year at whose end the fleet arrives and fights.
    pub arrives: Year,
}

/// The slots for fleets under way. `None` is a free slot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Calendar(pub Vec<Option<Fleet>>);

impl Calendar {
    /// Puts a fleet in the first free slot; `None` if all are taken.
    pub fn book(&mut self, fleet: Fleet) -> Option<usize> {
        if self.0.len() < SLOTS && !self.0.contains(&None) {
            self.0.push(None);
        }
        let slot = self.0.iter().position(Option::is_none)?;
        self.0[slot] = Some(fleet);
        Some(slot)
    }

    pub fn cancel(&mut self, slot: usize) -> Option<Fleet> {
        self.0.get_mut(slot)?.take()
    }

    pub fn fleets(&self) -> impl Iterator<Item = &Fleet> {
        self.0.iter().flatten()
    }

    /// Frees the slots of the fleets that are `wanted`, and returns those in slot order.
    pub fn take_all(&mut self, wanted: impl Fn(&Fleet) -> bool) -> Vec<Fleet> {
        self.0.iter_mut().filter_map(|slot| slot.take_if(|fleet| wanted(fleet))).collect()
    }
}
