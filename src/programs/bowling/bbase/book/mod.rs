//! One bowler's games: those written to NAME.BCF, and then those that are not yet.
//!
//! Unwritten games wait in NAME.BBW. Each change locks the folder and reads both files again, so
//! two machines can work on one bowler without losing each other's games.

mod frames;
mod score_file;
mod unwritten;

use std::collections::HashSet;

use crate::pc::disk::with_default_extension;
use crate::pc::text::counted;
use crate::pc::{DosPath, Explain, Pc, Result};
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::import::Merge;
use crate::programs::bowling::scores::{EXTENSION, Game, UNWRITTEN_EXTENSION};
use crate::ui::Message;
pub use score_file::BOWLER_LABEL;
use score_file::ScoreFileEditor;

/// A bowler's score book: every game in the score file, and the new ones that `W` has not yet
/// written to it.
pub struct Book {
    pub path: DosPath,
    unwritten_path: DosPath,
    pub written: Vec<Game>,
    pub unwritten: Vec<Game>,
    /// How many of the unwritten games are in NAME.BBW. The rest could not be saved, and are only
    /// in memory.
    saved: usize,
    /// The newest games with their frames, kept here until those are saved in NAME.BFR.
    unsaved_frames: Vec<FramedGame>,
    /// The bowler's full name, for the first line of a new file.
    pub bowler: Option<String>,
    /// Messages about the files, which the next screen shows and removes.
    pub notes: Vec<Message>,
}

impl Book {
    /// The book for a name that the user typed. Its files need not exist, and are not read yet.
    pub fn named(pc: &Pc, typed: &str) -> Result<Self> {
        let name = with_default_extension(typed, EXTENSION);
        let path = pc.disk.resolve_path(&name).about(typed)?;
        let extension = path.name().map_or("", |name| name.extension());
        if extension == EXTENSION || extension == UNWRITTEN_EXTENSION {
            return Ok(Self::at(pc, pc.disk.sibling(&path, EXTENSION)));
        }
        let cause = "BBASE keeps games in .BCF files. Give a plain name, such as KASE";
        Err(format!("{}: {cause}.", typed.trim()).into())
    }

    /// The book for the score file at `path`, which is not read yet.
    pub fn at(pc: &Pc, path: DosPath) -> Self {
        let unwritten_path = pc.disk.sibling(&path, UNWRITTEN_EXTENSION);
        let (written, unwritten, saved, unsaved_frames, bowler, notes) = Default::default();
        Self { path, unwritten_path, written, unwritten, saved, unsaved_frames, bowler, notes }
    }

    pub fn name(&self) -> String {
        self.path.full_name()
    }

    pub fn unwritten_name(&self) -> String {
        self.unwritten_path.full_name()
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

    /// Reads both files, and gives the warnings about the score file's rows.
    pub fn read(&mut self, pc: &mut Pc) -> Result<Vec<String>> {
        let _lock = pc.lock_beside(&self.path)?;
        Ok(self.load(pc)?.scores.warnings)
    }

    /// Reads NAME.BBW alone.
    pub fn read_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        let _lock = pc.lock_beside(&self.path)?;
        self.load_unwritten(pc)
    }

    /// Adds to the unwritten games. If the disk refuses them or their frames, those stay in memory.
    pub fn add(&mut self, pc: &mut Pc, games: &[FramedGame]) -> Result<()> {
        self.unwritten.extend(games.iter().map(|(game, _)| game));
        self.unsaved_frames.extend_from_slice(games);
        let _lock = pc.lock_beside(&self.path)?;
        self.load_unwritten(pc)?;
        let frames_saved = self.save_frames(pc);
        self.save_unwritten(pc).and(frames_saved)
    }

    /// Tries again to save the games and frames that are only in memory.
    pub fn retry(&mut self, pc: &mut Pc) {
        if self.unsaved() > 0 || !self.unsaved_frames.is_empty() {
            self.add(pc, &[]).ok();
        }
    }

    /// Whether the games have years, so that a new one should too.
    pub fn has_years(&self) -> bool {
        self.games_from(0).any(|(_, game)| game.date.year.is_some())
    }

    /// Moves the unwritten games to the score file, and says how many there were.
    pub fn write(&mut self, pc: &mut Pc) -> Result<usize> {
        let _lock = pc.lock_beside(&self.path)?;
        let (file, count) = (self.load(pc)?, self.unwritten.len());
        if count > 0 {
            unwritten::save_marked(pc, &self.unwritten_path, &self.unwritten, &self.written)?;
            self.saved = count;
            let last = self.unwritten.iter().map(|&game| (self.written.len(), game));
            let outcome = file.insert(pc, &Vec::from_iter(last), None);
            if outcome.is_ok() {
                self.written.append(&mut self.unwritten);
                self.saved = 0;
            }
            // A failure here is harmless: the marks left in NAME.BBW show which games arrived.
            self.save_unwritten(pc).ok();
            outcome?;
        }
        Ok(count)
    }

    /// Shows `compare` the written games, and adds to the score file those that it finds to be new.
    /// A preview adds none.
    pub fn import<'a>(
        &mut self,
        pc: &mut Pc,
        is_preview: bool,
        compare: impl FnOnce(&mut Pc, &[Game]) -> Result<Merge<'a>>,
    ) -> Result<Merge<'a>> {
        if is_preview {
            let file = pc.disk.is_file(&self.path).then(|| ScoreFileEditor::load(pc, &self.path));
            let written = file.transpose()?.map(|file| file.scores.games).unwrap_or_default();
            return compare(pc, &written);
        }
        let _lock = pc.lock_beside(&self.path)?;
        let file = self.load(pc)?;
        let merge = compare(pc, &self.written)?;
        let new = Vec::from_iter(merge.new.iter().map(|(place, it)| (*place, it.game)));
        let bowler = self.bowler.as_deref();
        self.written = self.import_frames(pc, &merge, |pc| file.insert(pc, &new, bowler))?;
        Ok(merge)
    }

    /// Puts the score file in date order, and returns its backup's name if any row had to move. The
    /// frames need no change, because they are found by their rows' contents.
    pub fn sort(&mut self, pc: &mut Pc) -> Result<Option<String>> {
        let _lock = pc.lock_beside(&self.path)?;
        pc.disk.entry(&self.path).about(&self.name())?;
        let backup = self.load(pc)?.sort(pc)?;
        self.load(pc).map(|_| backup)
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
        frames.replace(pc, index, new, |pc| self.change_row(pc, file, index, row))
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
            unwritten::save(pc, &self.unwritten_path, &changed)?;
            self.saved = changed.len();
        }
        self.unwritten = changed;
        Ok(())
    }

    /// Moves the unwritten games to the `other` book. If that cannot save them, nothing moves.
    pub fn hand_over(&mut self, pc: &mut Pc, other: &mut Self) -> Result<()> {
        let _lock = pc.lock_beside(&other.path)?;
        // If this book's drive has gone, the games in memory are moved as they are.
        let is_readable = self.load_unwritten(pc).is_ok();
        other.load_unwritten(pc)?;
        let frames = self.frames(pc).ok();
        let both = [&other.unwritten[..], &self.unwritten].concat();
        unwritten::save(pc, &other.unwritten_path, &both)?;
        (other.saved, other.unwritten) = (both.len(), both);
        other.unsaved_frames = std::mem::take(&mut self.unsaved_frames);
        if let Some(mut frames) = frames {
            other.unsaved_frames = frames.games[self.written.len()..].to_vec();
            if other.save_frames(pc).is_ok() {
                frames.remove_last(pc, self.unwritten.len());
            }
        }
        self.unwritten.clear();
        let had_saved_games = std::mem::take(&mut self.saved) > 0;
        if had_saved_games && (!is_readable || self.save_unwritten(pc).is_err()) {
            let warning = self.unwritten_name() + " still has a copy. Delete it later.";
            other.notes.push(Message::warning(warning));
        }
        Ok(())
    }

    /// Reads both files. The caller holds the lock.
    fn load(&mut self, pc: &mut Pc) -> Result<ScoreFileEditor> {
        self.load_unwritten(pc)?;
        let file = ScoreFileEditor::load(pc, &self.path)?;
        self.written.clone_from(&file.scores.games);
        Ok(file)
    }

    /// Replaces the saved games with those that NAME.BBW has now, and keeps those only in memory.
    fn load_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        let games = unwritten::load(pc, &self.unwritten_path, &self.path, &mut self.notes)?;
        if games.is_empty() && self.saved > 0 {
            self.keep_vanished(pc)?;
        }
        let stale = std::mem::replace(&mut self.saved, games.len());
        self.unwritten.splice(..stale, games);
        Ok(())
    }

    /// Called when NAME.BBW has gone. Another machine may have written its games. Any that the
    /// score file lacks are kept, since the disk must have been changed and memory has the only
    /// copy.
    fn keep_vanished(&mut self, pc: &mut Pc) -> Result<()> {
        let written =
            HashSet::<Game>::from_iter(ScoreFileEditor::load(pc, &self.path)?.scores.games);
        let saved = self.unwritten.drain(..std::mem::take(&mut self.saved));
        let kept: Vec<Game> = saved.filter(|game| !written.contains(game)).collect();
        if !kept.is_empty() {
            let warning = self.unwritten_name() + " had gone, but BBASE still had its games.";
            self.notes.push(Message::warning(warning));
        }
        self.unwritten.splice(..0, kept);
        Ok(())
    }

    fn save_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        unwritten::save(pc, &self.unwritten_path, &self.unwritten)?;
        self.saved = self.unwritten.len();
        Ok(())
    }
}
