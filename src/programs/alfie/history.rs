//! What ALFIE remembers from one run to the next: the last story, its guests, and what has been
//! played lately. It is stored as a recovery file that is never cleared.

use serde::{Deserialize, Serialize};

use super::rules::game::Game;
use super::rules::party::is_guest_list;
use crate::pc::{DiskError, Pc, Recoverable, Result};

const MOST_NAMES_KEPT: usize = 1000;

/// What ALFIE remembers about earlier stories and parties on this disk.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    /// The file names of the stories that have been played, with the latest last.
    pub played: Vec<String>,
    /// The guests of the latest party.
    pub guests: Vec<String>,
    /// The latest story whose blanks were all filled in.
    pub last: Option<Game>,
}

impl History {
    /// Reads the stored history of stories and guests. If it is missing or damaged, returns an
    /// empty one.
    pub fn load(pc: &Pc) -> Self {
        pc.journal::<Self>(None).take().0.unwrap_or_default()
    }

    /// The story for `/LAST`, or a fault that says why there is none.
    pub fn last_story(pc: &Pc) -> Result<Game> {
        let (history, fault) = pc.journal::<Self>(None).take::<Self>();
        let none_yet = || "No story has been finished on this disk yet.".into();
        Ok(history.and_then(|it| it.last).ok_or_else(|| fault.unwrap_or_else(none_yet))?)
    }

    /// Merges `update` into the history on disk. The file is read again first, because another
    /// running copy of Dosette may have changed it.
    pub fn store(pc: &Pc, update: &Self) -> Result<(), DiskError> {
        let mut journal = pc.journal::<Self>(None);
        let mut history: Self = journal.take().0.unwrap_or_default();
        history.add(update.clone());
        journal.store(&history)
    }

    pub fn add(&mut self, update: Self) {
        self.played.retain(|name| !update.played.contains(name));
        self.played.extend(update.played);
        self.played.drain(..self.played.len().saturating_sub(MOST_NAMES_KEPT));
        if !update.guests.is_empty() {
            self.guests = update.guests;
        }
        self.last = update.last.or(self.last.take());
    }
}

impl Recoverable for History {
    const PROGRAM: &'static str = "ALFIE.HISTORY";
    const VERSION: u32 = 2;

    fn describe(&self) -> String {
        "the stories played lately".into()
    }

    fn is_sound(&self) -> bool {
        self.played.len() <= MOST_NAMES_KEPT
            && is_guest_list(&self.guests)
            && self.last.as_ref().is_none_or(|game| game.is_sound() && game.is_finished())
    }
}
