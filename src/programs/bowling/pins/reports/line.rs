//! The lines that reports are made of. They are coloured on the screen and plain on paper.

use std::fmt;

use super::pagination::OutputMedium;
use crate::pc::display::screen::{COLUMNS, Cell};
use crate::pc::text::shortened;
use crate::pc::{Attribute, Pc, Result, Screen, cp437};
use crate::programs::bowling::pins::selection::Selection;
use crate::programs::bowling::pins::theme::{FRAME, HEADING, LABEL, VALUE};
use crate::programs::bowling::scores::Date;
use crate::ui::wrap;

/// The width in columns of the report as the original PINS manual prints it.
pub const WIDTH: usize = 49;
/// The width of the reports that Dosette adds. It is one less than the screen, because a line that
/// reached the last column would wrap.
pub const FULL_WIDTH: usize = COLUMNS - 1;
/// The width of a figure's label with the dots that follow it.
const LABEL_WIDTH: usize = 40;

/// One line of a report, as pieces of text that each have a colour. The default is a blank line.
#[derive(Clone, Default)]
pub struct ReportLine {
    pieces: Vec<(Attribute, String)>,
    pub starts_page: bool,
}

impl ReportLine {
    pub fn new(colour: Attribute, text: impl Into<String>) -> Self {
        Self::default().and(colour, text)
    }

    /// The lines of the top `rows` of an off-screen drawing, such as a chart.
    pub fn of_drawing(canvas: &Screen, rows: usize) -> impl Iterator<Item = Self> {
        let is_used = |cell: &Cell| cell.glyph != b' ' || cell.attribute.background() != 0;
        let text = |run: &[Cell]| run.iter().map(|cell| cp437::picture(cell.glyph)).collect();
        canvas.lines()[..rows].iter().map(move |row| {
            let length = row[..FULL_WIDTH].iter().rposition(is_used).map_or(0, |last| last + 1);
            let runs = row[..length].chunk_by(|a, b| a.attribute == b.attribute);
            Self {
                pieces: runs.map(|it| (it[0].attribute, text(it))).collect(),
                starts_page: false,
            }
        })
    }

    /// Adds a piece to the end of the line.
    pub fn and(mut self, colour: Attribute, text: impl Into<String>) -> Self {
        self.pieces.push((colour, text.into()));
        self
    }

    /// Draws the line on a row of the screen.
    pub fn draw(&self, screen: &mut Screen, row: usize) {
        self.pieces.iter().fold(1, |column, (colour, text)| screen.put(row, column, *colour, text));
    }

    pub fn width(&self) -> usize {
        self.pieces.iter().map(|(_, text)| text.chars().count()).sum()
    }

    /// Whether this is the row of stars under a heading.
    pub fn is_rule(&self) -> bool {
        matches!(&self.pieces[..], [(FRAME, text)] if text.starts_with('*'))
    }

    /// The plain text, with its line end, and with a form feed before it if it starts a page.
    pub fn on_paper(&self) -> String {
        let text: String = self.pieces.iter().map(|(_, text)| text.as_str()).collect();
        format!("{}{}\n", if self.starts_page { "\x0C" } else { "" }, text.trim_end())
    }
}

/// Prints lines to standard output, until they end or the user presses Esc at `-- More --`.
pub fn show(pc: &mut Pc, lines: impl IntoIterator<Item = ReportLine>) -> Result<()> {
    for line in lines {
        if pc.paging_stopped() {
            break;
        } else if !pc.prints_to_screen() {
            pc.print(&line.on_paper())?;
            continue;
        } else if line.starts_page {
            pc.print("\n")?;
        }
        line.pieces.iter().try_for_each(|(colour, text)| pc.print_in(*colour, text))?;
        pc.print("\n")?;
    }
    Ok(())
}

/// The first line of the manual's pages: the file's name and today's date.
pub fn title(selection: &Selection) -> ReportLine {
    let date = printed_date(selection.today);
    let file = shortened(&format!("FILE: {}", selection.loaded.name()), WIDTH - date.len() - 1);
    ReportLine::new(HEADING, format!("{file:width$}{date}", width = WIDTH - date.len()))
}

/// The first line of a wider page, which has room for its heading between the `subject` and the
/// date.
pub fn wide_title(subject: &str, heading: &str, today: Date, medium: OutputMedium) -> ReportLine {
    let side = if medium == OutputMedium::Phone { 14 } else { 27 };
    let (date, middle) = (printed_date(today), medium.width() - 2 * side);
    ReportLine::new(HEADING, format!("{subject:side$.side$}{heading:^middle$}{date:>side$}"))
}

/// A sentence, broken into lines that fit the medium.
pub fn wrapped(colour: Attribute, text: &str, medium: OutputMedium) -> Vec<ReportLine> {
    wrap(text, medium.width()).into_iter().map(|line| ReportLine::new(colour, line)).collect()
}

/// Writes a date as the manual's report does: `16-DEC-1989`.
fn printed_date(date: Date) -> String {
    format!("{:02}-{}-{}", date.day(), date.month_name(), date.year.unwrap_or(0))
}

/// The start of a section of the report: a blank line, a heading and a row of stars.
pub fn section(heading: &str) -> Vec<ReportLine> {
    let stars = ReportLine::new(FRAME, "*".repeat(WIDTH));
    vec![ReportLine::default(), ReportLine::new(HEADING, heading), stars]
}

/// A label and its value, joined by dots: `GAMES..........     48`.
pub fn figure(label: &str, value: impl fmt::Display) -> ReportLine {
    dotted(label, LABEL_WIDTH).and(VALUE, format!("{value:>7}"))
}

/// Like [`figure`], with a dollar sign in place of the last dot.
pub fn money(label: &str, amount: &str) -> ReportLine {
    dotted(label, LABEL_WIDTH - 1).and(VALUE, format!("${amount:>7}"))
}

fn dotted(label: &str, width: usize) -> ReportLine {
    ReportLine::new(LABEL, label).and(FRAME, ".".repeat(width.saturating_sub(label.len())))
}
