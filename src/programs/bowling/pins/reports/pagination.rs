//! Cutting a long report into pages, each under its heading.

use std::rc::Rc;

use super::line::{FULL_WIDTH, ReportLine, WIDTH};
use crate::pc::display::screen::ROWS;
use crate::pc::{PAGE_LINES, Pc};

/// How many of the 66 lines of a printed page are used. The rest are margins.
const LINES_ON_PAPER: usize = 60;
/// How many lines the report viewer shows above its key bar.
pub const LINES_IN_VIEWER: usize = ROWS - 1;

/// What a report is laid out for. A copy on the disk is laid out for paper.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputMedium {
    Screen,
    /// The layout for the report viewer on an upright phone, where every report is as narrow as the
    /// summary page.
    Phone,
    Paper,
}

impl OutputMedium {
    /// The medium for whatever the user is looking at.
    pub fn of_screen(pc: &Pc) -> Self {
        if pc.is_narrow() { Self::Phone } else { Self::Screen }
    }

    /// Returns the width in columns, on this medium, of the reports that the original PINS did not
    /// have.
    pub fn width(self) -> usize {
        if self == Self::Phone { WIDTH } else { FULL_WIDTH }
    }

    pub fn page_lines(self) -> usize {
        match self {
            Self::Screen => PAGE_LINES,
            Self::Phone => LINES_IN_VIEWER,
            Self::Paper => LINES_ON_PAPER,
        }
    }
}

/// Puts `heading` at the top of each page of `blocks`. A block is a few lines that stay together.
/// The first page has `lines_above` on it already.
pub fn in_pages(
    medium: OutputMedium,
    lines_above: usize,
    heading: Vec<ReportLine>,
    blocks: impl Iterator<Item = Vec<ReportLine>>,
) -> impl Iterator<Item = ReportLine> {
    let height = medium.page_lines();
    let heading = Rc::new(heading);
    in_headed_pages(medium, height, lines_above, blocks.map(move |block| (heading.clone(), block)))
}

/// As [`in_pages`], for several tables in a row. The blocks of one table share its heading.
pub fn in_headed_pages(
    medium: OutputMedium,
    height: usize,
    lines_above: usize,
    blocks: impl Iterator<Item = (Rc<Vec<ReportLine>>, Vec<ReportLine>)>,
) -> impl Iterator<Item = ReportLine> {
    let mut room = height - lines_above % height;
    let mut present = Rc::default();
    blocks.flat_map(move |(heading, block)| {
        let mut lines = if Rc::ptr_eq(&heading, &present) { Vec::new() } else { heading.to_vec() };
        present = heading.clone();
        if lines.len() + block.len() > room {
            // Blank lines fill the screen up to `-- More --`. Paper is moved on by a form feed.
            lines = match medium {
                OutputMedium::Paper => on_new_page(heading.to_vec()).collect(),
                _ => [vec![ReportLine::default(); room], heading.to_vec()].concat(),
            };
            room = height - heading.len();
        } else {
            room -= lines.len();
        }
        room -= block.len();
        lines.into_iter().chain(block)
    })
}

/// The same lines, starting on a new sheet of paper.
pub fn on_new_page(
    lines: impl IntoIterator<Item = ReportLine>,
) -> impl Iterator<Item = ReportLine> {
    lines.into_iter().enumerate().map(|(index, mut line)| {
        line.starts_page |= index == 0;
        line
    })
}
