//! `/IMPORT` and `/EXPORT`, which ask nothing and so need no screen.

use super::book::Book;
use super::note::Note;
use crate::pc::screen::COLUMNS;
use crate::pc::text::counted;
use crate::pc::{ErrorLevel, Pc, Stop};
use crate::programs::bowling::scores::words::wrap;
use crate::programs::bowling::scores::{ScoreFile, Trouble};
use crate::programs::bowling::spreadsheet::{self, Import, Spreadsheet};

pub fn import(
    pc: &mut Pc,
    csv: &str,
    name: &str,
    bowler: Option<&str>,
) -> Result<ErrorLevel, Trouble> {
    let mut book = Book::at(pc, Book::locate(pc, name)?);
    match Spreadsheet::load(pc, csv)?.import(pc, &mut book, bowler)? {
        Import::Done { notes, is_whole } => {
            book.notes.extend(notes);
            Ok(finish(pc, &book.notes, is_whole)?)
        }
        Import::NeedsBowler(choice) => {
            Err(Trouble::Refused(format!("{choice} Choose one with /BOWLER:name.")))
        }
    }
}

pub fn export(pc: &mut Pc, name: &str, csv: &str) -> Result<ErrorLevel, Trouble> {
    let mut book = Book::at(pc, Book::locate(pc, name)?);
    let file = ScoreFile::load(pc, &book.path)?;
    let target = spreadsheet::export(pc, &book.path, &file.games, csv)?;
    if let Err(trouble) = book.read_unwritten(pc) {
        book.notes.push(Note::warning(trouble.message()?));
    }
    let mut notes = std::mem::take(&mut book.notes);
    notes.extend(file.warnings.iter().map(Note::warning));
    if !book.unwritten.is_empty() {
        let (games, waiting) = (counted(book.unwritten.len(), "game"), book.waiting_name());
        notes.push(Note::warning(format!("Left out: {games} in {waiting}, not yet written.")));
    }
    notes.push(Note::good(format!("{} exported to {target}.", counted(file.games.len(), "game"))));
    Ok(finish(pc, &notes, file.unreadable == 0)?)
}

pub fn print(pc: &mut Pc, notes: &[Note]) -> Result<(), Stop> {
    for note in notes {
        pc.print_in(note.ink, &(wrap(&note.text, COLUMNS - 1).join("\n") + "\n"))?;
    }
    Ok(())
}

fn finish(pc: &mut Pc, notes: &[Note], is_whole: bool) -> Result<ErrorLevel, Stop> {
    print(pc, notes)?;
    Ok(if is_whole { ErrorLevel::OK } else { ErrorLevel::FAILED })
}
