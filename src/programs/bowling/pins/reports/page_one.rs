//! The summary: page one, as the manual prints it.

use super::line::{ReportLine, figure, money, section, title};
use crate::pc::text::counted;
use crate::programs::bowling::figures::{RunningStats, divide, last_ten, series, tenths};
use crate::programs::bowling::pins::selection::Selection;
use crate::programs::bowling::pins::theme::FAULT;
use crate::programs::bowling::scores::{Cents, CountColumn, Game, PERFECT_GAME};

/// The lowest score of each band under SCORING PERCENTAGES. The manual shows those from 100 to 224.
const BANDS: [u16; 10] = [0, 100, 121, 140, 160, 180, 200, 225, 250, 275];

/// The figures that are gathered in one pass over the games, as a file may have a million.
#[derive(Default)]
struct Summary {
    pins: RunningStats,
    lowest: u16,
    counts: [RunningStats; 6],
    /// Each game's spares and strikes added together, which bowlers call marks.
    marks: RunningStats,
    cash: RunningStats,
    games_in_band: [i64; BANDS.len()],
}

impl Summary {
    fn of(games: &[Game]) -> Self {
        let mut summary = Self { lowest: PERFECT_GAME, ..Self::default() };
        for game in games {
            summary.pins.add(game.pins);
            summary.lowest = summary.lowest.min(game.pins);
            let bands_reached = BANDS.iter().filter(|&&lowest| lowest <= game.pins).count();
            summary.games_in_band[bands_reached - 1] += 1;
            for (tally, count) in summary.counts.iter_mut().zip(game.counts) {
                tally.add_if_known(count);
            }
            let marks = game[CountColumn::Spares].zip(game[CountColumn::Strikes]);
            summary.marks.add_if_known(marks.map(|(a, b)| i64::from(a) + i64::from(b)));
            summary.cash.add_if_known(game.cash.map(|cash| cash.0));
        }
        summary
    }
}

pub fn lines(selection: &Selection) -> Vec<ReportLine> {
    let games = &*selection.games;
    let Summary { pins, lowest, counts, marks, cash, games_in_band } = Summary::of(games);
    let series = RunningStats::of(series(games));
    let each_count = |value: fn(RunningStats) -> String| {
        CountColumn::ALL.map(|count| {
            let value = counts[count as usize].known().map(value);
            figure(&count.name().to_uppercase(), Game::figure(value))
        })
    };
    let dollars = |cents| Game::figure(cash.known().and(Some(Cents(cents))));
    let high = |tally: RunningStats| Game::figure(tally.known().map(|tally| tally.high));
    let mut lines = vec![title(selection)];

    lines.extend(section("O V E R A L L   T O T A L S"));
    lines.extend([figure("GAMES", pins.count), figure("TOTAL PINS", pins.total)]);
    lines.extend(each_count(|tally| tally.total.to_string()));
    lines.push(money("CASH STANDING", &dollars(cash.total)));

    lines.extend(section("S U M M A R Y   A V E R A G E S / P E R   G A M E"));
    lines.push(figure("OVERALL PIN AVERAGE", pins.average()));
    lines.push(figure("LAST 10 GAMES", last_ten(games).average()));
    lines.push(figure("SERIES", series.average()));
    lines.extend(each_count(RunningStats::average));
    lines.push(money("CASH PER GAME", &dollars(divide(cash.total, cash.count))));

    lines.extend(section("H I G H S  /  L O W S"));
    lines.push(figure("BEST GAME", pins.high));
    lines.push(figure("HIGH SERIES", series.high));
    lines.push(figure(" \"   SPARES", high(counts[CountColumn::Spares as usize])));
    lines.push(figure(" \"   STRIKES", high(counts[CountColumn::Strikes as usize])));
    lines.push(figure(" \"   MARKS", high(marks)));
    lines.push(figure(" \"   10TH FRAME", high(counts[CountColumn::Tenth as usize])));
    lines.push(figure("MOST EMBARRASSING GAME", lowest));

    lines.extend(section("S C O R I N G   P E R C E N T A G E S"));
    for (band, &games) in games_in_band.iter().enumerate().filter(|(_, games)| **games > 0) {
        let highest = BANDS.get(band + 1).map_or(PERFECT_GAME, |next| next - 1);
        let share = tenths(100 * games, pins.count);
        lines.push(figure(&format!("{:03}-{highest:03}", BANDS[band]), format!("{share:>9}")));
    }

    if selection.loaded.file.unreadable > 0 {
        let rows = counted(selection.loaded.file.unreadable, "unreadable row");
        lines.push(ReportLine::default());
        lines.push(ReportLine::new(FAULT, format!("NOTE: this report lacks {rows}.")));
    }
    lines
}

pub fn series_warning(selection: &Selection) -> Option<String> {
    let warning = "The series figures are zero: no date has three games in a row.";
    series(&selection.games).next().is_none().then(|| warning.into())
}
