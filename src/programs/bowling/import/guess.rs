//! Guessing what each column holds. The heading suggests a role, and the cells must confirm it.

use super::cells::{self, CellKindCounts, SAMPLE, number};
use super::heading::{
    self, NumberedHeading, has_word, is_about_other_figures, is_about_other_words, owner,
};
use super::options::Options;
use super::plan::{COUNTS, Column, ColumnRole, QuestionTopic, ReadingPlan, Section, unaccented};
use super::sheet::{Row, Sheet};
use super::{arithmetic, sections};
use crate::pc::Result;
use crate::pc::text::{excerpt, listed};
use crate::programs::bowling::frames::FRAMES;

/// Proposes roles for the columns under the given rows of `headings`.
pub fn propose(sheet: &Sheet, headings: &[usize], options: &Options) -> ReadingPlan {
    let mut sections = sections::under(sheet, headings);
    sections.iter_mut().for_each(|section| guess(sheet, section, options, false));
    if !sections.iter().any(Section::has_scores) {
        sections.iter_mut().for_each(|section| guess(sheet, section, options, true));
    }
    let dates = sections.iter().flat_map(|it| &it.columns).filter(|it| it.role == ColumnRole::Date);
    let usual_first = dates.filter_map(|it| heading::first_in_dates(&it.heading)).next();
    let (first, bowler) = (options.first, options.bowler.clone());
    ReadingPlan { sections, usual_first, first, bowler, ..ReadingPlan::default() }
}

/// Fails if a switch names a column that no section has.
pub fn check_switches(plan: &ReadingPlan, options: &Options) -> Result<()> {
    for topic in QuestionTopic::ALL {
        let missing = plan.sections.iter().map(|it| options.find(topic, &it.headings())?.err());
        if let Some(names) = missing.collect::<Option<Vec<_>>>() {
            let (name, all) = (excerpt(names[0]), listed(&plan.widest().headings(), 12));
            return Err(format!("No column is headed \"{name}\". The headings are: {all}.").into());
        }
    }
    Ok(())
}

/// Returns the bowler's name that heads a column of scores, or an empty string if there is none.
pub fn owner_of(column: &Column) -> String {
    let names = [&column.heading, &column.group].map(|it| owner(it));
    names.into_iter().find(|it| !it.is_empty() && cells::date_in(it).is_none()).unwrap_or_default()
}

/// Gives the columns that the user named in switches their roles, such as score or date, and takes
/// those roles away from any other columns.
pub fn apply_switches(section: &mut Section, options: &Options) {
    for topic in QuestionTopic::ALL {
        let Some(found) = options.find(topic, &section.headings()) else { continue };
        let found = found.unwrap_or_default();
        let roles: &[ColumnRole] = match topic {
            QuestionTopic::Score => &[ColumnRole::Score],
            QuestionTopic::Date if found.len() > 1 => {
                &[ColumnRole::Month, ColumnRole::Day, ColumnRole::Year]
            }
            QuestionTopic::Date => &[ColumnRole::Date],
            QuestionTopic::Name => &[ColumnRole::Bowler, ColumnRole::Surname],
            QuestionTopic::Skip => &[ColumnRole::Skip],
        };
        section.assign(&section.about(topic), ColumnRole::Unused);
        for (place, &at) in found.iter().enumerate() {
            section.columns[at].role = roles[place.min(roles.len() - 1)];
        }
        section.settled[topic as usize] = true;
    }
}

/// Guesses the role of each column under one row of headings. With `is_bold`, it takes any column
/// that looks like scores, and the user is asked about it later.
fn guess(sheet: &Sheet, section: &mut Section, options: &Options, is_bold: bool) {
    let rows = Vec::from_iter(section.rows.clone().take(SAMPLE).map(|at| sheet.row(at)));
    section.columns.iter_mut().for_each(|it| it.role = ColumnRole::Unused);
    guess_dates(section);
    // A column of numbers may identify bowlers, but not if it is headed `First`. Such a column
    // holds a first game or a first ball, and not first names.
    let is_name = |it: &Column| it.profile.numbers == 0 || unaccented(&it.heading) != "first";
    if best(section, ColumnRole::Bowler, is_name) {
        best(section, ColumnRole::Surname, |it| it.profile.numbers == 0);
    }
    best(section, ColumnRole::GameNumber, |it| !it.profile.has_scores());
    // A column of codes such as `A` marks absences only if some rows leave it empty. If every row
    // has a code, the codes are league divisions.
    let fullest = section.columns.iter().map(|it| it.profile.filled).max().unwrap_or(0);
    let has_codes =
        |it: CellKindCounts| it.absence_codes == it.filled && (1..fullest).contains(&it.filled);
    section.assign(
        &section.unused(|it| it.is_headed(ColumnRole::Skip) || has_codes(it.profile)),
        ColumnRole::Skip,
    );
    apply_switches(section, options);
    if !section.settled[QuestionTopic::Score as usize] && !guess_owners(section, options) {
        guess_scores(section, is_bold);
    }
    // Columns of counts, such as strikes, and of cash are used only if each row is one game. On a
    // row of several games, nothing shows which game they belong to.
    if section.about(QuestionTopic::Score).len() < 2 {
        guess_frames(section, &rows);
        let is_count = |it: CellKindCounts| it.filled == 0 || it.is_most(it.whole - it.scores);
        for role in COUNTS {
            best(section, role, |it| is_count(it.profile));
        }
        best(section, ColumnRole::Cash, |it| it.profile.filled == 0 || it.profile.with_digits > 0);
    } else {
        let series = arithmetic::series_column(section, &section.with(ColumnRole::Score), &rows);
        section.assign(series.as_slice(), ColumnRole::Series);
    }
}

/// Gives `role` to the unused column whose heading names it most surely, of those that `fit`.
fn best(section: &mut Section, role: ColumnRole, fits: impl Fn(&Column) -> bool) -> bool {
    let found = section.unused(|it| it.is_headed(role) && fits(it));
    let best = found.into_iter().min_by_key(|&at| section.columns[at].hint.map(|it| it.1));
    section.assign(best.as_slice(), role);
    best.is_some()
}

fn guess_dates(section: &mut Section) {
    let is_days = |it: &Column| it.is_headed(ColumnRole::Day) || it.is_headed(ColumnRole::Date);
    let days = section.unused(|it| is_days(it) && it.profile.is_most(it.profile.whole));
    if best(section, ColumnRole::Date, |it| it.profile.possible_dates > 0) {
        return;
    } else if !days.is_empty() && best(section, ColumnRole::Month, |it| it.profile.dates == 0) {
        best(section, ColumnRole::Year, |_| true);
        return section.assign(&days[..1], ColumnRole::Day);
    }
    let is_other = |it: &Column| has_word(&it.heading, "birth birthday born dob joined month");
    let mut dates = section.unused(|it| is_days(it) && it.profile.possible_dates > 0);
    dates.extend(section.unused(|it| it.profile.is_most(it.profile.dates) && !is_other(it)));
    section.assign(&dates[..dates.len().min(1)], ColumnRole::Date);
    // A column headed as dates keeps that role even if its cells cannot be read, so that they are
    // reported as errors and not replaced by today's date.
    let across = section.unused(|it| cells::is_plain_date(&it.heading) && it.profile.has_scores());
    if dates.is_empty() && across.len() < 2 {
        let words = "date datum fecha datetime timestamp at";
        best(section, ColumnRole::Date, |it| it.profile.filled > 0 && has_word(&it.heading, words));
    }
}

/// The unused columns that look like scores, unless they are frames or are headed as something
/// else.
fn likely_scores(section: &Section) -> Vec<usize> {
    let has_frames = section.unused(|it| it.counts == Some(NumberedHeading::Frame)).len() == FRAMES;
    let is_other = |it: &Column| {
        is_about_other_figures(&it.heading) && !owner(&it.heading).is_empty()
            || it.is_headed(ColumnRole::Series)
    };
    section.unused(|it| it.profile.has_scores() && !is_other(it) && !has_frames)
}

/// In a sheet with no column of names, finds the columns that are headed with bowlers' names.
fn guess_owners(section: &mut Section, options: &Options) -> bool {
    let (likely, wanted) = (likely_scores(section), options.bowler.as_deref().map(unaccented));
    let columns = || likely.iter().map(|&at| &section.columns[at]);
    let mut owners = Vec::from_iter(columns().map(owner_of));
    owners.dedup();
    let is_words = |it: &Column| it.profile.is_most(it.profile.filled - it.profile.numbers);
    let names = section.unused(|it| is_words(it) && !is_about_other_words(&it.heading));
    let is_headed = |it: &Column| it.counts.is_some() || it.is_plain_score();
    let headed = section.unused(|it| is_headed(it) && it.profile.has_scores());
    let has_owners = names.first().is_none_or(|it| Some(it) > likely.first())
        && owners.len() > 1
        && !owners.contains(&String::new())
        && (columns().all(|it| owner(&it.heading).is_empty()) || headed.is_empty());
    let theirs =
        section.unused(|it| it.profile.has_scores() && Some(unaccented(&owner_of(it))) == wanted);
    if !section.about(QuestionTopic::Name).is_empty() || !has_owners && theirs.is_empty() {
        return false;
    }
    let all = [likely.clone(), section.unused(may_be_a_childs)].concat();
    section.assign(if has_owners { &all } else { &theirs }, ColumnRole::HeadedScore);
    section.settled[QuestionTopic::Score as usize] = !theirs.is_empty();
    true
}

/// Whether a column may hold a child's games: it stands among columns headed with bowlers' names
/// and has a name too, though most of its scores are very low.
fn may_be_a_childs(Column { heading, profile, .. }: &Column) -> bool {
    let is_name = !owner(heading).is_empty() && !heading::is_known(heading);
    let is_other = is_about_other_figures(heading) || is_about_other_words(heading);
    profile.scores > 0 && profile.whole == profile.filled && is_name && !is_other
}

fn guess_scores(section: &mut Section, is_bold: bool) {
    let mut likely = likely_scores(section);
    let mut games = section
        .unused(|it| it.counts == Some(NumberedHeading::Game) && it.profile.may_have_scores());
    games.extend(
        likely.iter().filter(|&&at| section.columns[at].counts == Some(NumberedHeading::Frame)),
    );
    let is_single = |it: &Column| it.profile.has_scores() && !it.profile.has_totals();
    if games.len() > 1 || !best(section, ColumnRole::Score, is_single) {
        likely.retain(|&at| is_bold || cells::date_in(&section.columns[at].heading).is_some());
        section.assign(if games.is_empty() { &likely } else { &games }, ColumnRole::Score);
        if !section.has_scores() {
            best(section, ColumnRole::Score, |it| !it.profile.has_totals());
        }
    }
}

/// Of the columns that could hold the frames, takes those that give the most whole games.
fn guess_frames(section: &mut Section, rows: &[Row]) {
    let frames = section.unused(|it| it.counts == Some(NumberedHeading::Frame));
    let rolls = section.unused(|it| it.counts == Some(NumberedHeading::Roll));
    let balls = section.unused(|it| matches!(it.counts, Some(NumberedHeading::Ball(_))));
    let whole = section.unused(|it| it.is_headed(ColumnRole::Frames));
    let many = [&balls[..], &rolls, &frames].into_iter().filter(|it| it.len() >= FRAMES);
    let games = |columns: &&[usize]| {
        let groups = cells::frame_groups(section, columns);
        let is_game = |row: &&Row| matches!(cells::frames(**row, &groups, false), Some(Ok(_)));
        rows.iter().take(200).filter(is_game).count()
    };
    let is_running = |row: &&Row| {
        let totals = Vec::from_iter(frames.iter().filter_map(|&at| number(row.cell(at))));
        totals.len() == FRAMES && totals.is_sorted() && totals[0] < totals[FRAMES - 1]
    };
    let has_score = section.has_scores();
    let best =
        whole.chunks(1).chain(many).max_by_key(games).filter(|it| !has_score || games(it) > 0);
    if 2 * rows.iter().filter(is_running).count() <= rows.len() {
        section.assign(best.unwrap_or_default(), ColumnRole::Frames);
    } else if !has_score {
        // These frame columns hold running totals, so the last of them is used as the game's score.
        section.assign(&frames[frames.len() - 1..], ColumnRole::Score);
    }
}
