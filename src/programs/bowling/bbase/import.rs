//! Adding a spreadsheet's games to a bowler's score file, or showing what would be added.

use super::book::Book;
use crate::pc::text::counted;
use crate::pc::{Pc, Result};
use crate::programs::bowling::scores::{COLUMN_GUIDE, Date};
use crate::programs::bowling::spreadsheet::{self, Imported, Reading};
use crate::ui::Message;

/// A preview of more than twice this many games shows only so many from each end.
const PREVIEWED: usize = 6;

/// What an import has to say.
pub struct Report {
    pub notes: Vec<Message>,
    /// False if a row had to be left out, or no row had a game.
    pub is_complete: bool,
}

/// Adds the games that the score file lacks. A preview changes nothing.
pub fn add_games(
    pc: &mut Pc,
    reading: &Reading,
    book: &mut Book,
    is_preview: bool,
) -> Result<Report> {
    let mut report = Report::of(reading);
    if !reading.games.is_empty() {
        let games = Vec::from_iter(&reading.games);
        report.add(pc, reading, &games, book, is_preview)?;
    }
    Ok(report.finish(reading, is_preview))
}

impl Report {
    fn of(reading: &Reading) -> Self {
        Self { notes: reading.notes.clone(), is_complete: reading.unreadable == 0 }
    }

    /// Imports one bowler's `games`.
    fn add(
        &mut self,
        pc: &mut Pc,
        reading: &Reading,
        games: &[&Imported],
        book: &mut Book,
        is_preview: bool,
    ) -> Result<()> {
        let merge = book.import(pc, is_preview, |pc, written| {
            spreadsheet::merge(pc, written, games, reading)
        })?;
        self.notes.extend(book.notes.drain(..).chain(merge.notes));
        let added = merge.new.len();
        if !reading.has_dates && added > 0 {
            let today = Date::from(pc.clock.now());
            let notice = format!("There is no date column, so the games have today's, {today}.");
            self.notes.push(Message::warning(notice));
        }
        if is_preview {
            self.notes.extend(preview(&merge.new).into_iter().map(Message::plain));
        }
        let verb = if is_preview { "would be added" } else { "added" };
        let mut summary = format!("{} {verb} to {}", counted(added, "game"), book.name());
        if added < games.len() {
            summary += &format!("; {} already there", games.len() - added);
        }
        if reading.unreadable > 0 && games.len() == reading.games.len() {
            summary += &format!("; {} left out", counted(reading.unreadable, "unreadable row"));
        }
        self.notes.push(Message::done(summary + "."));
        Ok(())
    }

    fn finish(mut self, reading: &Reading, is_preview: bool) -> Self {
        if reading.games.is_empty() {
            self.notes.push(Message::fault("The file has no usable score. Nothing was changed."));
            self.is_complete = false;
        } else if is_preview {
            self.notes.push(Message::plain("This is a preview. Nothing was changed."));
        }
        self
    }
}

/// The rows that the score file would get, under their headings.
fn preview(new: &[(usize, &Imported)]) -> Vec<String> {
    let row = |(_, it): &(usize, &Imported)| format!("  {}", it.game);
    let Some((_, first)) = new.first() else { return Vec::new() };
    let year = if first.game.date.year.is_some() { "DATE     " } else { "DATE" };
    let mut lines = vec![format!("  {}", COLUMN_GUIDE.replace("DATE", year))];
    lines.extend(new.iter().take(PREVIEWED).map(row));
    let hidden = new.len().saturating_sub(2 * PREVIEWED);
    lines.extend((hidden > 0).then(|| format!("  ... {} ...", counted(hidden, "more game"))));
    lines.extend(new.iter().skip(PREVIEWED + hidden).map(row));
    lines
}
