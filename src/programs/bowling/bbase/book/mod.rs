//! One bowler's games: those written to NAME.BCF, and then those that are not yet.
//!
//! The disk holds the truth. Each change takes its lock and reads the files afresh, so two machines
//! can work on one bowler.

mod master;
mod waiting;

use std::collections::HashSet;

use crate::pc::disk::with_default_extension;
use crate::pc::{DosPath, Error, Explain, Pc, Result};
use crate::programs::bowling::scores::{EXTENSION, Game, WAITING_EXTENSION};
use crate::ui::Message;
use master::Master;

pub struct Book {
    pub path: DosPath,
    waiting_path: DosPath,
    pub written: Vec<Game>,
    pub unwritten: Vec<Game>,
    /// How many of the unwritten games are in NAME.BBW. The disk refused the rest.
    saved: usize,
    /// News of the files, until the user is told.
    pub notes: Vec<Message>,
}

impl Book {
    /// The score file that a typed name stands for. It need not exist.
    pub fn locate(pc: &Pc, typed: &str) -> Result<DosPath> {
        let name = with_default_extension(typed, EXTENSION);
        let path = pc.disk.resolve_path(&name).about(typed)?;
        let extension = path.name().map_or("", |name| name.extension());
        if extension == EXTENSION || extension == WAITING_EXTENSION {
            return Ok(pc.disk.sibling(&path, EXTENSION));
        }
        let cause = "BBASE keeps games in .BCF files. Give a plain name, such as KASE";
        Err(Error::Message(format!("{}: {cause}.", typed.trim())))
    }

    /// With nothing read yet.
    pub fn at(pc: &Pc, path: DosPath) -> Self {
        let waiting_path = pc.disk.sibling(&path, WAITING_EXTENSION);
        Self {
            path,
            waiting_path,
            written: Vec::new(),
            unwritten: Vec::new(),
            saved: 0,
            notes: Vec::new(),
        }
    }

    pub fn name(&self) -> String {
        self.path.file_name()
    }

    pub fn waiting_name(&self) -> String {
        self.waiting_path.file_name()
    }

    pub fn count(&self) -> usize {
        self.written.len() + self.unwritten.len()
    }

    /// The written games come first.
    pub fn game(&self, index: usize) -> Option<Game> {
        self.written.iter().chain(&self.unwritten).nth(index).copied()
    }

    /// How many games are in memory alone.
    pub fn at_risk(&self) -> usize {
        self.unwritten.len() - self.saved
    }

    /// Reads both files, and gives the warnings about the score file's rows.
    pub fn read(&mut self, pc: &mut Pc) -> Result<Vec<String>> {
        let _lock = pc.lock_beside(&self.path);
        let file = self.load(pc)?.file;
        self.written = file.games;
        Ok(file.warnings)
    }

    /// Reads NAME.BBW alone.
    pub fn read_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        let _lock = pc.lock_beside(&self.path);
        self.load_unwritten(pc)
    }

    /// Adds to the unwritten games. After a fault they are held in memory.
    pub fn add(&mut self, pc: &mut Pc, games: &[Game]) -> Result<()> {
        let _lock = pc.lock_beside(&self.path);
        self.unwritten.extend(games);
        self.load_unwritten(pc)?;
        self.save_unwritten(pc)
    }

    /// Moves the unwritten games to the score file, and says how many there were.
    pub fn write(&mut self, pc: &mut Pc) -> Result<usize> {
        let _lock = pc.lock_beside(&self.path);
        let (master, count) = (self.load(pc)?, self.unwritten.len());
        if count == 0 {
            self.written = master.file.games;
            return Ok(0);
        }
        waiting::announce(pc, &self.waiting_path, &self.unwritten, &master.file.games)?;
        self.saved = count;
        let outcome = master.append(pc, &self.unwritten).map(|games| {
            (self.written, self.unwritten, self.saved) = (games, Vec::new(), 0);
            count
        });
        // Should this fail, the marks that stay behind tell the same story.
        self.save_unwritten(pc).ok();
        outcome
    }

    /// Writes the games that `choose` picks in view of the written ones, and says how many.
    pub fn write_chosen(
        &mut self,
        pc: &mut Pc,
        choose: impl FnOnce(&mut Pc, &[Game]) -> Result<Vec<Game>>,
    ) -> Result<usize> {
        let _lock = pc.lock_beside(&self.path);
        let master = self.load(pc)?;
        let new = choose(pc, &master.file.games)?;
        self.written = if new.is_empty() { master.file.games } else { master.append(pc, &new)? };
        Ok(new.len())
    }

    /// Replaces or deletes the game at `index`, provided that it is still `old`.
    pub fn change(
        &mut self,
        pc: &mut Pc,
        index: usize,
        old: Game,
        new: Option<Game>,
    ) -> Result<()> {
        let _lock = pc.lock_beside(&self.path);
        let master = self.load(pc)?;
        self.written.clone_from(&master.file.games);
        if self.game(index) != Some(old) {
            let name = self.name();
            return Err(Error::Message(format!(
                "Someone else has just changed {name}. This is the new list; please try again."
            )));
        }
        let Some(index) = index.checked_sub(self.written.len()) else {
            self.written = master.change(pc, index, new)?;
            return Ok(());
        };
        let mut changed = self.unwritten.clone();
        changed.splice(index..=index, new);
        if index < self.saved {
            waiting::save(pc, &self.waiting_path, &changed)?;
            self.saved = changed.len();
        }
        self.unwritten = changed;
        Ok(())
    }

    /// Makes the unwritten games those of `other`, which must be able to save them.
    pub fn hand_over(&mut self, pc: &mut Pc, other: &mut Self) -> Result<()> {
        let _lock = pc.lock_beside(&other.path);
        // On a drive that has gone, what is in memory is all there is.
        let is_readable = self.load_unwritten(pc).is_ok();
        other.load_unwritten(pc)?;
        let both = [&other.unwritten[..], &self.unwritten].concat();
        waiting::save(pc, &other.waiting_path, &both)?;
        (other.saved, other.unwritten) = (both.len(), both);
        self.unwritten.clear();
        if std::mem::take(&mut self.saved) > 0 && (!is_readable || self.save_unwritten(pc).is_err())
        {
            let name = self.waiting_name();
            other
                .notes
                .push(Message::warning(format!("{name} still has a copy. Delete it later.")));
        }
        Ok(())
    }

    fn load(&mut self, pc: &mut Pc) -> Result<Master> {
        self.load_unwritten(pc)?;
        Master::load(pc, &self.path)
    }

    fn load_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        let games = waiting::load(pc, &self.waiting_path, &self.path, &mut self.notes)?;
        if games.is_empty() && self.saved > 0 {
            self.keep_vanished(pc)?;
        }
        let stale = std::mem::replace(&mut self.saved, games.len());
        self.unwritten.splice(..stale, games);
        Ok(())
    }

    /// NAME.BBW has gone. Another machine may have written its games; if the score file lacks them,
    /// the disk was changed, and memory has the only copy.
    fn keep_vanished(&mut self, pc: &mut Pc) -> Result<()> {
        let written: HashSet<Game> = Master::load(pc, &self.path)?.file.games.into_iter().collect();
        let saved = self.unwritten.drain(..std::mem::take(&mut self.saved));
        let kept: Vec<Game> = saved.filter(|game| !written.contains(game)).collect();
        if !kept.is_empty() {
            let name = self.waiting_name();
            self.notes
                .push(Message::warning(format!("{name} had gone, but BBASE still had its games.")));
        }
        self.unwritten.splice(..0, kept);
        Ok(())
    }

    fn save_unwritten(&mut self, pc: &mut Pc) -> Result<()> {
        waiting::save(pc, &self.waiting_path, &self.unwritten)?;
        self.saved = self.unwritten.len();
        Ok(())
    }
}
