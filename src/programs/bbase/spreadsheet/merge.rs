//! Which of a spreadsheet's games a score file lacks.

use std::collections::HashMap;

use crate::pc::Stop;
use crate::programs::scores::{Date, Game};

/// A shorter likeness between undated games and an earlier night may be chance.
const CONVINCING_RUN: usize = 3;
/// How many games with one date and score are compared, to keep the work linear.
const MOST_COMPARED: usize = 16;

/// Each written game accounts for one imported game, so two equal games stay two. `progress` is
/// told how many steps are done, and of how many.
pub fn lacking(
    written: &[Game],
    imported: &[Game],
    mut progress: impl FnMut(usize, usize) -> Result<(), Stop>,
) -> Result<Vec<Game>, Stop> {
    let (mut done, total) = (0, written.len() + 2 * imported.len());
    let mut step = || {
        done += 1;
        progress(done, total)
    };
    // How many more of each game the import has than the file.
    let mut surplus: HashMap<&Game, usize> = HashMap::new();
    for game in imported {
        step()?;
        *surplus.entry(game).or_default() += 1;
    }
    let mut take = |game: &Game| {
        surplus.get_mut(game).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    };
    let mut unmatched: HashMap<(Date, u16), Vec<&Game>> = HashMap::new();
    for game in written {
        step()?;
        if !take(game) {
            unmatched.entry((game.date, game.pins)).or_default().push(game);
        }
    }
    // Of equal games, the last are the new ones.
    let mut new: Vec<Game> = Vec::new();
    for game in imported.iter().rev() {
        step()?;
        new.extend(take(game).then_some(game));
    }
    new.reverse();
    new.retain(|game| !claim_twin(&mut unmatched, game));
    Ok(new)
}

/// Either side may have had an unknown figure filled in since an earlier import.
fn claim_twin(unmatched: &mut HashMap<(Date, u16), Vec<&Game>>, game: &Game) -> bool {
    let Some(others) = unmatched.get_mut(&(game.date, game.pins)) else { return false };
    let twin = others.iter().take(MOST_COMPARED).position(|other| agree(game, other));
    twin.map(|at| others.swap_remove(at)).is_some()
}

/// Of games that were given today's date, those that no earlier day's import has added. Such an
/// import left its games together under its own date.
pub fn since_earlier_days<'a>(written: &[Game], imported: &'a [Game], today: Date) -> &'a [Game] {
    let same =
        |a: &[Game], b: &[Game]| a.iter().zip(b).all(|(a, b)| a.pins == b.pins && agree(a, b));
    let is_earlier = |night: &&[Game]| night[0].date != today && night[0].date.year.is_some();
    let mut rest = imported;
    for night in written.chunk_by(|a, b| a.date == b.date).filter(is_earlier) {
        if let Some(spare) = night.len().checked_sub(rest.len()).filter(|&spare| spare > 0) {
            let shares_the_night = same(night, rest) || same(&night[spare..], rest);
            if shares_the_night && rest.len() >= CONVINCING_RUN {
                rest = &[];
            }
        } else if same(night, rest) {
            rest = &rest[night.len()..];
        }
    }
    let is_convincing = rest.is_empty() || imported.len() - rest.len() >= CONVINCING_RUN;
    if is_convincing { rest } else { imported }
}

/// Whether no figure that both games have differs.
fn agree(a: &Game, b: &Game) -> bool {
    fn fits<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a == b)
    }
    fits(a.cash, b.cash) && a.counts.into_iter().zip(b.counts).all(|(a, b)| fits(a, b))
}
