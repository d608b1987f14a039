//! The logs that `/L` switches on: orders go to WARP.ACT, and battles to WARP.EVN.

mod writer;

use serde::{Deserialize, Serialize};

use crate::pc::disk::Lock;
use crate::pc::{DiskError, Pc, Result};
use crate::programs::warp::reports::{FLEET_HEADING, event_heading, event_line, fleet_line};
use crate::programs::warp::rules::{ArrivalEvent, Fleet, Game};
use writer::LogWriter;

const ACTIONS: &str = "WARP.ACT";
const EVENTS: &str = "WARP.EVN";
/// The width of the battle log's RESULT column, which is just that of its heading.
const RESULT_WIDTH: usize = 6;

/// Something that has happened, and that the logs may need lines for.
pub enum LogEntry {
    /// A change to the game that the logs do not record.
    Nothing,
    NewGame,
    /// The game has been resumed or loaded.
    Resumed,
    Orders(Vec<Fleet>),
    TakenBack(Fleet),
    Events(Vec<ArrivalEvent>),
}

/// The state of both log files, which is stored with the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logs {
    /// The folder that the logs are written in, which is the one where WARP started. It is `None`
    /// until something is logged.
    folder: Option<String>,
    actions: LogWriter,
    events: LogWriter,
}

impl Logs {
    /// Makes a loaded game write its logs wherever WARP has now been started. Lines that were
    /// unwritten when it was saved are left to the game that was then running.
    pub fn forget_folder(&mut self) {
        self.folder = None;
        self.actions.forget_unwritten_lines();
        self.events.forget_unwritten_lines();
    }

    pub fn have_unwritten_lines(&self) -> bool {
        self.actions.has_unwritten_lines() || self.events.has_unwritten_lines()
    }

    /// Locks the logs against other running copies of Dosette. Hold the lock from `plan` until
    /// `write` has finished.
    pub fn lock(&mut self, pc: &mut Pc) -> Result<Option<Lock>> {
        let path = pc.disk.resolve_path(&self.full_name(pc, ACTIONS));
        path.ok().map(|log| pc.lock_beside(&log)).transpose()
    }

    /// Queues the lines for an entry. `plan` and then `write` put them in the files.
    pub fn add(&mut self, pc: &Pc, game: &Game, entry: LogEntry) {
        let which = match entry {
            LogEntry::NewGame => "new game".into(),
            _ => format!("game continued in year {}", game.year()),
        };
        let title = format!("WARP ATTACK {which}, {}", pc.clock.now().strftime("%Y-%m-%d %H:%M"));
        let actions_title = format!("{title}\n{FLEET_HEADING}\n");
        let events_title = format!("{title}\n{}\n", event_heading(RESULT_WIDTH));
        let order = |fleet: &Fleet| fleet_line(game, fleet.owner, &game.fleet_view(fleet)) + "\n";
        match entry {
            LogEntry::NewGame => {
                self.actions.begin_game(actions_title);
                self.events.begin_game(events_title);
            }
            LogEntry::Resumed => {
                self.actions.add(actions_title, "");
                self.events.add(events_title, "");
            }
            LogEntry::Orders(fleets) if !fleets.is_empty() => {
                self.actions.add(actions_title, &String::from_iter(fleets.iter().map(order)));
            }
            LogEntry::TakenBack(fleet) => {
                let (name, line) = (self.full_name(pc, ACTIONS), order(&fleet));
                let note = format!("Taken back: {}", line.trim_start());
                if !self.actions.remove(pc, &name, line) {
                    self.actions.add(actions_title, &note);
                }
            }
            LogEntry::Events(events) if !events.is_empty() => {
                let line = |event| event_line(game, event, RESULT_WIDTH) + "\n";
                self.events.add(events_title, &String::from_iter(events.iter().map(line)));
            }
            LogEntry::Nothing | LogEntry::Orders(_) | LogEntry::Events(_) => {}
        }
    }

    /// Works out where in each log file the queued lines will go. Returns what went wrong, if
    /// anything.
    pub fn plan(&mut self, pc: &mut Pc) -> Option<String> {
        self.for_both(pc, |log, pc, name| log.plan(pc, name))
    }

    /// Writes what has been planned. Returns what went wrong, if anything.
    pub fn write(&mut self, pc: &mut Pc) -> Option<String> {
        self.for_both(pc, LogWriter::write)
    }

    fn for_both(
        &mut self,
        pc: &mut Pc,
        step: impl Fn(&mut LogWriter, &mut Pc, &str) -> Result<(), DiskError>,
    ) -> Option<String> {
        let names = [ACTIONS, EVENTS].map(|name| self.full_name(pc, name));
        let results = [
            (ACTIONS, step(&mut self.actions, pc, &names[0])),
            (EVENTS, step(&mut self.events, pc, &names[1])),
        ];
        let fault = |(name, result): (_, Result<_, _>)| Some((name, result.err()?));
        results
            .into_iter()
            .find_map(fault)
            .map(|(name, why)| format!("Cannot write {name}: {why}."))
    }

    fn full_name(&mut self, pc: &Pc, name: &str) -> String {
        let folder = self.folder.get_or_insert_with(|| pc.disk.current_directory().to_string());
        format!("{folder}\\{name}")
    }
}
