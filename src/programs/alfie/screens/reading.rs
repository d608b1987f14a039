//! The finished story, a page at a time.

use super::theme::{GUEST, NOTICE, THEME};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Pc, Rect, Result, Screen};
use crate::programs::alfie::rules::game::{Game, WIDTH};
use crate::programs::alfie::story::{AuthorOrGuest, Letter};
use crate::ui;

/// The rows between the top line and the status line.
pub const PAGE_LINES: usize = ROWS - 3;

/// One line of the story on the screen.
pub struct Line {
    pub letters: Vec<Letter>,
    /// The number of the paragraph that this screen line belongs to; `None` for an empty line.
    pub paragraph: Option<usize>,
}

pub fn lines(game: &Game) -> impl Iterator<Item = Line> {
    let numbered = game.letters().scan(0, |paragraph, (c, writer)| {
        *paragraph += usize::from(c == '\n');
        Some((c, (writer, *paragraph)))
    });
    ui::wrap_letters(numbered, WIDTH).map(|line| Line {
        paragraph: line.first().map(|&(_, (_, paragraph))| paragraph),
        letters: line.into_iter().map(|(c, (writer, _))| (c, writer)).collect(),
    })
}

/// Shows each page in turn, until the last page or until Esc is pressed.
pub fn show(pc: &mut Pc, game: &Game) -> Result<()> {
    // Notices about the story file normally appear when the first word is asked for. A story with
    // no blanks asks for none, so its notices are shown here, under the story.
    let notices = if game.story().blanks().is_empty() { game.notices.as_slice() } else { &[] };
    let height = PAGE_LINES - notices.len().saturating_sub(1);
    THEME.pages(pc, lines(game), height, |screen, page| {
        let is_only = page.is_last && page.number == 1;
        let corner = if is_only { String::new() } else { format!("Page {}", page.number) };
        THEME.page(screen, game.name(), &corner);
        let top = if page.lines.len() < height { 3 } else { 2 };
        draw_paragraphs(screen, top, Attribute::NORMAL, &page.lines);
        for (row, notice) in (ROWS - notices.len()..).zip(notices) {
            screen.put(row, 2, NOTICE, notice);
        }
    })?;
    Ok(())
}

/// Draws lines of the story, and gives a phone each paragraph whole, to wrap for itself.
pub fn draw_paragraphs(screen: &mut Screen, mut top: usize, ink: Attribute, lines: &[Line]) {
    for paragraph in lines.chunk_by(|a, b| a.paragraph == b.paragraph) {
        let mut joined = Vec::new();
        for (row, line) in (top..).zip(paragraph) {
            draw_letters(screen, row, 1, ink, &line.letters);
            joined.extend(joined.last().map(|&(_, writer)| (' ', writer)));
            joined.extend(&line.letters);
        }
        if paragraph[0].paragraph.is_some() {
            let runs = Vec::from_iter(runs(&joined, ink));
            let pieces = Vec::from_iter(runs.iter().map(|(ink, text)| (*ink, text.as_str())));
            screen.reword(Rect::new(top, 1, paragraph.len(), COLUMNS), &pieces);
        }
        top += paragraph.len();
    }
}

/// Draws the author's words in `ink`, and the guests' in their own colour.
pub fn draw_letters(
    screen: &mut Screen,
    row: usize,
    mut column: usize,
    ink: Attribute,
    letters: &[Letter],
) {
    for (ink, text) in runs(letters, ink) {
        column = screen.put(row, column, ink, &text);
    }
}

fn runs(letters: &[Letter], ink: Attribute) -> impl Iterator<Item = (Attribute, String)> {
    let ink_of = move |writer| if writer == AuthorOrGuest::Guest { GUEST } else { ink };
    letters.chunk_by(|a, b| a.1 == b.1).map(move |run| (ink_of(run[0].1), ui::text_of(run)))
}
