//! The systems at their places on the screen, with the shading and the routes that go among them.
//!
//! The map is either the left half of the screen, at one cell to a location, or the chart.

use crate::pc::Colour::{Blue, Grey};
use crate::pc::{Attribute, Click, ClickAction, Rect, Screen};
use crate::programs::warp::palette::{Palette, STRONG};
use crate::programs::warp::rules::{
    Drive, FleetView, MAP_COLUMNS, MAP_ROWS, Options, Place, Seat, SystemId, SystemView, Year,
    voyage_years,
};

pub const MAP: Rect = Rect::new(1, 1, MAP_ROWS as usize, MAP_COLUMNS as usize);
/// A click this many columns from a system still chooses it. A row counts as two columns.
const CLICK_SLACK: usize = 8;

/// A row and a column of the screen.
pub type Position = (usize, usize);

/// Where on the screen a map is, and how many light-years each of its cells covers.
#[derive(Clone, Copy, PartialEq)]
pub struct Scale {
    pub area: Rect,
    pub row_height: f64,
    pub column_width: f64,
}

impl Scale {
    /// The distance in light-years that two cells appear to be apart.
    pub fn distance(self, from: Position, to: Position) -> f64 {
        let down = from.0.abs_diff(to.0) as f64 * self.row_height;
        let across = from.1.abs_diff(to.1) as f64 * self.column_width;
        (down * down + across * across).sqrt()
    }
}

/// One star system on the map, as the player who is looking at it can see it.
#[derive(Clone, Copy)]
pub struct Star {
    pub id: SystemId,
    pub place: Place,
    pub position: Position,
    pub owner: Option<Seat>,
}

/// The systems that one reader can see, ready to be drawn and clicked on.
pub struct StarMap<'a> {
    pub palette: &'a Palette,
    pub options: &'a Options,
    pub scale: Scale,
    pub stars: Vec<Star>,
    /// Who holds each system, including a Black Hole that the reader cannot see.
    pub owners: Vec<Option<Seat>>,
    /// The seat whose systems stand out when there is no colour.
    pub reader: Option<Seat>,
}

/// The straight line from one system to another.
pub struct Course {
    /// The cells on the way, leaving out both ends.
    pub cells: Vec<Position>,
    pub start: Position,
    pub arrow: &'static str,
}

impl Course {
    /// Which of the cells a fleet has reached by the middle of the year `now`.
    pub fn reached(&self, fleet: &FleetView, now: Year) -> usize {
        let [gone, all] = [now.0, fleet.arrives.unwrap_or(now).0 + 1]
            .map(|it| it.saturating_sub(fleet.sent.0) as usize);
        self.cells.len() * (2 * gone + 1) / (2 * all.max(gone + 1))
    }
}

impl<'a> StarMap<'a> {
    /// The map for the left half of the screen.
    pub fn new(
        palette: &'a Palette,
        options: &'a Options,
        seen: &[SystemView],
        reader: Option<Seat>,
    ) -> Self {
        let star = |it: &SystemView| {
            let place = it.place?;
            let position = (MAP.top + place.row as usize, MAP.left + place.column as usize);
            Some(Star { id: it.id, place, position, owner: it.owner() })
        };
        let stars = seen.iter().filter_map(star).collect();
        let owners = seen.iter().map(SystemView::owner).collect();
        let scale = Scale { area: MAP, row_height: 1.0, column_width: 1.0 };
        Self { palette, options, scale, stars, owners, reader }
    }

    pub fn star(&self, id: SystemId) -> Option<&Star> {
        self.stars.iter().find(|star| star.id == id)
    }

    pub fn place(&self, id: SystemId) -> Option<Place> {
        self.star(id).map(|star| star.place)
    }

    /// The system that a click on the screen is meant for.
    pub fn clicked(&self, click: Click) -> Option<SystemId> {
        let gap = |&Star { position: (row, column), .. }: &Star| {
            2 * row.abs_diff(click.row) + column.abs_diff(click.column)
        };
        let nearest = self.stars.iter().min_by_key(|star| gap(star))?;
        (self.scale.area.contains(click) && gap(nearest) <= CLICK_SLACK).then_some(nearest.id)
    }

    /// Tells a phone that the systems can be tapped. Call it once they have been drawn.
    pub fn add_buttons(&self, screen: &mut Screen) {
        for &Star { position: (row, column), .. } in &self.stars {
            screen.add_button(row, column..column + 1, ClickAction::Click);
        }
    }

    /// The next system from `from` in a direction, which is given as a step down and a step right.
    pub fn next(&self, from: SystemId, (down, right): (i64, i64)) -> Option<SystemId> {
        let here = self.star(from).or(self.stars.first())?.position;
        let effort = |star: &Star| {
            // On the screen, a row is about as high as two columns are wide.
            let rows = 2 * (star.position.0 as i64 - here.0 as i64);
            let columns = star.position.1 as i64 - here.1 as i64;
            let (ahead, aside) = (rows * down + columns * right, rows * right + columns * down);
            (ahead > 0).then_some((ahead + 2 * aside.abs(), star.id))
        };
        self.stars.iter().filter_map(effort).min().map(|(_, id)| id)
    }

    /// Returns the straight line of cells between two systems, or `None` if either is hidden from
    /// the player.
    pub fn course(&self, from: SystemId, to: SystemId) -> Option<Course> {
        let (start, end) = (self.star(from)?.position, self.star(to)?.position);
        let (rows, columns) = (start.0.abs_diff(end.0), start.1.abs_diff(end.1));
        let steps = rows.max(columns);
        let part = |a: usize, b: usize, step| (a * (steps - step) + b * step + steps / 2) / steps;
        let cells = (1..steps).map(|step| (part(start.0, end.0, step), part(start.1, end.1, step)));
        let arrow = match columns >= 2 * rows {
            true => ["◄", "►"][usize::from(end.1 > start.1)],
            false => ["▲", "▼"][usize::from(end.0 > start.0)],
        };
        Some(Course { cells: cells.collect(), start, arrow })
    }

    /// Shades what a fleet from `source` reaches in one, two and three years.
    pub fn draw_reach(&self, screen: &mut Screen, source: SystemId, drive: Drive) {
        let (Some(source), area) = (self.star(source), self.scale.area) else { return };
        let (shades, colour) = if self.palette.has_colour() {
            (["▓", "▒", "░"], Blue)
        } else {
            (["▒", "░", "∙"], Grey)
        };
        for row in area.top..=area.bottom() {
            for column in area.left..=area.right() {
                let distance = self.scale.distance(source.position, (row, column));
                if let Some(shade) =
                    shades.get(drive.years(voyage_years(distance)).max(1) as usize - 1)
                {
                    screen.put(row, column, self.palette.ink(colour), shade);
                }
            }
        }
    }

    pub fn draw_route(&self, screen: &mut Screen, from: SystemId, to: SystemId) {
        // Without colour, a course is drawn with large dots, because the shading that shows a
        // fleet's range uses small ones.
        let dot = if self.palette.has_colour() { "·" } else { "•" };
        for cell in self.course(from, to).into_iter().flat_map(|course| course.cells) {
            self.mark(screen, cell, self.palette.accent, dot);
        }
    }

    /// Draws an arrow at the point that a fleet has reached in the year `now`.
    pub fn draw_fleet(&self, screen: &mut Screen, owner: Seat, fleet: &FleetView, now: Year) {
        let Some(course) = self.course(fleet.from, fleet.to) else { return };
        let (behind, ahead) = course.cells.split_at(course.reached(fleet, now));
        // A system would hide the arrow, so the arrow goes in the next free cell ahead on its
        // course, or else in one behind.
        let mut cells = ahead.iter().chain(behind.iter().rev());
        if let Some(&cell) = cells.find(|&&cell| self.stars.iter().all(|it| it.position != cell)) {
            self.mark(screen, cell, self.palette.owner(owner), course.arrow);
        }
    }

    /// Draws every system, and puts those that are `chosen` in brackets. Without colour, an
    /// owner's number follows the system's name, or comes before it if there is no room.
    /// Neither ever hides another system.
    pub fn draw_stars(&self, screen: &mut Screen, chosen: &[SystemId]) {
        for &Star { id, position: (row, column), owner, .. } in &self.stars {
            if chosen.contains(&id) {
                self.flank(screen, id, ["[", "]"]);
            } else if let Some(seat) = owner.filter(|_| !self.palette.has_colour()) {
                let has_room = column < self.scale.area.right()
                    && self.stars.iter().all(|it| it.position != (row, column + 1));
                let cell = (row, if has_room { column + 1 } else { column - 1 });
                let ink = self.palette.owner_seen_by(owner, self.reader);
                self.mark(screen, cell, ink, &seat.number().to_string());
            }
        }
        for star in &self.stars {
            let ink = match star.owner {
                None if chosen.contains(&star.id) => STRONG,
                owner => self.palette.owner_seen_by(owner, self.reader),
            };
            self.mark(screen, star.position, ink, &self.options.system_name(star.id).to_string());
        }
    }

    /// Writes a character on each side of a system on the map, such as the brackets that mark it as
    /// selected.
    pub fn flank(&self, screen: &mut Screen, id: SystemId, [left, right]: [&str; 2]) {
        if let Some(&Star { position: (row, column), .. }) = self.star(id) {
            self.mark(screen, (row, column - 1), self.palette.accent, left);
            self.mark(screen, (row, column + 1), self.palette.accent, right);
        }
    }

    /// Writes in a cell, unless that is off the map.
    pub fn mark(&self, screen: &mut Screen, (row, column): Position, ink: Attribute, text: &str) {
        if self.scale.area.contains(Click { row, column }) {
            screen.put(row, column, ink, text);
        }
    }
}
