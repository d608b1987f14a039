//! Guessing what each column holds. The heading suggests a role, and the cells must confirm it.

use super::cells::{self, SAMPLE, number};
use super::heading::{self, Numbered, numbered, owner};
use super::options::Options;
use super::plan::{COUNTS, Column, Plan, Role, Section, Topic, unaccented};
use super::sheet::{Row, Sheet};
use super::{arithmetic, sections};
use crate::pc::Result;
use crate::pc::text::{excerpt, listed};
use crate::programs::bowling::frames::FRAMES;
use crate::programs::bowling::scores::Count;

/// Proposes roles for the columns under the given rows of `headings`.
pub fn propose(sheet: &Sheet, headings: &[usize], options: &Options) -> Plan {
    let mut sections = sections::under(sheet, headings);
    let guess = |section: &mut Section, is_bold| {
        let rows = Vec::from_iter(section.rows.clone().take(SAMPLE).map(|at| sheet.row(at)));
        Guess { section, rows }.propose(options, is_bold);
    };
    sections.iter_mut().for_each(|section| guess(section, false));
    if !sections.iter().any(Section::has_scores) {
        sections.iter_mut().for_each(|section| guess(section, true));
    }
    let dates = sections.iter().flat_map(|it| &it.columns).filter(|it| it.role == Role::Date);
    let usual_first = dates.filter_map(|it| heading::first_in_dates(&it.heading)).next();
    Plan {
        sections,
        usual_first,
        first: options.first,
        bowler: options.bowler.clone(),
        ..Plan::default()
    }
}

/// Fails if a switch names a column that no section has.
pub fn check_switches(plan: &Plan, options: &Options) -> Result<()> {
    for topic in Topic::ALL {
        let mut all = plan.sections.iter().map(|it| options.find(topic, &headings(it))?.err());
        let widest = plan.sections.iter().max_by_key(|it| it.columns.len());
        if let (Some(Some(name)), true, Some(widest)) =
            (all.next(), all.all(|it| it.is_some()), widest)
        {
            let (name, headings) = (excerpt(name), listed(&headings(widest), 12));
            return Err(
                format!("No column is headed \"{name}\". The headings are: {headings}.").into()
            );
        }
    }
    Ok(())
}

fn headings(section: &Section) -> Vec<&str> {
    section.columns.iter().map(|it| it.heading.as_str()).collect()
}

/// The bowler whom a column of scores is headed with, or an empty name.
pub fn owner_of(column: &Column) -> String {
    let names = [&column.heading, &column.group].map(|it| owner(it));
    names.into_iter().find(|it| !it.is_empty() && cells::date_in(it).is_none()).unwrap_or_default()
}

/// Gives the user's columns their roles, in place of any others of the same topic.
pub fn apply_switches(section: &mut Section, options: &Options, topics: &[Topic]) {
    for &topic in topics {
        let Some(found) = options.find(topic, &headings(section)) else { continue };
        let found = found.unwrap_or_default();
        section.assign(&section.about(topic), Role::Unused);
        for (place, &at) in found.iter().enumerate() {
            section.columns[at].role = match topic {
                Topic::Score => Role::Score,
                Topic::Date if found.len() > 1 => {
                    [Role::Month, Role::Day, Role::Year][place.min(2)]
                }
                Topic::Date => Role::Date,
                Topic::Name if place > 0 => Role::Surname,
                Topic::Name => Role::Bowler,
                Topic::Skip => Role::Skip,
            };
        }
        section.settled[topic as usize] = true;
    }
}

/// Guesses the role of each column in one section, from its headings and its rows.
/// Whether a column among those of bowlers is headed with a name too, though most of its scores
/// are very low.
fn may_be_a_childs(column: &Column) -> bool {
    let Column { heading, profile, .. } = column;
    profile.scores > 0
        && profile.whole == profile.filled
        && !owner(heading).is_empty()
        && !heading::is_known(heading)
        && !heading::is_about_other_figures(heading)
        && !heading::is_about_other_words(heading)
}

struct Guess<'a> {
    section: &'a mut Section,
    rows: Vec<Row<'a>>,
}

impl Guess<'_> {
    /// Guesses the columns' roles. With `is_bold`, any column that looks like scores is taken for
    /// scores, and the user is asked to confirm that.
    fn propose(mut self, options: &Options, is_bold: bool) {
        self.section.columns.iter_mut().for_each(|it| it.role = Role::Unused);
        self.dates();
        // Bowlers may have numbers, but figures under `First` are a first game's or a first ball's.
        self.best(Role::Bowler, |_, it| {
            it.profile.numbers == 0 || !it.heading.eq_ignore_ascii_case("first")
        });
        self.best(Role::GameNumber, |_, it| !it.profile.has_scores());
        if !self.section.with(Role::Bowler).is_empty() {
            self.best(Role::Surname, |_, it| it.profile.numbers == 0);
        }
        while self.best(Role::Skip, |_, _| true) {}
        apply_switches(self.section, options, &Topic::ALL);
        if !self.section.settled[Topic::Score as usize] {
            self.scores(options.bowler.as_deref(), is_bold);
        }
        match &self.section.about(Topic::Score)[..] {
            [] | [_] => self.parts_of_one_game(),
            scores if self.section.with(Role::HeadedScore).is_empty() => {
                let series = arithmetic::series_column(self.section, scores, &self.rows);
                self.section.assign(series.as_slice(), Role::Series);
            }
            _ => {}
        }
    }

    fn cells<'a>(&'a self, column: &Column) -> impl Iterator<Item = &'a str> + use<'a> {
        let at = self.section.columns.iter().position(|it| std::ptr::eq(it, column)).unwrap_or(0);
        self.rows.iter().map(move |row| row.cell(at)).filter(|cell| !cells::is_blank(cell))
    }

    fn unused(&self, test: impl Fn(&Column) -> bool) -> Vec<usize> {
        self.section
            .with(Role::Unused)
            .into_iter()
            .filter(|&at| test(&self.section.columns[at]))
            .collect()
    }

    /// Gives `role` to the unused column whose heading names it most surely, of those that `fit`.
    fn best(&mut self, role: Role, fits: impl Fn(&Self, &Column) -> bool) -> bool {
        let rank =
            |it: &Column| heading::role(&it.heading).filter(|it| it.0 == role).map(|it| it.1);
        let found = self.unused(|it| rank(it).is_some() && fits(self, it));
        let best = found.into_iter().min_by_key(|&at| rank(&self.section.columns[at]));
        self.section.assign(best.as_slice(), role);
        best.is_some()
    }

    fn dates(&mut self) {
        let has_dates =
            |guess: &Self, it: &Column| guess.cells(it).any(|it| cells::date(it).is_ok());
        let has_days = |_: &Self, it: &Column| it.profile.is_most(it.profile.whole);
        if self.best(Role::Date, has_dates) {
            return;
        } else if self.best(Role::Month, |_, it| it.profile.dates == 0) {
            if self.best(Role::Day, has_days) || self.best(Role::Date, has_days) {
                self.section.assign(&self.section.with(Role::Date), Role::Day);
                self.best(Role::Year, |_, _| true);
                return;
            }
            self.section.assign(&self.section.with(Role::Month), Role::Unused);
        }
        if self.best(Role::Day, has_dates) {
            return self.section.assign(&self.section.with(Role::Day), Role::Date);
        }
        let is_other =
            |it: &Column| heading::has_word(&it.heading, "birth birthday born dob joined month");
        let dates = self.unused(|it| it.profile.is_most(it.profile.dates) && !is_other(it));
        self.section.assign(&dates[..dates.len().min(1)], Role::Date);
        // A column headed as dates keeps that role even if its cells cannot be read, so that they
        // are reported as errors and not replaced by today's date.
        let has_dates_across =
            self.unused(|it| cells::is_plain_date(&it.heading) && it.profile.has_scores()).len()
                > 1;
        if dates.is_empty() && !has_dates_across {
            self.best(Role::Date, |_, it| {
                it.profile.filled > 0
                    && heading::has_word(&it.heading, "date datum fecha datetime timestamp at")
            });
        }
    }

    fn scores(&mut self, bowler: Option<&str>, is_bold: bool) {
        let kind = |it: &Column| numbered(&it.heading).map(|it| it.0);
        let has_frames = self.unused(|it| kind(it) == Some(Numbered::Frame)).len() == FRAMES;
        let is_nameless = self.section.about(Topic::Name).is_empty();
        let games = self.unused(|it| match kind(it) {
            Some(Numbered::Game) => {
                it.profile.has_scores() || it.profile.numbers == it.profile.zeros
            }
            Some(Numbered::Frame) => it.profile.has_scores() && !has_frames,
            _ => false,
        });
        let is_theirs =
            |it: &Column| bowler.is_some_and(|name| unaccented(&owner_of(it)) == unaccented(name));
        let is_other = |it: &Column| {
            heading::is_about_other_figures(&it.heading) && !owner(&it.heading).is_empty()
                || matches!(heading::role(&it.heading), Some((Role::Series, _)))
        };
        let likely = self.unused(|it| it.profile.has_scores() && !is_other(it) && !has_frames);
        let mut owners =
            Vec::from_iter(likely.iter().map(|&at| owner_of(&self.section.columns[at])));
        owners.dedup();
        let is_plain = |it: &Column| {
            heading::role(&it.heading).is_some_and(|it| it.0 == Role::Score && it.1 < usize::MAX)
        };
        let is_grouped = |&at: &usize| owner(&self.section.columns[at].heading).is_empty();
        let may_be_names = |it: &Column| {
            it.profile.is_most(it.profile.filled - it.profile.numbers)
                && !heading::is_about_other_words(&it.heading)
        };
        let has_owners = is_nameless
            && self.unused(may_be_names).first().is_none_or(|it| Some(it) > likely.first())
            && owners.len() > 1
            && !owners.contains(&String::new())
            && (likely.iter().all(is_grouped)
                || games.is_empty()
                    && self.unused(|it| is_plain(it) && it.profile.has_scores()).is_empty());
        let theirs = self.unused(|it| is_nameless && is_theirs(it) && it.profile.has_scores());
        if has_owners || !theirs.is_empty() && games.len() < 2 {
            self.section.assign(if has_owners { &likely } else { &theirs }, Role::HeadedScore);
            self.section.settled[Topic::Score as usize] = !theirs.is_empty();
            if has_owners {
                self.section.assign(&self.unused(may_be_a_childs), Role::HeadedScore);
            }
        } else if games.len() > 1
            || !self.best(Role::Score, |_, it| it.profile.has_scores() && !it.profile.has_totals())
        {
            let is_dated =
                |&&at: &&usize| cells::date_in(&self.section.columns[at].heading).is_some();
            let found = if games.is_empty() {
                likely.iter().filter(|at| is_bold || is_dated(at)).copied().collect()
            } else {
                games
            };
            self.section.assign(&found, Role::Score);
            if found.is_empty() {
                self.best(Role::Score, |_, it| !it.profile.has_totals());
            }
        }
    }

    /// Finds the columns that describe a single game, such as strikes or cash. They are not used if
    /// a row has several games, since they could belong to any of them.
    fn parts_of_one_game(&mut self) {
        let of_kind = |test: fn(Numbered) -> bool| {
            self.unused(|it| numbered(&it.heading).is_some_and(|it| test(it.0)))
        };
        let frames = of_kind(|it| it == Numbered::Frame);
        let whole = self.unused(|it| matches!(heading::role(&it.heading), Some((Role::Frames, _))));
        let mut choices = Vec::from_iter(whole.into_iter().map(|at| vec![at]));
        let many = [
            of_kind(|it| matches!(it, Numbered::Ball(_))),
            of_kind(|it| it == Numbered::Roll),
            frames.clone(),
        ];
        choices.extend(many.into_iter().filter(|columns| columns.len() >= FRAMES));
        let games = |columns: &Vec<usize>| {
            let groups = cells::frame_groups(self.section, columns);
            let is_game = |row: &&Row| matches!(cells::frames(**row, &groups, false), Some(Ok(_)));
            self.rows.iter().take(200).filter(is_game).count()
        };
        let has_score = self.section.has_scores();
        let is_running = |row: &&Row| {
            let totals = Vec::from_iter(frames.iter().filter_map(|&at| number(row.cell(at))));
            totals.len() == FRAMES && totals.is_sorted() && totals[0] < totals[FRAMES - 1]
        };
        if 2 * self.rows.iter().filter(is_running).count() > self.rows.len() {
            // The frame columns hold running totals, so the last one is the game's score.
            self.section
                .assign(frames.last().filter(|_| !has_score).copied().as_slice(), Role::Score);
        } else if let Some(best) =
            choices.iter().max_by_key(|it| games(it)).filter(|it| !has_score || games(it) > 0)
        {
            self.section.assign(best, Role::Frames);
        }
        for (role, count) in COUNTS.into_iter().zip(Count::ALL) {
            let fits = |it: &Column| {
                it.profile.filled == 0 || it.profile.is_most(it.profile.whole - it.profile.scores)
            };
            if !self.best(role, |_, it| fits(it)) && count == Count::Tenth && frames.len() == 1 {
                let tenth = self.unused(|it| {
                    fits(it) && numbered(&it.heading) == Some((Numbered::Frame, FRAMES))
                });
                self.section.assign(&tenth, role);
            }
        }
        let has_figures = |cell: &str| cell.contains(|c: char| c.is_ascii_digit() || c == '$');
        self.best(Role::Cash, |guess, it| {
            it.profile.filled == 0 || guess.cells(it).any(has_figures)
        });
    }
}
