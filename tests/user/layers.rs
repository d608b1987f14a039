//! Checks that the source keeps to the design in `docs/architecture.md`: imports point one way, no
//! program imports another, and the core has no platform condition. `.clippy.toml` keeps the
//! operating system out of the core.

use std::fs;
use std::path::Path;

use crate::support::project_file;

/// Each layer, and the other layers that it may import. A front end may import any of them.
const LAYERS: [(&str, &[&str]); 5] = [
    ("pc", &[]),
    ("ui", &["pc"]),
    ("programs", &["ui", "pc"]),
    ("devices", &["pc"]),
    ("guests", &["pc"]),
];

/// Each file of a layer, as its module's path and its code without comments or unit tests.
fn modules(path: &Path, module: &[String]) -> Vec<(Vec<String>, String)> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let module = [module, &[name.to_string()][..usize::from(name != "mod")]].concat();
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| modules(&entry.unwrap().path(), &module)).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().take_while(|line| !line.ends_with("mod tests {"));
    vec![(module, code.filter(|line| !line.trim_start().starts_with("//")).collect())]
}

/// Reads a path such as `a::{b, c::d}` from the start of `code`, and adds `a::b` and `a::c::d` to
/// `found`. Returns the rest of the code.
fn read_path<'a>(code: &'a str, mut path: Vec<String>, found: &mut Vec<Vec<String>>) -> &'a str {
    let mut code = code.trim_start();
    if code.starts_with('{') {
        while code.starts_with(['{', ',']) {
            code = read_path(&code[1..], path.clone(), found);
            code = code.trim_start_matches(|c| !",}".contains(c));
        }
        return &code[1..];
    }
    let rest = code.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    match &code[..code.len() - rest.len()] {
        "" => return rest,
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        name => path.push(name.into()),
    }
    match rest.strip_prefix("::") {
        Some(rest) if !rest.starts_with(['*', '<']) => read_path(rest, path, found),
        _ => {
            found.push(path);
            rest
        }
    }
}

/// The full path of everything that `code` names through `crate::` or `super::`.
fn imports(module: &[String], mut code: &str) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    while let Some(start) = ["crate::", "super::"].iter().filter_map(|it| code.find(it)).min() {
        code = read_path(&code[start..], module.to_vec(), &mut found);
    }
    found
}

/// The folder of the program that a module is part of. `dos` holds several programs. `bowling` holds
/// two, and the code that they share.
fn program(module: &[String]) -> &[String] {
    match Vec::from_iter(module.iter().map(String::as_str))[..] {
        ["programs", "dos", _, ..] | ["programs", "bowling", "pins" | "bbase", ..] => &module[..3],
        ["programs", _, ..] => &module[..2],
        _ => &[],
    }
}

fn may_import(from: &[String], to: &[String]) -> bool {
    let (layer, others) = LAYERS.iter().find(|(layer, _)| from[0] == *layer).unwrap();
    let is_own = to[0] == *layer && (from.len() == 1 || program(from).starts_with(program(to)));
    is_own || others.contains(&to[0].as_str()) || ["testing", "fuzz_harness"].contains(&&*to[0])
}

fn core() -> impl Iterator<Item = (Vec<String>, String)> {
    LAYERS.iter().flat_map(|(layer, _)| modules(&project_file("src").join(layer), &[]))
}

#[test]
fn imports_point_one_way_and_no_program_imports_another() {
    let mut faults = Vec::new();
    for (module, code) in core() {
        for import in imports(&module, &code).iter().filter(|to| !may_import(&module, to)) {
            faults.push(format!("{} imports {}", module.join("::"), import.join("::")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_core_has_no_platform_condition() {
    for (module, code) in core() {
        let code = code.replace("cfg(test)", "").replace("cfg(any(test, fuzzing))", "");
        let has_condition = ["cfg(", "cfg!(", "cfg_attr("].iter().any(|it| code.contains(it));
        assert!(!has_condition, "{} has a condition", module.join("::"));
    }
}

#[test]
fn the_check_notices_a_wrong_import_however_it_is_written() {
    let is_allowed = |module: &str, code| {
        let module = Vec::from_iter(module.split("::").map(String::from));
        imports(&module, code).iter().all(|to| may_import(&module, to))
    };
    assert!(is_allowed("programs::bowling::pins", "use super::scores::{self, Game as G,};"));
    assert!(!is_allowed("programs::bowling::scores", "use super::pins::PROGRAM;"));
    assert!(!is_allowed("programs::dos::find", "use super::sort::*;"));
    assert!(!is_allowed("programs::warp::room", "super::super::alfie::run(pc)"));
    assert!(!is_allowed("ui::page", "use crate::{pc::{Key, Pc}, desktop::signals};"));
}
