//! Adding a spreadsheet's games to a bowler's score file.

use super::book::Book;
use crate::pc::text::counted;
use crate::pc::{Pc, Result};
use crate::programs::bowling::spreadsheet::{self, Spreadsheet};
use crate::ui::Message;

pub enum Import {
    /// The import is complete unless a row had to be left out, or no row had a game.
    Done { notes: Vec<Message>, is_complete: bool },
    /// Nothing was changed. The sentence lists the bowlers to choose from.
    NeedsBowler(String),
}

/// Adds the games that the score file does not have yet.
pub fn add_games(
    pc: &mut Pc,
    csv: &Spreadsheet,
    book: &mut Book,
    bowler: Option<&str>,
) -> Result<Import> {
    let mut reading = csv.games(pc, bowler)?;
    if let Some(names) = csv.choice_of_bowlers(&reading, bowler)? {
        return Ok(Import::NeedsBowler(names));
    } else if reading.games.is_empty() {
        let refusal = format!("{} has no usable score. Nothing was changed.", csv.name);
        reading.notes.push(Message::fault(refusal));
        return Ok(Import::Done { notes: reading.notes, is_complete: false });
    }
    let added = book.write_chosen(pc, |pc, had| spreadsheet::new_games(pc, had, &mut reading))?;
    let mut summary = format!("{} added to {}", counted(added, "game"), book.name());
    if added < reading.games.len() {
        summary += &format!("; {} already there", reading.games.len() - added);
    }
    if reading.unreadable > 0 {
        summary += &format!("; {} left out", counted(reading.unreadable, "unreadable row"));
    }
    reading.notes.push(Message::done(summary + "."));
    Ok(Import::Done { notes: reading.notes, is_complete: reading.unreadable == 0 })
}
