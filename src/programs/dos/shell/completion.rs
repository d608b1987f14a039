//! Tab completion: the names that the last word of a line could be the start of.

use super::arguments::folder_part;
use super::builtin;
use super::syntax::{self, is_delimiter};
use crate::pc::disk::{Entry, fold};
use crate::pc::{Pc, Program, cp437};

/// These programs are offered last, so that `E` and Tab gives ECHO before EDLIN.
const SELDOM_TYPED: [&str; 9] =
    ["ATTRIB", "CHKDSK", "CHOICE", "EDLIN", "FIND", "MODE", "RESUME", "SORT", "TREE"];

/// Returns every way in which Tab could complete the last word of `line`, each as a whole line.
pub fn candidates(pc: &Pc, line: &str) -> Vec<String> {
    let word = line.rsplit(|c| is_delimiter(c) || "<>|+".contains(c)).next().unwrap_or(line);
    let (folder, typed) = word.split_at(folder_part(word).len());
    let capitals: String = typed.chars().map(cp437::upper).collect();
    let pattern = pc.disk.resolve_pattern(&format!("{folder}*.*"));
    let mut entries = pattern.and_then(|pattern| pc.disk.matching(&pattern)).unwrap_or_default();
    // Tab completes the start of a long file name to the file's short 8.3 name, which needs no
    // quotes.
    entries.retain(|Entry { path, .. }| {
        path.file_name().starts_with(&capitals) || fold(&path.full_name()).starts_with(&fold(typed))
    });

    let mut names = Vec::new();
    let command = line[..line.len() - word.len()].rsplit('|').next().unwrap_or_default().trim();
    if folder.is_empty() && (command.is_empty() || command.eq_ignore_ascii_case("HELP")) {
        let commands = pc.programs.iter().map(Program::name).chain(builtin::names());
        names.extend(commands.filter(|name| name.starts_with(&capitals)).map(String::from));
        let files = entries.iter().map(|entry| entry.path.file_name());
        names.extend(files.filter(|name| name.ends_with(".BAT")));
        names.sort_by_key(|name| SELDOM_TYPED.contains(&name.as_str()));
    }
    let directories_only = takes_a_directory(line);
    if directories_only || names.is_empty() {
        entries.retain(|entry| entry.is_directory || !directories_only);
        names.extend(entries.iter().map(|entry| entry.path.file_name()));
    }
    names.iter().map(|name| format!("{}{name}", &line[..line.len() - typed.len()])).collect()
}

fn takes_a_directory(line: &str) -> bool {
    let (name, tail) = syntax::builtin_name(line);
    !tail.is_empty() && builtin::internal(name).is_some_and(|it| it.is("CD") || it.is("RD"))
}
