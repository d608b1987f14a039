//! The finished story, a page at a time, and the choices under its last page.

use super::print_and_save;
use super::prompts::confirm_leaving;
use crate::pc::screen::{COLUMNS, ROWS};
use crate::pc::text::shortened;
use crate::pc::{Attribute, Key, Pc, Rect, Result, Screen};
use crate::programs::alfie::game::Game;
use crate::programs::alfie::session::Session;
use crate::programs::alfie::story::{Letter, Voice};
use crate::programs::alfie::theme::{GUEST, NOTICE, THEME};
use crate::ui;

const STATUS_ROW: usize = ROWS - 1;
/// The rows between the top line and the status line.
const PAGE_LINES: usize = ROWS - 3;
const CHOICES: [(&str, &str); 5] =
    [("P", "Print"), ("S", "Save"), ("R", "Read again"), ("A", "Another story"), ("Q", "Quit")];

pub enum Next {
    AnotherStory,
    Quit,
}

pub fn show(pc: &mut Pc, session: &mut Session, game: &Game) -> Result<Next> {
    show_pages(pc, game)?;
    loop {
        THEME.key_bar.draw(&mut pc.screen, &CHOICES);
        session.retry(pc, game);
        let key = pc.read_key()?;
        let outcome = match key.letter() {
            Some('P') => print_and_save::print(pc, game, session)?,
            Some('S') => print_and_save::save(pc, game, session)?,
            Some('R') => {
                show_pages(pc, game)?;
                continue;
            }
            Some('A') => return Ok(Next::AnotherStory),
            Some('Q') => return Ok(Next::Quit),
            _ if key == Key::ESC && confirm_leaving(pc)? => return Ok(Next::AnotherStory),
            _ => continue,
        };
        let (ink, text) = THEME.messages.apply(&outcome);
        ui::bar(&mut pc.screen, STATUS_ROW, ink, &shortened(text, COLUMNS - 2));
    }
}

/// Shows each page in turn, until the last page or until Esc is pressed.
fn show_pages(pc: &mut Pc, game: &Game) -> Result<()> {
    // Notices about the file are normally shown at the first prompt, which a story with no blanks
    // does not have.
    let notices = if game.story().blanks().is_empty() { game.notices.as_slice() } else { &[] };
    let height = PAGE_LINES - notices.len().saturating_sub(1);
    THEME.pages(pc, game.lines(), height, |screen, page| {
        let is_only = page.is_last && page.number == 1;
        let corner = if is_only { String::new() } else { format!("Page {}", page.number) };
        THEME.page(screen, game.name(), &corner);
        draw_page(screen, if page.lines.len() < height { 3 } else { 2 }, &page.lines);
        for (row, notice) in (ROWS - notices.len()..).zip(notices) {
            screen.put(row, 2, NOTICE, notice);
        }
    })?;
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
