//! One bowler's games: those written to NAME.BCF, and then those that are not yet.
//!
//! Unwritten games wait in NAME.BBW. Each change locks the folder and reads both files again, so
//! two machines can work on one bowler without losing each other's games.

mod edit;
mod frames;
#[cfg(test)]
mod properties;
mod score_file;
mod unwritten;

use crate::pc::text::counted;
use crate::pc::{DosPath, ExplainDiskError, Pc, Result};
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::scores::{
    EXTENSION, Game, UNWRITTEN_EXTENSION, multiset_difference, with_score_extension,
};
use crate::ui::Message;
pub use edit::GameChanges;
use score_file::ScoreFileEditor;
use unwritten::UnwrittenFile;

const IN_MEMORY_ONLY: &str = " The game is in memory only, and you may go on.";
const WITHOUT_FRAMES: &str = " The game is saved without its frames.";

/// A bowler's score book: every game in the score file, and the new ones that `W` has not yet
/// written to it.
pub struct ScoreBook {
    pub path: DosPath,
    unwritten_file: UnwrittenFile,
    pub written: Vec<Game>,
    pub unwritten: Vec<Game>,
    /// How many of the unwritten games are in NAME.BBW. The rest could not be saved, and are only
    /// in memory.
    saved: usize,
    /// The newest games with their frames, kept here until those are saved in NAME.BFR.
    unsaved_frames: Vec<FramedGame>,
    /// The games entered since the user last pressed `W` to write the score file. If one of them
    /// is lost from the disk and has to be saved again, its frames are taken from here.
    entered: Vec<FramedGame>,
    /// The bowler's full name, for the first line of a new file.
    pub bowler: Option<String>,
    /// Messages about the files, which the next screen shows and removes.
    pub notes: Vec<Message>,
}

impl ScoreBook {
    /// The book for a name that the user typed. Its files need not exist, and are not read yet.
    pub fn named(pc: &Pc, typed: &str) -> Result<Self> {
        let path = pc.disk.resolve_path(&with_score_extension(typed)).about(typed)?;
        let extension = path.name().map_or("", |name| name.extension());
        if extension == EXTENSION || extension == UNWRITTEN_EXTENSION {
            return Ok(Self::at(pc, pc.disk.sibling(&path, EXTENSION)));
        }
        let advice = "Give a plain name, such as KASE. A spreadsheet is imported with I";
        Err(format!("{}: BBASE keeps games in .BCF files. {advice}.", typed.trim()).into())
    }

    /// Makes a bowler's score book for the score file at `path`, without reading the file yet.
    pub fn at(pc: &Pc, path: DosPath) -> Self {
        Self {
            unwritten_file: UnwrittenFile::beside(pc, &path),
            notes: Vec::new(),
            path,
            written: Vec::new(),
            unwritten: Vec::new(),
            saved: 0,
            unsaved_frames: Vec::new(),
            entered: Vec::new(),
            bowler: None,
        }
    }

    pub fn name(&self) -> String {
        self.path.full_name()
    }

    pub fn unwritten_name(&self) -> String {
        self.unwritten_file.path.full_name()
    }

    pub fn count(&self) -> usize {
        self.written.len() + self.unwritten.len()
    }

    /// The number of unwritten games, such as `3 games`.
    pub fn unwritten_in_words(&self) -> String {
        counted(self.unwritten.len(), "game")
    }

    /// Each game from the one at index `first`, with its index. The written games come first.
    pub fn games_from(&self, first: usize) -> impl Iterator<Item = (usize, Game)> {
        (first..).zip(self.written.iter().chain(&self.unwritten).skip(first).copied())
    }

    pub fn game(&self, index: usize) -> Option<Game> {
        self.games_from(index).next().map(|(_, game)| game)
    }

    /// How many games could not be saved, and so are only in memory.
    pub fn unsaved(&self) -> usize {
        self.unwritten.len() - self.saved
    }

    /// Reads the score file and the file of unwritten games (NAME.BBW), and returns the warnings
    /// about the score file's rows.
    pub fn read(&mut self, pc: &mut Pc) -> Result<Vec<String>> {
        let _lock = pc.lock_beside(&self.path)?;
        Ok(self.load(pc)?.scores.warnings)
    }

    /// Reads the games that wait in NAME.BBW to be written, without reloading the score file's
    /// games.
    pub fn read_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        let _lock = pc.lock_beside(&self.path)?;
        self.load_unwritten(pc)
    }

    /// Adds to the unwritten games. If the disk refuses them or their frames, those stay in memory.
    pub fn add(&mut self, pc: &mut Pc, games: &[FramedGame]) -> Result<()> {
        self.unwritten.extend(games.iter().map(|(game, _)| game));
        self.unsaved_frames.extend_from_slice(games);
        self.entered.extend_from_slice(games);
        let _lock = pc.lock_beside(&self.path)?;
        self.load_unwritten(pc)?;
        // The score file is read again, since another machine may have added games to it. A failure
        // to read it is ignored, so that the new games are still saved.
        if let Ok(file) = ScoreFileEditor::load(pc, &self.path) {
            self.written = file.scores.games;
        }
        let frames_saved = self.save_frames(pc);
        self.save_unwritten(pc).and(frames_saved)
    }

    /// Adds games, and returns a sentence that says where they are kept.
    pub fn add_and_report(&mut self, pc: &mut Pc, games: &[FramedGame]) -> Result<Message> {
        if let Err(error) = self.add(pc, games) {
            let outcome = if self.unsaved() > 0 { IN_MEMORY_ONLY } else { WITHOUT_FRAMES };
            return Ok(Message::fault(error.into_message()? + outcome));
        }
        let pins: usize = games.iter().map(|(game, _)| usize::from(game.pins)).sum();
        let saved = match games {
            [(game, _)] => game.to_string(),
            _ => format!("{}, for {pins} pins.", counted(games.len(), "game")),
        };
        Ok(Message::done(format!("Saved in {}: {saved}", self.unwritten_name())))
    }

    /// Tries again to save the games and frames that are only in memory.
    pub fn retry(&mut self, pc: &mut Pc) {
        if self.unsaved() > 0 || !self.unsaved_frames.is_empty() {
            self.add(pc, &[]).ok();
        }
    }

    /// Whether the dates of this bowler's games include years, so that a new game's date should
    /// too.
    pub fn has_years(&self) -> bool {
        self.games_from(0).any(|(_, game)| game.date.year.is_some())
    }

    /// Moves the unwritten games to the score file, and says how many there were.
    pub fn write(&mut self, pc: &mut Pc) -> Result<usize> {
        let _lock = pc.lock_beside(&self.path)?;
        let (file, count) = (self.load(pc)?, self.unwritten.len());
        if count > 0 {
            self.unwritten_file.save_marked(pc, &self.unwritten, &self.written)?;
            self.saved = count;
            let last = self.unwritten.iter().map(|&game| (self.written.len(), game));
            let outcome = file.edit(pc, &[], &Vec::from_iter(last), None);
            if outcome.is_ok() {
                self.written.append(&mut self.unwritten);
                (self.saved, self.entered) = (0, Vec::new());
            }
            // The games are in the score file now, so a failure to clear them from NAME.BBW is
            // harmless: the `#N` markers left there stop them from being written twice.
            self.save_unwritten(pc).ok();
            outcome?;
        }
        Ok(count)
    }

    /// Replaces or deletes the game at `index`, provided that it is still `old`.
    pub fn change(
        &mut self,
        pc: &mut Pc,
        index: usize,
        old: Game,
        new: Option<FramedGame>,
    ) -> Result<()> {
        let _lock = pc.lock_beside(&self.path)?;
        let file = self.load(pc)?;
        if self.game(index) != Some(old) {
            let advice = "This is the new list; please try again";
            return Err(format!("Someone else has just changed {}. {advice}.", self.name()).into());
        }
        let row = new.as_ref().map(|&(game, _)| game);
        self.save_frames(pc).ok();
        let frames = self.frames(pc)?;
        let mut after = frames.games.clone();
        after.splice(index..=index, new);
        frames.update(pc, &after, |pc| self.change_row(pc, file, index, row))
    }

    fn change_row(
        &mut self,
        pc: &mut Pc,
        file: ScoreFileEditor,
        index: usize,
        new: Option<Game>,
    ) -> Result<()> {
        let Some(index) = index.checked_sub(self.written.len()) else {
            self.written = file.change(pc, index, new)?;
            return Ok(());
        };
        let mut changed = self.unwritten.clone();
        changed.splice(index..=index, new);
        if index < self.saved {
            self.unwritten_file.save(pc, &changed)?;
            self.saved = changed.len();
        }
        self.unwritten = changed;
        Ok(())
    }

    /// Moves the unwritten games to the `other` book. If that cannot save them, nothing moves.
    pub fn hand_over(&mut self, pc: &mut Pc, other: &mut Self) -> Result<()> {
        let _lock = pc.lock_beside(&other.path)?;
        // If this book's drive can no longer be read, the unwritten games that are in memory are
        // moved to the other book all the same.
        let is_readable = self.load_unwritten(pc).is_ok();
        other.load_unwritten(pc)?;
        let frames = self.frames(pc).ok();
        let both = [&other.unwritten[..], &self.unwritten].concat();
        other.unwritten_file.save(pc, &both)?;
        (other.saved, other.unwritten) = (both.len(), both);
        other.unsaved_frames = std::mem::take(&mut self.unsaved_frames);
        if let Some(mut frames) = frames {
            other.unsaved_frames = frames.games[self.written.len()..].to_vec();
            if other.save_frames(pc).is_ok() {
                frames.games.truncate(self.written.len());
                frames.save(pc).ok();
            }
        }
        self.unwritten.clear();
        let had_saved_games = std::mem::take(&mut self.saved) > 0;
        if had_saved_games && (!is_readable || self.save_unwritten(pc).is_err()) {
            let warning =
                self.unwritten_name() + " still has a copy of the games. Delete them there with L.";
            other.notes.push(Message::warning(warning));
        }
        Ok(())
    }

    /// Reads the score file and the unwritten games in NAME.BBW. The caller must hold the folder's
    /// lock.
    fn load(&mut self, pc: &mut Pc) -> Result<ScoreFileEditor> {
        self.load_unwritten(pc)?;
        let file = ScoreFileEditor::load(pc, &self.path)?;
        self.written.clone_from(&file.scores.games);
        Ok(file)
    }

    /// Reloads the unwritten games from NAME.BBW, and keeps any that are only in memory because
    /// they could not be saved.
    fn load_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        let found = self.unwritten_file.load(pc, &mut self.notes)?;
        let lost =
            if found.is_rolled_back { self.lost_games(pc, &found.games) } else { Vec::new() };
        if !lost.is_empty() {
            let (name, games) = (self.unwritten_name(), counted(lost.len(), "game"));
            let warning = format!("{name} had lost {games}, which BBASE still had.");
            self.notes.push(Message::warning(warning));
            let frames = self.entered.iter().filter(|(game, _)| lost.contains(game));
            self.unsaved_frames.splice(..0, frames.cloned());
        }
        let stale = std::mem::replace(&mut self.saved, found.games.len());
        self.unwritten.splice(..stale, found.games.into_iter().chain(lost));
        Ok(())
    }

    /// The games that this machine had seen saved, but which are neither among those `found` nor
    /// newly in the score file.
    fn lost_games(&self, pc: &mut Pc, found: &[Game]) -> Vec<Game> {
        let mut safe = found.to_vec();
        if let Ok(file) = ScoreFileEditor::load(pc, &self.path) {
            safe.extend(multiset_difference(&file.scores.games, &self.written));
        }
        multiset_difference(&self.unwritten[..self.saved], &safe).into_iter().copied().collect()
    }

    fn save_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        self.unwritten_file.save(pc, &self.unwritten)?;
        self.saved = self.unwritten.len();
        Ok(())
    }
}
