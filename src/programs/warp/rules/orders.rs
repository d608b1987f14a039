//! Giving orders. People and computer rivals use the same methods, each in their own turn.

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::calendar::Fleet;
use super::game::Game;
use super::units::{Drive, Seat, Ships, SystemId};
use super::view::View;
use crate::pc::Dice;

/// A request to send a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub from: SystemId,
    pub to: SystemId,
    pub ships: Ships,
    pub drive: Drive,
}

/// An order that is repeated whenever its owner passes: all but `keep` of the ships that are left
/// at `from` go to `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingOrder {
    pub from: SystemId,
    pub to: SystemId,
    pub keep: Ships,
}

/// Why an order was refused. It names no system or number of ships, because other players may be
/// watching the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchSource,
    NotYours,
    NoSuchDestination,
    SameSystem,
    NoShips,
    TooFewShips,
    CalendarFull,
}

/// The fleets that F7 or the standing orders have sent.
#[derive(Debug, Default)]
pub struct SentFleets {
    pub fleets: Vec<Fleet>,
    /// Whether some ships had to stay in port because the table of fleets under way was full.
    pub cut_short: bool,
}

impl Game {
    /// Carries out an order from the admiral whose turn it is.
    pub fn send(&mut self, order: Order) -> Result<Fleet, Refusal> {
        let Order { from, to, ships, drive } = order;
        let owner = self.check_route(from, to)?;
        if from == to {
            return Err(Refusal::SameSystem);
        } else if ships == 0 {
            return Err(Refusal::NoShips);
        } else if ships > self.systems[from.0].uncommitted() {
            return Err(Refusal::TooFewShips);
        }
        let years = self.chart.places[from.0].years_to(self.chart.places[to.0], drive);
        let arrives = self.year.arrival_after(years);
        let fleet = Fleet { owner, from, to, ships, drive, sent: self.year, arrives };
        self.orders_given.push(self.calendar.book(fleet).ok_or(Refusal::CalendarFull)?);
        self.systems[from.0].committed += ships;
        Ok(fleet)
    }

    /// Sends all the current player's remaining ships to one system. Each system's ships travel as
    /// a separate fleet.
    pub fn send_all(&mut self, to: SystemId, drive: Drive) -> SentFleets {
        let orders = self.chart.ids().map(|from| StandingOrder { from, to, keep: 0 });
        self.empty_ports(drive, orders)
    }

    /// Cancels one of this turn's orders, counting from 0 for the first that was given.
    pub fn cancel(&mut self, order: usize) -> Option<Fleet> {
        let slot = (order < self.orders_given.len()).then(|| self.orders_given.remove(order))?;
        let fleet = self.calendar.cancel(slot)?;
        self.systems[fleet.from.0].committed -= fleet.ships;
        Some(fleet)
    }

    /// Gives a system its standing order. An order from a system to itself clears it.
    pub fn set_standing_order(&mut self, order: StandingOrder) -> Result<(), Refusal> {
        let StandingOrder { from, to, keep } = order;
        self.check_route(from, to)?;
        let system = &mut self.systems[from.0];
        (system.standing_order, system.kept) =
            if from == to { (None, 0) } else { (Some(to), keep) };
        Ok(())
    }

    /// The standing orders at the systems that `seat` holds.
    pub(super) fn standing_orders(&self, seat: Seat) -> Vec<StandingOrder> {
        let held = self.chart.ids().zip(&self.systems).filter(|(_, it)| it.owner == Some(seat));
        held.filter_map(|(from, it)| {
            Some(StandingOrder { from, to: it.standing_order?, keep: it.kept })
        })
        .collect()
    }

    /// Carries out the standing orders, and ends the turn.
    pub fn pass(&mut self) -> SentFleets {
        let orders = self.turn().map(|seat| self.standing_orders(seat)).unwrap_or_default();
        let sent = self.empty_ports(Drive::Normal, orders);
        self.orders_given.clear();
        if !self.turns.is_empty() {
            self.turns.remove(0);
        }
        sent
    }

    /// Lets a computer `player` take the whole turn, and returns the fleets that sailed. Orders
    /// that are refused are dropped. The player gets its own dice, so it cannot foresee battles.
    pub fn play_turn(&mut self, player: impl FnOnce(&View, &mut Dice) -> Vec<Order>) -> Vec<Fleet> {
        let Some(seat) = self.turn() else {
            return Vec::new();
        };
        let mut dice = Dice::seed_from_u64(self.dice.next_u64());
        let orders = player(&self.view(seat), &mut dice);
        let mut fleets: Vec<_> =
            orders.into_iter().filter_map(|order| self.send(order).ok()).collect();
        fleets.extend(self.pass().fleets);
        fleets
    }

    /// Checks that both systems exist and that the current player, who is returned, holds `from`.
    fn check_route(&self, from: SystemId, to: SystemId) -> Result<Seat, Refusal> {
        let source = self.systems.get(from.0).ok_or(Refusal::NoSuchSource)?;
        let seat = self.turn().filter(|&it| source.owner == Some(it)).ok_or(Refusal::NotYours)?;
        if to.0 < self.systems.len() { Ok(seat) } else { Err(Refusal::NoSuchDestination) }
    }

    /// Carries out each of `orders` once.
    fn empty_ports(
        &mut self,
        drive: Drive,
        orders: impl IntoIterator<Item = StandingOrder>,
    ) -> SentFleets {
        let mut sent = SentFleets::default();
        for StandingOrder { from, to, keep } in orders {
            let ships = self.systems[from.0].uncommitted().saturating_sub(keep);
            match self.send(Order { from, to, ships, drive }) {
                Ok(fleet) => sent.fleets.push(fleet),
                Err(Refusal::CalendarFull) => sent.cut_short = true,
                // Skip a system that is another player's, is empty, or is the destination.
                Err(_) => {}
            }
        }
        sent
    }
}
