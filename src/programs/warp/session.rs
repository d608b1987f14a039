//! The game that is being played. Every change to it goes through here, to be stored and logged.

use super::campaign::{Campaign, NewGame, Stage};
use super::logs::Entry;
use super::palette::Palette;
use super::rivals;
use super::rules::Level;
use super::switches::Features;
use crate::pc::{DosPath, Journal, Pc, Result};
use crate::ui::Message;

/// What the players want once they leave a game.
#[derive(Clone, Copy)]
pub enum Next {
    SameOptions,
    NewOptions,
    Quit,
}

pub struct Session {
    pub campaign: Campaign,
    /// The file that this game was last saved to or loaded from.
    pub saved_as: Option<DosPath>,
    /// A message for the next screen that has room for one, whoever's turn it is by then.
    pub warning: Option<Message>,
    journal: Journal,
    has_reported_log_fault: bool,
}

impl Session {
    pub fn begin(pc: &mut Pc, game: NewGame, journal: Journal, features: Features) -> Result<Self> {
        let mut session = Self::new(Campaign::new(game, features), journal);
        session.commit(pc, Entry::NewGame)?;
        Ok(session)
    }

    /// Goes on with a resumed or loaded game, with any `more` switches that were given this time.
    pub fn resume(pc: &mut Pc, old: Campaign, journal: Journal, more: Features) -> Result<Self> {
        let mut session = Self::new(Campaign { features: old.features.with(more), ..old }, journal);
        let lock = session.campaign.logs.lock(pc)?;
        session.write_logs(pc)?;
        drop(lock);
        session.commit(pc, Entry::Resumed)?;
        Ok(session)
    }

    fn new(campaign: Campaign, journal: Journal) -> Self {
        Self { campaign, saved_as: None, warning: None, journal, has_reported_log_fault: false }
    }

    pub fn restart(&mut self, pc: &mut Pc, new_game: NewGame) -> Result<()> {
        self.campaign = Campaign::new(new_game, self.campaign.features);
        self.saved_as = None;
        self.commit(pc, Entry::NewGame)
    }

    /// Ends the session normally, which leaves nothing to resume.
    pub fn close(mut self) {
        self.journal.clear();
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::new(self.campaign.features.colour)
    }

    pub fn go_to(&mut self, pc: &mut Pc, stage: Stage) -> Result<()> {
        self.campaign.stage = stage;
        self.store(pc)
    }

    pub fn play_rival(&mut self, pc: &mut Pc, level: Level) -> Result<()> {
        let fleets = self.campaign.game.play_turn(|view, dice| rivals::orders(view, level, dice));
        self.commit(pc, Entry::Orders(&fleets))
    }

    pub fn end_year(&mut self, pc: &mut Pc) -> Result<()> {
        let arrivals = self.campaign.game.end_year();
        let events: Vec<_> = arrivals.iter().map(|arrival| arrival.event).collect();
        if !arrivals.is_empty() {
            self.campaign.stage = Stage::YearEnd(arrivals);
        }
        self.commit(pc, Entry::Events(&events))
    }

    /// Stores a change that the logs do not record.
    pub fn store(&mut self, pc: &mut Pc) -> Result<()> {
        self.commit(pc, Entry::Orders(&[]))
    }

    /// Stores the game together with its new log lines, and only then writes those to the logs.
    /// Wherever a kill falls, the resumed game can then finish the writing.
    pub fn commit(&mut self, pc: &mut Pc, entry: Entry) -> Result<()> {
        let Campaign { game, logs, features, .. } = &mut self.campaign;
        let lock = if features.logs { logs.lock(pc) } else { Ok(None) };
        if features.logs {
            logs.plan(pc, game, entry);
        }
        pc.checkpoint(&mut self.journal, &self.campaign);
        // If Ctrl+Break ended the wait for the lock, the resumed game writes the lines.
        let lock = lock?;
        self.write_logs(pc)?;
        drop(lock);
        pc.poll()
    }

    fn write_logs(&mut self, pc: &mut Pc) -> Result<()> {
        if let Some(fault) = self.campaign.logs.write(pc)?
            && !self.has_reported_log_fault
        {
            self.has_reported_log_fault = true;
            self.warning = Some(Message::Fault(fault));
        }
        Ok(())
    }
}
