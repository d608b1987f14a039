//! Which rows are headings. A file may have titles above them, and new headings further down.

use super::cells;
use super::heading::{self, Role};
use super::layout::{Layout, is_same_name};
use super::row::Row;
use super::strays;
use super::table::{SEPARATORS, Table};
use crate::pc::text::listed;
use crate::programs::bowling::frames::FRAMES;

/// The first headings are looked for within so many rows and bytes.
const TOP_ROWS: usize = 50;
const TOP_BYTES: usize = 64 * 1024;

/// How a file begins.
pub struct Start {
    pub separator: char,
    /// That of the first headings.
    pub layout: Layout,
    /// Whether the rows below them all end with a separator, so that it shows nothing amiss.
    pub is_padded: bool,
}

impl Start {
    /// A fault is a sentence.
    pub fn of(content: &str, bowler: Option<&str>) -> Result<Self, String> {
        let cut = (0..=TOP_BYTES.min(content.len())).rfind(|&at| content.is_char_boundary(at));
        let top = &content[..cut.unwrap_or(0)];
        let (separator, best) = best_headings(top, bowler)?;
        let layout = first_with_games(Table::new(top, separator), best, bowler);
        let mut table = Table::new(top, separator);
        let mut is_padded = true;
        for _ in 0..TOP_ROWS {
            if table.advance() && table.row.line > layout.line && table.row.width() > 1 {
                is_padded &= table.row.record.len() > table.row.width().max(layout.headings.len());
            }
        }
        Ok(Self { separator, layout, is_padded })
    }
}

/// The row that gives most columns a use, which also shows what separates the cells.
fn best_headings(top: &str, bowler: Option<&str>) -> Result<(char, Layout), String> {
    let mut best: Option<(char, Layout)> = None;
    let mut widest = (0, Vec::new());
    let mut open_quotes = Vec::new();
    for separator in SEPARATORS {
        let mut table = Table::new(top, separator);
        for _ in 0..TOP_ROWS {
            if !table.advance() {
                break;
            }
            let (row, layout) = (&table.row, Layout::of(&table.row, bowler));
            open_quotes.extend(strays::check_quotes(&table, &layout).err());
            let to_beat = best.as_ref().map_or(0, |(_, best)| best.used().len());
            if layout.has_scores() && layout.used().len() > to_beat {
                best = Some((separator, layout));
            } else if row.width() > widest.1.len() {
                widest = (row.line, layout.headings[..row.width()].to_vec());
            }
        }
    }
    // A quote that is at fault whatever the separator may have swallowed the headings.
    let is_sure = open_quotes.len() >= SEPARATORS.len();
    let open_quote = open_quotes.into_iter().next().filter(|_| is_sure);
    best.ok_or_else(|| open_quote.unwrap_or_else(|| no_scores(widest.0, &widest.1)))
}

/// Poorer headings above the best count too, unless they head no game, as a title does not.
fn first_with_games(mut table: Table, best: Layout, bowler: Option<&str>) -> Layout {
    let mut latest: Option<Layout> = None;
    while table.advance() && table.row.line < best.line {
        let layout = Layout::of(&table.row, bowler);
        if layout.has_scores() && !has_figures(&layout) {
            latest = Some(layout);
        } else if let Some(first) = latest.take_if(|above| cells::is_game(&table.row, above)) {
            return first;
        }
    }
    best
}

/// The layout that takes over from `present`, if `row` is a row of headings. It may lack scores.
pub fn new_headings(row: &Row, present: &Layout, bowler: Option<&str>) -> Option<Layout> {
    // Most rows are plainly games, and are spared the search for each cell's role.
    if cells::is_plainly_data(row, present) || row.record.len() > TOP_BYTES {
        return None;
    }
    let layout = Layout::of(row, bowler);
    let repeats = |columns: &[usize]| {
        let is_here = |heading| row.filled().any(|cell| is_same_name(cell, heading));
        columns.iter().any(|&column| is_here(&present.headings[column]))
    };
    // A lone `Final` or `Total` is a label, and `good score` may be a remark.
    let is_convincing = if layout.has_scores() {
        let spoils_a_score = present.scores.iter().any(|&at| !cells::is_unknown(row.cell(at)));
        let is_lone = row.filled().count() == 1;
        layout.used().len() > 1 || repeats(&present.scores) || (spoils_a_score && !is_lone)
    } else {
        row.filled().count() > 1 && (repeats(&present.date) || repeats(present.bowler.as_slice()))
    };
    (is_convincing && !has_figures(&layout)).then_some(layout)
}

/// As `Total,450` has, and `Date,Nov 2`. The numbers of frames are no figures.
fn has_figures(layout: &Layout) -> bool {
    let has_frames = layout.detail.columns().len() >= FRAMES;
    layout.headings.iter().any(|cell| match heading::role(cell) {
        Some((Role::Frame(_) | Role::Ball { .. }, _)) if has_frames => false,
        _ => cell.parse::<f64>().is_ok() || cells::is_date(cell),
    })
}

fn no_scores(line: usize, headings: &[String]) -> String {
    let wanted = "A column must be headed Score, Pins, Total, Frames or Rolls";
    match headings {
        [] => format!("no score column, as the file is empty. {wanted}."),
        _ => format!("no score column. {wanted}, but line {line} has: {}.", listed(headings, 12)),
    }
}
