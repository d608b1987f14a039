//! The lines that reports are made of. They are coloured on the screen and plain on paper.

use std::fmt;

use super::theme::{FRAME, HEADING, LABEL, LEADER, VALUE};
use crate::pc::{Attribute, Pc, Result};

/// The width of the manual's report.
pub const WIDTH: usize = 49;
/// The width of a figure's label with the dots that follow it.
const LABEL_WIDTH: usize = 40;

/// Pieces of text, each with its colour. The default is a blank line.
#[derive(Clone, Default)]
pub struct ReportLine(pub Vec<(Attribute, String)>);

impl ReportLine {
    pub fn new(colour: Attribute, text: impl Into<String>) -> Self {
        Self(vec![(colour, text.into())])
    }

    /// Adds a piece to the end of the line.
    pub fn and(mut self, colour: Attribute, text: impl Into<String>) -> Self {
        self.0.push((colour, text.into()));
        self
    }
}

impl fmt::Display for ReportLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, text)| f.write_str(text))
    }
}

/// Prints lines on the console, until they end or the user presses Esc at `-- More --`.
pub fn show(pc: &mut Pc, lines: impl IntoIterator<Item = ReportLine>) -> Result<()> {
    for line in lines {
        if pc.paging_stopped() {
            break;
        }
        line.0.iter().try_for_each(|(colour, text)| pc.print_in(*colour, text))?;
        pc.print("\n")?;
    }
    Ok(())
}

/// A blank line, a heading and a row of stars.
pub fn section(heading: &str) -> Vec<ReportLine> {
    let stars = ReportLine::new(FRAME, "*".repeat(WIDTH));
    vec![ReportLine::default(), ReportLine::new(HEADING, heading), stars]
}

/// `GAMES...................................     48`
pub fn figure(label: &str, value: impl fmt::Display) -> ReportLine {
    dotted(label, LABEL_WIDTH).and(VALUE, format!("{value:>7}"))
}

/// `CASH STANDING..........................$  50.85`
pub fn money(label: &str, amount: &str) -> ReportLine {
    dotted(label, LABEL_WIDTH - 1).and(VALUE, format!("${amount:>7}"))
}

fn dotted(label: &str, width: usize) -> ReportLine {
    ReportLine::new(LABEL, label).and(LEADER, ".".repeat(width.saturating_sub(label.len())))
}
