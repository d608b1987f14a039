//! ATTRIB: shows or sets files' read-only and archive attributes.

use crate::pc::disk::{DirectoryWalk, Entry, FileOperation};
use crate::pc::{Args, ErrorLevel, ExplainDiskError, Pc, Program, Result};

pub const PROGRAM: Program = Program {
    file: "ATTRIB.EXE",
    title: "ATTRIB",
    usage: "Shows or sets the attributes of files.\n\n\
            ATTRIB [+R | -R] [+A | -A] files [/S]\n\n  \
            R   read-only: the file cannot be changed or deleted, in DOS or outside it\n  \
            A   archive: set when a file is written, and for all files at switch-on\n  \
            /S  includes the directories below",
    run: |pc, tail| pc.on_many_files(|pc| run(pc, tail)),
};

/// The attributes to change, and whether each is to be set or cleared.
#[derive(Default, PartialEq)]
struct AttributeChanges {
    read_only: Option<bool>,
    archive: Option<bool>,
}

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    if args.switches.iter().any(|switch| switch != "S") {
        return Err("Invalid parameter".into());
    }
    let (changes, name) = parse(&args.words)?;
    let pattern = pc.disk.resolve_pattern(name)?;
    let mut entries = pc.disk.matching(&pattern)?;
    if args.has("S") {
        let mut walk = DirectoryWalk::new(pattern.directory);
        entries.clear();
        while let Some((_, mut found)) = walk.next(&pc.disk) {
            pc.poll()?;
            found.retain(|entry| entry.path.name().is_some_and(|name| pattern.mask.matches(name)));
            entries.extend(found);
        }
    }
    entries.retain(|entry| !entry.is_directory);
    if entries.is_empty() {
        return Err("Invalid path or file not found".into());
    }
    let mut level = ErrorLevel::OK;
    for file in &entries {
        pc.poll()?;
        if let Err(error) =
            apply(pc, file, &changes).explain(|cause| format!("{cause} - {}", file.path))
        {
            pc.alert(&format!("{}\n", error.into_message()?))?;
            level = ErrorLevel::FAILED;
        }
    }
    Ok(level)
}

/// Parses ATTRIB's arguments into the attribute changes, such as `+R`, and exactly one file name.
fn parse(words: &[String]) -> Result<(AttributeChanges, &str)> {
    let (mut changes, mut names) = (AttributeChanges::default(), Vec::new());
    for word in words {
        let attribute = match word.to_ascii_uppercase().as_bytes() {
            [b'+' | b'-', b'R'] => &mut changes.read_only,
            [b'+' | b'-', b'A'] => &mut changes.archive,
            [b'+' | b'-', _] => return Err("Syntax error".into()),
            _ => {
                names.push(word.as_str());
                continue;
            }
        };
        if attribute.replace(word.starts_with('+')).is_some() {
            return Err("Syntax error".into());
        }
    }
    match names[..] {
        [name] => Ok((changes, name)),
        _ => Err("Invalid number of parameters".into()),
    }
}

/// Changes a file's attributes, or shows them if there is nothing to change.
fn apply(pc: &mut Pc, file: &Entry, changes: &AttributeChanges) -> Result<()> {
    if *changes == AttributeChanges::default() {
        let archive = if pc.disk.has_archive_attribute(&file.path) { 'A' } else { ' ' };
        let read_only = if file.is_read_only { 'R' } else { ' ' };
        return pc.print_line(&format!("  {archive}    {read_only}     {}", file.path));
    }
    if let Some(read_only) = changes.read_only {
        pc.disk.change(&file.path, FileOperation::SetReadOnly(read_only))?;
    }
    if let Some(archive) = changes.archive {
        pc.disk.set_archive_attribute(&file.path, archive);
    }
    Ok(())
}
