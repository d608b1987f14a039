//! Imports point one way: programs → pc ← host.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project_file;

/// Each source file under `path`, without its unit tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        let modules = fs::read_to_string(path.join("mod.rs")).unwrap_or_default();
        let is_test = |path: &PathBuf| {
            let name = path.file_stem().unwrap().display();
            modules.contains(&format!("#[cfg(test)]\nmod {name};"))
        };
        let paths = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return paths.filter(|path| !is_test(path)).flat_map(|path| sources(&path)).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    vec![(path.to_path_buf(), text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_string())]
}

#[track_caller]
fn forbid(path: &Path, words: &[String]) {
    for (path, text) in sources(path) {
        let found = words.iter().find(|word| text.contains(word.as_str()));
        assert_eq!(found, None, "in {}", path.display());
    }
}

#[test]
fn programs_touch_only_the_machine_and_not_one_another() {
    let entries = fs::read_dir(project_file("src/programs")).unwrap();
    let programs: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_string();
    for program in &programs {
        let outside =
            ["std::fs", "std::time", "std::env", "std::process", "std::thread", "crate::host"];
        let others = programs.iter().map(|other| name(other));
        let others = others.filter(|other| *other != name(program));
        let mut words = outside.map(String::from).to_vec();
        words.extend(others.map(|other| format!("programs::{other}")));
        forbid(program, &words);
    }
}

#[test]
fn the_machine_knows_no_program_or_host_and_hosts_know_no_program() {
    forbid(&project_file("src/pc"), &["crate::programs".into(), "crate::host".into()]);
    forbid(&project_file("src/host"), &["crate::programs".into()]);
}
