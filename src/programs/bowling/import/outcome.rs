//! The result of reading a sheet by a plan: the chosen bowler's games, the open questions, and the
//! report.

use std::collections::BTreeMap;

use super::doubts::{self, Question};
use super::heading::has_word;
use super::plan::{
    ColumnRole, DayMonthOrder, EVERYONE, QuestionTopic, ROLES, ReadingPlan, Section, folded,
    unaccented,
};
use super::reader::{self, RowClassification, RowKind, SheetContents};
use super::sheet::Sheet;
use crate::pc::text::{excerpt, listed};
use crate::programs::bowling::scores::Date;
use crate::ui::Message;

/// Up to this many lines with the same kind of problem get a message each. The rest are only listed
/// by number.
const MOST_NAMED: usize = 5;
const SEASONS: &str = "january february march april may june july august september october november \
    december spring summer fall autumn winter season week league tournament playoffs practice";

/// The games that a plan finds in a sheet, and what the user must still decide.
#[derive(Default)]
pub struct GamesAndQuestions {
    /// What was read from the sheet. It has only the chosen bowler's games, or everyone's until a
    /// bowler is chosen.
    pub reading: SheetContents,
    /// The names of the bowlers in the sheet, from which the user may choose whose games to import.
    pub choices: Vec<String>,
    /// Whether the user has yet to choose a bowler from `choices`.
    pub needs_bowler: bool,
    pub questions: Vec<Question>,
    /// For each open question that is about columns, what it concerns, such as the scores or the
    /// dates.
    pub topics: Vec<QuestionTopic>,
}

impl GamesAndQuestions {
    pub fn of(sheet: &Sheet, plan: &ReadingPlan, today: Date) -> Self {
        let reading = reader::read(sheet, plan, today);
        let about = |section| doubts::about(sheet, section, &reading, plan.bowler.is_some());
        let (topics, questions) = plan.sections.iter().flat_map(about).take(4).unzip();
        let mut outcome =
            Self { reading, choices: Vec::new(), needs_bowler: false, questions, topics };
        outcome.choose_bowler(plan);
        outcome.ask_about_rows(sheet, plan);
        outcome
    }

    fn ask(&mut self, text: String, answers: &[&str]) {
        self.questions.push(Question::new(text, answers));
    }

    fn choose_bowler(&mut self, plan: &ReadingPlan) {
        let (reading, wanted) = (&mut self.reading, plan.bowler.as_deref());
        let mut spans: Vec<Option<(Date, Date)>> = vec![None; reading.bowlers.len()];
        for (span, date) in reading.games.iter().map(|it| (it.bowler, it.game.date)) {
            spans[span] =
                Some(spans[span].map_or((date, date), |it| (it.0.min(date), it.1.max(date))));
        }
        let has_owners =
            plan.sections.iter().any(|it| !it.with(ColumnRole::HeadedScore).is_empty());
        let known =
            Vec::from_iter((0..spans.len()).filter(|&at| has_owners || spans[at].is_some()));
        let names = Vec::from_iter(known.iter().map(|&at| reading.bowlers[at].clone()));
        let found =
            wanted.filter(|&it| it != EVERYONE).map(|it| find(&names, it, !reading.has_names));
        let may_choose = reading.has_names
            || names.len() > 1 && !plan.sections[0].settled[QuestionTopic::Name as usize];
        self.choices =
            names.iter().filter(|name| may_choose && !name.is_empty()).cloned().collect();
        let (list, count) = (listed(&self.choices, 30), self.choices.len());
        let mut answers = vec![doubts::FOR_ONE, doubts::FOR_EACH];
        let text = match (found.as_deref(), wanted) {
            (Some(&[place]), _) if may_choose => {
                let bowler = known[place];
                reading.games.retain(|it| it.bowler == bowler);
                let others = reading
                    .marks
                    .iter_mut()
                    .filter(|it| !has_owners && it.bowler.is_some_and(|it| it != bowler));
                return others
                    .for_each(|mark| *mark = RowClassification::new(RowKind::Unwanted, ""));
            }
            (None, Some(_)) if may_choose => return,
            (Some(_), Some(name)) if may_choose && count > 0 => {
                format!("No one bowler is called \"{}\". There are: {list}.", excerpt(name))
            }
            _ if reading.has_names && count > 1 => format!("There are {count} bowlers: {list}."),
            _ if reading.has_names => return,
            _ if may_choose && may_be_bowlers(&names, spans, reading.has_dates) => {
                answers.push("/NAME:NONE if all are one bowler's");
                format!("The games are in blocks, whose titles may be bowlers: {list}.")
            }
            _ => {
                reading.games.iter_mut().for_each(|it| it.bowler = 0);
                return reading.bowlers = vec![String::new()];
            }
        };
        self.needs_bowler = true;
        // If bowlers are named in the headings, an earlier question about the columns has offered
        // the same answers already, so this one is skipped.
        if !has_owners || self.questions.is_empty() {
            self.ask(text, &answers);
        }
    }

    fn ask_about_rows(&mut self, sheet: &Sheet, plan: &ReadingPlan) {
        let marks = &self.reading.marks;
        let too_high = marks.iter().filter(|it| it.cause.ends_with("is over 300")).count();
        let games = marks.iter().filter(|it| it.kind == RowKind::Games).count();
        let doubts = self.grouped(sheet, |mark| mark.is_in_doubt.then_some(":"));
        if !plan.sections.iter().any(Section::has_scores) {
            let (section, mut text) =
                (plan.widest(), "No column has the scores of single games".to_string());
            let totals = section.columns.iter().position(|it| it.profile.has_totals());
            text.extend(totals.map(|at| format!(", and {} has totals", section.describe(at))));
            self.ask(
                format!("{text}. The headings are: {}.", listed(&section.headings(), 12)),
                &[],
            );
        } else if too_high > 1 && 4 * too_high >= games && games > 0 {
            self.ask(
                format!("{too_high} scores are over 300, so the rest may be totals too."),
                &[],
            );
        }
        if !doubts.is_empty() {
            self.ask(doubts.join("\n"), &[]);
        }
        if let Some(row) = exchanged_date(&self.reading) {
            let text = format!(
                "Dates such as that on line {} are out of order, but in order with the day and the \
                 month exchanged. A spreadsheet set for another country does that. Mend them there.",
                sheet.row(row).line
            );
            self.ask(text, &[]);
        }
        if let (Some(line), None) = (self.reading.open_date, self.reading.first) {
            let text =
                format!("Dates such as that on line {line} could have the day or the month first.");
            let month_first = "/DATES:MDY if 3/4 is the fourth of March";
            self.ask(text, &[month_first, "/DATES:DMY if it is the third of April"]);
        }
    }

    pub fn unreadable(&self) -> usize {
        self.reading.marks.iter().filter(|it| it.kind == RowKind::Fault).count()
    }

    /// Returns the messages that tell the user which columns were used, and what became of the rows
    /// that were not plainly games.
    pub fn report(&self, sheet: &Sheet, plan: &ReadingPlan) -> Vec<Message> {
        let mut notes = Vec::new();
        for (place, section) in
            plan.sections.iter().filter(|it| it.has_scores()).enumerate().take(3)
        {
            let line = section.heading.filter(|_| place > 0).map(|at| sheet.row(at).line);
            notes.extend(line.map(|line| Message::plain(format!("Line {line} has new headings."))));
            notes.extend(describe(section).map(Message::plain));
        }
        let of = |kind, words| {
            self.grouped(sheet, |it| (it.kind == kind && !it.cause.is_empty()).then_some(words))
        };
        notes.extend(of(RowKind::NotAGame, " is not a game:").into_iter().map(Message::warning));
        notes.extend(of(RowKind::Games, ":").into_iter().map(Message::warning));
        notes.extend(of(RowKind::Fault, " is left out:").into_iter().map(Message::fault));
        if plan.bowler.is_some() && self.choices.is_empty() {
            notes.push(Message::plain("The sheet names no bowlers, so all its games are taken."));
        }
        if self.reading.open_date.is_some() {
            let part = if self.reading.first == Some(DayMonthOrder::Day) { "day" } else { "month" };
            notes.push(Message::plain(format!("The dates are read with the {part} first.")));
        }
        notes
    }

    /// A sentence for each row that `select` gives some words for. Causes that differ only in their
    /// figures and quoted text are grouped, so that many of one kind cannot hide another.
    fn grouped(
        &self,
        sheet: &Sheet,
        select: impl Fn(&RowClassification) -> Option<&'static str>,
    ) -> Vec<String> {
        let (mut groups, mut kind) = (BTreeMap::<String, Vec<usize>>::new(), String::new());
        for (index, mark) in
            self.reading.marks.iter().enumerate().filter(|it| select(it.1).is_some())
        {
            kind.clear();
            kind.extend(
                mark.cause.split('"').step_by(2).flat_map(str::chars).filter(|c| c.is_alphabetic()),
            );
            groups.entry(kind.clone()).or_default().push(index);
        }
        let mut groups = Vec::from_iter(groups.into_values());
        groups.sort_unstable_by_key(|rows| rows[0]);
        let sentences = |rows: &Vec<usize>| {
            let (named, rest) = rows.split_at(if rows.len() > MOST_NAMED { 1 } else { rows.len() });
            let mut lines = Vec::from_iter(named.iter().map(|&at| {
                let mark = &self.reading.marks[at];
                format!("Line {}{} {}.", sheet.row(at).line, select(mark).unwrap_or(""), mark.cause)
            }));
            let numbers =
                Vec::from_iter(rest.iter().take(10).map(|&at| sheet.row(at).line.to_string()));
            let dots = if rest.len() > numbers.len() { ".." } else { "" };
            lines.extend((!rest.is_empty()).then(|| {
                format!("So too for {} more lines: {}.{dots}", rest.len(), numbers.join(", "))
            }));
            lines
        };
        groups.iter().take(30).flat_map(sentences).collect()
    }
}

/// A spreadsheet that expects the month first makes a wrong date of `3/4`, and leaves `17/4` as
/// text. This gives the first row that seems to have such a wrong date.
fn exchanged_date(reading: &SheetContents) -> Option<usize> {
    let dates = || reading.games.iter().map(|it| it.game.date);
    let is_mixed = reading.first.is_some() && reading.open_date.is_none();
    let is_suspect = is_mixed && !dates().is_sorted() && dates().map(Date::swapped).is_sorted();
    let first =
        reading.games.iter().find(|it| is_suspect && it.game.date != it.game.date.swapped());
    first.map(|it| it.row)
}

/// Returns the indexes of the `names` that match the bowler whom the user asked for. In a sheet
/// with both Jose and José, the exact spelling decides. A title need only contain the name.
fn find(names: &[String], wanted: &str, are_titles: bool) -> Vec<usize> {
    let words = |text: &str| format!(" {} ", unaccented(&text.replace(':', " ")));
    let matching = |test: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..names.len()).filter(|&at| test(&names[at])))
    };
    let exact = matching(&|name| folded(name) == folded(wanted));
    let loose = |name: &str| {
        words(name.split(" #").next().unwrap_or(name)) == words(wanted)
            || are_titles && words(name).contains(&words(wanted))
    };
    if exact.is_empty() { matching(&loose) } else { exact }
}

/// Whether the titles above blocks of games may be different bowlers' names. They are not if they
/// look like seasons and the blocks' dates do not overlap.
fn may_be_bowlers(titles: &[String], spans: Vec<Option<(Date, Date)>>, has_dates: bool) -> bool {
    let mut spans = Vec::from_iter(spans.into_iter().flatten().filter(|_| has_dates));
    spans.sort_unstable();
    let is_season =
        |title: &&String| has_word(title, SEASONS) || title.contains("20") || title.contains("19");
    spans.windows(2).any(|pair| pair[1].0 <= pair[0].1)
        || titles.iter().skip(1).any(|it| !is_season(&it)) && !titles[0].is_empty()
}

/// A sentence on the columns that are used, and one on those that are ignored.
fn describe(section: &Section) -> [String; 2] {
    let names = |role| {
        let name = |at: usize| match section.columns[at].heading.as_str() {
            "" if role != ColumnRole::Unused => section.describe(at),
            heading => excerpt(heading),
        };
        Vec::from_iter(section.with(role).into_iter().map(name))
    };
    let describe = |&(role, label, _): &(ColumnRole, &str, &str)| {
        let purpose =
            if role == ColumnRole::HeadedScore { "score".into() } else { label.to_lowercase() };
        Some(match &names(role)[..] {
            [] => return None,
            [only] if only.eq_ignore_ascii_case(label) => only.clone(),
            [first, _, _, .., last] => format!("{first} to {last} ({purpose})"),
            few => format!("{} ({purpose})", few.join(", ")),
        })
    };
    let mut roles = ROLES[1..].to_vec();
    roles.sort_by_key(|it| section.with(it.0).first().copied());
    let used = Vec::from_iter(roles.iter().filter_map(describe)).join(", ");
    let ignored =
        Vec::from_iter(names(ColumnRole::Unused).into_iter().filter(|name| !name.is_empty()));
    let ignored = if ignored.is_empty() { "none".into() } else { listed(&ignored, 12) };
    [format!("Columns used: {used}."), format!("Columns ignored: {ignored}.")]
}
