//! `CALC` and `/CALC`: the report, to the screen, the disk and the printers.

use super::report_line::{self, ReportLine};
use super::session::{LoadedFile, Selection, Session};
use super::theme::THEME;
use super::{figures, graph, page_two, report};
use crate::pc::{ErrorLevel, Pc, Port, Result, Target, text};
use crate::programs::bowling::scores::Date;
use crate::ui::{self, Message, Progress};

const NO_SERIES: &str = "The series figures are zero: no date has three games in a row.";
const FORM_FEED: char = '\x0C';
/// Lines are gathered into writes of about this many bytes.
const BATCH_BYTES: usize = 32 * 1024;

/// `P NAME /CALC`: the report goes to standard output, and any warnings to the screen.
pub fn from_dos(pc: &mut Pc, session: &mut Session, name: &str) -> Result<ErrorLevel> {
    session.loaded = Some(LoadedFile::read(pc, name)?);
    let (loaded, selection) = (session.loaded()?, session.selection()?);
    let mut warnings: Vec<&str> = loaded.file.warnings.iter().map(String::as_str).collect();
    if !selection.games.is_empty() {
        report_line::show(pc, report::lines(selection, pc.clock.now().into()))?;
        warnings.extend(series_warning(selection));
    }
    for warning in warnings {
        ui::alert_wrapped(pc, warning)?;
    }
    loaded.check_has_games()?;
    Ok(if selection.unreadable > 0 { ErrorLevel::FAILED } else { ErrorLevel::OK })
}

/// The `CALC` command. The copies for disk and printer are made first, so that Esc at `-- More --`
/// cannot cut them short.
pub fn command(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection()?;
    let report = report::lines(selection, pc.clock.now().into());
    let mut remarks = make_copies(pc, session, selection, &report)?;
    remarks.extend(series_warning(selection).map(Message::warning));
    pc.paged(|pc| {
        report_line::show(pc, report)?;
        if session.graph {
            graph::show(pc, selection.games, session.graph_character)
        } else {
            Ok(())
        }
    })?;
    remarks.iter().try_for_each(|remark| THEME.say(pc, remark))
}

fn series_warning(selection: Selection) -> Option<&'static str> {
    figures::series(selection.games).next().is_none().then_some(NO_SERIES)
}

/// Sends the report to the disk and the printers that are on, and returns what to tell the user.
/// A fault in one copy does not stop the others.
fn make_copies(
    pc: &mut Pc,
    session: &Session,
    selection: Selection,
    report: &[ReportLine],
) -> Result<Vec<Message>> {
    let (mut remarks, mut targets, mut sent) = (Vec::new(), Vec::new(), Vec::new());
    let path = pc.disk.sibling(selection.path, "BWL");
    if session.disk && pc.disk.same_file(&path, selection.path) {
        let cause = "it is the score file. Rename it .BCF.";
        remarks.push(Message::fault(format!("{} was not written: {cause}", path.file_name())));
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
            Err(error) => {
                let cause = error.into_message()?;
                remarks.push(Message::fault(format!("{name} was not written: {cause}.")));
            }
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
    report: &[ReportLine],
) -> Result<()> {
    let today = Date::from(pc.clock.now());
    let mut pages: Vec<Box<dyn Iterator<Item = ReportLine>>> =
        vec![Box::new(report.iter().cloned())];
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
            batch.extend([line.to_string().trim_end(), "\n"]);
            if batch.len() >= BATCH_BYTES {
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
