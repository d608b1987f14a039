//! COPY: from its arguments to a list of what goes where.

pub mod transfer;

use std::collections::HashSet;

use super::arguments::{arguments, files_named, has_wildcards};
use crate::pc::disk::Pattern;
use crate::pc::{DiskError, Error, Pc, Result, Target};
use crate::programs::shell::syntax::split_before;
use crate::programs::shell::trouble::{BAD_COUNT, for_each, report};
use transfer::{Job, Mode, uncreated};

/// The arguments, as typed.
struct Request {
    sources: Vec<String>,
    /// There was a `+`.
    joins: bool,
    destination: Option<String>,
    /// From the first /A or /B.
    mode: Option<Mode>,
}

enum Destination {
    One(Target),
    /// A directory, and a mask that makes each copy's name.
    Each(Pattern),
}

pub fn run(pc: &mut Pc, tail: &str) -> Result<()> {
    let request = parse(tail)?;
    let mut copied = 0;
    let outcome = copy(pc, &request, &mut copied)
        .or_else(|error| report(pc, error).and(Err(Error::Reported)));
    if matches!(outcome, Ok(()) | Err(Error::Reported)) {
        pc.print_line(&format!("{copied:9} File(s) copied"))?;
    }
    outcome
}

fn parse(tail: &str) -> Result<Request> {
    let mut request = Request { sources: Vec::new(), joins: false, destination: None, mode: None };
    let mut rest = Some(tail);
    while let Some(text) = rest {
        let (part, after) = split_before(text, |c| c == '+');
        rest = after.strip_prefix('+');
        request.joins |= rest.is_some();
        let count = if rest.is_some() { 1..=1 } else { 0..=2 };
        let args = arguments(part, &["A", "B", "V"], count)?;
        request.mode = request.mode.or(args.switches.iter().find_map(|name| match name.as_str() {
            "A" => Some(Mode::Text),
            "B" => Some(Mode::Binary),
            _ => None,
        }));
        let mut words = args.words.into_iter();
        request.sources.extend(words.next());
        request.destination = words.next();
    }
    if request.sources.is_empty() { Err(BAD_COUNT.into()) } else { Ok(request) }
}

fn copy(pc: &mut Pc, request: &Request, copied: &mut usize) -> Result<()> {
    let mut sources = Vec::new();
    let mut lists_names = request.joins;
    for name in &request.sources {
        let is_many = has_wildcards(name) || is_directory(pc, name);
        sources.extend(find_sources(pc, name)?);
        lists_names |= is_many;
    }
    let destination = match (&request.destination, sources.first()) {
        (None, Some(first)) if request.joins => Destination::One(first.clone()),
        (typed, _) => find_destination(pc, typed.as_deref().unwrap_or("")).map_err(uncreated)?,
    };
    let joins = request.joins || matches!(destination, Destination::One(Target::File(_)));
    let groups = sources.chunks(if joins { sources.len().max(1) } else { 1 });
    let mut made = HashSet::new();
    for_each(pc, groups, |pc, sources| {
        let destination = destination.of(pc, &sources[0])?;
        if let (Target::File(source), Target::File(copy)) = (&sources[0], &destination)
            && !made.insert(copy.to_string())
        {
            let (source, copy) = (source.file_name(), copy.file_name());
            return Err(format!("{source} would replace the copy just made as {copy}").into());
        }
        // A plain copy keeps its original's date, while joining makes something new.
        let original = match sources {
            [Target::File(path)] if !request.joins => Some(pc.disk.entry(path)?),
            _ => None,
        };
        let date = original.as_ref().map(|entry| entry.modified);
        let job = Job { sources, destination: &destination, mode: request.mode, lists_names, date };
        if original.is_some() && job.overwrites(pc, &sources[0]) {
            return Err("File cannot be copied onto itself".into());
        }
        job.run(pc)?;
        *copied += 1;
        Ok(())
    })
}

fn is_directory(pc: &Pc, name: &str) -> bool {
    pc.disk.resolve_path(name).is_ok_and(|path| pc.disk.is_directory(&path))
}

/// Never none.
fn find_sources(pc: &Pc, name: &str) -> Result<Vec<Target>> {
    if let Ok(device @ Target::Device(_)) = pc.disk.resolve(name) {
        return Ok(vec![device]);
    }
    match files_named(pc, name) {
        Ok(files) if !files.is_empty() => Ok(files.into_iter().map(Target::File).collect()),
        Ok(_) | Err(DiskError::PathNotFound) => {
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
    /// Where `source` goes.
    fn of(&self, pc: &Pc, source: &Target) -> Result<Target> {
        match (self, source) {
            (Self::One(target), _) => Ok(target.clone()),
            (Self::Each(pattern), Target::File(path)) => {
                let name = path.name().ok_or(DiskError::FileNotFound)?;
                let copy = pattern.directory.join(pattern.mask.apply(name).map_err(uncreated)?);
                Ok(pc.disk.named_after(path, copy).into())
            }
            (Self::Each(_), Target::Device(_)) => Err(BAD_COUNT.into()),
        }
    }
}
