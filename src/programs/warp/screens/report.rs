//! Shift+F9: a player's report, on the screen.

use super::dialog;
use super::look::{self, Look, STRONG, TEXT};
use crate::pc::{Pc, Stop};
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Game, Seat};

const PAGE_LINES: usize = 21;

pub fn show(pc: &mut Pc, look: &Look, game: &Game, seat: Seat) -> Result<(), Stop> {
    let report = reports::fleet_report(game, seat);
    let lines: Vec<&str> = report.trim_end().lines().collect();
    let title = format!("Report for {}", game.options().name(Some(seat)));
    for (index, page) in lines.chunks(PAGE_LINES).enumerate() {
        if index > 0 && !dialog::more(pc, look)? {
            return Ok(());
        }
        look.page(&mut pc.screen, &title, &look::date(game));
        for (row, line) in (3..).zip(page) {
            let ink = match line.strip_prefix("  ") {
                None => STRONG,
                Some(line) if line.starts_with("YEAR") || line.starts_with("FROM") => look.heading,
                Some(_) => TEXT,
            };
            pc.screen.put(row, 3, ink, line);
        }
    }
    dialog::press_any_key(pc, look)
}
