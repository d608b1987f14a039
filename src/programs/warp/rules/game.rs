//! One game: its whole state, how it starts, and how it ends.

use serde::{Deserialize, Serialize};

use super::calendar::{Calendar, Fleet};
use super::chance::{random_length, shuffle};
use super::event::{ArrivalEvent, Departure, ProductionChange};
use super::galaxy::{GalaxyMap, System};
use super::options::Options;
use super::record::{FleetRow, Snapshot, YearlyRecord};
use super::units::{Seat, Year};
use crate::pc::Dice;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    YearsRanOut,
    /// A solo player holds every system.
    Conquest,
    /// Every person has dropped out or has nothing left.
    NoPersonLeft,
    /// In a game with rivals, one admiral alone is left.
    LastAdmiral,
    /// The players ended the game from the main menu.
    CalledOff,
}

/// The whole state of one war, with every secret and the random number generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub(super) options: Options,
    pub(super) chart: GalaxyMap,
    pub(super) systems: Vec<System>,
    pub(super) dropped_out: Vec<Seat>,
    pub(super) year: Year,
    pub(super) last_year: Year,
    pub(super) length_is_secret: bool,
    /// The players who have yet to pass this year; the first is giving orders.
    pub(super) turns: Vec<Seat>,
    /// For each order given in this turn, oldest first, the slot of its fleet in the table of
    /// fleets under way. This lets an order be cancelled.
    pub(super) orders_given: Vec<usize>,
    pub(super) calendar: Calendar,
    pub(super) history: Vec<ArrivalEvent>,
    pub(super) departures: Vec<Departure>,
    /// The changes of production at the end of last year.
    pub(super) drifts: Vec<ProductionChange>,
    pub(super) ending: Option<Ending>,
    pub(super) dice: Dice,
    #[serde(default)]
    pub(super) record: YearlyRecord,
}

impl Game {
    /// Creates a game in year 1. The galaxy map `chart` must have been made for these options.
    pub fn start(options: Options, chart: GalaxyMap, mut dice: Dice) -> Self {
        let seats = options.admirals.len();
        let mut game = Self {
            systems: chart.ids().map(|id| System::at_start(id, &chart, seats, &mut dice)).collect(),
            dropped_out: Vec::new(),
            year: Year(1),
            last_year: options.years.unwrap_or_else(|| random_length(&mut dice)),
            length_is_secret: options.years.is_none(),
            turns: Vec::new(),
            orders_given: Vec::new(),
            calendar: Calendar::default(),
            history: Vec::new(),
            departures: Vec::new(),
            drifts: Vec::new(),
            ending: None,
            record: YearlyRecord::default(),
            options,
            chart,
            dice,
        };
        game.draw_turns();
        game
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn chart(&self) -> &GalaxyMap {
        &self.chart
    }

    /// The year being played or, once the game has ended, the year in which it ended.
    pub fn year(&self) -> Year {
        self.year
    }

    /// The year with which the game ends, or `None` if that is secret.
    pub fn last_year(&self) -> Option<Year> {
        (!self.length_is_secret).then_some(self.last_year)
    }

    /// Who is giving orders; `None` when all have passed.
    pub fn turn(&self) -> Option<Seat> {
        self.turns.first().copied()
    }

    /// Whether `seat` has yet to pass this year.
    pub fn is_to_move(&self, seat: Seat) -> bool {
        self.turns.contains(&seat)
    }

    /// A copy of the game in which it is this seat's turn and nobody else has a fleet. A guest
    /// plans on it, so that even a full calendar reveals nothing about the others' fleets.
    pub fn alone(&self, seat: Seat) -> Self {
        let mut game = Self { turns: vec![seat], record: YearlyRecord::default(), ..self.clone() };
        game.calendar.take_all(|fleet| fleet.owner != seat);
        if self.turn() != Some(seat) {
            game.orders_given.clear();
        }
        game
    }

    /// Every arrival so far, oldest first.
    pub fn history(&self) -> &[ArrivalEvent] {
        &self.history
    }

    pub fn drifts(&self) -> &[ProductionChange] {
        &self.drifts
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn has_dropped_out(&self, seat: Seat) -> bool {
        self.dropped_out.contains(&seat)
    }

    /// The people who have not dropped out.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.options.seats().filter(|&it| self.options.is_person(it) && !self.has_dropped_out(it))
    }

    /// Sets a last year that is not in the past; `None` draws a secret one.
    pub fn change_length(&mut self, last_year: Option<Year>) {
        self.record.length_changed |= last_year.is_none() || last_year != self.last_year();
        self.length_is_secret = last_year.is_none();
        self.last_year = last_year.unwrap_or(Year(0));
        while self.length_is_secret && self.last_year < self.year {
            self.last_year = random_length(&mut self.dice);
        }
    }

    /// Takes a player out of the game. The player's fleets vanish, and the systems go to the
    /// computer with the ships in port.
    pub fn drop_out(&mut self, seat: Seat) {
        if self.turn() == Some(seat) {
            self.orders_given.clear();
        }
        self.turns.retain(|&waiting| waiting != seat);
        self.dropped_out.push(seat);
        self.calendar.take_all(|fleet| fleet.owner == seat);
        for system in self.systems.iter_mut().filter(|system| system.owner == Some(seat)) {
            system.launch();
            system.change_hands(None);
        }
        self.ending = self.ending.or(self.early_ending());
    }

    pub fn call_off(&mut self) {
        self.ending = self.ending.or(Some(Ending::CalledOff));
    }

    /// Returns a snapshot of the systems and fleets as they are now, for the graphs and the replay
    /// after the war.
    pub(super) fn snapshot(&self) -> Snapshot {
        let systems: Vec<_> = self.systems.iter().map(|it| (it.owner, it.uncommitted())).collect();
        let under_way = self.calendar.fleets().map(|fleet| (Some(fleet.owner), fleet.ships));
        let mut navies = vec![0; self.options.admirals.len()];
        for (owner, ships) in under_way.chain(systems.iter().copied()) {
            if let Some(seat) = owner {
                navies[seat.0] += ships;
            }
        }
        let is_new = |fleet: &&Fleet| fleet.sent == self.year || self.record.years.is_empty();
        let launched = self.calendar.fleets().filter(is_new).map(FleetRow::of).collect();
        Snapshot { year: self.year, systems, navies, launched }
    }

    /// Whether a player is still in the game, which needs either a system or a fleet under way.
    fn is_in_game(&self, seat: Seat) -> bool {
        self.holds_a_system(seat) || self.calendar.fleets().any(|fleet| fleet.owner == seat)
    }

    pub(super) fn holds_a_system(&self, seat: Seat) -> bool {
        self.systems.iter().any(|system| system.owner == Some(seat))
    }

    /// Draws lots for this year's order of play, among the players who hold a system.
    pub(super) fn draw_turns(&mut self) {
        self.turns = self.options.seats().filter(|&seat| self.holds_a_system(seat)).collect();
        shuffle(&mut self.dice, &mut self.turns);
    }

    /// Why the game is over before its last year, if it is.
    pub(super) fn early_ending(&self) -> Option<Ending> {
        let left: Vec<Seat> = self.options.seats().filter(|&seat| self.is_in_game(seat)).collect();
        let (seats, people) = (self.options.admirals.len(), self.options.people());
        if seats == 1 && self.systems.iter().all(|system| system.owner.is_some()) {
            Some(Ending::Conquest)
        } else if people > 0 && !left.iter().any(|&seat| self.options.is_person(seat)) {
            Some(Ending::NoPersonLeft)
        } else if seats > people.max(1) && left.len() <= 1 {
            Some(Ending::LastAdmiral)
        } else {
            None
        }
    }
}
