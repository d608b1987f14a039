//! Which rows are headings. A file may have titles above them, and new headings further down.

use super::choices::{Choices, Setting, is_same_name};
use super::heading::{self, Role, is_label};
use super::layout::Layout;
use super::shape::{Shape, shape};
use super::table::{Row, SEPARATORS, rows};
use super::{cells, strays};
use crate::pc::text::{excerpt, listed};
use crate::programs::bowling::scores::read_date;

/// The first headings are looked for within so many rows and bytes.
const TOP_ROWS: usize = 50;
const TOP_BYTES: usize = 64 * 1024;

/// The file's separator and its first headings. An error is a sentence.
pub fn first_headings(content: &str, choices: &Choices) -> Result<(char, Layout), String> {
    let cut = (0..=TOP_BYTES.min(content.len())).rfind(|&at| content.is_char_boundary(at));
    let top = &content[..cut.unwrap_or(0)];
    let candidates =
        |separator| rows(top, separator).take(TOP_ROWS).map(move |row| (separator, row));
    let candidates = Vec::from_iter(SEPARATORS.into_iter().flat_map(candidates));
    // The row that gives the most columns a use also shows what separates the cells.
    let layouts = candidates.iter().map(|(separator, row)| (*separator, Layout::of(row, choices)));
    let is_data = |it: &Layout| {
        let is_summary = matches!(it.used[..], [only] if is_label(it.heading(only)));
        (it.has_chosen_scores || is_summary) && has_figures(it)
    };
    let usable = layouts.filter(|(_, it)| it.has_scores() && !is_data(it));
    let Some((separator, best)) =
        usable.rev().max_by_key(|(_, it)| (it.used.len(), it.headings.len() > 1))
    else {
        let is_cut = top.len() < content.len() || rows(top, ',').nth(TOP_ROWS).is_some();
        return Err(why_no_headings(&candidates, choices, is_cut));
    };
    // Poorer headings above the best count too, unless they head no game, as a title does not.
    let mut latest: Option<Layout> = None;
    for row in rows(top, separator).take_while(|row| row.line < best.line) {
        let layout = Layout::of(&row, choices);
        if layout.has_scores() && !has_figures(&layout) {
            latest = Some(layout);
        } else if let Some(first) = latest.take_if(|above| cells::is_game(&row, above)) {
            return Ok((separator, first));
        }
    }
    Ok((separator, best))
}

/// The layout that takes over from `present`, if `row` is a row of headings. It may lack scores.
pub fn new_headings(row: &Row, present: &Layout, choices: &Choices) -> Option<Layout> {
    // Most rows are plainly games, and are spared the search for each cell's role.
    if cells::is_plainly_data(row, present) || row.record.len() > TOP_BYTES {
        return None;
    }
    let (layout, is_lone) = (Layout::of(row, choices), row.filled().count() == 1);
    let repeats = |columns: &[usize]| {
        columns.iter().any(|&at| row.filled().any(|cell| is_same_name(cell, present.heading(at))))
    };
    // A lone `Final` or `Total` is a label, and `good score` may be a remark.
    let spoils_a_score = present.scores.iter().any(|&at| shape(row.cell(at)) != Shape::Empty);
    let is_convincing = if layout.has_scores() {
        repeats(&present.scores) || !is_lone && (layout.used.len() > 1 || spoils_a_score)
    } else {
        !is_lone && (repeats(&present.date) || repeats(&present.name))
    };
    (is_convincing && !has_figures(&layout)).then_some(layout)
}

/// Whether supposed headings are really data, as `Total,450` is. Frames' numbers do not count.
fn has_figures(layout: &Layout) -> bool {
    let is_chosen = |at| layout.has_chosen_scores && layout.heading(at).len() == 1;
    layout.headings.iter().zip(0..).any(|(cell, column)| match heading::role(cell) {
        Some((Role::Frame(_) | Role::Ball { .. }, _))
            if layout.frames.concat().len() > 1 || is_chosen(column) =>
        {
            false
        }
        _ => cell.parse::<f64>().is_ok() || read_date(cell).is_ok(),
    })
}

fn why_no_headings(rows: &[(char, Row)], choices: &Choices, is_cut: bool) -> String {
    // A quote that is at fault whatever the separator may have swallowed the headings.
    let check = |(_, row): &(char, Row)| strays::check_quotes(row, &Layout::default()).err();
    let mut open_quotes = Vec::from_iter(rows.iter().filter_map(check));
    if open_quotes.len() >= SEPARATORS.len() {
        return open_quotes.swap_remove(0);
    }
    let wanted =
        "A column must be headed Score, Pins, Total, Frames or Rolls, or named with /SCORE:";
    let widest = rows.iter().map(|(_, row)| row).rev().max_by_key(|row| row.width());
    let Some(row) = widest.filter(|row| row.width() > 0) else {
        return "no score column, as the file is empty.".into();
    };
    let headings = Vec::from_iter(row.cells().take(row.width()).map(String::from));
    let settings = [Setting::Score, Setting::Date, Setting::Name];
    let cause = match settings.into_iter().find_map(|it| choices.columns(it, &headings)?.err()) {
        Some(name) => format!("no column is headed \"{}\"", excerpt(name)),
        None => format!("no score column. {wanted}"),
    };
    let limit = format!(" The headings must be within the first {TOP_ROWS} rows and 64 KB.");
    let limit = if is_cut { &limit } else { "" };
    format!("{cause}, but line {} has: {}.{limit}", row.line, listed(&headings, 12))
}
