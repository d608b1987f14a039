//! Keeping NAME.BFR, the file of ball-by-ball frames, in step with a bowler's games.

use super::ScoreBook;
use crate::pc::{Pc, Result};
use crate::programs::bowling::frames_file::{FramedGame, FramesFile};

impl ScoreBook {
    /// Every game with its frames, including frames that are not on the disk yet.
    pub fn frames(&self, pc: &mut Pc) -> Result<FramesFile> {
        // Games whose frames are only in memory are left out while the file's records are matched
        // to games. Otherwise one could be given the frames of a leftover record that looks like
        // it.
        let mut older = Vec::from_iter(self.written.iter().chain(&self.unwritten));
        let (mut new, mut end) = (Vec::new(), older.len());
        for framed in self.unsaved_frames.iter().rev() {
            if let Some(at) = older[..end].iter().rposition(|&game| *game == framed.0) {
                older.remove(at);
                new.push((at, framed.clone()));
                end = at;
            }
        }
        let mut file = FramesFile::load(pc, &self.path, older)?;
        new.into_iter().rev().for_each(|(at, framed)| file.games.insert(at, framed));
        Ok(file)
    }

    /// Saves any frames that are only in memory. The caller must hold the folder's lock.
    pub(super) fn save_frames(&mut self, pc: &mut Pc) -> Result<()> {
        if !self.unsaved_frames.is_empty() {
            // A failure to save NAME.BFR, the frames file, is an error only if a new game has
            // frames. Games without frames are accepted even if that file is damaged.
            let saved = self.frames(pc).and_then(|mut file| file.save(pc));
            if self.unsaved_frames.iter().any(|(_, sheet)| sheet.is_some()) {
                saved?;
            }
            self.unsaved_frames.clear();
        }
        Ok(())
    }

    /// Changes the written games to those that `change` makes of them, keeping the frames in step.
    /// `write_rows` must make the same change to the score file. If NAME.BFR cannot be read, the
    /// games are shown without frames, and only a change that adds frames fails.
    pub(super) fn rewrite<Plan, T>(
        &self,
        pc: &mut Pc,
        change: impl FnOnce(&mut Pc, Vec<FramedGame>) -> Result<(Vec<FramedGame>, Plan)>,
        write_rows: impl FnOnce(&mut Pc, Plan) -> Result<T>,
    ) -> Result<T> {
        match self.frames(pc) {
            Ok(file) => {
                let (written, unwritten) = file.games.split_at(self.written.len());
                let (mut after, plan) = change(pc, written.to_vec())?;
                if after == written {
                    return write_rows(pc, plan);
                }
                after.extend_from_slice(unwritten);
                file.update(pc, &after, |pc| write_rows(pc, plan))
            }
            Err(error) => {
                let cause = error.into_message()?;
                let (after, plan) =
                    change(pc, self.written.iter().map(|&it| (it, None)).collect())?;
                if after.iter().any(|(_, sheet)| sheet.is_some()) {
                    return Err(cause.into());
                }
                write_rows(pc, plan)
            }
        }
    }
}
