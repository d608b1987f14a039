//! The menu: what each key does.

mod files;

use super::book::ScoreBook;
use super::game_in_progress::GameInProgress;
use super::screens::pages::ListingExit;
use super::screens::{self, directory, form, home, list, pad};
use super::{import, sort};
use crate::pc::text::counted;
use crate::pc::{DosPath, Error, Key, Pc, Result};
use crate::programs::bowling::import::Spreadsheet;
use crate::programs::bowling::scores::Game;
use crate::ui::Message;

const NO_FILE: &str = "No file is set. Press F first, and give a name.";
const PRESS_B: &str = "Press B to go on with it.";
const UNSAVED: &str = "Some games are in memory only. Q quits all the same.";
const ADVICE: &str = "Put that right and press W, or press F to take the games to another file.";

/// The state of BBASE's main menu, which lasts until the user quits.
#[derive(Default)]
struct Menu {
    book: Option<ScoreBook>,
    /// The game that is being scored ball by ball for the current score file, if any.
    game: Option<GameInProgress>,
    /// The score files that still had unwritten games when the user set another. `Q` offers to
    /// write them.
    left_unwritten: Vec<DosPath>,
    /// Whether the last `W` (write the games to the score file) failed. If so, `F` (choose a file)
    /// offers to move the unwritten games to the new file.
    write_failed: bool,
    /// The last game entered for this book.
    last_game: Option<Game>,
    notes: Vec<Message>,
    /// A menu key that was pressed in a listing, and is handled without showing the menu.
    next_key: Option<Key>,
    has_quit: bool,
}

/// Runs the menu until the user quits. Returns what to say at the DOS prompt afterwards.
pub fn run(pc: &mut Pc, name: Option<&String>) -> Result<Vec<Message>> {
    let mut menu = Menu::default();
    let mut outcome = name.map_or(Ok(()), |name| menu.open(pc, name));
    while !menu.has_quit {
        // Saving any games that the disk refused is tried again after every command, even one ended
        // by switching off. It is not tried after Ctrl+Break, which the user may have pressed to
        // stop waiting for that disk.
        if outcome != Err(Error::Break) {
            menu.retry(pc);
        }
        let has_unsaved = menu.book.as_ref().is_some_and(|book| book.unsaved() > 0);
        match outcome {
            Ok(()) => {}
            Err(Error::Break | Error::Reboot) if has_unsaved => {
                menu.notes.push(Message::fault(UNSAVED));
            }
            Err(error) => menu.notes.push(Message::fault(error.into_message()?)),
        }
        outcome = menu.handle_next_key(pc);
    }
    if let (Some(book), Some(game)) = (&menu.book, &menu.game) {
        menu.notes.extend(game.reminder(book, "RESUME goes on with it."));
    }
    Ok(menu.notes)
}

impl Menu {
    fn handle_next_key(&mut self, pc: &mut Pc) -> Result<()> {
        if let Some(book) = &mut self.book {
            self.notes.splice(..0, book.notes.drain(..));
        }
        let key = match self.next_key.take() {
            Some(key) => key,
            None => match home::show(pc, self.book.as_ref(), &std::mem::take(&mut self.notes))? {
                ListingExit::Key(key) => key,
                ListingExit::Answer(name) => return self.open(pc, &name),
            },
        };
        self.retry(pc);
        match key.letter() {
            Some('F') => self.set_file(pc)?,
            Some('E') => self.enter(pc)?,
            Some('W') => self.write(pc)?,
            Some('L') => self.next_key = Some(list::show(pc, self.book()?)?),
            Some('D') => match directory::show(pc)? {
                ListingExit::Key(key) => self.next_key = Some(key),
                ListingExit::Answer(name) => self.open(pc, &name)?,
            },
            Some('B') => self.bowl(pc)?,
            Some('P') => self.report(pc)?,
            Some('I') => self.import(pc)?,
            Some('S') => self.notes = sort::sort(pc, self.book()?)?,
            Some('Q') => self.quit(pc)?,
            _ => {}
        }
        self.next_key.take_if(|key| !home::is_command(*key));
        Ok(())
    }

    fn retry(&mut self, pc: &mut Pc) {
        self.book.iter_mut().for_each(|book| book.retry(pc));
    }

    fn book(&mut self) -> Result<&mut ScoreBook> {
        Ok(self.book.as_mut().ok_or(NO_FILE)?)
    }

    fn bowl(&mut self, pc: &mut Pc) -> Result<()> {
        if self.book.is_none() {
            self.set_file(pc)?;
        }
        let Some(book) = &mut self.book else { return Ok(()) };
        let game = match self.game.take() {
            Some(game) => self.game.insert(game),
            None => self.game.insert(GameInProgress::open(pc, book)?),
        };
        // Notes about the file would be out of date after a game and are dropped, but error
        // messages are kept to be shown.
        book.notes.extend(self.notes.drain(..).filter(|note| matches!(note, Message::Fault(_))));
        let key = pad::show(pc, book, game)?;
        book.notes.clear();
        self.notes.extend(game.reminder(book, PRESS_B));
        self.next_key = Some(key);
        if key == Key::ESC { self.remind_to_write() } else { Ok(()) }
    }

    /// Writes the unwritten games to the score file, and runs PINS to show its report and trend
    /// chart.
    fn report(&mut self, pc: &mut Pc) -> Result<()> {
        if self.book.is_none() {
            self.set_file(pc)?;
        }
        let Some(book) = &mut self.book else { return Ok(()) };
        book.read(pc)?;
        if book.count() == 0 {
            return Err(format!("{} has no games yet. Press B to bowl one.", book.name()).into());
        } else if !book.unwritten.is_empty() {
            self.notes.clear();
            self.write(pc)?;
        }
        let tail = format!("\"{}\" /VIEW", self.book()?.path.in_full());
        pc.exec("PINS", &tail).map(drop)
    }

    fn enter(&mut self, pc: &mut Pc) -> Result<()> {
        let book = self.book.as_mut().ok_or(NO_FILE)?;
        form::enter_games(pc, book, &mut self.last_game)?;
        self.remind_to_write()
    }

    fn remind_to_write(&mut self) -> Result<()> {
        let book = self.book.as_ref().ok_or(NO_FILE)?;
        let (games, name) = (book.unwritten_in_words(), book.name());
        if book.unsaved() > 0 {
            let games = counted(book.unsaved(), "game");
            self.notes.push(Message::fault(format!("The disk would not take {games}. {ADVICE}")));
        } else if !book.unwritten.is_empty() {
            self.notes.push(Message::plain(format!("Press W to write {games} to {name}.")));
        }
        Ok(())
    }

    fn write(&mut self, pc: &mut Pc) -> Result<()> {
        let book = self.book()?;
        let (written, name) = (book.write(pc), book.name());
        self.write_failed = written.is_err();
        let explain = |cause| format!("{cause} Nothing was written. {ADVICE}");
        self.notes.push(match written.map_err(|error| error.reworded(explain))? {
            0 => Message::plain(format!("Nothing to write: no game is waiting for {name}.")),
            count => Message::done(format!("{} written to {name}.", counted(count, "game"))),
        });
        Ok(())
    }

    fn import(&mut self, pc: &mut Pc) -> Result<()> {
        let mut note = Message::plain("The spreadsheet may be a CSV, .xlsx, .xls or .ods file.");
        let file = loop {
            home::draw(pc, self.book.as_ref(), &[note.clone()]);
            match screens::ask(pc, "Spreadsheet:")?.as_deref().map(str::trim) {
                None => return Ok(()),
                Some("") => {}
                Some(name) => match Spreadsheet::load(pc, name) {
                    Ok(file) => break file,
                    Err(error) => note = Message::fault(error.into_message()?),
                },
            }
        };
        if self.book.is_none() {
            self.set_file(pc)?;
        }
        self.notes = import::from_menu(pc, file, self.book()?)?;
        Ok(())
    }
}
