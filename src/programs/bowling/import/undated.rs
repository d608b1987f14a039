//! Knowing an earlier day's import of games that have no dates of their own.

use crate::programs::bowling::scores::Game;

/// A shorter likeness between undated games and a night may be chance.
const CONVINCING_RUN: usize = 3;

/// Gives the first of `games`, which have today's date, the dates of the imports that added them.
///
/// Such an import left its games together under its own date, so one night must itself match. Each
/// later import of the grown sheet left another night. Among years of nights a game or two will
/// match by chance, so a night that short counts only where such an import would have put it.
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

/// The length of the shorter, if `games` start with the night, or it starts or ends with them. One
/// game in four may have been corrected since.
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
