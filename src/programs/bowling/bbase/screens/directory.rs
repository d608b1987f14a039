//! `D`: the files in the folder that DTADRIVE.DEF names.

use super::parts::{self, ColouredLine};
use crate::pc::disk::{Entry, Mask, Pattern};
use crate::pc::text::counted;
use crate::pc::{Attribute, Colour, Explain, Key, Pc, Result};
use crate::programs::bowling::bbase::data_folder::data_folder;
use crate::ui::Message;

const FILES_IN_A_ROW: usize = 3;
/// Score files are listed first.
const SCORE_FILES: u8 = 0;

/// Returns the key that ends the listing.
pub fn show(pc: &mut Pc) -> Result<Key> {
    let (mut notes, mut directory) = (Vec::new(), pc.disk.current_directory());
    match data_folder(pc) {
        Ok(folder) => directory = folder,
        Err(error) => {
            notes.push(Message::warning(error.into_message()? + " This is the current folder."));
        }
    }
    let pattern = Pattern { directory: directory.clone(), mask: Mask::parse("*.*")? };
    let mut entries = pc.disk.matching(&pattern).about(&directory.file_name())?;
    entries.sort_by_key(|entry| group_and_colour(entry).0);
    let score_files = entries.iter().filter(|entry| group_and_colour(entry).0 == SCORE_FILES);
    let count = counted(score_files.count(), "score file");
    notes.push(Message::plain(format!("Directory of {directory}  ({count})")));
    let mut lines = parts::wrap_notes(&notes);
    lines.push(ColouredLine::new());
    lines.extend(entries.chunks(FILES_IN_A_ROW).map(|row| row.iter().map(cell).collect()));
    parts::show_pages(pc, "DIRECTORY", &lines)
}

/// Files are listed in groups, from the lowest number up.
fn group_and_colour(entry: &Entry) -> (u8, Colour) {
    match entry.path.name().map_or("", |name| name.extension()) {
        _ if entry.is_directory => (2, Colour::LightCyan),
        "BCF" => (SCORE_FILES, Colour::Yellow),
        "BBW" | "BWL" | "CSV" => (1, Colour::White),
        _ => (3, Colour::Grey),
    }
}

fn cell(entry: &Entry) -> (Attribute, String) {
    let size = if entry.is_directory { "<DIR>".into() } else { entry.size.to_string() };
    let text = format!("{:12}{size:>10}    ", entry.path.file_name());
    (Attribute::ink(group_and_colour(entry).1), text)
}
