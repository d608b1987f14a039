//! Telling games from the totals, averages and absences that people keep among them.

use fnv::{FnvHashMap, FnvHashSet};

use super::cells::{self, is_blank, number};
use super::heading::{self, NumberedHeading, RowHint};
use super::plan::{ColumnRole, QuestionTopic, Section};
use super::reader::RowClassification;
use super::sheet::{Row, Sheet};

/// How many rows at the end of an undated sheet may be its summaries.
const LONGEST_FOOT: usize = 6;
const STATUSES: &str = "status attendance att present flag code type";

const SUMMARY: RowClassification =
    RowClassification::no_game("it is a total, an average or the like", false);
const MAY_BE_SUMMARY: RowClassification =
    RowClassification::no_game("it may be a total or an average of other rows", true);
const ABSENCE: RowClassification = RowClassification::no_game("it is marked as an absence", true);
const UNLIKE: RowClassification =
    RowClassification::no_game("it is unlike the rows of games", true);
const MAY_HAVE_HANDICAP: RowClassification =
    RowClassification::no_game("it may be a handicap, or have one in it", true);

fn is_game_label(cell: &str) -> bool {
    matches!(heading::numbered(cell), Some((NumberedHeading::Game, _)))
}

/// The count, sum, lowest and highest of some scores, for recognising totals and averages.
#[derive(Clone, Copy, Default)]
pub struct ScoreStats {
    pub count: f64,
    pub sum: f64,
    pub low: f64,
    pub high: f64,
}

impl ScoreStats {
    pub fn of(figures: impl Iterator<Item = f64>) -> Self {
        figures.fold(Self::default(), Self::with)
    }

    pub fn with(self, figure: f64) -> Self {
        let low = if self.count == 0.0 { figure } else { self.low.min(figure) };
        Self { count: self.count + 1.0, sum: self.sum + figure, low, high: self.high.max(figure) }
    }

    pub fn mean(self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// Five answers: whether `figure` equals the sum, the mean, the highest, the lowest and the
    /// count of these games.
    pub fn statistics(self, figure: f64) -> [bool; 5] {
        let is_mean = (figure - self.mean()).abs() < 1.0;
        [figure == self.sum, is_mean, figure == self.high, figure == self.low, figure == self.count]
    }

    /// Whether `total` is the sum of these games plus `handicap`, added either once or for each
    /// game.
    pub fn makes(self, total: f64, handicap: f64) -> bool {
        total == self.sum + handicap || total == self.sum + self.count * handicap
    }
}

/// Tells rows of totals and averages from rows of games, by keeping track of the games read so far
/// under one row of headings.
#[derive(Default)]
pub struct SummaryRowDetector<'a> {
    scores: Vec<usize>,
    names: Vec<usize>,
    dates: Vec<usize>,
    /// The columns that may hold a label such as `Total`, each with whether it holds numbers on the
    /// rows of games.
    texts: Vec<(usize, bool)>,
    labels: FnvHashMap<&'a str, Option<RowHint>>,
    /// For each score column, the statistics of three sets of games: all so far, those since the
    /// last summary row, and the current night's. A row that equals one of them may be a summary.
    tallies: Vec<[ScoreStats; 3]>,
    bowlers: FnvHashSet<&'a str>,
    last_game: Option<Row<'a>>,
    last_date: &'a str,
    /// How many rows of games have had a date of their own, and how many have not.
    dated: usize,
    undated: usize,
    follows_summary: bool,
    /// Whether the current night has had a row that equals the sum of the games above it, and
    /// whether the previous night had. Two such nights running show that these rows are totals.
    night_has_sum: bool,
    last_night_had_sum: bool,
    /// Whether the first column names the rows of games, as `Game 1` does where dates run across.
    has_game_labels: bool,
    /// The columns such as `Status`, in which a single letter may mark an absence.
    statuses: Vec<usize>,
    /// The index of the row where the sheet's footer starts, just after the last row that is
    /// plainly a game. Rows from here on are more readily taken for summaries.
    foot: usize,
}

impl<'a> SummaryRowDetector<'a> {
    pub fn under(sheet: &'a Sheet, section: &Section, scores: &[usize]) -> Self {
        let (names, dates) =
            (section.about(QuestionTopic::Name), section.about(QuestionTopic::Date));
        let is_text = |role: ColumnRole| {
            matches!(
                role,
                ColumnRole::Unused | ColumnRole::GameNumber | ColumnRole::Bowler | ColumnRole::Date
            )
        };
        let profiles =
            section.find(is_text).into_iter().map(|at| (at, section.columns[at].profile));
        let cell = |at: usize| sheet.row(at).cell(dates.first().copied().unwrap_or(0));
        let last_rows = section.rows.end.saturating_sub(LONGEST_FOOT).max(section.rows.start);
        let foot = if dates.is_empty() {
            // A row is a game, and not a summary, if its first cell is a number or repeats the
            // first cell of a row shortly above it.
            let repeats =
                |at: usize| (at.saturating_sub(20)..at).any(|above| cell(above) == cell(at));
            (last_rows..section.rows.end).rfind(|&at| {
                scores.first() != Some(&0)
                    && !cell(at).is_empty()
                    && (number(cell(at)).is_some() || repeats(at))
            })
        } else {
            section
                .rows
                .clone()
                .rfind(|&at| cells::date(cell(at)).is_ok() || number(cell(at)).is_some())
        };
        let labelled = section.rows.clone().take(20).filter(|&at| is_game_label(cell(at)));
        Self {
            statuses: section.unused(|it| heading::has_word(&it.heading, STATUSES)),
            has_game_labels: dates.is_empty() && names.is_empty() && labelled.count() > 1,
            foot: foot.map_or(last_rows, |at| at + 1),
            texts: profiles.map(|(at, it)| (at, 2 * it.numbers >= it.filled.max(1))).collect(),
            tallies: vec![Default::default(); scores.len()],
            scores: scores.to_vec(),
            names,
            dates,
            ..Self::default()
        }
    }

    /// Whether a name is a label, such as `Team Total`.
    pub fn is_label(&mut self, cell: &'a str) -> bool {
        self.label(cell) > Some(RowHint::Record)
    }

    fn label(&mut self, cell: &'a str) -> Option<RowHint> {
        let is_words =
            cell.starts_with(|c: char| !c.is_ascii_digit()) || cell.ends_with(char::is_alphabetic);
        is_words.then(|| *self.labels.entry(cell).or_insert_with(|| heading::label(cell)))?
    }

    /// Returns why a row is not a game, or `None` if it is one. Call this for each row that has
    /// scores, in turn. `is_apart` means that an empty row is above.
    pub fn judge(
        &mut self,
        index: usize,
        row: Row<'a>,
        is_dated: bool,
        is_apart: bool,
    ) -> Option<RowClassification> {
        let objection = self.objection(index, row, is_dated, is_apart);
        if objection.is_none() {
            let date = self.dates.first().map_or("", |&at| row.cell(at));
            let is_new_night = is_dated && std::mem::replace(&mut self.last_date, date) != date;
            if is_new_night {
                self.last_night_had_sum = std::mem::take(&mut self.night_has_sum);
            }
            let restarts = [false, self.follows_summary || is_apart, is_new_night];
            for (tallies, &at) in self.tallies.iter_mut().zip(&self.scores) {
                let score = number(row.cell(at));
                for (tally, restarts) in tallies.iter_mut().zip(restarts) {
                    *tally = score.into_iter().fold(
                        if restarts { ScoreStats::default() } else { *tally },
                        ScoreStats::with,
                    );
                }
            }
            self.bowlers.extend(self.names.first().map(|&at| row.cell(at)));
            *(if is_dated { &mut self.dated } else { &mut self.undated }) += 1;
            self.last_game = Some(row);
        }
        self.follows_summary = objection.is_some();
        objection
    }

    fn objection(
        &mut self,
        index: usize,
        row: Row<'a>,
        is_dated: bool,
        is_apart: bool,
    ) -> Option<RowClassification> {
        if self.statuses.iter().any(|&at| cells::is_absence_code(row.cell(at))) {
            return Some(ABSENCE);
        }
        let first_score = self.scores.iter().min().copied().unwrap_or(usize::MAX);
        let [mut has_record, mut has_remark, mut has_odd_words, mut has_new_words] = [false; 4];
        for place in 0..self.texts.len() {
            let (at, holds_figures) = self.texts[place];
            let (cell, is_name) = (row.cell(at), self.names.contains(&at));
            let (is_date, is_before) = (self.dates.contains(&at), at < first_score);
            let is_new = self.last_game.is_some_and(|it| it.cell(at) != cell);
            match self.label(cell).filter(|_| !(is_date && is_dated)) {
                Some(RowHint::Absence) if is_name && !cell.contains(' ') => {
                    return Some(RowClassification::no_game("nobody bowled it", false));
                }
                Some(RowHint::Absence) => {
                    return Some(ABSENCE);
                }
                Some(RowHint::Total | RowHint::NotABowler) if is_name || is_date => {
                    return Some(SUMMARY);
                }
                Some(RowHint::Total)
                    if is_before && (!is_dated || holds_figures || !cell.contains(' ')) =>
                {
                    return Some(SUMMARY);
                }
                Some(_) if is_name && self.bowlers.contains(cell) => {}
                Some(_) if !is_dated && is_new && is_before => has_record = true,
                Some(_) if !is_dated && is_new => has_remark = true,
                Some(_) if holds_figures && is_before => has_remark = true,
                _ => {}
            }
            let is_words = !is_dated && is_before && !is_blank(cell) && !cells::is_figure(cell);
            has_odd_words |= is_words && (is_date || holds_figures && !is_name);
            has_new_words |= is_words && is_new;
        }
        let figures = self.scores.iter().filter_map(|&at| number(row.cell(at)));
        let (own, is_fraction) =
            (ScoreStats::of(figures.clone()), figures.clone().any(|it| it.fract() != 0.0));
        let [is_sum, is_mean, is_other @ ..] = self.statistics(row).map(|it| it && own.count > 0.0);
        let is_calculated = is_sum || is_mean || is_other.contains(&true);
        // The row is certainly a summary if several of its columns match a total or an average, or
        // if it has a fraction or a figure over 300. A single match could be chance.
        let summary = if own.count > 1.0 || own.high > 300.0 || is_fraction {
            SUMMARY
        } else {
            MAY_BE_SUMMARY
        };
        let name = self.names.first().map(|&at| row.cell(at));
        let is_stranger = name.is_some_and(|it| it.is_empty() || !self.bowlers.contains(it));
        let has_name = name.is_some_and(|it| !it.is_empty());
        // A row that equals the sum of the night's games may be a real game by chance. If that
        // happens on two nights running, it is taken for a total, so each case is noted.
        self.night_has_sum |= is_sum && name.is_none();
        let is_usual_sum = is_sum && self.last_night_had_sum;
        let is_in_foot = !is_dated && index >= self.foot;
        // If every game so far had a date, a row without one may be a summary, not a game.
        let lacks_date = !self.dates.is_empty() && !is_dated;
        let stands_out = lacks_date && self.undated == 0 && self.dated > 1
            || is_in_foot
                && (is_apart || self.follows_summary)
                && !has_name
                && self.last_game.is_some();
        if has_odd_words && (is_calculated || has_record)
            || has_record && !has_name && (is_calculated || stands_out && is_in_foot)
        {
            Some(SUMMARY)
        } else if is_sum && (is_stranger || lacks_date && !has_name || own.high > 300.0)
            || is_usual_sum
            || is_mean && is_fraction
        {
            Some(summary)
        } else if is_calculated && (stands_out || has_record || has_remark)
            || is_mean && is_in_foot && has_new_words && is_stranger == has_name
        {
            Some(if has_name { MAY_BE_SUMMARY } else { summary })
        } else {
            let is_odd = has_odd_words
                || has_record && !has_name
                || stands_out && (has_new_words || is_apart && lacks_date);
            let lacks_label =
                self.has_game_labels && !is_blank(row.cell(0)) && !is_game_label(row.cell(0));
            (is_in_foot && is_odd || lacks_label)
                .then_some(UNLIKE)
                .or_else(|| self.adds_handicap(row).then_some(MAY_HAVE_HANDICAP))
        }
    }

    /// Whether a row such as `With handicap` follows other games of the same bowler and night.
    fn adds_handicap(&self, row: Row) -> bool {
        let Some(last) = self.last_game else { return false };
        let is_new = |at: usize| !row.cell(at).is_empty() && row.cell(at) != last.cell(at);
        let is_handicap = |cell| {
            self.labels.get(cell) == Some(&Some(RowHint::NotABowler))
                && heading::has_word(cell, "handicap hdcp hcp")
        };
        !self.names.iter().chain(&self.dates).any(|&at| is_new(at))
            && self.texts.iter().any(|&(at, _)| is_new(at) && is_handicap(row.cell(at)))
    }

    /// For each of the five [`ScoreStats::statistics`], whether every score in the row equals that
    /// statistic of the games above it.
    fn statistics(&self, row: Row) -> [bool; 5] {
        let mut all = [true; 5];
        for (tallies, score) in self
            .tallies
            .iter()
            .zip(&self.scores)
            .filter_map(|(it, &at)| Some((it, number(row.cell(at))?)))
        {
            let each =
                tallies.map(|it| if it.count > 1.0 { it.statistics(score) } else { [false; 5] });
            all = std::array::from_fn(|kind| all[kind] && each.iter().any(|it| it[kind]));
        }
        all
    }
}
