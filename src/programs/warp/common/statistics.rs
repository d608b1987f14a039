//! F5: how the players stand at the start of the year.

use crate::pc::display::screen::COLUMNS;
use crate::pc::{Pane, Rect, Screen};
use crate::programs::warp::common::dialog;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::reports;
use crate::programs::warp::rules::{View, standings};
use crate::ui;

const WIDTH: usize = 76;
const BAR_COLUMN: usize = 48;
const BAR_WIDTH: usize = 28;

pub fn draw(screen: &mut Screen, palette: &Palette, view: &View) {
    let mut lines = Vec::new();
    for it in standings(view.options, &view.systems) {
        let rest = match view.dropped_out.contains(&it.seat) {
            true => format!("{:>21}", "dropped out"),
            false => format!("{:>12}{:>9}", it.production, it.ships),
        };
        lines.push((Some(it.seat), it.systems, rest));
    }
    let held: usize = lines.iter().map(|&(_, systems, _)| systems).sum();
    lines.push((None, view.options.systems - held, String::new()));
    let height = 2 * lines.len() + 5;
    let panel = Rect::centred(13 - height / 2, height, WIDTH);
    palette.theme.page(screen, "Statistics", &reports::date(view.year, view.last_year));
    palette.stars(screen, Rect::new(2, 1, 23, COLUMNS));
    palette.theme.panel.draw(screen, panel, "At the start of the year");
    let left = panel.left + 3;
    screen.put(panel.top + 2, left, palette.heading, "Player    Systems  Production    Ships");
    screen.put(panel.top + 2, BAR_COLUMN, palette.heading, "Share of the galaxy");
    for (row, (owner, systems, rest)) in (panel.top + 4..).step_by(2).zip(lines) {
        let name = owner.map_or("Computer", |_| view.options.name(owner));
        let ink = palette.owner(owner);
        screen.put(row, left, ink, &format!("{name:8}{systems:>9}{rest}"));
        let share = (systems * BAR_WIDTH).div_ceil(view.options.systems);
        ui::gauge(screen, Rect::new(row, BAR_COLUMN, 1, BAR_WIDTH), share, ink, palette.faint);
    }
    dialog::draw_any_key(screen, palette);
    let figures = Rect::new(panel.top + 2, left, height - 4, BAR_COLUMN - left);
    screen.stack(&[Pane::Text(Rect::row(1)), Pane::Grid(figures)]);
}
