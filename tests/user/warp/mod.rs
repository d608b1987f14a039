//! WARP ATTACK.

mod black_hole;
mod faults;
mod layout;
mod logs;
pub mod mail;
mod menu;
mod orders;
mod player;
mod recovery;
mod saving;
mod skipping;
mod starting;
mod war_room;
mod whole_games;

use crate::support::{Home, Machine, project_file};
use serde_json::Value;

const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz*+";
const RECOVERY_FILE: &str = ".dosette/recovery/WARP-1.json";

/// Answers to the questions: KIRK alone among 12 systems, and KIRK against SULU for 10 years.
const ALONE: &[&str] = &["1", "12", "n", "n", "KIRK"];
const DUEL: &[&str] = &["2", "12", "n", "10", "y", "KIRK", "SULU"];

/// A frozen sample of one of WARP's files.
fn sample(name: &str) -> String {
    std::fs::read_to_string(project_file(&format!("tests/data/warp/{name}"))).unwrap()
}

/// Answers the questions, approves of the first map and stops at the main menu.
#[track_caller]
fn at_menu(home: &Home, switches: &str, answers: &[&str]) -> Machine {
    let mut machine = home.boot(&Vec::from_iter(["warp"].into_iter().chain(switches.split(' '))));
    for answer in answers {
        machine.line(answer);
    }
    machine.expect("this map").line("y").expect("Main menu");
    machine
}

/// A new drive, with a game at its first command entry.
#[track_caller]
fn start(switches: &str, answers: &[&str]) -> (Home, Machine) {
    let home = Home::bare();
    let mut machine = at_menu(&home, switches, answers);
    machine.keys("1");
    (home, machine)
}

#[track_caller]
fn resume(home: &Home) -> Machine {
    let mut machine = home.boot(&["warp"]);
    machine.expect("Resume").line("y");
    machine
}

/// Powers off, changes the stored game to one that would take long to reach, and resumes it.
#[track_caller]
fn arrange(home: &Home, machine: Machine, change: impl FnOnce(&mut Value)) -> Machine {
    machine.power_off();
    let mut stored: Value = serde_json::from_slice(&home.bytes(RECOVERY_FILE)).unwrap();
    change(&mut stored["work"]);
    home.write(RECOVERY_FILE, stored.to_string());
    resume(home)
}

/// Gives the first seat a system with so many `ships`, in a game that is being arranged.
fn give(game: &mut Value, system: usize, ships: usize) {
    let system = &mut game["systems"][system];
    (system["owner"], system["ships"]) = (0.into(), ships.into());
}

/// A log's lines of figures, without its titles and headings.
fn entries(home: &Home, log: &str) -> Vec<String> {
    home.text(log).lines().filter(|line| line.starts_with(' ')).map(squeezed).collect()
}

/// With one blank between words.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
