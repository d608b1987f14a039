//! Finding columns that are calculated from the scores beside them, such as a total or an average.
//!
//! A column that could hold scores is ignored only if such a calculation explains its cells. A
//! match that could be chance, as in a sheet of two rows, counts only if the heading agrees.

use std::collections::HashMap;

use super::cells::number;
use super::heading::{NumberedHeading, is_about_other_figures};
use super::plan::{ColumnRole, Section};
use super::reader::ImportedGame;
use super::sheet::{Row, Sheet};
use super::summaries::ScoreStats;

/// The most columns that are tried as a handicap that was added into a total. The limit keeps the
/// work small on a wide sheet.
const MOST_ADDENDS: usize = 40;

/// The column that is the total of the `scores` on its row, even if some rows disagree.
pub fn series_column(section: &Section, scores: &[usize], rows: &[Row]) -> Option<usize> {
    let totals = rows
        .iter()
        .map(|&row| (row, ScoreStats::of(scores.iter().filter_map(|&at| number(row.cell(at))))));
    let totals = Vec::from_iter(totals.filter(|(_, it)| it.count > 1.0 && it.sum > 0.0).take(200));
    let unused = section.with(ColumnRole::Unused);
    let agreeing = |at: usize, addend: Option<usize>| {
        let extra = |row: Row| addend.and_then(|it| number(row.cell(it))).unwrap_or(0.0);
        totals
            .iter()
            .filter(|(row, it)| {
                number(row.cell(at)).is_some_and(|total| it.makes(total, extra(*row)))
            })
            .count()
    };
    let is_series = |&at: &usize| {
        let (column, count) = (&section.columns[at], agreeing(at, None));
        let is_named = column.is_headed(ColumnRole::Series) || column.is_headed(ColumnRole::Score);
        let figures = Vec::from_iter(
            totals.iter().filter_map(|(row, it)| Some((number(row.cell(at))?, it.sum))),
        );
        // A column that always exceeds the sum of the row's games is probably a running total or
        // includes a handicap, so it is not the plain series total.
        let is_far = figures.iter().all(|(total, sum)| total > sum) && figures.len() > 1;
        let is_sum = count > 0 && 3 * count > figures.len();
        let is_mistaken =
            is_named && !is_far && figures.iter().any(|(total, sum)| 3.0 * total > 2.0 * sum);
        (is_sum || is_mistaken)
            && unused.iter().take(MOST_ADDENDS).all(|&it| agreeing(at, Some(it)) <= count)
    };
    let found = unused.iter().copied().take(MOST_ADDENDS).filter(is_series);
    found.rev().max_by_key(|&at| agreeing(at, None))
}

/// A spreadsheet row that has games, with the totals and averages that its other cells could have
/// been calculated from.
pub struct ScoredRow<'a> {
    pub row: Row<'a>,
    pub game: &'a ImportedGame,
    /// Totals of six sets of scores: this row, this bowler's night, this bowler before this row,
    /// this bowler up to and including it, this bowler's whole sheet, and all bowlers on this
    /// night.
    tallies: [ScoreStats; 6],
}

impl ScoredRow<'_> {
    pub fn night(&self) -> ScoreStats {
        self.tallies[1]
    }
}

/// Gathers `games` by their rows.
pub fn lines<'a>(sheet: &'a Sheet, games: &'a [ImportedGame]) -> Vec<ScoredRow<'a>> {
    let mut tallies: HashMap<_, ScoreStats> = HashMap::new();
    let keys = |it: &ImportedGame| {
        let (bowler, date) = (Some(it.bowler), Some(it.game.date));
        [(bowler, date), (bowler, None), (None, date)]
    };
    let mut lines = Vec::new();
    for games in games.chunk_by(|a, b| a.row == b.row) {
        let (game, pins) = (&games[0], games.iter().map(|it| f64::from(it.game.pins)));
        let before = tallies.get(&keys(game)[1]).copied().unwrap_or_default();
        for key in keys(game) {
            let tally = tallies.entry(key).or_default();
            *tally = pins.clone().fold(*tally, ScoreStats::with);
        }
        let (own, so_far) = (ScoreStats::of(pins), tallies[&keys(game)[1]]);
        let tallies = [own, own, before, so_far, own, own];
        lines.push(ScoredRow { row: sheet.row(game.row), game, tallies });
    }
    for line in &mut lines {
        [line.tallies[1], line.tallies[4], line.tallies[5]] =
            keys(line.game).map(|key| tallies[&key]);
    }
    lines
}

/// Whether the unused column `at` looks like scores and is not explained as a total, an average or
/// another calculation, so that it may hold games that would be missed.
pub fn is_unexplained(section: &Section, lines: &[ScoredRow], at: usize) -> bool {
    let column = &section.columns[at];
    let figures = lines
        .iter()
        .filter_map(|line| Some((line, number(line.row.cell(at)).filter(|&it| it != 0.0)?)));
    let figures = Vec::from_iter(figures);
    let own = ScoreStats::of(figures.iter().map(|it| it.1));
    let scores = ScoreStats::of(figures.iter().map(|it| it.0.tallies[0].mean()));
    if !column.profile.has_scores()
        || figures.is_empty()
        || own.mean() < 50_f64.min(0.7 * scores.mean())
    {
        return false;
    }
    let is_other = is_about_other_figures(&column.heading);
    // Figures that have no heading and each stand beside a label are a small side table, and so are
    // not taken for games.
    let has_label =
        |it: &(&ScoredRow, f64)| it.0.row.cell(at.wrapping_sub(1)).contains(char::is_alphabetic);
    if column.heading.is_empty()
        && section.with(ColumnRole::Unused).contains(&at.wrapping_sub(1))
        && section.columns[at - 1].heading.is_empty()
        && figures.iter().all(has_label)
    {
        return false;
    }
    // A rule counts as holding even if one row in ten breaks it, to allow for typing mistakes.
    let holds = |rule: &dyn Fn(&ScoredRow, f64) -> bool| {
        (figures.len() > 2 || is_other)
            && 10 * figures.iter().filter(|(line, it)| rule(line, *it)).count() >= 9 * figures.len()
    };
    let is_statistic = |(which, kind): (usize, usize)| {
        // A bowler's first row has no earlier games, so it cannot confirm or rule out a running
        // total or average.
        let is_first = |line: &ScoredRow| line.tallies[which].count == 0.0;
        let proofs = figures.iter().filter(|it| !is_first(it.0)).count();
        proofs > if is_other { 0 } else { 2 }
            && holds(&|line, it| is_first(line) || line.tallies[which].statistics(it)[kind])
    };
    let others = Vec::from_iter(
        section
            .find(|it| it == ColumnRole::Unused || it == ColumnRole::Series)
            .into_iter()
            .take(MOST_ADDENDS),
    );
    let figure = |line: &ScoredRow, at| number(line.row.cell(at)).unwrap_or(0.0);
    // Where bowlers stand side by side, each may have a total after their games.
    let group = Vec::from_iter(
        (0..at).rev().take_while(|&it| section.columns[it].role == ColumnRole::HeadedScore),
    );
    let with_another = |rule: fn(ScoreStats, f64, f64) -> bool| {
        others.iter().any(|&column| {
            column != at && holds(&|line, it| rule(line.tallies[0], it, figure(line, column)))
        })
    };
    let is_lower = own.high <= 100.0 && scores.mean() > 110.0 || own.mean() < 0.6 * scores.mean();
    let is_frame = column.counts == Some(NumberedHeading::Frame);
    let is_handicapped = |game: usize| {
        others
            .iter()
            .any(|&other| holds(&|line, it| it == figure(line, game) + figure(line, other)))
    };
    let (steps, game_steps) = steps(&figures);
    let is_steady = steps.mean() <= (game_steps.mean() / 2.5).max(6.0);
    let is_explained =
        (0..6).flat_map(|which| (0..4).map(move |kind| (which, kind))).any(is_statistic)
            || with_another(|games, it, other| games.makes(it, other))
            || group.len() > 1
                && holds(&|line, it| it == group.iter().map(|&at| figure(line, at)).sum::<f64>())
            || steps.count >= 8.0 && 4.0 * steps.sum < game_steps.sum
            || steps.count >= 2.0 && steps.high <= 1.0
            || is_frame && figures.iter().all(|(line, it)| *it <= line.tallies[0].sum)
            || is_other
                && (is_lower
                    || !section.with(ColumnRole::Series).is_empty()
                    || holds(&|line, it| line.tallies[0].count > 1.0 && it > line.tallies[0].sum)
                    || is_steady
                        && (steps.count > 0.0
                            || with_another(|games, it, other| games.makes(other, it)))
                    || section.with(ColumnRole::Score).into_iter().any(is_handicapped)
                    || is_steady && others.iter().any(|&other| is_opposite(&figures, other)));
    !is_explained
}

/// Returns how much a column's figures change between one bowler's rows, and how much that bowler's
/// scores do. A column that changes much less is an average or a row number, not games.
fn steps(figures: &[(&ScoredRow, f64)]) -> (ScoreStats, ScoreStats) {
    let (mut last, mut own, mut games) =
        (HashMap::new(), ScoreStats::default(), ScoreStats::default());
    for &(line, figure) in figures {
        let pins = f64::from(line.game.game.pins);
        if let Some((figure_before, pins_before)) = last.insert(line.game.bowler, (figure, pins)) {
            (own, games) =
                (own.with((figure - figure_before).abs()), games.with((pins - pins_before).abs()));
        }
    }
    (own, games)
}

/// Whether another column always falls as the figures rise, as a handicap does beside an average.
fn is_opposite(figures: &[(&ScoredRow, f64)], other: usize) -> bool {
    let mut pairs =
        Vec::from_iter(figures.iter().filter_map(|it| Some((it.1, number(it.0.row.cell(other))?))));
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    pairs.len() > 2
        && pairs.is_sorted_by(|a, b| a.1 >= b.1)
        && pairs[0].1 > pairs[pairs.len() - 1].1
}
