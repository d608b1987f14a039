//! All of one bowler's games in a table, and what there is to say about them.

use std::collections::BTreeMap;

use super::cells::{self, Found};
use super::heading::shows_day_first;
use super::layout::{Detail, Layout, folded};
use super::table::Table;
use crate::programs::bbase::note::Note;
use crate::programs::scores::words::counted;
use crate::programs::scores::{Count, Date, DateOrder, Game, MOST_GAMES, Trouble, Written};

/// Past this many, lines are only counted.
const MOST_NAMED: usize = 100;
const SUMMARY_LABELS: [&str; 8] =
    ["TOTAL", "TOTALS", "GRAND TOTAL", "SUM", "AVERAGE", "AVERAGES", "AVG", "MEAN"];

#[derive(Default)]
pub struct Reading {
    pub games: Vec<Game>,
    pub has_dates: bool,
    /// Each bowler's name as first written, by its folded form.
    pub bowlers: BTreeMap<String, String>,
    pub unreadable: usize,
    pub notes: Vec<Note>,
}

pub struct Reader<'a> {
    layout: &'a Layout,
    /// Folded.
    wanted: Option<String>,
    today: Date,
    reading: Reading,
    order: DateOrder,
    /// An empty cell repeats the one above, as it does where cells are merged.
    last_date: Option<Written>,
    last_bowler: String,
    repeated: usize,
    scoreless: usize,
    remarks: usize,
    unsure_splits: Vec<usize>,
}

impl<'a> Reader<'a> {
    /// `table` is at its headings.
    pub fn new(table: &Table, layout: &'a Layout, bowler: Option<&str>, today: Date) -> Self {
        let mut order = DateOrder::default();
        match layout.date.first().and_then(|&column| shows_day_first(&layout.headings[column])) {
            Some(true) => order.observe(Written::DayFirst(today), table.line),
            Some(false) => order.observe(Written::MonthFirst(today), table.line),
            None => {}
        }
        Self {
            layout,
            wanted: bowler.map(folded),
            today,
            reading: Reading { has_dates: !layout.date.is_empty(), ..Reading::default() },
            order,
            last_date: None,
            last_bowler: String::new(),
            repeated: 0,
            scoreless: 0,
            remarks: 0,
            unsure_splits: Vec::new(),
        }
    }

    pub fn take(&mut self, row: &Table) -> Result<(), Trouble> {
        let headings = &self.layout.headings;
        let width = row.width();
        if width == 0 || row.cells().take(width).eq(headings.iter().take(width)) {
            return Ok(());
        } else if row.has_run_on() {
            let line = row.line;
            return Err(Trouble::Refused(format!("Line {line} has a quote that never closes.")));
        } else if self.layout.frame_number.is_some_and(|column| row.cell(column) == "2") {
            let line = row.line;
            return Err(Trouble::Refused(format!(
                "Line {line} is one frame of a game. BBASE needs a row for each whole game."
            )));
        } else if is_summary(row, self.layout) {
            self.remark(Note::plain(format!("Line {} is a summary, not a game.", row.line)));
        } else if let Err(fault) = self.take_games(row) {
            self.reading.unreadable += 1;
            self.remark(Note::fault(format!("Line {} is left out: {fault}.", row.line)));
        }
        if self.reading.games.len() > MOST_GAMES { Err(Trouble::too_many_games()) } else { Ok(()) }
    }

    fn take_games(&mut self, row: &Table) -> Result<(), String> {
        // Other bowlers' dates are evidence too.
        let date = cells::date(row, self.layout);
        let mut is_repeat = self.reading.has_dates && date == Ok(None);
        if !is_repeat {
            self.last_date = date.clone().ok().flatten();
        }
        self.last_date.inspect(|&written| self.order.observe(written, row.line));
        if let Some(name) = self.layout.bowler.map(|column| row.cell(column)) {
            is_repeat |= name.is_empty() && !self.last_bowler.is_empty();
            if !name.is_empty() {
                self.last_bowler = folded(name);
                self.reading.bowlers.entry(self.last_bowler.clone()).or_insert_with(|| name.into());
            }
            if self.wanted.as_ref().is_some_and(|wanted| *wanted != self.last_bowler) {
                return Ok(());
            }
        }
        self.check_width(row)?;
        let Found { games, doubt, splits_are_unsure } = cells::games(row, self.layout, self.today)?;
        if games.is_empty() {
            self.scoreless += 1;
            return Ok(());
        }
        let today = (!self.reading.has_dates).then_some(Written::Plainly(self.today));
        let written = date?.or(self.last_date).or(today).ok_or("it has no date")?;
        self.repeated += usize::from(is_repeat);
        if let Some(doubt) = doubt {
            self.remark(Note::warning(format!("Line {}: {doubt}.", row.line)));
        }
        for game in games {
            let index = self.reading.games.len();
            self.unsure_splits.extend(splits_are_unsure.then_some(index));
            let date = self.order.date_of(index, written, row.line);
            self.reading.games.push(Game { date, ..game });
        }
        Ok(())
    }

    /// A cell too many means that a stray separator has moved the others.
    fn check_width(&self, row: &Table) -> Result<(), String> {
        let (cells, headings) = (row.width(), self.layout.headings.len());
        let may_spill = matches!(self.layout.detail, Detail::Whole(last) if last + 1 == headings);
        // Remarks in the last column have commas of their own.
        if cells <= headings || may_spill || !self.layout.used().contains(&(headings - 1)) {
            return Ok(());
        }
        Err(format!("it has {cells} cells under {}", counted(headings, "heading")))
    }

    fn remark(&mut self, note: Note) {
        self.remarks += 1;
        if self.remarks <= MOST_NAMED {
            self.reading.notes.push(note);
        }
    }

    pub fn finish(self) -> Reading {
        let Reading { mut games, mut notes, .. } = self.reading;
        if self.unsure_splits.iter().all(|&index| games[index][Count::Splits] == Some(0)) {
            for index in self.unsure_splits {
                (games[index][Count::Splits], games[index][Count::Converts]) = (None, None);
            }
        }
        let unnamed = self.remarks.saturating_sub(MOST_NAMED);
        let counts = [
            (unnamed, "more line", "could be named like these"),
            (self.scoreless, "row", "had no score"),
            (self.repeated, "row", "took a missing date or name from the row above"),
        ];
        for (count, noun, rest) in counts.into_iter().filter(|&(count, ..)| count > 0) {
            notes.push(Note::warning(format!("{} {rest}.", counted(count, noun))));
        }
        notes.extend(self.order.settle(&mut games).map(Note::warning));
        if is_newest_first(&games) {
            notes.push(Note::warning(
                "The newest games come first, and keep that order. PINS takes the last rows as the \
                 latest, for MATCH and LAST 10 GAMES.",
            ));
        }
        Reading { games, notes, ..self.reading }
    }
}

/// Such a row has its label first, and no date.
fn is_summary(row: &Table, layout: &Layout) -> bool {
    let label = row.cells().find(|cell| !cell.is_empty()).unwrap_or("").trim_end_matches(':');
    SUMMARY_LABELS.iter().any(|known| known.eq_ignore_ascii_case(label))
        && !matches!(cells::date(row, layout), Ok(Some(_)))
}

fn is_newest_first(games: &[Game]) -> bool {
    games.is_sorted_by(|a, b| a.date >= b.date && b.date.year.is_some())
        && games.first().map(|game| game.date) != games.last().map(|game| game.date)
}
