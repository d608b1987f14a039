//! BBASE's screens, and the pieces that they share.

mod column;
pub mod form;
pub mod home;
pub mod list;
mod score_sheet;

use super::book::Book;
use super::theme::{FRAME, LABEL, THEME, UNWRITTEN};
use crate::pc::screen::COLUMNS;
use crate::pc::{Attribute, Key, Pc, Rect, Result, Screen};
use crate::programs::bowling::scores::{COLUMN_GUIDE, Game};
use crate::ui::{self, Message};

const QUESTION_ROW: usize = THEME.question.row;

/// A line of text in several colours.
pub type Line = Vec<(Attribute, String)>;

pub fn lines(notes: &[Message]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (ink, text) in notes.iter().map(|note| THEME.messages.apply(note)) {
        lines.extend(ui::wrap(text, COLUMNS - 2).into_iter().map(|line| vec![(ink, line)]));
    }
    lines
}

/// Fills the rows from `top` down to the question, and marks a cut.
fn put_lines(screen: &mut Screen, top: usize, lines: &[Line]) {
    for (row, line) in (top..QUESTION_ROW).zip(lines) {
        line.iter().fold(2, |column, (ink, text)| screen.put(row, column, *ink, text));
    }
    if top + lines.len() > QUESTION_ROW {
        screen.put(QUESTION_ROW - 1, COLUMNS - 3, Attribute::BRIGHT, " ...");
    }
}

/// The column guide and a book's last games, inside the border of `area`.
fn latest_games(screen: &mut Screen, area: Rect, book: &Book) {
    let left = area.left + 2;
    screen.put(area.top + 1, left, FRAME, COLUMN_GUIDE);
    let shown = book.count().saturating_sub(area.height - 3)..;
    for (row, index) in (area.top + 2..area.bottom()).zip(shown) {
        let Some(game) = book.game(index) else { break };
        let text = Game { date: game.date.without_year(), ..game }.to_string();
        let text: String = text.chars().take(area.width - 5).collect();
        if index < book.written.len() {
            screen.put(row, left, LABEL, &text);
        } else {
            screen.put(row, left, UNWRITTEN, &text);
            screen.put(row, area.right() - 2, UNWRITTEN, "*");
        }
    }
}

/// The next key but a stray Enter.
fn read_key(pc: &mut Pc) -> Result<Key> {
    pc.screen.show_cursor(false);
    loop {
        match pc.read_key()? {
            Key::ENTER => {}
            key => return Ok(key),
        }
    }
}

/// The menu's keys work on the last page, and the one pressed there is returned.
pub fn show_pages(pc: &mut Pc, title: &str, lines: &[Line]) -> Result<Key> {
    const TOP: usize = 3;
    let is_read = THEME.pages(pc, lines.iter().cloned(), QUESTION_ROW - TOP, |screen, page| {
        THEME.page(screen, title, "");
        put_lines(screen, TOP, &page.lines);
    })?;
    if !is_read {
        return Ok(Key::ESC);
    }
    THEME.key_bar.draw(&mut pc.screen, &[&home::short_menu()[..], &[("Esc", "Menu")]].concat());
    read_key(pc)
}

/// `None` for Esc.
pub fn ask(pc: &mut Pc, question: &str) -> Result<Option<String>> {
    THEME.key_bar.draw(&mut pc.screen, &[("Enter", "Answer"), ("Esc", "Back")]);
    THEME.ask(pc, question)
}

/// Asks until the answer is Y or N; `None` for Esc.
pub fn confirm(pc: &mut Pc, question: &str) -> Result<Option<bool>> {
    ui::ask_until_yes_or_no(pc, |pc, complaint| {
        let hint = complaint.map_or("", |_| "Please type Y or N. ");
        ask(pc, &format!("{hint}{question} (Y/N)?"))
    })
}
