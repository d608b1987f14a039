//! One run of ALFIE: what lasts from story to story, and keeping the answers safe.

use super::game::{Entry, Game};
use crate::pc::{Dice, Journal, Pc};

pub struct Session {
    pub dice: Dice,
    pub journal: Journal,
    /// Whether the game has changes that the recovery file lacks, because the disk refused them.
    is_unstored: bool,
}

impl Session {
    pub fn new(pc: &mut Pc) -> Self {
        Self { dice: pc.new_dice(), journal: pc.journal::<Game>(None), is_unstored: false }
    }

    /// Records the answer for a blank, and stores it at once in the recovery file.
    pub fn answer(&mut self, pc: &mut Pc, game: &mut Game, blank: usize, answer: String) {
        let entry = Entry { blank, answer };
        if game.apply(&entry).is_some() && !self.journal.append(&entry) {
            self.store(pc, game);
        }
    }

    /// Stores the whole game.
    pub fn store(&mut self, pc: &mut Pc, game: &Game) {
        pc.checkpoint(&mut self.journal, game);
        self.is_unstored = self.journal.is_failing();
    }

    /// Tries again to store whatever the disk refused, in case its folder has come back.
    pub fn retry(&mut self, pc: &mut Pc, game: &Game) {
        if self.is_unstored {
            self.store(pc, game);
        }
    }

    /// Removes the recovery file, once there is nothing left to resume.
    pub fn forget(&mut self) {
        self.journal.clear();
        self.is_unstored = false;
    }
}
