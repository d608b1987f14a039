//! `L`: every game, to look over, correct or delete.

use super::home::is_command;
use super::{confirm, form, ink_and_star, put_lines, read_key, wrap_notes};
use crate::pc::text::counted;
use crate::pc::{Attribute, Border, Key, Pc, Rect, Result, Screen};
use crate::programs::bowling::bbase::book::Book;
use crate::programs::bowling::bbase::theme::{FRAME, THEME};
use crate::programs::bowling::scores::Game;
use crate::ui::Message;

const PANEL: Rect = Rect::new(2, 1, 20, 80);
const PAGE: usize = PANEL.height - 3;
const HEADINGS: &str =
    "   GAME  DATE        PINS  OPEN SPARE STRIKE  10TH SPLIT  CONV         CASH   ";

/// Returns the key that ends the list: Esc, or one of the menu's.
pub fn show(pc: &mut Pc, book: &mut Book) -> Result<Key> {
    book.read(pc)?;
    let (mut chosen, mut top, mut note) = (usize::MAX, 0, None);
    loop {
        let Some(last) = book.count().checked_sub(1) else {
            return Err(format!("{} has no games. E enters some.", book.name()).into());
        };
        chosen = chosen.min(last);
        // The page follows the chosen game, and is kept as full as it can be.
        top = top.clamp(chosen.saturating_sub(PAGE - 1), chosen).min(last.saturating_sub(PAGE - 1));
        draw(&mut pc.screen, book, top, chosen, note.take());
        match read_key(pc)? {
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
            key if key == Key::ESC || is_command(key) => return Ok(key),
            _ => {}
        }
    }
}

/// Corrects or deletes one game, and returns what to tell the user, if anything changed.
fn change(pc: &mut Pc, book: &mut Book, index: usize, deleting: bool) -> Result<Option<Message>> {
    let (Some(old), number) = (book.game(index), index + 1) else { return Ok(None) };
    let (new, news) = if deleting {
        let question = format!("Delete game {number}, {} on {}", old.pins, old.date);
        if confirm(pc, &question)? != Some(true) {
            return Ok(None);
        }
        (None, format!("Deleted: {old}"))
    } else {
        let before = match book.frames(pc) {
            Ok(mut frames) => frames.games.swap_remove(index),
            Err(error) => return Ok(Some(Message::fault(error.into_message()?))),
        };
        let Some(new) = form::correct(pc, book, index, &before)?.filter(|new| *new != before)
        else {
            return Ok(None);
        };
        let loss =
            if before.1.is_some() && new.1.is_none() { "; its frames are dropped" } else { "" };
        let caution = form::caution(&new.0).map(|it| format!("\n{it}")).unwrap_or_default();
        (Some(new), format!("Game {number} is corrected{loss}. It was {old}{caution}"))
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
    screen.put(PANEL.top + 1, 2, FRAME, HEADINGS);
    for (row, (index, game)) in (PANEL.top + 2..PANEL.bottom()).zip(book.games_from(top)) {
        let (ink, star) = ink_and_star(book, index);
        let ink = if index == chosen { Attribute::REVERSE } else { ink };
        screen.put(row, 2, ink, &format!("{:>7}  {} {star:2}", index + 1, columns(game)));
    }
    put_lines(screen, PANEL.bottom() + 1, &wrap_notes(note.as_slice()));
    let choose = ("↑↓ PgUp PgDn Home End", "Choose");
    THEME.key_bar.draw(screen, &[choose, ("C", "Correct"), ("D", "Delete"), ("Esc", "Menu")]);
}

/// A game's figures, spaced to stand under [`HEADINGS`].
fn columns(Game { date, pins, counts, cash }: Game) -> String {
    let [opens, spares, strikes, tenth, splits, converts] = counts.map(Game::figure);
    let counts = format!("{opens:>6}{spares:>6}{strikes:>7}{tenth:>6}{splits:>6}{converts:>6}");
    format!("{date:11}{pins:>5}{counts}{:>13}", Game::figure(cash))
}
