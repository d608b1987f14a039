//! What one seat knows: the same view that a computer rival would get, and what can be worked out
//! from it. Nothing that is drawn from this can reveal a secret.

use super::NoTurnNotice;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::rules::{
    Drive, Estimate, FleetView, Ships, SystemId, View, Year, chance_to_win, enough_to_win,
};
use crate::programs::warp::widgets::news::NewsItem;
use crate::programs::warp::widgets::panel::ColouredLine;
use crate::programs::warp::widgets::star_map::{Position, StarMap};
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
    /// Whether the player is a guest, who has no keys for the host's menu, printer and DOS.
    pub is_guest: bool,
    pub is_by_mail: bool,
    pub is_narrow: bool,
    /// A line that says whom a war with guests is waiting for.
    pub status: Option<&'a ColouredLine>,
    /// A message, such as the printer's answer, to show in place of the order editor's own.
    pub message: Option<&'a Message>,
    pub news_items: &'a [NewsItem],
    pub idle: Option<&'a NoTurnNotice>,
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

    /// Returns the fewest attacking ships that beat these defenders four times in five.
    pub fn enough(&self) -> Ships {
        enough_to_win(self.drive, &self.garrisons)
    }
}

impl<'a> SeatView<'a> {
    /// Builds one seat's view for drawing. If `chart` gives the stars' positions, the map is the
    /// full-width chart, and otherwise it is the narrow map.
    pub fn new(
        palette: &'a Palette,
        mut view: View<'a>,
        estimates: &'a [Estimate],
        drive: Drive,
        chart: Option<&[Position]>,
    ) -> Self {
        view.sort_fleets();
        let mut map = StarMap::new(palette, view.options, &view.systems, Some(view.seat));
        if let Some(positions) = chart {
            map = map.on_chart(positions);
        }
        let (is_guest, is_by_mail, is_narrow, status, message, news_items, idle) =
            Default::default();
        Self {
            palette,
            estimates,
            view,
            map,
            drive,
            is_guest,
            is_by_mail,
            is_narrow,
            status,
            message,
            news_items,
            idle,
        }
    }

    pub fn name(&self, id: SystemId) -> char {
        self.view.options.system_name(id)
    }

    /// Returns the text that names a route between two systems, such as "A to C".
    pub fn route(&self, from: SystemId, to: SystemId) -> String {
        format!("{} to {}", self.name(from), self.name(to))
    }

    /// The source and destination of each order that can be cancelled: this turn's first, and then
    /// the standing ones.
    pub fn routes(&self) -> impl Iterator<Item = (SystemId, SystemId)> {
        let given = self.view.orders.iter().map(|order| (order.from, order.to));
        given.chain(self.view.standing_orders.iter().map(|order| (order.from, order.to)))
    }

    /// Returns the year in which a fleet sent now would land, or `None` if one end is the Black
    /// Hole and its place is hidden from this seat.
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
            // An admiral's ships in port are public, but the figure is only a guess because the
            // admiral may move them.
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

    /// Returns two lists of the systems other than `source`, each with the nearest first: those
    /// that the seat holds, and the rest.
    pub fn by_distance(&self, source: SystemId) -> (Vec<SystemId>, Vec<SystemId>) {
        let mut systems = Vec::from_iter(self.view.options.system_ids().filter(|&id| id != source));
        systems.sort_by_key(|&id| self.view.years(source, id, self.drive).unwrap_or(u32::MAX));
        systems.into_iter().partition(|&id| self.view.holds(id))
    }

    /// The length of a voyage in years, or a question mark if the Black Hole hides it.
    pub fn voyage(&self, from: SystemId, to: SystemId) -> String {
        self.view.years(from, to, self.drive).map_or("?".into(), |years| years.to_string())
    }

    /// The systems that were taken from the seat last year.
    pub fn losses(&self) -> Vec<SystemId> {
        let view = &self.view;
        let last_year = view.history.iter().rev().take_while(|it| it.year.0 + 1 == view.year.0);
        let lost = last_year.filter(|it| it.defender == Some(view.seat) && !view.holds(it.system));
        lost.map(|it| it.system).collect()
    }

    /// Returns the text that tells the player the aim of the game, which is shown in the first
    /// year.
    pub fn goal(&self) -> String {
        match self.view.last_year {
            _ if self.view.options.admirals.len() == 1 => {
                "Take every system, in as few years as you can.".into()
            }
            Some(last) => format!("Hold the most systems when year {last} ends."),
            None => {
                "Hold the most systems when the war ends. Nobody knows when that will be.".into()
            }
        }
    }

    /// The seat's systems that have ships left, and no standing order to take them away.
    pub fn idle_systems(&self) -> Vec<SystemId> {
        let (mut own, _) = self.view.own_and_foreign();
        own.retain(|&id| self.view.ships_left(id) > 0);
        own.retain(|&id| self.view.standing_orders.iter().all(|order| order.from != id));
        own
    }
}
