//! WARP.HOF: each person's result in every war-room game that was played out.
//!
//! A result that cannot be written waits in a recovery file, and is entered when WARP next starts
//! or the hall is next opened.

mod ranking;
mod score;

use serde::Deserialize;

use super::format::{Format, JsonSections, ReadFault};
use crate::pc::{DiskError, Error, ExplainDiskError, Journal, Pc, Recoverable, Result};
use crate::programs::warp::rules::Game;
use crate::ui::Message;
use ranking::Results;
use score::Score;

const FILE: &str = "C:\\WARP.HOF";
const FORMAT: Format = Format { kind: "hall of fame", version: 2 };
/// The largest size of the hall of fame's file, which is about 20,000 results. Beyond it, the least
/// important results are dropped.
const MOST_BYTES: usize = 4_000_000;
/// The largest file that is read. Version 1 kept every result, and could grow just past 4 MB.
const LIMIT_MEGABYTES: u64 = 5;

impl Recoverable for Results {
    const PROGRAM: &'static str = "WARP.HALL";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        "the results for the hall of fame".into()
    }

    fn is_sound(&self) -> bool {
        self.0.iter().all(|(name, score)| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_graphic()) && score.is_valid()
        })
    }
}

/// The results in WARP.HOF, together with any that are waiting to be written there.
#[derive(Default)]
pub struct HallOfFame {
    results: Results,
    /// What the players should know, if the file was damaged or could not be written.
    pub warning: Option<String>,
    /// Whether some of the results could not be written.
    is_behind: bool,
}

impl HallOfFame {
    /// Reads the hall of fame, and adds any results that could not be written to it earlier.
    pub fn open(pc: &mut Pc) -> Result<Self> {
        let (hall, waiting) = (Self::read(pc)?, PendingResults::take(pc));
        if waiting.results.0.is_empty() {
            return Ok(hall);
        }
        let entered = waiting.enter(pc)?;
        Ok(Self { warning: hall.warning.or(entered.warning), ..entered })
    }

    /// Enters the results that were waiting, if there are any and the hall can now be written.
    pub fn enter_waiting_results(pc: &mut Pc) -> Result<()> {
        let waiting = PendingResults::take(pc);
        if !waiting.results.0.is_empty()
            && let Self { warning: Some(damage), is_behind: false, .. } = waiting.enter(pc)?
        {
            pc.notify(damage);
        }
        Ok(())
    }

    /// Adds each person's result in a finished game to the hall of fame, unless it is there
    /// already.
    pub fn enter(pc: &mut Pc, game: &Game) -> Result<EntryOutcome> {
        // A finished game can be resumed or reached again from a save, and must count only once.
        let id = crc32fast::hash(&serde_json::to_vec(game).unwrap_or_default());
        let people = game.standings().into_iter().filter(|it| game.options().is_person(it.seat));
        let new = Results(
            people
                .map(|it| {
                    (
                        format!("{id:08X}-{}", it.seat.number()),
                        Score::of(game, it.seat, it.systems, pc.clock.now()),
                    )
                })
                .collect(),
        );
        let (mut waiting, mut journal) = (PendingResults::take(pc), pc.journal::<Results>(None));
        let is_stored = new.0.keys().all(|name| waiting.results.0.contains_key(name))
            || journal.store(&new).is_ok();
        waiting.results.add(&new);
        waiting.journals.push(journal);
        let hall = waiting.enter(pc)?;
        let is_safe = is_stored || !hall.is_behind;
        let placing = || Message::Done(hall.results.placing(&new).unwrap_or_default());
        Ok(EntryOutcome {
            message: hall.warning.clone().map_or_else(placing, Message::Fault),
            is_safe,
        })
    }

    pub fn tables(&self) -> String {
        self.results.tables()
    }

    /// Reads the file. A damaged one is set aside, and the hall starts again.
    fn read(pc: &mut Pc) -> Result<Self> {
        let path = pc.disk.resolve_path(FILE)?;
        let decoded = match pc.load(&path, LIMIT_MEGABYTES) {
            Err(Error::Disk(DiskError::FileNotFound)) => return Ok(Self::default()),
            bytes => FORMAT.decode(&bytes.about("WARP.HOF")?),
        };
        let results =
            |parts: JsonSections| Results::deserialize(serde_json::Value::Object(parts)).ok();
        match decoded.map(|parts| results(parts).filter(Results::is_sound)) {
            Ok(Some(mut results)) => {
                results.mark_shared_wins();
                Ok(Self { results, ..Self::default() })
            }
            Err(ReadFault::Newer(_)) => Err("WARP.HOF is from a newer Dosette.".into()),
            Ok(None) | Err(ReadFault::Damaged(_)) => {
                let aside = pc.disk.set_aside(&path).about("WARP.HOF")?;
                let warning = format!("WARP.HOF was damaged, and is set aside as {aside}.");
                Ok(Self { warning: Some(warning), ..Self::default() })
            }
        }
    }

    /// Reads the file, adds `new` to it, and writes it again.
    fn update(&mut self, pc: &mut Pc, new: &Results) -> Result<()> {
        let path = pc.disk.resolve_path(FILE)?;
        let _lock = pc.lock_beside(&path)?;
        *self = Self::read(pc)?;
        self.results.add(new);
        loop {
            let part = |(name, score): (&String, _)| (name.clone(), serde_json::json!(score));
            let bytes = FORMAT.encode(&self.results.0.iter().map(part).collect());
            if bytes.len() <= MOST_BYTES {
                return pc.save_at_once(&path, &bytes).about("WARP.HOF");
            }
            let count = self.results.0.len();
            self.results.trim(
                count - (bytes.len() - MOST_BYTES).div_ceil(bytes.len() / count).min(count),
                new,
            );
        }
    }
}

/// The outcome of adding a game's results to the hall of fame.
pub struct EntryOutcome {
    /// A message that says how the best of the results ranks, or what went wrong.
    pub message: Message,
    /// Whether the results are on the disk, either in the hall of fame or in a recovery file to be
    /// entered later.
    pub is_safe: bool,
}

/// The results that have yet to be written to the hall, and the recovery files that hold them.
#[derive(Default)]
struct PendingResults {
    results: Results,
    journals: Vec<Journal>,
}

impl PendingResults {
    fn take(pc: &Pc) -> Self {
        let mut waiting = Self::default();
        // Each journal keeps its recovery file locked, so each pass of this loop finds a different
        // file.
        loop {
            let mut journal = pc.journal::<Results>(None);
            let (Some(results), _) = journal.take() else { return waiting };
            waiting.results.add(&results);
            waiting.journals.push(journal);
        }
    }

    /// Writes the results to the hall. If that fails, they go on waiting, and the hall that is
    /// returned has them and a warning.
    fn enter(mut self, pc: &mut Pc) -> Result<HallOfFame> {
        let mut hall = HallOfFame::default();
        match hall.update(pc, &self.results) {
            Ok(()) => self.journals.iter_mut().for_each(Journal::clear),
            Err(error) => {
                let cause = error.into_message()?;
                hall.warning = Some(format!(
                    "{}. The result will be entered later.",
                    cause.trim_end_matches('.')
                ));
                hall.results.add(&self.results);
                hall.is_behind = true;
            }
        }
        Ok(hall)
    }
}
