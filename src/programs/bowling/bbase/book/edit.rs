//! Changing many written games in one step: importing, and sorting.

use super::ScoreBook;
use super::score_file::ScoreFileEditor;
use crate::pc::{ExplainDiskError, Pc, Result};
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::frames_file::{FramedGame, FramesFile};
use crate::programs::bowling::scores::sorted_by_date;

/// Changes to a book's written games. Every index refers to the games as they were before.
#[derive(Default)]
pub struct GameChanges {
    /// The indexes of the games to remove from the score file, in rising order.
    pub remove: Vec<usize>,
    /// New games in rising order, each to go before the game at its index, or else at the end.
    pub insert: Vec<(usize, FramedGame)>,
    /// The games whose score-file rows stay as they are, but whose ball-by-ball frames are replaced
    /// or removed. Each is given as its index and its new frames.
    pub set_frames: Vec<(usize, Option<ScoreSheet>)>,
}

impl GameChanges {
    fn apply(&self, mut games: Vec<FramedGame>) -> Vec<FramedGame> {
        self.set_frames.iter().for_each(|(index, sheet)| games[*index].1 = sheet.clone());
        let (mut insert, mut after) = (self.insert.iter().peekable(), Vec::new());
        for (index, game) in games.into_iter().enumerate() {
            while let Some((_, new)) = insert.next_if(|(place, _)| *place == index) {
                after.push(new.clone());
            }
            after.extend(self.remove.binary_search(&index).is_err().then_some(game));
        }
        after.extend(insert.map(|(_, new)| new.clone()));
        after
    }
}

impl ScoreBook {
    /// Shows `plan` the written games, and makes the changes that it returns. No other machine can
    /// change the file in between.
    pub fn edit(
        &mut self,
        pc: &mut Pc,
        plan: impl FnOnce(&mut Pc, &[FramedGame]) -> Result<GameChanges>,
    ) -> Result<()> {
        let _lock = pc.lock_beside(&self.path)?;
        let file = self.load(pc)?;
        self.written = self.rewrite(
            pc,
            |pc, games| plan(pc, &games).map(|edit| (edit.apply(games), edit)),
            |pc, edit| {
                let rows = Vec::from_iter(edit.insert.iter().map(|(at, (game, _))| (*at, *game)));
                file.edit(pc, &edit.remove, &rows, self.bowler.as_deref())
            },
        )?;
        Ok(())
    }

    /// The written games, read without locking or changing anything. If NAME.BFR cannot be read,
    /// they have no frames.
    pub fn peek(&self, pc: &mut Pc) -> Result<Vec<FramedGame>> {
        if !pc.disk.is_file(&self.path) {
            return Ok(Vec::new());
        }
        let games = ScoreFileEditor::load(pc, &self.path)?.scores.games;
        match FramesFile::load(pc, &self.path, &games) {
            Ok(file) => Ok(file.games),
            Err(error) => {
                error.into_message().map(|_| games.iter().map(|&it| (it, None)).collect())
            }
        }
    }

    /// Puts the score file in date order, and returns its backup's name if any row had to move.
    pub fn sort(&mut self, pc: &mut Pc) -> Result<Option<String>> {
        let _lock = pc.lock_beside(&self.path)?;
        pc.disk.entry(&self.path).about(&self.name())?;
        let (file, order) = (self.load(pc)?, sorted_by_date(&self.written));
        if order.is_sorted() {
            return Ok(None);
        }
        let backup = self.rewrite(
            pc,
            |_, games| Ok((order.iter().map(|&index| games[index].clone()).collect(), ())),
            |pc, ()| file.reorder(pc, &order),
        )?;
        self.load(pc).map(|_| Some(backup))
    }
}
