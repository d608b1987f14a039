//! The game that is being bowled on the ball pad, the screen for scoring ball by ball. Each ball is
//! saved in a recovery file at once, and the last one moves the game to the bowler's score book.

use serde::{Deserialize, Serialize};

use super::book::ScoreBook;
use crate::pc::{Disk, Journal, Pc, Recoverable, Result, Resumable};
use crate::programs::bowling::frames::{FRAMES, ScoreSheet};
use crate::programs::bowling::scores::{Date, Game, read_date};
use crate::ui::Message;

/// Until this hour, a game belongs to the same night as the one that was bowled before midnight.
const END_OF_NIGHT: i8 = 4;

/// The balls so far of one bowler's game, and the recovery file that keeps them.
pub struct GameInProgress {
    pub sheet: ScoreSheet,
    /// The day on which this game's first ball was bowled. Until that ball, it holds the previous
    /// game's day, if there was one.
    date: Option<Date>,
    journal: Journal,
    /// Whether the user chose this game from the list of unfinished work.
    pub was_chosen: bool,
}

/// A game in progress, as its recovery file has it.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    /// The full path of the score file that this unfinished game belongs to.
    file: String,
    date: String,
    /// The marks so far, such as `X 9/ S7`.
    balls: String,
    /// How many games the book had when this game was stored. To tell whether this game has reached
    /// the book, only later games are compared with it.
    games_before: usize,
}

impl GameInProgress {
    /// Takes over the game that was left unfinished for this book, or else starts with no balls.
    pub fn open(pc: &mut Pc, book: &mut ScoreBook) -> Result<Self> {
        // The recovery file is named after the score file's full name. Its 8.3 alias cannot be
        // used, because that is only assigned once the score file exists.
        let folder = book.path.parent().map(|folder| pc.disk.identity(&folder));
        let subject = format!("{}\\{}", folder.unwrap_or_default(), book.name().to_uppercase());
        let mut journal = pc.journal::<StoredGame>(Some(&subject));
        let (stored, fault) = journal.take::<StoredGame>();
        book.notes.extend(fault.map(Message::fault));
        let was_chosen = journal.take_choice() == Some(true);
        let (date, sheet) = stored.as_ref().and_then(StoredGame::parts).unzip();
        let mut game = Self { sheet: sheet.unwrap_or_default(), date, journal, was_chosen };
        // A finished game in the recovery file means that the machine stopped just after the last
        // ball, so the game may or may not have been added to the bowler's games already.
        if let Some(stored) = stored.filter(|_| game.sheet.is_finished()) {
            let row = game.row(pc, book);
            if !book.games_from(stored.games_before).any(|(_, other)| other == row) {
                game.add_to(pc, book)?;
            }
            game.clear();
        }
        Ok(game)
    }

    /// Replaces the game's score sheet with `sheet`, and saves it in the recovery file.
    pub fn update(&mut self, pc: &mut Pc, book: &ScoreBook, sheet: ScoreSheet) {
        if self.sheet.is_empty() {
            let now = pc.clock.now();
            let yesterday =
                now.yesterday().ok().filter(|_| now.hour() < END_OF_NIGHT).map(Date::from);
            self.date = self.date.filter(|&date| Some(date) == yesterday).or(Some(now.into()));
        }
        self.sheet = sheet;
        if self.sheet.is_empty() {
            return self.clear();
        }
        let stored = StoredGame {
            file: book.path.in_full(),
            date: self.date(pc).to_string(),
            balls: self.sheet.to_string(),
            games_before: book.count(),
        };
        pc.checkpoint(&mut self.journal, &stored);
    }

    /// Adds the finished game to the book, and keeps its sheet for the screen. If the disk refuses
    /// the game, the book keeps it in memory and its notes say so.
    pub fn add_to(&mut self, pc: &mut Pc, book: &mut ScoreBook) -> Result<()> {
        let note = book.add_and_report(pc, &[(self.row(pc, book), Some(self.sheet.clone()))])?;
        let is_saved = matches!(note, Message::Done(_));
        book.notes.push(if is_saved { Message::done("The game is saved.") } else { note });
        self.journal.clear();
        Ok(())
    }

    /// Takes back the last ball. A finished game comes out of the book again.
    pub fn undo(&mut self, pc: &mut Pc, book: &mut ScoreBook) -> Result<()> {
        let (finished, mut sheet) =
            (self.sheet.is_finished().then(|| self.sheet.clone()), self.sheet.clone());
        sheet.undo();
        // The balls are stored in the recovery file before the game leaves the book, so that a kill
        // in between cannot lose them.
        self.update(pc, book, sheet);
        let Some(finished) = finished else { return Ok(()) };
        let (index, row) =
            (book.count().saturating_sub(1), row_of(&finished, self.date_in(pc, book)));
        let removed = book.change(pc, index, row, None);
        if removed.is_ok() {
            self.update(pc, book, self.sheet.clone());
        } else {
            self.clear();
            self.sheet = finished;
        }
        removed
    }

    /// Empties the sheet for the next game.
    pub fn clear(&mut self) {
        self.sheet = ScoreSheet::default();
        self.journal.clear();
    }

    /// If the game is unfinished, a sentence that says so, followed by some `advice`.
    pub fn reminder(&self, book: &ScoreBook, advice: &str) -> Option<Message> {
        let (name, (frame, _)) = (book.name(), self.sheet.next_ball());
        let text = format!("A game for {name} is unfinished, in frame {frame}. {advice}");
        (!self.sheet.is_empty()).then(|| Message::warning(text))
    }

    fn date(&self, pc: &Pc) -> Date {
        self.date.unwrap_or(pc.clock.now().into())
    }

    /// The game's date, which has a year only if the book's other games have.
    fn date_in(&self, pc: &Pc, book: &ScoreBook) -> Date {
        if book.has_years() { self.date(pc) } else { self.date(pc).without_year() }
    }

    fn row(&self, pc: &Pc, book: &ScoreBook) -> Game {
        row_of(&self.sheet, self.date_in(pc, book))
    }
}

fn row_of(sheet: &ScoreSheet, date: Date) -> Game {
    Game { counts: sheet.counts().map(Some), ..Game::of_score(date, sheet.total()) }
}

impl StoredGame {
    fn parts(&self) -> Option<(Date, ScoreSheet)> {
        Some((read_date(&self.date).ok()?.date(), ScoreSheet::of_marks(&self.balls).ok()?))
    }

    fn file_name(&self) -> &str {
        self.file.rsplit('\\').next().unwrap_or_default()
    }
}

impl Recoverable for StoredGame {
    const PROGRAM: &'static str = "BBASE";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        let frame = self.parts().map_or(1, |(_, sheet)| sheet.next_ball().0.min(FRAMES));
        format!("a game for {}, in frame {frame}", self.file_name())
    }

    fn is_sound(&self) -> bool {
        self.parts().is_some()
    }
}

impl Resumable for StoredGame {
    fn command(&self, disk: &Disk) -> String {
        format!("BBASE {}", disk.argument_to_reopen(Some(&self.file), self.file_name()))
    }
}
