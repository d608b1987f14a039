//! One run of ALFIE: what lasts from story to story, and keeping the answers safe.

use super::files;
use super::history::History;
use super::rules::game::{AnswerEntry, Game};
use super::rules::party::{self, Party};
use crate::pc::{Dice, Error, ExplainDiskError, Journal, Pc, Result};

/// The state that lasts for one run of ALFIE, from story to story.
pub struct Session {
    pub dice: Dice,
    pub journal: Journal,
    /// Whether the game has changes that the recovery file lacks, because the disk refused them.
    is_unstored: bool,
    /// Updates to the history of played stories and guests that could not be written to disk. They
    /// are kept here to be tried again.
    unstored_history: Option<History>,
}

impl Session {
    pub fn new(pc: &mut Pc) -> Self {
        Self {
            dice: pc.new_dice(),
            journal: pc.journal::<Game>(None),
            is_unstored: false,
            unstored_history: None,
        }
    }

    /// Chooses a party's next story: one never played on this disk, or else the least recent.
    pub fn pick_story(&mut self, pc: &mut Pc, party: Party) -> Result<Game> {
        let mut stories = files::list(&pc.disk).explain(|cause| format!("{cause}."))?;
        party::sort_least_recent_first(&mut stories, &self.history(pc).played, &mut self.dice);
        for path in &stories {
            match files::load(pc, path) {
                Ok(mut game) if !game.story().blanks().is_empty() => {
                    // The story is recorded as played now, so that guests who abandon it get
                    // another next time.
                    let played = vec![game.name().into()];
                    self.remember(pc, History { played, ..History::default() });
                    game.party = Some(party);
                    return Ok(game);
                }
                Ok(_) | Err(Error::Message(_)) => {}
                Err(stop) => return Err(stop),
            }
        }
        Err("No story in this directory can be played. ALFIE /CHECK name says why.".into())
    }

    /// Records the answer for a blank, and stores it at once in the recovery file.
    pub fn answer(&mut self, pc: &mut Pc, game: &mut Game, blank: usize, answer: String) {
        let entry = AnswerEntry { blank, answer };
        if game.apply(&entry).is_some() && !self.journal.append(&entry) {
            self.store(pc, game);
        }
        if game.is_finished() {
            self.remember_finished(pc, game);
        }
    }

    /// Makes `game` the story that `/LAST` brings back.
    pub fn remember_finished(&mut self, pc: &Pc, game: &Game) {
        let mut game = game.clone();
        // The history cannot store who gave each word from a phone, so it leaves those guests out
        // rather than credit the wrong ones.
        game.was_party |= game.party.take_if(|party| !party.givers.is_empty()).is_some();
        let (played, last) = (vec![game.name().into()], Some(game));
        self.remember(pc, History { played, last, ..History::default() });
    }

    pub fn history(&self, pc: &Pc) -> History {
        let mut history = History::load(pc);
        history.add(self.unstored_history.clone().unwrap_or_default());
        history
    }

    pub fn remember(&mut self, pc: &Pc, update: History) {
        self.unstored_history.get_or_insert_default().add(update);
        self.retry_history(pc);
    }

    /// Tries again to write any answers or history that could not be saved earlier, in case the
    /// disk's folder is available again.
    pub fn retry(&mut self, pc: &mut Pc, game: &Game) {
        if self.is_unstored {
            self.store(pc, game);
        }
        self.retry_history(pc);
    }

    pub fn retry_history(&mut self, pc: &Pc) {
        self.unstored_history.take_if(|update| History::store(pc, update).is_ok());
    }

    /// Removes the recovery file, once there is nothing left to resume.
    pub fn forget(&mut self) {
        self.journal.clear();
        self.is_unstored = false;
    }

    fn store(&mut self, pc: &mut Pc, game: &Game) {
        pc.checkpoint(&mut self.journal, game);
        self.is_unstored = self.journal.is_failing();
    }
}
