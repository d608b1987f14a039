//! The graph: a bar for each game.

use super::report;
use super::report_line::{self, ReportLine};
use super::session::Selection;
use super::theme::{FRAME, HEADING, LABEL, VALUE};
use crate::pc::{Attribute, Colour, Pc, Result};
use crate::programs::bowling::scores::{Date, Game};

/// The scale starts above zero so that, at two pins to a column, the graph fits in 132 columns.
const BOTTOM: usize = 20;
const TOP: usize = 260;
const PINS_PER_TICK: usize = 20;
/// The width of a bar's label, such as `NOV-12 158 `. The scale starts in its last column.
const LABEL_WIDTH: usize = 11;
const HEADING_TEXT: &str = "G A M E   B Y   G A M E";
const OFF_THE_SCALE: &str = ">";

/// The lowest score of each colour of bar on the screen.
const COLOURS: [(u16, Colour, &str); 4] = [
    (0, Colour::LightRed, "under 140"),
    (140, Colour::Yellow, "140-169"),
    (170, Colour::LightGreen, "170-199"),
    (200, Colour::LightCyan, "200 and up"),
];

/// How many pins one column of a bar stands for.
const PAPER_SCALE: usize = 2;
const SCREEN_SCALE: usize = 4;

/// The graph for disk and printer.
pub fn lines(selection: Selection, today: Date, symbol: char) -> impl Iterator<Item = ReportLine> {
    let heading = ReportLine::new(HEADING, HEADING_TEXT);
    let top = [report::title(selection, today), ReportLine::default(), heading];
    top.into_iter().chain(scale_and_bars(selection.games, PAPER_SCALE, symbol))
}

/// Shows the graph on the screen, under a key to its colours.
pub fn show(pc: &mut Pc, games: &[Game], symbol: char) -> Result<()> {
    let mut heading = ReportLine::new(HEADING, format!("\n{HEADING_TEXT}   "));
    for (_, colour, range) in COLOURS {
        heading = heading.and(Attribute::ink(colour), format!("  {symbol} {range}"));
    }
    report_line::show(pc, [heading].into_iter().chain(scale_and_bars(games, SCREEN_SCALE, symbol)))
}

fn scale_and_bars(games: &[Game], scale: usize, symbol: char) -> impl Iterator<Item = ReportLine> {
    let needs_footnote = games.iter().any(|game| usize::from(game.pins) > TOP);
    let footnote = format!("{OFF_THE_SCALE} marks a game that is off the scale.");
    let bars = games.iter().map(move |game| bar(game, scale, symbol));
    let footnote = needs_footnote.then(|| ReportLine::new(LABEL, footnote));
    ruler(scale).into_iter().chain(bars).chain(footnote)
}

/// A line of scores, and under it a line of ticks.
fn ruler(scale: usize) -> [ReportLine; 2] {
    let width = PINS_PER_TICK / scale;
    let mut numbers = format!("{BOTTOM:>first$}", first = LABEL_WIDTH + 1);
    let mut ticks = String::from("DATE   PIN+");
    for pins in (BOTTOM + PINS_PER_TICK..=TOP).step_by(PINS_PER_TICK) {
        numbers += &format!("{pins:>width$}");
        ticks += &format!("{:->width$}", '+');
    }
    [ReportLine::new(VALUE, numbers), ReportLine::new(FRAME, ticks)]
}

fn bar(game: &Game, scale: usize, symbol: char) -> ReportLine {
    let pins = usize::from(game.pins);
    let mut bar = symbol.to_string().repeat((pins.clamp(BOTTOM, TOP) - BOTTOM) / scale);
    if pins > TOP {
        bar += OFF_THE_SCALE;
    }
    let band = COLOURS.iter().rfind(|(lowest, ..)| *lowest <= game.pins);
    let ink = band.map_or(VALUE, |&(_, colour, _)| Attribute::ink(colour));
    let date = game.date.without_year().to_string();
    ReportLine::new(LABEL, date).and(VALUE, format!(" {pins:03} ")).and(ink, bar)
}
