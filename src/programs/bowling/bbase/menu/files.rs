//! Choosing a score file, and leaving one for another or for DOS without losing its games.

use super::{ADVICE, Menu, PRESS_B};
use crate::pc::text::counted;
use crate::pc::{Pc, Result};
use crate::programs::bowling::bbase::book::ScoreBook;
use crate::programs::bowling::bbase::game_in_progress::GameInProgress;
use crate::programs::bowling::bbase::screens::{self, bowlers, home, key_for};
use crate::ui::Message;

impl Menu {
    fn confirm(&self, pc: &mut Pc, note: Message, question: &str) -> Result<Option<bool>> {
        home::draw(pc, self.book.as_ref(), &[note]);
        screens::confirm(pc, question)
    }

    pub(super) fn set_file(&mut self, pc: &mut Pc) -> Result<()> {
        let hint = "A bowler's name will do, new or old: KASE means the score file KASE.BCF.";
        let (mut note, choices) = (Message::plain(hint), bowlers::choices(pc));
        loop {
            home::draw(pc, self.book.as_ref(), &[note.clone()]);
            bowlers::draw(&mut pc.screen, &choices);
            match screens::ask(pc, "File name:")?.as_deref().map(str::trim) {
                None => return Ok(()),
                Some("") => {}
                Some(name) => match self.open(pc, name) {
                    Ok(()) => return Ok(()),
                    Err(error) => note = Message::fault(error.into_message()?),
                },
            }
        }
    }

    pub(super) fn open(&mut self, pc: &mut Pc, name: &str) -> Result<()> {
        let mut new = ScoreBook::named(pc, name)?;
        if let Some(book) = self.book.as_mut().filter(|it| pc.disk.same_file(&it.path, &new.path)) {
            let warnings = book.read(pc)?;
            self.notes = home::introduce(pc, book, &warnings)?;
            return Ok(());
        }
        let warnings = new.read(pc)?;
        if self.leave_for(pc, &mut new)? {
            self.notes.extend(home::introduce(pc, &new, &warnings)?);
            (self.last_game, self.write_failed) = (new.unwritten.last().copied(), false);
            let game = GameInProgress::open(pc, &mut new)?;
            self.notes.extend(game.reminder(&new, PRESS_B));
            if game.was_chosen {
                self.next_key = Some(key_for('B'));
            }
            (self.book, self.game) = (Some(new), Some(game));
        }
        Ok(())
    }

    /// Decides what becomes of the present book's unwritten games when the user sets a `new` file.
    /// Returns false if the present file must stay set.
    fn leave_for(&mut self, pc: &mut Pc, new: &mut ScoreBook) -> Result<bool> {
        let Some(old) = self.book.as_ref().filter(|old| !old.unwritten.is_empty()) else {
            return Ok(true);
        };
        let (games, name) = (old.unwritten_in_words(), old.name());
        if self.write_failed || old.unsaved() > 0 {
            let note = Message::warning(format!("{games} could not be written to {name}."));
            match self.confirm(pc, note, &format!("Take the games to {}", new.name()))? {
                Some(true) => return self.book()?.hand_over(pc, new).map(|()| true),
                Some(false) if old.unsaved() == 0 => {}
                _ => {
                    self.notes.push(Message::warning(format!("The file is still {name}.")));
                    return Ok(false);
                }
            }
        }
        self.notes.push(still_waiting(old));
        self.left_unwritten.push(old.path.clone());
        Ok(true)
    }

    /// Offers to write the unwritten games of each file that was opened.
    pub(super) fn quit(&mut self, pc: &mut Pc) -> Result<()> {
        let mut offered = Vec::new();
        loop {
            if let Some(book) = self.book.as_mut().filter(|book| !offered.contains(&book.path)) {
                // If the disk cannot be read, the games in memory are offered as they are.
                book.read_unwritten(pc).or_else(|error| error.into_message().map(drop))?;
                offered.push(book.path.clone());
                if !self.offer_to_write(pc)? {
                    return Ok(());
                }
            }
            let Some(mut book) = self.left_unwritten.pop().map(|path| ScoreBook::at(pc, path))
            else {
                self.has_quit = true;
                return Ok(());
            };
            if book.read(pc).is_ok() {
                (self.book, self.game, self.last_game) = (Some(book), None, None);
            }
        }
    }

    /// Asks whether to write the book's unwritten games. Returns false if the user wants to stay.
    fn offer_to_write(&mut self, pc: &mut Pc) -> Result<bool> {
        let Some(book) = self.book.as_ref().filter(|book| !book.unwritten.is_empty()) else {
            return Ok(true);
        };
        let games = book.unwritten_in_words();
        let note = Message::warning(format!("PINS cannot see {games} not yet written."));
        match self.confirm(pc, note, &format!("Write the games to {}", book.name()))? {
            None => Ok(false),
            Some(true) => self.write(pc).map(|()| true),
            Some(false) if book.unsaved() > 0 => {
                let games = counted(book.unsaved(), "game");
                let note = Message::fault(format!("The disk would not take {games}. {ADVICE}"));
                Ok(self.confirm(pc, note, "Quit, and lose the games")? == Some(true))
            }
            Some(false) => {
                self.notes.push(still_waiting(book));
                Ok(true)
            }
        }
    }
}

fn still_waiting(book: &ScoreBook) -> Message {
    let (games, name) = (counted(book.unwritten.len(), "unwritten game"), book.unwritten_name());
    Message::warning(format!("{name} keeps {games} until you set that file again with F."))
}
