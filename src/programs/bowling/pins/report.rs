//! The summary: page one, as the manual prints it.

use std::fmt;

use super::figures::{Tally, divide, series, tenths};
use super::session::Selection;
use crate::pc::text::counted;
use crate::programs::bowling::scores::{Cents, Count, Date, Game, PERFECT_GAME};

pub const WIDTH: usize = 49;
/// A label and its dots.
const LABEL: usize = 40;
const RECENT_GAMES: usize = 10;
/// The lowest score of each band: the manual's six, and ours below and above them.
const BANDS: [u16; 10] = [0, 100, 121, 140, 160, 180, 200, 225, 250, 275];

pub enum Line {
    Blank,
    Heading(String),
    Rule,
    Figure { label: String, dots: String, value: String },
    Note(String),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Heading(text) | Self::Note(text) => f.write_str(text),
            Self::Rule => f.write_str(&"*".repeat(WIDTH)),
            Self::Figure { label, dots, value } => write!(f, "{label}{dots}{value}"),
        }
    }
}

#[derive(Default)]
struct Summary {
    pins: Tally,
    lowest: Option<u16>,
    recent: Tally,
    series: Tally,
    counts: [Tally; 6],
    marks: Tally,
    cash: Tally,
    bands: [i64; BANDS.len()],
}

impl Summary {
    fn of(games: &[Game]) -> Self {
        let mut summary = Self {
            recent: Tally::of_pins(&games[games.len().saturating_sub(RECENT_GAMES)..]),
            series: Tally::of(series(games)),
            ..Self::default()
        };
        for game in games {
            summary.pins.add(game.pins);
            summary.lowest = Some(summary.lowest.unwrap_or(game.pins).min(game.pins));
            summary.bands[BANDS.iter().filter(|&&lowest| lowest <= game.pins).count() - 1] += 1;
            for (tally, count) in summary.counts.iter_mut().zip(game.counts) {
                count.into_iter().for_each(|count| tally.add(count));
            }
            if let (Some(spares), Some(strikes)) = (game[Count::Spares], game[Count::Strikes]) {
                summary.marks.add(i64::from(spares) + i64::from(strikes));
            }
            if let Some(Cents(cents)) = game.cash {
                summary.cash.add(cents);
            }
        }
        summary
    }

    fn each_count<T: fmt::Display>(&self, value: fn(Tally) -> T) -> [Line; 6] {
        Count::ALL.map(|count| {
            let value = self.counts[count as usize].known().map(value);
            figure(&count.name().to_uppercase(), Game::figure(value))
        })
    }

    fn totals(&self) -> Vec<Line> {
        let mut lines = section("O V E R A L L   T O T A L S");
        lines.extend([figure("GAMES", self.pins.count), figure("TOTAL PINS", self.pins.total)]);
        lines.extend(self.each_count(|tally| tally.total));
        lines.push(money("CASH STANDING", self.cash.known().map(|cash| cash.total)));
        lines
    }

    fn averages(&self) -> Vec<Line> {
        let mut lines = section("S U M M A R Y   A V E R A G E S / P E R   G A M E");
        lines.extend([
            figure("OVERALL PIN AVERAGE", self.pins.average()),
            figure("LAST 10 GAMES", self.recent.average()),
            figure("SERIES", self.series.average()),
        ]);
        lines.extend(self.each_count(Tally::average));
        let cash = self.cash.known().map(|cash| divide(cash.total, cash.count));
        lines.push(money("CASH PER GAME", cash));
        lines
    }

    fn highs(&self) -> Vec<Line> {
        let high = |tally: Tally| Game::figure(tally.known().map(|tally| tally.high));
        let mut lines = section("H I G H S  /  L O W S");
        lines.extend([
            figure("BEST GAME", self.pins.high),
            figure("HIGH SERIES", self.series.high),
            figure(" \"   SPARES", high(self.counts[Count::Spares as usize])),
            figure(" \"   STRIKES", high(self.counts[Count::Strikes as usize])),
            figure(" \"   MARKS", high(self.marks)),
            figure(" \"   10TH FRAME", high(self.counts[Count::Tenth as usize])),
            figure("MOST EMBARRASSING GAME", Game::figure(self.lowest)),
        ]);
        lines
    }

    fn percentages(&self) -> Vec<Line> {
        let mut lines = section("S C O R I N G   P E R C E N T A G E S");
        for (band, &games) in self.bands.iter().enumerate().filter(|(_, games)| **games > 0) {
            let highest = BANDS.get(band + 1).map_or(PERFECT_GAME, |next| next - 1);
            let share = tenths(100 * games, self.pins.count);
            lines.push(figure(&format!("{:03}-{highest:03}", BANDS[band]), format!("{share:>9}")));
        }
        lines
    }
}

pub fn lines(selection: Selection, today: Date) -> Vec<Line> {
    let summary = Summary::of(selection.games);
    let mut lines = vec![title(selection, today)];
    for section in [Summary::totals, Summary::averages, Summary::highs, Summary::percentages] {
        lines.extend(section(&summary));
    }
    if selection.unreadable > 0 {
        let rows = counted(selection.unreadable, "unreadable row");
        lines.extend([Line::Blank, Line::Note(format!("NOTE: this report lacks {rows}."))]);
    }
    lines
}

/// The first line of each page.
pub fn title(selection: Selection, today: Date) -> Line {
    let date = format!("{:02}-{}-{}", today.day(), today.month_name(), today.year.unwrap_or(0));
    let file = format!("FILE: {}", selection.name());
    Line::Heading(format!("{file:width$}{date}", width = WIDTH - date.len()))
}

pub fn section(heading: &str) -> Vec<Line> {
    vec![Line::Blank, Line::Heading(heading.into()), Line::Rule]
}

pub fn figure(label: &str, value: impl fmt::Display) -> Line {
    let dots = ".".repeat(LABEL.saturating_sub(label.len()));
    Line::Figure { label: label.into(), dots, value: format!("{value:>7}") }
}

/// The dollar sign takes the place of the last dot.
fn money(label: &str, cents: Option<i64>) -> Line {
    let value = format!("${:>7}", Game::figure(cents.map(Cents)));
    Line::Figure { label: label.into(), dots: ".".repeat(LABEL - 1 - label.len()), value }
}
