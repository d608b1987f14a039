//! `CALC` and `/CALC`: the report, to the screen, the disk and the printers.

use super::report::{self, Line};
use super::session::{Loaded, Selection, Session};
use super::theme::{FAULT, FRAME, HEADING, LABEL, LEADER, THEME, VALUE};
use super::{figures, graph, page_two};
use crate::pc::{ErrorLevel, Pc, Port, Result, Target, text};
use crate::programs::bowling::scores::Date;
use crate::ui::{self, Message, Progress};

const NO_SERIES: &str = "The series figures are zero: no date has three games in a row.";
const FORM_FEED: char = '\x0C';
/// Lines are gathered into writes of about this many bytes.
const BATCH: usize = 32 * 1024;

/// `P NAME /CALC`.
pub fn and_end(pc: &mut Pc, session: &mut Session, name: &str) -> Result<ErrorLevel> {
    session.loaded = Some(Loaded::read(pc, name)?);
    let (loaded, selection) = (session.loaded()?, session.selection()?);
    let mut warnings: Vec<&str> = loaded.file.warnings.iter().map(String::as_str).collect();
    if !selection.games.is_empty() {
        show(pc, &report::lines(selection, pc.clock.now().into()))?;
        warnings.extend(series_warning(selection));
    }
    for warning in warnings {
        ui::alert_wrapped(pc, warning)?;
    }
    loaded.check_has_games()?;
    Ok(if selection.unreadable > 0 { ErrorLevel::FAILED } else { ErrorLevel::OK })
}

/// The copies are made first, so that Esc at `-- More --` cannot cut them short.
pub fn command(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection()?;
    let report = report::lines(selection, pc.clock.now().into());
    let mut remarks = make_copies(pc, session, selection, &report)?;
    remarks.extend(series_warning(selection).map(Message::warning));
    pc.paged(|pc| {
        show(pc, &report)?;
        if session.graph {
            graph::show(pc, selection.games, session.graph_character)
        } else {
            Ok(())
        }
    })?;
    for remark in remarks {
        THEME.say(pc, &remark)?;
    }
    Ok(())
}

fn series_warning(selection: Selection) -> Option<&'static str> {
    figures::series(selection.games).next().is_none().then_some(NO_SERIES)
}

fn show(pc: &mut Pc, report: &[Line]) -> Result<()> {
    report.iter().try_for_each(|line| match line {
        Line::Figure { label, dots, value } => {
            ui::print_pieces(pc, &[(LABEL, label), (LEADER, dots), (VALUE, value)])
        }
        Line::Heading(text) => ui::print_pieces(pc, &[(HEADING, text)]),
        Line::Note(text) => ui::print_pieces(pc, &[(FAULT, text)]),
        Line::Blank | Line::Rule => ui::print_pieces(pc, &[(FRAME, &line.to_string())]),
    })
}

/// Returns what to tell the user. A fault in one copy does not stop the others.
fn make_copies(
    pc: &mut Pc,
    session: &Session,
    selection: Selection,
    report: &[Line],
) -> Result<Vec<Message>> {
    let (mut remarks, mut targets, mut sent) = (Vec::new(), Vec::new(), Vec::new());
    let path = pc.disk.sibling(selection.path, "BWL");
    if session.disk && pc.disk.same_file(&path, selection.path) {
        let name = path.file_name();
        remarks.push(Message::fault(format!(
            "{name} was not written: it is the score file. Rename it .BCF."
        )));
    } else if session.disk {
        targets.push((path.file_name(), path.into()));
    }
    let printers = [("LPT1", Port::Lpt1, Target::LPT1), ("LPT2", Port::Lpt2, Target::LPT2)];
    for ((name, port, target), is_on) in printers.into_iter().zip(session.printers) {
        if is_on {
            targets.push((format!("{name} ({})", pc.paper_name(port)), target));
        }
    }
    for (name, target) in targets {
        let copied = Progress::during(pc, "Writing the report", |pc, progress| {
            copy(pc, progress, &target, session, selection, report)
        });
        match copied {
            Ok(()) => sent.push(name),
            Err(error) => remarks.push(Message::fault(format!(
                "{name} was not written: {}.",
                error.into_message()?
            ))),
        }
    }
    if !sent.is_empty() {
        remarks.push(Message::done(format!("Sent to {}.", sent.join(", "))));
    } else if session.page_two && remarks.is_empty() {
        remarks
            .push(Message::warning("Page two goes only to disk or printer: turn on DISK, 1 or 2."));
    }
    Ok(remarks)
}

fn copy(
    pc: &mut Pc,
    progress: &mut Progress,
    target: &Target,
    session: &Session,
    selection: Selection,
    report: &[Line],
) -> Result<()> {
    let today = Date::from(pc.clock.now());
    let mut pages: Vec<Box<dyn Iterator<Item = String>>> =
        vec![Box::new(report.iter().map(Line::to_string))];
    let (mut done, mut total) = (0, report.len());
    if session.page_two {
        pages.push(Box::new(page_two::lines(selection, today)));
        total += figures::nights(selection.games).count();
    }
    if session.graph {
        pages.push(Box::new(graph::lines(selection, today, session.graph_character)));
        total += selection.games.len();
    }
    let mut output = pc.create(target)?;
    let mut batch = String::new();
    for (number, page) in pages.into_iter().enumerate() {
        if number > 0 {
            batch.push(FORM_FEED);
        }
        for line in page {
            batch.extend([line.as_str(), "\n"]);
            if batch.len() >= BATCH {
                pc.write_to(&mut output, &text::to_dos(&batch))?;
                batch.clear();
            }
            done += 1;
            progress.step(pc, done, total)?;
        }
    }
    pc.write_to(&mut output, &text::to_dos(&batch))?;
    pc.close(output)
}
