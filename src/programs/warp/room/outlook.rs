//! What the war room knows. It is the view that a rival would get in the same seat, with what
//! follows from it, so nothing that is drawn from it can be a secret.

use crate::programs::warp::board::panel::Line;
use crate::programs::warp::board::star_map::StarMap;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::rules::{
    Drive, Estimate, FleetView, Game, Options, Seat, Ships, SystemId, View, Year, chance_to_win,
    enough_to_win,
};

/// The years that a voyage to the unseen Black Hole is taken to last, when its garrison is guessed.
const TYPICAL_VOYAGE: u32 = 6;

pub struct SeatView<'a> {
    pub palette: &'a Palette,
    pub options: &'a Options,
    pub view: View<'a>,
    pub map: StarMap<'a>,
    /// What the battles so far tell of each of the computer's systems.
    pub estimates: &'a [Estimate],
    /// The drive that the next order will use.
    pub drive: Drive,
    /// Whether other people are playing.
    pub is_in_company: bool,
    /// A guest lacks the keys that lead to the host's menu, printer and DOS.
    pub is_guest: bool,
    /// A line to go under the standings, which says whom a war with guests is waiting for.
    pub status: Option<&'a Line>,
}

/// What an attack would meet.
pub struct Prospect {
    drive: Drive,
    /// Equally likely numbers of defenders, from the fewest to the most.
    pub garrisons: Vec<Ships>,
    pub is_guess: bool,
}

impl Prospect {
    pub fn chance(&self, ships: Ships) -> f64 {
        chance_to_win(ships, self.drive, &self.garrisons)
    }

    /// The fewest ships that win four times in five.
    pub fn enough(&self) -> Ships {
        enough_to_win(self.drive, &self.garrisons)
    }
}

impl<'a> SeatView<'a> {
    pub fn new(
        palette: &'a Palette,
        game: &'a Game,
        seat: Seat,
        estimates: &'a [Estimate],
        drive: Drive,
    ) -> Self {
        let mut view = game.view(seat);
        // The order of the calendar's slots would hint at other admirals' fleets.
        view.fleets.sort_by_key(|it| {
            (it.arrives.is_none(), it.arrives, it.to, it.from, it.sent, it.ships, it.drive as u8)
        });
        let map = StarMap::new(palette, game.chart(), &view.systems, Some(seat));
        Self {
            palette,
            options: game.options(),
            estimates,
            view,
            map,
            drive,
            is_in_company: game.people().count() > 1,
            is_guest: false,
            status: None,
        }
    }

    pub fn name(&self, id: SystemId) -> char {
        self.map.chart.name(id)
    }

    /// Such as "A to C".
    pub fn route(&self, from: SystemId, to: SystemId) -> String {
        format!("{} to {}", self.name(from), self.name(to))
    }

    /// The ends of each order that can be cancelled: this turn's, and then the standing ones.
    pub fn routes(&self) -> impl Iterator<Item = (SystemId, SystemId)> {
        let given = self.view.orders.iter().map(|order| (order.from, order.to));
        given.chain(self.view.standing_orders.iter().copied())
    }

    /// The year in which a fleet sent now would land, unless the Black Hole hides that.
    pub fn arrival(&self, from: SystemId, to: SystemId) -> Option<Year> {
        self.view.years(from, to, self.drive).map(|years| self.view.year.arrival_after(years))
    }

    pub fn is_too_late(&self, arrival: Option<Year>) -> bool {
        arrival.zip(self.view.last_year).is_some_and(|(arrival, last)| arrival > last)
    }

    /// The seat's fleets that are bound for a system, the earliest first.
    pub fn bound_for(&self, id: SystemId) -> impl Iterator<Item = &FleetView> {
        self.view.fleets.iter().filter(move |fleet| fleet.to == id)
    }

    /// `None` if the seat holds the destination, so that there would be no battle.
    pub fn prospect(&self, from: SystemId, to: SystemId) -> Option<Prospect> {
        let known_years = self.view.years(from, to, self.drive);
        let years = known_years.unwrap_or(self.drive.years(TYPICAL_VOYAGE));
        let (garrisons, is_guess) = match self.view.systems[to.0].held {
            Some(held) if held.owner == self.view.seat => return None,
            // The ships in port are public, but their admiral may move them.
            Some(held) => (vec![held.ships + held.production * years.saturating_sub(1)], true),
            None => {
                let estimate = &self.estimates[to.0];
                let garrisons = estimate.garrisons(self.view.year.arrival_after(years));
                let grows_for_unknown_years = known_years.is_none() && self.view.rebuilding;
                let is_guess = garrisons.first() != garrisons.last() || grows_for_unknown_years;
                (garrisons, is_guess)
            }
        };
        Some(Prospect { drive: self.drive, garrisons, is_guess })
    }

    /// The seat's systems that have ships left, and no standing order to take them away.
    pub fn idle_systems(&self) -> Vec<SystemId> {
        let (mut own, _) = self.view.own_and_foreign();
        own.retain(|&id| self.view.ships_left(id) > 0);
        own.retain(|&id| self.view.standing_orders.iter().all(|&(from, _)| from != id));
        own
    }
}
