//! `S` and `/SORT`: putting a score file in date order, and saying what was done.

use super::book::ScoreBook;
use crate::pc::{Pc, Result};
use crate::programs::bowling::scores::first_assumed_year;
use crate::ui::Message;

pub fn sort(pc: &mut Pc, book: &mut ScoreBook) -> Result<Vec<Message>> {
    let (backup, name) = (book.sort(pc)?, book.name());
    let mut notes = std::mem::take(&mut book.notes);
    let dates = Vec::from_iter(book.written.iter().map(|game| game.date));
    notes.push(match backup.zip(dates.first().zip(dates.last())) {
        Some((backup, (first, last))) => Message::done(format!(
            "{name} is sorted, from {first} to {last}. The old file is kept as {backup}."
        )),
        None => Message::plain(format!("{name} is in date order already.")),
    });
    if let Some([before, after]) = first_assumed_year(&dates) {
        notes.push(Message::warning(format!(
            "{after} follows {before}, and is taken for the next year. If not, give the rows years."
        )));
    }
    if !book.unwritten.is_empty() {
        let games = book.unwritten_in_words();
        notes.push(Message::warning(format!("Not sorted: {games} not yet written.")));
    }
    Ok(notes)
}
