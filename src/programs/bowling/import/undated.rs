//! Knowing an earlier day's import of games that have no dates of their own.

use crate::programs::bowling::scores::{Date, Game};

/// A shorter likeness between undated games and a night may be chance.
const CONVINCING_RUN: usize = 3;

/// How many of `imported`, from the first, an earlier day's import added, and the first such day.
///
/// Such an import left its games together under its own date, so one night must itself match. Each
/// later import of the grown file left another night. Among years of nights a game or two will
/// match by chance, so a night that short counts only where such an import would have put it.
pub fn known(written: &[Game], imported: &[Game], today: Date) -> Option<(usize, Date)> {
    let is_earlier = |night: &&[Game]| night[0].date != today && night[0].date.year.is_some();
    let nights = || written.chunk_by(|a, b| a.date == b.date).filter(is_earlier);
    let (mut rest, mut first_day, mut is_next) = (imported, None, false);
    for night in nights() {
        let Some(next) = rest.first() else { break };
        let (run, is_alike) = (shared(night, rest), has_same_columns(&night[0], next));
        if run >= CONVINCING_RUN || (run == night.len() && is_alike && is_next) {
            (rest, first_day, is_next) = (&rest[run..], first_day.or(Some(night[0].date)), true);
        } else if is_alike {
            is_next = false;
        }
    }
    first_day.map(|day| (imported.len() - rest.len(), day)).or_else(|| {
        let first = imported.first()?;
        let latest = nights().rfind(|night| has_same_columns(&night[0], first))?;
        let is_whole_file = latest.len() == imported.len() && shared(latest, imported) > 0;
        is_whole_file.then_some((imported.len(), latest[0].date))
    })
}

/// The length of the shorter, if `games` start with the night, or it starts or ends with them.
fn shared(night: &[Game], games: &[Game]) -> usize {
    let starts =
        |night: &[Game]| night.iter().zip(games).all(|(a, b)| a.pins == b.pins && agree(a, b));
    let length = night.len().min(games.len());
    if starts(night) || starts(&night[night.len() - length..]) { length } else { 0 }
}

/// Whether the two have the same counts unknown, as games from one spreadsheet do.
fn has_same_columns(a: &Game, b: &Game) -> bool {
    a.counts.map(|count| count.is_some()) == b.counts.map(|count| count.is_some())
}

/// Whether every figure that both games have is the same in both.
pub fn agree(a: &Game, b: &Game) -> bool {
    fn fits<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a == b)
    }
    fits(a.cash, b.cash) && a.counts.into_iter().zip(b.counts).all(|(a, b)| fits(a, b))
}
