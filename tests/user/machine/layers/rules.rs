//! Who may import what. Each rule returns its offences, one line for each.

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Crate, GLOB, Target};

/// Each layer, and the layers that it may import. Files outside them, such as `power.rs`, put the
/// machine together and may import anything.
const LAYERS: [(&str, &[&str]); 4] =
    [("programs", &["ui", "pc"]), ("ui", &["pc"]), ("pc", &[]), ("host", &["pc"])];

/// The programs that share `programs/bowling` with the code that they both use.
const BOWLING_PROGRAMS: [&str; 2] = ["pins", "bbase"];

/// Crates that only compute, and the two tools that attributes name.
const PURE_CRATES: &str = "std crc32fast csv encoding_rs fnv font8x8 include_dir jiff \
    memchr qrcodegen rand serde serde_json textwrap thiserror unicode_normalization yore clippy rustfmt";

/// The parts of those crates that do reach the operating system. An entry such as `jiff now`
/// matches any path in that crate that has those segments, in that order.
const SYSTEM_PARTS: &str = "std fs, std path, std os, std env, std process, std thread, std net, \
    std backtrace, std OsStr, std OsString, std Instant, std SystemTime, std UNIX_EPOCH, \
    std stdin, std stdout, std stderr, std Stdin, std Stdout, std Stderr, std StdinLock, \
    std StdoutLock, std StderrLock, std IsTerminal, std pipe, std last_os_error, std print, \
    std println, std eprint, std eprintln, std dbg, std print!, std println!, std eprint!, \
    std eprintln!, std dbg!, csv from_path, jiff now, jiff system, jiff try_system, jiff db, \
    jiff TimeZone get, rand SysRng, rand ThreadRng, rand make_rng, rand rng, rand random";

pub fn wrong_way_imports(source: &Crate) -> Vec<String> {
    forbidden_imports(source, |from, to| {
        let Some((layer, allowed)) = LAYERS.iter().find(|(layer, _)| from.first() == Some(layer))
        else {
            return false;
        };
        !to.first().is_some_and(|other| other == layer || allowed.contains(other))
    })
}

pub fn imports_between_programs(source: &Crate) -> Vec<String> {
    forbidden_imports(source, |from, to| match (program(from), program(to)) {
        (Some(["bowling"]), Some(["bowling", ..])) => false,
        (Some(from), Some(to)) => !from.starts_with(to),
        _ => false,
    })
}

pub fn imports_from_shared_code(source: &Crate) -> Vec<String> {
    forbidden_imports(source, |from, to| {
        matches!((program(from), program(to)), (Some(["bowling"]), Some(["bowling", _])))
    })
}

/// The program that a module is part of, such as `["warp"]` or `["bowling", "pins"]`. The shared
/// bowling code is `["bowling"]`.
fn program<'a>(module: &'a [&'a str]) -> Option<&'a [&'a str]> {
    match module {
        ["programs", "bowling", name, ..] if BOWLING_PROGRAMS.contains(name) => Some(&module[1..3]),
        ["programs", _, ..] => Some(&module[1..2]),
        _ => None,
    }
}

/// `is_forbidden` is given the path of the module that imports, and of the one that is imported.
fn forbidden_imports(source: &Crate, is_forbidden: fn(&[&str], &[&str]) -> bool) -> Vec<String> {
    let module = |id: usize| source.scopes[id].module.iter().map(String::as_str).collect();
    let mut offences = Offences::default();
    for mention in &source.mentions {
        let from: Vec<&str> = module(mention.scope);
        // A path's own target comes before the modules on its way, so the report names the item.
        let named = source.targets(mention).into_iter().find_map(|target| {
            let (home, item) = match &target {
                Target::Module(id) => (module(*id), None),
                Target::Item(id, name) => (module(*id), Some(name.as_str())),
                Target::Outside(_) => return None,
            };
            let path: Vec<&str> = home.iter().copied().chain(item).collect();
            (!path.is_empty() && is_forbidden(&from, &home)).then(|| path.join("::"))
        });
        offences.add(&source.scopes[mention.scope].file, named);
    }
    offences.lines()
}

pub fn uses_of_the_system(source: &Crate) -> Vec<String> {
    let mut offences = Offences::default();
    for mention in &source.mentions {
        let scope = &source.scopes[mention.scope];
        if scope.module.first().is_some_and(|layer| ["pc", "ui", "programs"].contains(&&**layer)) {
            for target in source.targets(mention) {
                if let Target::Outside(path) = target {
                    offences.add(&scope.file, system_part(&path));
                }
            }
        }
    }
    offences.lines()
}

/// The start of `path`, as far as the segment that makes it a part of the operating system.
fn system_part(path: &[String]) -> Option<String> {
    if path == ["std", GLOB] {
        return Some("std::*".into());
    }
    let path: Vec<&str> = path.iter().map(String::as_str).filter(|name| *name != GLOB).collect();
    if !PURE_CRATES.split(' ').any(|name| name == path[0]) {
        return Some(path[0].to_string());
    }
    SYSTEM_PARTS.split(", ").find_map(|part| {
        let mut end = 0;
        for name in part.split(' ') {
            end += 1 + path[end..].iter().position(|segment| *segment == name)?;
        }
        part.starts_with(path[0]).then(|| path[..end].join("::"))
    })
}

/// For each file, what it should not have named.
#[derive(Default)]
struct Offences<'a>(BTreeMap<&'a str, BTreeSet<String>>);

impl<'a> Offences<'a> {
    fn add(&mut self, file: &'a str, name: Option<String>) {
        if let Some(name) = name {
            self.0.entry(file).or_default().insert(name);
        }
    }

    fn lines(self) -> Vec<String> {
        let line = |(file, names)| format!("{file} names {}", Vec::from_iter(names).join(", "));
        self.0.into_iter().map(line).collect()
    }
}
