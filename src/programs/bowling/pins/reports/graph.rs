//! The graph: a bar for each game.

use super::line::{ReportLine, title};
use super::pagination::{OutputMedium, in_pages, on_new_page};
use crate::pc::{Attribute, Colour};
use crate::programs::bowling::pins::selection::Selection;
use crate::programs::bowling::pins::theme::{FRAME, HEADING, LABEL, VALUE};
use crate::programs::bowling::scores::Game;

/// The score at which the graph's scale starts. It is above zero so that, at two pins to a column,
/// the graph fits in 132 columns.
const BOTTOM: usize = 20;
const TOP: usize = 260;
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
const PHONE_SCALE: usize = 8;

/// The graph, with its scale at the top of every page. On paper it starts a new page. On the screen
/// it follows the report's `lines_above`.
pub fn lines<'a>(
    selection: &'a Selection,
    symbol: char,
    medium: OutputMedium,
    lines_above: usize,
) -> impl Iterator<Item = ReportLine> + use<'a> {
    let name = ReportLine::new(HEADING, HEADING_TEXT);
    let (top, heading, scale, lines_above) = match medium {
        OutputMedium::Screen => {
            (vec![ReportLine::default()], with_key(name, symbol), SCREEN_SCALE, lines_above)
        }
        OutputMedium::Phone => (vec![ReportLine::default()], name, PHONE_SCALE, lines_above),
        OutputMedium::Paper => {
            (on_new_page([title(selection), ReportLine::default()]).collect(), name, PAPER_SCALE, 0)
        }
    };
    let [numbers, ticks] = ruler(scale);
    let bars = selection.games.iter().map(move |game| vec![bar(game, scale, symbol)]);
    let pages = in_pages(medium, lines_above + top.len(), vec![heading, numbers, ticks], bars);
    let needs_footnote = selection.games.iter().any(|game| usize::from(game.pins) > TOP);
    let footnote = format!("{OFF_THE_SCALE} marks a game that is off the scale.");
    top.into_iter().chain(pages).chain(needs_footnote.then(|| ReportLine::new(LABEL, footnote)))
}

/// Adds a key to the colours of the bars.
fn with_key(heading: ReportLine, symbol: char) -> ReportLine {
    COLOURS.iter().fold(heading.and(HEADING, "   "), |line, &(_, colour, range)| {
        line.and(Attribute::ink(colour), format!("  {symbol} {range}"))
    })
}

/// Returns the graph's scale as two lines: the scores, and the tick marks under them.
fn ruler(scale: usize) -> [ReportLine; 2] {
    let step = if scale == PHONE_SCALE { 40 } else { 20 };
    let width = step / scale;
    let mut numbers = format!("{BOTTOM:>first$}", first = LABEL_WIDTH + 1);
    let mut ticks = String::from("DATE   PIN+");
    for pins in (BOTTOM + step..=TOP).step_by(step) {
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
