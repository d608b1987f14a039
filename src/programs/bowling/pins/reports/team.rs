//! `TEAM`: a row for each bowler, as a table or as CSV.

use super::line::{ReportLine, wide_title, wrapped};
use super::pagination::{OutputMedium, in_pages};
use crate::programs::bowling::figures::RunningStats;
use crate::programs::bowling::figures::handicap::Handicap;
use crate::programs::bowling::pins::selection::team::{Bowler, Team};
use crate::programs::bowling::pins::theme::{COMMAND, FAULT, FRAME, GOOD, HEADING, LABEL, VALUE};
use crate::programs::bowling::scores::Game;
use crate::ui::wrap;

const CSV_HEADINGS: &str = "bowler,games,average,high game,high series,last 10,handicap";

/// A table's headings, and the widths of the place, the name and the six figures under them.
struct Columns(&'static str, [usize; 8]);

const WIDE: Columns = Columns(
    "     BOWLER               GAMES  AVERAGE  HIGH GAME  HIGH SERIES  LAST 10  HDCP",
    [4, 19, 7, 9, 11, 12, 8, 6],
);
const NARROW: Columns =
    Columns("   BOWLER       GAMES   AVG HIGH  SER LAST10 HDCP", [2, 13, 5, 6, 5, 4, 6, 5]);

pub fn lines(
    team: &Team,
    handicap: Handicap,
    medium: OutputMedium,
) -> impl Iterator<Item = ReportLine> {
    let Columns(headings, widths) = if medium == OutputMedium::Phone { NARROW } else { WIDE };
    let rule = ReportLine::new(FRAME, "*".repeat(medium.width()));
    let heading = vec![
        wide_title(&format!("FILES: {}", team.pattern), "T E A M", team.today, medium),
        ReportLine::default(),
        ReportLine::new(HEADING, headings),
        rule.clone(),
    ];
    let mut terms = format!("* marks the team's best. Handicaps are {handicap}.");
    terms.extend(team.limits.iter().map(|limits| format!(" {limits}")));
    let all = team.total();
    let foot =
        [vec![rule], row("", &all, None, "", widths), wrapped(LABEL, &terms, medium)].concat();
    let rows = (1..).zip(&team.bowlers).map(move |(place, bowler)| {
        let handicap = handicap.for_games(bowler.pins).to_string();
        row(&place.to_string(), bowler, Some(&all), &handicap, widths)
    });
    let notes =
        team.notes.iter().flat_map(move |it| wrapped(FAULT, &format!("NOTE: {it}"), medium));
    in_pages(medium, 0, heading, rows.chain([foot])).chain(notes)
}

/// One bowler's row, and further lines for the rest of a long name. A star marks a high game or
/// series that is the best of the `team`.
fn row(
    place: &str,
    bowler: &Bowler,
    team: Option<&Bowler>,
    handicap: &str,
    widths: [usize; 8],
) -> Vec<ReportLine> {
    /// The most lines that a bowler's long name may wrap onto, so that a page still has room for
    /// its headings.
    const MOST_LINES: usize = 8;
    let right = |column: usize, text: &str| format!("{text:>width$}", width = widths[column]);
    let high = |column: usize, own: RunningStats, best: Option<RunningStats>| {
        let is_best = own.count > 0 && best.is_some_and(|best| best.high == own.high);
        let (colour, star) = if is_best { (GOOD, "*") } else { (LABEL, " ") };
        (colour, right(column, &Game::figure(own.known().map(|own| own.high))) + star)
    };
    let start = |place: &str, name: &str| {
        ReportLine::new(FRAME, right(0, place) + " ")
            .and(COMMAND, format!("{name:width$}", width = widths[1]))
    };
    let (game_colour, game) = high(4, bowler.pins, team.map(|team| team.pins));
    let (series_colour, series) = high(5, bowler.series, team.map(|team| team.series));
    let mut name = wrap(&bowler.name, widths[1]).into_iter().take(MOST_LINES);
    let first = start(place, &name.next().unwrap_or_default())
        .and(LABEL, right(2, &bowler.pins.count.to_string()))
        .and(VALUE, right(3, &bowler.pins.average()))
        .and(game_colour, game)
        .and(series_colour, series)
        .and(LABEL, right(6, &bowler.last_ten.average()))
        .and(VALUE, right(7, handicap));
    std::iter::once(first).chain(name.map(|rest| start("", &rest))).collect()
}

/// The table for a spreadsheet, without its total, so that it can be sorted and summed there.
pub fn csv(team: &Team, handicap: Handicap) -> String {
    let row = |Bowler { name, pins, series, last_ten, .. }: &Bowler| {
        let (games, average, high) = (pins.count, pins.average(), pins.high);
        let series = series.known().map(|series| series.high.to_string()).unwrap_or_default();
        let (name, recent, handicap) =
            (text_cell(name), last_ten.average(), handicap.for_games(*pins));
        format!("{name},{games},{average},{high},{series},{recent},{handicap}\r\n")
    };
    format!("{CSV_HEADINGS}\r\n{}", String::from_iter(team.bowlers.iter().map(row)))
}

/// Quotes a name. A spreadsheet runs even a quoted cell as a formula if it starts with a sign such
/// as `=`, so a name that starts with anything but a letter or a digit gets an apostrophe.
fn text_cell(name: &str) -> String {
    let guard = if name.starts_with(char::is_alphanumeric) { "" } else { "'" };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}
