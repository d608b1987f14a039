//! What one seat knows, as data that can be sent to another machine, and the game that is rebuilt
//! from it there.
//!
//! The facts are taken from a [`View`](super::View), so they hold no secret. The rebuilt game has
//! placeholders for the secrets. It serves to plan orders on, and is never played on.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::calendar::{Calendar, Fleet};
use super::event::{ArrivalEvent, ArrivalOutcome, Departure, ProductionChange};
use super::galaxy::{GalaxyMap, MAP_COLUMNS, Place, System};
use super::game::Game;
use super::options::Options;
use super::orders::StandingOrder;
use super::record::YearlyRecord;
use super::units::{LONGEST_GAME, Seat, SystemId, Year};
use super::view::{FleetView, Holding};
use crate::pc::Dice;

/// What every seat knows at the start of a year.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicFacts {
    /// The game's options, without the galaxy's number. That number is the seed, so it would give
    /// away the garrisons and the dice.
    options: Options,
    year: Year,
    last_year: Option<Year>,
    /// Where each system lies, except the Black Hole, whose place is secret.
    places: Vec<Place>,
    holdings: Vec<Option<Holding>>,
    /// The fleet arrivals that players need: first the older ones from which garrisons are still
    /// estimated, and then all of last year's.
    history: Vec<ArrivalEvent>,
    departures: Vec<Departure>,
    drifts: Vec<ProductionChange>,
}

/// What only one seat knows at the start of a year.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatFacts {
    /// Where the Black Hole lies, if this seat holds it.
    black_hole: Option<Place>,
    fleets: Vec<FleetView>,
    standing_orders: Vec<StandingOrder>,
}

impl Game {
    pub fn public_facts(&self) -> PublicFacts {
        let systems = self.systems_seen(None);
        // Once the war has ended nobody needs the history for planning, so it is left out to make
        // room for the result.
        let is_going_on = self.ending.is_none();
        let mut departures = self.departures.clone();
        departures.retain(|departure| is_going_on && departure.year.0 + 1 == self.year.0);
        PublicFacts {
            options: Options { galaxy: None, ..self.options.clone() },
            year: self.year,
            last_year: self.last_year(),
            places: systems.iter().filter_map(|system| system.place).collect(),
            holdings: systems.iter().map(|system| system.held).collect(),
            history: if is_going_on { self.recent_history() } else { Vec::new() },
            departures,
            drifts: self.drifts.clone(),
        }
    }

    /// Last year's arrivals. At each of the computer's systems, those of
    /// the last two years with a battle are added, since two sightings give its rate of building.
    fn recent_history(&self) -> Vec<ArrivalEvent> {
        let mut sightings: Vec<Vec<Year>> = vec![Vec::new(); self.systems.len()];
        let is_wanted = |event: &&ArrivalEvent| {
            let years = &mut sightings[event.system.0];
            let is_sighting = self.systems[event.system.0].owner.is_none()
                && event.outcome != ArrivalOutcome::Lost;
            if is_sighting && years.last() != Some(&event.year) {
                years.push(event.year);
            }
            event.year.0 + 1 == self.year.0 || is_sighting && years.len() <= 2
        };
        let mut history = Vec::from_iter(self.history.iter().rev().filter(is_wanted).copied());
        history.reverse();
        history
    }

    pub fn seat_facts(&self, seat: Seat) -> SeatFacts {
        let mut view = self.view(seat);
        view.fleets.retain(|_| self.ending.is_none());
        view.sort_fleets();
        let last_place = view.systems.last().and_then(|system| system.place);
        SeatFacts {
            black_hole: last_place.filter(|_| self.options.black_hole),
            fleets: view.fleets,
            standing_orders: view.standing_orders,
        }
    }

    /// A game that gives `seat` the view that these facts were taken from. Returns `None` if no
    /// real game could have given them.
    pub fn from_facts(public: PublicFacts, seat: Seat, own: SeatFacts) -> Option<Self> {
        let PublicFacts { options, year, last_year, mut places, holdings, .. } = public;
        if options.black_hole {
            let anywhere =
                (0..2).flat_map(|row| (0..MAP_COLUMNS).map(move |column| Place { row, column }));
            let free = own.black_hole.into_iter().chain(anywhere).find(|it| !places.contains(it));
            places.push(free?);
        }
        let system = |(id, held): (usize, &Option<Holding>)| {
            let order = own.standing_orders.iter().find(|order| order.from == SystemId(id));
            System {
                owner: held.map(|held| held.owner),
                production: held.map_or(0, |held| held.production),
                ships: held.map_or(0, |held| held.ships),
                committed: 0,
                standing_order: order.map(|order| order.to),
                kept: order.map_or(0, |order| order.keep),
            }
        };
        let fleet = |&FleetView { from, to, ships, drive, sent, arrives }: &FleetView| {
            let arrives = arrives.unwrap_or(year);
            Some(Fleet { owner: seat, from, to, ships, drive, sent, arrives })
        };
        let has_turn = holdings.iter().flatten().any(|held| held.owner == seat);
        let game = Self {
            chart: GalaxyMap { places, black_hole: options.black_hole },
            options,
            systems: holdings.iter().enumerate().map(system).collect(),
            dropped_out: Vec::new(),
            year,
            last_year: last_year.unwrap_or(LONGEST_GAME),
            length_is_secret: last_year.is_none(),
            turns: Vec::from_iter(has_turn.then_some(seat)),
            orders_given: Vec::new(),
            calendar: Calendar(own.fleets.iter().map(fleet).collect()),
            history: public.history,
            departures: public.departures,
            drifts: public.drifts,
            ending: None,
            dice: Dice::seed_from_u64(0),
            record: YearlyRecord::default(),
        };
        let is_seated = game.invalid_part().is_none() && game.people().any(|it| it == seat);
        is_seated.then_some(game)
    }

    /// Adds the older arrivals that an `earlier` game, rebuilt from the same war, knew of. The news
    /// then goes back as far as this machine has followed the war.
    pub fn keep_history_of(&mut self, earlier: &Self) {
        if self.options == earlier.options && earlier.year < self.year {
            self.history.retain(|event| event.year >= earlier.year);
            self.history.splice(..0, earlier.history.iter().copied());
        }
    }
}
