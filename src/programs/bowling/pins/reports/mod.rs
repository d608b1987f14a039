//! The layout of each report. A report turns a selection of games into [`line::ReportLine`]s, which
//! the commands then send to the screen, a file or a printer.

pub mod frames;
mod graph;
pub mod handicap;
pub mod line;
pub mod mph;
pub mod page_one;
pub mod page_two;
pub mod pagination;
pub mod sheets;
pub mod team;
pub mod trend;

use super::selection::Selection;
use super::session::Session;
use line::ReportLine;
use pagination::{Medium, on_new_page};

/// The `first` page, then page two if it is wanted, and then the graph if it is switched on.
pub fn with_later_pages<'a>(
    first: Vec<ReportLine>,
    has_page_two: bool,
    session: &Session,
    selection: &'a Selection,
    medium: Medium,
) -> impl Iterator<Item = ReportLine> + use<'a> {
    let second = has_page_two.then(|| on_new_page(page_two::lines(selection, medium)));
    let symbol = session.graph_character;
    let graph = session.graph.then(|| graph::lines(selection, symbol, medium, first.len()));
    first.into_iter().chain(second.into_iter().flatten()).chain(graph.into_iter().flatten())
}
