//! Each player's totals, and who wins.

use std::cmp::Reverse;

use super::game::Game;
use super::options::Options;
use super::units::{Seat, Ships};
use super::view::SystemView;

/// One admiral's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    pub systems: usize,
    pub production: u32,
    /// The ships in port at the start of the year.
    pub ships: Ships,
}

/// Every admiral's totals, with the most systems first and ties in seat order.
pub fn standings(options: &Options, systems: &[SystemView]) -> Vec<Standing> {
    let standing = |seat| {
        let held = || systems.iter().filter_map(|it| it.held).filter(move |it| it.owner == seat);
        let production = held().map(|system| system.production).sum();
        let ships = held().map(|system| system.ships).sum();
        Standing { seat, systems: held().count(), production, ships }
    };
    let mut standings: Vec<_> = options.seats().map(standing).collect();
    standings.sort_by_key(|standing| Reverse(standing.systems));
    standings
}

impl Game {
    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.options, &self.systems_seen(None))
    }

    /// The players with the most systems. Nobody wins if no player holds one.
    pub fn winners(&self) -> Vec<Seat> {
        let standings = self.standings();
        let most = standings.first().map_or(0, |first| first.systems).max(1);
        standings.iter().filter(|each| each.systems == most).map(|each| each.seat).collect()
    }
}
