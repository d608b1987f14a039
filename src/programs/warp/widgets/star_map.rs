//! The map on the left half of the screen, at one column to a location.

use crate::pc::Colour::{Blue, Grey};
use crate::pc::{Attribute, Click, Rect, Screen};
use crate::programs::warp::palette::{Palette, STRONG};
use crate::programs::warp::rules::{
    Drive, FleetView, MAP_COLUMNS, MAP_ROWS, Options, Place, Seat, SystemId, SystemView, Year,
};

pub const MAP: Rect = Rect::new(1, 1, MAP_ROWS as usize, MAP_COLUMNS as usize);
/// A click this many columns from a system still chooses it. A row counts as two columns.
const CLICK_SLACK: usize = 3;

/// A system that the reader can see.
#[derive(Clone, Copy)]
pub struct Star {
    pub id: SystemId,
    pub place: Place,
    pub owner: Option<Seat>,
}

/// The systems that one reader can see, ready to be drawn and clicked on.
pub struct StarMap<'a> {
    pub palette: &'a Palette,
    pub options: &'a Options,
    pub stars: Vec<Star>,
    /// Who holds each system, including a Black Hole that the reader cannot see.
    pub owners: Vec<Option<Seat>>,
    /// The seat whose systems stand out when there is no colour.
    pub reader: Option<Seat>,
}

/// The screen's row and column for a place.
fn cell(place: Place) -> (usize, usize) {
    (MAP.top + place.row as usize, MAP.left + place.column as usize)
}

/// The places on the straight line between two others, leaving out both ends.
fn between(
    from: Place,
    to: Place,
) -> impl ExactSizeIterator<Item = Place> + DoubleEndedIterator + Clone {
    let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
    let part = move |a: u32, b: u32, step: u32| (a * (steps - step) + b * step + steps / 2) / steps;
    (1..steps).map(move |step| Place {
        row: part(from.row, to.row, step),
        column: part(from.column, to.column, step),
    })
}

impl<'a> StarMap<'a> {
    pub fn new(
        palette: &'a Palette,
        options: &'a Options,
        seen: &[SystemView],
        reader: Option<Seat>,
    ) -> Self {
        let star = |it: &SystemView| Some(Star { id: it.id, place: it.place?, owner: it.owner() });
        let owners = seen.iter().map(SystemView::owner).collect();
        Self { palette, options, stars: seen.iter().filter_map(star).collect(), owners, reader }
    }

    pub fn place(&self, id: SystemId) -> Option<Place> {
        self.stars.iter().find(|star| star.id == id).map(|star| star.place)
    }

    /// The system that a click on the screen is meant for.
    pub fn clicked(&self, click: Click) -> Option<SystemId> {
        let gap = |star: &Star| {
            let (row, column) = cell(star.place);
            2 * row.abs_diff(click.row) + column.abs_diff(click.column)
        };
        let nearest = self.stars.iter().min_by_key(|star| gap(star))?;
        (MAP.contains(click) && gap(nearest) <= CLICK_SLACK).then_some(nearest.id)
    }

    /// The next system from `from` in a direction, which is given as a step down and a step right.
    pub fn next(&self, from: SystemId, (down, right): (i64, i64)) -> Option<SystemId> {
        let here = self.place(from).or(self.stars.first().map(|star| star.place))?;
        let effort = |star: &Star| {
            // On the screen, a row is as high as two columns are wide.
            let rows = 2 * (i64::from(star.place.row) - i64::from(here.row));
            let columns = i64::from(star.place.column) - i64::from(here.column);
            let (ahead, aside) = (rows * down + columns * right, rows * right + columns * down);
            (ahead > 0).then_some((ahead + 2 * aside.abs(), star.id))
        };
        self.stars.iter().filter_map(effort).min().map(|(_, id)| id)
    }

    /// Shades what a fleet from `source` reaches in one, two and three years.
    pub fn draw_reach(&self, screen: &mut Screen, source: SystemId, drive: Drive) {
        let Some(source) = self.place(source) else { return };
        let shades =
            if self.palette.has_colour() { ["▓", "▒", "░"] } else { ["▒", "░", "∙"] };
        let ink = self.palette.ink(if self.palette.has_colour() { Blue } else { Grey });
        for row in 0..MAP_ROWS {
            for place in (0..MAP_COLUMNS).map(|column| Place { row, column }) {
                if let Some(shade) = shades.get(source.years_to(place, drive).max(1) as usize - 1) {
                    let (row, column) = cell(place);
                    screen.put(row, column, ink, shade);
                }
            }
        }
    }

    pub fn draw_route(&self, screen: &mut Screen, from: SystemId, to: SystemId) {
        if let (Some(from), Some(to)) = (self.place(from), self.place(to)) {
            for place in between(from, to) {
                // Without colour, the shading has small dots of its own.
                let dot = if self.palette.has_colour() { "·" } else { "•" };
                self.mark(screen, place, self.palette.accent, dot);
            }
        }
    }

    /// An arrow where a fleet is `now`.
    pub fn draw_fleet(&self, screen: &mut Screen, owner: Seat, fleet: &FleetView, now: Year) {
        let ends = self.place(fleet.from).zip(self.place(fleet.to));
        let Some(((from, to), arrives)) = ends.zip(fleet.arrives) else { return };
        let arrow = if from.column.abs_diff(to.column) >= 2 * from.row.abs_diff(to.row) {
            if to.column > from.column { "►" } else { "◄" }
        } else if to.row > from.row {
            "▼"
        } else {
            "▲"
        };
        let [gone, all] = [now.0, arrives.0 + 1].map(|it| it.saturating_sub(fleet.sent.0) as usize);
        let way = between(from, to);
        let index = way.len() * (2 * gone + 1) / (2 * all.max(1));
        // A system would hide the arrow, so it moves on past any that is there, or else back.
        let mut places = way.clone().skip(index).chain(way.take(index).rev());
        if let Some(place) = places.find(|&it| self.stars.iter().all(|star| star.place != it)) {
            self.mark(screen, place, self.palette.owner(owner), arrow);
        }
    }

    /// Draws every system, and puts those that are `chosen` in brackets. Without colour, an
    /// owner's number follows the system's name, or comes before it if there is no room.
    /// Neither ever hides another system.
    pub fn draw_stars(&self, screen: &mut Screen, chosen: &[SystemId]) {
        for star in &self.stars {
            if chosen.contains(&star.id) {
                self.flank(screen, star.id, ["[", "]"]);
            } else if let Some(owner) = star.owner.filter(|_| !self.palette.has_colour()) {
                let ink = self.palette.owner_seen_by(star.owner, self.reader);
                let right = Place { column: star.place.column + 1, ..star.place };
                let has_room =
                    right.column < MAP_COLUMNS && self.stars.iter().all(|it| it.place != right);
                let column =
                    if has_room { right.column } else { star.place.column.wrapping_sub(1) };
                self.mark(screen, Place { column, ..star.place }, ink, &owner.number().to_string());
            }
        }
        for star in &self.stars {
            let ink = match star.owner {
                None if chosen.contains(&star.id) => STRONG,
                owner => self.palette.owner_seen_by(owner, self.reader),
            };
            self.mark(screen, star.place, ink, &self.options.system_name(star.id).to_string());
        }
    }

    /// Writes a sign on each side of a system.
    pub fn flank(&self, screen: &mut Screen, id: SystemId, signs: [&str; 2]) {
        let Some(place) = self.place(id) else { return };
        for (column, sign) in
            [place.column.wrapping_sub(1), place.column + 1].into_iter().zip(signs)
        {
            self.mark(screen, Place { column, ..place }, self.palette.accent, sign);
        }
    }

    /// Writes at a place, unless that is off the map.
    pub fn mark(&self, screen: &mut Screen, place: Place, ink: Attribute, text: &str) {
        if place.column < MAP_COLUMNS {
            let (row, column) = cell(place);
            screen.put(row, column, ink, text);
        }
    }
}
