//! The finished story, a page at a time.

use super::theme::{GUEST, NOTICE, THEME};
use crate::pc::display::screen::ROWS;
use crate::pc::{Attribute, Pc, Rect, Result, Screen};
use crate::programs::alfie::rules::game::Game;
use crate::programs::alfie::story::{Letter, Writer};

/// The rows between the top line and the status line.
pub const PAGE_LINES: usize = ROWS - 3;

/// Shows each page in turn, until the last page or until Esc is pressed.
pub fn show(pc: &mut Pc, game: &Game) -> Result<()> {
    // Notices about the file are normally shown at the first prompt, which a story with no blanks
    // does not have.
    let notices = if game.story().blanks().is_empty() { game.notices.as_slice() } else { &[] };
    let height = PAGE_LINES - notices.len().saturating_sub(1);
    THEME.pages(pc, game.lines(), height, |screen, page| {
        let is_only = page.is_last && page.number == 1;
        let corner = if is_only { String::new() } else { format!("Page {}", page.number) };
        THEME.page(screen, game.name(), &corner);
        let top = if page.lines.len() < height { 3 } else { 2 };
        draw_lines(screen, top, 1, Attribute::NORMAL, &page.lines);
        for (row, notice) in (ROWS - notices.len()..).zip(notices) {
            screen.put(row, 2, NOTICE, notice);
        }
    })?;
    Ok(())
}

/// Draws the author's words in `ink`, and the guests' in their own colour.
pub fn draw_lines(
    screen: &mut Screen,
    top: usize,
    left: usize,
    ink: Attribute,
    lines: &[Vec<Letter>],
) {
    for (row, line) in (top..).zip(lines) {
        for (column, &(c, writer)) in (left..).zip(line) {
            let ink = if writer == Writer::Guest { GUEST } else { ink };
            screen.fill(Rect::new(row, column, 1, 1), ink, c);
        }
    }
}
