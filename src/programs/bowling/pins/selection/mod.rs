//! Which of a file's games a report is about, after `FROM`, `TO` and `MATCH`.

mod loaded_file;
pub mod period;
pub mod row_order;
pub mod team;

use std::borrow::Cow;

use crate::pc::text::{counted, excerpt};
use crate::pc::{Pc, Result};
use crate::programs::bowling::frames_file::{FramedGame, FramesFile};
use crate::programs::bowling::scores::{Date, Game, MOST_GAMES};
pub use loaded_file::LoadedFile;
use loaded_file::unwritten_warning;
use period::Period;

/// The settings of `FROM`, `TO` and `MATCH`, which limit a report to some of the games.
#[derive(Default)]
pub struct GameFilter {
    pub period: Period,
    /// How many of the latest games the `MATCH` command has limited reports to, within the dates of
    /// `FROM` and `TO`. `None` means all of them.
    pub matched: Option<usize>,
}

impl GameFilter {
    /// Sets how many of the latest games reports cover, from the number typed for `MATCH`. Zero, or
    /// nothing at all, removes that limit.
    pub fn set_match(&mut self, typed: &str) -> Result<()> {
        if !typed.bytes().all(|byte| byte.is_ascii_digit()) {
            let typed = excerpt(typed);
            return Err(format!("MATCH needs a number of games, not \"{typed}\".").into());
        }
        let digits = typed.trim_start_matches('0');
        self.matched = (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX));
        Ok(())
    }

    /// A sentence that says which games count, unless all of them do.
    pub fn describe(&self) -> Option<String> {
        let games = match self.matched.filter(|&count| count <= MOST_GAMES) {
            Some(count) => format!("the last {}", counted(count, "game")),
            None if self.period.is_limited() => "games".into(),
            None => return None,
        };
        let period = if self.period.is_limited() { format!(" {}", self.period) } else { "".into() };
        Some(format!("Limited to {games}{period}."))
    }

    /// Of the `count` games in the period, how many of the earliest `MATCH` leaves out.
    fn skipped(&self, count: usize) -> usize {
        self.matched.map_or(0, |matched| count.saturating_sub(matched))
    }
}

/// The games that a report covers, with the file and the limits that they came from.
pub struct Selection<'a> {
    pub loaded: &'a LoadedFile,
    pub limits: &'a GameFilter,
    /// The games that count, of which there is always at least one.
    pub games: Cow<'a, [Game]>,
    pub today: Date,
}

impl<'a> Selection<'a> {
    /// Fails, with the cause, if the limits leave no games.
    pub fn new(pc: &Pc, loaded: &'a LoadedFile, limits: &'a GameFilter) -> Result<Self> {
        loaded.check_has_games()?;
        let all = &loaded.file.games;
        let games = if limits.period.is_limited() {
            let mut games = games_in(loaded, &limits.period)?;
            games.drain(..limits.skipped(games.len()));
            Cow::Owned(games)
        } else {
            Cow::Borrowed(&all[limits.skipped(all.len())..])
        };
        Ok(Self { loaded, limits, games, today: pc.clock.now().into() })
    }

    /// The selected games with their frames, and a notice if the frames file has any that match no
    /// game.
    pub fn with_frames(&self, pc: &mut Pc) -> Result<(Vec<FramedGame>, Option<String>)> {
        let file = FramesFile::load(pc, &self.loaded.path, &self.loaded.file.games)?;
        // Games that BBASE has not yet written to the score file have frames that match no row. The
        // user has been told of those games already, so the notice is left out.
        let notice = file.notice().filter(|_| !self.loaded.has_unwritten_games);
        let mut games = file.games;
        games.retain(|(game, _)| self.limits.period.contains(game.date));
        games.drain(..self.limits.skipped(games.len()));
        Ok((games, notice))
    }
}

/// A file's games in a period. If there are none, the error says why.
pub fn games_in(loaded: &LoadedFile, period: &Period) -> Result<Vec<Game>> {
    let all = &loaded.file.games;
    let games: Vec<Game> = all.iter().filter(|game| period.contains(game.date)).copied().collect();
    let (Some(first), Some(last), true) = (all.first(), all.last(), games.is_empty()) else {
        return Ok(games);
    };
    let dates = format!("Its rows run from {} to {}.", first.date, last.date);
    let years = period.explain_years(all).map_or_else(String::new, |years| format!(" {years}"));
    Err(format!("{} has no games {period}. {dates}{years}", loaded.path.full_name()).into())
}
