//! Unused columns that look as if they mattered: like scores, like names or like dates.

use std::collections::HashMap;

use super::choices::{Choices, Doubt, Setting, folded, is_same_name};
use super::heading;
use super::layout::Layout;
use super::shape::{Shape, shape};
use super::table::Row;
use crate::pc::text::{excerpt, listed};
use crate::programs::bowling::scores::{ParsedDate, read_date, read_pins};
use crate::ui::Message;

/// Columns past this many are not examined, which keeps the work small.
const MOST_COLUMNS: usize = 256;
/// The most games that one total is expected to cover.
const MOST_PARTS: usize = 12;
/// A column whose figures average this many looks like scores, however good the bowler is.
const MODEST_SCORE: f64 = 60.0;
const ANSWERS: [&str; 10] =
    ["yes", "no", "true", "false", "win", "won", "loss", "lost", "tie", "y"];

/// Some rows that are games, under their headings.
pub struct Sample<'a> {
    pub rows: Vec<&'a Row<'a>>,
    pub layout: &'a Layout,
}

impl Sample<'_> {
    /// The first doubt that the user has not settled. A lesser one is added to the `notes`.
    pub fn doubt(&self, choices: &Choices, notes: &mut Vec<Message>) -> Option<Doubt> {
        let is_open = |setting| choices.get(setting).is_none();
        let (layout, mut doubt) = (self.layout, None);
        if !layout.has_chosen_scores && layout.frames.is_empty() {
            doubt = self.parts_of_the_score().or_else(|| self.more_scores());
        }
        doubt
            .or_else(|| self.dates().filter(|_| is_open(Setting::Date)))
            .or_else(|| is_open(Setting::Name).then(|| self.names(notes))?)
    }

    /// Neighbouring columns that add up to the score, as two games do to their total.
    fn parts_of_the_score(&self) -> Option<Doubt> {
        let [score] = self.layout.scores[..] else { return None };
        let figures = Vec::from_iter(self.unused().filter(|&column| self.total(column) > 0.0));
        let mut runs = (2..=MOST_PARTS).flat_map(|length| figures.windows(length));
        let parts = runs.find(|run| self.add_up(run, score))?;
        let text = format!("{} add up to {}", self.headings(parts), self.headings(&[score]));
        let answers = [(parts, "if each is a game"), (&[score], "if that is one game")];
        Some(self.ask(Setting::Score, text, answers))
    }

    /// Whether the `parts` add up to the `whole` on most of the first few rows.
    fn add_up(&self, parts: &[usize], whole: usize) -> bool {
        let rows = &self.rows[..self.rows.len().min(5)];
        let sum = |row: &Row| parts.iter().filter_map(|&at| row.number(at)).sum::<f64>();
        2 * rows.iter().filter(|row| row.number(whole) == Some(sum(row))).count() > rows.len()
    }

    fn more_scores(&self) -> Option<Doubt> {
        let (layout, &first) = (self.layout, self.layout.scores.first()?);
        let total_in_use: f64 = layout.scores.iter().map(|&column| self.total(column)).sum();
        let mean = |column| self.total(column) / self.numbers(column).len().max(1) as f64;
        let is_rival = |&column: &usize| {
            let (heading, cells) = (layout.heading(column), self.filled(column));
            let scores = cells.iter().filter(|cell| read_pins(cell).is_ok()).count();
            let is_total = heading::is_lesser_score(heading, layout.heading(first));
            // A few figures with no heading are a note beside the table, unless they adjoin it.
            let is_aside = heading.is_empty()
                && 2 * cells.len() <= self.rows.len()
                && !layout.scores.contains(&column.wrapping_sub(1));
            let is_explained = || {
                heading::is_about_other_figures(heading)
                    || self.add_up(&layout.scores, column)
                    || is_total && self.total(column) >= total_in_use
                    || self.is_steadier(column, first)
                    || self.follows_from_scores(column)
                    || is_aside
            };
            2 * scores > cells.len()
                && (is_same_name(heading, layout.heading(first))
                    || mean(column) >= MODEST_SCORE.min(mean(first) * 0.7) && !is_explained())
        };
        let rivals = Vec::from_iter(self.unused().filter(is_rival));
        let text = format!("there seem to be more scores in {}", self.headings(&rivals));
        let mut all = [&layout.scores[..], &rivals].concat();
        all.sort_unstable();
        let answers = [(&all[..], "if each is a game"), (&layout.scores, "to leave the rest out")];
        (!rivals.is_empty()).then(|| self.ask(Setting::Score, text, answers))
    }

    /// Whether `column` moves as a row's number or an average does, and not as the `scores` do.
    fn is_steadier(&self, column: usize, scores: usize) -> bool {
        let [own, theirs] = [column, scores].map(|at| {
            Vec::from_iter(self.numbers(at).windows(2).map(|pair| (pair[1] - pair[0]).abs()))
        });
        let mean = |steps: &[f64]| steps.iter().sum::<f64>() / steps.len() as f64;
        // A few games may be close by chance.
        (own.len() >= 8 || own.len() >= 2 && mean(&own) <= 1.0) && 4.0 * mean(&own) < mean(&theirs)
    }

    /// Whether `column` is always its row's mean, its highest score, more than its series, or its
    /// score with another column added, as a handicap is.
    fn follows_from_scores(&self, column: usize) -> bool {
        let always = |rule: &dyn Fn(&Row, &[f64], f64) -> bool| {
            let rows = self.rows.iter().filter_map(|row| {
                let scores =
                    Vec::from_iter(self.layout.scores.iter().flat_map(|&at| row.number(at)));
                let figure = row.number(column).filter(|_| !scores.is_empty())?;
                Some(rule(row, &scores, figure))
            });
            rows.clone().all(|holds| holds) && rows.count() > 1
        };
        let sum = |scores: &[f64]| scores.iter().sum::<f64>();
        always(&|_, scores, it| (it - sum(scores) / scores.len() as f64).abs() < 1.0)
            || always(&|_, scores, it| it == scores.iter().copied().fold(0.0, f64::max))
            || self.layout.scores.len() > 1 && always(&|_, scores, it| it >= sum(scores))
            || self
                .unused()
                .any(|at| always(&|row, scores, it| row.number(at) == Some(it - scores[0])))
    }

    /// A column of dates, where the games would otherwise get today's.
    fn dates(&self) -> Option<Doubt> {
        // A pair of lanes such as 11-12 would do as a date, but has neither a year nor a month's
        // name.
        let is_date = |cell: &&&str| {
            read_date(cell).is_ok_and(|it| {
                it.date().year.is_some() || matches!(it, ParsedDate::Unambiguous(_))
            })
        };
        let column = self.unused().filter(|_| self.layout.date.is_empty()).find(|&column| {
            let cells = self.filled(column);
            2 * cells.iter().filter(is_date).count() > cells.len()
        })?;
        let text = format!("there seem to be dates in {}", self.headings(&[column]));
        let answers = [(&[column][..], "if the games were bowled then"), (&[], "for today's date")];
        Some(self.ask(Setting::Date, text, answers))
    }

    /// Columns of names that differ among the games of what would be one bowler. Bowlers share a
    /// date and places seldom do, so names that never share one get only a note.
    fn names(&self, notes: &mut Vec<Message>) -> Option<Doubt> {
        let layout = self.layout;
        let is_titled = |column| layout.heading(column).to_lowercase().contains("name");
        let may_be_names = |&column: &usize| {
            let (heading, cells) = (layout.heading(column), self.filled(column));
            // Remarks follow the score, and seldom fill their column with capitalised words.
            let is_name = |cell: &&&str| {
                let has_capitals = cell.split(' ').all(|word| word.starts_with(char::is_uppercase));
                (column < layout.last_used() || has_capitals && cells.len() == self.rows.len())
                    && shape(cell) == Shape::Words
                    && cell.len() > 1
                    && !ANSWERS.contains(&cell.to_lowercase().as_str())
            };
            let is_explained = heading::is_about_other_words(heading)
                || heading::is_about_other_figures(heading)
                || layout.game_number == Some(column);
            (!is_explained || heading::is_about_people(heading))
                && (is_titled(column)
                    || 2 * cells.iter().filter(is_name).count() > cells.len()
                        && layout.name.iter().all(|at| at.abs_diff(column) == 1))
        };
        let clash = |column: usize, on_one_date: bool| {
            let (mut seen, mut date) = (HashMap::new(), String::new());
            self.rows.iter().filter(|row| !row.cell(column).is_empty()).find_map(|row| {
                let own_date = row.joined(&layout.date, "-");
                if on_one_date && !own_date.is_empty() {
                    date = own_date;
                }
                let (key, name) = ((row.joined(&layout.name, " "), date.clone()), row.cell(column));
                let first = *seen.entry(key).or_insert(name);
                (folded(first) != folded(name)).then(|| (column, listed(&[first, name], 2)))
            })
        };
        let candidates = Vec::from_iter(self.unused().filter(may_be_names));
        let is_sure = |at| is_titled(at) || heading::is_about_people(layout.heading(at));
        let Some((column, examples)) = candidates.iter().find_map(|&at| clash(at, !is_sure(at)))
        else {
            let faint = self.unused().filter(|&at| self.may_be_short_names(at));
            let (column, examples) =
                candidates.iter().copied().chain(faint).find_map(|at| clash(at, false))?;
            let (column, switch) = (self.headings(&[column]), self.name_to_type(column));
            notes.push(Message::warning(format!(
                "The names in {column} ({examples}) are not taken for bowlers. \
                 If they are, use /NAME:{switch}."
            )));
            return None;
        };
        let parts = candidates.into_iter().filter(|&at| at.abs_diff(column) <= 1 || is_titled(at));
        let mut all = Vec::from_iter(parts.chain(layout.name.iter().copied()));
        all.sort_unstable();
        let text = format!("there seem to be names in {} ({examples})", self.headings(&[column]));
        let answers = [(&all[..], "if they are bowlers"), (&layout.name, "if they are not")];
        Some(self.ask(Setting::Name, text, answers))
    }

    /// Whether a few words fill `column` again and again, as initials or names in small letters do.
    fn may_be_short_names(&self, column: usize) -> bool {
        let (heading, mut cells) = (self.layout.heading(column), self.filled(column));
        let is_word = |cell: &&str| {
            cell.chars().all(char::is_alphabetic)
                && !ANSWERS.contains(&cell.to_lowercase().as_str())
        };
        let is_full = cells.len() == self.rows.len() && cells.iter().all(is_word);
        cells.sort_unstable();
        cells.dedup();
        // W, L and T are a game's result.
        let are_results = cells.iter().all(|cell| "WLTwlt".contains(cell));
        is_full
            && cells.len() < self.rows.len()
            && self.layout.name.is_empty()
            && !are_results
            && !heading::is_about_other_words(heading)
            && !heading::is_about_other_figures(heading)
    }

    fn ask(&self, setting: Setting, text: String, answers: [(&[usize], &'static str); 2]) -> Doubt {
        let answers = answers.map(|(columns, meaning)| {
            let names = Vec::from_iter(columns.iter().map(|&column| self.name_to_type(column)));
            (if names.is_empty() { "NONE".into() } else { names.join("+") }, meaning)
        });
        Doubt { setting, text: text + ".", answers: answers.into() }
    }

    /// A column's heading if that is one plain word of its own, and otherwise its number.
    fn name_to_type(&self, column: usize) -> String {
        let heading = self.layout.heading(column);
        let namesakes = self.layout.headings.iter().filter(|other| is_same_name(other, heading));
        let is_plain = (1..12).contains(&heading.len())
            && heading.bytes().all(|it| it.is_ascii_alphanumeric());
        if is_plain && namesakes.count() == 1 { heading.into() } else { (column + 1).to_string() }
    }

    /// Such as `column 2 "Game One" and column 3 "Game Two"`.
    fn headings(&self, columns: &[usize]) -> String {
        let name =
            |&at: &usize| format!("column {} \"{}\"", at + 1, excerpt(self.layout.heading(at)));
        let more = if columns.len() > 3 { " and others" } else { "" };
        Vec::from_iter(columns.iter().take(3).map(name)).join(" and ").replace(" \"\"", "") + more
    }

    fn unused(&self) -> impl Iterator<Item = usize> {
        self.layout.unused().take(MOST_COLUMNS)
    }

    fn filled(&self, column: usize) -> Vec<&str> {
        let cells = self.rows.iter().map(|row| row.cell(column));
        cells.filter(|cell| shape(cell) != Shape::Empty).collect()
    }

    fn numbers(&self, column: usize) -> Vec<f64> {
        self.rows.iter().filter_map(|row| row.number(column)).collect()
    }

    fn total(&self, column: usize) -> f64 {
        self.numbers(column).iter().sum()
    }
}
