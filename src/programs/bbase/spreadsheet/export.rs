//! A score file as CSV.
//!
//! Each cell is a number, a date or empty. None of the user's own text goes out, so nothing needs
//! quoting and nothing can become a formula.

use std::fmt::Write;

use crate::pc::disk::with_default_extension;
use crate::pc::{DosPath, OrStop, Pc, Target};
use crate::programs::scores::{Game, Progress, Trouble};

pub const HEADINGS: &str = "date,pins,opens,spares,strikes,tenth,splits,converts,cash\r\n";

/// Gives the name of where the games went.
pub fn export(pc: &mut Pc, from: &DosPath, games: &[Game], typed: &str) -> Result<String, Trouble> {
    let name = with_default_extension(typed, "CSV");
    let target = pc.disk.resolve(&name).map_err(Trouble::with_name(typed))?;
    let name = match &target {
        Target::File(path) => {
            let extension = path.name().map_or("", |name| name.extension());
            if matches!(extension, "BCF" | "BBW") || pc.disk.same_file(path, from) {
                let cause = "an export must not replace a score file. Give a .CSV name";
                return Err(Trouble::Refused(format!("{}: {cause}.", path.file_name())));
            }
            path.file_name()
        }
        Target::Device(_) => typed.to_uppercase(),
    };
    let mut text = String::from(HEADINGS);
    Progress::during(pc, "Exporting", |pc, progress| {
        games.iter().enumerate().try_for_each(|(done, game)| {
            add_row(&mut text, game);
            progress.step(pc, done, games.len())
        })
    })?;
    match pc.save(&target, text.as_bytes()).or_stop()? {
        Ok(()) => Ok(name),
        Err(error) => Err(Trouble::with_name(&name)(error)),
    }
}

pub fn add_row(text: &mut String, game: &Game) {
    let Game { date, pins, counts, cash } = game;
    // Writing to a string cannot fail.
    match date.year {
        Some(year) => write!(text, "{year:04}-{:02}-{:02},{pins}", date.month(), date.day()).ok(),
        None => write!(text, "{date},{pins}").ok(),
    };
    for count in counts {
        text.push(',');
        count.map(|count| write!(text, "{count}"));
    }
    text.push(',');
    cash.map(|cash| write!(text, "{cash}"));
    text.push_str("\r\n");
}
