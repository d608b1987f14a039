//! What one player can know: what is on the screen, and what could have been noted down earlier.
//! Computer rivals and the war room are given nothing else.

use serde::{Deserialize, Serialize};

use super::calendar::Fleet;
use super::event::{ArrivalEvent, Departure, ProductionChange};
use super::galaxy::Place;
use super::game::Game;
use super::options::Options;
use super::orders::StandingOrder;
use super::units::{Drive, Seat, Ships, SystemId, Year};

/// The game as one seat knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'game> {
    pub seat: Seat,
    pub options: &'game Options,
    pub dropped_out: &'game [Seat],
    pub year: Year,
    /// The year with which the game ends, or `None` if that is secret.
    pub last_year: Option<Year>,
    /// Every system, in the order of its id.
    pub systems: Vec<SystemView>,
    /// This seat's own fleets under way, in the order of their slots in the game's table of fleets.
    pub fleets: Vec<FleetView>,
    /// The fleets that this seat has ordered in its current turn, oldest first.
    pub orders: Vec<FleetView>,
    pub standing_orders: Vec<StandingOrder>,
    /// The changes in the players' production at the end of last year.
    pub drifts: &'game [ProductionChange],
    /// Every arrival so far, oldest first.
    pub history: &'game [ArrivalEvent],
    /// The departures whose ships may still be under way, oldest first.
    pub departures: &'game [Departure],
}

/// One system as a player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SystemView {
    pub id: SystemId,
    /// Where the system lies. It is `None` for the Black Hole, whose place only its owner knows.
    pub place: Option<Place>,
    /// The system's owner, ships and production, if an admiral holds it. It is `None` for the
    /// computer's systems, whose figures only battles reveal.
    pub held: Option<Holding>,
}

/// The public figures of a system that an admiral holds, as at the start of the year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holding {
    pub owner: Seat,
    pub production: u32,
    pub ships: Ships,
}

/// One of a player's own fleets, as that player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FleetView {
    pub from: SystemId,
    pub to: SystemId,
    /// How many ships were sent, before any losses to the risky Crazy Eddie drive.
    pub ships: Ships,
    pub drive: Drive,
    pub sent: Year,
    /// The year in which the fleet arrives. It is `None` for a fleet bound for the Black Hole,
    /// whose distance is secret unless this seat holds it.
    pub arrives: Option<Year>,
}

impl From<&Fleet> for FleetView {
    fn from(&Fleet { from, to, ships, drive, sent, arrives, .. }: &Fleet) -> Self {
        Self { from, to, ships, drive, sent, arrives: Some(arrives) }
    }
}

impl SystemView {
    pub fn owner(&self) -> Option<Seat> {
        self.held.map(|holding| holding.owner)
    }
}

impl View<'_> {
    /// Sorts the fleets by their year of arrival, because the order of their slots in the shared
    /// table of fleets would hint at other admirals' fleets.
    pub fn sort_fleets(&mut self) {
        self.fleets.sort_by_key(|it| {
            (it.arrives.is_none(), it.arrives, it.to, it.from, it.sent, it.ships, it.drive as u8)
        });
    }

    /// Whether more than one person is still playing.
    pub fn has_several_people(&self) -> bool {
        let plays = |seat: &Seat| self.options.is_person(*seat) && !self.dropped_out.contains(seat);
        self.options.seats().filter(plays).count() > 1
    }

    /// The systems that this seat holds, and all the others.
    pub fn own_and_foreign(&self) -> (Vec<SystemId>, Vec<SystemId>) {
        self.systems.iter().map(|system| system.id).partition(|&id| self.holds(id))
    }

    /// Returns the publicly known number of ships at a system. It is 0 for the computer's systems,
    /// whose garrisons are hidden.
    pub fn ships(&self, id: SystemId) -> Ships {
        self.systems[id.0].held.map_or(0, |held| held.ships)
    }

    /// The ships at one of this seat's systems that have not been ordered out in this turn.
    pub fn ships_left(&self, id: SystemId) -> Ships {
        let sent = self.orders.iter().filter(|order| order.from == id).map(|order| order.ships);
        self.ships(id).saturating_sub(sent.sum())
    }

    pub fn holds(&self, id: SystemId) -> bool {
        self.systems[id.0].owner() == Some(self.seat)
    }

    /// Returns the years that a voyage takes. It is `None` to or from the Black Hole, whose place
    /// is hidden unless this seat holds it.
    pub fn years(&self, from: SystemId, to: SystemId, drive: Drive) -> Option<u32> {
        Some(self.systems.get(from.0)?.place?.years_to(self.systems.get(to.0)?.place?, drive))
    }
}

impl Game {
    pub fn view(&self, seat: Seat) -> View<'_> {
        let own = self.calendar.fleets().filter(|fleet| fleet.owner == seat);
        let given = self.orders_given.iter().filter_map(|&slot| self.calendar.0[slot].as_ref());
        let orders = given.filter(|fleet| fleet.owner == seat);
        View {
            seat,
            options: &self.options,
            dropped_out: &self.dropped_out,
            year: self.year,
            last_year: self.last_year(),
            systems: self.systems_seen(Some(seat)),
            fleets: own.map(|fleet| self.fleet_view(fleet)).collect(),
            orders: orders.map(|fleet| self.fleet_view(fleet)).collect(),
            standing_orders: self.standing_orders(seat),
            drifts: &self.drifts,
            history: &self.history,
            departures: &self.departures,
        }
    }

    /// Every system as `seat` sees it, or with `None` as everyone does.
    pub fn systems_seen(&self, seat: Option<Seat>) -> Vec<SystemView> {
        self.chart.ids().map(|id| self.system_view(id, seat)).collect()
    }

    /// A system as `seat` sees it, or with `None` as everyone does.
    pub fn system_view(&self, id: SystemId, seat: Option<Seat>) -> SystemView {
        let system = &self.systems[id.0];
        let (production, ships) = (system.production, system.ships);
        let place = self.chart.place_seen(id, seat.is_some() && system.owner == seat);
        let held = system.owner.map(|owner| Holding { owner, production, ships });
        SystemView { id, place, held }
    }

    /// A fleet as its owner sees it.
    pub fn fleet_view(&self, fleet: &Fleet) -> FleetView {
        let arrives = self.system_view(fleet.to, Some(fleet.owner)).place.map(|_| fleet.arrives);
        FleetView { arrives, ..fleet.into() }
    }

    /// A system's true production and ships, even the computer's, once the game has ended.
    pub fn revealed(&self, id: SystemId) -> Option<(u32, Ships)> {
        self.ending.map(|_| (self.systems[id.0].production, self.systems[id.0].ships))
    }
}
