//! A report on the screen, a page at a time: a player's for Shift+F9, or the hall of fame.

use super::dialog;
use crate::pc::{Pc, Result};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::reports;
use crate::programs::warp::rules::Game;

const PAGE_LINES: usize = 21;

pub fn show(pc: &mut Pc, palette: &Palette, game: &Game, title: &str, report: &str) -> Result<()> {
    let is_read =
        palette.theme.pages(pc, report.trim_end().lines(), PAGE_LINES, |screen, page| {
            palette.theme.page(screen, title, &reports::date(game.year(), game.last_year()));
            for (row, line) in (3..).zip(page.lines) {
                let ink = match line.strip_prefix("  ") {
                    None => STRONG,
                    Some(line)
                        if ["YEAR", "FROM", "RIVALS"].iter().any(|it| line.starts_with(it)) =>
                    {
                        palette.heading
                    }
                    Some(_) => TEXT,
                };
                screen.put(row, 3, ink, line);
            }
        })?;
    if is_read { dialog::press_any_key(pc, palette) } else { Ok(()) }
}
