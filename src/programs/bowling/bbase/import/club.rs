//! Which score file each bowler of a club has.
//!
//! A file is named with eight letters, so two bowlers may want the same one. A file that is not
//! called exactly what its bowler is has the full name on its first line, by which a later import
//! knows it.

use std::collections::{HashMap, HashSet};

use crate::pc::disk::Name;
use crate::pc::text::LikelyOrigin;
use crate::pc::{Device, DosPath, ExplainDiskError, Pc, Result};
use crate::programs::bowling::bbase::book::ScoreBook;
use crate::programs::bowling::import::{folded, unaccented};
use crate::programs::bowling::scores::{BOWLER_LABEL, EXTENSION, MOST_MEGABYTES};

const LETTERS: usize = 8;

/// A folder of score files, and which bowler each one belongs to.
pub struct ClubFolder {
    pub folder: DosPath,
    /// The score files that name their bowler on their first line, keyed by that name in lower
    /// case. Those that do not are in the next map, keyed by file name without extension.
    named: HashMap<String, DosPath>,
    nameless: HashMap<String, DosPath>,
    taken: HashSet<String>,
    /// For each prefix of a file name, how many numbered names have been tried already.
    tried: HashMap<String, usize>,
}

impl ClubFolder {
    /// Reads who owns each file in the folder that the user typed, which need not exist.
    pub fn open(pc: &mut Pc, typed: &str) -> Result<Self> {
        let folder = pc.disk.resolve_path(typed).about(typed)?;
        if pc.disk.is_file(&folder) {
            return Err(format!("{folder} is a file, and a club needs a folder.").into());
        }
        let files = pc.disk.resolve_pattern(&format!(
            "{}\\*.{EXTENSION}",
            folder.in_full().trim_end_matches('\\')
        ));
        let (named, nameless, taken, tried) = Default::default();
        let mut club = Self { folder, named, nameless, taken, tried };
        for path in files.and_then(|pattern| pc.disk.files(&pattern)).unwrap_or_default() {
            let text = pc
                .load_text(&path, MOST_MEGABYTES, LikelyOrigin::Dos)
                .about(&path.full_name())?
                .content;
            let stem = path.name().map_or("", |name| name.full_stem()).to_lowercase();
            match text.lines().next().and_then(|line| line.split_once(BOWLER_LABEL)) {
                Some((_, owner)) => club.named.insert(folded(owner), path),
                None => club.nameless.insert(letters_of(&stem), path),
            };
            club.taken.insert(stem);
        }
        Ok(club)
    }

    /// Returns the score book of the file that `bowler` already has in this folder, or else of a
    /// new file.
    pub fn book(&mut self, pc: &Pc, bowler: &str) -> ScoreBook {
        let (key, plain) = (folded(bowler), letters_of(bowler));
        // A file with no BOWLER line belongs to the bowler whom it is named after. Only a name
        // without accents can claim one, so that José does not take Jose's JOSE.BCF.
        let own = self
            .named
            .get(&key)
            .cloned()
            .or_else(|| key.is_ascii().then(|| self.nameless.remove(&plain))?);
        let path = own.unwrap_or_else(|| self.new_file(&plain));
        self.named.insert(key, path.clone());
        let is_whole = path.name().is_some_and(|name| bowler.eq_ignore_ascii_case(name.stem()));
        let mut book = ScoreBook::at(pc, path);
        book.bowler = (!is_whole).then(|| bowler.into());
        book
    }

    fn new_file(&mut self, plain: &str) -> DosPath {
        // A name that is too long loses letters and keeps its final digits, so that `Bowler 101`
        // and `Bowler 102` get different files.
        let letters = plain.trim_end_matches(|c: char| c.is_ascii_digit());
        let with = |tail: &str| format!("{letters:.*}{tail}", LETTERS.saturating_sub(tail.len()));
        let mut stem = with(&plain[letters.len().max(plain.len().saturating_sub(LETTERS))..]);
        let number = self.tried.entry(with("")).or_insert(1);
        loop {
            // A bowler called `Con` or `Aux` cannot have a file of that name, because it is a DOS
            // device.
            let name = Name::parse(&format!("{stem}.{EXTENSION}")).ok();
            let name = name.filter(|name| !stem.is_empty() && Device::named(name).is_none());
            if let Some(name) = name.filter(|_| self.taken.insert(stem.clone())) {
                return self.folder.join(name);
            }
            *number += 1;
            stem = with(&number.to_string());
        }
    }
}

/// Returns a name's letters and digits. It drops the ` #` checksum that an import adds to a name
/// that it had to spell out in Latin letters.
fn letters_of(name: &str) -> String {
    unaccented(name.split(" #").next().unwrap_or(name))
        .replace(|c: char| !c.is_ascii_alphanumeric(), "")
}
