//! BBASE.

mod ball_pad;
mod club;
mod entering;
mod faults;
mod frames;
mod listing;
mod menu;
mod sorting;
mod spreadsheets;
mod writing;

use crate::support::{Home, Machine};

const HEADER: &str = "FILE: BEN\nDATE   PIN O / X 10 S C  $$$\n============================\n";
const FIRST: &str = "NOV-12 099 7 2 1 09 0 0 0.75";
const SECOND: &str = "NOV-15 224 1 4 6 28 1 1 -1.25";

/// BBASE at its menu, with the file set to BEN.
fn open(home: &Home) -> Machine {
    let mut bbase = home.boot(&["bbase"]);
    bbase.keys("f").line("ben");
    bbase
}

/// Types answers that are separated by blanks. Two blanks in a row give Enter alone.
fn answer<'a>(bbase: &'a mut Machine, answers: &str) -> &'a mut Machine {
    answers.split(' ').fold(bbase, Machine::line)
}

/// Types each row's nine columns, and goes back to the menu.
pub fn enter<'a>(bbase: &'a mut Machine, rows: &[&str]) -> &'a mut Machine {
    answer(bbase.keys("e"), &rows.join(" ")).keys("Esc").expect("MENU")
}

/// A drive with this BEN.BCF.
fn home_with(content: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write("BEN.BCF", content);
    home
}

/// The lines of BEN.BCF after its comments.
#[track_caller]
fn rows(home: &Home) -> Vec<String> {
    home.text("BEN.BCF").lines().skip(3).map(String::from).collect()
}
