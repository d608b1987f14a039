//! `NAME.BFR`: the frames of the games in `NAME.BCF`. BBASE writes it, and PINS reads it.
//!
//! Two files cannot be replaced in one step, and the score file may be edited by hand. So a record
//! does not point at a row by its position. It repeats the row, and belongs to whichever row says
//! the same. Sorting the score file, or moving a game to it from `NAME.BBW`, needs no change here.
//!
//! Frames are saved before their row, and removed after it. A kill can therefore leave an *orphan*
//! record, which fits no row, but never a row that has lost its frames. Orphans are ignored, and are
//! kept in case a hand edit is undone.
//!
//! To change the file, take the score file's lock, [`load`](FramesFile::load), and then call
//! [`add`](FramesFile::add) or [`replace`](FramesFile::replace).

mod format;
#[cfg(test)]
mod properties;

use std::collections::{HashMap, HashSet};

use super::frames::ScoreSheet;
use super::scores::Game;
use crate::pc::disk::Change;
use crate::pc::text::{counted, listed};
use crate::pc::{DosPath, Explain, Pc, Result};
use format::{FrameRecord, key};

pub const EXTENSION: &str = "BFR";

/// A game, and its frames if they are known.
pub type FramedGame = (Game, Option<ScoreSheet>);

/// A bowler's frames file in memory, with each record matched to its game.
pub struct FramesFile {
    path: DosPath,
    /// The games that were given to [`FramesFile::load`], in the same order.
    pub games: Vec<FramedGame>,
    orphans: Vec<FrameRecord>,
}

impl FramesFile {
    /// Reads the frames that are kept beside `score_file`, and finds those of each of `games`. BBASE
    /// must give every game of the bowler, the unwritten ones too.
    ///
    /// If there is no such file, no game has frames. A damaged or newer file is an error whose
    /// message names the cause, so there is no way to write over one.
    pub fn load<'a>(
        pc: &mut Pc,
        score_file: &DosPath,
        games: impl IntoIterator<Item = &'a Game>,
    ) -> Result<Self> {
        let path = pc.disk.sibling(score_file, EXTENSION);
        let (games, orphans) = pair(games, format::load(pc, &path)?);
        Ok(Self { path, games, orphans })
    }

    /// A sentence for the user, if any frames fit no row.
    pub fn notice(&self) -> Option<String> {
        let describe = |orphan: &FrameRecord| format!("{} {}", orphan.game.date, orphan.game.pins);
        let orphans: Vec<String> = self.orphans.iter().map(describe).collect();
        let (name, games) = (self.path.file_name(), counted(orphans.len(), "game"));
        let notice = format!(
            "{name} has frames for {games} whose row has changed or gone: {}. They are ignored.",
            listed(&orphans, 3)
        );
        (!orphans.is_empty()).then_some(notice)
    }

    /// Saves the frames of new games. Call this first, and then write the games' rows.
    pub fn add(&mut self, pc: &mut Pc, new: impl IntoIterator<Item = FramedGame>) -> Result<()> {
        self.games.extend(new);
        self.save(pc, None)
    }

    /// Removes the frames of the last `count` games, whose rows have gone or were never written. If
    /// that fails, they are only orphans.
    pub fn remove_last(&mut self, pc: &mut Pc, count: usize) {
        self.games.truncate(self.games.len().saturating_sub(count));
        self.save(pc, None).ok();
    }

    /// Corrects the game at `index`, or deletes it if `new` is `None`. `write_row` must make the same
    /// change to the score file, and is called at the safe moment. If it fails, nothing has changed.
    pub fn replace<T>(
        mut self,
        pc: &mut Pc,
        index: usize,
        new: Option<FramedGame>,
        write_row: impl FnOnce(&mut Pc) -> Result<T>,
    ) -> Result<T> {
        let (old_game, old_sheet) = &self.games[index];
        let is_same_row = new.as_ref().is_some_and(|(game, _)| key(game) == key(old_game));
        if old_sheet.is_none() && new.as_ref().is_none_or(|(_, sheet)| sheet.is_none()) {
            return write_row(pc);
        }
        // While the row is being written, the file has the frames for both its old and new forms.
        self.save(pc, new.as_ref())?;
        let written = write_row(pc);
        if written.is_ok() {
            self.games.splice(index..=index, new);
        }
        let saved = self.save(pc, None);
        // A failure of this save only leaves an orphan, unless the frames were all that changed.
        if is_same_row { written.and_then(|value| saved.map(|()| value)) } else { written }
    }

    /// Writes the frames of every game, then `extra`, then the orphans. With none, there is no file.
    fn save(&self, pc: &mut Pc, extra: Option<&FramedGame>) -> Result<()> {
        let games = self.games.iter().chain(extra);
        let mut lines: Vec<String> =
            games.filter_map(|(game, sheet)| format::line(game, sheet.as_ref()?)).collect();
        // A game that is entered again after a kill takes the place of the orphan that it left.
        let in_use: HashSet<&String> = lines.iter().collect();
        let orphans =
            self.orphans.iter().filter_map(|orphan| format::line(&orphan.game, &orphan.sheet));
        let orphans: Vec<String> = orphans.filter(|line| !in_use.contains(line)).collect();
        lines.extend(orphans);
        let saved = if !lines.is_empty() {
            pc.save_at_once(&self.path, format::text(&lines).as_bytes())
        } else if pc.disk.is_file(&self.path) {
            pc.disk.change(&self.path, Change::RemoveFile)
        } else {
            Ok(())
        };
        saved.about(&self.path.file_name())
    }
}

/// Gives each game the frames of the record that repeats it, and returns the records left over.
/// Rows that say the same take their records in order.
fn pair<'a>(
    games: impl IntoIterator<Item = &'a Game>,
    records: Vec<FrameRecord>,
) -> (Vec<FramedGame>, Vec<FrameRecord>) {
    // Each list is in reverse, so that `pop` takes the earliest record.
    let mut unclaimed: HashMap<Game, Vec<(usize, FrameRecord)>> = HashMap::new();
    for (number, record) in records.into_iter().enumerate().rev() {
        unclaimed.entry(record.game).or_default().push((number, record));
    }
    let mut claim = |game: Game| Some(unclaimed.get_mut(&key(&game))?.pop()?.1.sheet);
    let mut games: Vec<FramedGame> = games.into_iter().map(|&game| (game, claim(game))).collect();
    // A row that has since been given its year is still the same game.
    for (game, sheet) in games.iter_mut().filter(|(_, sheet)| sheet.is_none()) {
        *sheet = claim(Game { date: game.date.without_year(), ..*game });
    }
    let mut orphans: Vec<_> = unclaimed.into_values().flatten().collect();
    orphans.sort_by_key(|(number, _)| *number);
    (games, orphans.into_iter().map(|(_, record)| record).collect())
}
