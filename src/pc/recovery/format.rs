//! A recovery file: a JSON envelope that holds the work, and a line of JSON for each change since.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Deserializer;

const FORMAT: &str = "dosette-recovery";
const VERSION: u32 = 1;
/// The size limit for a recovery file. It is larger than any program's work, and keeps a stray huge
/// file from being read.
pub const LARGEST_FILE: u64 = 256 * 1024 * 1024;

/// A program's unfinished work.
pub trait Recoverable: Serialize + DeserializeOwned {
    /// The program's name, in capitals.
    const PROGRAM: &'static str;
    /// The version goes up when the stored form changes. Every earlier form must still deserialize.
    const VERSION: u32;

    /// Returns a phrase that describes the work, for the question "Resume ...?". Anybody may see
    /// it, so it must not give away a player's secrets.
    fn describe(&self) -> String;

    /// Whether what was read makes sense. A file can be damaged and still be JSON, and nothing
    /// that passes here may make the program panic.
    fn is_sound(&self) -> bool;

    /// Applies one change that `Journal::append` stored after the work. Returns `None` if the
    /// change is invalid.
    fn replay(&mut self, _change: serde_json::Value) -> Option<()> {
        None
    }
}

/// The first JSON value in a recovery file, which has the versions and the work.
#[derive(Serialize, Deserialize)]
struct Envelope<Work> {
    format: String,
    version: u32,
    program: String,
    program_version: u32,
    work: Work,
}

/// The fields of an [`Envelope`] that tell whether it is from a newer Dosette, which may have
/// changed all the others.
#[derive(Deserialize)]
struct Versions {
    version: u64,
    #[serde(default)]
    program_version: u64,
}

/// Why a recovery file cannot be resumed.
#[derive(Debug, PartialEq, Eq)]
pub enum RecoveryFileError {
    Damaged,
    Newer,
}

pub fn whole_file<Work: Recoverable>(work: &Work) -> serde_json::Result<Vec<u8>> {
    let envelope = Envelope {
        format: FORMAT.into(),
        version: VERSION,
        program: Work::PROGRAM.into(),
        program_version: Work::VERSION,
        work,
    };
    serde_json::to_vec(&envelope)
}

pub fn change_line(change: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let mut line = vec![b'\n'];
    serde_json::to_writer(&mut line, change)?;
    Ok(line)
}

pub fn parse<Work: Recoverable>(bytes: &[u8]) -> Result<Work, RecoveryFileError> {
    let (versions, _) = first_value::<Versions>(bytes)?;
    if versions.version > VERSION.into() || versions.program_version > Work::VERSION.into() {
        return Err(RecoveryFileError::Newer);
    }
    let (Envelope::<Work> { format, program, mut work, .. }, changes) = first_value(bytes)?;
    if format != FORMAT || program != Work::PROGRAM {
        return Err(RecoveryFileError::Damaged);
    }
    for change in Deserializer::from_slice(changes).into_iter() {
        match change {
            // The last change is only half written, because the process was killed or the disk was
            // full. It is dropped, and the earlier ones are kept.
            Err(error) if error.is_eof() => break,
            Err(_) => return Err(RecoveryFileError::Damaged),
            Ok(change) => work.replay(change).ok_or(RecoveryFileError::Damaged)?,
        }
    }
    Some(work).filter(Work::is_sound).ok_or(RecoveryFileError::Damaged)
}

/// The JSON value at the start of a file, and the bytes after it.
fn first_value<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), RecoveryFileError> {
    let mut values = Deserializer::from_slice(bytes).into_iter();
    let value = values.next().and_then(Result::ok).ok_or(RecoveryFileError::Damaged)?;
    Ok((value, &bytes[values.byte_offset()..]))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::pc::Dice;

    const WORDS: [&str; 4] = ["plain", "piñata ☺", "\"quoted\"\n", "\u{1}\\"];

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct List(Vec<String>);

    impl Recoverable for List {
        const PROGRAM: &'static str = "LIST";
        const VERSION: u32 = 1;

        fn describe(&self) -> String {
            self.0.join(" ")
        }

        fn is_sound(&self) -> bool {
            !self.0.is_empty()
        }

        fn replay(&mut self, change: serde_json::Value) -> Option<()> {
            self.0.push(change.as_str()?.into());
            Some(())
        }
    }

    /// Builds a test recovery file that holds one word as its initial work, and the other words as
    /// appended changes. Also returns the offset at which each entry ends.
    fn sample() -> (Vec<u8>, Vec<usize>) {
        let mut file = whole_file(&List(vec![WORDS[0].into()])).unwrap();
        let mut ends = vec![file.len()];
        for word in &WORDS[1..] {
            file.extend(change_line(word).unwrap());
            ends.push(file.len());
        }
        (file, ends)
    }

    #[test]
    fn a_file_cut_at_any_byte_gives_every_whole_entry() {
        let (file, ends) = sample();
        for length in 0..=file.len() {
            let expected = match ends.iter().filter(|&&end| end <= length).count() {
                0 => Err(RecoveryFileError::Damaged),
                whole => Ok(List(WORDS[..whole].iter().map(|&word| word.into()).collect())),
            };
            assert_eq!(parse(&file[..length]), expected, "cut at {length}");
        }
    }

    #[test]
    fn one_damaged_byte_alters_at_most_one_entry_unnoticed() {
        let (file, _) = sample();
        let mut dice = Dice::seed_from_u64(1);
        for _ in 0..5000 {
            let mut damaged = file.clone();
            damaged[dice.random_range(0..file.len())] = dice.random();
            if let Ok(List(words)) = parse(&damaged) {
                let kept = WORDS.iter().filter(|&&word| words.iter().any(|read| read == word));
                assert!(kept.count() >= WORDS.len() - 1, "{}", damaged.escape_ascii());
            }
        }
    }
}
