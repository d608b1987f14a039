//! All of one bowler's games in a table, and what there is to say about them.

use std::collections::BTreeMap;

use super::cells::{self, Found};
use super::heading::shows_day_first;
use super::layout::{Layout, folded, is_same_name};
use super::row::Row;
use super::sections::{self, Start};
use super::strays;
use super::table::{SEPARATORS, Table};
use super::totals::Totals;
use crate::pc::text::counted;
use crate::pc::{Error, Result};
use crate::programs::bowling::scores::{
    Count, Date, DateOrder, Game, MOST_GAMES, TOO_MANY_GAMES, Written,
};
use crate::ui::Message;

/// Past this many, lines are only counted.
const MOST_NAMED: usize = 100;

#[derive(Default)]
pub struct Reading {
    pub games: Vec<Game>,
    pub has_dates: bool,
    /// Some could be day-first or month-first, taken alone.
    pub has_open_dates: bool,
    /// Each bowler's name as first written, by its folded form.
    pub bowlers: BTreeMap<String, String>,
    pub unreadable: usize,
    pub notes: Vec<Message>,
}

pub struct Reader<'a> {
    /// That of the latest headings, or above them all, of the first.
    layout: Layout,
    is_padded: bool,
    bowler: Option<&'a str>,
    /// Folded.
    wanted: Option<String>,
    today: Date,
    reading: Reading,
    order: DateOrder,
    /// An empty cell repeats the one above, as it does where cells are merged.
    last_date: Option<Written>,
    /// Folded. `None` after a row whose cells were out of place.
    last_bowler: Option<String>,
    /// The first line with a game, and how many rows have had games.
    taken: Option<(usize, usize)>,
    totals: Totals,
    repeated: usize,
    scoreless: usize,
    /// Rows that are sound only if the separator at their end is padding.
    padded: usize,
    remarks: usize,
    unsure_splits: Vec<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(start: Start, bowler: Option<&'a str>, today: Date) -> Self {
        let mut reader = Self {
            layout: Layout::default(),
            is_padded: start.is_padded,
            bowler,
            wanted: bowler.map(folded),
            today,
            reading: Reading::default(),
            order: DateOrder::default(),
            last_date: None,
            last_bowler: None,
            taken: None,
            totals: Totals::default(),
            repeated: 0,
            scoreless: 0,
            padded: 0,
            remarks: 0,
            unsure_splits: Vec::new(),
        };
        reader.follow(start.layout);
        reader
    }

    /// Call this for each row of the file, from its first.
    pub fn take(&mut self, table: &Table) -> Result<()> {
        let (row, layout) = (&table.row, &self.layout);
        let line = row.line;
        strays::check_quotes(table, layout).map_err(Error::Message)?;
        if row.width() == 0 || layout.is_headed_by(row) {
            return Ok(());
        } else if line < layout.line {
            let is_game = |row: &Row| cells::looks_like_game(row, layout);
            let is_lost = is_game(row) || is_game(&Row::unquoted(table.text(), &SEPARATORS));
            if is_lost && !cells::is_summary(row, layout) {
                self.leave_out(line, &format!("it is above the headings on line {}", layout.line));
            }
        } else if let Some(new) = sections::new_headings(row, layout, self.bowler) {
            self.remark(Message::plain(format!("Line {line} has new headings.")));
            self.follow(new);
        } else if layout.frame_number.is_some_and(|column| row.cell(column) == "2") {
            return Err(Error::Message(format!(
                "Line {line} is one frame of a game. BBASE needs a row for each whole game."
            )));
        } else if cells::is_summary(row, layout) {
            self.remark(Message::plain(format!("Line {line} is a summary, not a game.")));
        } else if let Err(fault) = self.check(row).and_then(|()| self.take_games(row)) {
            self.leave_out(line, &fault);
        }
        if self.reading.games.len() > MOST_GAMES { Err(TOO_MANY_GAMES.into()) } else { Ok(()) }
    }

    /// Reads the rows to come by `layout`.
    fn follow(&mut self, layout: Layout) {
        if layout.has_scores() {
            if self.remarks < MOST_NAMED {
                self.reading.notes.extend(layout.describe().map(Message::plain));
            }
            let heads_a_column = |name| layout.headings.iter().any(|it| is_same_name(it, name));
            if self.bowler.is_some_and(|name| layout.bowler.is_none() && !heads_a_column(name)) {
                self.remark(Message::warning(
                    "No column names the bowler, so every game is taken.",
                ));
            }
            if let Some(&column) = layout.date.first() {
                self.require_dates();
                match shows_day_first(&layout.headings[column]) {
                    Some(true) => self.order.observe(Written::DayFirst(self.today), layout.line),
                    Some(false) => self.order.observe(Written::MonthFirst(self.today), layout.line),
                    None => {}
                }
            }
        }
        (self.layout, self.last_date, self.last_bowler) = (layout, None, Some(String::new()));
    }

    /// Beside dated games, today's date would be a poor guess, so the games without one go.
    fn require_dates(&mut self) {
        if let Some((first, rows)) = self.taken.filter(|_| !self.reading.has_dates) {
            self.reading.games.clear();
            self.unsure_splits.clear();
            self.reading.unreadable += rows;
            self.reading.notes.push(Message::fault(format!(
                "Left out: {} from line {first}, with no date column, though later rows have one.",
                counted(rows, "row")
            )));
        }
        self.reading.has_dates = true;
    }

    /// Whether the row can be read by the headings above it.
    fn check(&mut self, row: &Row) -> Result<(), String> {
        let lacking = |what| format!("the headings on line {} have no {what}", self.layout.line);
        if !self.layout.has_scores() {
            return Err(lacking("score column"));
        } else if self.reading.has_dates && self.layout.date.is_empty() {
            return Err(lacking("date column"));
        }
        let check = |is_padded| strays::check_separators(row, &self.layout, is_padded);
        check(self.is_padded).inspect_err(|_| (self.last_date, self.last_bowler) = (None, None))?;
        self.padded += usize::from(self.is_padded && check(false).is_err());
        Ok(())
    }

    fn take_games(&mut self, row: &Row) -> Result<(), String> {
        // Other bowlers' dates are evidence too.
        let date = cells::date(row, &self.layout);
        let mut is_repeat = self.reading.has_dates && date == Ok(None);
        if !is_repeat {
            self.last_date = date.clone().ok().flatten();
        }
        self.last_date.inspect(|&written| self.order.observe(written, row.line));
        if let Some(name) = self.layout.bowler.map(|column| row.cell(column)) {
            if !name.is_empty() {
                let key = self.last_bowler.insert(folded(name));
                self.reading.bowlers.entry(key.clone()).or_insert_with(|| name.into());
            }
            let bowler = self.last_bowler.as_ref().ok_or("it has no name")?;
            is_repeat |= name.is_empty() && !bowler.is_empty();
            if self.wanted.as_ref().is_some_and(|wanted| wanted != bowler) {
                return Ok(());
            }
        }
        let Found { games, doubt, splits_are_unsure } =
            cells::games(row, &self.layout, self.today)?;
        if games.is_empty() {
            self.scoreless += 1;
            return Ok(());
        }
        // Where dates are merged cells, a game may equal the average by chance.
        if is_repeat && self.repeated == 0 && self.totals.are_shown_by(&games) {
            let line = row.line;
            self.remark(Message::warning(format!(
                "Line {line} is taken for a sum or an average. If it is a game, give it a date."
            )));
            return Ok(());
        }
        self.totals.add(&games);
        let today = (!self.reading.has_dates).then_some(Written::Plainly(self.today));
        let written = date?.or(self.last_date).or(today).ok_or("it has no date")?;
        self.taken.get_or_insert((row.line, 0)).1 += 1;
        self.repeated += usize::from(is_repeat);
        if let Some(doubt) = doubt {
            self.remark(Message::warning(format!("Line {}: {doubt}.", row.line)));
        }
        for game in games {
            let index = self.reading.games.len();
            self.unsure_splits.extend(splits_are_unsure.then_some(index));
            let date = self.order.date_of(index, written, row.line);
            self.reading.games.push(Game { date, ..game });
        }
        Ok(())
    }

    fn leave_out(&mut self, line: usize, cause: &str) {
        self.reading.unreadable += 1;
        self.remark(Message::fault(format!("Line {line} is left out: {cause}.")));
    }

    fn remark(&mut self, note: Message) {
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
            (self.padded, "row", "ended with a spare separator; check that no cell was cut in two"),
            (self.scoreless, "row", "had no score"),
            (self.repeated, "row", "took a missing date or name from the row above"),
        ];
        for (count, noun, rest) in counts.into_iter().filter(|&(count, ..)| count > 0) {
            notes.push(Message::warning(format!("{} {rest}.", counted(count, noun))));
        }
        let has_open_dates = self.order.has_open_dates();
        notes.extend(self.order.settle(&mut games).map(Message::warning));
        if is_newest_first(&games) {
            notes.push(Message::warning(
                "The newest games come first, and keep that order. PINS takes the last rows as the \
                 latest, for MATCH and LAST 10 GAMES.",
            ));
        }
        Reading { games, notes, has_open_dates, ..self.reading }
    }
}

fn is_newest_first(games: &[Game]) -> bool {
    games.is_sorted_by(|a, b| a.date >= b.date && b.date.year.is_some())
        && games.first().map(|game| game.date) != games.last().map(|game| game.date)
}
