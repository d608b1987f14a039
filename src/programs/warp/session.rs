//! The game on the table: every change to it is stored here, and logged.

use super::campaign::{Campaign, Opening, Stage};
use super::logs::Entry;
use super::rivals;
use super::rules::Level;
use super::screens::Look;
use super::switches::Features;
use crate::pc::{DosPath, Journal, Pc, Result};
use crate::ui::Message;

pub struct Session {
    pub campaign: Campaign,
    /// The file that this game was last saved to or loaded from.
    pub saved_as: Option<DosPath>,
    /// For the next screen with a line to spare, whoever's turn it is by then.
    pub warning: Option<Message>,
    journal: Journal,
    log_fault_told: bool,
}

impl Session {
    pub fn begin(pc: &mut Pc, campaign: Campaign, journal: Journal) -> Result<Self> {
        let mut session = Self::new(campaign, journal);
        session.commit(pc, Entry::NewGame)?;
        Ok(session)
    }

    /// Goes on with a resumed or loaded game, with any `more` switches that were given this time.
    pub fn take_up(
        pc: &mut Pc,
        mut campaign: Campaign,
        journal: Journal,
        more: Features,
    ) -> Result<Self> {
        campaign.features = campaign.features.with(more);
        let mut session = Self::new(campaign, journal);
        let lock = session.campaign.logs.lock(pc);
        session.write_logs(pc)?;
        drop(lock);
        session.commit(pc, Entry::TakenUp)?;
        Ok(session)
    }

    fn new(campaign: Campaign, journal: Journal) -> Self {
        Self { campaign, saved_as: None, warning: None, journal, log_fault_told: false }
    }

    pub fn restart(&mut self, pc: &mut Pc, opening: Opening) -> Result<()> {
        self.campaign = Campaign::new(opening, self.campaign.features);
        self.saved_as = None;
        self.commit(pc, Entry::NewGame)
    }

    /// A normal end, which leaves nothing to resume.
    pub fn close(mut self) {
        self.journal.clear();
    }

    pub fn look(&self) -> &'static Look {
        Look::new(self.campaign.features.colour)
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

    /// Stores the game with what its logs are about to get, and only then writes that: wherever a
    /// kill falls, the resumed game can finish the job.
    pub fn commit(&mut self, pc: &mut Pc, entry: Entry) -> Result<()> {
        let Campaign { game, logs, features, .. } = &mut self.campaign;
        let lock = features.logs.then(|| logs.lock(pc));
        if features.logs {
            logs.plan(pc, game, entry);
        }
        pc.checkpoint(&mut self.journal, &self.campaign);
        self.write_logs(pc)?;
        drop(lock);
        pc.poll()
    }

    fn write_logs(&mut self, pc: &mut Pc) -> Result<()> {
        if let Some(fault) = self.campaign.logs.write(pc)?
            && !std::mem::replace(&mut self.log_fault_told, true)
        {
            self.warning = Some(Message::Fault(fault));
        }
        Ok(())
    }
}
