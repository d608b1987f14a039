//! `D`: the files in the folder that DTADRIVE.DEF names.

use super::screens::{self, Line};
use crate::pc::disk::{Entry, Mask, Pattern};
use crate::pc::text::counted;
use crate::pc::text::excerpt;
use crate::pc::{Attribute, Colour, DosPath, Error, Explain, Key, Pc, Result};
use crate::ui::Message;

const DEFINITION: &str = "DTADRIVE.DEF";
const FILES_A_LINE: usize = 3;

/// Returns the key that ends the listing.
pub fn show(pc: &mut Pc) -> Result<Key> {
    let mut notes = Vec::new();
    let directory = match data_folder(pc) {
        Ok(folder) => folder,
        Err(error) => {
            notes.push(Message::warning(format!(
                "{} This is the current folder.",
                error.into_message()?
            )));
            pc.disk.current_directory()
        }
    };
    let pattern = Mask::parse("*.*").map(|mask| Pattern { directory: directory.clone(), mask });
    let entries = pattern.and_then(|pattern| pc.disk.matching(&pattern));
    let mut entries = entries.about(&directory.file_name())?;
    entries.sort_by_key(|entry| kind(entry).0);
    let scores = entries.iter().filter(|entry| kind(entry).0 == 0).count();
    notes.push(Message::plain(format!(
        "Directory of {directory}  ({})",
        counted(scores, "score file")
    )));
    let mut lines = screens::lines(&notes);
    lines.push(Line::new());
    lines.extend(entries.chunks(FILES_A_LINE).map(|row| row.iter().map(cell).collect()));
    Ok(screens::show_pages(pc, "DIRECTORY", &lines)?)
}

/// The first line of DTADRIVE.DEF that is not blank or a remark.
pub fn data_folder(pc: &mut Pc) -> Result<DosPath> {
    let path = pc.disk.resolve_path(DEFINITION).about(DEFINITION)?;
    let text = pc.load_text(&path, 1).about(&path.file_name())?.content;
    let is_remark = |line: &str| {
        line.starts_with([';', '#'])
            || line.get(..4).is_some_and(|it| it.eq_ignore_ascii_case("REM "))
    };
    let line = text.lines().map(str::trim).find(|line| !line.is_empty() && !is_remark(line));
    let line = line.ok_or_else(|| Error::Message(format!("{DEFINITION} is empty.")))?;
    pc.disk.resolve_path(line).ok().filter(|folder| pc.disk.is_directory(folder)).ok_or_else(|| {
        Error::Message(format!("{DEFINITION} names \"{}\", which is no folder.", excerpt(line)))
    })
}

/// A file's place in the listing, and its colour: score files come first.
fn kind(entry: &Entry) -> (u8, Colour) {
    match entry.path.name().map_or("", |name| name.extension()) {
        _ if entry.is_directory => (2, Colour::LightCyan),
        "BCF" => (0, Colour::Yellow),
        "BBW" | "BWL" | "CSV" => (1, Colour::White),
        _ => (3, Colour::Grey),
    }
}

fn cell(entry: &Entry) -> (Attribute, String) {
    let size = if entry.is_directory { "<DIR>".into() } else { entry.size.to_string() };
    (Attribute::ink(kind(entry).1), format!("{:12}{size:>10}    ", entry.path.file_name()))
}
