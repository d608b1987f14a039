//! Checks a game that was read from a file, far enough to be sure that playing on cannot panic
//! or hang.

use rand::Rng;

use super::calendar::{Fleet, SLOTS};
use super::event::{Arrival, ArrivalEvent};
use super::galaxy::{MAP_COLUMNS, MAP_ROWS};
use super::game::Game;
use super::names::is_name;
use super::options::{MOST_SEATS, MOST_SYSTEMS, system_counts};
use super::record::Snapshot;
use super::units::{LONGEST_GAME, Seat, Ships, SystemId, Year};

/// The limits on ships, production and volleys in a loaded game are far beyond any real game, but
/// small enough that no sum overflows.
pub const MOST_SHIPS: Ships = 20_000_000;
const MOST_PRODUCTION: u32 = 999;
const MOST_VOLLEYS: usize = 500;

fn all_differ<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

fn is_year(year: Year) -> bool {
    (Year(1)..=LONGEST_GAME).contains(&year)
}

impl Game {
    /// Names the first part of the game that is invalid. Each check relies on those before it.
    pub fn invalid_part(&self) -> Option<&'static str> {
        type Check = fn(&Game) -> bool;
        let checks: [(&str, Check); 9] = [
            ("players", Self::players_are_valid),
            ("map", Self::chart_is_valid),
            ("years", Self::years_are_valid),
            ("systems", Self::systems_are_valid),
            ("fleets", Self::fleets_are_valid),
            ("turns", Self::turns_are_valid),
            ("events", Self::history_is_valid),
            ("history", Self::record_is_valid),
            ("dice", Self::dice_are_valid),
        ];
        checks.into_iter().find(|(_, is_valid)| !is_valid(self)).map(|(part, _)| part)
    }

    /// Whether a stored arrival fits this game, so that its battle can be shown.
    pub fn could_have_seen(&self, arrival: &Arrival) -> bool {
        let ArrivalEvent { ships, garrison, .. } = arrival.event;
        self.is_event(&arrival.event)
            && arrival.lost_in_transit <= MOST_SHIPS
            && arrival.volleys.len() <= MOST_VOLLEYS
            && arrival.volleys.iter().all(|it| it.attackers <= ships && it.defenders <= garrison)
    }

    fn players_are_valid(&self) -> bool {
        let admirals = &self.options.admirals;
        (1..=MOST_SEATS).contains(&admirals.len())
            && self.options.people() > 0
            && admirals.iter().all(|admiral| is_name(&admiral.name))
            && self.dropped_out.iter().all(|&seat| self.is_seat(seat))
    }

    fn chart_is_valid(&self) -> bool {
        let (places, options) = (&self.chart.places, &self.options);
        let fewest = *system_counts(options.admirals.len()).start();
        (fewest..MOST_SYSTEMS + usize::from(options.black_hole)).contains(&places.len())
            && (places.len(), self.chart.black_hole) == (options.systems, options.black_hole)
            && places.iter().all(|place| place.row < MAP_ROWS && place.column < MAP_COLUMNS)
            && all_differ(places)
    }

    fn years_are_valid(&self) -> bool {
        is_year(self.year)
            && (self.year..=LONGEST_GAME).contains(&self.last_year)
            && self.options.years.is_none_or(is_year)
    }

    fn systems_are_valid(&self) -> bool {
        self.systems.len() == self.chart.places.len()
            && self.systems.iter().all(|system| {
                system.owner.is_none_or(|seat| self.is_seat(seat))
                    && system.standing_order.is_none_or(|id| self.is_system(id))
                    && system.production <= MOST_PRODUCTION
                    && system.committed <= system.ships
            })
            && self.systems.iter().map(|it| u64::from(it.ships)).sum::<u64>() <= MOST_SHIPS.into()
    }

    fn fleets_are_valid(&self) -> bool {
        let ships: u64 = self.calendar.fleets().map(|fleet| u64::from(fleet.ships)).sum();
        self.calendar.0.len() <= SLOTS
            && self.calendar.fleets().all(|fleet| self.is_fleet(fleet))
            && ships <= MOST_SHIPS.into()
    }

    /// Checks the order of play, and that every order of this turn could be taken back.
    fn turns_are_valid(&self) -> bool {
        let mut committed: Vec<Ships> = self.systems.iter().map(|it| it.committed).collect();
        let mut take_back = |&slot: &usize| {
            let fleet = (*self.calendar.0.get(slot)?)?;
            committed[fleet.from.0] = committed[fleet.from.0].checked_sub(fleet.ships)?;
            Some(())
        };
        self.turns.iter().all(|&seat| self.is_seat(seat))
            && all_differ(&self.turns)
            && self.orders_given.iter().all(|slot| take_back(slot).is_some())
    }

    fn history_is_valid(&self) -> bool {
        self.history.iter().all(|event| self.is_event(event))
            && self.history.is_sorted_by_key(|event| event.year)
            && self.drifts.iter().all(|drift| self.is_system(drift.system))
            && self.departures.iter().all(|departure| {
                self.is_system(departure.system)
                    && self.is_seat(departure.owner)
                    && (Year(1)..=self.year).contains(&departure.year)
                    && departure.ships <= MOST_SHIPS
            })
    }

    fn record_is_valid(&self) -> bool {
        let is_snapshot = |it: &Snapshot| {
            (Year(1)..=self.year).contains(&it.year)
                && it.systems.len() == self.systems.len()
                && it.systems.iter().all(|(owner, _)| owner.is_none_or(|seat| self.is_seat(seat)))
                && it.navies.len() == self.options.admirals.len()
                && it.launched.iter().all(|row| self.is_fleet(&row.fleet()))
        };
        self.record.years.iter().all(is_snapshot)
            && self.record.years.len() <= LONGEST_GAME.0 as usize
    }

    /// Checks that the random number generator's state is not all zeros. Such a generator would
    /// give only zeros, and some loops would never end.
    fn dice_are_valid(&self) -> bool {
        let mut dice = self.dice.clone();
        (0..4).any(|_| dice.next_u64() != 0)
    }

    fn is_fleet(&self, fleet: &Fleet) -> bool {
        self.is_seat(fleet.owner)
            && self.is_system(fleet.from)
            && self.is_system(fleet.to)
            && fleet.ships > 0
            && (Year(1)..=self.year).contains(&fleet.sent)
            && (fleet.sent.0..2 * LONGEST_GAME.0).contains(&fleet.arrives.0)
    }

    fn is_event(&self, event: &ArrivalEvent) -> bool {
        (Year(1)..=self.year).contains(&event.year)
            && self.is_system(event.system)
            && self.is_seat(event.attacker)
            && event.defender.is_none_or(|seat| self.is_seat(seat))
            && event.ships.max(event.garrison).max(event.left) <= MOST_SHIPS
    }

    fn is_seat(&self, seat: Seat) -> bool {
        seat.0 < self.options.admirals.len()
    }

    fn is_system(&self, id: SystemId) -> bool {
        id.0 < self.systems.len()
    }
}
