//! Shift+F9: a player's report, on the screen.

use super::dialog;
use crate::pc::{Pc, Result};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Game, Seat};

const PAGE_LINES: usize = 21;

pub fn show(pc: &mut Pc, palette: &Palette, game: &Game, seat: Seat) -> Result<()> {
    let report = reports::fleet_report(game, seat);

    let title = format!("Report for {}", game.options().name(Some(seat)));
    let is_read =
        palette.theme.pages(pc, report.trim_end().lines(), PAGE_LINES, |screen, page| {
            palette.theme.page(screen, &title, &reports::date(game));
            for (row, line) in (3..).zip(page.lines) {
                let ink = match line.strip_prefix("  ") {
                    None => STRONG,
                    Some(line) if line.starts_with("YEAR") || line.starts_with("FROM") => {
                        palette.heading
                    }
                    Some(_) => TEXT,
                };
                screen.put(row, 3, ink, line);
            }
        })?;
    if is_read { dialog::press_any_key(pc, palette) } else { Ok(()) }
}
