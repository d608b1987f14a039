//! Which score file each bowler of a club has.
//!
//! A DOS name has eight letters, so two bowlers may want the same one. A file that is not called
//! exactly what its bowler is has the full name on its first line, by which a later import knows
//! it.

use std::collections::HashSet;

use super::book::Book;
use crate::pc::disk::Name;
use crate::pc::text::{Origin, excerpt};
use crate::pc::{Device, DosPath, Explain, Pc, Result};
use crate::programs::bowling::import::{folded, unaccented};
use crate::programs::bowling::scores::{BOWLER_LABEL, EXTENSION, MOST_MEGABYTES};

const LETTERS: usize = 8;
const MOST_NAMESAKES: usize = 999;

pub struct Club {
    folder: DosPath,
    taken: HashSet<String>,
}

impl Club {
    pub fn new(folder: DosPath) -> Self {
        Self { folder, taken: HashSet::new() }
    }

    /// The book that `bowler` had before, or else a new one.
    pub fn book(&mut self, pc: &mut Pc, bowler: &str) -> Result<Book> {
        let plain = unaccented(bowler).replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let letters = plain.trim_end_matches(|c: char| c.is_ascii_digit());
        for number in 1..=MOST_NAMESAKES {
            // Digits are what tells `Bowler 101` from `Bowler 102`, so the letters give way to
            // them.
            let digits = &plain[letters.len().max(plain.len().saturating_sub(LETTERS))..];
            let tail = if number == 1 { digits.into() } else { number.to_string() };
            let stem = format!("{letters:.*}{tail}", LETTERS - tail.len());
            // A name such as `Con` or `Aux` is a device's.
            let name = Name::parse(&format!("{stem}.{EXTENSION}")).ok();
            let Some(name) = name.filter(|name| !stem.is_empty() && Device::named(name).is_none())
            else {
                continue;
            };
            let path = self.folder.join(name);
            if !self.taken.contains(&stem) && is_free_for(pc, &path, bowler, stem == plain)? {
                let mut book = Book::at(pc, path);
                book.bowler = (!bowler.eq_ignore_ascii_case(&stem)).then(|| on_one_line(bowler));
                self.taken.insert(stem);
                return Ok(book);
            }
        }
        let cause = format!("the limit is {MOST_NAMESAKES} names that start alike");
        Err(format!("No file name is left for {}: {cause}.", excerpt(bowler)).into())
    }
}

/// Whether a file is new, or is this bowler's. One that names nobody is theirs if it has their
/// whole name.
fn is_free_for(pc: &mut Pc, path: &DosPath, bowler: &str, has_whole_name: bool) -> Result<bool> {
    if !pc.disk.is_file(path) {
        return Ok(true);
    }
    let text = pc.load_text(path, MOST_MEGABYTES, Origin::Dos).about(&path.file_name())?.content;
    let owner = text.lines().next().and_then(|line| line.split_once(BOWLER_LABEL));
    Ok(owner.map_or(has_whole_name, |(_, owner)| folded(owner) == folded(&on_one_line(bowler))))
}

/// A line end or a Ctrl-Z in a name would spoil the score file.
fn on_one_line(name: &str) -> String {
    name.replace(char::is_control, " ")
}
