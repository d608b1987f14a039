//! The panel beside the map: its frame, its headings and the standings.

use std::ops::Range;

use super::star_map::MAP;
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Pane, Rect, Screen};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::rules::{Options, Seat, Ships};

const RULE: usize = MAP.right() + 1;
/// The area for the panel's text, under its title.
pub const PANEL: Rect = Rect::new(2, RULE + 2, MAP.height - 1, COLUMNS - RULE - 1);

/// Pieces of text, each in its own colour.
pub type ColouredLine = Vec<(Attribute, String)>;

/// Writes a line of coloured pieces of text on the screen, and returns the column after it.
pub fn put_line(screen: &mut Screen, row: usize, left: usize, line: &ColouredLine) -> usize {
    line.iter().fold(left, |column, (ink, text)| screen.put(row, column, *ink, text))
}

pub fn width(line: &ColouredLine) -> usize {
    line.iter().map(|(_, text)| text.chars().count()).sum()
}

/// Returns the rectangle that covers these screen rows across the side panel's full width.
pub fn rows(rows: Range<usize>) -> Rect {
    Rect { top: rows.start, height: rows.len(), ..PANEL }
}

/// Sets a phone's layout, from the top: the standings, the map, the panel from row `foot` down, and
/// then the `lists`. The rows of a `slider` are shown cell for cell, so that it can be tapped.
pub fn stack(screen: &mut Screen, lists: Range<usize>, foot: usize, slider: Option<usize>) {
    let end = PANEL.bottom() + 1;
    let slider = slider.map_or(end..end, |row| row..row + 1);
    let panes = [
        Pane::Text(rows(1..lists.start)),
        Pane::Map(MAP),
        Pane::Text(rows(foot..slider.start)),
        Pane::Grid(rows(slider.clone())),
        Pane::Text(rows(slider.end..end)),
        Pane::Grid(rows(lists)),
    ];
    let has_rows =
        |&(Pane::Text(area) | Pane::Grid(area) | Pane::Map(area)): &Pane| area.height > 0;
    screen.stack(&Vec::from_iter(panes.into_iter().filter(has_rows)));
}

/// A number of ships in at most four characters, such as 9999 or 123k.
pub fn brief(ships: Ships) -> String {
    match ships {
        0..10_000 => ships.to_string(),
        10_000..1_000_000 => format!("{}k", ships / 1000),
        _ => format!("{}M", ships / 1_000_000),
    }
}

/// Clears the screen, and draws the panel's rule and title.
pub fn draw_frame(screen: &mut Screen, palette: &Palette, title: &str, corner: &str) {
    screen.clear(TEXT);
    screen.show_cursor(false);
    screen.fill(Rect::new(1, RULE, MAP.height, 1), palette.theme.panel.frame, '│');
    screen.fill(Rect::new(1, RULE, 1, COLUMNS - RULE + 1), palette.theme.title_bar.title, ' ');
    screen.put(1, PANEL.left, palette.theme.title_bar.title, title);
    screen.put(1, COLUMNS - corner.chars().count(), palette.theme.title_bar.corner, corner);
}

/// A line across the panel with a title in it. Returns the column after the title.
pub fn draw_heading(screen: &mut Screen, palette: &Palette, row: usize, title: &str) -> usize {
    screen.fill(Rect::new(row, RULE, 1, COLUMNS - RULE + 1), palette.theme.panel.frame, '─');
    screen.put(row, RULE, palette.theme.panel.frame, "├");
    let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
    screen.put(row, RULE + 1, STRONG, &title)
}

/// Draws each admiral's number, name and count of systems, and returns the row below them.
pub fn draw_standings(
    screen: &mut Screen,
    palette: &Palette,
    options: &Options,
    owners: &[Option<Seat>],
) -> usize {
    const ACROSS: usize = 3;
    for seat in options.seats() {
        let (row, column) = (PANEL.top + seat.0 / ACROSS, PANEL.left + 13 * (seat.0 % ACROSS));
        screen.put(row, column, palette.owner(seat), &standing(palette, options, owners, seat));
    }
    PANEL.top + options.admirals.len().div_ceil(ACROSS)
}

/// An admiral's name and count of systems. Without colour, it starts with the number that marks
/// those systems on the map.
pub fn standing(
    palette: &Palette,
    options: &Options,
    owners: &[Option<Seat>],
    seat: Seat,
) -> String {
    let number = if palette.has_colour() { String::new() } else { format!("{}=", seat.number()) };
    let systems = owners.iter().filter(|&&owner| owner == Some(seat)).count();
    format!("{number}{} {systems}", options.name(seat))
}

/// A large button with its label in the middle.
pub fn draw_button(screen: &mut Screen, area: Rect, ink: Attribute, label: &str) {
    screen.fill(area, ink, ' ');
    screen.put(area.top + area.height / 2, area.left, ink, &format!("{label:^0$}", area.width));
}
