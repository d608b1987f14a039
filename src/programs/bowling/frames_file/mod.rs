//! `NAME.BFR`: the frames of the games in `NAME.BCF`. BBASE writes it, and PINS reads it.
//!
//! Two files cannot be replaced in one step, and the score file may be edited by hand. So a record
//! does not point at a row by its position. It repeats the row, and belongs to the row that says
//! the same. If a row without frames looks like one that has them, it gets a record too, so that it
//! can never be given the other's.
//!
//! Frames are saved before their row, and removed after it. A kill can therefore leave an *orphan*,
//! a record that fits no row, but never a row that has lost its frames. Orphans are ignored, and
//! are kept in case a hand edit is undone.
//!
//! To change the file, take the score file's lock, [`load`](FramesFile::load) it, and then call
//! [`save`](FramesFile::save) or [`update`](FramesFile::update).

mod format;
#[cfg(test)]
mod properties;

use std::collections::{HashMap, HashSet};

use super::frames::ScoreSheet;
use super::scores::{Game, multiset_difference};
use crate::pc::disk::FileOperation;
use crate::pc::text::{counted, listed};
use crate::pc::{DosPath, ExplainDiskError, Pc, Result};
use format::FrameRecords;

pub const EXTENSION: &str = "BFR";

/// A game, and its frames if they are known.
pub type FramedGame = (Game, Option<ScoreSheet>);

/// A bowler's frames file in memory, with each record matched to its game.
pub struct FramesFile {
    path: DosPath,
    /// The games that were given to [`FramesFile::load`], in the same order.
    pub games: Vec<FramedGame>,
    orphans: Vec<FramedGame>,
    /// What the file on the disk says now, so that saving the same again costs no write.
    text: String,
}

impl FramesFile {
    /// Reads the frames that are kept beside `score_file`, and finds those of each of `games`.
    /// BBASE must give every game of the bowler, the unwritten ones too.
    ///
    /// If there is no such file, no game has frames. A damaged or newer file is an error whose
    /// message names the cause, so there is no way to write over one.
    pub fn load<'a>(
        pc: &mut Pc,
        score_file: &DosPath,
        games: impl IntoIterator<Item = &'a Game>,
    ) -> Result<Self> {
        let path = pc.disk.sibling(score_file, EXTENSION);
        let (text, records) = format::load(pc, &path)?;
        let (games, orphans) = pair(games, records);
        Ok(Self { path, games, orphans, text })
    }

    /// A sentence for the user, if any frames fit no row.
    pub fn notice(&self) -> Option<String> {
        let describe = |(game, _): &FramedGame| format!("{} {}", game.date, game.pins);
        let orphans: Vec<String> = self.orphans.iter().map(describe).collect();
        let (name, games) = (self.path.full_name(), counted(orphans.len(), "game"));
        let notice = format!(
            "{name} has frames for {games} whose row has changed or gone: {}. They are ignored.",
            listed(&orphans, 3)
        );
        (!orphans.is_empty()).then_some(notice)
    }

    /// Saves the frames of [`games`](Self::games). For new games, do this before writing their
    /// rows.
    pub fn save(&mut self, pc: &mut Pc) -> Result<()> {
        self.write(pc, self.text_for(&self.games))
    }

    /// Changes the games to `after`. `write_rows` must make the same change to the score file, and
    /// is called at the safe moment. If it fails, nothing has changed.
    pub fn update<T>(
        mut self,
        pc: &mut Pc,
        after: &[FramedGame],
        write_rows: impl FnOnce(&mut Pc) -> Result<T>,
    ) -> Result<T> {
        if self.text.is_empty() && with_frames(&self.games).chain(with_frames(after)).count() == 0 {
            return write_rows(pc);
        }
        let changes_frames = !with_frames(&self.games).eq(with_frames(after));
        let changes_rows = !self.games.iter().map(|it| it.0).eq(after.iter().map(|it| it.0));
        // The frames of both the old and the new games are saved before the score file is changed,
        // so that no row lacks its frames if the machine is killed in between.
        let both = self.games.iter().chain(multiset_difference(after, &self.games));
        let saved = self.write(pc, self.text_for(both));
        if changes_frames {
            saved?;
        }
        let written = write_rows(pc);
        let saved =
            self.write(pc, self.text_for(if written.is_ok() { after } else { &self.games }));
        // If the last save of the frames file failed, it only leaves harmless records that match no
        // game. So it is an error only when no row changed, and the frames were the whole change.
        written.and_then(|value| if changes_rows { Ok(value) } else { saved.map(|()| value) })
    }

    /// Returns the frames file's text for `games`. It lists each game that has frames or has the
    /// same row as one that does, and then the old records that match no game.
    fn text_for<'a>(&'a self, games: impl IntoIterator<Item = &'a FramedGame> + Clone) -> String {
        let in_use: HashSet<_> = games.clone().into_iter().filter(|it| it.1.is_some()).collect();
        // A kill can leave a record of frames with no game. If that game is entered again, the
        // leftover record is dropped.
        let orphans = self.orphans.iter().filter(|orphan| !in_use.contains(orphan));
        let look = |(game, _): &FramedGame| without_year(without_cash(*game));
        let looks: HashSet<Game> = in_use.iter().copied().chain(&self.orphans).map(look).collect();
        format::text(games.into_iter().filter(|game| looks.contains(&look(game))).chain(orphans))
    }

    /// Replaces the file, or deletes it if `text` is empty.
    fn write(&mut self, pc: &mut Pc, text: String) -> Result<()> {
        let written = match &*text {
            same if same == self.text => Ok(()),
            "" => pc.disk.change(&self.path, FileOperation::RemoveFile),
            _ => pc.save_at_once(&self.path, text.replace('\n', "\r\n").as_bytes()),
        };
        written.about(&self.path.full_name()).map(|()| self.text = text)
    }
}

fn with_frames(games: &[FramedGame]) -> impl Iterator<Item = &FramedGame> {
    games.iter().filter(|(_, sheet)| sheet.is_some())
}

fn without_cash(game: Game) -> Game {
    Game { cash: None, ..game }
}

fn without_year(game: Game) -> Game {
    Game { date: game.date.without_year(), ..game }
}

/// Gives each game the frames of the record that repeats its row, and also returns the records that
/// match no game. Identical rows take their records in order.
///
/// Exact matches are made first. Then a row that was edited by hand finds its record, if its cash
/// was changed, or its date was given a year, or both.
fn pair<'a>(
    games: impl IntoIterator<Item = &'a Game>,
    records: FrameRecords,
) -> (Vec<FramedGame>, Vec<FramedGame>) {
    let mut games: Vec<FramedGame> = games.into_iter().map(|&game| (game, None)).collect();
    let (mut unpaired, mut left) = (Vec::from_iter(0..games.len()), records.games);
    for (has_new_year, has_new_cash) in [(false, false), (false, true), (true, false), (true, true)]
    {
        if left.is_empty() || !(has_new_cash || records.has_cash) {
            continue;
        }
        let key = |game: Game| if has_new_cash { without_cash(game) } else { game };
        // Each list is in reverse, so that `pop` takes the earliest record.
        let mut by_row: HashMap<Game, Vec<usize>> = HashMap::new();
        for (number, (game, _)) in left.iter().enumerate().rev() {
            by_row.entry(key(*game)).or_default().push(number);
        }
        let mut untaken = Vec::from_iter(left.into_iter().map(Some));
        unpaired.retain(|&index| {
            let (game, sheet) = &mut games[index];
            let row = key(if has_new_year { without_year(*game) } else { *game });
            let record = by_row.get_mut(&row).and_then(|numbers| untaken[numbers.pop()?].take());
            record.map(|(_, frames)| *sheet = frames).is_none()
        });
        left = untaken.into_iter().flatten().collect();
    }
    left.retain(|(_, sheet)| sheet.is_some());
    (games, left)
}
