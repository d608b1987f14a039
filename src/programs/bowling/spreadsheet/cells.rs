//! The date and the games on one row of a table. Each fault is a phrase that names its cause.

use jiff::{Span, civil};

use super::layout::{Detail, Layout};
use super::row::Row;
use crate::programs::bowling::frames::{self, FRAMES, Sheet};
use crate::programs::bowling::scores::{
    Count, Date, Game, Written, read_cash, read_count, read_date, read_pins,
};

/// What people and programs write for a figure that they lack.
const UNKNOWN: [&str; 9] = ["", "-", "--", "?", "NA", "N/A", "#N/A", "NAN", "NULL"];
/// The boxes of a score sheet: two for each frame, and a third for the tenth.
const BOXES: usize = 2 * FRAMES + 1;
const SUMMARY_LABELS: [&str; 8] =
    ["TOTAL", "TOTALS", "GRAND TOTAL", "SUM", "AVERAGE", "AVERAGES", "AVG", "MEAN"];

/// The games on a row.
#[derive(Default)]
pub struct Found {
    pub games: Vec<Game>,
    /// Something odd, which did not keep the game out.
    pub doubt: Option<String>,
    /// The splits were counted from bare pin counts, where people seldom mark them.
    pub splits_are_unsure: bool,
}

pub fn is_unknown(cell: &str) -> bool {
    UNKNOWN.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

pub fn is_date(cell: &str) -> bool {
    read_date(cell).is_ok()
}

/// Too high to be the number of a frame or a page.
fn is_likely_score(cell: &str) -> bool {
    read_pins(cell).is_ok_and(|pins| usize::from(pins) > FRAMES)
}

/// Such a row has its label first, and no date.
pub fn is_summary(row: &Row, layout: &Layout) -> bool {
    let label = row.filled().next().unwrap_or("").trim_end_matches(':');
    SUMMARY_LABELS.iter().any(|known| known.eq_ignore_ascii_case(label))
        && !matches!(date(row, layout), Ok(Some(_)))
}

/// Whether the row has a date, a score or frames where `layout` expects them.
pub fn is_plainly_data(row: &Row, layout: &Layout) -> bool {
    layout.scores.iter().any(|&column| is_likely_score(row.cell(column)))
        || matches!(date(row, layout), Ok(Some(_)))
        || matches!(sheet(row, layout), Some(Ok(_)))
}

/// Whether the row would give a game under `layout`, with no help from the rows above.
pub fn is_game(row: &Row, layout: &Layout) -> bool {
    let has_date = layout.date.is_empty() || matches!(date(row, layout), Ok(Some(_)));
    let any_day = civil::DateTime::default().into();
    has_date
        && !is_summary(row, layout)
        && games(row, layout, any_day).is_ok_and(|found| !found.games.is_empty())
}

/// As [`is_game`], or with a date and a score in any columns, or with nothing but scores.
pub fn looks_like_game(row: &Row, layout: &Layout) -> bool {
    let is_dated = |cell| is_date(cell) && !is_likely_score(cell);
    is_game(row, layout)
        || row.filled().any(is_likely_score)
            && (row.filled().any(is_dated) || row.filled().all(is_likely_score))
}

/// `None` where the row has no date.
pub fn date(row: &Row, layout: &Layout) -> Result<Option<Written>, String> {
    let cells: Vec<&str> = layout.date.iter().map(|&column| row.cell(column)).collect();
    if cells.iter().all(|cell| cell.is_empty()) {
        return Ok(None);
    }
    let text = cells.join("-");
    match serial_date(&text).map_or_else(|| read_date(&text), |date| Ok(Written::Plainly(date))) {
        Ok(Written::DayFirst(_)) if cells.len() > 1 => {
            Err(format!("there is no month {}", cells[0]))
        }
        Ok(written) if cells.len() > 1 => Ok(Some(Written::Plainly(written.date()))),
        read => read.map(Some).map_err(|fault| fault.to_string()),
    }
}

/// A date that has lost its format in a spreadsheet is a count of days, of five digits.
fn serial_date(text: &str) -> Option<Date> {
    let days = text.split_once('.').map_or(text, |(days, _time)| days);
    let days: i32 = days.parse().ok().filter(|days| (20_000..80_000).contains(days))?;
    let day = civil::date(1899, 12, 30).checked_add(Span::new().days(days)).ok()?;
    Some(day.at(0, 0, 0, 0).into())
}

pub fn games(row: &Row, layout: &Layout, date: Date) -> Result<Found, String> {
    let known = |column: usize| Some(row.cell(column)).filter(|cell| !is_unknown(cell));
    let mut game = Game { date, pins: 0, counts: [None; 6], cash: None };
    for (count, column) in Count::ALL.into_iter().zip(layout.counts) {
        let cell = column.and_then(known).unwrap_or("-");
        game[count] = read_count(count, cell).map_err(|fault| fault.to_string())?;
    }
    let cash = layout.cash.and_then(known).unwrap_or("-");
    game.cash = read_cash(cash).map_err(|fault| fault.to_string())?;
    let mut found = Found::default();
    for cell in layout.scores.iter().filter_map(|&column| known(column)) {
        found.games.push(Game { pins: read_pins(cell).map_err(|it| it.to_string())?, ..game });
    }
    let recorded = found.games.first().map(|game| game.pins);
    match (sheet(row, layout), recorded) {
        (None, _) => {}
        (Some(Err(fault)), None) => return Err(fault.to_string()),
        // Cells that spill over and make no game may have been pushed along by a stray separator.
        (Some(Err(fault)), Some(_)) if spilled(row, layout).next().is_some() => {
            return Err(format!("it has more cells than headings, and {fault}"));
        }
        (Some(Err(fault)), Some(pins)) => {
            found.doubt = Some(format!("{fault}; the recorded score of {pins} is used alone"));
        }
        (Some(Ok((sheet, is_marks))), _) => {
            let total = sheet.total();
            game.pins = recorded.unwrap_or(total);
            found.doubt = (game.pins != total).then(|| {
                format!("the frames make {total}, but the recorded score of {} is used", game.pins)
            });
            let has_own_splits = game[Count::Splits].is_some();
            found.splits_are_unsure = !is_marks && !has_own_splits;
            for (count, value) in Count::ALL.into_iter().zip(sheet.counts()) {
                if !(has_own_splits && matches!(count, Count::Splits | Count::Converts)) {
                    game[count] = Some(value);
                }
            }
            found.games = vec![game];
        }
    }
    Ok(found)
}

/// The row's score sheet if it has one, and whether that is written in a sheet's own marks.
fn sheet(row: &Row, layout: &Layout) -> Option<Result<(Sheet, bool), frames::Fault>> {
    // Here a dash is a miss.
    let is_blank = |cell: &str| is_unknown(cell) && !cell.starts_with('-');
    let cells = |columns: &[usize]| -> Vec<&str> {
        let cells = columns.iter().map(|&column| row.cell(column));
        cells.map(|cell| if is_blank(cell) { "" } else { cell }).collect()
    };
    let all = cells(&layout.detail.columns());
    if all.iter().all(|cell| matches!(*cell, "" | "-")) && spilled(row, layout).next().is_none() {
        return None;
    }
    Some(match &layout.detail {
        Detail::None => return None,
        Detail::Whole(column) => {
            let parts = [row.cell(*column)].into_iter().chain(spilled(row, layout));
            let text = parts.collect::<Vec<_>>().join(" ");
            let is_marks = !frames::is_ball_by_ball(&text) || text.contains(['X', 'x', '/']);
            Sheet::read(&text).map(|sheet| (sheet, is_marks))
        }
        Detail::Frames(_) => Sheet::of_frames(&all).map(|sheet| (sheet, true)),
        Detail::Balls(frames) => {
            let frames: Vec<_> = frames.iter().map(|columns| cells(columns)).collect();
            Sheet::of_balls(&frames).map(|sheet| (sheet, false))
        }
        Detail::Rolls(_) => of_rolls(&all).map(|sheet| (sheet, false)),
    })
}

/// The frames that have gone past the last heading.
fn spilled<'a>(row: &'a Row, layout: &Layout) -> impl Iterator<Item = &'a str> {
    let end = if layout.may_spill() { row.width() } else { 0 };
    (layout.headings.len()..end).map(|column| row.cell(column))
}

/// Numbered balls either keep the places of a sheet's boxes, or follow on after a strike.
fn of_rolls(cells: &[&str]) -> Result<Sheet, frames::Fault> {
    let in_boxes = (cells.len() == BOXES).then(|| {
        let (nine, tenth) = cells.split_at(BOXES - 3);
        Sheet::of_balls(&nine.chunks(2).chain([tenth]).map(<[_]>::to_vec).collect::<Vec<_>>())
    });
    in_boxes.and_then(Result::ok).map_or_else(|| Sheet::read(&cells.join(" ")), Ok)
}
