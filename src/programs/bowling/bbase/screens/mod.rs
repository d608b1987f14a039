//! BBASE's screens, and the pieces that they share.

mod column;
pub mod form;
pub mod home;
pub mod list;
mod score_sheet;

use super::book::Book;
use super::note::Note;
use crate::pc::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Border, Colour, Key, LineInput, Pc, Rect, Screen, Stop, yes_or_no};
use crate::programs::bowling::scores::words::wrap;
use crate::programs::bowling::scores::{COLUMN_GUIDE, Game};

const FRAME: Attribute = on_blue(Colour::LightCyan);
const HEADING: Attribute = on_blue(Colour::Yellow);
const LABEL: Attribute = on_blue(Colour::Grey);
const VALUE: Attribute = on_blue(Colour::White);
const UNWRITTEN: Attribute = on_blue(Colour::LightGreen);
const QUESTION_ROW: usize = ROWS - 1;

/// A line of text in several colours.
pub type Line = Vec<(Attribute, String)>;

const fn on_blue(colour: Colour) -> Attribute {
    Attribute::ink(colour).on(Colour::Blue)
}

/// Blanks the screen under a title bar.
fn start(screen: &mut Screen, title: &str, remark: &str) {
    screen.clear(Attribute::NORMAL);
    screen.show_cursor(false);
    screen.fill(Rect::row(1), HEADING, ' ');
    screen.put(1, 2, HEADING, &format!("BBASE ■ {title}"));
    screen.put(1, COLUMNS - remark.chars().count(), VALUE, remark);
}

fn panel(screen: &mut Screen, area: Rect, border: Border, title: &str) {
    screen.panel(area, border, FRAME);
    screen.put(area.top, area.left + 2, HEADING, &format!(" {title} "));
}

fn key_bar(screen: &mut Screen, keys: &[(&str, &str)]) {
    screen.fill(Rect::row(ROWS), Attribute::NORMAL, ' ');
    let mut column = 2;
    for (key, purpose) in keys {
        column = screen.put(ROWS, column, Attribute::ink(Colour::Yellow), key);
        column = screen.put(ROWS, column + 1, Attribute::ink(Colour::Cyan), purpose) + 3;
    }
}

pub fn lines(notes: &[Note]) -> Vec<Line> {
    let of_note = |note: &Note| -> Vec<Line> {
        let lines = wrap(&note.text, COLUMNS - 2);
        lines.into_iter().map(|line| vec![(note.ink, line.to_string())]).collect()
    };
    notes.iter().flat_map(of_note).collect()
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
fn read_key(pc: &mut Pc) -> Result<Key, Stop> {
    pc.screen.show_cursor(false);
    loop {
        match pc.read_key()? {
            Key::ENTER => {}
            key => return Ok(key),
        }
    }
}

/// The menu's keys work on the last page, and the one pressed there is returned.
pub fn show_pages(pc: &mut Pc, title: &str, lines: &[Line]) -> Result<Key, Stop> {
    const TOP: usize = 3;
    let mut pages = lines.chunks(QUESTION_ROW - TOP).peekable();
    while let Some(page) = pages.next() {
        start(&mut pc.screen, title, "");
        put_lines(&mut pc.screen, TOP, page);
        if pages.peek().is_some() {
            key_bar(&mut pc.screen, &[("-- More --", "Any key goes on; Esc stops")]);
            if pc.read_key()? == Key::ESC {
                return Ok(Key::ESC);
            }
        }
    }
    key_bar(&mut pc.screen, &[&home::short_menu()[..], &[("Esc", "Menu")]].concat());
    read_key(pc)
}

/// `None` for Esc.
pub fn ask(pc: &mut Pc, question: &str) -> Result<Option<String>, Stop> {
    key_bar(&mut pc.screen, &[("Enter", "Answer"), ("Esc", "Back")]);
    pc.screen.fill(Rect::row(QUESTION_ROW), HEADING, ' ');
    let column = pc.screen.put(QUESTION_ROW, 2, HEADING, question) + 1;
    let mut field = LineInput::field(QUESTION_ROW, column, COLUMNS.saturating_sub(column), VALUE);
    field.answer(pc)
}

/// Asks until the answer is Y or N; `None` for Esc.
pub fn confirm(pc: &mut Pc, question: &str) -> Result<Option<bool>, Stop> {
    let mut question = format!("{question} (Y/N)?");
    let again = format!("Please type Y or N. {question}");
    while let Some(answer) = ask(pc, &question)? {
        if let Some(yes) = yes_or_no(&answer) {
            return Ok(Some(yes));
        }
        question.clone_from(&again);
    }
    Ok(None)
}
