//! The form on which a game is entered or corrected.

use super::column::{Column, is_frames};
use super::score_sheet;
use crate::pc::{Attribute, Key, Pc, Rect, Result, Screen};
use crate::programs::bowling::bbase::book::Book;
use crate::programs::bowling::bbase::theme::{FRAME, HEADING, LABEL, THEME, THIN_PANEL, VALUE};
use crate::programs::bowling::frames::Sheet;
use crate::programs::bowling::scores::{Cents, Date, Game};
use crate::ui::{LineInput, Message};

const SHEET_ROW: usize = 3;
const PANEL: Rect = Rect::new(9, 1, 11, 80);
const LATEST: Rect = Rect::new(12, 43, 7, 36);
const ANSWER_COLUMN: usize = 23;
const CASH: usize = Column::ALL.len() - 1;

struct Form {
    /// Counted from 1.
    number: usize,
    game: Game,
    /// The columns that Enter alone may keep.
    has_value: [bool; 9],
    /// The column that is being asked for.
    at: usize,
    sheet: Sheet,
    notes: Vec<Message>,
    /// The last answer that would not do, which F3 brings back.
    refused: String,
}

/// Takes games until Esc at the date. Date and cash start as those of `last`.
pub fn enter_games(pc: &mut Pc, book: &mut Book, last: &mut Option<Game>) -> Result<()> {
    let (date, cash) = (Date::from(pc.clock.now()).without_year(), Some(Cents(0)));
    let mut form = Form::new(last.unwrap_or(Game { date, pins: 0, counts: [None; 6], cash }), 0);
    loop {
        form.has_value = Column::ALL.map(|column| matches!(column, Column::Date | Column::Cash));
        (form.at, form.number) = (0, book.count() + 1);
        if form.fill(pc, book, "ENTER GAMES")? {
            *last = Some(form.game);
            let note = match book.add(pc, &[form.game]) {
                Ok(()) => Message::done(format!("Saved in {}: {}", book.waiting_name(), form.game)),
                Err(error) => Message::fault(format!(
                    "{} The game is in memory only, and you may go on.",
                    error.into_message()?
                )),
            };
            form.notes = book.notes.drain(..).chain([note]).collect();
        } else if form.at == 0 {
            return Ok(());
        } else {
            form.sheet = Sheet::default();
            form.notes =
                vec![Message::warning("That game is dropped. Esc again goes to the menu.")];
        }
    }
}

/// `None` for Esc.
pub fn correct(pc: &mut Pc, book: &Book, index: usize, game: Game) -> Result<Option<Game>> {
    let mut form = Form::new(game, index + 1);
    Ok(form.fill(pc, book, "CORRECT A GAME")?.then_some(form.game))
}

impl Form {
    fn new(game: Game, number: usize) -> Self {
        let (sheet, notes, refused) = Default::default();
        Self { number, game, has_value: [true; 9], at: 0, sheet, notes, refused }
    }

    /// Asks for each column; false for Esc.
    fn fill(&mut self, pc: &mut Pc, book: &Book, title: &str) -> Result<bool> {
        while let Some(&column) = Column::ALL.get(self.at) {
            self.draw(&mut pc.screen, book, title);
            match self.read(pc, column)? {
                (Key::ESC, _) => return Ok(false),
                (Key::UP | Key::SHIFT_TAB, _) => self.at = self.at.saturating_sub(1),
                (_, typed) => self.take(column, typed.trim()),
            }
        }
        Ok(true)
    }

    /// The sheet follows the typing of a whole game.
    fn read(&mut self, pc: &mut Pc, column: Column) -> Result<(Key, String)> {
        let (row, width) = (PANEL.top + 1 + self.at, self.width(column));
        let mut field = LineInput::field(row, ANSWER_COLUMN, width, Attribute::BRIGHT);
        loop {
            field.draw(&mut pc.screen);
            match pc.read_key()? {
                key @ (Key::ENTER | Key::ESC | Key::UP | Key::SHIFT_TAB) => {
                    return Ok((key, field.text()));
                }
                key @ (Key::TAB | Key::DOWN) if self.at < CASH => return Ok((key, field.text())),
                Key::F3 => field.set_text(&self.refused),
                key if field.edit(key) => {}
                _ => continue,
            }
            if column == Column::Pins {
                let typed = field.text();
                self.sheet = Sheet::read_start(if is_frames(typed.trim()) { &typed } else { "" });
                score_sheet::draw(&mut pc.screen, SHEET_ROW, &self.sheet);
            }
        }
    }

    fn take(&mut self, column: Column, typed: &str) {
        self.notes.clear();
        self.refused.clear();
        let taken = match typed {
            "" if self.has_value[self.at] => Ok(Default::default()),
            "" => Err("this column needs an answer".into()),
            _ => column.take(typed, &mut self.game),
        };
        match taken {
            Ok(taken) => {
                let next = if taken.sheet.is_some() { CASH } else { self.at + 1 };
                self.has_value[self.at..next].fill(true);
                self.at = next;
                self.notes.extend(taken.assumption.map(Message::warning));
            }
            Err(fault) => {
                self.notes.push(Message::fault(format!("Try again: {fault}.")));
                self.refused = typed.into();
            }
        }
    }

    fn width(&self, column: Column) -> usize {
        match column {
            Column::Date => 18,
            Column::Pins if self.has_value[self.at] => 42,
            Column::Pins => 56,
            Column::Count(_) => 3,
            Column::Cash => 9,
        }
    }

    fn draw(&self, screen: &mut Screen, book: &Book, title: &str) {
        THEME.page(screen, title, &book.name());
        screen.fill(Rect::row(SHEET_ROW - 1), FRAME, '─');
        score_sheet::draw(screen, SHEET_ROW, &self.sheet);
        THEME.panel.draw(screen, PANEL, &format!("GAME {}", self.number));
        for (at, column) in Column::ALL.into_iter().enumerate() {
            let (row, is_asked) = (PANEL.top + 1 + at, at == self.at);
            screen.put(row, 3, HEADING, if is_asked { "►" } else { " " });
            screen.put(row, 5, if is_asked { HEADING } else { LABEL }, column.name());
            let text = column.text(&self.game);
            if is_asked && self.has_value[at] {
                let after = ANSWER_COLUMN + self.width(column) + 1;
                screen.put(row, after, FRAME, &format!("[{text}]"));
            } else if self.has_value[at] {
                screen.put(row, ANSWER_COLUMN, if at < self.at { VALUE } else { LABEL }, &text);
            }
        }
        THIN_PANEL.draw(screen, LATEST, "LATEST");
        super::latest_games(screen, LATEST, book);
        let column = Column::ALL[self.at];
        let notes = [&self.notes[..], &[Message::plain(column.hint())]].concat();
        super::put_lines(screen, PANEL.bottom() + 2, &super::lines(&notes));
        let keep = format!("Answer, or keep {}", column.text(&self.game));
        let enter = if self.has_value[self.at] { &keep } else { "Answer" };
        let escape = if self.at == 0 { "Done" } else { "Cancel" };
        let mut keys = vec![("Enter", enter), ("Up", "Back"), ("Esc", escape)];
        keys.extend((!self.refused.is_empty()).then_some(("F3", "Edit it")));
        THEME.key_bar.draw(screen, &keys);
    }
}
