//! DIR and VOL.

use jiff::civil::DateTime;

use super::show::STRIKE_A_KEY;
use crate::pc::disk::{Drive, Entry, Name, Pattern};
use crate::pc::{DiskError, Error, Pc, Result, text};
use crate::programs::dos::shell::arguments::{arguments, folder_part, is_directory, optional};
use crate::ui;

const PAGE_LINES: usize = 23;
const WIDE_COLUMNS: usize = 5;
/// The number of columns at the end of a DIR line for the file's long name. That name lets the user
/// tell short names such as `SEASON~1` and `SEASON~2` apart.
const LONG_NAME_WIDTH: usize = 38;

/// One entry of a listing: its 8.3 name, padded to twelve columns, and its size and date.
type ListedEntry = (String, Entry);

pub fn run(pc: &mut Pc, tail: &str) -> Result<()> {
    let args = arguments(tail, &["P", "W"], 0..=1)?;
    let typed = args.words.first().map_or("", String::as_str);
    let pattern = pattern(pc, typed).map_err(|error| match error {
        DiskError::PathNotFound => Error::from("Invalid directory"),
        error => error.into(),
    })?;
    let rows = rows(pc, &pattern)?;
    let drive = pattern.directory.drive();
    pc.print(&format!("\n{}\n Directory of  {}\n\n", label(drive), pattern.directory))?;
    if rows.is_empty() {
        return Err(DiskError::FileNotFound.into());
    }
    let is_wide = args.has("W");
    for (number, line) in rows.chunks(if is_wide { WIDE_COLUMNS } else { 1 }).enumerate() {
        if args.has("P") && number > 0 && number % PAGE_LINES == 0 {
            pc.alert(STRIKE_A_KEY)?;
            ui::with_any_key_button(pc, |pc| pc.read_keyboard())?;
            pc.alert("\n")?;
        }
        for (column, listed) in line.iter().enumerate() {
            pc.print(if column > 0 { "\t" } else { "" })?;
            let text = if is_wide { listed.0.clone() } else { with_details(listed) };
            match command_that_opens(listed) {
                Some(command) => ui::print_as_button(pc, &command, |pc| pc.print(&text))?,
                None => pc.print(&text)?,
            }
        }
        pc.print("\n")?;
    }
    let free = pc.free_bytes(drive)?;
    pc.print_line(&format!("{:9} File(s) {free:9} bytes free", rows.len()))
}

pub fn volume(pc: &mut Pc, tail: &str) -> Result<()> {
    let typed = optional(tail)?.unwrap_or_default();
    if !typed.is_empty() && !typed.ends_with(':') {
        return Err(DiskError::InvalidDrive.into());
    }
    let drive = pc.disk.resolve_path(&typed)?.drive();
    pc.print_line(&format!("\n{}", label(drive)))
}

fn label(drive: Drive) -> String {
    let label = drive.label().map_or("has no label".into(), |label| format!("is {label}"));
    format!(" Volume in drive {drive} {label}")
}

/// The files to list. Unlike other commands, DIR reads a missing name or extension as `*`, so
/// `DIR WARP` means `WARP.*` and `DIR .DOC` means `*.DOC`.
fn pattern(pc: &Pc, typed: &str) -> Result<Pattern, DiskError> {
    let (folder, name) = typed.split_at(folder_part(typed).len());
    let widened = match name.find('.') {
        _ if is_directory(pc, typed) => None,
        None => Some(format!("{typed}.*")),
        Some(0) => Some(format!("{folder}*{name}")),
        Some(_) => None,
    };
    let plain = pc.disk.resolve_pattern(typed);
    let finds = |pattern: &Pattern| pc.disk.matching(pattern).is_ok_and(|found| !found.is_empty());
    match widened.map(|typed| pc.disk.resolve_pattern(&typed)) {
        // If adding `*` finds nothing, the name may be a file's long name, which must be exact.
        Some(Ok(wide)) if plain.is_err() || finds(&wide) => Ok(wide),
        _ => plain,
    }
}

fn rows(pc: &Pc, pattern: &Pattern) -> Result<Vec<ListedEntry>, DiskError> {
    let mut rows = Vec::new();
    if pattern.mask.is_all_wildcards() && pattern.directory.parent().is_some() {
        let entry = pc.disk.entry(&pattern.directory)?;
        rows.extend([".", ".."].map(|dots| (format!("{dots:12}"), entry.clone())));
    }
    for entry in pc.disk.matching(pattern)? {
        if let Some(name) = entry.path.name() {
            rows.push((format!("{:8} {:3}", name.stem(), name.extension()), entry));
        }
    }
    Ok(rows)
}

/// Returns the command that a click on a DIR entry runs, such as `SEE` for a text file. It never
/// runs the file itself, because a batch file could do anything.
fn command_that_opens((name, entry): &ListedEntry) -> Option<String> {
    let path = if name.starts_with("..") { entry.path.parent()? } else { entry.path.clone() };
    let program = match path.name().map(Name::extension) {
        _ if entry.is_directory => "DIR",
        Some("COM" | "EXE") => return None,
        Some("FIL") => "ALFIE",
        Some("WRP" | "LTR") => "WARP",
        Some("BCF") => "BBASE",
        _ => "SEE",
    };
    // The shell would expand `%A%` in a file's name as a variable, so such a name is not made
    // clickable.
    Some(format!("{program} {path}")).filter(|command| !command.contains('%'))
}

fn with_details((name, entry): &ListedEntry) -> String {
    let size = if entry.is_directory { "<DIR>   ".into() } else { entry.size.to_string() };
    let line = format!("{name} {size:>8}  {}", date_and_time(entry.modified));
    if name.starts_with('.') || entry.path.name().and_then(Name::long).is_none() {
        return line;
    }
    format!("{line}  {}", text::shortened(&entry.path.full_name(), LONG_NAME_WIDTH))
}

/// Formats a time as in ` 3-17-87  12:00p`.
fn date_and_time(time: DateTime) -> String {
    let half = if time.hour() < 12 { 'a' } else { 'p' };
    let (year, hour) = (time.year().rem_euclid(100), (time.hour() + 11) % 12 + 1);
    format!("{:2}-{:02}-{year:02}  {hour:2}:{:02}{half}", time.month(), time.day(), time.minute())
}
