//! `D`: the files in the folder that DTADRIVE.DEF names.

use super::pages::{self, LinePiece, ListingExit, wrap_notes};
use crate::pc::disk::{Entry, Pattern, WildcardName};
use crate::pc::text::{LikelyOrigin, counted, excerpt};
use crate::pc::{Attribute, Colour, DosPath, ExplainDiskError, Pc, Result};
use crate::ui::Message;

const FOLDER_FILE: &str = "DTADRIVE.DEF";
/// The sort rank of score files in the directory listing. It is the lowest, so they come first.
const SCORE_FILES: u8 = 0;

/// Lists the folder, where a click on a score file answers with its path.
pub fn show(pc: &mut Pc) -> Result<ListingExit> {
    let mut notes = Vec::new();
    let directory = data_folder(pc).or_else(|error| -> Result<_> {
        notes.push(Message::warning(error.into_message()? + " This is the current folder."));
        Ok(pc.disk.current_directory())
    })?;
    let pattern = Pattern { directory: directory.clone(), mask: WildcardName::parse("*.*")? };
    let mut entries = pc.disk.matching(&pattern).about(&directory.file_name())?;
    entries.sort_by_key(|entry| group_and_colour(entry).0);
    let score_files = entries.iter().filter(|entry| group_and_colour(entry).0 == SCORE_FILES);
    let count = counted(score_files.count(), "score file");
    notes.push(Message::plain(format!("Directory of {directory}  ({count})")));
    let mut lines = wrap_notes(&notes);
    lines.push(Vec::new());
    let files_in_a_row = if pc.is_narrow() { 1 } else { 3 };
    lines.extend(entries.chunks(files_in_a_row).map(|row| row.iter().map(cell).collect()));
    pages::show(pc, "DIRECTORY", &lines)
}

/// Returns a file's sort rank and colour in the directory listing. Lower ranks are listed first.
fn group_and_colour(entry: &Entry) -> (u8, Colour) {
    match entry.path.name().map_or("", |name| name.extension()) {
        _ if entry.is_directory => (2, Colour::LightCyan),
        "BCF" => (SCORE_FILES, Colour::Yellow),
        "BBW" | "BWL" | "CSV" => (1, Colour::White),
        _ => (3, Colour::Grey),
    }
}

fn cell(entry: &Entry) -> LinePiece {
    let size = if entry.is_directory { "<DIR>".into() } else { entry.size.to_string() };
    let text = format!("{:12}{size:>10}    ", entry.path.file_name());
    let (group, colour) = group_and_colour(entry);
    let answer = (group == SCORE_FILES).then(|| entry.path.in_full());
    LinePiece { ink: Attribute::ink(colour), text, answer }
}

/// The folder named in DTADRIVE.DEF, on its first line that is neither blank nor a remark.
pub fn data_folder(pc: &mut Pc) -> Result<DosPath> {
    let path = pc.disk.resolve_path(FOLDER_FILE).about(FOLDER_FILE)?;
    let text = pc.load_text(&path, 1, LikelyOrigin::Dos).about(&path.file_name())?.content;
    let is_remark =
        |line: &str| line.starts_with([';', '#']) || line.to_ascii_uppercase().starts_with("REM ");
    let line = text.lines().map(str::trim).find(|line| !line.is_empty() && !is_remark(line));
    let line = line.ok_or(format!("{FOLDER_FILE} is empty."))?;
    let folder = pc.disk.resolve_path(line).ok().filter(|folder| pc.disk.is_directory(folder));
    Ok(folder.ok_or(format!("{FOLDER_FILE} names \"{}\", which is no folder.", excerpt(line)))?)
}
