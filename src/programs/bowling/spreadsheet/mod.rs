//! Games to and from spreadsheets, as CSV.

mod cells;
mod export;
mod heading;
mod layout;
mod merge;
#[cfg(test)]
mod properties;
mod reader;
mod row;
mod sections;
mod strays;
mod table;
mod totals;
mod undated;

use crate::pc::disk::with_default_extension;
use crate::pc::text::Text;
use crate::pc::text::counted;
use crate::pc::text::{excerpt, listed};
use crate::pc::{Error, Explain, Pc, Result};
use crate::programs::bowling::bbase::book::Book;
use crate::programs::bowling::scores::{Date, Game, MOST_MEGABYTES};
use crate::ui::{Message, Progress};
pub use export::export;
use layout::folded;
use reader::{Reader, Reading};
use sections::Start;
use table::Table;

const MOST_BOWLERS_LISTED: usize = 100;

pub struct Spreadsheet {
    name: String,
    text: Text,
}

pub enum Import {
    /// `is_whole` unless a row had to be left out, or none had a game.
    Done { notes: Vec<Message>, is_whole: bool },
    /// Nothing was changed. The sentence lists the bowlers to choose from.
    NeedsBowler(String),
}

impl Spreadsheet {
    pub fn load(pc: &mut Pc, typed: &str) -> Result<Self> {
        let name = with_default_extension(typed, "CSV");
        let path = pc.disk.resolve_path(&name).about(typed)?;
        let text = pc.load_text(&path, MOST_MEGABYTES).about(&path.file_name())?;
        Ok(Self { name: path.file_name(), text })
    }

    /// Adds to the book's score file the games that it lacks.
    pub fn import(&self, pc: &mut Pc, book: &mut Book, bowler: Option<&str>) -> Result<Import> {
        let (today, name) = (pc.clock.now().into(), &self.name);
        let reading = Progress::during(pc, &format!("Reading {name}"), |pc, progress| {
            self.read(bowler, today, |done| progress.step(pc, done, self.text.content.len()))
        })?;
        if let Some(choice) = self.choice_of_bowlers(&reading, bowler) {
            return Ok(Import::NeedsBowler(choice));
        }
        let chosen = bowler.map(folded).or_else(|| reading.bowlers.keys().next().cloned());
        if chosen.is_some_and(|name| name.contains("??") && reading.bowlers.contains_key(&name)) {
            return Err(Error::Message(format!(
                "{name}: a PC cannot show these bowlers' names, nor tell them apart. \
                 Write them in Latin letters."
            )));
        }
        let Reading { games, has_dates, has_open_dates, unreadable, mut notes, .. } = reading;
        if games.is_empty() {
            notes.push(Message::fault(format!("{name} has no usable score. Nothing was changed.")));
            return Ok(Import::Done { notes, is_whole: false });
        }
        let added = book.write_chosen(pc, |pc, written| {
            let mut games = &games[..];
            if !has_dates && let Some((count, day)) = undated::known(written, games, today) {
                games = &games[count..];
                let known = counted(count, "game");
                notes.push(Message::warning(format!("Known from an import on {day}: {known}.")));
            }
            let mut lacking = |had: &[Game], offered: &[Game]| {
                Progress::during(pc, "Comparing", |pc, progress| {
                    merge::lacking(had, offered, |done, total| progress.step(pc, done, total))
                })
            };
            let new = lacking(written, games)?;
            if !has_open_dates || new.is_empty() || written.is_empty() {
                return Ok(new);
            }
            // An earlier, shorter copy of this file may have left the order of its dates to a guess.
            let mut others = lacking(games, written)?;
            others.iter_mut().for_each(|game| game.date = game.date.swapped());
            let really_new = lacking(&others, &new)?;
            if really_new.len() < new.len() {
                notes.push(Message::warning(format!(
                    "Already there, but with day and month exchanged: {}. L in BBASE corrects dates.",
                    counted(new.len() - really_new.len(), "game")
                )));
            }
            Ok(really_new)
        })?;
        if !has_dates && added > 0 {
            let notice = format!("There is no date column, so the games have today's, {today}.");
            notes.push(Message::warning(notice));
        }
        let mut news = format!("{} added to {}", counted(added, "game"), book.name());
        if added < games.len() {
            news += &format!("; {} already there", games.len() - added);
        }
        if unreadable > 0 {
            news += &format!("; {} left out", counted(unreadable, "unreadable row"));
        }
        notes.push(Message::done(news + "."));
        Ok(Import::Done { notes, is_whole: unreadable == 0 })
    }

    /// `progress` is told how many bytes have been read.
    fn read(
        &self,
        bowler: Option<&str>,
        today: Date,
        mut progress: impl FnMut(usize) -> Result<()>,
    ) -> Result<Reading> {
        let refused = |cause: String| Error::Message(format!("{}: {cause}", self.name));
        let start = Start::of(&self.text.content, bowler).map_err(refused)?;
        let mut table = Table::new(&self.text.content, start.separator);
        let mut reader = Reader::new(start, bowler, today);
        while table.advance() {
            progress(table.done())?;
            reader.take(&table)?;
        }
        let mut reading = reader.finish();
        reading.notes.splice(..0, self.text.notices.iter().map(Message::warning));
        Ok(reading)
    }

    fn choice_of_bowlers(&self, reading: &Reading, wanted: Option<&str>) -> Option<String> {
        let (name, bowlers) = (&self.name, &reading.bowlers);
        let start = match wanted {
            None if bowlers.len() > 1 => format!("{name} has {} bowlers", bowlers.len()),
            Some(wanted) if !bowlers.is_empty() && !bowlers.contains_key(&folded(wanted)) => {
                format!("{name} has no bowler \"{}\". It has", excerpt(wanted))
            }
            _ => return None,
        };
        let names: Vec<&String> = bowlers.values().collect();
        Some(format!("{start}: {}.", listed(&names, MOST_BOWLERS_LISTED)))
    }
}
