//! Which of a spreadsheet's games a score file lacks.

use std::collections::HashMap;

use crate::programs::scores::{Date, Game};

/// A shorter likeness between undated games and an earlier night may be chance.
const CONVINCING_RUN: usize = 3;
/// How many games with one date and score are compared, to keep the work linear.
const MOST_COMPARED: usize = 16;

/// Each written game accounts for one imported game, so two equal games stay two.
pub fn lacking(written: &[Game], imported: &[Game]) -> Vec<Game> {
    let mut unclaimed: HashMap<Game, usize> = HashMap::new();
    written.iter().for_each(|game| *unclaimed.entry(*game).or_default() += 1);
    let mut claim = |game: &Game| {
        unclaimed.get_mut(game).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    };
    let mut new: Vec<Game> = imported.iter().filter(|game| !claim(game)).copied().collect();

    // Either side may have had an unknown figure filled in since.
    let mut alike: HashMap<(Date, u16), Vec<&Game>> = HashMap::new();
    for game in written.iter().filter(|game| claim(game)) {
        alike.entry((game.date, game.pins)).or_default().push(game);
    }
    new.retain(|game| {
        let twin = alike.get_mut(&(game.date, game.pins)).and_then(|others| {
            let at = others.iter().take(MOST_COMPARED).position(|other| agree(game, other))?;
            Some(others.swap_remove(at))
        });
        twin.is_none()
    });
    new
}

/// As [`lacking`], for games that were given today's date. An import on an earlier day left its
/// games together under that day's.
pub fn lacking_undated(written: &[Game], imported: &[Game], today: Date) -> Vec<Game> {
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
    lacking(written, if is_convincing { rest } else { imported })
}

/// Whether no figure that both games have differs.
fn agree(a: &Game, b: &Game) -> bool {
    fn fits<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a == b)
    }
    fits(a.cash, b.cash) && a.counts.into_iter().zip(b.counts).all(|(a, b)| fits(a, b))
}
