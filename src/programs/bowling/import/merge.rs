//! Comparing a sheet's games with a score file: which are new, which have changed, and where in the
//! file they belong.

use fnv::{FnvHashMap, FnvHashSet};

use super::reader::{ImportedGame, SheetContents};
use super::undated::{self, agree};
use crate::programs::bowling::scores::{Date, Game, following, timeline};

/// The most games with the same date and score that an imported game is compared with, so that the
/// work grows only in proportion to the number of games.
const MOST_COMPARED: usize = 16;

/// One bowler's imported games, compared with the written ones.
#[derive(Default)]
pub struct Merge<'a> {
    /// The imported games that the score file lacks, in the order in which they are to be added.
    pub new: Vec<GameToAdd<'a>>,
    /// The games that are written already, each with its index in the score file.
    pub old: Vec<(usize, &'a ImportedGame)>,
    /// The indexes of the written games that the sheet lacks, on nights for which it has others.
    pub stale: Vec<usize>,
}

pub struct GameToAdd<'a> {
    /// Where this new game goes in the score file, as the number of existing games before it.
    pub place: usize,
    pub game: Game,
    pub source: &'a ImportedGame,
    /// Whether the score file has a game on the same night that the sheet lacks, so that this game
    /// may be a correction of it.
    pub is_changed: bool,
}

pub fn merge<'a>(
    written: &[Game],
    imported: &[&'a ImportedGame],
    reading: &SheetContents,
) -> Merge<'a> {
    let (mut result, dated) = (Merge::default(), in_date_order(imported));
    let mut games = Vec::from_iter(dated.iter().map(|(_, it)| it.game));
    if !reading.has_dates {
        undated::take_earlier_dates(written, &mut games);
    }
    let mut twins = vec![None; games.len()];
    let mut is_taken = vec![false; written.len()];
    find_twins(written, &games, &mut twins, &mut is_taken);
    let spare = Vec::from_iter((0..written.len()).filter(|&at| !is_taken[at]));
    let lacking = (0..games.len()).filter(|&at| twins[at].is_none() && !spare.is_empty());
    let lacking = DateSet::of(lacking.map(|at| games[at].date));
    result.stale = spare.into_iter().filter(|&at| lacking.has(written[at].date)).collect();
    let changed = DateSet::of(result.stale.iter().map(|&at| written[at].date));
    // Matching is also tried with day and month exchanged, because an earlier import may have read
    // a date such as 3/4 the other way round, and the game must not be added twice.
    let mut swapped_twins = twins.clone();
    if reading.open_date.is_some() {
        let swapped =
            Vec::from_iter(written.iter().map(|&it| Game { date: it.date.swapped(), ..it }));
        find_twins(&swapped, &games, &mut swapped_twins, &mut is_taken);
        result.stale.extend(
            swapped_twins.iter().zip(&twins).filter_map(|(it, twin)| it.filter(|_| twin.is_none())),
        );
        result.stale.sort_unstable();
        result.stale.dedup();
    }
    // A new game is inserted above the final run of games that are later than it. To find that
    // place, each entry of `moments` becomes the earliest date from its row to the end. Dates
    // without a year are aligned by a game that both the sheet and the file have.
    let mut moments = timeline(&Vec::from_iter(written.iter().map(|game| game.date)));
    let shared = dated.iter().zip(&twins).find_map(|(game, twin)| Some((game, moments[(*twin)?])));
    let shift = shared.or(dated.first().zip(moments.last().copied()));
    let shift = shift.map_or(0, |(&(moment, it), near)| following(near, it.game.date) - moment);
    for at in (1..moments.len()).rev() {
        moments[at - 1] = moments[at - 1].min(moments[at]);
    }
    let mut next = (None, written.len());
    for (at, (moment, source)) in dated.into_iter().enumerate().rev() {
        let (game, twin) = (games[at], twins[at]);
        let place = || match reading.has_dates {
            true => moments.partition_point(|&it| it <= moment + shift),
            false => written
                .iter()
                .rposition(|it| it.date == game.date)
                .map_or(written.len(), |at| at + 1),
        };
        // A game that was missed from a night goes above the rest of that night.
        let night = Some((moment, game.date));
        next = (night, twin.unwrap_or_else(|| if next.0 == night { next.1 } else { place() }));
        if twin.is_some() {
            result.old.push((next.1, source));
        } else {
            let is_changed = swapped_twins[at].is_some() || changed.has(game.date);
            result.new.push(GameToAdd { place: next.1, game, source, is_changed });
        }
    }
    result.new.reverse();
    result.new.sort_by_key(|it| it.place);
    result
}

/// A set of dates, in which a missing year matches any year. Each date is stored twice: as `(date,
/// false)`, and as `(date without its year, true)`.
struct DateSet(FnvHashSet<(Date, bool)>);

impl DateSet {
    fn of(dates: impl Iterator<Item = Date>) -> Self {
        Self(dates.flat_map(|date| [(date, false), (date.without_year(), true)]).collect())
    }

    fn has(&self, date: Date) -> bool {
        [(date, false), (date.without_year(), false), (date, true)]
            .iter()
            .any(|it| self.0.contains(it))
    }
}

/// Sorts imported games by date. Those of one night keep the sheet's order, unless each has a game
/// number or a time of its own to sort by.
fn in_date_order<'a>(games: &[&'a ImportedGame]) -> Vec<(i64, &'a ImportedGame)> {
    let moments = timeline(&Vec::from_iter(games.iter().map(|it| it.game.date)));
    let mut dated = Vec::from_iter(moments.into_iter().zip(games.iter().copied()));
    dated.sort_by_key(|&(moment, _)| moment);
    for night in
        dated.chunk_by_mut(|a, b| a.0 == b.0).filter(|it| !it.is_sorted_by_key(|it| it.1.turn))
    {
        if FnvHashSet::from_iter(night.iter().filter_map(|(_, it)| it.turn)).len() == night.len() {
            night.sort_by_key(|(_, it)| it.turn);
        }
    }
    dated
}

/// Matches each `new` game that is still unmatched with a different `old` game, and stores that
/// game's index in `twins`. Exact matches come first, then those where one game lacks some figures,
/// and then those where one lacks the year.
fn find_twins(old: &[Game], new: &[Game], twins: &mut [Option<usize>], is_taken: &mut [bool]) {
    for (one_lacks_year, one_lacks_figures) in
        [(false, false), (false, true), (true, false), (true, true)]
    {
        let lacks_year = |it: &Game| it.date.year.is_none();
        if !is_taken.contains(&false)
            || !twins.contains(&None)
            || one_lacks_year && !old.iter().chain(new).any(lacks_year)
        {
            break;
        }
        let key = |game: &Game, has_year: bool| {
            let date = if one_lacks_year { game.date.without_year() } else { game.date };
            (date, has_year, game.pins, (!one_lacks_figures).then_some((game.counts, game.cash)))
        };
        // The existing games that match alike form a linked list: the map `first` has the index of
        // the first one, and `next` leads from each to the following one.
        let (mut first, mut next) = (FnvHashMap::default(), vec![None; old.len()]);
        first.reserve(is_taken.iter().filter(|it| !**it).count());
        for (place, game) in old.iter().enumerate().rev().filter(|&(place, _)| !is_taken[place]) {
            next[place] = first.insert(key(game, !lacks_year(game)), Some(place)).flatten();
        }
        for (game, twin) in new.iter().zip(twins.iter_mut()).filter(|(_, twin)| twin.is_none()) {
            let Some(head) = first.get_mut(&key(game, lacks_year(game) == one_lacks_year)) else {
                continue;
            };
            while let Some(place) = head.filter(|&place| is_taken[place]) {
                *head = next[place];
            }
            let mut chain = std::iter::successors(*head, |&place| next[place]).take(MOST_COMPARED);
            *twin = chain.find(|&place| !is_taken[place] && agree(game, &old[place]));
            twin.inspect(|&place| is_taken[place] = true);
        }
    }
}
