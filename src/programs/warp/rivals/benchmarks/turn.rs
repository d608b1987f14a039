//! Helpers for writing the scripted opponents in `tricks`.

use super::players::Player;
use crate::pc::Dice;
use crate::programs::warp::rules::{Drive, FleetView, Order, Ships, SystemId, View};

/// A scripted opponent's turn in progress: what it can see of the game, and the orders that it has
/// given so far.
pub struct Turn<'a> {
    pub view: View<'a>,
    pub mine: Vec<SystemId>,
    pub foreign: Vec<SystemId>,
    pub orders: Vec<Order>,
}

impl<'a> Turn<'a> {
    pub fn new(view: &View<'a>) -> Self {
        let (mine, foreign) = view.own_and_foreign();
        Self { view: view.clone(), mine, foreign, orders: Vec::new() }
    }

    pub fn years(&self, from: SystemId, to: SystemId, drive: Drive) -> u32 {
        self.view.years(from, to, drive).unwrap_or(10)
    }

    /// The most ships that a system will have after `years`, if none sail to it or from it.
    pub fn garrison(&self, id: SystemId, years: u32) -> Ships {
        match self.view.systems[id.0].held {
            Some(held) => held.ships + held.production * (years - 1),
            None if self.view.options.rebuilding => 15 + 8 * (self.view.year.0 + years - 2),
            None => 20,
        }
    }

    pub fn enemies(&self) -> Vec<SystemId> {
        self.foreign.iter().copied().filter(|id| self.view.systems[id.0].held.is_some()).collect()
    }

    pub fn is_bound_for(&self, id: SystemId) -> bool {
        self.view.fleets.iter().any(|fleet| fleet.to == id)
    }

    pub fn send(&mut self, from: SystemId, to: SystemId, ships: Ships, drive: Drive) {
        if let Some(held) = &mut self.view.systems[from.0].held
            && (1..=held.ships).contains(&ships)
            && from != to
        {
            held.ships -= ships;
            self.orders.push(Order { from, to, ships, drive });
            let sent = self.view.year;
            let arrives = self.view.years(from, to, drive).map(|years| sent.arrival_after(years));
            self.view.fleets.push(FleetView { from, to, ships, drive, sent, arrives });
        }
    }

    /// Attacks each enemy system within `range` from the nearest port that has what it `needs`.
    pub fn raid(
        &mut self,
        drive: Drive,
        range: u32,
        needs: impl Fn(&Self, SystemId, u32) -> Ships,
    ) {
        for to in self.enemies() {
            let raids = self.mine.iter().map(|&from| {
                let years = self.years(from, to, drive);
                (years, from, needs(self, to, years))
            });
            let raid = raids
                .filter(|&(years, from, need)| years <= range && need <= self.view.ships(from));
            if let Some((_, from, need)) = raid.min().filter(|_| !self.is_bound_for(to)) {
                self.send(from, to, need, drive);
            }
        }
    }

    /// Lets another player give orders for the ships that are left, and ends the turn.
    pub fn then(mut self, player: Player, dice: &mut Dice) -> Vec<Order> {
        self.orders.extend(player(&self.view, dice));
        self.orders
    }
}
