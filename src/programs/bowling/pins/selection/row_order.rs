//! Rows that are out of date order. If every date has its year, the games are put in order. If
//! not, a step back could also be a new season, so the file's order stands and the user is told.

use super::LoadedFile;
use super::loaded_file::quoted_if_needed;
use crate::programs::bowling::scores::{Game, ScoreFile};

/// Of the games that have a year, the index of the first that is earlier than the one above it.
pub fn first_misplaced(games: &[Game]) -> Option<usize> {
    let mut above = None;
    games.iter().position(|game| {
        game.date.year.is_some() && above.replace(game.date).is_some_and(|it| game.date < it)
    })
}

/// Sorts the games in memory if they need it and every date has a year, and then says so.
pub fn sort_if_certain(file: &mut ScoreFile) -> Option<String> {
    if file.games.iter().any(|game| game.date.year.is_none()) {
        return None;
    }
    let first = first_misplaced(&file.games)?;
    let (line, date) = (file.lines[first], file.games[first].date);
    let mut rows = Vec::from_iter(file.games.drain(..).zip(file.lines.drain(..)));
    rows.sort_by_key(|(game, _)| game.date);
    (file.games, file.lines) = rows.into_iter().unzip();
    Some(format!(
        "The rows are out of date order: line {line} goes back to {date}. PINS takes them by date."
    ))
}

/// A warning, if the rows that have a year are out of order.
pub fn proven_warning(loaded: &LoadedFile) -> Option<String> {
    let misplaced = || Some(warning(loaded, first_misplaced(&loaded.file.games)?, "are"));
    loaded.sorting_notice.clone().or_else(misplaced)
}

/// Returns a warning if the rows seem to be out of date order. Unlike [`proven_warning`], it also
/// warns if a row without a year goes back by up to a month. A longer step back is taken for the
/// start of a new season.
pub fn likely_warning(loaded: &LoadedFile) -> Option<String> {
    let goes_back = |pair: &[Game]| {
        let (before, after) = (pair[0].date, pair[1].date);
        before.year.and(after.year).is_none()
            && after.without_year() < before.without_year()
            && before.month() - after.month() <= 1
    };
    proven_warning(loaded).or_else(|| {
        Some(warning(loaded, loaded.file.games.windows(2).position(goes_back)? + 1, "seem"))
    })
}

fn warning(loaded: &LoadedFile, index: usize, verb: &str) -> String {
    let (line, date) = (loaded.file.lines[index], loaded.file.games[index].date);
    format!(
        "The rows {verb} out of date order: line {line} goes back to {date}. LAST 10 and page two \
         follow the file's order. BBASE /SORT {} puts it right.",
        quoted_if_needed(&loaded.path.in_full())
    )
}
