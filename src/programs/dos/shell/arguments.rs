//! Reading switches and file names from a command's tail, which is all that follows its name.

use std::ops::RangeInclusive;

use super::errors::{BAD_COUNT, BAD_PARAMETER};
use super::syntax;
use crate::pc::{Args, DiskError, DosPath, Pc, Result};

/// Parses a tail, and refuses any switch that is not in `switches` or a number of words that is
/// not in `words`. A switch that takes a value is listed with its colon, as in `D:`.
pub fn arguments(tail: &str, switches: &[&str], words: RangeInclusive<usize>) -> Result<Args> {
    check_quotes(tail)?;
    let args = Args::parse(&syntax::words(tail).collect::<Vec<_>>().join(" "));
    let is_known =
        |given: &String| given.split_inclusive(':').next().is_some_and(|it| switches.contains(&it));
    if !args.switches.iter().all(is_known) {
        return Err(BAD_PARAMETER.into());
    }
    // The message for too many words suggests quoting a long name, so it is not used for a command
    // that takes no words at all.
    if (1..args.words.len()).contains(words.end()) {
        return Err(Args::TOO_MANY_WORDS.into());
    } else if !words.contains(&args.words.len()) {
        return Err(BAD_COUNT.into());
    }
    Ok(args)
}

/// Returns the words after a command's name. It fails unless there are exactly `N`, and no switch.
pub fn exactly<const N: usize>(tail: &str) -> Result<[String; N]> {
    arguments(tail, &[], N..=N)?.words.try_into().map_err(|_| BAD_COUNT.into())
}

/// Returns the one optional word after a command's name. A second word or any switch is an error.
pub fn optional(tail: &str) -> Result<Option<String>> {
    Ok(arguments(tail, &[], 0..=1)?.words.pop())
}

/// Refuses an unpaired quote. Quotes may surround a long name, but cannot be part of one.
pub fn check_quotes(text: &str) -> Result<(), DiskError> {
    match text.matches('"').count() % 2 {
        0 => Ok(()),
        _ => Err(DiskError::InvalidName("it has an illegal character")),
    }
}

pub fn has_wildcards(name: &str) -> bool {
    name.contains(['*', '?'])
}

/// Returns the drive and directories at the start of a typed path: `C:\GAMES\` for
/// `C:\GAMES\A.TXT`.
pub fn folder_part(name: &str) -> &str {
    name.trim_end_matches(|c| !matches!(c, '\\' | ':'))
}

pub fn is_file(pc: &Pc, name: &str) -> bool {
    pc.disk.resolve_path(name).is_ok_and(|path| pc.disk.is_file(&path))
}

pub fn is_directory(pc: &Pc, name: &str) -> bool {
    pc.disk.resolve_path(name).is_ok_and(|path| pc.disk.is_directory(&path))
}

/// The files that a name matches, or that are in the directory of that name. It is an error if
/// there are none.
pub fn files_named(pc: &Pc, name: &str) -> Result<Vec<DosPath>, DiskError> {
    let files = pc.disk.files(&pc.disk.resolve_pattern(name)?)?;
    if files.is_empty() { Err(DiskError::FileNotFound) } else { Ok(files) }
}

/// A program's name without its `.COM` or `.EXE`.
pub fn without_extension(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if ["COM", "EXE"].contains(&&*extension.to_ascii_uppercase()) => {
            stem
        }
        _ => name,
    }
}
