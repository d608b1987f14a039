//! `/IMPORT` and `/EXPORT`, which ask nothing and so need no screen.

use super::book::Book;
use super::import::{self, Import};
use super::theme::THEME;
use crate::pc::text::counted;
use crate::pc::{ErrorLevel, Pc, Result};
use crate::programs::bowling::scores::ScoreFile;
use crate::programs::bowling::spreadsheet::{self, Spreadsheet};
use crate::ui::Message;

pub fn import(pc: &mut Pc, csv: &str, name: &str, bowler: Option<&str>) -> Result<ErrorLevel> {
    let (mut book, spreadsheet) = (Book::named(pc, name)?, Spreadsheet::load(pc, csv)?);
    match import::add_games(pc, &spreadsheet, &mut book, bowler)? {
        Import::Done { notes, is_complete } => {
            finish(pc, &[book.notes, notes].concat(), is_complete)
        }
        Import::NeedsBowler(names) => Err(format!("{names} Choose one with /BOWLER:name.").into()),
    }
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
