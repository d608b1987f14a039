//! `L`: every game, to look over, correct or delete.

use super::{form, home};
use crate::pc::text::counted;
use crate::pc::{Attribute, Border, Error, Key, Pc, Rect, Result, Screen};
use crate::programs::bowling::bbase::book::Book;
use crate::programs::bowling::bbase::theme::{FRAME, LABEL, THEME, UNWRITTEN};
use crate::programs::bowling::scores::Game;
use crate::ui::Message;

const PANEL: Rect = Rect::new(2, 1, 20, 80);
const PAGE: usize = PANEL.height - 3;
const HEADINGS: [&str; 11] =
    ["GAME", "DATE", "PINS", "OPEN", "SPARE", "STRIKE", "10TH", "SPLIT", "CONV", "CASH", ""];

/// Returns the key that ends the list: Esc, or one of the menu's.
pub fn show(pc: &mut Pc, book: &mut Book) -> Result<Key> {
    book.read(pc)?;
    let (mut chosen, mut top, mut note) = (usize::MAX, 0, None);
    loop {
        let Some(last) = book.count().checked_sub(1) else {
            return Err(Error::Message(format!("{} has no games. E enters some.", book.name())));
        };
        chosen = chosen.min(last);
        top = top.clamp(chosen.saturating_sub(PAGE - 1), chosen).min(last.saturating_sub(PAGE - 1));
        draw(&mut pc.screen, book, top, chosen, note.take());
        match super::read_key(pc)? {
            Key::UP => chosen = chosen.saturating_sub(1),
            Key::DOWN => chosen += 1,
            Key::PGUP => (chosen, top) = (chosen.saturating_sub(PAGE), top.saturating_sub(PAGE)),
            Key::PGDN => (chosen, top) = (chosen + PAGE, top + PAGE),
            Key::HOME => chosen = 0,
            Key::END => chosen = last,
            key if key.letter() == Some('C') => note = change(pc, book, chosen, false)?,
            key if key == Key::DEL || key.letter() == Some('D') => {
                note = change(pc, book, chosen, true)?;
            }
            key if key == Key::ESC || home::is_command(key) => return Ok(key),
            _ => {}
        }
    }
}

fn change(pc: &mut Pc, book: &mut Book, index: usize, deleting: bool) -> Result<Option<Message>> {
    let (Some(old), number) = (book.game(index), index + 1) else { return Ok(None) };
    let (new, news) = if deleting {
        let question = format!("Delete game {number}, {} on {}", old.pins, old.date);
        if super::confirm(pc, &question)? != Some(true) {
            return Ok(None);
        }
        (None, format!("Deleted: {old}"))
    } else {
        let Some(new) = form::correct(pc, book, index, old)?.filter(|&new| new != old) else {
            return Ok(None);
        };
        (Some(new), format!("Game {number} is corrected. It was {old}"))
    };
    Ok(Some(match book.change(pc, index, old, new) {
        Ok(()) => Message::done(news),
        Err(error) => Message::fault(error.into_message()?),
    }))
}

fn draw(screen: &mut Screen, book: &Book, top: usize, chosen: usize, note: Option<Message>) {
    let mut title = counted(book.count(), "game");
    if !book.unwritten.is_empty() {
        title += &format!(", {} unwritten *", book.unwritten.len());
    }
    THEME.page(screen, &format!("LIST ■ {title}"), &book.name());
    screen.panel(PANEL, Border::Double, FRAME);
    screen.put(PANEL.top + 1, 2, FRAME, &row(HEADINGS.map(String::from)));
    for (line, index) in (PANEL.top + 2..PANEL.bottom()).zip(top..) {
        let Some(game) = book.game(index) else { break };
        let (ink, star) = if index < book.written.len() { (LABEL, "") } else { (UNWRITTEN, "*") };
        let [opens, spares, strikes, tenth, splits, converts] = game.counts.map(Game::figure);
        let (number, date, pins) = ((index + 1).to_string(), game.date.to_string(), game.pins);
        let (pins, cash, star) = (pins.to_string(), Game::figure(game.cash), star.to_string());
        let cells =
            [number, date, pins, opens, spares, strikes, tenth, splits, converts, cash, star];
        screen.put(line, 2, if index == chosen { Attribute::REVERSE } else { ink }, &row(cells));
    }
    super::put_lines(screen, PANEL.bottom() + 1, &super::lines(note.as_slice()));
    let keys = [("↑↓ PgUp PgDn Home End", "Choose"), ("C", "Correct"), ("D", "Delete")];
    THEME.key_bar.draw(screen, &[&keys[..], &[("Esc", "Menu")]].concat());
}

/// As wide as the inside of the panel.
fn row(cells: [String; 11]) -> String {
    let [number, date, pins, opens, spares, strikes, tenth, splits, converts, cash, star] = cells;
    format!(
        "{number:>7}  {date:11}{pins:>5}{opens:>6}{spares:>6}{strikes:>7}{tenth:>6}{splits:>6}\
         {converts:>6}{cash:>13} {star:2}"
    )
}
