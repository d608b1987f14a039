//! Sending a report to the screen, and to the disk and the printers that are on.

use crate::pc::{DosPath, FileOrDevice, Pc, Port, Result, text};
use crate::programs::bowling::pins::reports::line::{self, ReportLine};
use crate::programs::bowling::pins::reports::pagination::OutputMedium;
use crate::programs::bowling::pins::session::Session;
use crate::programs::bowling::pins::theme::THEME;
use crate::programs::bowling::pins::viewer;
use crate::ui::{Message, Progress};

/// Lines are gathered into writes of about this many bytes.
const BATCH_BYTES: usize = 32 * 1024;

/// Sends the `lines` of a report to every output, and then shows the `warnings`. With `DISK` on, it
/// goes to `file`.
///
/// The copies for disk and printer are made first, so that Esc at `-- More --` cannot cut them
/// short. A fault in one copy does not stop the others.
pub fn deliver<Lines: IntoIterator<Item = ReportLine>>(
    pc: &mut Pc,
    session: &Session,
    file: DosPath,
    lines: impl Fn(OutputMedium) -> Lines,
    warnings: impl IntoIterator<Item = String>,
) -> Result<()> {
    let (mut remarks, mut sent) = (Vec::new(), Vec::new());
    // The progress bar needs the report's length. A long one has about a line for each game.
    let length = session.loaded.as_ref().map_or(0, |loaded| loaded.file.games.len());
    for (name, target) in targets(pc, session, file, &mut remarks) {
        match copy(pc, &target, lines(OutputMedium::Paper), length) {
            Ok(()) => sent.push(name),
            Err(error) => {
                let cause = error.into_message()?;
                remarks.push(Message::fault(format!("{name} was not written: {cause}.")));
            }
        }
    }
    if !sent.is_empty() {
        remarks.push(Message::done(format!("Sent to {}.", sent.join(", "))));
    }
    remarks.extend(warnings.into_iter().map(Message::Warning));
    match OutputMedium::of_screen(pc) {
        OutputMedium::Phone => viewer::show(pc, lines(OutputMedium::Phone))?,
        medium => pc.paged(|pc| line::show(pc, lines(medium)))?,
    }
    remarks.iter().try_for_each(|remark| THEME.say(pc, remark))
}

/// Returns the places that a report is copied to (the disk file and the printers that are switched
/// on), each with its name for messages.
fn targets(
    pc: &Pc,
    session: &Session,
    path: DosPath,
    remarks: &mut Vec<Message>,
) -> Vec<(String, FileOrDevice)> {
    let mut targets = Vec::new();
    let is_loaded = session.loaded.as_ref().is_some_and(|it| pc.disk.same_file(&path, &it.path));
    if session.disk && is_loaded {
        let cause = "it is the score file. Rename it .BCF.";
        remarks.push(Message::fault(format!("{} was not written: {cause}", path.full_name())));
    } else if session.disk {
        targets.push((path.full_name(), path.into()));
    }
    let printers =
        [("LPT1", Port::Lpt1, FileOrDevice::LPT1), ("LPT2", Port::Lpt2, FileOrDevice::LPT2)];
    for ((name, port, target), is_on) in printers.into_iter().zip(session.printers) {
        if is_on {
            targets.push((format!("{name} ({})", pc.paper_name(port)), target));
        }
    }
    targets
}

fn copy(
    pc: &mut Pc,
    target: &FileOrDevice,
    lines: impl IntoIterator<Item = ReportLine>,
    length: usize,
) -> Result<()> {
    Progress::during(pc, "Writing the report", |pc, progress| {
        let mut output = pc.create(target)?;
        let mut batch = String::new();
        for (done, line) in lines.into_iter().enumerate() {
            batch += &line.on_paper();
            if batch.len() >= BATCH_BYTES {
                pc.write_to(&mut output, &text::to_dos(&batch))?;
                batch.clear();
            }
            progress.step(pc, done, length)?;
        }
        pc.write_to(&mut output, &text::to_dos(&batch))?;
        pc.close(output)
    })
}
