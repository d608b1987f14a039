//! `/IMPORT` and `/EXPORT`, which ask nothing and so need no screen.

use super::book::Book;
use super::import;
use super::theme::THEME;
use crate::pc::text::counted;
use crate::pc::{ErrorLevel, Pc, Result};
use crate::programs::bowling::scores::ScoreFile;
use crate::programs::bowling::spreadsheet::{self, Choices, Doubt, Spreadsheet};
use crate::ui::Message;

pub fn import(
    pc: &mut Pc,
    csv: &str,
    name: &str,
    choices: &Choices,
    is_preview: bool,
) -> Result<ErrorLevel> {
    let mut book = Book::named(pc, name)?;
    let reading = Spreadsheet::load(pc, csv)?.games(pc, choices)?;
    if let Some(doubt) = &reading.doubt {
        let notes = if is_preview { &reading.notes[..] } else { &[] };
        return finish(pc, &[notes, &explain(doubt)].concat(), false);
    }
    let report = import::add_games(pc, &reading, &mut book, is_preview)?;
    finish(pc, &report.notes, report.is_complete)
}

/// Says what the doubt is, and which switch settles it.
fn explain(doubt: &Doubt) -> Vec<Message> {
    if doubt.answers.is_empty() {
        return vec![Message::fault(format!("{} Choose one with /BOWLER:name.", doubt.text))];
    }
    let switch = doubt.setting.name();
    let mut notes = vec![Message::fault(format!("{} Nothing was imported. Add:", doubt.text))];
    for (columns, meaning) in &doubt.answers {
        notes.push(Message::plain(format!("  /{switch}:{columns} {meaning}")));
    }
    notes.push(Message::plain("With /PREVIEW too, you can look before anything changes."));
    notes
}

pub fn export(pc: &mut Pc, name: &str, csv: &str) -> Result<ErrorLevel> {
    let mut book = Book::named(pc, name)?;
    let file = ScoreFile::load(pc, &book.path)?;
    let target = spreadsheet::export(pc, &book.path, &file.games, csv)?;
    if let Err(error) = book.read_unwritten(pc) {
        book.notes.push(Message::warning(error.into_message()?));
    }
    book.notes.extend(file.warnings.iter().map(Message::warning));
    if !book.unwritten.is_empty() {
        let (games, waiting) = (book.unwritten_in_words(), book.waiting_name());
        let left_out = format!("Left out: {games} in {waiting}, not yet written.");
        book.notes.push(Message::warning(left_out));
    }
    let games = counted(file.games.len(), "game");
    book.notes.push(Message::done(format!("{games} exported to {target}.")));
    finish(pc, &book.notes, file.unreadable == 0)
}

/// Prints the notes at the DOS prompt, and gives the error level.
pub fn finish(pc: &mut Pc, notes: &[Message], is_complete: bool) -> Result<ErrorLevel> {
    notes.iter().try_for_each(|note| THEME.say(pc, note))?;
    Ok(if is_complete { ErrorLevel::OK } else { ErrorLevel::FAILED })
}
