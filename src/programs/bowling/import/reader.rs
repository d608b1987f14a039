//! Reading a sheet by its plan: the games, and what each row turned out to be.

use std::borrow::Cow;

use fnv::FnvHashMap;

use super::cells::{self, is_likely_score, is_plain_date};
use super::games::{ColumnsByRole, RowGames};
use super::heading::{has_word, role};
use super::plan::{ColumnRole, DayMonthOrder, QuestionTopic, ReadingPlan, Section, folded};
use super::sections::is_repeat;
use super::sheet::{Row, Sheet};
use super::summaries::SummaryRowDetector;
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::scores::{CountColumn, Date, Game, ParsedDate};

/// A game from a sheet.
pub struct ImportedGame {
    pub game: Game,
    pub frames: Option<ScoreSheet>,
    /// The index of the sheet row that this game came from, and of its bowler in
    /// [`SheetContents::bowlers`].
    pub row: usize,
    pub bowler: usize,
    /// The game's position within its night, from a game number or a time of day, if the sheet has
    /// one.
    pub turn: Option<u32>,
}

/// What a row of the sheet turned out to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowKind {
    /// A title, headings, or a row with no score.
    #[default]
    Other,
    Games,
    /// A row whose scores are not games, such as a total or an absence.
    NotAGame,
    /// A row that could not be read.
    Fault,
    /// A row of a bowler who was not chosen.
    Unwanted,
}

/// How one row of the sheet was classified: as games, a summary, an error and so on.
#[derive(Clone, Default)]
pub struct RowClassification {
    pub kind: RowKind,
    /// A phrase that says why the row was classified so, or what was odd about its game.
    pub cause: Cow<'static, str>,
    /// Whether this row's classification is only a guess, which the user must accept or change.
    pub is_in_doubt: bool,
    pub bowler: Option<usize>,
}

/// Everything that was read from a sheet: its games, its bowlers and what each row was.
#[derive(Default)]
pub struct SheetContents {
    /// How each row of the sheet was classified: as games, a summary, an error and so on.
    pub marks: Vec<RowClassification>,
    pub games: Vec<ImportedGame>,
    /// Each bowler's name as it was first written. Where no column has names, these are the titles
    /// over the blocks of games, and may be empty.
    pub bowlers: Vec<String>,
    pub has_names: bool,
    pub has_dates: bool,
    /// The first line whose date could have either the month or the day first.
    pub open_date: Option<usize>,
    /// Whether ambiguous dates such as 3/4 were read with the month or the day first. The month is
    /// first unless the sheet shows otherwise.
    pub first: Option<DayMonthOrder>,
}

/// The state that is carried from row to row while a sheet is read.
#[derive(Default)]
struct Reader<'a> {
    reading: SheetContents,
    /// The index of each bowler by name, so that rows can be assigned to them. One map has the
    /// names as written, and the other has them in lower case without spare blanks.
    spellings: FnvHashMap<Cow<'a, str>, usize>,
    keys: FnvHashMap<String, usize>,
    /// The last date that was read. An empty date or name cell repeats the one above, as happens
    /// where cells are merged.
    last_date: Option<ParsedDate>,
    last_bowler: Option<usize>,
    /// The text of the title rows since the last game. It may name the bowler of the games that
    /// follow.
    title: String,
    titles_have_dates: bool,
    /// Three facts about the dates so far: one must have the month first, one must have the day
    /// first, and one is written with dots.
    shown: [bool; 3],
    /// The indexes of the games to look at again once the whole sheet is read: those whose dates
    /// could have the month or the day first, and those whose splits may not have been marked.
    open_dates: Vec<usize>,
    unsure_splits: Vec<usize>,
}

/// Reads the games of every bowler. Those of a sheet without dates are given `today`.
pub fn read(sheet: &Sheet, plan: &ReadingPlan, today: Date) -> SheetContents {
    let mut reader = Reader::default();
    reader.reading.marks = vec![RowClassification::default(); sheet.len()];
    let all = Vec::from_iter(
        plan.sections.iter().map(|it| ColumnsByRole::of(sheet, it, plan.bowler.as_deref())),
    );
    let scored = || plan.sections.iter().zip(&all).filter(|it| it.0.has_scores());
    reader.reading.has_dates = scored().any(|(_, own)| own.has_dates());
    let mut usable = scored().filter(|(_, own)| own.has_dates() == reader.reading.has_dates);
    reader.reading.has_names =
        usable.any(|(it, own)| own.has_owners() || !it.about(QuestionTopic::Name).is_empty());
    if !reader.reading.has_dates && !plan.sections[0].settled[QuestionTopic::Date as usize] {
        reader.titles_have_dates = titles_have_dates(sheet, plan.sections[0].rows.start);
        reader.reading.has_dates = reader.titles_have_dates;
    }
    for index in 0..plan.sections[0].heading.unwrap_or(0) {
        reader.pass(index, sheet.row(index), "it is above the headings");
    }
    for (section, columns) in plan.sections.iter().zip(&all) {
        reader.read_section(sheet, plan, section, columns, today);
    }
    reader.finish(plan)
}

/// The date of a row that has little else, such as `Week 3, 11/2/1989`.
fn title_date(row: Row) -> Option<ParsedDate> {
    let is_title = row.filled().count() <= 5 && !row.filled().skip(2).any(is_likely_score);
    row.filled().filter(|_| is_title).find_map(cells::date_in)
}

/// Whether the games' dates are in title rows above them. A single dated title may be the day of
/// printing, so it counts only if it is labelled as the date.
fn titles_have_dates(sheet: &Sheet, first_row: usize) -> bool {
    let dated = Vec::from_iter((0..sheet.len()).filter(|&at| title_date(sheet.row(at)).is_some()));
    match dated[..] {
        [only] => {
            only < first_row
                && sheet.row(only).filled().any(|it| it.to_lowercase().starts_with("date"))
        }
        [first, .., last] => first <= first_row && last > first_row,
        [] => false,
    }
}

impl<'a> Reader<'a> {
    fn read_section(
        &mut self,
        sheet: &'a Sheet,
        plan: &ReadingPlan,
        section: &Section,
        columns: &ColumnsByRole,
        today: Date,
    ) {
        let mut summaries = SummaryRowDetector::under(sheet, section, &columns.score_columns());
        let names = [section.with(ColumnRole::Bowler), section.with(ColumnRole::Surname)].concat();
        let has_scores = section.has_scores();
        let owners = Vec::from_iter(
            columns.owners().map(|name| name.map(|it| self.bowler(it.to_string().into()))),
        );
        let fallback = (!self.reading.has_dates).then_some(ParsedDate::Unambiguous(today));
        self.last_date = self.last_date.filter(|_| self.titles_have_dates);
        self.last_bowler = self.last_bowler.filter(|_| !self.reading.has_names);
        let mut found = RowGames::default();
        for index in section.rows.clone() {
            let (row, verdict) = (sheet.row(index), plan.verdicts.get(&index).copied());
            if section.heading.is_some_and(|at| is_repeat(row, sheet.row(at))) {
                continue;
            } else if !has_scores {
                self.pass(index, row, "its headings have no score column");
                continue;
            }
            let (date, name) = (columns.date(row, plan.first), joined(row, &names));
            let is_dated = matches!(date, Ok(Some(_)));
            self.last_date = date.clone().unwrap_or(self.last_date).or(self.last_date);
            let is_label =
                names.iter().any(|&at| summaries.is_label(row.cell(at))) && verdict != Some(true);
            if !name.is_empty() {
                self.last_bowler = (!is_label).then(|| self.bowler(name));
            }
            if !columns.has_scores(row) || self.titles_have_dates && title_date(row).is_some() {
                let is_title = is_dated || self.titles_have_dates;
                self.pass(index, row, if is_title { "" } else { "it has no score" });
                continue;
            } else if !self.reading.has_names
                && (!self.title.is_empty() || self.last_bowler.is_none())
            {
                let title = std::mem::take(&mut self.title);
                self.last_bowler = Some(self.bowler(without_caption(&title).to_string().into()));
            }
            let is_apart = index > 0 && sheet.row(index - 1).is_apart_from(row);
            let objection = match verdict {
                Some(is_taken) => {
                    (!is_taken).then_some(RowClassification::no_game("you left it out", false))
                }
                None if columns.is_skipped(row) => {
                    Some(RowClassification::no_game("it is marked to skip", false))
                }
                None => summaries.judge(index, row, is_dated, is_apart),
            };
            let outcome = objection.unwrap_or_else(|| {
                let games = columns.games(row, &mut found, verdict.is_some());
                let kept = games.and_then(|mark| {
                    let date = date
                        .as_ref()
                        .map(|_| self.last_date.or(fallback))
                        .map_err(String::clone)?;
                    self.keep(index, row, &mut found, date, &owners).map(|()| mark)
                });
                kept.unwrap_or_else(|cause| RowClassification::new(RowKind::Fault, cause))
            });
            let is_misplaced = outcome.kind == RowKind::Fault && columns.misplaced(row).is_some();
            self.reading.marks[index] =
                RowClassification { bowler: self.last_bowler.filter(|_| !is_misplaced), ..outcome };
            // An empty date or name cell normally repeats the one above. After an unreadable row
            // the remembered value is dropped, so that later rows do not get a wrong one.
            self.last_date.take_if(|_| {
                is_misplaced || date.is_err() && self.reading.marks[index].kind == RowKind::Fault
            });
            self.last_bowler.take_if(|_| is_misplaced && !names.is_empty());
        }
    }

    /// Records that a row gives no game. If the row looks like a game all the same, it is marked as
    /// an error with this `cause`.
    fn pass(&mut self, index: usize, row: Row, cause: &'static str) {
        let parts = || row.filled().flat_map(|cell| cell.split([',', ';', '\t', '|']));
        let is_summary = row.filled().any(|cell| has_word(cell, "total average avg high games"));
        if let Some(date) = title_date(row).filter(|_| self.titles_have_dates) {
            self.last_date = Some(date);
        } else if !cause.is_empty()
            && !is_summary
            && parts().any(is_likely_score)
            && parts().any(is_plain_date)
        {
            self.reading.marks[index] = RowClassification::new(RowKind::Fault, cause);
        } else if row.width() <= 3
            && row.filled().count() <= 2
            && !row.filled().any(cells::is_figure)
            && self.title.len() < 80
        {
            row.filled().for_each(|cell| self.title.extend([" ", cell]));
        }
    }

    fn bowler(&mut self, name: Cow<'a, str>) -> usize {
        if let Some(&known) = self.spellings.get(&name) {
            return known;
        }
        let bowlers = &mut self.reading.bowlers;
        let index = *self.keys.entry(folded(&name)).or_insert(bowlers.len());
        bowlers.extend((index == bowlers.len()).then(|| name.replace(char::is_control, " ")));
        self.spellings.insert(name, index);
        index
    }

    /// Adds a row's games, each with its date and its bowler.
    fn keep(
        &mut self,
        index: usize,
        row: Row,
        found: &mut RowGames,
        date: Option<ParsedDate>,
        owners: &[Option<usize>],
    ) -> Result<(), String> {
        let whose = |place: usize| {
            owners.get(place).copied().flatten().or(self.last_bowler).ok_or("it has no name")
        };
        let when = |own: Option<ParsedDate>| own.or(date).ok_or("it has no date");
        // Every game on the row is checked for a bowler and a date before any is added, so that a
        // row is imported whole or not at all.
        found.scores.iter().try_for_each(|it| whose(it.0).and(when(it.2)).map(drop))?;
        for &(place, pins, own_date) in &found.scores {
            let (bowler, date) = (whose(place)?, when(own_date)?);
            match date {
                ParsedDate::MonthFirst(_) => self.shown[DayMonthOrder::Month as usize] = true,
                ParsedDate::DayFirst(_) => self.shown[DayMonthOrder::Day as usize] = true,
                ParsedDate::EitherWay { date, dotted } if date != date.swapped() => {
                    self.shown[2] |= dotted;
                    self.reading.open_date.get_or_insert(row.line);
                    self.open_dates.push(self.reading.games.len());
                }
                _ => {}
            }
            self.unsure_splits.extend(found.splits_are_unsure.then_some(self.reading.games.len()));
            let game = Game { date: date.date(), pins, counts: found.counts, cash: found.cash };
            let (frames, turn) = (found.frames.take(), found.turn);
            self.reading.games.push(ImportedGame { game, frames, row: index, bowler, turn });
        }
        Ok(())
    }

    fn finish(mut self, plan: &ReadingPlan) -> SheetContents {
        self.reading.first = plan.first.or(match self.shown {
            [true, false, _] => Some(DayMonthOrder::Month),
            [false, true, _] => Some(DayMonthOrder::Day),
            [true, true, _] => None,
            // Dates with dots, such as 3.4.2024, are assumed to have the day first.
            [.., has_dots] => plan.usual_first.or(has_dots.then_some(DayMonthOrder::Day)),
        });
        let games = &mut self.reading.games;
        for &at in self.open_dates.iter().filter(|_| self.reading.first == Some(DayMonthOrder::Day))
        {
            games[at].game.date = games[at].game.date.swapped();
        }
        // If frames are written as plain pin counts and no split is marked anywhere, the number of
        // splits is unknown, and not zero.
        if self.unsure_splits.iter().all(|&at| games[at].game[CountColumn::Splits] == Some(0)) {
            for at in self.unsure_splits {
                (games[at].game[CountColumn::Splits], games[at].game[CountColumn::Converts]) =
                    (None, None);
            }
        }
        self.reading
    }
}

/// The name in a title such as `Bowler: Ann`, or else the whole title.
fn without_caption(title: &str) -> &str {
    let is_caption = |text| matches!(role(text), Some((ColumnRole::Bowler, _)));
    title.split_once(':').filter(|it| is_caption(it.0)).map_or(title, |it| it.1).trim()
}

/// The cells of `columns` as one text, such as a first name and a surname.
fn joined<'a>(row: Row<'a>, columns: &[usize]) -> Cow<'a, str> {
    let mut cells =
        columns.iter().map(|&at| row.cell(at)).filter(|cell| !matches!(*cell, "" | "-"));
    let first = Cow::from(cells.next().unwrap_or(""));
    cells.fold(first, |name, cell| name + " " + cell)
}

impl RowClassification {
    pub fn new(kind: RowKind, cause: impl Into<Cow<'static, str>>) -> Self {
        Self { kind, cause: cause.into(), ..Self::default() }
    }

    /// Makes the status of a row whose scores are not imported as games, with the reason to show.
    pub const fn no_game(cause: &'static str, is_in_doubt: bool) -> Self {
        Self { kind: RowKind::NotAGame, cause: Cow::Borrowed(cause), is_in_doubt, bowler: None }
    }

    pub fn in_doubt(kind: RowKind, cause: impl Into<Cow<'static, str>>) -> Self {
        Self { is_in_doubt: true, ..Self::new(kind, cause) }
    }
}
