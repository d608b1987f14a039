//! The game that is being played. Every change to it goes through here, to be stored and logged.

use super::action::Action;
use super::campaign::{Campaign, CurrentScreen};
use super::files::logs::LogEntry;
use super::files::saved_game::SavedFile;
use super::multiplayer::table::PlanChange;
use super::palette::Palette;
use super::rules::{MOST_SEATS, Refusal, Seat};
use super::switches::LastingSwitches;
use crate::pc::{Event, Journal, Pc, Result};
use crate::ui::Message;

/// What the players want once they leave a game.
#[derive(Clone, Copy)]
pub enum AfterGame {
    Rematch,
    SameOptions,
    NewOptions,
    /// The war is over, and WARP ends.
    Quit,
    /// WARP ends, and the war is kept to be resumed.
    Leave,
}

/// The war that is being played, with its recovery file and the messages that wait to be shown.
pub struct Session {
    pub campaign: Campaign,
    /// The file that this game was last saved to or loaded from.
    pub last_saved: Option<SavedFile>,
    /// A message for the next screen that has room for one, whoever's turn it is by then.
    pub warning: Option<Message>,
    /// For each seat, an error message that it had no time to read before its turn ended. It is
    /// shown again in that seat's next turn.
    pub unseen_refusals: [Option<String>; MOST_SEATS],
    /// A key or click that cut the war room's battles short, and belongs to the next order.
    pub early_event: Option<Event>,
    /// Whether the emulated display adapter had colours when it was last checked. The user can
    /// change the adapter during a game, with F11.
    pub adapter_has_colour: bool,
    /// Whether guests can reach this war. If not, any that it has play at this keyboard.
    pub is_hosting: bool,
    journal: Journal,
    has_reported_log_fault: bool,
    /// Whether the user has pressed Ctrl+Break to stop waiting for the lock on the log files, so
    /// that closing the session must not wait for it again.
    has_stopped_waiting: bool,
}

impl Session {
    pub fn begin(pc: &mut Pc, campaign: Campaign, journal: Journal) -> Result<Self> {
        let mut session = Self::new(campaign, journal);
        session.commit(pc, LogEntry::NewGame)?;
        Ok(session)
    }

    /// Goes on with a resumed or loaded game, with any `more` switches that were given this time.
    pub fn resume(
        pc: &mut Pc,
        mut old: Campaign,
        journal: Journal,
        more: LastingSwitches,
    ) -> Result<Self> {
        old.features = old.features.with(more);
        let mut session = Self::new(old, journal);
        session.commit(pc, LogEntry::Resumed)?;
        Ok(session)
    }

    fn new(campaign: Campaign, journal: Journal) -> Self {
        Self {
            campaign,
            last_saved: None,
            warning: None,
            unseen_refusals: Default::default(),
            early_event: None,
            adapter_has_colour: true,
            is_hosting: false,
            journal,
            has_reported_log_fault: false,
            has_stopped_waiting: false,
        }
    }

    pub fn restart(&mut self, pc: &mut Pc, new: Campaign) -> Result<()> {
        let old = std::mem::replace(&mut self.campaign, new);
        if old.logs.have_unwritten_lines() {
            self.campaign.logs = old.logs;
        }
        (self.last_saved, self.unseen_refusals) = Default::default();
        self.commit(pc, LogEntry::NewGame)
    }

    /// Tries once more to write anything that has failed so far, and returns a message if the logs
    /// are still incomplete. If the players `have_quit` and the logs are complete, the recovery
    /// file is deleted.
    pub fn close(mut self, pc: &mut Pc, have_quit: bool) -> Option<&'static str> {
        if !self.has_stopped_waiting {
            // If Ctrl+Break stops this, the lines stay unwritten and the message below says so.
            self.keep(pc, LogEntry::Nothing, None).ok();
        }
        if self.campaign.logs.have_unwritten_lines() {
            return Some(match self.journal.is_failing() {
                true => "The last entries could not be written to the logs.",
                false => "The logs lack their last entries. Resume this game to try them again.",
            });
        } else if have_quit {
            self.journal.clear();
        }
        None
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::new(self.campaign.features.colour && self.adapter_has_colour)
    }

    /// Whether the last attempt to write the recovery file failed.
    pub fn is_unstored(&self) -> bool {
        self.journal.is_failing()
    }

    /// Moves the game to another screen, and stores it. Opening the menu also gives their turns
    /// back to the players who were skipping years with Shift+F2.
    pub fn go_to(&mut self, pc: &mut Pc, stage: CurrentScreen) -> Result<()> {
        if stage == CurrentScreen::Menu {
            self.campaign.skipping.clear();
        }
        self.campaign.stage = stage;
        self.store(pc)
    }

    /// Acts for the admiral whose turn it is. If the rules refuse, nothing changes.
    pub fn act(&mut self, pc: &mut Pc, action: Action) -> Result<Option<Refusal>> {
        let seat = self.campaign.game.turn();
        let effect = match self.campaign.apply(action) {
            Ok(effect) => effect,
            Err(refusal) => return Ok(Some(refusal)),
        };
        if effect.cut_short {
            let name = self.campaign.game.options().name(seat);
            let text = format!(
                "The calendar is full at 500 fleets, so some of {name}'s ships stayed in port."
            );
            self.warning.get_or_insert(Message::Fault(text));
        }
        self.keep(pc, effect.log_entry, Some(action))?;
        pc.poll().map(|()| None)
    }

    /// Keeps a seat's choice of the chart or the lists, if F3 has changed it.
    pub fn choose_look(
        &mut self,
        pc: &mut Pc,
        seat: Seat,
        prefers_chart: Option<bool>,
    ) -> Result<()> {
        let before = std::mem::replace(&mut self.campaign.prefers_chart[seat.0], prefers_chart);
        if before == prefers_chart { Ok(()) } else { self.store(pc) }
    }

    /// Records a change to one seat's plan, in a war with guests.
    pub fn plan(&mut self, pc: &mut Pc, change: PlanChange) {
        let is_made = self.campaign.table.as_mut().and_then(|table| table.make(change)).is_some();
        if is_made && !self.journal.append(&change) {
            pc.checkpoint(&mut self.journal, &self.campaign);
        }
    }

    /// Takes all of the year's turns in a war with guests, as they were planned.
    pub fn carry_out_plans(&mut self, pc: &mut Pc) -> Result<()> {
        let Campaign { game, eddie, table, .. } = &mut self.campaign;
        let fleets = table.as_mut().map(|table| table.carry_out(game, eddie));
        self.commit(pc, LogEntry::Orders(fleets.unwrap_or_default()))
    }

    /// For a war that was saved with guests and is now played at one keyboard: carries out what the
    /// seat whose turn it is had already planned. Returns whether there was anything.
    pub fn carry_out_saved_plan(&mut self, pc: &mut Pc) -> Result<bool> {
        let Campaign { game, eddie, table, .. } = &mut self.campaign;
        let fleets = table.as_mut().and_then(|table| table.carry_out_next(game, eddie));
        fleets.map_or(Ok(false), |fleets| self.commit(pc, LogEntry::Orders(fleets)).map(|()| true))
    }

    pub fn end_year(&mut self, pc: &mut Pc) -> Result<()> {
        let arrivals = self.campaign.end_year();
        let events: Vec<_> = arrivals.iter().map(|arrival| arrival.event).collect();
        if !arrivals.is_empty() && !self.campaign.is_everybody_skipping() {
            self.campaign.stage = CurrentScreen::YearEnd(arrivals);
        }
        self.commit(pc, LogEntry::Events(events))
    }

    /// Stores a change that the logs do not record.
    pub fn store(&mut self, pc: &mut Pc) -> Result<()> {
        self.commit(pc, LogEntry::Nothing)
    }

    /// Stores the game and logs an entry.
    fn commit(&mut self, pc: &mut Pc, entry: LogEntry) -> Result<()> {
        self.keep(pc, entry, None)?;
        pc.poll()
    }

    /// Stores the game together with its new log lines, and only then writes them to the logs. If
    /// Dosette is killed in between, the resumed game finishes the writing.
    fn keep(&mut self, pc: &mut Pc, entry: LogEntry, action: Option<Action>) -> Result<()> {
        let Campaign { game, logs, features, .. } = &mut self.campaign;
        if !features.logs {
            self.checkpoint(pc, action);
            return Ok(());
        }
        let lock = logs.lock(pc);
        if lock.is_err() {
            // The log files could not be locked, so the new lines are queued with the stored game
            // and written when it is resumed.
            logs.add(pc, game, entry);
            self.checkpoint(pc, action);
            self.has_stopped_waiting = true;
            return lock.map(drop);
        }
        // Lines that a kill or a disk error left unwritten must go before the new ones.
        logs.write(pc);
        logs.add(pc, game, entry);
        let unplanned = logs.plan(pc);
        self.checkpoint(pc, action);
        let fault = self.campaign.logs.write(pc).or(unplanned);
        if let Some(fault) = fault.filter(|_| !self.has_reported_log_fault) {
            (self.warning, self.has_reported_log_fault) = (Some(Message::Fault(fault)), true);
        }
        Ok(())
    }

    /// Appends `action` to the recovery file. If there is none, or appending fails, the whole game
    /// is written instead.
    fn checkpoint(&mut self, pc: &mut Pc, action: Option<Action>) {
        if !action.is_some_and(|action| self.journal.append(&self.campaign.journal_entry(action))) {
            pc.checkpoint(&mut self.journal, &self.campaign);
        }
    }
}
