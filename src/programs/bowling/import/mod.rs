//! Games to and from spreadsheets, as CSV.
//!
//! Headings say which columns to use, and the shape of the cells is the check on them. A row that
//! is unlike the others is left out and named. An unused column that looks as if it mattered is a
//! [`Doubt`], and nothing is imported until the user settles it.

mod cells;
mod choices;
mod doubts;
mod export;
mod heading;
mod layout;
#[cfg(test)]
mod layouts;
mod merge;
#[cfg(test)]
mod properties;
mod reader;
mod reading;
mod sections;
mod shape;
mod strays;
mod summaries;
mod table;
mod undated;

use crate::pc::disk::with_default_extension;
use crate::pc::text::{Origin, Text, excerpt, listed};
use crate::pc::{Explain, Pc, Result};
use crate::programs::bowling::scores::{Date, MOST_MEGABYTES};
use crate::ui::{Message, Progress};
pub use choices::{Choices, Doubt, Setting, folded, unaccented};
use choices::{EVERYONE, is_same_name};
pub use export::export;
pub use merge::{Merge, merge};
use reader::Reader;
use reading::MOST_NAMED;
pub use reading::{Imported, Reading};

pub struct Spreadsheet {
    pub name: String,
    text: Text,
}

impl Spreadsheet {
    pub fn load(pc: &mut Pc, typed: &str) -> Result<Self> {
        let path =
            pc.disk.resolve_path_to_read(&with_default_extension(typed, "CSV")).about(typed)?;
        let text = pc.load_text(&path, MOST_MEGABYTES, Origin::Desktop).about(&path.file_name())?;
        Ok(Self { name: path.file_name(), text })
    }

    /// Reads the games of the chosen bowler, in the file's order.
    pub fn games(&self, pc: &mut Pc, choices: &Choices) -> Result<Reading> {
        let (today, name) = (pc.clock.now().into(), &self.name);
        let reading = Progress::during(pc, &format!("Reading {name}"), |pc, progress| {
            self.read(choices, today, |done| progress.step(pc, done, self.text.content.len()))
        });
        reading.map_err(|error| error.reworded(|cause| format!("{name}: {cause}")))
    }

    /// `progress` is told how many bytes have been read.
    fn read(
        &self,
        choices: &Choices,
        today: Date,
        mut progress: impl FnMut(usize) -> Result<()>,
    ) -> Result<Reading> {
        let mut reading =
            Reader::new(choices, false, today).read(&self.text.content, &mut progress)?;
        let (mut choices, titles) = (choices.clone(), reading.titles.clone());
        let wanted = choices.get(Setting::Bowler).map(String::from);
        if titles.len() > 1 && reading.bowlers.is_empty() {
            let words = |text: &str| format!(" {} ", unaccented(&text.replace(':', " ")));
            let is_theirs = |title: &&String| {
                wanted.as_ref().is_some_and(|it| words(title).contains(&words(it)))
            };
            let mut theirs = Vec::from_iter(titles.iter().filter(is_theirs).map(|it| folded(it)));
            theirs.sort_unstable();
            theirs.dedup();
            let titled = listed(&Vec::from_iter(titles.iter().filter(|it| !it.is_empty())), 12);
            let mut outcome = "All are taken as one bowler's; /BOWLER:title takes one alone";
            if theirs.len() == 1 || wanted.as_deref() == Some(EVERYONE) {
                theirs.iter().take(1).for_each(|title| choices.add(Setting::Bowler, title));
                reading = Reader::new(&choices, true, today).read(&self.text.content, progress)?;
                outcome = "Each title is taken for a bowler's name";
            }
            let warning =
                format!("The games are in blocks, under these titles: {titled}. {outcome}.");
            reading.notes.push(Message::warning(warning));
        }
        reading.notes.splice(..0, self.text.notices.iter().map(Message::warning));
        if let Some(doubt) = &mut reading.doubt {
            doubt.text.insert_str(0, &format!("{}: ", self.name));
        } else {
            reading.doubt = self.choose_bowler(&mut reading, choices.get(Setting::Bowler))?;
        }
        Ok(reading)
    }

    /// Keeps only the games of the `wanted` bowler, or gives a doubt that lists the bowlers.
    fn choose_bowler(&self, reading: &mut Reading, wanted: Option<&str>) -> Result<Option<Doubt>> {
        let (name, bowlers) = (&self.name, &reading.bowlers);
        let is_wanted = |key: &str| wanted.is_none_or(|it| it == EVERYONE || is_same_name(it, key));
        let mut keys = Vec::from_iter(bowlers.keys().filter(|key| is_wanted(key)));
        // In a file that has both Jose and José, the exact spelling decides.
        if let Some((key, _)) = wanted.and_then(|wanted| bowlers.get_key_value(&*folded(wanted))) {
            reading.games.retain(|game| game.bowler == *key || game.bowler.is_empty());
            keys = vec![key];
        }
        let start = match (wanted, keys.len()) {
            (None | Some(_), 2..) if wanted != Some(EVERYONE) => {
                format!("{name} has {} bowlers", bowlers.len())
            }
            (Some(wanted), 0) if !bowlers.is_empty() => {
                format!("{name} has no bowler \"{}\". It has", excerpt(wanted))
            }
            _ if keys.iter().any(|key| key.contains("??")) => {
                let cause = "a PC cannot show these bowlers' names, nor tell them apart";
                return Err(format!("{cause}. Write them in Latin letters.").into());
            }
            _ => return Ok(None),
        };
        let text = format!("{start}: {}.", listed(&Vec::from_iter(bowlers.values()), MOST_NAMED));
        Ok(Some(Doubt { setting: Setting::Bowler, text, answers: Vec::new() }))
    }
}
