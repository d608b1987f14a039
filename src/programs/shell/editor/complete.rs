//! Tab: the names that the last word of a line could grow into.

use crate::pc::disk::Entry;
use crate::pc::{Pc, Program, cp437};
use crate::programs::shell::builtin::{self, folder_part};
use crate::programs::shell::syntax::{self, is_delimiter};

pub struct Completion {
    /// The line up to the name.
    start: String,
    names: Vec<String>,
    shown: Option<usize>,
}

impl Completion {
    pub fn of(pc: &Pc, line: &str) -> Self {
        let word = line.rsplit(|c| is_delimiter(c) || "<>|+".contains(c)).next().unwrap_or(line);
        let folder = folder_part(word);
        let begun = &word[folder.len()..];
        let command = line[..line.len() - word.len()].rsplit('|').next().unwrap_or_default();
        let pattern = pc.disk.resolve_pattern(&format!("{folder}*.*"));
        let entries = pattern.and_then(|pattern| pc.disk.matching(&pattern)).unwrap_or_default();
        let files = |wanted: fn(&Entry) -> bool| {
            entries.iter().filter(move |entry| wanted(entry)).map(|entry| entry.path.file_name())
        };
        let capitals: String = begun.chars().map(cp437::upper).collect();
        let fits = |name: &String| name.starts_with(&capitals);
        let mut names: Vec<String> = Vec::new();
        let wants_a_command = ["", "HELP"].iter().any(|it| command.trim().eq_ignore_ascii_case(it));
        if wants_a_command && folder.is_empty() {
            let ours = pc.programs().iter().map(Program::name).chain(builtin::names());
            let batches = files(|entry| entry.path.file_name().ends_with(".BAT"));
            names.extend(ours.map(String::from).chain(batches).filter(fits));
        }
        if wants_a_directory(line) {
            names.extend(files(|entry| entry.is_directory).filter(fits));
        } else if names.is_empty() {
            names.extend(files(|_| true).filter(fits));
        }
        Self { start: line[..line.len() - begun.len()].to_string(), names, shown: None }
    }

    /// The line with the next name, or the one before.
    pub fn step(&mut self, forwards: bool) -> Option<String> {
        let count = self.names.len();
        let last = count.checked_sub(1)?;
        let index = match (self.shown, forwards) {
            (None, true) => 0,
            (None, false) => last,
            (Some(shown), true) => (shown + 1) % count,
            (Some(shown), false) => (shown + last) % count,
        };
        self.shown = Some(index);
        Some(format!("{}{}", self.start, self.names[index]))
    }
}

fn wants_a_directory(line: &str) -> bool {
    let (name, tail) = syntax::builtin_name(line);
    !tail.is_empty() && builtin::internal(name).is_some_and(|it| it.is("CD") || it.is("RD"))
}
