//! Stray quotes and separators, which put cells under the wrong headings.

use super::cells;
use super::layout::{Detail, Layout};
use super::row::Row;
use super::table::Table;
use crate::pc::text::counted;
use crate::pc::text::excerpt;
use crate::programs::bowling::scores::read_date;

/// A cell may have several lines, but a quote left open draws in other rows. A fault is a sentence.
pub fn check_quotes(table: &Table, layout: &Layout) -> Result<(), String> {
    let (row, text) = (&table.row, table.text());
    if !text.contains('\n') {
        return Ok(());
    }
    // The next quote in the file ends such a cell, even one that was meant to start another.
    let mut rest = text;
    let mut is_closed = |cell: &str| {
        let quoted = |cell: &str| rest.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let found = quoted(cell).or_else(|| quoted(cell.trim_end_matches(' ')));
        found.map(|(_, after)| rest = after).is_some()
    };
    if !row.record.iter().filter(|cell| cell.contains('\n')).all(&mut is_closed) {
        return Err(format!("Line {} has a quote that never closes.", row.line));
    }
    let is_game =
        |line: &&str| cells::looks_like_game(&Row::unquoted(line, &[table.separator]), layout);
    if text.lines().filter(is_game).count() > usize::from(cells::looks_like_game(row, layout)) {
        let (first, last) = (row.line, row.line + text.lines().count() - 1);
        return Err(format!(
            "Line {first} has a quote that runs on to line {last}, over what look like games."
        ));
    }
    Ok(())
}

/// An unquoted separator in a cell moves those after it along. That is harmless only where no
/// column in use can have moved, as in closing remarks. A fault is a phrase.
pub fn check_separators(row: &Row, layout: &Layout, is_padded: bool) -> Result<(), String> {
    let (headings, last) = (layout.headings.len(), layout.last_used);
    let cells = if is_padded { row.width() } else { row.record.len() };
    let surplus = cells.saturating_sub(headings);
    let cut = |column: usize| {
        let whole = excerpt(&format!("{}, {}", row.cell(column), row.cell(column + 1)));
        Err(format!("\"{whole}\" falls in two cells; put it in quotes"))
    };
    if let Some(column) = cut_date(row, layout, surplus) {
        return cut(column);
    } else if row.width() <= last + 1 || layout.may_spill() {
        return Ok(());
    }
    // A row that stops short has room for a stray comma, which only its blank then betrays.
    let is_cut_phrase = |&column: &usize| {
        layout.is_free_text(column)
            && is_prose(row.cell(column))
            && is_prose(row.cell(column + 1))
            && has_odd_blank(row, layout, column + 1)
    };
    let may_have_moved = |by: usize| {
        layout.bowler == Some(last) || !row.cells().skip(last + 1).take(by).all(is_prose)
    };
    let may_be_cut = |column: usize| {
        (column < last && layout.is_free_text(column))
            || [layout.cash, layout.bowler].contains(&Some(column))
            || matches!(layout.detail, Detail::Whole(frames) if frames == column)
    };
    if surplus > 0
        && (last + 1 == headings || (0..=last).any(may_be_cut) && may_have_moved(surplus))
    {
        return Err(format!("it has {cells} cells under {}", counted(headings, "heading")));
    }
    (0..last).find(is_cut_phrase).filter(|_| may_have_moved(1)).map_or(Ok(()), cut)
}

/// The date's column, if its year has gone into the next, as that of `Nov 2, 1989` does.
fn cut_date(row: &Row, layout: &Layout, surplus: usize) -> Option<usize> {
    let [column] = layout.date[..] else { return None };
    let (day, year) = (row.cell(column), row.cell(column + 1));
    let is_suspect = match year.parse::<u16>().ok()? {
        1900..2100 => {
            let heading = layout.headings.get(column + 1)?.to_lowercase();
            !["year", "yr", "season"].iter().any(|word| heading.contains(word))
                || surplus > 0 && has_odd_blank(row, layout, column + 1)
        }
        // Two digits may well be a score.
        _ => year.len() == 2 && has_odd_blank(row, layout, column + 1) && day.contains(' '),
    };
    let lacks_year = || read_date(day).is_ok_and(|written| written.date().year.is_none());
    (is_suspect && column < layout.last_used && lacks_year()).then_some(column)
}

/// Whether a blank follows the separator before `column`, but not that after the columns in use.
fn has_odd_blank(row: &Row, layout: &Layout, column: usize) -> bool {
    let has_blank = |column| row.record.get(column).map(|cell| cell.starts_with(' '));
    has_blank(column) == Some(true) && has_blank(layout.last_used + 1) == Some(false)
}

/// Words, which cannot be a figure, a date or the marks of a frame.
fn is_prose(cell: &str) -> bool {
    cell.contains(|c: char| c.is_alphabetic() && !"XFSxfs".contains(c))
        && !cells::is_unknown(cell)
        && !cells::is_date(cell)
}
