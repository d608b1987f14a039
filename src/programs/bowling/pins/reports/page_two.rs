//! Page two: each night, each month, and how often the bowler strikes, spares and converts.

use std::collections::HashMap;
use std::rc::Rc;

use super::line::{ReportLine, figure, section, title};
use super::pagination::{OutputMedium, in_headed_pages};
use crate::programs::bowling::figures::{RunningStats, SuccessRate, group_by_date, nights};
use crate::programs::bowling::pins::selection::Selection;
use crate::programs::bowling::pins::theme::{COMMAND, HEADING, LABEL, VALUE};
use crate::programs::bowling::scores::{CountColumn, Date, Game};

/// Lays out page two. The lines are made one at a time, because a file may have a million nights.
pub fn lines(selection: &Selection, medium: OutputMedium) -> impl Iterator<Item = ReportLine> {
    let games = &*selection.games;
    let mut years = games.iter().filter_map(|game| game.date.year);
    let spans_years = years.next().is_some_and(|first| years.any(|year| year != first));
    let shown = move |date: Date| if spans_years { date } else { date.without_year() };

    let mut so_far = RunningStats::default();
    let nights = nights(games).map(move |(date, night)| {
        night.iter().for_each(|game| so_far.add(game.pins));
        let running = format!("{:>10}", so_far.average());
        row(&shown(date).to_string(), RunningStats::of_pins(night)).and(LABEL, running)
    });
    let months = months(games).into_iter().map(move |(date, pins)| {
        let year = shown(date).year.map_or_else(String::new, |year| format!("-{year}"));
        row(&format!("{}{year}", date.month_name()), pins)
    });
    let heading = |name, columns| [section(name), vec![ReportLine::new(HEADING, columns)]].concat();
    let mut by_night = heading(
        "P A G E   T W O  /  N I G H T   B Y   N I G H T",
        "DATE         GAMES      TOTAL   AVERAGE   RUNNING",
    );
    by_night.insert(0, title(selection));
    let by_month =
        heading("M O N T H   B Y   M O N T H", "MONTH        GAMES      TOTAL   AVERAGE");
    let (by_night, by_month) = (Rc::new(by_night), Rc::new(by_month));
    let rates = (Rc::new(section("R A T E S  /  P E R   C E N T")), rates(games).into());
    let nights = nights.map(move |line| (by_night.clone(), vec![line]));
    let months = months.map(move |line| (by_month.clone(), vec![line]));
    // On paper, page two gets no form feeds or repeated headings, however long it is.
    let height = if medium == OutputMedium::Paper { usize::MAX } else { medium.page_lines() };
    in_headed_pages(medium, height, 0, nights.chain(months).chain([rates]))
}

fn row(label: &str, pins: RunningStats) -> ReportLine {
    let RunningStats { count, total, .. } = pins;
    ReportLine::new(COMMAND, format!("{label:11}"))
        .and(LABEL, format!("{count:>7}{total:>11}"))
        .and(VALUE, format!("{:>10}", pins.average()))
}

/// Each month's pins. When a month appears a second time it is taken to belong to another season,
/// unless both times give the same year.
fn months(games: &[Game]) -> Vec<(Date, RunningStats)> {
    let mut months: Vec<(Date, RunningStats)> = Vec::new();
    let mut row_of_month = HashMap::new();
    for (date, run) in group_by_date(games, Date::month) {
        let index = match date.year {
            Some(year) => *row_of_month.entry((year, date.month())).or_insert(months.len()),
            None => months.len(),
        };
        if index == months.len() {
            months.push((date, RunningStats::default()));
        }
        run.iter().for_each(|game| months[index].1.add(game.pins));
    }
    months
}

fn rates(games: &[Game]) -> [ReportLine; 3] {
    use CountColumn::{Converts, Opens, Spares, Splits, Strikes};
    [
        rate("STRIKE RATE", games, Strikes, &[Strikes, Spares, Opens]),
        rate("SPARE RATE", games, Spares, &[Spares, Opens]),
        rate("SPLIT CONVERSION", games, Converts, &[Splits]),
    ]
}

/// The count `success` as a percentage of the sum of the counts `attempts`. A game that lacks any
/// of those counts is left out.
fn rate(label: &str, games: &[Game], success: CountColumn, attempts: &[CountColumn]) -> ReportLine {
    let mut rate = SuccessRate::default();
    for game in games {
        let tried: Option<i64> = attempts.iter().map(|&count| game[count].map(i64::from)).sum();
        if let (Some(succeeded), Some(tried)) = (game[success], tried) {
            rate.made += i64::from(succeeded);
            rate.chances += tried;
        }
    }
    figure(&rate.label(label), format!("{:>9}", rate.per_cent()))
}
