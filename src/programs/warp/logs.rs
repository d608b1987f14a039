//! WARP.ACT and WARP.EVN.
//!
//! A change is first planned, and stored with the game; writing it can then be repeated safely.
//! Nothing is cut from a log but this game's own last line, so other games' lines are never lost.

use std::io::{Read, Seek, SeekFrom};

use serde::{Deserialize, Serialize};

use super::reports::{FLEET_HEADING, event_heading, event_line, fleet_line};
use super::rules::{Event, Fleet, Game};
use crate::pc::disk::{self, Lock};
use crate::pc::{Disk, DosPath, Pc, Result, cp437, text};

const ACTIONS: &str = "WARP.ACT";
const EVENTS: &str = "WARP.EVN";
/// The log's RESULT column is no wider than its heading.
const RESULT_WIDTH: usize = 6;

#[derive(Clone, Copy)]
pub enum Entry<'a> {
    NewGame,
    /// The game has been resumed or loaded.
    Resumed,
    Orders(&'a [Fleet]),
    TakenBack(Fleet),
    Events(&'a [Event]),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logs {
    /// The folder where WARP started, which is `None` until something is logged.
    folder: Option<String>,
    actions: Log,
    events: Log,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Log {
    /// The file's length as this game left it. Any other means that something else has changed it.
    length: Option<u64>,
    planned: Option<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Change {
    Add { at: u64, text: String },
    Remove { at: u64, text: String },
}

impl Logs {
    /// Makes a loaded game write its logs wherever WARP has now been started.
    pub fn forget_folder(&mut self) {
        (self.folder, self.actions.planned, self.events.planned) = (None, None, None);
    }

    /// Keeps other machines from the logs. Hold it from planning a change until that is written.
    pub fn lock(&self, pc: &mut Pc) -> Result<Option<Lock>> {
        let folder = self.folder.clone().unwrap_or_else(|| pc.disk.current_directory().to_string());
        locate(pc, &folder, ACTIONS).ok().map(|log| pc.lock_beside(&log)).transpose()
    }

    pub fn plan(&mut self, pc: &Pc, game: &Game, entry: Entry) {
        let folder = self.folder.get_or_insert_with(|| pc.disk.current_directory().to_string());
        let (actions, events) = (File::new(pc, folder, ACTIONS), File::new(pc, folder, EVENTS));
        let action_head = || head(pc, game, entry, FLEET_HEADING);
        let event_head = || head(pc, game, entry, &event_heading(RESULT_WIDTH));
        let order = |fleet: &Fleet| fleet_line(game, fleet.owner, &game.fleet_view(fleet));
        match entry {
            Entry::NewGame | Entry::Resumed => {
                self.actions.add(&actions, action_head, "");
                self.events.add(&events, event_head, "");
            }
            Entry::Orders([]) | Entry::Events([]) => {}
            Entry::Orders(fleets) => {
                let lines: String = fleets.iter().map(|fleet| order(fleet) + "\n").collect();
                self.actions.add(&actions, action_head, &lines);
            }
            Entry::TakenBack(fleet) => {
                if !self.actions.remove(&actions, order(&fleet) + "\n") {
                    let note = format!("Taken back: {}\n", order(&fleet).trim_start());
                    self.actions.add(&actions, action_head, &note);
                }
            }
            Entry::Events(happened) => {
                let line = |event| event_line(game, event, RESULT_WIDTH) + "\n";
                self.events.add(&events, event_head, &String::from_iter(happened.iter().map(line)));
            }
        }
    }

    /// Makes the planned changes, unless they have been made. Returns what went wrong, if anything.
    pub fn write(&mut self, pc: &mut Pc) -> Result<Option<String>> {
        let mut fault = None;
        for (name, log) in [(ACTIONS, &mut self.actions), (EVENTS, &mut self.events)] {
            if let (Some(folder), Some(change)) = (&self.folder, log.planned.take())
                && let Err(error) = change.make(pc, folder, name)
            {
                fault.get_or_insert(format!("Cannot write {name}: {}.", error.into_message()?));
            }
        }
        Ok(fault)
    }
}

/// The title line and the heading, which start a game's part of a log.
fn head(pc: &Pc, game: &Game, entry: Entry, heading: &str) -> String {
    let which = match entry {
        Entry::NewGame => "new game".into(),
        _ => format!("game continued in year {}", game.year()),
    };
    format!("WARP ATTACK {which}, {}\n{heading}\n", pc.clock.now().strftime("%Y-%m-%d %H:%M"))
}

impl Log {
    fn add(&mut self, file: &File, head: impl Fn() -> String, lines: &str) {
        let at = file.length();
        let text = match (self.length == Some(at), at) {
            (true, _) => lines.to_string(),
            (false, 0) => head() + lines,
            (false, _) => format!("\n{}{lines}", head()),
        };
        self.length = Some(at + text::to_dos(&text).len() as u64);
        self.planned = (!text.is_empty()).then_some(Change::Add { at, text });
    }

    /// Plans to cut `text` from the file, if it is the last line and ours. Returns whether it is.
    fn remove(&mut self, file: &File, text: String) -> bool {
        let (length, bytes) = (file.length(), text::to_dos(&text));
        let at = length.saturating_sub(bytes.len() as u64);
        let is_last = self.length == Some(length) && file.read(at, bytes.len()) == bytes;
        if is_last {
            (self.length, self.planned) = (Some(at), Some(Change::Remove { at, text }));
        }
        is_last
    }
}

impl Change {
    fn make(&self, pc: &mut Pc, folder: &str, name: &str) -> Result<()> {
        let path = locate(pc, folder, name)?;
        let (Self::Add { at, text } | Self::Remove { at, text }) = self;
        let bytes = text::to_dos(text);
        let file = File::new(pc, folder, name);
        let found = file.read(*at, bytes.len() + 1);
        match self {
            // The log that this was meant for has since been deleted or cut.
            _ if file.length() < *at => {}
            Self::Remove { .. } if found == bytes => {
                pc.disk.change(&path, disk::Change::Truncate(*at))?
            }
            Self::Add { .. } if !found.starts_with(&bytes) => {
                // A kill may have let the first part through.
                let rest = bytes.strip_prefix(&*found).unwrap_or(&bytes);
                let mut output = pc.append(&path.into())?;
                pc.write_to(&mut output, rest)?;
                pc.close(output)?;
            }
            Self::Add { .. } | Self::Remove { .. } => {}
        }
        Ok(())
    }
}

fn locate(pc: &Pc, folder: &str, name: &str) -> Result<DosPath> {
    Ok(pc.disk.resolve_path(&format!("{folder}\\{name}"))?)
}

/// A log as it is on the disk. One that cannot be read counts as empty: writing will say why.
struct File<'a> {
    disk: &'a Disk,
    path: Option<DosPath>,
}

impl<'a> File<'a> {
    fn new(pc: &'a Pc, folder: &str, name: &str) -> Self {
        Self { disk: &pc.disk, path: locate(pc, folder, name).ok() }
    }

    /// The length without a final Ctrl-Z, because adding to the file writes over that.
    fn length(&self) -> u64 {
        let entry = self.path.as_ref().and_then(|path| self.disk.entry(path).ok());
        let size = entry.map_or(0, |entry| entry.size);
        size - u64::from(size > 0 && self.read(size - 1, 1) == [cp437::END_OF_FILE])
    }

    /// Up to `count` bytes from `at`.
    fn read(&self, at: u64, count: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        if let Some(mut file) = self.path.as_ref().and_then(|path| self.disk.open(path).ok())
            && file.seek(SeekFrom::Start(at)).is_ok()
        {
            file.take(count as u64).read_to_end(&mut bytes).ok();
        }
        bytes
    }
}
