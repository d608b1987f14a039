//! BBASE's screens, and the pieces that they share.

pub mod bowlers;
pub mod directory;
mod field;
pub mod form;
pub mod home;
pub mod list;
pub mod pad;
pub mod pages;
mod standing;

use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Event, Key, Pc, Rect, Result, Screen};
use crate::programs::bowling::bbase::book::ScoreBook;
use crate::programs::bowling::bbase::theme::{FRAME, LABEL, THEME, UNWRITTEN};
use crate::programs::bowling::scores::{COLUMN_GUIDE, Game};
use crate::ui::{self, Message};

pub const QUESTION_ROW: usize = THEME.question.row;

/// Draws notes from row `top` to row `bottom`. If they do not all fit, dots say so.
pub fn put_notes(screen: &mut Screen, top: usize, bottom: usize, notes: &[Message]) {
    let (mut row, mut areas) = (top, Vec::new());
    for (ink, text) in notes.iter().map(|note| THEME.messages.apply(note)) {
        let lines = ui::wrap(text, COLUMNS - 2);
        let height = lines.len().min((bottom + 1).saturating_sub(row));
        for (row, line) in (row..=bottom).zip(&lines) {
            screen.put(row, 2, ink, line);
        }
        areas.push((Rect::new(row, 1, height, COLUMNS), ink, text));
        row += lines.len();
    }
    if row > bottom + 1 {
        screen.put(bottom, COLUMNS - 3, Attribute::BRIGHT, " ...");
    }
    for (area, ink, text) in areas {
        screen.mark_message(area, ink, &home::for_touch(text));
    }
}

/// Draws the column guide and a book's last games inside the border of `area`.
pub fn put_latest_games(screen: &mut Screen, area: Rect, book: &ScoreBook) {
    let (left, first) = (area.left + 2, book.count().saturating_sub(area.height - 3));
    screen.put(area.top + 1, left, FRAME, COLUMN_GUIDE);
    for (row, (index, game)) in (area.top + 2..area.bottom()).zip(book.games_from(first)) {
        let text = Game { date: game.date.without_year(), ..game }.to_string();
        let (ink, star) = ink_and_star(book, index);
        screen.put(row, left, ink, &format!("{text:.*}", area.width - 5));
        screen.put(row, area.right() - 2, ink, star);
    }
}

/// Returns the colour and the marker for a listed game. One that is not in the score file yet has a
/// colour of its own, and a star for screens without colour.
pub fn ink_and_star(book: &ScoreBook, index: usize) -> (Attribute, &'static str) {
    if index < book.written.len() { (LABEL, "") } else { (UNWRITTEN, "*") }
}

/// Waits for a click, or a key other than Enter, which people press out of habit after a letter.
fn read_event(pc: &mut Pc) -> Result<Event> {
    pc.screen.show_cursor(false);
    loop {
        match pc.read_event()? {
            Event::Key(Key::ENTER) => {}
            event => return Ok(event),
        }
    }
}

/// The key that types `c`.
pub fn key_for(c: char) -> Key {
    Key::typing(&c.to_string()).first().copied().unwrap_or(Key::SPACE)
}

/// Reads a line on the question's row; `None` for Esc.
pub fn ask(pc: &mut Pc, question: &str) -> Result<Option<String>> {
    THEME.key_bar.draw(&mut pc.screen, &[("Enter", "Answer"), ("Esc", "Cancel")]);
    pc.screen.hide_from_phones(Rect::row(ROWS));
    THEME.ask(pc, question)
}

/// Asks until the answer is Y or N; `None` for Esc.
pub fn confirm(pc: &mut Pc, question: &str) -> Result<Option<bool>> {
    ui::ask_until_yes_or_no(pc, |pc, complaint| {
        let hint = if complaint.is_some() { "Please type Y or N. " } else { "" };
        ask(pc, &format!("{hint}{question} (Y/N)?"))
    })
}
