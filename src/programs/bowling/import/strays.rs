//! Stray quotes and separators, which put cells under the wrong headings.

use super::layout::Layout;
use super::shape::{Pattern, Shape, shape};
use super::table::Row;
use super::{cells, heading};
use crate::pc::text::{counted, excerpt};
use crate::programs::bowling::scores::{read_date, read_pins};

/// A figure up to this is more likely a lane or a count than a score.
const SMALL_FIGURE: u16 = 30;

/// A cell may have several lines, but a quote left open draws in other rows. An error is a
/// sentence.
pub fn check_quotes(row: &Row, layout: &Layout) -> Result<(), String> {
    let (line, mut rest) = (row.line, row.text);
    if !row.text.contains('\n') {
        return Ok(());
    }
    // The next quote in the file ends such a cell, even one that was meant to start another.
    for cell in row.record.iter().filter(|cell| cell.contains('\n')) {
        let quoted = |cell: &str| rest.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let found = quoted(cell).or_else(|| quoted(cell.trim_end_matches(' ')));
        rest = found.ok_or(format!("Line {line} has a quote that never closes."))?.1;
    }
    let is_game = |text: &&str| cells::looks_like_game(&Row::unquoted(text), layout);
    if row.text.lines().filter(is_game).count() > usize::from(cells::looks_like_game(row, layout)) {
        let last = line + row.text.lines().count() - 1;
        let cause = "over what look like games";
        return Err(format!("Line {line} has a quote that runs on to line {last}, {cause}."));
    }
    Ok(())
}

/// An unquoted separator in a cell moves those after it along. That is harmless only where no
/// column in use can have moved, as in closing remarks. An error is a phrase.
pub fn check_separators(
    row: &Row,
    layout: &Layout,
    pattern: &Pattern,
    is_padded: bool,
) -> Result<(), String> {
    let (headings, last) = (layout.headings.len(), layout.last_used());
    let cells = if is_padded { row.width() } else { row.record.len() };
    let cut = |column: usize| {
        let whole = excerpt(&format!("{}, {}", row.cell(column), row.cell(column + 1)));
        Err(format!("\"{whole}\" falls in two cells; put it in quotes"))
    };
    if let Some(column) = cut_date(row, layout, cells > headings) {
        return cut(column);
    } else if row.width() <= last + 1 || layout.may_spill() {
        return Ok(());
    }
    // These columns may hold any text, and so a comma.
    let free =
        Vec::from_iter(layout.unused().take_while(|&at| at < last).chain(layout.name.clone()));
    let has_commas = !free.is_empty() || layout.cash.is_some() || layout.frames.concat().len() == 1;
    let is_prose = |cell| matches!(shape(cell), Shape::Words | Shape::Numbered);
    let mut overflow = row.cells().skip(last + 1).take(cells.saturating_sub(headings));
    let may_have_moved = layout.name.contains(&last) || !overflow.all(is_prose);
    if cells > headings && (last + 1 == headings || has_commas && may_have_moved) {
        return Err(format!("it has {cells} cells under {}", counted(headings, "heading")));
    }
    cut_in_short_row(row, layout, pattern, &free).map_or(Ok(()), cut)
}

/// The date's column, if its year has gone into the next, as the year of `Nov 2, 1989` does.
fn cut_date(row: &Row, layout: &Layout, is_too_wide: bool) -> Option<usize> {
    let [column] = layout.date[..] else { return None };
    let (day, year) = (row.cell(column), row.cell(column + 1));
    let has_blank = |at| row.record.get(at).is_some_and(|cell| cell.starts_with(' '));
    let follows_phrase =
        has_blank(column + 1) && row.width() > column + 2 && !has_blank(column + 2);
    let is_suspect = match year.parse::<u16>().ok()? {
        1900..2100 => {
            !heading::is_about_years(layout.heading(column + 1)) || is_too_wide && follows_phrase
        }
        // Two digits may well be a score.
        _ => year.len() == 2 && follows_phrase && day.contains(' '),
    };
    let lacks_year = || read_date(day).is_ok_and(|written| written.date().year.is_none());
    (is_suspect && column < layout.last_used() && lacks_year()).then_some(column)
}

/// A row that omits its last cell has room for a stray comma, so only its shape betrays it: a
/// figure has moved into a column that holds no such thing. Returns which of the `free` columns was
/// cut.
fn cut_in_short_row(
    row: &Row,
    layout: &Layout,
    pattern: &Pattern,
    free: &[usize],
) -> Option<usize> {
    let usual = |column: usize| pattern.usual.get(column).copied();
    let holds_figures = |column: usize| {
        let heading = layout.heading(column);
        heading::role(heading).is_some() || heading::is_about_other_figures(heading)
    };
    let holds_words =
        |at| usual(at) == Some(Shape::Words) || heading::is_about_other_words(layout.heading(at));
    let is_lane_pair =
        |&at: &usize| row.number(at).is_some_and(|it| row.number(at + 1) == Some(it + 1.0));
    let (pair, after_all) = (free.iter().copied().find(is_lane_pair), layout.last_used() + 1);
    if pair.is_some()
        && shape(row.cell(after_all)) == Shape::Figure
        && holds_words(after_all)
        && !holds_figures(after_all)
    {
        return pair;
    }
    let (&first, after) = (layout.scores.first()?, layout.scores.last()? + 1);
    let (score, moved) = (read_pins(row.cell(first)).ok()?, read_pins(row.cell(after)).ok()?);
    let has_moved = moved > SMALL_FIGURE
        && (score <= SMALL_FIGURE && 4 * score < moved
            || !holds_figures(after) && (2 * score < moved || holds_words(after)));
    let before = || free.iter().copied().filter(|&column| column < first && has_moved);
    let is_phrase = |&at: &usize| row.record.get(at + 1).is_some_and(|cell| cell.starts_with(' '));
    before().find(is_phrase).or_else(|| before().max())
}
