//! Keeping NAME.BFR in step with a book's games.

use super::Book;
use crate::pc::{Pc, Result};
use crate::programs::bowling::frames_file::FramesFile;
use crate::programs::bowling::import::Merge;

impl Book {
    /// Every game with its frames, including frames that are not on the disk yet.
    pub fn frames(&self, pc: &mut Pc) -> Result<FramesFile> {
        let mut file =
            FramesFile::load(pc, &self.path, self.written.iter().chain(&self.unwritten))?;
        let mut end = file.games.len();
        for (game, sheet) in self.unsaved_frames.iter().rev() {
            if let Some(at) = file.games[..end].iter().rposition(|(other, _)| other == game) {
                (file.games[at].1, end) = (sheet.clone(), at);
            }
        }
        Ok(file)
    }

    /// Saves any frames that are only in memory. The caller must hold the folder's lock.
    pub(super) fn save_frames(&mut self, pc: &mut Pc) -> Result<()> {
        if self.unsaved_frames.iter().any(|(_, sheet)| sheet.is_some()) {
            self.frames(pc)?.add(pc, [])?;
        }
        self.unsaved_frames.clear();
        Ok(())
    }

    /// Saves the frames of an import and then calls `write_rows`. Games that are written already
    /// get the frames that they lack. The caller holds the lock.
    pub(super) fn import_frames<T>(
        &self,
        pc: &mut Pc,
        merge: &Merge,
        write_rows: impl FnOnce(&mut Pc) -> Result<T>,
    ) -> Result<T> {
        if merge.new.iter().chain(&merge.old).all(|(_, it)| it.sheet.is_none()) {
            return write_rows(pc);
        }
        let mut file = self.frames(pc)?;
        for (index, imported) in &merge.old {
            let (_, sheet) = &mut file.games[*index];
            *sheet = sheet.take().or_else(|| imported.sheet.clone());
        }
        file.add(pc, merge.new.iter().map(|(_, it)| (it.game, it.sheet.clone())))?;
        write_rows(pc).inspect_err(|_| file.remove_last(pc, merge.new.len()))
    }
}
