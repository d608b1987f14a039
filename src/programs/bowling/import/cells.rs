//! Reading single cells, and what the cells of a column are like.

use jiff::{Span, civil};

use super::heading::NumberedHeading;
use super::plan::{Section, unaccented};
use super::sheet::Row;
use crate::programs::bowling::frames::{self, FRAMES, FrameError, ScoreSheet};
use crate::programs::bowling::scores::{Date, ParsedDate, read_date, read_pins};

/// How many rows under the headings are sampled to judge what a column holds.
pub const SAMPLE: usize = 2000;
/// A figure up to this is more likely a lane or a count than a score.
pub const SMALL_FIGURE: f64 = 30.0;
/// Each month in French, German, Dutch, Spanish, Italian and Portuguese, without accents.
const FOREIGN_MONTHS: [&str; 12] = [
    "janvier januari enero gennaio janeiro",
    "fevrier februari febrero febbraio fevereiro",
    "mars mrz maart mrt marzo marco",
    "avril abril aprile",
    "maio mei mayo maggio",
    "juin junio giugno junho",
    "juillet julio luglio julho",
    "aout augustus agosto",
    "septembre september septiembre settembre setembro",
    "octobre oktober octubre ottobre outubro",
    "novembre november noviembre novembro",
    "decembre dezember december diciembre dicembre dezembro",
];

/// Whether a cell is empty, or has what people and programs write for a figure that they lack.
pub fn is_blank(cell: &str) -> bool {
    let words = ["", "-", "--", "---", "?", "NA", "N/A", "#N/A", "NAN", "NULL", "NONE"];
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a cell says yes, as `1`, `x` and `TRUE` do.
pub fn is_set(cell: &str) -> bool {
    let is_no = ["N", "NO", "F", "FALSE"].iter().any(|word| word.eq_ignore_ascii_case(cell));
    !is_blank(cell) && !is_no && number(cell) != Some(0.0)
}

/// Reads a number with a point or a comma before its decimals. `1,620` is over a thousand.
pub fn number(cell: &str) -> Option<f64> {
    if let Ok(whole) = cell.parse::<i32>() {
        return Some(whole.into());
    } else if !cell.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_grouped = cell.split_once(',').is_some_and(|it| it.0.len() < 3 && it.1.len() == 3);
    cell.replace(',', if is_grouped { "" } else { "." })
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite())
}

/// Whether a cell is a league's short way to say absent, blind or vacant.
pub fn is_absence_code(cell: &str) -> bool {
    ["A", "B", "V", "ABS", "ABSENT", "BLIND"].iter().any(|code| code.eq_ignore_ascii_case(cell))
}

pub fn is_figure(cell: &str) -> bool {
    number(cell).is_some() || read_date(cell).is_ok()
}

/// Whether a cell is a score that is too high to be the number of a frame or a ball.
pub fn is_likely_score(cell: &str) -> bool {
    read_pins(cell).is_ok_and(|pins| pins > 21)
}

/// Whether a cell can only be a date. A pair of lanes such as `11-12` has no year or month's name.
pub fn is_plain_date(cell: &str) -> bool {
    read_date(cell)
        .is_ok_and(|it| it.date().year.is_some() || matches!(it, ParsedDate::Unambiguous(_)))
        && number(cell).is_none()
}

/// Reads a date. One that has lost its format in a spreadsheet is a count of days, of five digits.
pub fn date(text: &str) -> Result<ParsedDate, String> {
    let serial = || {
        let days = text.split_once('.').map_or(text, |(days, _time)| days);
        let days: i32 = days.parse().ok().filter(|days| (20_000..80_000).contains(days))?;
        let day = civil::date(1899, 12, 30).checked_add(Span::new().days(days)).ok()?;
        Some(ParsedDate::Unambiguous(day.at(0, 0, 0, 0).into()))
    };
    read_date(text)
        .or_else(|fault| serial().or_else(|| foreign_date(text)).ok_or_else(|| fault.to_string()))
}

/// Reads a date such as `13 avril 2024`, `3. Okt. 2024` or `2 de mayo de 2024`.
fn foreign_date(text: &str) -> Option<ParsedDate> {
    let text = unaccented(text);
    let words = text.split([' ', '.', ',', '-', '/']).filter(|it| !matches!(*it, "" | "de"));
    let [.., day, month, year] = Vec::from_iter(words)[..] else { return None };
    let is_month =
        |names: &str| month.len() > 2 && names.split(' ').any(|it| it.starts_with(month));
    let month = FOREIGN_MONTHS.into_iter().position(is_month)? + 1;
    let month = Date::new(None, month as u32, 1)?.month_name();
    read_date(&format!("{day}-{month}-{year}")).ok()
}

/// The date that ends a title or a heading, as in `Week 3: 11/2/1989`.
pub fn date_in(title: &str) -> Option<ParsedDate> {
    let starts = title.match_indices([' ', '(', '\n']).map(|(at, _)| at + 1).take(8);
    let mut ends = [0].into_iter().chain(starts).map(|at| title[at..].trim_end_matches(')'));
    let is_date = |it: &&str| is_plain_date(it) || it.contains('/') && !it.contains(' ');
    read_date(ends.find(is_date)?).ok()
}

/// The minute of the day in a date such as `11/2/89 7:30 PM`.
pub fn minute(date: &str) -> Option<u32> {
    let (before, after) = date.split_once(':')?;
    let hour: u32 = before.rsplit([' ', 'T']).next()?.parse::<u8>().ok()?.into();
    let half_day =
        [["AM", "am"], ["PM", "pm"]].iter().position(|it| it.iter().any(|it| after.ends_with(it)));
    let hour = half_day.map_or(hour, |half| hour % 12 + 12 * half as u32);
    Some(hour * 60 + after.get(..2)?.parse::<u32>().ok()?)
}

/// Groups the columns of a game's frames: by frame where their headings number the balls of each,
/// and otherwise as one group.
pub fn frame_groups(section: &Section, columns: &[usize]) -> Vec<Vec<usize>> {
    let is_of = |frame, at: usize| section.columns[at].counts == Some(NumberedHeading::Ball(frame));
    let of = |frame| Vec::from_iter(columns.iter().copied().filter(|&at| is_of(frame, at)));
    let balls = Vec::from_iter((1..=FRAMES).map(of));
    if balls.iter().all(|frame| frame.len() > 1) { balls } else { vec![columns.to_vec()] }
}

/// The row's score sheet if it has one, and whether that is written as bare counts of pins. A game
/// in the last column may `spill` past it, for want of quotes.
pub fn frames(
    row: Row,
    groups: &[Vec<usize>],
    spill: bool,
) -> Option<Result<(ScoreSheet, bool), FrameError>> {
    let first = *groups.first()?.first()?;
    // In a cell of frames, a dash means a missed ball, so it is not treated as a blank as it is
    // elsewhere.
    let cell = |&at: &usize| {
        Some(row.cell(at)).filter(|it| !is_blank(it) || it.starts_with('-')).unwrap_or("")
    };
    let groups = Vec::from_iter(groups.iter().map(|group| Vec::from_iter(group.iter().map(cell))));
    let mut all = groups.concat();
    all.extend(row.cells().skip(first + 1).filter(|_| spill));
    Some(match (groups.len(), groups[0].len()) {
        _ if all.iter().all(|cell| matches!(*cell, "" | "-")) => return None,
        (1, 1) => {
            let text = all.join(",");
            ScoreSheet::read(&text).map(|sheet| (sheet, frames::is_pin_counts(&text)))
        }
        (1, ..=FRAMES) => {
            ScoreSheet::of_frames(&all).map(|it| (it, frames::separated_balls(&all).is_some()))
        }
        (1, _) => ScoreSheet::of_rolls(&all).map(|sheet| (sheet, true)),
        _ => ScoreSheet::of_balls(&groups).map(|sheet| (sheet, true)),
    })
}

/// How many of a column's cells are of each kind.
#[derive(Clone, Copy, Default)]
pub struct CellKindCounts {
    pub filled: usize,
    pub numbers: usize,
    pub dates: usize,
    /// How many of the column's cells could be read as dates, even doubtful ones such as the lanes
    /// `11-12`. The next field counts the cells with a digit or a `$`.
    pub possible_dates: usize,
    pub with_digits: usize,
    pub over_300: usize,
    /// How many of the column's cells are whole numbers up to 300, and how many of those are over
    /// [`SMALL_FIGURE`] and so likely to be scores.
    pub whole: usize,
    pub scores: usize,
    pub zeros: usize,
    pub absence_codes: usize,
}

impl CellKindCounts {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut profile = Self::default();
        for cell in cells.filter(|cell| !is_blank(cell)) {
            let (number, pins) = (number(cell), read_pins(cell).ok());
            profile.filled += 1;
            profile.numbers += usize::from(number.is_some());
            profile.dates += usize::from(is_plain_date(cell));
            profile.possible_dates += usize::from(date(cell).is_ok());
            profile.with_digits +=
                usize::from(cell.contains(|c: char| c.is_ascii_digit() || c == '$'));
            profile.absence_codes += usize::from(is_absence_code(cell));
            profile.over_300 += usize::from(number.is_some_and(|it| it > 300.0));
            profile.whole += usize::from(pins.is_some());
            profile.scores += usize::from(pins.is_some_and(|it| f64::from(it) > SMALL_FIGURE));
            profile.zeros += usize::from(pins == Some(0));
        }
        profile
    }

    /// Whether this many cells are most of the column.
    pub fn is_most(self, count: usize) -> bool {
        2 * count > self.filled
    }

    /// Whether the figures look like scores. Zeros and words may stand for absences.
    pub fn has_scores(self) -> bool {
        2 * self.scores > self.numbers - self.zeros.min(self.numbers)
            && 4 * self.numbers > self.filled
    }

    /// Whether so many figures are over 300 that they must be totals, and not mistyped scores.
    pub fn has_totals(self) -> bool {
        self.over_300 > 1 && 2 * self.over_300 >= self.numbers
    }

    /// Whether nothing rules out that this column holds scores. Unreadable cells do not rule it
    /// out, because they must be reported to the user and not silently ignored.
    pub fn may_have_scores(self) -> bool {
        self.has_scores() || !self.has_totals() && (self.scores > 0 || self.whole == self.zeros)
    }
}
