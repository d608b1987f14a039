//! BBASE's screens, and the pieces that they share.

pub mod directory;
mod field;
pub mod form;
pub mod home;
pub mod list;

use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Key, Pc, Rect, Result, Screen};
use crate::programs::bowling::bbase::book::Book;
use crate::programs::bowling::bbase::theme::{FRAME, LABEL, THEME, UNWRITTEN};
use crate::programs::bowling::scores::{COLUMN_GUIDE, Game};
use crate::ui::{self, Message};

pub const QUESTION_ROW: usize = THEME.question.row;

/// One row of the screen, as pieces of text that each have a colour.
pub type ColouredLine = Vec<(Attribute, String)>;

/// Breaks notes into lines that fit the screen.
pub fn wrap_notes(notes: &[Message]) -> Vec<ColouredLine> {
    let mut lines = Vec::new();
    for (ink, text) in notes.iter().map(|note| THEME.messages.apply(note)) {
        lines.extend(ui::wrap(text, COLUMNS - 2).into_iter().map(|line| vec![(ink, line)]));
    }
    lines
}

/// Draws lines from row `top` down to the question's row. If they do not all fit, dots say so.
pub fn put_lines(screen: &mut Screen, top: usize, lines: &[ColouredLine]) {
    for (row, line) in (top..QUESTION_ROW).zip(lines) {
        line.iter().fold(2, |column, (ink, text)| screen.put(row, column, *ink, text));
    }
    if top + lines.len() > QUESTION_ROW {
        screen.put(QUESTION_ROW - 1, COLUMNS - 3, Attribute::BRIGHT, " ...");
    }
}

/// Draws the column guide and a book's last games inside the border of `area`.
pub fn put_latest_games(screen: &mut Screen, area: Rect, book: &Book) {
    let (left, first) = (area.left + 2, book.count().saturating_sub(area.height - 3));
    screen.put(area.top + 1, left, FRAME, COLUMN_GUIDE);
    for (row, (index, game)) in (area.top + 2..area.bottom()).zip(book.games_from(first)) {
        let text = Game { date: game.date.without_year(), ..game }.to_string();
        let (ink, star) = ink_and_star(book, index);
        screen.put(row, left, ink, &format!("{text:.*}", area.width - 5));
        screen.put(row, area.right() - 2, ink, star);
    }
}

/// A game that is not written yet has a colour of its own, and a star for screens without colour.
pub fn ink_and_star(book: &Book, index: usize) -> (Attribute, &'static str) {
    if index < book.written.len() { (LABEL, "") } else { (UNWRITTEN, "*") }
}

/// Waits for a key other than Enter, which people press out of habit after a menu's letter.
pub fn read_key(pc: &mut Pc) -> Result<Key> {
    pc.screen.show_cursor(false);
    loop {
        match pc.read_key()? {
            Key::ENTER => {}
            key => return Ok(key),
        }
    }
}

/// Shows lines a page at a time. Returns the key that was pressed on the last page, where the
/// menu's keys work.
pub fn show_pages(pc: &mut Pc, title: &str, lines: &[ColouredLine]) -> Result<Key> {
    const TOP: usize = 3;
    let saw_all = THEME.pages(pc, lines.iter().cloned(), QUESTION_ROW - TOP, |screen, page| {
        THEME.page(screen, title, "");
        put_lines(screen, TOP, &page.lines);
    })?;
    if !saw_all {
        return Ok(Key::ESC);
    }
    // The bar has no room for every key, and sorting is the least often wanted.
    let keys = home::key_bar().into_iter().filter(|&(key, _)| key != "S");
    THEME.key_bar.draw(&mut pc.screen, &Vec::from_iter(keys.chain([("Esc", "Menu")])));
    read_key(pc)
}

/// Reads a line on the question's row; `None` for Esc.
pub fn ask(pc: &mut Pc, question: &str) -> Result<Option<String>> {
    THEME.key_bar.draw(&mut pc.screen, &[("Enter", "Answer"), ("Esc", "Back")]);
    THEME.ask(pc, question)
}

/// Asks until the answer is Y or N; `None` for Esc.
pub fn confirm(pc: &mut Pc, question: &str) -> Result<Option<bool>> {
    ui::ask_until_yes_or_no(pc, |pc, complaint| {
        let hint = if complaint.is_some() { "Please type Y or N. " } else { "" };
        ask(pc, &format!("{hint}{question} (Y/N)?"))
    })
}
