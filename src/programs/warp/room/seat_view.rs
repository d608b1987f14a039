//! What one seat knows: the same view that a computer rival would get, and what can be worked out
//! from it. Nothing that is drawn from this can reveal a secret.

use crate::programs::warp::palette::Palette;
use crate::programs::warp::rules::{
    Drive, Estimate, FleetView, Ships, SystemId, View, Year, chance_to_win, enough_to_win,
};
use crate::programs::warp::widgets::news::NewsItem;
use crate::programs::warp::widgets::panel::Line;
use crate::programs::warp::widgets::star_map::StarMap;
use crate::ui::Message;

/// The years that a voyage to the unseen Black Hole is taken to last, when its garrison is guessed.
const TYPICAL_VOYAGE: u32 = 6;

/// One seat's view of the game, with the map, the estimates and the colours for drawing it.
pub struct SeatView<'a> {
    pub palette: &'a Palette,

    pub view: View<'a>,
    pub map: StarMap<'a>,
    /// What the battles so far tell of each of the computer's systems.
    pub estimates: &'a [Estimate],
    /// The drive that the next order will use.
    pub drive: Drive,
    /// A guest lacks the keys that lead to the host's menu, printer and DOS.
    pub is_guest: bool,
    /// A line to go under the standings, which says whom a war with guests is waiting for.
    pub status: Option<&'a Line>,
    /// A message, such as the printer's answer, to show in place of the order editor's own.
    pub message: Option<&'a Message>,
    pub news_items: &'a [NewsItem],
}

/// The ships that an attacking fleet is expected to find when it arrives.
pub struct Defenders {
    drive: Drive,
    /// Equally likely numbers of defenders, from the fewest to the most.
    pub garrisons: Vec<Ships>,
    pub is_guess: bool,
}

impl Defenders {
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
        mut view: View<'a>,
        estimates: &'a [Estimate],
        drive: Drive,
    ) -> Self {
        // The order of the calendar's slots would hint at other admirals' fleets.
        view.fleets.sort_by_key(|it| {
            (it.arrives.is_none(), it.arrives, it.to, it.from, it.sent, it.ships, it.drive as u8)
        });
        let map = StarMap::new(palette, view.options, &view.systems, Some(view.seat));
        let (is_guest, status, message, news_items) = Default::default();
        Self { palette, estimates, view, map, drive, is_guest, status, message, news_items }
    }

    pub fn name(&self, id: SystemId) -> char {
        self.view.options.system_name(id)
    }

    /// Such as "A to C".
    pub fn route(&self, from: SystemId, to: SystemId) -> String {
        format!("{} to {}", self.name(from), self.name(to))
    }

    /// The source and destination of each order that can be cancelled: this turn's first, and then
    /// the standing ones.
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

    /// The defenders that a fleet sent now would meet, or `None` if the seat holds the destination.
    pub fn defenders(&self, from: SystemId, to: SystemId) -> Option<Defenders> {
        let known_years = self.view.years(from, to, self.drive);
        let years = known_years.unwrap_or(self.drive.years(TYPICAL_VOYAGE));
        let (garrisons, is_guess) = match self.view.systems[to.0].held {
            Some(held) if held.owner == self.view.seat => return None,
            // The ships in port are public, but their admiral may move them.
            Some(held) => (vec![held.ships + held.production * years.saturating_sub(1)], true),
            None => {
                let estimate = &self.estimates[to.0];
                let garrisons = estimate.garrisons(self.view.year.arrival_after(years));
                let grows_for_unknown_years = known_years.is_none() && self.view.options.rebuilding;
                let is_guess = garrisons.first() != garrisons.last() || grows_for_unknown_years;
                (garrisons, is_guess)
            }
        };
        Some(Defenders { drive: self.drive, garrisons, is_guess })
    }

    /// The seat's systems that have ships left, and no standing order to take them away.
    pub fn idle_systems(&self) -> Vec<SystemId> {
        let (mut own, _) = self.view.own_and_foreign();
        own.retain(|&id| self.view.ships_left(id) > 0);
        own.retain(|&id| self.view.standing_orders.iter().all(|&(from, _)| from != id));
        own
    }
}
