//! The date and the games on one row. Each error is a phrase that names its cause.

use super::cells::{self, SMALL_FIGURE, is_blank, number};
use super::guess::owner_of;
use super::heading::numbered;
use super::plan::{COUNTS, ColumnRole, DayMonthOrder, QuestionTopic, ROLES, Section, unaccented};
use super::reader::{RowClassification, RowKind};
use super::sheet::{Row, Sheet};
use crate::pc::text::counted;
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::scores::{
    Cents, CountColumn, ParsedDate, read_cash, read_count, read_pins,
};

/// Leagues usually give an absent bowler their average less this many pins.
const BLIND_PENALTY: f64 = 10.0;

/// Which columns hold the date, the scores and so on under one row of headings, arranged for
/// reading many rows quickly.
pub struct ColumnsByRole<'a> {
    section: &'a Section,
    /// The column of the date, or those of the month, the day and the year.
    pub date: Vec<usize>,
    scores: Vec<ScoreColumn>,
    frames: Vec<Vec<usize>>,
    skips: Vec<usize>,
    /// For each `ColumnRole` that a column can have, in the order of that enum, the first column
    /// that has it.
    first: [Option<usize>; ROLES.len()],
    last_used: usize,
    /// Whether any column up to the last one in use holds free text, in which an unquoted comma
    /// could shift the later cells.
    has_free_text: bool,
    /// How many cells the row of headings has in a CSV file, or 0 if that does not apply. A row
    /// with more cells may have been shifted by an unquoted comma.
    written: usize,
    /// Whether the scores are high enough that a very low one is suspect.
    has_usual_scores: bool,
}

/// A column of scores, with the bowler and the date that its heading gives them, if any.
struct ScoreColumn {
    at: usize,
    owner: Option<String>,
    date: Option<ParsedDate>,
    /// Whether this column's scores are to be imported. It is false if they belong to a bowler whom
    /// the user did not choose.
    is_wanted: bool,
}

/// The games and figures that were read from one row. One value is reused for every row, so that
/// its list is allocated only once.
#[derive(Default)]
pub struct RowGames {
    /// Each game's place among the score columns, its pins, and the date in its heading.
    pub scores: Vec<(usize, u16, Option<ParsedDate>)>,
    pub counts: [Option<u16>; 6],
    pub cash: Option<Cents>,
    pub frames: Option<ScoreSheet>,
    pub turn: Option<u32>,
    /// Whether the row's number of splits may be wrong, because it came from frames written as bare
    /// pin counts, which seldom mark splits, or because the splits cell was empty.
    pub splits_are_unsure: bool,
}

impl<'a> ColumnsByRole<'a> {
    pub fn of(sheet: &Sheet, section: &'a Section, bowler: Option<&str>) -> Self {
        let first = ROLES.map(|(role, ..)| section.with(role).first().copied());
        let parts = [ColumnRole::Date, ColumnRole::Month, ColumnRole::Day, ColumnRole::Year]
            .map(|role| first[role as usize]);
        let date = Vec::from_iter(parts.into_iter().flatten());
        let score = |at: usize| {
            let column = &section.columns[at];
            let owner = (column.role == ColumnRole::HeadedScore).then(|| owner_of(column));
            let owner = owner.map(|name| if name.is_empty() { section.describe(at) } else { name });
            let own_date =
                [&column.heading, &column.group].into_iter().find_map(|it| cells::date_in(it));
            ScoreColumn { at, owner, date: own_date.filter(|_| date.is_empty()), is_wanted: true }
        };
        let mut scores = Vec::from_iter(section.about(QuestionTopic::Score).into_iter().map(score));
        if scores.iter().all(|it| it.owner.is_none() && it.date.is_none()) {
            scores.sort_by_cached_key(|it| {
                numbered(&section.columns[it.at].heading).map_or(usize::MAX, |it| it.1)
            });
        }
        let is_theirs = |it: &ScoreColumn| {
            it.owner.as_deref().zip(bowler).is_some_and(|(a, b)| unaccented(a) == unaccented(b))
        };
        if scores.iter().any(is_theirs) {
            scores.iter_mut().for_each(|it| it.is_wanted = is_theirs(it));
        }
        let last_used = section.find(|role| role != ColumnRole::Unused).pop().unwrap_or(0);
        let is_free = |role| {
            matches!(
                role,
                ColumnRole::Unused | ColumnRole::Bowler | ColumnRole::Cash | ColumnRole::Frames
            )
        };
        let profiles = scores.iter().map(|it| section.columns[it.at].profile);
        let (usual, all) = profiles
            .fold((0, 0), |(usual, all), it| (usual + it.scores, all + it.whole - it.zeros));
        Self {
            frames: cells::frame_groups(section, &section.with(ColumnRole::Frames)),
            skips: section.with(ColumnRole::Skip),
            last_used,
            has_free_text: section.find(is_free).first().is_some_and(|&at| at <= last_used),
            written: section.heading.map_or(0, |at| sheet.row(at).written),
            has_usual_scores: 2 * usual >= all || !section.settled[QuestionTopic::Score as usize],
            section,
            date,
            scores,
            first,
        }
    }

    pub fn score_columns(&self) -> Vec<usize> {
        self.wanted().map(|(_, it)| it.at).collect()
    }

    pub fn owners(&self) -> impl Iterator<Item = Option<&str>> {
        self.scores.iter().map(|it| it.owner.as_deref())
    }

    pub fn has_owners(&self) -> bool {
        self.owners().any(|it| it.is_some())
    }

    pub fn has_dates(&self) -> bool {
        !self.date.is_empty() || self.scores.iter().any(|it| it.date.is_some())
    }

    fn wanted(&self) -> impl Iterator<Item = (usize, &ScoreColumn)> {
        self.scores.iter().enumerate().filter(|(_, it)| it.is_wanted)
    }

    fn cell<'r>(&self, row: Row<'r>, role: ColumnRole) -> Option<&'r str> {
        self.first[role as usize].map(|at| row.cell(at)).filter(|cell| !is_blank(cell))
    }

    /// Whether the row has anything where scores or frames belong.
    pub fn has_scores(&self, row: Row) -> bool {
        let is_marks =
            |&at: &usize| row.cell(at).contains(|c: char| c.is_ascii_digit() || "Xx".contains(c));
        self.wanted().any(|(_, it)| !is_blank(row.cell(it.at)))
            || self.frames.iter().flatten().any(is_marks)
    }

    pub fn is_skipped(&self, row: Row) -> bool {
        self.skips.iter().any(|&at| cells::is_set(row.cell(at)))
    }

    /// Reads a row's date, or gives `None` if it has none. A date that contradicts the user's
    /// choice of month first or day first is an error.
    pub fn date(
        &self,
        row: Row,
        first: Option<DayMonthOrder>,
    ) -> Result<Option<ParsedDate>, String> {
        let date = match self.date[..] {
            _ if self.date.iter().all(|&at| row.cell(at).is_empty()) => return Ok(None),
            [only] => cells::date(row.cell(only))?,
            _ if self.date.iter().take(2).any(|&at| row.cell(at).is_empty()) => {
                return Err("part of its date is missing".into());
            }
            _ => match cells::date(
                &Vec::from_iter(self.date.iter().map(|&at| row.cell(at))).join("-"),
            )? {
                date if self.first[ColumnRole::Date as usize].is_some() => date,
                ParsedDate::DayFirst(date) => {
                    return Err(format!("there is no month {}", date.day()));
                }
                date => ParsedDate::Unambiguous(date.date()),
            },
        };
        let part = match (date, first) {
            (ParsedDate::DayFirst(_), Some(DayMonthOrder::Month)) => "day",
            (ParsedDate::MonthFirst(_), Some(DayMonthOrder::Day)) => "month",
            _ => return Ok(Some(date)),
        };
        Err(format!("its date has the {part} first"))
    }

    /// Whether the last column of a CSV file holds a whole game's frames, whose unquoted commas may
    /// spread it over further cells.
    fn may_spill(&self) -> bool {
        matches!(&self.frames[..], [only] if only[..] == [self.written.wrapping_sub(1)])
    }

    /// Describes any evidence that an unquoted separator has shifted the row's later cells to the
    /// right.
    pub fn misplaced(&self, row: Row) -> Option<String> {
        let spare = row.width().saturating_sub(self.written);
        let is_prose = |cell: &str| cell.contains(char::is_alphabetic);
        let is_remark = || {
            self.last_used + 1 < self.written
                && (!self.has_free_text
                    || row.cells().skip(self.last_used + 1).take(spare).all(is_prose))
        };
        if spare > 0 && self.last_used < self.written && !self.may_spill() && !is_remark() {
            let headings = counted(self.written, "heading");
            return Some(format!("it has {} cells under {headings}", row.width()));
        }
        let columns = || self.scores.iter().map(|it| it.at);
        let (first, after) = (columns().min()?, columns().max()? + 1);
        let usual =
            self.section.columns.get(after).filter(|_| first > 0 && row.written > 0)?.profile;
        let (score, moved) =
            (number(row.cell(first))?, f64::from(read_pins(row.cell(after)).ok()?));
        let is_foreign = moved > 2.0 * SMALL_FIGURE && !usual.has_scores() && usual.over_300 == 0;
        let has_moved =
            is_foreign && (2.0 * score < moved || !usual.is_most(usual.numbers)) && score > 0.0;
        let column = has_moved.then(|| self.section.describe(after))?;
        Some(format!("its cells seem to have moved: {moved} is under {column}"))
    }

    /// Reads a row's games into `found`. If the user has confirmed the row, it is not marked as
    /// doubtful.
    pub fn games(
        &self,
        row: Row,
        found: &mut RowGames,
        is_vouched: bool,
    ) -> Result<RowClassification, String> {
        found.scores.clear();
        self.misplaced(row).filter(|_| !is_vouched).map_or(Ok(()), Err)?;
        let mut mark = RowClassification::new(RowKind::Games, "");
        for (place, column) in self.wanted().filter(|(_, it)| !is_blank(row.cell(it.at))) {
            match read_pins(row.cell(column.at)) {
                Ok(pins) => found.scores.push((place, pins, column.date)),
                Err(_) if is_absence(row.cell(column.at)) => {
                    mark.cause = "a blind score or an absence is no game".into()
                }
                Err(fault) => return Err(fault.to_string()),
            }
        }
        let figure = |role| self.cell(row, role).filter(|_| self.scores.len() < 2).unwrap_or("-");
        for (count, role) in CountColumn::ALL.into_iter().zip(COUNTS) {
            found.counts[count as usize] =
                read_count(count, figure(role)).map_err(|it| it.to_string())?;
        }
        found.cash = read_cash(figure(ColumnRole::Cash)).map_err(|it| it.to_string())?;
        let own_number =
            |cell: &str| cell.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok();
        let minute = || cells::minute(self.cell(row, ColumnRole::Date)?);
        found.turn = self.cell(row, ColumnRole::GameNumber).and_then(own_number).or_else(minute);
        (found.frames, found.splits_are_unsure) = (None, false);
        if let Some(warning) = self.add_frames(row, found)? {
            mark.cause = warning.into();
        }
        if !is_vouched && found.frames.is_none() {
            mark = self.doubt(row, found).unwrap_or(mark);
        }
        // Zeros beside real games stand for games that were not bowled.
        if mark.kind == RowKind::NotAGame || found.scores.iter().any(|it| it.1 > 0) {
            found.scores.retain(|it| it.1 > 0 && mark.kind == RowKind::Games);
        }
        mark.kind = if found.scores.is_empty() { RowKind::NotAGame } else { RowKind::Games };
        Ok(mark)
    }

    fn doubt(&self, row: Row, found: &RowGames) -> Option<RowClassification> {
        let pins = found.scores.iter().map(|it| f64::from(it.1));
        let (sum, low) = (pins.clone().sum::<f64>(), pins.reduce(f64::min)?);
        let blind = || {
            self.wanted().filter_map(|(_, it)| {
                number(row.cell(it.at).trim_matches(|c: char| !c.is_ascii_digit()))
            })
        };
        let is_blind = || {
            let count = found.scores.len() as f64;
            count > 2.0
                && sum == low * count
                && row.cells().filter_map(number).any(|it| it.floor() == low + BLIND_PENALTY)
        };
        let series = self.cell(row, ColumnRole::Series).and_then(number);
        let kind =
            if sum == 0.0 || series == Some(0.0) { RowKind::NotAGame } else { RowKind::Games };
        let cause = match series.filter(|&it| it != sum && it != blind().sum::<f64>()) {
            Some(series) => format!("its games make {sum}, but its series is {series}"),
            None if low == 0.0 => "a score of 0 may stand for an absence".into(),
            None if low < 20.0 && self.has_usual_scores => format!("{low} is very low for a game"),
            None if is_blind() => "equal scores, ten under the average, may be blind ones".into(),
            None => return None,
        };
        Some(RowClassification::in_doubt(kind, cause))
    }

    /// Takes the score and the counts from the row's ball-by-ball frames. Returns a warning if the
    /// frames could not be used.
    fn add_frames(&self, row: Row, found: &mut RowGames) -> Result<Option<String>, String> {
        let read =
            (self.scores.len() < 2).then(|| cells::frames(row, &self.frames, self.may_spill()));
        let (frames, is_pin_counts) = match (read.flatten(), found.scores.first()) {
            (None, _) => return Ok(None),
            (Some(Ok(read)), _) => read,
            (Some(Err(fault)), None) => return Err(fault.to_string()),
            (Some(Err(fault)), _) if self.may_spill() && row.width() > self.written => {
                return Err(format!("it has more cells than headings, and {fault}"));
            }
            (Some(Err(fault)), Some(it)) => {
                return Ok(Some(format!("{fault}; the recorded score of {} is used alone", it.1)));
            }
        };
        let (total, has_own_splits) =
            (frames.total(), found.counts[CountColumn::Splits as usize].is_some());
        found.splits_are_unsure =
            (is_pin_counts || self.first[ColumnRole::Splits as usize].is_some()) && !has_own_splits;
        for (count, value) in CountColumn::ALL.into_iter().zip(frames.counts()) {
            if !(has_own_splits && matches!(count, CountColumn::Splits | CountColumn::Converts)) {
                found.counts[count as usize] = Some(value);
            }
        }
        found.scores.extend(found.scores.is_empty().then_some((0, total, None)));
        let pins = found.scores[0].1;
        found.frames = (pins == total).then_some(frames);
        Ok((pins != total)
            .then(|| format!("the frames make {total}, but the recorded score of {pins} is used")))
    }
}

/// Whether a cell says that nobody bowled, as `absent` and the blind score `b140` do.
fn is_absence(cell: &str) -> bool {
    let letters = cell.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let has_digits = cell.contains(|c: char| c.is_ascii_digit());
    !has_digits && !cell.starts_with('#')
        || ["a", "b", "v", "abs", "blind", "absent"].contains(&letters.as_str()) && cell.len() > 2
}
