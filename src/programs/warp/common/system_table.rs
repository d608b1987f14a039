//! The table of systems with their owners and ships, for command entry and the end of the war.

use crate::pc::display::screen::COLUMNS;
use crate::pc::{Rect, Screen};
use crate::programs::warp::palette::Palette;
use crate::programs::warp::reports::SystemStatus;
use crate::programs::warp::rules::{Options, Seat};

pub const TABLE: Rect = Rect::new(2, 1, LINES + 3, COLUMNS);
const LINES: usize = 14;

/// How the table of systems is divided into columns. It has three wide ones, or four narrow ones if
/// three cannot hold all the systems.
struct Layout {
    /// The screen column of the line at the left of each of the table's columns.
    rules: &'static [usize],
    heading: &'static str,
    /// The widths of the name, owner, production and ships.
    widths: [usize; 4],
}

const ROOMY: Layout =
    Layout { rules: &[1, 27, 54], heading: "Sys Owner Prod   Ships", widths: [4, 5, 5, 8] };
const TIGHT: Layout =
    Layout { rules: &[1, 21, 41, 61], heading: " Owner Pr  Ships", widths: [2, 4, 3, 7] };

/// Draws the table. `reader` is the player whose systems should stand out. Returns the area of
/// each column, for a phone to stack.
pub fn draw(
    screen: &mut Screen,
    palette: &Palette,
    (options, systems): (&Options, &[SystemStatus]),
    reader: Option<Seat>,
    title: &str,
) -> Vec<Rect> {
    let layout = if systems.len() <= ROOMY.rules.len() * LINES { ROOMY } else { TIGHT };
    palette.theme.panel.draw(screen, TABLE, title);
    let in_use = systems.len().div_ceil(LINES).max(1);
    for &rule in layout.rules.iter().skip(1).take(in_use) {
        screen.fill(Rect::new(TABLE.top, rule, TABLE.height, 1), palette.theme.panel.frame, '│');
        screen.put(TABLE.top, rule, palette.theme.panel.frame, "┬");
        screen.put(TABLE.bottom(), rule, palette.theme.panel.frame, "┴");
    }
    let [name_width, owner_width, production_width, ships_width] = layout.widths;
    for (column, &rule) in systems.chunks(LINES).zip(layout.rules) {
        screen.put(TABLE.top + 1, rule + 2, palette.heading, layout.heading);
        for (row, &SystemStatus { id, owner, production, ships }) in (TABLE.top + 2..).zip(column) {
            let ink = palette.owner_seen_by(owner, reader);
            let (name, owner) = (options.system_name(id), options.name(owner));
            let figures = format!("{production:>production_width$}{ships:>ships_width$}");
            let line = format!("{name:name_width$}{owner:owner_width$}{figures}");
            screen.put(row, rule + 2, ink, &line);
        }
    }
    let width = layout.widths.iter().sum();
    let column = |&rule| Rect::new(TABLE.top + 1, rule + 2, LINES + 1, width);
    layout.rules.iter().take(in_use).map(column).collect()
}
