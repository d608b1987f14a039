//! Small helpers for screens: checking a typed number, waiting for a key, and printing or showing a
//! report.

use std::ops::RangeInclusive;

use crate::pc::display::screen::ROWS;
use crate::pc::{FileOrDevice, Key, Pc, Rect, Result, Screen};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Game, LONGEST_GAME, Year};
use crate::ui::Message;

const PAGE_LINES: usize = 21;

/// A key bar with which the mouse alone can answer Y or N.
pub const YES_OR_NO: [(&str, &str); 4] =
    [("Y", "Yes"), ("N", "No"), ("Enter", "Answer"), ("Esc", "Back")];

pub fn yes_no(yes: bool) -> String {
    if yes { "Yes" } else { "No" }.into()
}

pub fn number(answer: &str, allowed: RangeInclusive<usize>) -> Result<usize> {
    let (low, high) = (allowed.start(), allowed.end());
    let number = answer.parse().ok().filter(|number| allowed.contains(number));
    number.ok_or_else(|| format!("Please type a number from {low} to {high}.").into())
}

/// Parses a typed answer as the game's last year, which must not be before `earliest`. An empty
/// answer gives `None`, which means a secret length.
pub fn last_year(answer: &str, earliest: Year) -> Result<Option<Year>> {
    if answer.is_empty() {
        return Ok(None);
    }
    let year = number(answer, earliest.0 as usize..=LONGEST_GAME.0 as usize);
    year.map(|year| Some(Year(year as u32)))
        .map_err(|error| error.reworded(|allowed| allowed + " Enter alone gives a secret length."))
}

pub fn press_any_key(pc: &mut Pc, palette: &Palette) -> Result<()> {
    draw_any_key(&mut pc.screen, palette);
    pc.read_key().map(drop)
}

pub fn draw_any_key(screen: &mut Screen, palette: &Palette) {
    palette.theme.key_bar.draw(screen, &[]);
    screen.put_centred(ROWS, palette.theme.key_bar.paper, "Press any key");
    screen.add_bar_button(Rect::row(ROWS), Key::SPACE, "Continue");
}

/// Prints `text` as one job, and says how that went.
pub fn print(pc: &mut Pc, what: &str, text: &str) -> Result<Message> {
    Ok(match pc.save_text(&FileOrDevice::LPT1, text) {
        Ok(()) => Message::Done(format!("Printed {what} on LPT1.")),
        Err(error) => Message::Fault(format!("Could not print {what}: {}.", error.into_message()?)),
    })
}

/// Shows a report a page at a time. Section titles are bright, and column headings are coloured.
pub fn show_report(
    pc: &mut Pc,
    palette: &Palette,
    game: &Game,
    title: &str,
    report: &str,
) -> Result<()> {
    let is_heading = |line: &str| ["YEAR", "FROM", "RIVALS"].iter().any(|it| line.starts_with(it));
    let is_read =
        palette.theme.pages(pc, report.trim_end().lines(), PAGE_LINES, |screen, page| {
            palette.theme.page(screen, title, &reports::date(game.year(), game.last_year()));
            for (row, line) in (3..).zip(page.lines) {
                let ink = match line.strip_prefix("  ") {
                    None => STRONG,
                    Some(line) if is_heading(line) => palette.heading,
                    Some(_) => TEXT,
                };
                screen.put(row, 3, ink, line);
            }
        })?;
    if is_read { press_any_key(pc, palette) } else { Ok(()) }
}
