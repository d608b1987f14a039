//! The finished story, a page at a time, and the choices under its last page.

use super::look::{self, GUEST, NOTICE, TROUBLE};
use super::{dialog, keeping};
use crate::pc::screen::{COLUMNS, ROWS};
use crate::pc::text::shortened;
use crate::pc::{Attribute, Colour, Journal, Key, Pc, Rect, Screen, Stop};
use crate::programs::alfie::game::Game;
use crate::programs::alfie::story::{Letter, Voice};

const STATUS: Rect = Rect::row(ROWS - 1);
/// The rows between the top line and the status line.
const PAGE_LINES: usize = ROWS - 3;
const DONE: Attribute = Attribute::ink(Colour::LightGreen);
const NOT_SAVED: &str = "Not saved. Press S again to give another name.";
const CHOICES: [(&str, &str); 5] =
    [("P", "Print"), ("S", "Save"), ("R", "Read again"), ("A", "Another story"), ("Q", "Quit")];

pub enum Next {
    AnotherStory,
    Quit,
}

pub fn show(pc: &mut Pc, game: &Game, journal: &mut Journal) -> Result<Next, Stop> {
    turn_pages(pc, game)?;
    loop {
        look::key_bar(&mut pc.screen, &CHOICES);
        let key = pc.read_key()?;
        let outcome = match key.letter() {
            Some('P') => Some(keeping::print(pc, game, journal)?),
            Some('S') => Some(keeping::save(pc, game, journal)?.ok_or(NOT_SAVED.into())),
            Some('R') => turn_pages(pc, game).map(|()| None)?,
            Some('A') => return Ok(Next::AnotherStory),
            Some('Q') => return Ok(Next::Quit),
            _ if key == Key::ESC && dialog::confirm_leaving(pc)? => return Ok(Next::AnotherStory),
            _ => continue,
        };
        if let Some(outcome) = outcome {
            let (ink, text) = outcome.map_or_else(|text| (TROUBLE, text), |text| (DONE, text));
            pc.screen.fill(STATUS, ink, ' ');
            pc.screen.put(STATUS.top, 2, ink, &shortened(&text, COLUMNS - 2));
        }
    }
}

/// Shows each page in turn, up to the last or to an Esc.
fn turn_pages(pc: &mut Pc, game: &Game) -> Result<(), Stop> {
    // With no blanks there was no earlier screen for the notices.
    let notices = if game.story.blanks().is_empty() { game.notices.as_slice() } else { &[] };
    let height = PAGE_LINES - notices.len().saturating_sub(1);
    let mut lines = game.lines().peekable();
    for number in 1_usize.. {
        let page: Vec<_> = lines.by_ref().take(height).collect();
        let is_last = lines.peek().is_none();
        let corner = if is_last && number == 1 { String::new() } else { format!("Page {number}") };
        look::start(&mut pc.screen, game.name(), &corner);
        draw_page(&mut pc.screen, if page.len() < height { 3 } else { 2 }, &page);
        for (row, notice) in (ROWS - notices.len()..).zip(notices) {
            pc.screen.put(row, 2, NOTICE, notice);
        }
        if is_last {
            break;
        }
        look::key_bar(&mut pc.screen, &[("-- More --", ""), ("Any key", "Go on"), ("Esc", "Stop")]);
        if pc.read_key()? == Key::ESC {
            break;
        }
    }
    Ok(())
}

fn draw_page(screen: &mut Screen, top: usize, page: &[Vec<Letter>]) {
    for (row, line) in (top..).zip(page) {
        for (column, &(c, voice)) in (1..).zip(line) {
            let ink = if voice == Voice::Guest { GUEST } else { Attribute::NORMAL };
            screen.fill(Rect::new(row, column, 1, 1), ink, c);
        }
    }
}
