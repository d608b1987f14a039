//! Noticing rows that are out of date order. LAST 10 and page two follow the file, not the dates.

use super::LoadedFile;
use crate::programs::bowling::scores::Game;

/// Of the games that have a year, the index of the first that is earlier than the one above it.
pub fn first_misplaced(games: &[Game]) -> Option<usize> {
    let mut above = None;
    games.iter().position(|game| {
        game.date.year.is_some() && above.replace(game.date).is_some_and(|it| game.date < it)
    })
}

/// A warning, if the rows that have a year are out of order.
pub fn proven_warning(loaded: &LoadedFile) -> Option<String> {
    Some(warning(loaded, first_misplaced(&loaded.file.games)?, "are"))
}

/// Like [`proven_warning`], but also warns if a row without a year goes back by up to a month. A
/// longer step back is taken for the start of a new season.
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
        loaded.path
    )
}
