//! The chart: the galaxy across the whole screen, true to scale, with figures beside the stars.
//!
//! A monitor's cell is 2.4 times as high as it is wide. At two columns to a light-year, a row is
//! therefore 1.2 light-years, and the galaxy's 24 rows of locations fill 20 rows of cells.

mod free_space;
mod placement;

use super::panel::{self, ColouredLine, brief};
use super::star_map::{Course, Position, Scale, Star, StarMap};
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Pane, Rect, Screen};
use crate::programs::warp::palette::TEXT;
use crate::programs::warp::rules::{Ships, SystemId};
use free_space::{CellContent, FreeSpace};
pub use placement::positions;

pub const CHART: Rect = Rect::new(2, 1, 20, COLUMNS);
/// The rows between the chart and the key bar.
pub const FOOT: Rect = Rect::new(CHART.bottom() + 1, 2, 3, COLUMNS - 2);
const SCALE: Scale = Scale { area: CHART, row_height: 1.2, column_width: 0.5 };

/// The offsets at which a fleet's label may be written when its course has no room. Each has rows,
/// columns and a penalty, which is how many cells of error along the course would be as bad.
#[rustfmt::skip]
const DETOURS: [(isize, isize, usize); 11] = [
    (0, 0, 0), (1, 0, 4), (-1, 0, 4), (0, 5, 12), (0, -5, 12), (2, 0, 16), (-2, 0, 16),
    (1, 7, 20), (1, -7, 20), (-1, 7, 20), (-1, -7, 20),
];

impl StarMap<'_> {
    /// Returns this map with its stars moved to their cells on the full-width chart, as found by
    /// [`positions`].
    pub fn on_chart(mut self, positions: &[Position]) -> Self {
        self.stars.iter_mut().zip(positions).for_each(|(star, &cell)| star.position = cell);
        Self { scale: SCALE, ..self }
    }

    pub fn is_chart(&self) -> bool {
        self.scale == SCALE
    }
}

/// Clears the screen, and draws the top line: a title, every admiral's count of systems, and a
/// date.
pub fn draw_frame(screen: &mut Screen, map: &StarMap, title: &str, date: &str) {
    let (palette, colours) = (map.palette, map.palette.theme.title_bar);
    screen.clear(TEXT);
    screen.show_cursor(false);
    screen.stack(&[Pane::Text(Rect::row(1)), Pane::Grid(CHART), Pane::Text(FOOT)]);
    let standing =
        |seat| (palette.owner(seat), panel::standing(palette, map.options, &map.owners, seat));
    let standings: ColouredLine = map.options.seats().map(standing).collect();
    let mut column = screen.put(1, 1, colours.title, &format!(" {title} "));
    let room = (COLUMNS + 1).saturating_sub(column + panel::width(&standings));
    // Six admirals may leave room only for the year itself.
    let year = date.split(' ').nth(1).unwrap_or_default();
    let dates = [format!(" {date} "), format!(" Year {year} "), format!(" Yr {year}")];
    let date = dates.iter().find(|it| it.len() + standings.len() < room).unwrap_or(&dates[2]);
    let gap = (room.saturating_sub(date.len()) / (standings.len() + 1)).clamp(1, 3);
    for (ink, text) in &standings {
        column = screen.put(1, column + gap, *ink, text);
    }
    screen.put(1, COLUMNS + 1 - date.len(), colours.corner, date);
}

/// What is to be written beside a star.
pub struct Label {
    pub ink: Attribute,
    /// The alternative texts for the label, from the fullest to the shortest. The first that fits
    /// is used.
    pub wordings: Vec<String>,
    /// Whether the star is selected, and so in brackets. Its label is then clear even if other
    /// stars are as near to it.
    pub is_chosen: bool,
}

impl Label {
    /// Makes a star's label from its ships and production, with `mark` at the end. A large number
    /// of ships is given in thousands, unless the system `is_chosen`.
    pub fn of(ink: Attribute, ships: Ships, production: &str, mark: &str, is_chosen: bool) -> Self {
        let (exact, short) =
            (is_chosen.then(|| format!("{ships}+{production}{mark}")), brief(ships));
        let others = [format!("{short}+{production}{mark}"), short + mark];
        Self { ink, wordings: exact.into_iter().chain(others).collect(), is_chosen }
    }
}

/// The chart while it is being drawn. Labels never overlap, so those that are drawn first get the
/// best places.
pub struct Chart<'a> {
    map: &'a StarMap<'a>,
    space: FreeSpace,
}

impl<'a> Chart<'a> {
    /// Draws every star. `signs` gives what stands on each side of one, such as brackets.
    pub fn with_stars(
        screen: &mut Screen,
        map: &'a StarMap<'a>,
        signs: impl Fn(SystemId) -> Option<[&'static str; 2]>,
    ) -> Self {
        let mut chart = Self { map, space: FreeSpace::new(map.scale.area) };
        for star in &map.stars {
            let name = chart.name_area(star);
            for (column, sign) in [name.left - 1, name.right() + 1]
                .into_iter()
                .zip(signs(star.id).unwrap_or([" "; 2]))
            {
                map.mark(screen, (name.top, column), map.palette.accent, sign);
            }
        }
        for star in &map.stars {
            map.mark(
                screen,
                star.position,
                map.palette.star(star.owner, map.reader),
                &chart.name(star),
            );
            chart.space.take(chart.name_area(star), CellContent::Star);
        }
        chart
    }

    /// Returns a system's name as the chart shows it. Without colour, the owner's number follows
    /// the name.
    fn name(&self, star: &Star) -> String {
        let owner = star.owner.filter(|_| !self.map.palette.has_colour());
        let number = owner.map_or(String::new(), |seat| seat.number().to_string());
        format!("{}{number}", self.map.options.system_name(star.id))
    }

    fn name_area(&self, star: &Star) -> Rect {
        Rect::new(star.position.0, star.position.1, 1, self.name(star).len())
    }

    /// Writes the fullest wording that fits beside, below or above a star, and returns where.
    pub fn label(&mut self, screen: &mut Screen, star: &Star, label: &Label) -> Option<Rect> {
        let name = self.name_area(star);
        let lines = |width: usize| {
            let (row, ending_at) = (name.top, |column: usize| (column + 1).saturating_sub(width));
            let beside = [(row, name.right() + 2), (row, ending_at(name.left.saturating_sub(2)))];
            let off_row =
                [row + 1, row - 1].map(|row| [(row, name.left), (row, ending_at(name.right()))]);
            beside
                .into_iter()
                .chain(off_row.into_iter().flatten())
                .map(move |(row, left)| Rect::new(row, left, 1, width))
        };
        let (text, line) = label.wordings.iter().find_map(|text| {
            let mut free = lines(text.len()).filter(|&line| self.space.has_room(line));
            let clear = free.clone().find(|&line| !self.space.is_beside_another_star(line, name));
            Some((text, clear.or(free.next().filter(|_| label.is_chosen))?))
        })?;
        Some(self.write(screen, line, label.ink, text))
    }

    /// Writes a fleet's `size`, an arrow and its `goal` on its course, as near to the cell that it
    /// has `reached` as there is room, and returns where.
    pub fn fleet(
        &mut self,
        screen: &mut Screen,
        (course, reached): (&Course, usize),
        ink: Attribute,
        [size, goal]: [&str; 2],
    ) -> Option<Rect> {
        let text = format!("{size}{}{goal}", course.arrow);
        // The fleet's label is positioned so that its arrow, and not its first character, lies on
        // the course.
        let (width, before_arrow) = (text.chars().count(), size.chars().count());
        let cells = course.cells.iter().chain([&course.start]).enumerate();
        let mut best: Option<(usize, Rect)> = None;
        for (index, &(row, column)) in cells {
            for (down, right, penalty) in DETOURS {
                let left = column.saturating_sub(before_arrow).saturating_add_signed(right);
                let line = Rect::new(row.saturating_add_signed(down), left, 1, width);
                let distance = index.abs_diff(reached) + penalty;
                if best.is_none_or(|(least, _)| distance < least) && self.space.has_room(line) {
                    best = Some((distance, line));
                }
            }
        }
        let (_, line) = best?;
        Some(self.write(screen, line, ink, &text))
    }

    fn write(&mut self, screen: &mut Screen, line: Rect, ink: Attribute, text: &str) -> Rect {
        screen.put(line.top, line.left, ink, text);
        self.space.take(line, CellContent::Text);
        line
    }
}
