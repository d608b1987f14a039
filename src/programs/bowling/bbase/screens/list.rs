//! `L`: every game, to look over, correct or delete.

use std::ops::Range;

use super::field::Field;
use super::home::is_command;
use super::{QUESTION_ROW, confirm, form, ink_and_star, put_notes};
use crate::pc::text::counted;
use crate::pc::{
    Attribute, Border, Click, ClickAction, Colour, Event, Key, Pane, Pc, Rect, Result,
};
use crate::programs::bowling::bbase::book::ScoreBook;
use crate::programs::bowling::bbase::theme::{FRAME, THEME};
use crate::ui::Message;

const PANEL: Rect = Rect::new(2, 1, 20, 80);
const FIRST_ROW: usize = PANEL.top + 2;
const PAGE: usize = PANEL.height - 3;
const CHOSEN_FIELD: Attribute = Attribute::ink(Colour::Yellow);

/// What is chosen in the list, and which part of it is on the screen.
struct ListPosition {
    /// The indexes of the chosen game, and of the first game on the page.
    game: usize,
    top: usize,
    /// The index of the column that is selected in the list of games. `None` selects the whole
    /// game.
    field: Option<usize>,
    note: Option<Message>,
}

/// Shows the list of games until the user leaves it. Returns the key that did so: Esc, or one of
/// the menu's keys.
pub fn show(pc: &mut Pc, book: &mut ScoreBook) -> Result<Key> {
    book.read(pc)?;
    let mut list = ListPosition { game: usize::MAX, top: 0, field: None, note: None };
    loop {
        let Some(last) = book.count().checked_sub(1) else {
            return Err(format!("{} has no games. E enters some.", book.name()).into());
        };
        let (game, field) = (list.game.min(last), list.field);
        // The list scrolls to keep the selected game in view, and to keep the page as full as
        // possible.
        let top =
            list.top.clamp(game.saturating_sub(PAGE - 1), game).min(last.saturating_sub(PAGE - 1));
        (list.game, list.top) = (game, top);
        list.draw(pc, book);
        let key = match pc.read_event()? {
            // Enter is ignored while no field is selected, because people press it out of habit
            // after the menu letter that opened this list.
            Event::Key(Key::ENTER) if field.is_none() => continue,
            Event::Key(key) => key,
            Event::Click(click) if list.choose(pc, book, click) => Key::ENTER,
            Event::Click(_) => continue,
        };
        list.note = None;
        match (key, key.letter()) {
            (Key::UP, _) => list.game = game.saturating_sub(1),
            (Key::DOWN, _) => list.game += 1,
            (Key::LEFT, _) => list.field = field.and_then(|field| field.checked_sub(1)),
            (Key::RIGHT, _) => {
                list.field = Some(field.map_or(0, |it| it + 1).min(Field::ALL.len() - 1))
            }
            (Key::PGUP, _) => {
                (list.game, list.top) = (game.saturating_sub(PAGE), top.saturating_sub(PAGE))
            }
            (Key::PGDN, _) => (list.game, list.top) = (game + PAGE, top + PAGE),
            (Key::HOME, _) => list.game = 0,
            (Key::END, _) => list.game = last,
            (Key::ENTER, _) | (_, Some('C')) => {
                list.note = outcome(correct(pc, book, game, field))?
            }
            (Key::DEL, _) | (_, Some('D')) => list.note = outcome(delete(pc, book, game))?,
            _ if key == Key::ESC || is_command(key) => return Ok(key),
            _ => {}
        }
    }
}

/// Turns the result of correcting or deleting a game into a message that says whether it was done,
/// was cancelled, or failed.
fn outcome(news: Result<Option<String>>) -> Result<Option<Message>> {
    news.map(|news| news.map(Message::done))
        .or_else(|error| Ok(Some(Message::fault(error.into_message()?))))
}

fn delete(pc: &mut Pc, book: &mut ScoreBook, index: usize) -> Result<Option<String>> {
    let Some(old) = book.game(index) else { return Ok(None) };
    pc.screen.remove_buttons(Rect::SCREEN);
    if confirm(pc, &format!("Delete game {}, {} on {}", index + 1, old.pins, old.date))?
        != Some(true)
    {
        return Ok(None);
    }
    book.change(pc, index, old, None).map(|()| Some(format!("Deleted: {old}")))
}

fn correct(
    pc: &mut Pc,
    book: &mut ScoreBook,
    index: usize,
    field: Option<usize>,
) -> Result<Option<String>> {
    let old = book.frames(pc)?.games.swap_remove(index);
    let Some(new) = form::correct(pc, book, index, &old, field)?.filter(|new| *new != old) else {
        return Ok(None);
    };
    let loss = if old.1.is_some() && new.1.is_none() { "; its frames are dropped" } else { "" };
    let caution = form::caution(&new.0).map(|it| format!("\n{it}")).unwrap_or_default();
    book.change(pc, index, old.0, Some(new))?;
    Ok(Some(format!("Game {} is corrected{loss}. It was {}{caution}", index + 1, old.0)))
}

/// Returns the range of screen columns that each part of a listed game takes: its number, and then
/// each field.
fn columns(book: &ScoreBook, is_narrow: bool) -> Vec<Range<usize>> {
    let number = if is_narrow { book.count().to_string().len().max("GAME".len()) + 1 } else { 9 };
    let widths = Field::ALL.map(|field| field.headings()[usize::from(is_narrow)].len());
    let mut left = 2;
    [number]
        .iter()
        .chain(&widths)
        .map(|width| {
            left += width;
            left - width..left
        })
        .collect()
}

impl ListPosition {
    /// Chooses the cell that was clicked. Returns true if it was chosen already, and so is to be
    /// corrected.
    fn choose(&mut self, pc: &Pc, book: &ScoreBook, click: Click) -> bool {
        if pc.screen.action_at(click) != Some(&ClickAction::Click) {
            return false;
        }
        let field =
            columns(book, pc.is_narrow())[1..].iter().position(|it| it.contains(&click.column));
        let before = (self.game, self.field);
        (self.game, self.field) = (self.top + click.row - FIRST_ROW, field);
        field.is_some() && before == (self.game, self.field)
    }

    fn draw(&self, pc: &mut Pc, book: &ScoreBook) {
        let (is_narrow, screen) = (pc.is_narrow(), &mut pc.screen);
        let mut title = counted(book.count(), "game");
        if !book.unwritten.is_empty() {
            title += &format!(", {} unwritten *", book.unwritten.len());
        }
        THEME.page(screen, &format!("LIST ■ {title}"), &book.name());
        screen.panel(PANEL, Border::Double, FRAME);
        let columns = columns(book, is_narrow);
        let gap = if is_narrow { " " } else { "  " };
        let number =
            |text: &str| format!("{text:>width$}{gap}", width = columns[0].len() - gap.len());
        let headings = Field::ALL.map(|field| field.headings()[usize::from(is_narrow)]);
        let end = screen.put(FIRST_ROW - 1, 2, FRAME, &(number("GAME") + &*headings.concat()));
        for (row, (index, game)) in (FIRST_ROW..PANEL.bottom()).zip(book.games_from(self.top)) {
            let (ink, star) = ink_and_star(book, index);
            let ink = if index == self.game { Attribute::REVERSE } else { ink };
            let mut left = screen.put(row, 2, ink, &number(&(index + 1).to_string()));
            for (at, (field, column)) in Field::ALL.into_iter().zip(&columns[1..]).enumerate() {
                let (text, width) = (field.text(&game), column.len());
                let text = if field == Field::Date {
                    format!("{text:width$}")
                } else {
                    format!("{text:>width$}")
                };
                let is_chosen = (index, Some(at)) == (self.game, self.field);
                left = screen.put(row, left, if is_chosen { CHOSEN_FIELD } else { ink }, &text);
            }
            screen.put(row, left, ink, &format!("{star:>width$} ", width = gap.len()));
            columns
                .iter()
                .for_each(|column| screen.add_button(row, column.clone(), ClickAction::Click));
        }
        let hint = Message::plain(if is_narrow {
            "Tap a figure, and tap it again to correct it."
        } else {
            "To correct one figure, choose it with the arrows or a click, and press Enter."
        });
        put_notes(screen, PANEL.bottom() + 1, QUESTION_ROW, &[self.note.clone().unwrap_or(hint)]);
        let moves: &[_] = if is_narrow {
            &[("PgUp", "Earlier"), ("PgDn", "Later")]
        } else {
            &[("↑↓ ←→ PgUp PgDn Home End", "Choose")]
        };
        THEME
            .key_bar
            .draw(screen, &[moves, &[("C", "Correct"), ("D", "Delete"), ("Esc", "Menu")]].concat());
        let table = Rect::new(FIRST_ROW - 1, 2, 1 + book.count().min(PAGE), end);
        screen.stack(&[Pane::Text(Rect::row(1)), Pane::Grid(table)]);
    }
}
