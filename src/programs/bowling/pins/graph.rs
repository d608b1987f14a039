//! The graph: a bar for each game.

use super::report;
use super::session::Selection;
use super::theme::{FRAME, HEADING, LABEL, THEME, VALUE};
use crate::pc::{Attribute, Colour, Pc, Result};
use crate::programs::bowling::scores::{Date, Game};
use crate::ui::{self, Message};

/// The scale starts above zero so that a label and two pins a column fit in 132 columns.
const BOTTOM: usize = 20;
const TOP: usize = 260;
const PINS_A_TICK: usize = 20;
/// `NOV-12 158 `, whose last column is the bottom of the scale.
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

/// Pins to a column.
#[derive(Clone, Copy)]
struct Scale(usize);

impl Scale {
    const PAPER: Self = Self(2);
    const SCREEN: Self = Self(4);

    /// Each number is centred on its tick.
    fn numbers(self) -> String {
        let width = PINS_A_TICK / self.0;
        let ticks = (BOTTOM + PINS_A_TICK..=TOP).step_by(PINS_A_TICK);
        let numbers: String = ticks.map(|pins| format!("{pins:>width$}")).collect();
        format!("{BOTTOM:>first$}{numbers}", first = LABEL_WIDTH + 1)
    }

    fn ruler(self) -> String {
        let division = format!("{:->width$}", '+', width = PINS_A_TICK / self.0);
        format!("DATE   PIN+{}", division.repeat((TOP - BOTTOM) / PINS_A_TICK))
    }

    fn bar(self, game: &Game, character: char) -> String {
        let pins = usize::from(game.pins);
        let bar = character.to_string().repeat((pins.clamp(BOTTOM, TOP) - BOTTOM) / self.0);
        if pins > TOP { bar + OFF_THE_SCALE } else { bar }
    }
}

fn footnote(games: &[Game]) -> Option<String> {
    let is_needed = games.iter().any(|game| usize::from(game.pins) > TOP);
    is_needed.then(|| format!("{OFF_THE_SCALE} marks a game that is off the scale."))
}

/// For disk and printer, within 132 columns.
pub fn lines(
    selection: Selection<'_>,
    today: Date,
    character: char,
) -> impl Iterator<Item = String> {
    let scale = Scale::PAPER;
    let title = report::title(selection, today).to_string();
    let bars = selection.games.iter().map(move |game| {
        let line =
            format!("{} {:03} {}", game.date.without_year(), game.pins, scale.bar(game, character));
        line.trim_end().to_string()
    });
    [title, String::new(), HEADING_TEXT.into(), scale.numbers(), scale.ruler()]
        .into_iter()
        .chain(bars)
        .chain(footnote(selection.games))
}

pub fn show(pc: &mut Pc, games: &[Game], character: char) -> Result<()> {
    let scale = Scale::SCREEN;
    pc.print_in(HEADING, &format!("\n{HEADING_TEXT}   "))?;
    for (_, colour, range) in COLOURS {
        pc.print_in(Attribute::ink(colour), &format!("  {character} {range}"))?;
    }
    pc.print_in(VALUE, &format!("\n{}\n", scale.numbers()))?;
    ui::print_pieces(pc, &[(FRAME, &scale.ruler())])?;
    for game in games {
        if pc.paging_stopped() {
            break;
        }
        let band = COLOURS.iter().rfind(|(lowest, ..)| *lowest <= game.pins);
        let ink = band.map_or(VALUE, |&(_, colour, _)| Attribute::ink(colour));
        let (date, pins) = (game.date.without_year().to_string(), format!(" {:03} ", game.pins));
        ui::print_pieces(
            pc,
            &[(LABEL, &date), (VALUE, &pins), (ink, &scale.bar(game, character))],
        )?;
    }
    footnote(games).map_or(Ok(()), |note| THEME.say(pc, &Message::plain(note)))
}
