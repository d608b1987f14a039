//! The menu's keys, which also work at the end of a listing.

use crate::pc::Key;

/// Each key, its name on a key bar, and its description on the menu.
pub const COMMANDS: [(&str, &str, &str); 8] = [
    ("F", "File", "Set the file name"),
    ("E", "Enter", "Enter games"),
    ("W", "Write", "Write them to the .BCF for PINS"),
    ("L", "List", "List, correct or delete games"),
    ("D", "Dir", "Directory"),
    ("I", "Import", "Import CSV (a Dosette extra)"),
    ("S", "Sort", "Sort by date (a Dosette extra)"),
    ("Q", "Quit", "Quit to DOS"),
];

pub fn is_command(key: Key) -> bool {
    key.letter().is_some_and(|letter| COMMANDS.iter().any(|(key, ..)| key.starts_with(letter)))
}

pub fn key_bar() -> Vec<(&'static str, &'static str)> {
    COMMANDS.map(|(key, name, _)| (key, name)).to_vec()
}
