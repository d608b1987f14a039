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
use pagination::{OutputMedium, on_new_page};

/// Returns the lines of a whole report: the `first` page, then page two if it is wanted, and then
/// the graph if it is switched on.
pub fn with_later_pages<'a>(
    first: Vec<ReportLine>,
    has_page_two: bool,
    session: &Session,
    selection: &'a Selection,
    medium: OutputMedium,
) -> impl Iterator<Item = ReportLine> + use<'a> {
    let second = has_page_two.then(|| on_new_page(page_two::lines(selection, medium)));
    let symbol = session.graph_character;
    let graph = session.graph.then(|| graph::lines(selection, symbol, medium, first.len()));
    first.into_iter().chain(second.into_iter().flatten()).chain(graph.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::bowling::figures::frames::FrameFigures;
    use crate::programs::bowling::figures::handicap::Handicap;
    use crate::programs::bowling::frames::ScoreSheet;
    use crate::programs::bowling::pins::selection::team::Team;
    use crate::programs::bowling::pins::selection::{GameFilter, LoadedFile};
    use crate::testing::with_machine;

    #[test]
    fn every_report_for_a_phone_is_as_narrow_as_page_one() {
        const NAME: &str = "The Friday night mixed doubles league of 1989";
        let sheet = ScoreSheet::read("X 9/ S7- 8F X X 9/ 72 X X9/").unwrap();
        let mut figures = FrameFigures::default();
        figures.add(&sheet);
        for count in [1, 9, 11, 43, 44, 172, 173, 900] {
            let row = |n| format!("1989-11-{:02} {} 1 2 3 9 0 0 1\n", 1 + n / 40, n * 97 % 301);
            let text = "\n\n\n".to_string() + &*String::from_iter((0..count).map(row));
            with_machine(&[], "", |pc| {
                let path = pc.disk.resolve_path(&format!("{NAME}.BCF")).unwrap();
                pc.save_at_once(&path, text.as_bytes()).unwrap();
                let (loaded, limits) = (LoadedFile::read(pc, NAME).unwrap(), GameFilter::default());
                let all = Selection::new(pc, &loaded, &limits).unwrap();
                let (team, rule) = (Team::read(pc, "", &limits).unwrap(), Handicap::default());
                let (phone, framed) = (OutputMedium::Phone, [(all.games[0], Some(sheet.clone()))]);
                let mut lines = trend::lines(&all, phone);
                assert!(lines.len() <= phone.page_lines(), "{count} games");
                lines.extend(page_one::lines(&all));
                lines.extend(page_two::lines(&all, phone));
                lines.extend(graph::lines(&all, '*', phone, 0));
                lines.extend(frames::lines(&all, &figures, phone));
                lines.extend(sheets::lines(&all, &framed, phone));
                lines.extend(handicap::lines(rule, &all, phone));
                lines.extend(team::lines(&team, rule, phone));
                for line in lines {
                    assert!(line.width() <= line::WIDTH, "{}", line.on_paper());
                }
            });
        }
    }
}
