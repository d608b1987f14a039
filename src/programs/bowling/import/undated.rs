//! Recognising games without dates that were already imported on an earlier day, so that they are
//! not added twice.

use crate::programs::bowling::scores::Game;

/// The fewest undated games that must match a night in the score file. A shorter match may be
/// chance.
const CONVINCING_RUN: usize = 3;

/// Gives the leading `games` the dates under which earlier imports added them, in place of today's.
///
/// An import of undated games stores them as one night, dated the day of the import. Each later
/// import of the same sheet stores its new rows as another night. A game or two can match some
/// night by chance, so such a short night counts only if it is where an import would have put it.
pub fn take_earlier_dates(written: &[Game], games: &mut [Game]) {
    let Some(first) = games.first().copied() else { return };
    let is_earlier = |night: &&[Game]| night[0].date != first.date && night[0].date.year.is_some();
    let nights = || written.chunk_by(|a, b| a.date == b.date).filter(is_earlier);
    let has_same_columns = |night: &[Game]| {
        night[0].counts.map(|it| it.is_some()) == first.counts.map(|it| it.is_some())
    };
    let (mut done, mut is_next) = (0, false);
    for night in nights() {
        let run = shared(night, &games[done..]);
        if run >= CONVINCING_RUN || run == night.len() && has_same_columns(night) && is_next {
            games[done..done + run].iter_mut().for_each(|game| game.date = night[0].date);
            (done, is_next) = (done + run, true);
        } else if has_same_columns(night) {
            is_next = false;
        }
    }
    let latest = nights().rfind(|night| has_same_columns(night));
    if let Some(night) =
        latest.filter(|it| done == 0 && it.len() == games.len() && shared(it, games) > 0)
    {
        games.iter_mut().for_each(|game| game.date = night[0].date);
    }
}

/// Returns how many of the imported `games` match a `night` in the score file: `games` may start
/// with `night`, or `night` may start or end with `games`. Up to one game in four may differ, since
/// it may have been corrected.
fn shared(night: &[Game], games: &[Game]) -> usize {
    let length = night.len().min(games.len());
    let differing = |night: &[Game]| {
        night.iter().zip(games).filter(|(a, b)| a.pins != b.pins || !agree(a, b)).count()
    };
    if differing(night).min(differing(&night[night.len() - length..])) <= length / 4 {
        length
    } else {
        0
    }
}

/// Whether every figure that both games have is the same in both.
pub fn agree(a: &Game, b: &Game) -> bool {
    fn fits<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a == b)
    }
    fits(a.cash, b.cash) && a.counts.into_iter().zip(b.counts).all(|(a, b)| fits(a, b))
}
