//! PINS, from its command prompt and from DOS.

mod commands;
mod dates;
mod frames;
mod handicap;
mod output;
mod report;
mod team;
mod trend;
mod typed_files;

use crate::support::{Home, Machine, Run, project_file};

pub const HEADER: &str = "FILE: TEST\nDATE   PIN O / X 10 S C  $$$\n============================\n";

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(project_file(&format!("tests/data/{name}"))).unwrap()
}

/// A drive with `T.BCF`, which holds these rows.
fn home_with(rows: &str) -> Home {
    let home = Home::new();
    home.write("T.BCF", format!("{HEADER}{rows}"));
    home
}

/// Whole rows for games that are given as `NOV-02 150|NOV-09 171`.
fn rows(games: &str) -> String {
    games.split('|').map(|game| format!("{game} - - - - - - -\n")).collect()
}

fn words(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn calc(home: &Home, name: &str) -> Run {
    home.run(&["p", name, "/calc"])
}

/// PINS at its command prompt.
fn start(home: &Home) -> Machine {
    let mut pins = home.boot(&["p"]);
    pins.keys("Space");
    pins
}

/// Types commands that are separated by `|`.
fn give<'a>(pins: &'a mut Machine, commands: &str) -> &'a mut Machine {
    commands.split('|').fold(pins, Machine::line)
}

/// What follows the dots on each line that starts with `label`.
pub fn figures<'a>(report: &'a str, label: &str) -> Vec<&'a str> {
    let value = |line: &'a str| line.strip_prefix(label)?.strip_prefix('.');
    report.lines().filter_map(value).map(|rest| rest.trim_start_matches(['.', '$', ' '])).collect()
}
