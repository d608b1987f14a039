//! Which rows are headings. A sheet may have titles above them, and new headings further down.

use super::cells::{CellKindCounts, SAMPLE, is_figure, is_likely_score, is_plain_date, number};
use super::heading::{
    RowHint, is_about_other_figures, is_about_other_words, is_known, label, numbered, role,
};
use super::options::Options;
use super::plan::{Column, ColumnRole, Section};
use super::sheet::{Row, Sheet};

/// Past this many rows of different headings, the rest are taken for rows of data.
const MOST_SECTIONS: usize = 1000;

/// The indexes of the rows that seem to be headings. A repeat of the last headings is not among
/// them.
pub fn heading_rows(sheet: &Sheet, options: &Options) -> Vec<usize> {
    let mut found: Vec<usize> = Vec::new();
    // Headings count only once data follows them, since a title can look like headings.
    let mut waiting: Option<usize> = None;
    for index in 0..sheet.len() {
        let (row, present) = (sheet.row(index), found.last().map(|&at| sheet.row(at)));
        let is_fuller = |at: usize| row.filled().count() > sheet.row(at).filled().count();
        if row.width() == 1 && number(row.cell(0)).is_some_and(|it| it > 300.0) {
            // A year on a row of its own is a title, so it is skipped and not taken for data.
        } else if has_data(row) {
            let is_new = |&at: &usize| present.is_none_or(|it| !is_repeat(sheet.row(at), it));
            found.extend(waiting.take().filter(is_new).filter(|_| found.len() < MOST_SECTIONS));
        } else if is_headings(row, present)
            || options.names_a_cell_of(row) && row.filled().count() > 1
            || waiting.is_some_and(is_fuller)
            // A row that starts `1`, `2` just under the headings is a second row of headings: one
            // such as `Games` may be merged over the numbers of the games.
            || waiting.is_some_and(|at| at + 1 == index) && row.filled().take(2).eq(["1", "2"])
        {
            // A lone word under the headings is the title of the first block of games.
            waiting = waiting
                .filter(|&at| row.filled().count() == 1 && sheet.row(at).width() > 1)
                .or(Some(index));
        }
    }
    found.extend(waiting.filter(|_| found.is_empty()));
    if found.is_empty() {
        // If no known heading is found, the headings are taken to be the row with the most words
        // above the first scores.
        let has_scores =
            |&at: &usize| sheet.row(at).filled().any(is_likely_score) && sheet.row(at).width() > 1;
        let top = (0..(0..sheet.len()).find(has_scores).unwrap_or(1))
            .filter(|&at| !has_data(sheet.row(at)));
        found.extend(top.max_by_key(|&at| sheet.row(at).filled().count()));
    }
    found
}

/// Whether `row` repeats the `headings`, as the top of each printed page does.
pub fn is_repeat(row: Row, headings: Row) -> bool {
    row.width() == headings.width()
        && row.cells().zip(headings.cells()).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// Whether a row has figures that are data. Numbers of frames or weeks, or a run of dates, do not
/// count, because a row of headings may have those.
fn has_data(row: Row) -> bool {
    let is_counting = |at: usize| {
        let (before, own) = (number(row.cell(at.wrapping_sub(1))), number(row.cell(at)));
        own == Some(1.0) && number(row.cell(at + 1)) == Some(2.0)
            || own.is_some() && before.map(|it| it + 1.0) == own && row.filled().any(|it| it == "1")
            || own == Some(10.0) && row.filled().any(is_known)
    };
    let is_marks = |cell: &str| {
        cell.len() > 9 && cell.chars().all(|c| c.is_ascii_digit() || " ,|-/XxFS".contains(c))
    };
    let is_date = |cell: &&str| number(cell).is_none() && is_figure(cell);
    let heads_dates =
        || row.filled().filter(is_date).count() > 1 && !row.cells().take(1).any(is_figure);
    row.cells().enumerate().any(|(at, cell)| match number(cell) {
        Some(_) => !is_counting(at),
        None if is_date(&cell) => {
            !heads_dates() && (is_plain_date(cell) || numbered(cell).is_none() || at == 0)
        }
        // A cell such as `b140` counts as data too. It is a blind score, which a league gives an
        // absent bowler.
        None => {
            is_marks(cell)
                || cell.get(1..).and_then(number).is_some_and(|it| it > 60.0 && it <= 300.0)
        }
    })
}

/// Whether `row` is a row of headings. Stronger evidence is needed below the `present` headings,
/// because a word such as `Final` may be only a remark.
fn is_headings(row: Row, present: Option<Row>) -> bool {
    let known = Vec::from_iter(row.filled().filter(|cell| is_known(cell)));
    let is_score =
        |cell: &&str| matches!(role(cell), Some((ColumnRole::Score | ColumnRole::Frames, _)));
    let is_lone = row.filled().count() == 1;
    match present {
        None => !is_lone && !known.is_empty() || known.iter().any(is_score),
        Some(present) => {
            let is_shared = |cell: &&str| present.filled().any(|it| it.eq_ignore_ascii_case(cell));
            let is_all_words = row
                .cells()
                .all(|it| it.starts_with(char::is_alphabetic) && label(it) != Some(RowHint::Total));
            known.len() > 1
                || !is_lone && known.iter().any(|it| is_shared(it) || is_all_words && is_score(it))
        }
    }
}

/// Divides a sheet into sections, one under each of these rows of headings. No column has a role
/// yet.
pub fn under(sheet: &Sheet, headings: &[usize]) -> Vec<Section> {
    let ends = headings.iter().copied().skip(1).chain([sheet.len()]);
    let starts = headings.iter().copied().map(Some).chain(headings.is_empty().then_some(None));
    let section = |(heading, end): (Option<usize>, usize)| {
        let rows = heading.map_or(0, |at| at + 1)..end;
        let own = heading.map(|at| sheet.row(at));
        let is_next = |above: &Row| own.is_some_and(|own| above.line + 1 == own.line);
        let above =
            heading.and_then(|at| at.checked_sub(1)).map(|at| sheet.row(at)).filter(is_next);
        let above =
            above.filter(|row| row.filled().count() > 1 && !row.filled().any(is_likely_score));
        let sample = rows.clone().take(SAMPLE).map(|at| sheet.row(at));
        let is_total = |row: Row| {
            row.cells()
                .take(4)
                .take_while(|it| !is_likely_score(it))
                .any(|it| label(it) == Some(RowHint::Total))
        };
        let sample = Vec::from_iter(sample.filter(|&row| has_data(row) && !is_total(row)));
        let width = sample.iter().chain(&own).map(|row| row.width()).max().unwrap_or(1);
        let column = |at: usize| {
            let group =
                above.and_then(|row| row.cells().take(at + 1).filter(|it| !it.is_empty()).last());
            // A heading that is merged over two rows has its text in the upper one, so the row
            // above is looked at too.
            let upper = above.map(|row| row.cell(at)).filter(|it| {
                is_known(it) || is_about_other_figures(it) || is_about_other_words(it)
            });
            let heading = own.map(|row| row.cell(at)).filter(|it| !it.is_empty()).or(upper);
            let profile = CellKindCounts::of(sample.iter().map(|row| row.cell(at)));
            let [heading, group]: [String; 2] = [heading, group].map(|it| it.unwrap_or("").into());
            let (hint, counts) = (role(&heading), numbered(&heading).map(|it| it.0));
            Column { role: ColumnRole::Unused, heading, hint, counts, group, profile }
        };
        Section { heading, rows, columns: (0..width).map(column).collect(), settled: [false; 4] }
    };
    starts.zip(ends).map(section).collect()
}
