//! Going down a table's rows, and taking the games from them.

use std::rc::Rc;

use super::choices::{Choices, EVERYONE, Setting, folded, is_same_name};
use super::doubts::Sample;
use super::layout::Layout;
use super::reading::{Imported, MOST_NAMED, Reading};
use super::shape::{Pattern, Shape, shape};
use super::summaries::{Batch, Kind, Summaries};
use super::table::{Row, rows};
use super::{cells, heading, sections, strays};
use crate::pc::Result;
use crate::pc::text::counted;
use crate::programs::bowling::scores::{
    Count, Date, DateOrder, Game, MOST_GAMES, ParsedDate, TOO_MANY_GAMES,
};
use crate::ui::Message;

/// Rows are read this many at a time, and columns are judged by the first batch under their
/// headings.
const BATCH: usize = 2000;

#[derive(Default)]
pub struct Reader {
    choices: Choices,
    /// Whether the title over a block of games is taken for its bowler's name.
    titles_are_names: bool,
    today: Option<Date>,
    /// The columns named by the nearest headings above. Rows above the first headings use those.
    layout: Layout,
    pattern: Option<Pattern>,
    summaries: Summaries,
    reading: Reading,
    order: DateOrder,
    /// An empty date or name repeats the one above, as it does where cells are merged. Both are
    /// forgotten after a row whose cells were out of place.
    last_date: Option<ParsedDate>,
    last_bowler: Option<Rc<str>>,
    /// The words on rows of their own since the last game.
    title: String,
    /// The first line with a game, and how many rows have had games.
    taken: Option<(usize, usize)>,
    repeated: usize,
    scoreless: usize,
    /// How many rows are sound only if the separator at their end is padding.
    padded: usize,
    /// The games whose splits were counted from bare pin counts.
    unsure_splits: Vec<usize>,
}

impl Reader {
    pub fn new(choices: &Choices, titles_are_names: bool, today: Date) -> Self {
        Self { choices: choices.clone(), titles_are_names, today: Some(today), ..Self::default() }
    }

    /// `progress` is told how many bytes have been read.
    pub fn read(
        mut self,
        text: &str,
        mut progress: impl FnMut(usize) -> Result<()>,
    ) -> Result<Reading> {
        let (separator, layout) = sections::first_headings(text, &self.choices)?;
        self.follow(layout);
        let mut batch = Vec::new();
        for row in rows(text, separator) {
            progress(row.offset)?;
            strays::check_quotes(&row, &self.layout)?;
            let (layout, line) = (&self.layout, row.line);
            let width = row.width().max(layout.last_used() + 1);
            if row.width() == 0 || row.cells().take(width).eq(layout.headings.iter().take(width)) {
                continue;
            } else if line < layout.line {
                if [&row, &Row::unquoted(row.text)]
                    .iter()
                    .any(|it| cells::looks_like_game(it, layout))
                {
                    self.reading.leave_out(
                        line,
                        &format!("it is above the headings on line {}", layout.line),
                    );
                }
                self.note_title(&row);
            } else if let Some(new) = sections::new_headings(&row, layout, &self.choices) {
                self.take_batch(&mut batch)?;
                self.reading.remark(Message::plain(format!("Line {line} has new headings.")));
                self.follow(new);
            } else if layout.frame_number.is_some_and(|column| row.cell(column) == "2") {
                let need = "BBASE needs a row for each whole game";
                return Err(format!("Line {line} is one frame of a game. {need}.").into());
            } else {
                batch.push(row);
            }
            if batch.len() == BATCH {
                self.take_batch(&mut batch)?;
            }
            if self.reading.doubt.is_some() {
                break;
            }
        }
        self.take_batch(&mut batch)?;
        Ok(self.finish())
    }

    /// Reads the rows to come by `layout`.
    fn follow(&mut self, layout: Layout) {
        if layout.has_scores() && self.reading.remarks < MOST_NAMED {
            self.reading.notes.extend(layout.describe().map(Message::plain));
        }
        let is_wanted = self.choices.get(Setting::Bowler).is_some_and(|it| it != EVERYONE);
        if is_wanted
            && layout.has_scores()
            && layout.name.is_empty()
            && !layout.has_chosen_scores
            && !self.titles_are_names
        {
            self.reading
                .remark(Message::warning("No column names the bowler, so every game is taken."));
        }
        if let (Some(&column), Some(any_day), true) =
            (layout.date.first(), self.today, layout.has_scores())
        {
            // Beside dated games, today's date would be a poor guess, so the games without one go.
            if let Some((first, rows)) = self.taken.filter(|_| !self.reading.has_dates) {
                (self.reading.games, self.unsure_splits) = Default::default();
                self.reading.unreadable += rows;
                let (rows, cause) =
                    (counted(rows, "row"), "with no date column, though later rows have one");
                self.reading.remark(Message::fault(format!(
                    "Left out: {rows} from line {first}, {cause}."
                )));
            }
            self.reading.has_dates = true;
            if let Some(order) = heading::date_order(layout.heading(column)) {
                self.order.observe(order(any_day), layout.line);
            }
        }
        let bowler = self.last_bowler.take().filter(|_| self.titles_are_names);
        (self.last_date, self.last_bowler) = (None, bowler.or(Some("".into())));
        (self.summaries, self.layout, self.pattern) = (Summaries::under(&layout), layout, None);
    }

    fn take_batch(&mut self, batch: &mut Vec<Row>) -> Result<()> {
        let is_first = self.pattern.is_none();
        let pattern = self.pattern.take().unwrap_or_else(|| Pattern::of(batch, &self.layout));
        let mut sample = Vec::new();
        for row in batch.iter() {
            let (line, date) = (row.line, cells::date(row, &self.layout));
            let others = Batch { rows: batch, layout: &self.layout, pattern: &pattern };
            let kind = self.summaries.judge(row, &others, matches!(date, Ok(Some(_))));
            if kind == Kind::Unclear {
                let cause =
                    "it has words where the games have figures. Change them if it is a game";
                self.reading.leave_out(line, cause);
            } else if kind == Kind::Summary {
                let cause = "it is unlike the other rows, and is taken for a total or an average";
                self.reading
                    .remark(Message::warning(format!("Line {line} is not a game: {cause}.")));
            } else if let Err(fault) = self.check(row, &pattern).and_then(|()| {
                let is_data =
                    self.layout.finds_score(row) || cells::is_plainly_data(row, &self.layout);
                sample.extend(is_data.then_some(row));
                self.take_games(row, date)
            }) {
                self.reading.leave_out(line, &fault);
            }
            self.note_title(row);
        }
        if is_first && self.reading.doubt.is_none() {
            let sample = Sample { rows: sample, layout: &self.layout };
            self.reading.doubt = sample.doubt(&self.choices, &mut self.reading.notes);
        }
        self.pattern = Some(pattern);
        batch.clear();
        if self.reading.games.len() > MOST_GAMES { Err(TOO_MANY_GAMES.into()) } else { Ok(()) }
    }

    fn note_title(&mut self, row: &Row) {
        let is_words = |cell| matches!(shape(cell), Shape::Words | Shape::Numbered);
        let is_title = row.filled().count() <= 2 && row.filled().all(is_words) && row.width() <= 3;
        if is_title && self.layout.name.is_empty() && self.title.len() < 80 {
            row.filled().for_each(|cell| self.title.extend([" ", cell]));
        }
    }

    /// Checks that the row can be read by the headings above it.
    fn check(&mut self, row: &Row, pattern: &Pattern) -> Result<(), String> {
        let lacking = |what| format!("the headings on line {} have no {what}", self.layout.line);
        if !self.layout.has_scores() {
            return Err(lacking("score column"));
        } else if self.reading.has_dates && self.layout.date.is_empty() {
            return Err(lacking("date column"));
        }
        let check = |is_padded| strays::check_separators(row, &self.layout, pattern, is_padded);
        check(pattern.is_padded)
            .inspect_err(|_| (self.last_date, self.last_bowler) = (None, None))?;
        self.padded += usize::from(pattern.is_padded && check(false).is_err());
        Ok(())
    }

    fn take_games(
        &mut self,
        row: &Row,
        date: Result<Option<ParsedDate>, String>,
    ) -> Result<(), String> {
        let (line, name) = (row.line, row.joined(&self.layout.name, " "));
        let lacks_date = self.reading.has_dates && date == Ok(None);
        if !lacks_date {
            self.last_date = date.clone().ok().flatten();
        }
        // Other bowlers' dates show the order of day and month too.
        self.last_date.inspect(|&written| self.order.observe(written, line));
        let found = cells::games(row, &self.layout, self.today.ok_or("the clock has no date")?);
        let has_games = found.as_ref().is_ok_and(|found| !found.games.is_empty());
        if has_games && (!self.title.is_empty() || self.reading.titles.is_empty()) {
            let title = std::mem::take(&mut self.title).trim().to_string();
            self.name_bowler(if self.titles_are_names { &title } else { "" });
            self.reading.titles.push(title);
        }
        self.name_bowler(&name);
        let has_names = !self.layout.name.is_empty() || self.titles_are_names;
        let bowler =
            self.last_bowler.clone().or((!has_names).then(Rc::default)).ok_or("it has no name")?;
        match self.choices.get(Setting::Bowler).filter(|_| has_names) {
            Some(EVERYONE) if bowler.is_empty() && has_games => return Err("it has no name".into()),
            Some(wanted) if wanted != EVERYONE && !is_same_name(wanted, &bowler) => return Ok(()),
            _ => {}
        }
        let found = found?;
        if !has_games {
            self.scoreless += 1;
            return Ok(());
        }
        let today = self.today.filter(|_| !self.reading.has_dates).map(ParsedDate::Unambiguous);
        let written = date?.or(self.last_date).or(today).ok_or("it has no date")?;
        self.taken.get_or_insert((line, 0)).1 += 1;
        let lacks_name = !self.layout.name.is_empty() && name.is_empty() && !bowler.is_empty();
        self.repeated += usize::from(lacks_date || lacks_name);
        if let Some(warning) = found.warning {
            self.reading.remark(Message::warning(format!("Line {line}: {warning}.")));
        }
        let (mut sheet, turn) = (found.sheet, cells::turn(row, &self.layout));
        for game in found.games {
            let index = self.reading.games.len();
            self.unsure_splits.extend(found.splits_are_unsure.then_some(index));
            let game = Game { date: self.order.date_of(index, written, line), ..game };
            self.reading.games.push(Imported {
                game,
                sheet: sheet.take(),
                bowler: bowler.clone(),
                turn,
            });
        }
        Ok(())
    }

    fn name_bowler(&mut self, name: &str) {
        if !name.is_empty() {
            let key = self.last_bowler.insert(folded(name).into());
            self.reading.bowlers.entry(key.clone()).or_insert_with(|| name.into());
        }
    }

    fn finish(self) -> Reading {
        let mut reading =
            Reading { has_open_dates: self.order.has_ambiguous_dates(), ..self.reading };
        let mut games = Vec::from_iter(reading.games.iter().map(|imported| imported.game));
        if self.unsure_splits.iter().all(|&index| games[index][Count::Splits] == Some(0)) {
            for index in self.unsure_splits {
                (games[index][Count::Splits], games[index][Count::Converts]) = (None, None);
            }
        }
        let counts = [
            (reading.remarks.saturating_sub(MOST_NAMED), "more line", "could be named like these"),
            (self.padded, "row", "ended with a spare separator; check that no cell was cut in two"),
            (self.scoreless, "row", "had no score"),
            (self.repeated, "row", "took a missing date or name from the row above"),
        ];
        for (count, noun, rest) in counts.into_iter().filter(|&(count, ..)| count > 0) {
            reading.notes.push(Message::warning(format!("{} {rest}.", counted(count, noun))));
        }
        reading.notes.extend(self.order.settle(&mut games).map(Message::warning));
        reading.games.iter_mut().zip(games).for_each(|(imported, game)| imported.game = game);
        reading
    }
}
