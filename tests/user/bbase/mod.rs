//! BBASE.

mod club;
mod entering;
mod faults;
mod frames;
mod listing;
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

/// Types each row's nine columns, and goes back to the menu.
pub fn enter<'a>(bbase: &'a mut Machine, rows: &[&str]) -> &'a mut Machine {
    bbase.keys("e");
    for column in rows.iter().flat_map(|row| row.split(' ')) {
        bbase.line(column);
    }
    bbase.keys("Esc").expect("MENU")
}

/// The lines of BEN.BCF after its comments.
#[track_caller]
fn rows(home: &Home) -> Vec<String> {
    home.text("BEN.BCF").lines().skip(3).map(String::from).collect()
}
