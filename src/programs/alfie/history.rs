//! What ALFIE remembers from one run to the next: the last story, its guests, and what has been
//! played lately. It is stored as a recovery file that is never cleared.

use serde::{Deserialize, Serialize};

use super::rules::game::Game;
use super::rules::party::is_guest_list;
use crate::pc::{DiskError, Pc, Recoverable, Result};

const MOST_NAMES_KEPT: usize = 1000;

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
    /// Reads the history. One that cannot be used counts as empty.
    pub fn load(pc: &Pc) -> Self {
        pc.journal::<Self>(None).take().0.unwrap_or_default()
    }

    /// The story for `/LAST`, or a fault that says why there is none.
    pub fn last_story(pc: &Pc) -> Result<Game> {
        let (history, fault) = pc.journal::<Self>(None).take::<Self>();
        let none_yet = || "No story has been finished on this disk yet.".into();
        Ok(history.and_then(|it| it.last).ok_or_else(|| fault.unwrap_or_else(none_yet))?)
    }

    /// Adds `news` to the stored history. That is read afresh, as another machine may share it.
    pub fn store(pc: &Pc, news: &Self) -> Result<(), DiskError> {
        let mut journal = pc.journal::<Self>(None);
        let mut history: Self = journal.take().0.unwrap_or_default();
        history.add(news.clone());
        journal.store(&history)
    }

    pub fn add(&mut self, news: Self) {
        self.played.retain(|name| !news.played.contains(name));
        self.played.extend(news.played);
        self.played.drain(..self.played.len().saturating_sub(MOST_NAMES_KEPT));
        if !news.guests.is_empty() {
            self.guests = news.guests;
        }
        self.last = news.last.or(self.last.take());
    }
}

impl Recoverable for History {
    const PROGRAM: &'static str = "ALFIE.HISTORY";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        "the stories played lately".into()
    }

    fn is_sound(&self) -> bool {
        self.played.len() <= MOST_NAMES_KEPT
            && is_guest_list(&self.guests)
            && self.last.as_ref().is_none_or(|game| game.is_sound() && game.is_finished())
    }
}
