//! COPY: reads the arguments, and works out which sources go to which destination.

pub mod transfer;

use std::collections::HashSet;

use crate::pc::disk::{Pattern, fold};
use crate::pc::{DiskError, DosPath, Error, FileOrDevice, Pc, Result};
use crate::programs::dos::shell::arguments::{
    arguments, files_named, folder_part, has_wildcards, is_directory,
};
use crate::programs::dos::shell::errors::{BAD_COUNT, for_each, report};
use crate::programs::dos::shell::syntax::split_before;
use transfer::{CopyMode, Transfer, creation_error};

/// COPY's arguments, as they were typed.
#[derive(Default)]
struct CopyArguments {
    sources: Vec<String>,
    /// Whether the sources are to be joined, because they have a `+` between them.
    joins: bool,
    destination: Option<String>,
    /// Whether to copy as text (/A) or as binary (/B), from the first of those switches, if any.
    mode: Option<CopyMode>,
}

/// Where the copies go.
enum Destination {
    /// A single file or device that all the source files are copied into.
    One(FileOrDevice),
    /// A directory that gets one copy of each source file, named by a wildcard mask such as
    /// `*.BAK`.
    Each(Pattern),
}

pub fn run(pc: &mut Pc, tail: &str) -> Result<()> {
    let request = parse(tail)?;
    let mut copied = 0;
    let outcome = copy(pc, &request, &mut copied);
    // The "File(s) copied" line is printed last even after a failure, so any error is shown before
    // it.
    outcome.clone().or_else(|error| report(pc, error))?;
    pc.print_line(&format!("{copied:9} File(s) copied"))?;
    outcome.map_err(|_| Error::Reported)
}

fn parse(tail: &str) -> Result<CopyArguments> {
    let mut request = CopyArguments::default();
    let mut rest = Some(tail);
    while let Some(text) = rest {
        let (part, after) = split_before(text, |c| c == '+');
        rest = after.strip_prefix('+');
        request.joins |= rest.is_some();
        let count = if rest.is_some() { 1..=1 } else { 0..=2 };
        let args = arguments(part, &["A", "B", "V"], count)?;
        request.mode = request.mode.or(args.switches.iter().find_map(|name| match name.as_str() {
            "A" => Some(CopyMode::Text),
            "B" => Some(CopyMode::Binary),
            _ => None,
        }));
        let mut words = args.words.into_iter();
        request.sources.extend(words.next());
        request.destination = words.next();
    }
    if request.sources.is_empty() { Err(BAD_COUNT.into()) } else { Ok(request) }
}

fn copy(pc: &mut Pc, request: &CopyArguments, copied: &mut usize) -> Result<()> {
    let mut sources = Vec::new();
    let mut lists_names = request.joins;
    for name in &request.sources {
        sources.extend(find_sources(pc, name)?);
        lists_names |= has_wildcards(name) || is_directory(pc, name);
    }
    let destination = match (&request.destination, sources.first()) {
        // `COPY A+B` with no destination joins the files into A. If A is a long name that was found
        // only by cutting it to 8.3, the result goes to the name as typed, so that the file with
        // the cut name is not overwritten.
        (None, Some(first)) if request.joins => {
            let typed = &request.sources[0];
            let is_one_file = !has_wildcards(typed) && !is_directory(pc, typed);
            Destination::One(if is_one_file { pc.disk.resolve(typed)? } else { first.clone() })
        }
        (typed, _) => {
            find_destination(pc, typed.as_deref().unwrap_or("")).map_err(creation_error)?
        }
    };
    let joins = request.joins || matches!(destination, Destination::One(FileOrDevice::File(_)));
    let groups = sources.chunks(if joins { sources.len().max(1) } else { 1 });
    let mut made = HashSet::new();
    for_each(pc, groups, |pc, sources| {
        let destination = destination.target_for(pc, &sources[0])?;
        if let (FileOrDevice::File(source), FileOrDevice::File(copy)) = (&sources[0], &destination)
            && !made.insert(copy.clone())
        {
            let (source, copy) = (source.file_name(), copy.file_name());
            return Err(format!("{source} would replace the copy just made as {copy}").into());
        }
        if let (FileOrDevice::File(source), FileOrDevice::File(copy), Some(typed)) =
            (&sources[0], &destination, &request.destination)
        {
            refuse_shared_alias(source, copy, typed)?;
        }
        // A plain copy keeps its original's date, and a joined file is dated now.
        let original = match sources {
            [FileOrDevice::File(path)] if !request.joins => Some(pc.disk.entry(path)?),
            _ => None,
        };
        let date = original.as_ref().map(|entry| entry.modified);
        let transfer =
            Transfer { sources, destination: &destination, mode: request.mode, lists_names, date };
        if original.is_some() && transfer.overwrites(pc, &sources[0]) {
            return Err("File cannot be copied onto itself".into());
        }
        transfer.run(pc)?;
        *copied += 1;
        Ok(())
    })
}

/// Refuses to overwrite a different file that has the same 8.3 alias. Each directory numbers its
/// own aliases, so `SEASON~1.BCF` may be one season here and another in BACKUP, and `FOR %F IN
/// (*.BCF) DO COPY %F BACKUP\%F` must not replace the other season.
fn refuse_shared_alias(source: &DosPath, copy: &DosPath, typed: &str) -> Result<()> {
    let (alias, replaced) = (source.file_name(), copy.full_name());
    let is_typed_as_alias = fold(&typed[folder_part(typed).len()..]) == fold(&alias);
    let is_another_file = copy.name().is_some_and(|name| name.long().is_some())
        && fold(&replaced) != fold(&source.full_name());
    if is_typed_as_alias && is_another_file {
        return Err(format!(
            "{copy} is another file, {replaced}, and was not replaced.\n\
             Name only the directory, and the copy keeps its long name."
        )
        .into());
    }
    Ok(())
}

/// The device or the files that a source's name stands for. There is always at least one.
fn find_sources(pc: &Pc, name: &str) -> Result<Vec<FileOrDevice>> {
    match pc.disk.resolve_to_read(name) {
        Ok(FileOrDevice::File(path)) if !pc.disk.is_file(&path) => {}
        Ok(target) => return Ok(vec![target]),
        Err(_) => {}
    }
    match files_named(pc, name) {
        Ok(files) => Ok(files.into_iter().map(FileOrDevice::File).collect()),
        Err(DiskError::FileNotFound | DiskError::PathNotFound) => {
            Err(format!("{} File not found", name.to_ascii_uppercase()).into())
        }
        Err(error) => Err(error.into()),
    }
}

fn find_destination(pc: &Pc, name: &str) -> Result<Destination, DiskError> {
    if has_wildcards(name) || is_directory(pc, name) {
        pc.disk.resolve_pattern(name).map(Destination::Each)
    } else {
        pc.disk.resolve(name).map(Destination::One)
    }
}

impl Destination {
    /// The file or device that `source` is copied to.
    fn target_for(&self, pc: &Pc, source: &FileOrDevice) -> Result<FileOrDevice> {
        match (self, source) {
            (Self::One(target), _) => Ok(target.clone()),
            (Self::Each(pattern), FileOrDevice::File(path)) => {
                Ok(pc.disk.destination(pattern, path.name().ok_or(DiskError::FileNotFound)?).into())
            }
            (Self::Each(_), FileOrDevice::Device(_)) => Err(BAD_COUNT.into()),
        }
    }
}
