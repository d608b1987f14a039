//! ALFIE.

mod changing;
mod check;
mod choosing;
mod codes;
mod files;
mod last;
mod party;
mod print_and_save;
mod prompts;
mod reading;
mod recovery;
mod stories;

use crate::support::{Home, Machine};

const QUESTION: &str = "Name of story file";
const CHOICES: &str = "Another story";
const MEGABYTE: usize = 1024 * 1024;

/// A drive with `story` as T.FIL, and ALFIE started on it.
fn start(story: impl AsRef<[u8]>) -> (Home, Machine) {
    let home = Home::bare();
    home.write("T.FIL", story);
    let machine = home.boot(&["alfie", "t"]);
    (home, machine)
}

/// Gives every answer, and goes on to the first page.
#[track_caller]
fn answer(machine: &mut Machine, answers: &[&str]) {
    for answer in answers {
        machine.line(answer);
    }
    if !answers.is_empty() {
        machine.expect("Press any key").keys("Space");
    }
}

/// As [`start`], played up to the first page.
#[track_caller]
fn play(story: impl AsRef<[u8]>, answers: &[&str]) -> (Home, Machine) {
    let (home, mut machine) = start(story);
    answer(&mut machine, answers);
    (home, machine)
}

/// Calls `give` at each prompt, and then reads the story to its end. Returns all its pages.
fn fill_in_and_read(machine: &mut Machine, give: fn(&mut Machine)) -> String {
    while machine.screen().contains("Please type in") {
        give(machine);
    }
    let mut pages = String::new();
    while !pages.contains(CHOICES) {
        pages += &machine.keys("Space").screen();
    }
    pages
}

/// The finished text of a story of one page, as it is printed.
#[track_caller]
fn told(story: impl AsRef<[u8]>, answers: &[&str]) -> String {
    let (home, mut machine) = play(story, answers);
    machine.keys("p").expect("Printed");
    home.printed(1).strip_suffix("\n\x0C").unwrap().into()
}

/// What follows "Please type in", without the example.
#[track_caller]
fn prompt(machine: &mut Machine) -> String {
    let screen = machine.screen();
    let (_, rest) = screen.split_once("Please type in ").unwrap_or_else(|| panic!("{screen}"));
    rest.split("  ").next().unwrap().into()
}

/// What is in the field that has the cursor.
fn field(machine: &mut Machine) -> String {
    let row = machine.cells().cursor.0;
    machine.row(row).trim_matches([' ', '║']).into()
}

/// The attribute of the first cell of `text`.
#[track_caller]
fn attribute_of(machine: &mut Machine, text: &str) -> u8 {
    let shows = |cells: &&[(u8, u8)]| cells.iter().map(|cell| cell.0).eq(text.bytes());
    machine.cells().rows.iter().find_map(|row| row.windows(text.len()).find(shows)).unwrap()[0].1
}
