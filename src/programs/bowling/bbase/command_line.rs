//! `/IMPORT` and `/EXPORT`, which ask nothing and so need no screen.

use super::book::Book;
use super::theme::THEME;
use crate::pc::text::counted;
use crate::pc::{Error, ErrorLevel, Pc, Result};
use crate::programs::bowling::scores::ScoreFile;
use crate::programs::bowling::spreadsheet::{self, Import, Spreadsheet};
use crate::ui::Message;

pub fn import(pc: &mut Pc, csv: &str, name: &str, bowler: Option<&str>) -> Result<ErrorLevel> {
    let mut book = Book::at(pc, Book::locate(pc, name)?);
    match Spreadsheet::load(pc, csv)?.import(pc, &mut book, bowler)? {
        Import::Done { notes, is_whole } => {
            book.notes.extend(notes);
            Ok(finish(pc, &book.notes, is_whole)?)
        }
        Import::NeedsBowler(choice) => {
            Err(Error::Message(format!("{choice} Choose one with /BOWLER:name.")))
        }
    }
}

pub fn export(pc: &mut Pc, name: &str, csv: &str) -> Result<ErrorLevel> {
    let mut book = Book::at(pc, Book::locate(pc, name)?);
    let file = ScoreFile::load(pc, &book.path)?;
    let target = spreadsheet::export(pc, &book.path, &file.games, csv)?;
    if let Err(error) = book.read_unwritten(pc) {
        book.notes.push(Message::warning(error.into_message()?));
    }
    let mut notes = std::mem::take(&mut book.notes);
    notes.extend(file.warnings.iter().map(Message::warning));
    if !book.unwritten.is_empty() {
        let (games, waiting) = (counted(book.unwritten.len(), "game"), book.waiting_name());
        notes.push(Message::warning(format!("Left out: {games} in {waiting}, not yet written.")));
    }
    notes.push(Message::done(format!(
        "{} exported to {target}.",
        counted(file.games.len(), "game")
    )));
    Ok(finish(pc, &notes, file.unreadable == 0)?)
}

pub fn print(pc: &mut Pc, notes: &[Message]) -> Result<()> {
    for note in notes {
        THEME.say(pc, note)?;
    }
    Ok(())
}

fn finish(pc: &mut Pc, notes: &[Message], is_whole: bool) -> Result<ErrorLevel> {
    print(pc, notes)?;
    Ok(if is_whole { ErrorLevel::OK } else { ErrorLevel::FAILED })
}
