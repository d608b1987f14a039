//! `/IMPORT` and the menu's `I`: importing a spreadsheet into score files, with or without the
//! review screen.

mod club;
mod destination;
mod review;
mod undo;

use super::book::ScoreBook;
use crate::pc::{Pc, Result};
use crate::programs::bowling::import::{Import, Options, Question, Spreadsheet};
use crate::programs::bowling::scores::Date;
use crate::ui::Message;
use destination::Destination;
pub use undo::undo;

/// An import's messages for the user, and whether every row that has games was imported.
pub type Report = (Vec<Message>, bool);

/// Imports into the score file called `name`, or a club's into the folder called that. Without
/// `/REVIEW`, it imports nothing if anything is in question.
pub fn from_command_line(pc: &mut Pc, file: &str, name: &str, options: Options) -> Result<Report> {
    let (file, mut destination) = (Spreadsheet::load(pc, file)?, Destination::new(name, name));
    let target = ScoreBook::named(pc, name).map_or_else(|_| name.into(), |book| book.name());
    let mut import = Import::new(pc, file, options, target)?;
    if import.options.is_review {
        let is_accepted = pc.full_screen(|pc| review::show(pc, &mut import, &mut destination))?;
        return finish(pc, &import, &mut destination, is_accepted);
    }
    let mut questions = std::mem::take(&mut import.outcome.questions);
    if !import.rivals.is_empty() {
        let names = [import.plan.sheet]
            .into_iter()
            .chain(import.rivals.clone())
            .map(|at| &import.file.sheets[at].name);
        let answers = names.map(|name| format!("/SHEET:\"{name}\"")).collect();
        questions = vec![Question {
            text: "Several sheets have games. Import one at a time.".into(),
            answers,
        }];
    } else if questions.is_empty() && import.options.policy.is_none() {
        questions.extend(pc.on_many_files(|pc| destination.compare(pc, &import))?.question());
    }
    if questions.is_empty() {
        return finish(pc, &import, &mut destination, true);
    }
    let mut notes = if import.options.is_preview { report(&import) } else { Vec::new() };
    notes.push(Message::fault(format!("Nothing was imported from {}.", import.file.name)));
    for Question { text, answers } in questions {
        notes.push(Message::warning(text + if answers.is_empty() { "" } else { " Add:" }));
        notes.extend(answers.iter().map(|answer| Message::plain(format!("  {answer}"))));
    }
    notes.push(Message::plain("Add /REVIEW to see the sheet, and settle this on the screen."));
    Ok((notes, false))
}

/// Shows the review, and imports into `book` if the user accepts it.
pub fn from_menu(pc: &mut Pc, file: Spreadsheet, book: &mut ScoreBook) -> Result<Vec<Message>> {
    let mut import =
        Import::new(pc, file, Options { is_review: true, ..Options::default() }, book.name())?;
    let mut destination = Destination::new(&book.path.in_full(), "CLUB");
    let is_accepted = review::show(pc, &mut import, &mut destination)?;
    let (mut notes, _) = finish(pc, &import, &mut destination, is_accepted)?;
    // After an accepted import only warnings and other special messages are kept. The menu has room
    // for few lines, and the review screen has already shown the plain ones.
    notes.retain(|note| !matches!(note, Message::Plain(_)) || !is_accepted);
    notes.reverse();
    book.read(pc).map(|_| notes)
}

fn report(import: &Import) -> Vec<Message> {
    let mut notes = Vec::from_iter(import.file.notices.iter().map(Message::warning));
    notes.extend(
        (import.file.sheets.len() > 1)
            .then(|| Message::plain(format!("Sheet used: {}.", import.sheet().name))),
    );
    notes.extend(
        import
            .plan
            .is_remembered
            .then(|| Message::plain("The roles are those of an earlier review.")),
    );
    [notes, import.outcome.report(import.sheet(), &import.plan)].concat()
}

fn finish(
    pc: &mut Pc,
    import: &Import,
    destination: &mut Destination,
    is_accepted: bool,
) -> Result<Report> {
    if !is_accepted {
        return Ok((vec![Message::plain("Nothing was imported.")], false));
    }
    let (mut notes, reading) = (report(import), &import.outcome.reading);
    if reading.games.is_empty() {
        notes.push(Message::fault("The sheet has no usable score. Nothing was changed."));
        return Ok((notes, false));
    } else if !reading.has_dates {
        let today = Date::from(pc.clock.now());
        notes.push(Message::warning(format!(
            "There is no date column, so new games have today's, {today}."
        )));
    }
    let is_written = pc.on_many_files(|pc| destination.write(pc, import, &mut notes))?;
    notes.extend(
        import
            .options
            .is_preview
            .then(|| Message::plain("This is a preview. Nothing was changed.")),
    );
    Ok((notes, is_written && import.outcome.unreadable() == 0))
}
