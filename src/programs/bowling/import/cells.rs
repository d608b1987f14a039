//! The date and the games on one row. Each error is a phrase that names its cause.

use jiff::{Span, civil};

use super::heading::is_label;
use super::layout::Layout;
use super::shape::{Shape, shape};
use super::table::Row;
use crate::programs::bowling::frames::{self, FRAMES, ScoreSheet};
use crate::programs::bowling::scores::{
    Count, Date, Game, ParsedDate, read_cash, read_count, read_date, read_pins,
};

/// The games on a row.
#[derive(Default)]
pub struct Found {
    pub games: Vec<Game>,
    /// The frames of the one game, if they agree with its score.
    pub sheet: Option<ScoreSheet>,
    /// Something odd, which did not keep the game out.
    pub warning: Option<String>,
    /// The splits were counted from bare pin counts, or their own cell was left empty.
    pub splits_are_unsure: bool,
}

/// Whether a cell is a score that is too high to be the number of a frame or a page.
fn is_likely_score(cell: &str) -> bool {
    read_pins(cell).is_ok_and(|pins| usize::from(pins) > FRAMES)
}

/// Whether the row has a date, a score or frames where `layout` expects them.
pub fn is_plainly_data(row: &Row, layout: &Layout) -> bool {
    layout.scores.iter().any(|&column| is_likely_score(row.cell(column)))
        || matches!(date(row, layout), Ok(Some(_)))
        || matches!(sheet(row, layout), Some(Ok(_)))
}

/// Whether the row would give a game under `layout`, with no help from the rows above.
pub fn is_game(row: &Row, layout: &Layout) -> bool {
    let is_dated = matches!(date(row, layout), Ok(Some(_)));
    (is_dated || layout.date.is_empty() && !row.filled().take(1).any(is_label))
        && games(row, layout, civil::DateTime::default().into())
            .is_ok_and(|it| !it.games.is_empty())
}

/// As [`is_game`], or with a date and a score in any columns, or with nothing but scores.
pub fn looks_like_game(row: &Row, layout: &Layout) -> bool {
    is_game(row, layout)
        || row.filled().any(is_likely_score)
            && !row.filled().take(1).any(is_label)
            && (row.filled().any(|cell| read_date(cell).is_ok() && !is_likely_score(cell))
                || row.filled().all(is_likely_score))
}

/// `None` where the row has no date.
pub fn date(row: &Row, layout: &Layout) -> Result<Option<ParsedDate>, String> {
    let (text, is_in_parts) = (row.joined(&layout.date, "-"), layout.date.len() > 1);
    match serial_date(&text)
        .map_or_else(|| read_date(&text), |date| Ok(ParsedDate::Unambiguous(date)))
    {
        _ if text.is_empty() => Ok(None),
        _ if layout.date.iter().take(2).any(|&at| row.cell(at).is_empty()) => {
            Err("part of its date is missing".into())
        }
        Ok(ParsedDate::DayFirst(date)) if is_in_parts => {
            Err(format!("there is no month {}", date.day()))
        }
        Ok(written) if is_in_parts => Ok(Some(ParsedDate::Unambiguous(written.date()))),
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

/// A number that grows through a night: the game's own, or the minute of a time beside its date.
pub fn turn(row: &Row, layout: &Layout) -> Option<u32> {
    let minute = || {
        let (before, after) = row.cell(*layout.date.first()?).split_once(':')?;
        let hour: u32 = before.rsplit([' ', 'T']).next()?.parse::<u8>().ok()?.into();
        let half_day = ["AM", "PM"].iter().position(|it| after.to_uppercase().ends_with(it));
        let hour = half_day.map_or(hour, |half| hour % 12 + 12 * half as u32);
        Some(hour * 60 + after.get(..2)?.parse::<u32>().ok()?)
    };
    let number = |at| row.cell(at).trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    layout.game_number.and_then(number).or_else(minute)
}

pub fn games(row: &Row, layout: &Layout, date: Date) -> Result<Found, String> {
    let known = |column: usize| Some(row.cell(column)).filter(|cell| shape(cell) != Shape::Empty);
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
    match (sheet(row, layout), found.games.first().map(|game| game.pins)) {
        (None, _) => {}
        (Some(Err(fault)), None) => return Err(fault.to_string()),
        // Cells that spill over and make no game may have been pushed along by a stray separator.
        (Some(Err(fault)), _) if layout.may_spill() && row.width() > layout.headings.len() => {
            return Err(format!("it has more cells than headings, and {fault}"));
        }
        (Some(Err(fault)), Some(pins)) => {
            found.warning = Some(format!("{fault}; the recorded score of {pins} is used alone"));
        }
        (Some(Ok((sheet, is_pin_counts))), recorded) => {
            let (total, has_own_splits) = (sheet.total(), game[Count::Splits].is_some());
            game.pins = recorded.unwrap_or(total);
            found.warning = (game.pins != total).then(|| {
                format!("the frames make {total}, but the recorded score of {} is used", game.pins)
            });
            found.splits_are_unsure = (is_pin_counts
                || layout.counts[Count::Splits as usize].is_some())
                && !has_own_splits;
            for (count, value) in Count::ALL.into_iter().zip(sheet.counts()) {
                if !(has_own_splits && matches!(count, Count::Splits | Count::Converts)) {
                    game[count] = Some(value);
                }
            }
            (found.games, found.sheet) = (vec![game], (game.pins == total).then_some(sheet));
        }
    }
    Ok(found)
}

/// The row's score sheet if it has one, and whether that is written as bare counts of pins.
fn sheet(row: &Row, layout: &Layout) -> Option<Result<(ScoreSheet, bool), frames::FrameError>> {
    // Here a dash is a miss.
    let is_blank = |cell: &str| shape(cell) == Shape::Empty && !cell.starts_with('-');
    let cell = |&column: &usize| Some(row.cell(column)).filter(|it| !is_blank(it)).unwrap_or("");
    let groups = Vec::from_iter(layout.frames.iter().map(|it| Vec::from_iter(it.iter().map(cell))));
    let mut all = groups.concat();
    all.extend(row.cells().skip(layout.headings.len()).filter(|_| layout.may_spill()));
    if all.iter().all(|cell| matches!(*cell, "" | "-")) {
        return None;
    }
    Some(match (groups.len(), groups[0].len()) {
        (1, 1) => {
            let text = all.join(",");
            ScoreSheet::read(&text).map(|sheet| (sheet, frames::is_pin_counts(&text)))
        }
        (1, _) => ScoreSheet::of_rolls(&all).map(|sheet| (sheet, true)),
        (_, 1) => {
            ScoreSheet::of_frames(&all).map(|it| (it, frames::separated_balls(&all).is_some()))
        }
        _ => ScoreSheet::of_balls(&groups).map(|sheet| (sheet, true)),
    })
}
