//! The end of a year: production drifts, fleets arrive, and the shipyards build.

use super::calendar::Fleet;
use super::chance::{percent_chance, roll};
use super::combat::{battle, crazy_eddie_loss};
use super::event::{Arrival, ArrivalEvent, ArrivalOutcome, Departure, ProductionChange};
use super::galaxy::HOME_PRODUCTION;
use super::game::{Ending, Game};
use super::units::Drive;

const DRIFT_PERCENT: u32 = 2;
/// The years from one corner of the map to the other. Ships that left earlier have all arrived.
pub(super) const LONGEST_VOYAGE: u32 = 16;

impl Game {
    /// Resolves the year once all have passed, and starts the next unless the game has ended.
    pub fn end_year(&mut self) -> Vec<Arrival> {
        let year = self.year;
        self.record.years.push(self.snapshot());
        self.launch();
        self.drift();
        let due = self.calendar.take_all(|fleet| fleet.arrives <= year);
        let arrivals: Vec<Arrival> = due.into_iter().map(|fleet| self.arrive(fleet)).collect();
        self.history.extend(arrivals.iter().map(|arrival| arrival.event));
        for system in &mut self.systems {
            if system.owner.is_some() || self.options.rebuilding {
                system.ships += system.production;
            }
        }
        let time_is_up = (year >= self.last_year).then_some(Ending::YearsRanOut);
        self.ending = self.early_ending().or(time_is_up);
        if self.ending.is_none() {
            self.year.0 += 1;
            self.draw_turns();
        }
        arrivals
    }

    /// Takes this year's fleets out of port, and notes the departures for all to see.
    fn launch(&mut self) {
        let year = self.year;
        self.departures.retain(|departure| departure.year.0 + LONGEST_VOYAGE > year.0);
        for (id, system) in self.chart.ids().zip(&mut self.systems) {
            let ships = system.launch();
            if let Some(owner) = system.owner.filter(|_| ships > 0) {
                self.departures.push(Departure { year, system: id, owner, ships });
            }
        }
    }

    /// Gives each system its small chance of a change in production.
    fn drift(&mut self) {
        self.drifts.clear();
        for (id, system) in self.chart.ids().zip(&mut self.systems) {
            if !percent_chance(&mut self.dice, DRIFT_PERCENT) {
                continue;
            }
            let floor = if id.0 < self.options.admirals.len() { HOME_PRODUCTION } else { 0 };
            let change = [-2, -1, 1, 2][roll(&mut self.dice, 0..=3) as usize];
            let was = system.production;
            system.production = was.saturating_add_signed(change).max(floor);
            if system.owner.is_some() && system.production != was {
                self.drifts.push(ProductionChange { system: id, was, now: system.production });
            }
        }
    }

    fn arrive(&mut self, fleet: Fleet) -> Arrival {
        let lost_in_transit = match fleet.drive {
            Drive::Normal => 0,
            Drive::Eddie => crazy_eddie_loss(&mut self.dice, fleet.ships),
        };
        let losses = &mut self.record.eddie_losses[fleet.owner.0];
        *losses = losses.saturating_add(lost_in_transit);
        let system = &mut self.systems[fleet.to.0];
        let (ships, garrison) = (fleet.ships - lost_in_transit, system.ships);
        let (attacker, defender) = (fleet.owner, system.owner);
        let fights = ships > 0 && defender != Some(attacker);
        let volleys = if fights { battle(&mut self.dice, ships, garrison) } else { Vec::new() };
        let (outcome, ships, garrison, left) = match volleys.last() {
            None if ships == 0 => (ArrivalOutcome::Lost, fleet.ships, 0, 0),
            None if fights => (ArrivalOutcome::Occupied, ships, garrison, ships),
            None => (ArrivalOutcome::Reinforced, ships, garrison, garrison + ships),
            Some(last) if last.attackers > 0 => {
                (ArrivalOutcome::Taken, ships, garrison, last.attackers)
            }
            Some(last) => (ArrivalOutcome::Held, ships, garrison, last.defenders),
        };
        if outcome != ArrivalOutcome::Lost {
            system.ships = left;
        }
        if matches!(outcome, ArrivalOutcome::Occupied | ArrivalOutcome::Taken) {
            system.change_hands(Some(attacker));
        }
        let (year, system) = (self.year, fleet.to);
        let event =
            ArrivalEvent { year, system, attacker, ships, defender, garrison, outcome, left };
        Arrival { event, lost_in_transit, volleys }
    }
}
