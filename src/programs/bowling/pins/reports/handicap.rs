//! `HDCP`: a bowler's handicap, with the figures that it comes from.

use super::line::{ReportLine, figure, section, wrapped};
use super::pagination::OutputMedium;
use crate::pc::text::counted;
use crate::programs::bowling::figures::RunningStats;
use crate::programs::bowling::figures::handicap::Handicap;
use crate::programs::bowling::pins::selection::Selection;
use crate::programs::bowling::pins::theme::{LABEL, VALUE};
use crate::programs::bowling::scores::Game;

/// The handicap and how it was calculated, in one line for the screen.
pub fn sentence(handicap: Handicap, games: &[Game]) -> ReportLine {
    let pins = RunningStats::of_pins(games);
    let (average, games) = (pins.whole_average(), counted(pins.count, "game"));
    ReportLine::new(VALUE, format!("Handicap {}", handicap.for_games(pins)))
        .and(LABEL, format!(", at {handicap}, for an average of {average} over {games}."))
}

/// The handicap and how it was calculated, as a section of a page to hand to the league's
/// secretary.
pub fn lines(handicap: Handicap, selection: &Selection, medium: OutputMedium) -> Vec<ReportLine> {
    let pins = RunningStats::of_pins(&selection.games);
    let mut lines = section("L E A G U E   H A N D I C A P");
    lines.extend([
        figure("GAMES", pins.count),
        figure("AVERAGE, WITHOUT ITS FRACTION", pins.whole_average()),
        figure("BASIS", handicap.basis),
        figure("PERCENTAGE", handicap.percentage),
        figure("HANDICAP", handicap.for_games(pins)),
    ]);
    lines.extend(selection.limits.describe().iter().flat_map(|it| wrapped(LABEL, it, medium)));
    lines
}
