//! From a command's tail to its switches and files.

use std::ops::RangeInclusive;

use crate::pc::{Args, DiskError, DosPath, Pc, Result};
use crate::programs::shell::syntax;
use crate::programs::shell::trouble::{BAD_COUNT, BAD_PARAMETER};

/// Reads a tail that may have these `switches` and so many words. A switch that takes a value is
/// listed with its colon.
pub fn arguments(tail: &str, switches: &[&str], words: RangeInclusive<usize>) -> Result<Args> {
    check_quotes(tail)?;
    let args = Args::parse(&syntax::words(tail).collect::<Vec<_>>().join(" "));
    let is_known =
        |given: &String| given.split_inclusive(':').next().is_some_and(|it| switches.contains(&it));
    if !args.switches.iter().all(is_known) {
        return Err(BAD_PARAMETER.into());
    }
    if !words.contains(&args.words.len()) {
        return Err(BAD_COUNT.into());
    }
    Ok(args)
}

/// The words of a tail that must have exactly so many, and no switch.
pub fn exactly<const N: usize>(tail: &str) -> Result<[String; N]> {
    arguments(tail, &[], N..=N)?.words.try_into().map_err(|_| BAD_COUNT.into())
}

/// The word of a tail that may have one, and no switch.
pub fn optional(tail: &str) -> Result<Option<String>> {
    Ok(arguments(tail, &[], 0..=1)?.words.pop())
}

/// Quotes come in pairs, around a long name; a lone one would be part of the name.
pub fn check_quotes(text: &str) -> Result<(), DiskError> {
    match text.matches('"').count() % 2 {
        0 => Ok(()),
        _ => Err(DiskError::InvalidName("it has an illegal character")),
    }
}

pub fn has_wildcards(name: &str) -> bool {
    name.contains(['*', '?'])
}

/// The drive and directories at the start of a typed name.
pub fn folder_part(name: &str) -> &str {
    name.trim_end_matches(|c| !matches!(c, '\\' | ':'))
}

/// The files that a name matches, or that are in the directory of that name.
pub fn files_named(pc: &Pc, name: &str) -> Result<Vec<DosPath>, DiskError> {
    pc.disk.files(&pc.disk.resolve_pattern(name)?)
}
