//! Tests of the check itself, on small made-up crates.

use super::circles::circles;
use super::names::Crate;
use super::{reader, rules};

/// A crate of the given files, each a name and its text.
fn made_of(files: &[(&str, &str)]) -> Crate {
    reader::read(&|name| files.iter().find(|file| file.0 == name).map(|file| file.1.to_string()))
}

/// A small Dosette, with `code` added to one of its files.
fn dosette_with(file: &str, code: &str) -> Crate {
    let files = [
        ("lib.rs", "mod host; mod pc; mod power; mod programs; mod ui; pub fn run() {}"),
        ("power.rs", "use crate::{host::Window, programs::boot}; pub fn on() {}"),
        ("host.rs", "pub use crate::pc::Key; pub struct Window(std::fs::File);"),
        ("pc.rs", "pub struct Key;"),
        ("ui.rs", "pub struct Panel(crate::pc::Key);"),
        ("programs/mod.rs", "mod bowling; mod see; mod warp; pub use warp::play as boot;"),
        ("programs/see.rs", "use crate::{pc::Key, ui::Panel};"),
        ("programs/warp.rs", "pub fn play() {}"),
        ("programs/bowling/mod.rs", "pub mod bbase; pub mod pins; mod scores;"),
        ("programs/bowling/bbase.rs", "pub struct Book(super::scores::Game);"),
        ("programs/bowling/pins.rs", "use super::scores::Game;"),
        ("programs/bowling/scores.rs", "pub struct Game;"),
    ];
    reader::read(&|name| {
        let (_, text) = files.iter().find(|(known, _)| *known == name)?;
        Some(format!("{text}\n{}", if name == file { code } else { "" }))
    })
}

#[track_caller]
fn assert_caught(rule: fn(&Crate) -> Vec<String>, file: &str, code: &str, name: &str) {
    assert_eq!(rule(&dosette_with(file, code)), [format!("{file} names {name}")], "{code}");
}

#[test]
fn the_operating_system_is_found_however_it_is_named() {
    for (code, name) in [
        ("use std::{fs, io};", "std::fs"),
        ("use std::{io::{self, Read}, time::{Duration, Instant as Tick}};", "std::time::Instant"),
        ("use ::std::process;", "std::process"),
        ("use std::r#fs;", "std::fs"),
        ("use std::*;", "std::*"),
        ("use std::time::*; fn f() { SystemTime::now(); }", "std::time::SystemTime"),
        ("use std::io::{self as pure}; fn f() { pure::stdout(); }", "std::io::stdout"),
        ("use std as x; fn f() { x::env::args(); }", "std::env"),
        ("use std as x; use x as y; use self::y::net;", "std::net"),
        ("extern crate std as x; mod m { fn f() { x::thread::yield_now(); } }", "std::thread"),
        ("extern crate tempfile;", "tempfile"),
        ("use std::io::*; fn f() { dirs::home_dir(); }", "dirs"),
        ("fn f(_: Vec<&std::path::Path>) {}", "std::path"),
        ("fn f() { use std::os::unix; }", "std::os"),
        ("fn std() {} fn f() { std::fs::read(0); }", "std::fs"),
        ("fn f() { vec![(0, [std::fs::read(0)])]; }", "std::fs"),
        ("fn f() { m!(return ::std::fs::read(0)); }", "std::fs"),
        ("macro_rules! m { () => { use std::{fs, io}; } }", "std::fs"),
        ("macro_rules! m { ($name:ident) => { std::$name::read(0) } }", "std::*"),
        ("fn f() { println!(); }", "std::println!"),
        ("fn f() { assert!(dbg!(true)); }", "std::dbg!"),
        ("use jiff::Zoned; fn f() { Zoned::now(); }", "jiff::Zoned::now"),
        ("type T = jiff::Timestamp; fn f() { <T>::now(); }", "jiff::Timestamp::now"),
        ("use jiff::tz; fn f() { tz::TimeZone::system(); }", "jiff::tz::TimeZone::system"),
        ("use rand::rngs::*; fn f() { seed(SysRng); }", "rand::rngs::SysRng"),
        ("#[derive(clap::Parser)] struct S;", "clap"),
        ("struct S(#[serde(default = \"std::process::id\")] u32);", "std::process"),
        ("#[cfg(test)] mod tests {} use std::fs;", "std::fs"),
        ("#[cfg(not(test))] use std::fs;", "std::fs"),
        ("#[cfg(any(test, windows))] use std::fs;", "std::fs"),
    ] {
        for file in ["pc.rs", "ui.rs", "programs/see.rs"] {
            assert_caught(rules::uses_of_the_system, file, code, name);
        }
    }
}

#[test]
fn pure_code_comments_and_tests_are_let_be() {
    for code in [
        "use std::{io::{self, Read, Write}, time::Duration}; use jiff::civil::DateTime;",
        "/// Not std::fs.\nconst WHY: &str = \"crate::host\"; // Nor std::env.",
        "mod fs { pub fn read() {} } fn f(path: u8) { fs::read(); u8::from(path); }",
        "use rand::prelude::*; fn f(rng: u8) { g(rng); m!(rng, a.random(), Vec::<u8>::new()); }",
        "fn f() { <[u8]>::len(&[]); <u8>::max(1, 2); env!(\"CARGO_PKG_VERSION\"); }",
        "#[cfg(test)] mod absent; #[cfg(all(unix, test))] use {crate::host, std::fs};",
        "type Pair = (u8, u8); fn f() { Pair::default(); }",
        "impl S { #[cfg(test)] fn f() { println!(); } }",
    ] {
        let source = dosette_with("pc.rs", code);
        let offences = [rules::uses_of_the_system(&source), rules::wrong_way_imports(&source)];
        assert_eq!(offences.concat(), [""; 0], "{code}");
    }
}

#[test]
fn an_import_that_points_the_wrong_way_is_found() {
    for (file, code, name) in [
        ("pc.rs", "use crate::{ui::Panel};", "ui::Panel"),
        ("pc.rs", "use super::host::*;", "host"),
        ("pc.rs", "use crate::*; fn f(_: host::Window) {}", "host::Window"),
        ("pc.rs", "use crate as top; fn f() { top::power::on(); }", "power::on"),
        ("pc.rs", "extern crate self as me; use me::host::Window;", "host::Window"),
        ("pc.rs", "mod m { fn f() { super::super::run(); } }", "run"),
        ("pc.rs", "macro_rules! m { () => { $crate::ui::Panel } }", "ui::Panel"),
        ("ui.rs", "use crate::host::Key;", "host"),
        ("ui.rs", "pub use crate::programs::boot;", "programs::warp::play"),
        ("host.rs", "fn f() { m!(crate::ui::Panel); }", "ui::Panel"),
        ("host.rs", "use crate::programs;", "programs"),
        ("programs/see.rs", "use super::super::host::Window as W;", "host::Window"),
    ] {
        assert_caught(rules::wrong_way_imports, file, code, name);
    }
}

#[test]
fn an_import_of_another_program_is_found() {
    let (book, game) = ("programs::bowling::bbase::Book", "programs::bowling::scores::Game");
    for (file, code, name) in [
        ("programs/see.rs", "use super::warp;", "programs::warp"),
        ("programs/see.rs", "use super::boot;", "programs::warp::play"),
        ("programs/see.rs", "use super::*; fn f() { warp::play(); }", "programs::warp::play"),
        ("programs/see.rs", "use crate::programs::bowling::scores::Game;", game),
        ("programs/bowling/pins.rs", "use super::{bbase::Book};", book),
        ("programs/bowling/scores.rs", "use crate::programs::warp;", "programs::warp"),
    ] {
        assert_caught(rules::imports_between_programs, file, code, name);
    }
    let shared = "programs/bowling/scores.rs";
    assert_caught(rules::imports_from_shared_code, shared, "use super::bbase::Book;", book);
}

#[test]
fn a_circle_is_followed_through_re_exports_and_shown_with_its_items() {
    let source = made_of(&[
        ("lib.rs", "mod a; mod b; mod c; mod user; pub use b::B as Renamed; pub use c::*;"),
        ("a.rs", "pub struct A(crate::Renamed);"),
        ("b.rs", "use super::*; pub struct B; fn f() { format!(\"{LIMIT}\"); }"),
        ("c.rs", "use crate::a; pub const LIMIT: usize = size_of::<a::A>();"),
        ("user.rs", "use crate::a::A;"),
    ]);
    let expected =
        "A circle of 3 files:\n  a.rs -> b.rs: B\n  b.rs -> c.rs: LIMIT\n  c.rs -> a.rs: A\n";
    assert_eq!(circles(&source), [expected]);
}

#[test]
fn a_parent_is_in_a_circle_only_if_it_uses_the_child_that_uses_it() {
    for (code, count) in [
        ("", 0),
        ("fn f(roll: u8) { g(roll); }", 0),
        ("#[cfg(test)] fn f() { roll(); }", 0),
        ("fn f() { roll(); }", 1),
        ("fn f() { let roll = roll(); }", 1),
        ("fn f() { roll::roll(); }", 1),
        ("fn f() { twice!(); }", 1),
    ] {
        let parent = format!("mod roll; pub use roll::roll; pub struct Dice; {code}");
        let child = "use super::Dice; pub fn roll() {} macro_rules! twice { () => {} }";
        let source = made_of(&[("lib.rs", &parent), ("roll.rs", child)]);
        assert_eq!(circles(&source).len(), count, "{code}");
    }
}

#[test]
#[should_panic(expected = "would hide")]
fn a_module_may_not_be_taken_from_another_folder() {
    dosette_with("pc.rs", "#[path = \"host.rs\"] mod innocent;");
}

#[test]
#[should_panic(expected = "would hide")]
fn code_may_not_be_included() {
    dosette_with("pc.rs", "include!(\"host.rs\");");
}
