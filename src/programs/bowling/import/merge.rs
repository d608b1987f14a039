//! Which of a spreadsheet's games a score file lacks, and where in it they belong.

use std::collections::{HashMap, HashSet, VecDeque};

use super::reading::{Imported, Reading};
use super::undated::{self, agree};
use crate::pc::text::counted;
use crate::pc::{Pc, Result};
use crate::programs::bowling::scores::{Game, following, timeline};
use crate::ui::{Message, Progress};

/// How many games with one date and score are compared, to keep the work linear.
const MOST_COMPARED: usize = 16;

/// The ways in which two records of one game may differ, each as `(one lacks the year, one lacks
/// some figures)`. The closest comes first, so that a loose match takes no game from a better one.
const DIFFERENCES: [(bool, bool); 4] = [(false, false), (false, true), (true, false), (true, true)];

#[derive(Default)]
pub struct Merge<'a> {
    /// The games to add, in order, each with the number of written games that go before it.
    pub new: Vec<(usize, &'a Imported)>,
    /// The games that are written already, each with its index in the score file.
    pub old: Vec<(usize, &'a Imported)>,
    pub notes: Vec<Message>,
}

/// Compares one bowler's `imported` games, which are from `reading`, with the `written` ones.
pub fn merge<'a>(
    pc: &mut Pc,
    written: &[Game],
    imported: &[&'a Imported],
    reading: &Reading,
) -> Result<Merge<'a>> {
    let (mut result, mut dated) = (Merge::default(), in_date_order(imported));
    let mut warn = |text: String| result.notes.push(Message::warning(text));
    if !dated.iter().zip(imported).all(|((_, a), b)| a.game == b.game) {
        warn("The rows are not in date order, so the games go in by date.".into());
    }
    let mut games = Vec::from_iter(dated.iter().map(|(_, it)| it.game));
    let known = || undated::known(written, &games, pc.clock.now().into());
    if let Some((count, day)) = (!reading.has_dates).then(known).flatten() {
        warn(format!("Known from an import on {day}: {}.", counted(count, "game")));
        (games, dated) = (games.split_off(count), dated.split_off(count));
    }
    let mut twins = vec![None; games.len()];
    let mut pair = |written: &[Game]| {
        Progress::during(pc, "Comparing", |pc, progress| {
            find_twins(written, &games, &mut twins, |done, total| progress.step(pc, done, total))
        })
    };
    pair(written)?;
    let mut swapped = 0;
    if reading.has_open_dates {
        // An import of a shorter copy of this file may have had to guess whether 3/4 is in March.
        let others = written.iter().map(|&game| Game { date: game.date.swapped(), ..game });
        swapped = pair(&Vec::from_iter(others))?;
    }
    if swapped > 0 {
        let (games, advice) = (counted(swapped, "game"), "L in BBASE corrects dates");
        warn(format!("Already there, but with day and month exchanged: {games}. {advice}."));
    }
    // A game goes above the run of later games that ends the file, so each moment here becomes the
    // earliest from its row on. Dates without years are lined up by a game that both files have.
    let mut moments = timeline(&Vec::from_iter(written.iter().map(|game| game.date)));
    let shared = dated.iter().zip(&twins).find_map(|(game, twin)| Some((game, moments[(*twin)?])));
    let shift = shared.or(dated.first().zip(moments.last().copied()));
    let shift = shift.map_or(0, |(&(moment, it), near)| following(near, it.game.date) - moment);
    for at in (1..moments.len()).rev() {
        moments[at - 1] = moments[at - 1].min(moments[at]);
    }
    let mut next = (None, written.len());
    for ((moment, game), twin) in dated.into_iter().zip(twins).rev() {
        let place = moments
            .partition_point(|&it| it <= moment + shift || swapped > 0 || !reading.has_dates);
        // A game that was missed from a night goes above the rest of that night.
        next = (Some(moment), twin.unwrap_or(if next.0 == Some(moment) { next.1 } else { place }));
        if twin.is_some() { &mut result.old } else { &mut result.new }.push((next.1, game));
    }
    result.new.reverse();
    result.new.sort_by_key(|&(place, _)| place);
    Ok(result)
}

/// A night keeps the file's order, unless each of its games has a number or a time of its own.
fn in_date_order<'a>(games: &[&'a Imported]) -> Vec<(i64, &'a Imported)> {
    let moments = timeline(&Vec::from_iter(games.iter().map(|it| it.game.date)));
    let mut dated = Vec::from_iter(moments.into_iter().zip(games.iter().copied()));
    dated.sort_by_key(|&(moment, _)| moment);
    for night in dated.chunk_by_mut(|a, b| a.0 == b.0) {
        let turns = HashSet::<u32>::from_iter(night.iter().filter_map(|(_, it)| it.turn));
        if turns.len() == night.len() {
            night.sort_by_key(|(_, it)| it.turn);
        }
    }
    dated
}

/// Gives each `new` game that has no twin yet the index of an `old` one, if one is left, and says
/// how many it gave. So two equal games stay two. `progress` is told how many steps are done, and
/// of how many.
pub fn find_twins(
    old: &[Game],
    new: &[Game],
    twins: &mut [Option<usize>],
    mut progress: impl FnMut(usize, usize) -> Result<()>,
) -> Result<usize> {
    let (size, mut found) = (old.len() + new.len(), 0);
    for (pass, (one_lacks_year, one_lacks_figures)) in DIFFERENCES.into_iter().enumerate() {
        let mut is_taken = vec![false; old.len()];
        twins.iter().flatten().for_each(|&twin| is_taken[twin] = true);
        if !is_taken.contains(&false) || !twins.contains(&None) {
            break;
        }
        let key = |game: &Game, has_year: bool| {
            let date = if one_lacks_year { game.date.without_year() } else { game.date };
            (date, has_year, game.pins, (!one_lacks_figures).then_some((game.counts, game.cash)))
        };
        let mut places: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (place, game) in old.iter().enumerate().filter(|&(place, _)| !is_taken[place]) {
            progress(pass * size + place, DIFFERENCES.len() * size)?;
            places.entry(key(game, game.date.year.is_some())).or_default().push_back(place);
        }
        for (at, twin) in twins.iter_mut().enumerate().filter(|(_, twin)| twin.is_none()) {
            progress(pass * size + old.len() + at, DIFFERENCES.len() * size)?;
            let twin_has_year = new[at].date.year.is_some() != one_lacks_year;
            *twin = places.get_mut(&key(&new[at], twin_has_year)).and_then(|places| {
                let agrees = |&place: &usize| agree(&new[at], &old[place]);
                places.remove(places.iter().take(MOST_COMPARED).position(agrees)?)
            });
            found += usize::from(twin.is_some());
        }
    }
    Ok(found)
}
