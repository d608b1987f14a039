//! The menu: what each key does.

use super::book::Book;
use super::directory;
use super::screens::{self, form, home, list};
use crate::pc::text::counted;
use crate::pc::{DosPath, Error, Key, Pc, Result};
use crate::programs::bowling::scores::Game;
use crate::programs::bowling::spreadsheet::{Import, Spreadsheet};
use crate::ui::Message;

const WAY_ON: &str = "Put that right and press W, or press F to take the games to another file.";

#[derive(Default)]
struct Menu {
    book: Option<Book>,
    /// The files that were left with unwritten games.
    earlier: Vec<DosPath>,
    /// The disk has refused the book's games, so `F` offers to take them along.
    is_stuck: bool,
    /// The last game entered for this book.
    last: Option<Game>,
    notes: Vec<Message>,
    /// A key that ended a listing, to be obeyed next.
    next: Option<Key>,
    has_quit: bool,
}

/// Returns what to say at the DOS prompt afterwards.
pub fn run(pc: &mut Pc, name: Option<&String>) -> Result<Vec<Message>> {
    let mut menu = Menu::default();
    let mut outcome = name.map_or(Ok(()), |name| menu.open(pc, name));
    while !menu.has_quit {
        match outcome {
            Ok(()) => {}
            Err(Error::Break) if menu.book.as_ref().is_some_and(|it| it.at_risk() > 0) => {
                menu.notes
                    .push(Message::fault("Some games are in memory only. Q quits all the same."));
            }
            Err(error) => menu.notes.push(Message::fault(error.into_message()?)),
        }
        outcome = menu.take_a_key(pc);
    }
    Ok(menu.notes)
}

impl Menu {
    fn take_a_key(&mut self, pc: &mut Pc) -> Result<()> {
        if let Some(book) = &mut self.book {
            self.notes.splice(..0, book.notes.drain(..));
        }
        let key = match self.next.take() {
            Some(key) => key,
            None => home::show(pc, self.book.as_ref(), &std::mem::take(&mut self.notes))?,
        };
        match key.letter() {
            Some('F') => self.set_file(pc)?,
            Some('E') => self.enter(pc)?,
            Some('W') => self.write(pc)?,
            Some('L') => self.next = Some(list::show(pc, self.book()?)?),
            Some('D') => self.next = Some(directory::show(pc)?),
            Some('I') => self.import(pc)?,
            Some('Q') => self.quit(pc)?,
            _ => {}
        }
        self.next.take_if(|key| !home::is_command(*key));
        Ok(())
    }

    fn book(&mut self) -> Result<&mut Book> {
        let none = || Error::from("No file is set. Press F first, and give a name.");
        self.book.as_mut().ok_or_else(none)
    }

    /// Asks until `accept` takes the answer; `None` for Esc.
    fn ask<T>(
        &mut self,
        pc: &mut Pc,
        question: &str,
        hint: &str,
        mut accept: impl FnMut(&mut Self, &mut Pc, &str) -> Result<T>,
    ) -> Result<Option<T>> {
        let mut note = Message::plain(hint);
        loop {
            home::draw(&mut pc.screen, self.book.as_ref(), &[note.clone()]);
            match screens::ask(pc, question)?.as_deref().map(str::trim) {
                None => return Ok(None),
                Some("") => {}
                Some(answer) => match accept(self, pc, answer) {
                    Ok(value) => return Ok(Some(value)),
                    Err(error) => note = Message::fault(error.into_message()?),
                },
            }
        }
    }

    fn confirm(&self, pc: &mut Pc, note: Message, question: &str) -> Result<Option<bool>> {
        home::draw(&mut pc.screen, self.book.as_ref(), &[note]);
        screens::confirm(pc, question)
    }

    fn set_file(&mut self, pc: &mut Pc) -> Result<()> {
        let hint = "A bowler's name will do, new or old: KASE means the score file KASE.BCF.";
        self.ask(pc, "File name:", hint, Self::open).map(drop)
    }

    fn open(&mut self, pc: &mut Pc, name: &str) -> Result<()> {
        let path = Book::locate(pc, name)?;
        if !self.book.as_ref().is_some_and(|old| pc.disk.same_file(&old.path, &path)) {
            let mut book = Book::at(pc, path);
            let warnings = book.read(pc)?;
            if self.leave_for(pc, &mut book)? {
                self.notes.extend(home::introduce(pc, &book, &warnings)?);
                (self.last, self.is_stuck) = (book.unwritten.last().copied(), false);
                self.book = Some(book);
            }
        } else {
            let book = self.book()?;
            let warnings = book.read(pc)?;
            self.notes = home::introduce(pc, book, &warnings)?;
        }
        Ok(())
    }

    /// Sees to the present book's unwritten games; false if it must stay.
    fn leave_for(&mut self, pc: &mut Pc, new: &mut Book) -> Result<bool> {
        let Some(old) = self.book.as_ref().filter(|old| !old.unwritten.is_empty()) else {
            return Ok(true);
        };
        let (games, name) = (counted(old.unwritten.len(), "game"), old.name());
        if self.is_stuck || old.at_risk() > 0 {
            let note = Message::warning(format!("{games} could not be written to {name}."));
            match self.confirm(pc, note, &format!("Take the games to {}", new.name()))? {
                Some(true) => return self.book()?.hand_over(pc, new).map(|()| true),
                Some(false) if old.at_risk() == 0 => {}
                _ => {
                    self.notes.push(Message::warning(format!("The file is still {name}.")));
                    return Ok(false);
                }
            }
        }
        self.notes.push(still_waiting(old));
        self.earlier.push(old.path.clone());
        Ok(true)
    }

    fn enter(&mut self, pc: &mut Pc) -> Result<()> {
        let mut last = self.last;
        let entered = form::enter_games(pc, self.book()?, &mut last);
        self.last = last;
        entered?;
        let book = self.book()?;
        let note = match (book.at_risk(), counted(book.unwritten.len(), "game")) {
            _ if book.unwritten.is_empty() => return Ok(()),
            (0, games) => Message::plain(format!("Press W to write {games} to {}.", book.name())),
            (_, games) => Message::fault(format!("The disk would not take {games}. {WAY_ON}")),
        };
        self.notes.push(note);
        Ok(())
    }

    fn write(&mut self, pc: &mut Pc) -> Result<()> {
        let book = self.book()?;
        let (written, name) = (book.write(pc), book.name());
        self.is_stuck = written.is_err();
        self.notes.push(match written {
            Ok(0) => Message::plain(format!("Nothing to write: no game is waiting for {name}.")),
            Ok(count) => Message::done(format!("{} written to {name}.", counted(count, "game"))),
            Err(error) => {
                let cause = error.into_message()?;
                return Err(Error::Message(format!("{cause} Nothing was written. {WAY_ON}")));
            }
        });
        Ok(())
    }

    fn import(&mut self, pc: &mut Pc) -> Result<()> {
        let hint = "Save the spreadsheet as CSV, with headings such as Date and Score.";
        let load = |_: &mut Self, pc: &mut Pc, name: &str| Spreadsheet::load(pc, name);
        let Some(csv) = self.ask(pc, "CSV file:", hint, load)? else {
            return Ok(());
        };
        if self.book.is_none() {
            self.set_file(pc)?;
        }
        let mut import = csv.import(pc, self.book()?, None)?;
        loop {
            match import {
                Import::Done { notes, .. } => {
                    self.notes = notes;
                    return Ok(());
                }
                Import::NeedsBowler(choice) => {
                    let chosen = self.ask(pc, "Bowler:", &choice, |menu, pc, name| {
                        csv.import(pc, menu.book()?, Some(name))
                    })?;
                    let Some(next) = chosen else { return Ok(()) };
                    import = next;
                }
            }
        }
    }

    /// Offers to write the unwritten games of each file that was opened.
    fn quit(&mut self, pc: &mut Pc) -> Result<()> {
        let mut settled = Vec::new();
        loop {
            if let Some(book) = self.book.as_mut().filter(|book| !settled.contains(&book.path)) {
                // If the disk is out of reach, what is in memory must do.
                book.read_unwritten(pc).or_else(|error| error.into_message().map(drop))?;
                settled.push(book.path.clone());
                if !self.settle(pc)? {
                    return Ok(());
                }
            }
            let Some(mut book) = self.earlier.pop().map(|path| Book::at(pc, path)) else {
                self.has_quit = true;
                return Ok(());
            };
            if book.read(pc).is_ok() {
                (self.book, self.last) = (Some(book), None);
            }
        }
    }

    /// Whether the user is done with the book's unwritten games.
    fn settle(&mut self, pc: &mut Pc) -> Result<bool> {
        let Some(book) = self.book.as_ref().filter(|book| !book.unwritten.is_empty()) else {
            return Ok(true);
        };
        let games = counted(book.unwritten.len(), "game");
        let note = Message::warning(format!("PINS cannot see {games} not yet written."));
        match self.confirm(pc, note, &format!("Write the games to {}", book.name()))? {
            None => Ok(false),
            Some(true) => self.write(pc).map(|()| true),
            Some(false) if book.at_risk() > 0 => {
                let games = counted(book.at_risk(), "game");
                let note = Message::fault(format!("The disk would not take {games}. {WAY_ON}"));
                Ok(self.confirm(pc, note, "Quit, and lose the games")? == Some(true))
            }
            Some(false) => {
                self.notes.push(still_waiting(book));
                Ok(true)
            }
        }
    }
}

fn still_waiting(book: &Book) -> Message {
    let (games, name) = (counted(book.unwritten.len(), "unwritten game"), book.waiting_name());
    Message::warning(format!("{name} keeps {games} until you set that file again with F."))
}
