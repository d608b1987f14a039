//! Shift+F9: a player's report, on the screen.

use super::dialog;
use super::look::{self, Look, STRONG, TEXT};
use crate::pc::{Pc, Result};
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Game, Seat};

const PAGE_LINES: usize = 21;

pub fn show(pc: &mut Pc, look: &Look, game: &Game, seat: Seat) -> Result<()> {
    let report = reports::fleet_report(game, seat);

    let title = format!("Report for {}", game.options().name(Some(seat)));
    let is_read = look.theme.pages(pc, report.trim_end().lines(), PAGE_LINES, |screen, page| {
        look.theme.page(screen, &title, &look::date(game));
        for (row, line) in (3..).zip(page.lines) {
            let ink = match line.strip_prefix("  ") {
                None => STRONG,
                Some(line) if line.starts_with("YEAR") || line.starts_with("FROM") => look.heading,
                Some(_) => TEXT,
            };
            screen.put(row, 3, ink, line);
        }
    })?;
    if is_read { dialog::press_any_key(pc, look) } else { Ok(()) }
}
