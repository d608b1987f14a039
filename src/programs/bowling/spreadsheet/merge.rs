//! Which of a spreadsheet's games a score file lacks.

use std::collections::{HashMap, VecDeque};

use super::reader::Reading;
use super::undated::{self, agree};
use crate::pc::text::counted;
use crate::pc::{Pc, Result};
use crate::programs::bowling::scores::{Date, Game};
use crate::ui::{Message, Progress};

/// How many games with one date and score are compared, to keep the work linear.
const MOST_COMPARED: usize = 16;

/// The ways in which two records of one game may differ, each as `(one lacks the year, one lacks
/// some figures)`. The closest comes first, so that a loose match takes no game from a better one.
const DIFFERENCES: [(bool, bool); 4] = [(false, false), (false, true), (true, false), (true, true)];

/// The games of `reading` that are not among the `written` ones. Remarks go to its notes.
pub fn new_games(pc: &mut Pc, written: &[Game], reading: &mut Reading) -> Result<Vec<Game>> {
    let (today, mut games) = (Date::from(pc.clock.now()), &reading.games[..]);
    let mut warn = |warning: String| reading.notes.push(Message::warning(warning));
    if !reading.has_dates
        && let Some((count, day)) = undated::known(written, games, today)
    {
        games = &games[count..];
        warn(format!("Known from an import on {day}: {}.", counted(count, "game")));
    }
    let (mut old, mut new) = (written.to_vec(), games.to_vec());
    Progress::during(pc, "Comparing", |pc, progress| -> Result<()> {
        remove_pairs(&mut old, &mut new, |done, total| progress.step(pc, done, total))?;
        let unpaired = new.len();
        if reading.has_open_dates {
            // An import of a shorter copy of this file may have had to guess whether 3/4 is in March.
            old.iter_mut().for_each(|game| game.date = game.date.swapped());
            remove_pairs(&mut old, &mut new, |done, total| progress.step(pc, done, total))?;
        }
        if new.len() < unpaired {
            let games = counted(unpaired - new.len(), "game");
            let advice = "L in BBASE corrects dates";
            warn(format!("Already there, but with day and month exchanged: {games}. {advice}."));
        }
        Ok(())
    })?;
    if !reading.has_dates && !new.is_empty() {
        warn(format!("There is no date column, so the games have today's, {today}."));
    }
    Ok(new)
}

/// Removes from both lists each game that is in both. An old game pairs with only one new game, so
/// two equal games stay two. `progress` is told how many steps are done, and of how many.
pub fn remove_pairs(
    old: &mut Vec<Game>,
    new: &mut Vec<Game>,
    mut progress: impl FnMut(usize, usize) -> Result<()>,
) -> Result<()> {
    let size = old.len() + new.len();
    for (pass, (one_lacks_year, one_lacks_figures)) in DIFFERENCES.into_iter().enumerate() {
        if old.is_empty() || new.is_empty() {
            break;
        }
        let key = |game: &Game, has_year: bool| {
            let date = if one_lacks_year { game.date.without_year() } else { game.date };
            (date, has_year, game.pins, (!one_lacks_figures).then_some((game.counts, game.cash)))
        };
        let mut places: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (place, game) in old.iter().enumerate() {
            progress(pass * size + place, DIFFERENCES.len() * size)?;
            places.entry(key(game, game.date.year.is_some())).or_default().push_back(place);
        }
        let mut is_paired = vec![false; old.len()];
        for (done, game) in (old.len()..).zip(std::mem::take(new)) {
            progress(pass * size + done, DIFFERENCES.len() * size)?;
            let twin_has_year = game.date.year.is_some() != one_lacks_year;
            let twin = places.get_mut(&key(&game, twin_has_year)).and_then(|places| {
                let agrees = |&place: &usize| agree(&game, &old[place]);
                places.remove(places.iter().take(MOST_COMPARED).position(agrees)?)
            });
            match twin {
                Some(place) => is_paired[place] = true,
                None => new.push(game),
            }
        }
        let mut is_paired = is_paired.into_iter();
        old.retain(|_| is_paired.next() == Some(false));
    }
    Ok(())
}
