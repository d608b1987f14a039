//! Each player's totals, and who wins.

use std::cmp::Reverse;

use super::game::Game;
use super::units::{Seat, Ships};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    pub systems: usize,
    pub production: u32,
    /// The ships in port at the start of the year.
    pub ships: Ships,
}

impl Game {
    /// Every player's totals, with the most systems first and ties in seat order.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |seat| {
            let held = || self.systems.iter().filter(move |system| system.owner == Some(seat));
            let production = held().map(|system| system.production).sum();
            let ships = held().map(|system| system.ships).sum();
            Standing { seat, systems: held().count(), production, ships }
        };
        let mut standings: Vec<_> = self.options.seats().map(standing).collect();
        standings.sort_by_key(|standing| Reverse(standing.systems));
        standings
    }

    /// The players with the most systems. Nobody wins if no player holds one.
    pub fn winners(&self) -> Vec<Seat> {
        let standings = self.standings();
        let most = standings.first().map_or(0, |first| first.systems).max(1);
        standings.iter().filter(|each| each.systems == most).map(|each| each.seat).collect()
    }
}
