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
use crate::pc::text::{Origin, Text, excerpt, listed};
use crate::pc::{Error, Explain, Pc, Result};
use crate::programs::bowling::scores::{Date, MOST_MEGABYTES};
use crate::ui::{Message, Progress};
pub use export::export;
use layout::folded;
pub use merge::new_games;
use reader::{Reader, Reading};
use sections::Start;
use table::Table;

const MOST_BOWLERS_LISTED: usize = 100;

pub struct Spreadsheet {
    pub name: String,
    text: Text,
}

impl Spreadsheet {
    pub fn load(pc: &mut Pc, typed: &str) -> Result<Self> {
        let name = with_default_extension(typed, "CSV");
        let path = pc.disk.resolve_path(&name).about(typed)?;
        let text = pc.load_text(&path, MOST_MEGABYTES, Origin::Desktop).about(&path.file_name())?;
        Ok(Self { name: path.file_name(), text })
    }

    /// Reads the games of one bowler, or of everyone.
    pub fn games(&self, pc: &mut Pc, bowler: Option<&str>) -> Result<Reading> {
        let today = pc.clock.now().into();
        Progress::during(pc, &format!("Reading {}", self.name), |pc, progress| {
            self.read(bowler, today, |done| progress.step(pc, done, self.text.content.len()))
        })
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

    /// A sentence that lists the bowlers, if the user has yet to choose one of them.
    pub fn choice_of_bowlers(
        &self,
        read: &Reading,
        wanted: Option<&str>,
    ) -> Result<Option<String>> {
        let (name, bowlers) = (&self.name, &read.bowlers);
        let chosen = wanted.map(folded).or_else(|| bowlers.keys().next().cloned());
        let start = match (wanted, chosen.filter(|chosen| bowlers.contains_key(chosen))) {
            (None, _) if bowlers.len() > 1 => format!("{name} has {} bowlers", bowlers.len()),
            (Some(wanted), None) if !bowlers.is_empty() => {
                format!("{name} has no bowler \"{}\". It has", excerpt(wanted))
            }
            (_, Some(chosen)) if chosen.contains("??") => {
                let cause = "a PC cannot show these bowlers' names, nor tell them apart";
                return Err(format!("{name}: {cause}. Write them in Latin letters.").into());
            }
            _ => return Ok(None),
        };
        Ok(Some(format!(
            "{start}: {}.",
            listed(&Vec::from_iter(bowlers.values()), MOST_BOWLERS_LISTED)
        )))
    }
}
