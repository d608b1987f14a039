//! Questions about columns: unused ones that look as if they mattered, and guesses that could be
//! wrong. Each offers the switches that settle it.

use std::collections::{HashMap, HashSet};

use super::arithmetic::{self, ScoredRow};
use super::cells::{SAMPLE, date_in, is_blank, is_set, number};
use super::guess::owner_of;
use super::heading::{self, has_word, is_about_other_figures, is_about_other_words, numbered};
use super::plan::{ColumnRole, QuestionTopic, Section, folded};
use super::reader::SheetContents;
use super::sheet::Sheet;
use crate::pc::text::listed;

/// Unused columns past this many are not examined, which keeps the work small.
const MOST_EXAMINED: usize = 256;
const ANSWERS: &str = "yes no true false win won loss lost tie y n w l t";

/// A question about a doubtful spreadsheet, which the user must answer before anything is imported.
pub struct Question {
    /// The sentences that tell the user what is doubtful about the spreadsheet.
    pub text: String,
    /// The command-line switches that would answer this question, each followed by a phrase that
    /// says when it is the right one.
    pub answers: Vec<String>,
}

impl Question {
    pub fn new(text: String, answers: &[impl ToString]) -> Self {
        Self { text, answers: answers.iter().map(ToString::to_string).collect() }
    }

    /// Makes a question that no command-line switch can answer, so that it needs the review screen.
    pub fn for_review(text: String) -> Self {
        Self { text, answers: Vec::new() }
    }
}

pub const FOR_ONE: &str = "/BOWLER:name for one bowler's games";
pub const FOR_EACH: &str = "/BOWLER:* to give each a file, in the folder that you name";

/// Returns the questions for the user about the columns under one row of headings, each with its
/// topic. `reading` must still have every bowler's games.
pub fn about(
    sheet: &Sheet,
    section: &Section,
    reading: &SheetContents,
    has_bowler: bool,
) -> Vec<(QuestionTopic, Question)> {
    let (games, has_dates) = (&reading.games, reading.has_dates);
    let [start, end] =
        [section.rows.start, section.rows.end].map(|row| games.partition_point(|it| it.row < row));
    let sample = &games[start..end];
    let sample = &sample[..sample.partition_point(|it| it.row < section.rows.start + SAMPLE)];
    let doubts = ColumnChecker { section, lines: arithmetic::lines(sheet, sample), has_dates };
    let open = QuestionTopic::ALL
        .into_iter()
        .filter(|&it| !section.settled[it as usize] && !sample.is_empty());
    let question = |topic| match topic {
        QuestionTopic::Score => doubts
            .not_single_games()
            .or_else(|| doubts.scores(has_bowler))
            .or_else(|| doubts.series()),
        QuestionTopic::Date => doubts.dates(),
        QuestionTopic::Name => doubts.names(),
        QuestionTopic::Skip => doubts.flags(sheet),
    };
    open.filter_map(|topic| Some((topic, question(topic)?))).collect()
}

/// Examines one section of a sheet for columns that the user must be asked about.
struct ColumnChecker<'a> {
    section: &'a Section,
    lines: Vec<ScoredRow<'a>>,
    has_dates: bool,
}

impl ColumnChecker<'_> {
    /// A question for the user, if some column shows that each row is one frame or the total of
    /// several games, and not a single game.
    fn not_single_games(&self) -> Option<Question> {
        let is_one_score = self.section.about(QuestionTopic::Score).len() < 2;
        let text = self.unused().filter(|_| is_one_score).find_map(|at| {
            let heading = folded(self.heading(at)).replace(|c: char| !c.is_alphabetic(), "");

            let figures = || {
                self.lines
                    .iter()
                    .filter_map(|it| Some((f64::from(it.game.game.pins), number(it.row.cell(at))?)))
            };
            let is_counted = || figures().any(|(_, count)| count > 1.0);
            let is_multiple = |(pins, mean): &(f64, f64)| {
                [2.0, 3.0].iter().any(|games| (pins / games - mean).abs() < 1.0)
            };
            let what = match heading.as_str() {
                "frame" | "frameid" | "frameno" | "framenumber" if is_counted() => "one frame",
                "games" | "gms" | "gamesplayed" | "gamesbowled" | "gp" if is_counted() => {
                    "several games"
                }
                "avg" | "ave" | "average"
                    if 2 * figures().filter(is_multiple).count() > self.lines.len() =>
                {
                    "several games"
                }
                _ => return None,
            };
            Some(format!("A row may be {what}, as {} shows.", self.section.describe(at)))
        })?;
        Some(Question::for_review(text + " BBASE needs the score of each game."))
    }

    fn scores(&self, has_bowler: bool) -> Option<Question> {
        let (section, used) = (self.section, self.section.about(QuestionTopic::Score));
        let has_owners = !section.with(ColumnRole::HeadedScore).is_empty();
        if has_owners && !has_bowler {
            let mut owners = Vec::from_iter(used.iter().map(|&at| owner_of(&section.columns[at])));
            owners.dedup();
            let text = format!("The columns may be bowlers: {}.", listed(&owners, 8));
            let as_one = self.switch(QuestionTopic::Score, &used, "if all are one bowler's games");
            return Some(Question::new(text, &[FOR_ONE, FOR_EACH, &as_one]));
        } else if 2 * self.lines.iter().filter(|it| it.game.frames.is_some()).count()
            > self.lines.len()
        {
            return None;
        }
        let rivals = Vec::from_iter(
            self.unused().filter(|&at| arithmetic::is_unexplained(section, &self.lines, at)),
        );
        let is_headed = |&at: &usize| {
            let it = &section.columns[at];
            it.hint.is_some() || it.counts.is_some() || date_in(&it.heading).is_some()
        };
        let places = HashSet::<_>::from_iter(used.iter().map(|&at| {
            (folded(self.heading(at)), date_in(&section.columns[at].group).map(|it| it.date()))
        }));
        let text = match used[..] {
            _ if !rivals.is_empty() => {
                format!("There seem to be more scores in {}.", self.describe(&rivals))
            }
            _ if has_owners => return None,
            _ if !used.iter().all(is_headed) => format!(
                "No heading says where the scores are. They may be in {}.",
                self.describe(&used)
            ),
            _ if places.len() < used.len() => {
                "The headings of the scores come twice, perhaps for two bowlers.".into()
            }
            _ => return None,
        };
        if has_owners {
            return Some(Question::for_review(text));
        }
        let mut all = [&used[..], &rivals].concat();
        all.sort_unstable();
        let mut answers = Vec::new();
        // A column that is the sum of the others is a total and not a game. A column of text
        // between the scores holds bowlers' names.
        all.retain(|&at| !self.is_sum(at, &[&used[..], &rivals].concat()));
        let has_names = |at: usize| {
            section.columns[at].profile.numbers * 2 < section.columns[at].profile.filled
        };
        // `Total` beside `Pins` is another figure for the same game, and not another game.
        let is_repeat = |at| used.iter().any(|&it| self.heading(it) == self.heading(at));
        let is_alternative = |&at: &usize| section.columns[at].is_plain_score() && !is_repeat(at);
        let is_other = |at: &usize| is_alternative(at) || is_about_other_figures(self.heading(*at));
        if !(*all.first()?..*all.last()?).any(has_names)
            && !rivals.iter().any(|at| is_other(at) && all.contains(at))
        {
            answers.push(self.switch(QuestionTopic::Score, &all, "if each is a game"));
        }
        for rival in rivals.iter().filter(|at| is_alternative(at) && all.contains(at)) {
            answers.push(self.switch(
                QuestionTopic::Score,
                &[*rival],
                "if that alone has the scores",
            ));
        }
        if !rivals.is_empty() && used.iter().all(|at| all.contains(at)) {
            answers.push(self.switch(QuestionTopic::Score, &used, "to leave the rest out"));
        }
        Some(Question { text, answers })
    }

    /// Returns a question for the user, if each game has its own row and a column of series totals
    /// disagrees with the sum of the night's games.
    fn series(&self) -> Option<Question> {
        let at = self.section.unused(|it| it.is_headed(ColumnRole::Series)).pop()?;
        // Series totals are checked only on nights of under five games, since a longer one may be
        // two series, and only in the first half of the sample, since it may end in the middle of a
        // night.
        let lines = self.lines.iter().take(SAMPLE / 2).filter(|it| it.night().count < 5.0);
        let figures = lines
            .filter_map(|line| Some((line.row.line, line.night().sum, number(line.row.cell(at))?)));
        let (right, wrong): (Vec<_>, Vec<_>) = figures.partition(|(_, sum, series)| sum == series);
        let (line, sum, series) = wrong.first().filter(|_| 2 * wrong.len() <= right.len())?;
        let text = format!("The night on line {line} makes {sum}, but its series is {series}.");
        Some(Question::for_review(text))
    }

    /// Whether a column is mostly the sum of the others among `columns`.
    fn is_sum(&self, at: usize, columns: &[usize]) -> bool {
        let adds_up = |line: &&ScoredRow| {
            let figure = |&column: &usize| number(line.row.cell(column)).unwrap_or(0.0);
            columns.iter().map(figure).sum::<f64>() == 2.0 * figure(&at)
        };
        columns.len() > 2
            && 2 * self.lines.iter().take(50).filter(adds_up).count() > self.lines.len().min(50)
    }

    /// A question for the user, if two columns have different dates and no heading says which is
    /// the day of the games.
    fn dates(&self) -> Option<Question> {
        let (section, topic) = (self.section, QuestionTopic::Date);
        let used = section
            .with(ColumnRole::Date)
            .pop()
            .filter(|&at| section.columns[at].hint.is_none())?;
        let mut others = section.unused(|it| it.profile.is_most(it.profile.dates)).into_iter();
        let both = [used, others.find(|&at| !self.cells(at).eq(self.cells(used)))?];
        let answers = both.map(|at| self.switch(topic, &[at], "if the games were bowled then"));
        Some(Question::new(format!("There are dates in {}.", self.describe(&both)), &answers))
    }

    fn flags(&self, sheet: &Sheet) -> Option<Question> {
        let mut flags = self.section.with(ColumnRole::Skip);
        flags.retain(|&at| self.section.rows.clone().any(|row| is_set(sheet.row(row).cell(at))));
        flags.first()?;
        let text = format!("Some rows are marked in {}.", self.describe(&flags));
        let answers =
            [(&flags[..], "if they are not games that were bowled"), (&[], "if they are")];
        Some(Question {
            text,
            answers: answers.map(|(it, when)| self.switch(QuestionTopic::Skip, it, when)).into(),
        })
    }

    /// A question for the user, if a column of names or ID numbers suggests that games being read
    /// as one bowler's belong to several.
    fn names(&self) -> Option<Question> {
        let used = self.section.about(QuestionTopic::Name);
        let suspects =
            Vec::from_iter(self.unused().filter(|&at| self.may_tell_bowlers_apart(at, &used)));
        let mut answers = Vec::new();
        for &at in suspects.iter().take(3) {
            let mut names = Vec::from_iter(self.cells(at).take(20));
            names.sort_unstable();
            names.dedup();
            let when =
                format!("if {} are different bowlers", listed(&names[..names.len().min(2)], 2));
            answers.push(self.switch(QuestionTopic::Name, &[&used[..], &[at]].concat(), &when));
        }
        answers.push(self.switch(QuestionTopic::Name, &used, "if they are not bowlers"));
        let text = format!("There may be different bowlers in {}.", self.describe(&suspects));
        (!suspects.is_empty()).then_some(Question { text, answers })
    }

    fn may_tell_bowlers_apart(&self, at: usize, names: &[usize]) -> bool {
        let (heading, cells) = (self.heading(at), Vec::from_iter(self.cells(at)));
        let (scores, profile) =
            (self.section.about(QuestionTopic::Score), self.section.columns[at].profile);
        let differs = |on_one_night: bool| {
            let mut seen = HashMap::new();
            self.lines.iter().filter(|it| !is_blank(it.row.cell(at))).any(|line| {
                let (key, cell) = (
                    (line.game.bowler, on_one_night.then_some(line.game.game.date)),
                    line.row.cell(at),
                );
                !seen.entry(key).or_insert(cell).eq_ignore_ascii_case(cell)
            })
        };
        let nights = HashSet::<_>::from_iter(
            self.lines.iter().map(|it| (it.row.cell(at), it.game.game.date)),
        );
        let distinct = HashSet::<_>::from_iter(&cells).len();
        let is_before = scores.first().is_none_or(|&first| at < first);
        let is_game_number =
            |cell: &&str| cell.len() > 1 && number(cell).is_none() && numbered(cell).is_some();
        if !names.is_empty() && ["team", "club"].contains(&folded(heading).as_str()) {
            // A name that appears in two teams on one night belongs to two people, whose games must
            // not be merged without asking.
            differs(true)
        } else if is_about_other_words(heading)
            || profile.is_most(profile.dates)
            || cells.iter().all(is_game_number)
        {
            false
        } else if cells.iter().all(|cell| cell.contains(|c: char| c.is_ascii_digit())) {
            // A column of numbers may identify bowlers if the same numbers recur on other nights,
            // or if one night has several series, since one bowler has one series a night.
            let is_id = has_word(heading, "id bib licence license usbc card")
                && !has_word(heading, "team series");
            let is_unknown = is_before && names.is_empty() && !is_about_other_figures(heading);
            let comes_again =
                if self.has_dates { nights.len() > distinct } else { distinct < cells.len() };
            let is_row_number = !is_id && !self.has_dates && heading.len() < 4;
            let is_too_high_for_games =
                self.has_dates && profile.is_most(profile.scores + profile.over_300);
            let is_id = is_id || is_unknown && is_too_high_for_games && !heading::is_known(heading);
            (is_id && comes_again || (is_id || is_unknown) && scores.len() > 1 && !is_row_number)
                && differs(true)
        } else if names.is_empty() {
            let is_name = |cell: &&&str| {
                cell.split(' ').count() < 5 && !has_word(cell, ANSWERS) && number(cell).is_none()
            };
            let is_capitalised =
                |cell: &&str| cell.split(' ').all(|word| word.starts_with(char::is_uppercase));
            // A column of remarks is not one of names. Remarks come after the scores, and most rows
            // have none.
            let is_full = cells.len() == self.lines.len()
                && self.section.with(ColumnRole::HeadedScore).is_empty()
                && (distinct < cells.len() || cells.iter().all(is_capitalised));
            2 * cells.iter().filter(is_name).count() > cells.len()
                && (is_before || is_full)
                && differs(has_word(heading, "team club"))
        } else {
            let is_beside =
                names.iter().any(|name| name.abs_diff(at) == 1) && !has_word(heading, "team club");
            (is_beside && is_before || has_word(heading, "name"))
                && !cells.iter().all(|it| has_word(it, ANSWERS))
                && differs(!has_word(heading, "name") || has_word(heading, "team club"))
        }
    }

    /// Returns a command-line switch that chooses `columns`, to suggest to the user. Each is named
    /// by its heading if that is a single plain word that no other has, or else by its number.
    fn switch(&self, topic: QuestionTopic, columns: &[usize], when: &str) -> String {
        let namesakes = |name: &str| {
            self.section.columns.iter().filter(|it| it.heading.eq_ignore_ascii_case(name)).count()
        };
        let name = |&at: &usize| {
            let (word, number) = (self.heading(at), (at + 1).to_string());
            let is_plain =
                (2..12).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_alphabetic());
            // If some column is headed with a number such as `2`, that number in a switch would
            // mean the heading. So the suggested switch gives the column's letter instead.
            let letter =
                (namesakes(&number) > 0 && at < 26).then(|| char::from(b'A' + at as u8).into());
            if is_plain && namesakes(word) == 1 { word.into() } else { letter.unwrap_or(number) }
        };
        let names = Vec::from_iter(columns.iter().map(name)).join("+");
        format!("/{}:{} {when}", topic.switch(), if names.is_empty() { "NONE" } else { &names })
    }

    fn describe(&self, columns: &[usize]) -> String {
        let names = Vec::from_iter(columns.iter().take(3).map(|&at| self.section.describe(at)));
        names.join(" and ") + if columns.len() > 3 { " and others" } else { "" }
    }

    fn heading(&self, at: usize) -> &str {
        &self.section.columns[at].heading
    }

    fn unused(&self) -> impl Iterator<Item = usize> {
        self.section.with(ColumnRole::Unused).into_iter().take(MOST_EXAMINED)
    }

    fn cells(&self, at: usize) -> impl Iterator<Item = &str> {
        self.lines.iter().map(move |line| line.row.cell(at)).filter(|cell| !is_blank(cell))
    }
}
