//! WARP.HOF: each person's result in every war-room game that was played out.

use std::cmp::Reverse;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::format::{Format, Parts, Unreadable};
use crate::pc::{DiskError, DosPath, Error, Explain, Pc, Result};
use crate::programs::warp::rules::{Game, Level, MOST_SEATS, names};

const FILE: &str = "C:\\WARP.HOF";
const FORMAT: Format = Format { kind: "hall of fame", version: 1 };
/// The largest file that is read. It is enough for about 20,000 results.
const LIMIT_MEGABYTES: u64 = 4;
/// How many results are shown for each level, and for each galaxy.
const PLACES: usize = 3;
const HEADING: &str = "RIVALS    ADMIRAL  RESULT   SYSTEMS  YEARS  GALAXY  DATE";

/// One person's result in one war.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Score {
    name: String,
    won: bool,
    held: u8,
    systems: u8,
    years: u8,
    people: u8,
    rivals: Vec<Level>,
    galaxy: Option<u32>,
    date: DateTime,
}

impl Score {
    /// A game counts against the level of its best rival.
    fn level(&self) -> Option<Level> {
        self.rivals.iter().copied().max()
    }

    /// Results in a galaxy can only be compared for as many systems and the same opposition.
    fn is_same_galaxy(&self, other: &Self) -> bool {
        let galaxy = |it: &Self| (it.galaxy, it.systems, it.people);
        self.galaxy.is_some() && galaxy(self) == galaxy(other) && self.rivals == other.rivals
    }

    /// Wins come first, then the greatest share of the galaxy, the fewest years and the earliest.
    fn rank(&self) -> impl Ord + use<> {
        let share = 10_000 * u32::from(self.held) / u32::from(self.systems);
        (!self.won, Reverse(share), self.years, self.date)
    }

    fn line(&self) -> String {
        let Self { name, held, systems, years, .. } = self;
        let rivals =
            self.level().map_or("None".into(), |it| format!("{} {it:?}", self.rivals.len()));
        let result = if self.won { "won" } else { "lost" };
        let galaxy = self.galaxy.map_or("-".into(), |number| number.to_string());
        let figures = format!("{held:>2} of {systems:<2}{years:>7}{galaxy:>8}");
        format!("  {rivals:10}{name:9}{result:8}{figures}  {}\n", self.date.date())
    }
}

/// The contents of WARP.HOF.
pub struct HallOfFame {
    path: DosPath,
    parts: Parts,
    /// The best come first.
    scores: Vec<Score>,
    /// What the players should know, if a damaged file had to be set aside.
    pub warning: Option<String>,
}

fn scores(parts: &Parts) -> Option<Vec<Score>> {
    let makes_sense = |it: &Score| {
        names::is_name(&it.name)
            && it.held <= it.systems
            && it.systems > 0
            && it.rivals.len() < MOST_SEATS
    };
    let score = |part| Score::deserialize(part).ok().filter(makes_sense);
    let mut scores = parts.values().map(score).collect::<Option<Vec<_>>>()?;
    scores.sort_by_key(Score::rank);
    Some(scores)
}

impl HallOfFame {
    /// Reads the hall. A damaged one is set aside, and an empty one takes its place.
    pub fn read(pc: &mut Pc) -> Result<Self> {
        let path = pc.disk.resolve_path(FILE)?;
        let mut hall = Self { path, parts: Parts::new(), scores: Vec::new(), warning: None };
        let decoded = match pc.load(&hall.path, LIMIT_MEGABYTES) {
            Err(Error::Disk(DiskError::FileNotFound)) => return Ok(hall),
            bytes => FORMAT.decode(&bytes.about("WARP.HOF")?),
        };
        match decoded.map(|parts| (scores(&parts), parts)) {
            Ok((Some(scores), parts)) => (hall.scores, hall.parts) = (scores, parts),
            Err(Unreadable::Newer(_)) => {
                return Err("WARP.HOF is from a newer Dosette, and is left as it is.".into());
            }
            Ok((None, _)) | Err(Unreadable::Damaged(_)) => {
                let aside = pc.disk.set_aside(&hall.path).about("WARP.HOF")?;
                hall.warning = Some(format!("WARP.HOF was damaged, and is set aside as {aside}."));
            }
        }
        Ok(hall)
    }

    /// Enters the people's results in a game that is over, unless they are there already. Returns
    /// a sentence that tells how the best of them ranks.
    pub fn enter(pc: &mut Pc, game: &Game) -> Result<String> {
        let _lock = pc.lock_beside(&pc.disk.resolve_path(FILE)?)?;
        let mut hall = Self::read(pc)?;
        let options = game.options();
        // A finished game can be resumed or reached again from a save, and must count only once.
        let id = crc32fast::hash(&serde_json::to_vec(game).unwrap_or_default());
        let mut entered = Vec::new();
        for standing in game.standings().into_iter().filter(|it| options.is_person(it.seat)) {
            let score = Score {
                name: options.name(standing.seat).into(),
                won: game.winners().contains(&standing.seat),
                held: standing.systems as u8,
                systems: options.systems as u8,
                years: game.year().0 as u8,
                people: options.people() as u8,
                rivals: options.rivals(),
                galaxy: options.galaxy,
                date: pc.clock.now(),
            };
            let part = hall.parts.entry(format!("{id:08X}-{}", standing.seat.number()));
            let part = part.or_insert(serde_json::to_value(score).unwrap_or_default());
            entered.extend(Score::deserialize(&*part).ok());
        }
        pc.save_at_once(&hall.path, &FORMAT.encode(&hall.parts)).about("WARP.HOF")?;
        hall.scores = scores(&hall.parts).unwrap_or_default();
        let placing = entered.first().map(|best| hall.placing(best));
        Ok(hall.warning.or(placing).unwrap_or_default())
    }

    fn placing(&self, score: &Score) -> String {
        let place = |is_peer: &dyn Fn(&Score) -> bool| {
            let peers = || self.scores.iter().filter(|it| is_peer(it));
            format!("{} of {}", 1 + peers().take_while(|&it| it != score).count(), peers().count())
        };
        let level = score.level().map_or("with no rivals".into(), |it| format!("against {it:?}"));
        let galaxy = score
            .galaxy
            .map(|_| format!(", and {} in this galaxy", place(&|it| it.is_same_galaxy(score))));
        let by_level = place(&|it| it.level() == score.level());
        format!(
            "Hall of fame: {} ranks {by_level} {level}{}.",
            score.name,
            galaxy.unwrap_or_default()
        )
    }

    /// The best results against each level, and in each galaxy, the latest galaxy first.
    pub fn tables(&self) -> String {
        if self.scores.is_empty() {
            return "The hall of fame is empty. Play a war to its end with WARP /W.\n".into();
        }
        let best = |is_wanted: &dyn Fn(&Score) -> bool| -> String {
            self.scores.iter().filter(|it| is_wanted(it)).take(PLACES).map(Score::line).collect()
        };
        let mut text = format!("Best against each level\n  {HEADING}\n");
        for level in [Some(Level::Hard), Some(Level::Normal), Some(Level::Easy), None] {
            text += &best(&|it| it.level() == level);
        }
        let mut numbered: Vec<_> = self.scores.iter().filter(|it| it.galaxy.is_some()).collect();
        numbered.sort_by_key(|it| Reverse(it.date));
        if !numbered.is_empty() {
            text += &format!("\nBest in each galaxy\n  {HEADING}\n");
        }
        while let Some(&latest) = numbered.first() {
            text += &best(&|it| it.is_same_galaxy(latest));
            numbered.retain(|it| !it.is_same_galaxy(latest));
        }
        text
    }
}
