//! Which of a spreadsheet's games a score file lacks.

use std::collections::{HashMap, VecDeque};

use crate::pc::Result;
use crate::programs::bowling::scores::Game;

/// How many games with one date and score are compared, to keep the work linear.
const MOST_COMPARED: usize = 16;

/// How two records of one game may differ.
#[derive(Clone, Copy)]
struct Likeness {
    /// BBASE's own dates have none, and a spreadsheet adds one.
    one_lacks_year: bool,
    /// Either side may have had an unknown figure filled in since an earlier import.
    figures_may_lack: bool,
}

/// The closest first, so that a loose match takes no game from a better one.
const LIKENESSES: [Likeness; 3] = [
    Likeness { one_lacks_year: false, figures_may_lack: true },
    Likeness { one_lacks_year: true, figures_may_lack: false },
    Likeness { one_lacks_year: true, figures_may_lack: true },
];

/// Each written game accounts for one imported game, so two equal games stay two. `progress` is
/// told how many steps are done, and of how many.
pub fn lacking(
    written: &[Game],
    imported: &[Game],
    mut progress: impl FnMut(usize, usize) -> Result<()>,
) -> Result<Vec<Game>> {
    let (mut done, total) =
        (0, (1 + LIKENESSES.len()) * (written.len() + imported.len()) + imported.len());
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
    let mut unmatched = Vec::new();
    for game in written {
        step()?;
        unmatched.extend((!take(game)).then_some(game));
    }
    // Of equal games, the last are the new ones.
    let mut new: Vec<&Game> = Vec::new();
    for game in imported.iter().rev() {
        step()?;
        new.extend(take(game).then_some(game));
    }
    new.reverse();
    for likeness in LIKENESSES {
        if !new.is_empty() && !unmatched.is_empty() {
            (unmatched, new) = likeness.pair_off(unmatched, new, &mut step)?;
        }
    }
    Ok(new.into_iter().copied().collect())
}

impl Likeness {
    /// What is left of each side when the games that are alike have been paired.
    fn pair_off<'a>(
        self,
        written: Vec<&'a Game>,
        imported: Vec<&'a Game>,
        mut step: impl FnMut() -> Result<()>,
    ) -> Result<(Vec<&'a Game>, Vec<&'a Game>)> {
        let mut places: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (place, game) in written.iter().enumerate() {
            step()?;
            places.entry((self.kept(game), game.date.year.is_some())).or_default().push_back(place);
        }
        let (mut is_paired, mut new) = (vec![false; written.len()], Vec::new());
        for game in imported {
            step()?;
            let twin_has_year = game.date.year.is_some() != self.one_lacks_year;
            let twin = places.get_mut(&(self.kept(game), twin_has_year)).and_then(|places| {
                let agrees = |&place: &usize| agree(game, written[place]);
                places.remove(places.iter().take(MOST_COMPARED).position(agrees)?)
            });
            match twin {
                Some(place) => is_paired[place] = true,
                None => new.push(game),
            }
        }
        let left = written.into_iter().zip(is_paired).filter(|&(_, is_paired)| !is_paired);
        Ok((left.map(|(game, _)| game).collect(), new))
    }

    /// The part of a game that must be equal.
    fn kept(self, game: &Game) -> Game {
        let date = if self.one_lacks_year { game.date.without_year() } else { game.date };
        let (counts, cash) =
            if self.figures_may_lack { ([None; 6], None) } else { (game.counts, game.cash) };
        Game { date, pins: game.pins, counts, cash }
    }
}

/// Whether no figure that both games have differs.
pub fn agree(a: &Game, b: &Game) -> bool {
    fn fits<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a == b)
    }
    fits(a.cash, b.cash) && a.counts.into_iter().zip(b.counts).all(|(a, b)| fits(a, b))
}
