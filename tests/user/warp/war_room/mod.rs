//! The war room, its form, and the ending.

mod chart;
mod ending;
mod form;
mod hall_of_fame;
mod hot_seat;
mod layout;
mod mouse;
mod news;
mod orders;
mod saving;

use crate::support::{Home, Machine};

/// Keys for the form that go from its first line to the number of years.
const TO_YEARS: &str = "Up Up Up Up Up";

/// Starts the form's usual game in galaxy 7, but of so many `years`.
#[track_caller]
fn start_on_chart(home: &Home, switches: &str, years: u32) -> Machine {
    let mut machine = home.boot(&[&format!("warp /w {switches}")]);
    machine.keys(TO_YEARS).type_text(&years.to_string()).keys("Down Down Down Down").line("7");
    machine.expect("Admiral NOVA");
    machine
}

/// The same game, with the lists in place of the chart.
#[track_caller]
fn start_in(home: &Home, switches: &str, years: u32) -> Machine {
    let mut machine = start_on_chart(home, switches, years);
    machine.keys("F3");
    machine
}

/// Where each system is on the 1988 map.
#[track_caller]
fn places(machine: &mut Machine) -> super::player::Map {
    let map = super::player::look_at_map(machine.keys("Shift+F3"));
    machine.keys("Shift+F3");
    map
}

#[track_caller]
fn start(switches: &str) -> (Home, Machine) {
    let home = Home::bare();
    let machine = start_in(&home, switches, 40);
    (home, machine)
}

/// The left half of the screen, without the key bar.
fn map(screen: &str) -> Vec<String> {
    screen.lines().take(24).map(|line| format!("{line:40.40}")).collect()
}

/// The right half of the screen, without the key bar.
fn panel(screen: &str) -> Vec<String> {
    screen.lines().take(24).map(|line| line.chars().skip(42).collect()).collect()
}

/// The entries of the panel's list with this title, with one blank between words.
fn list(machine: &mut Machine, title: &str) -> Vec<String> {
    let lines = panel(&machine.screen());
    let below = lines.iter().skip_while(|line| !line.starts_with(title)).skip(1);
    let entries = below.take_while(|line| !line.contains('─') && !line.is_empty());
    entries.map(|line| super::squeezed(line)).collect()
}

/// The systems that are near the chosen source, the nearest first.
fn targets(machine: &mut Machine) -> Vec<char> {
    list(machine, "Near").iter().filter_map(|line| line.chars().next()).collect()
}

/// Attacks the nearest systems from home, and then passes until the game is over.
#[track_caller]
fn play_out(machine: &mut Machine, attacks: usize) -> String {
    let near = targets(machine.keys("Tab"));
    machine.keys("Esc");
    for target in &near[..attacks] {
        machine.line(&format!("A{target}90"));
    }
    while !machine.screen().contains("Game over") {
        machine.keys("F2");
    }
    machine.screen()
}
