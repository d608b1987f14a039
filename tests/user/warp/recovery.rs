//! A game outlives its machine.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::player::Turn;
use super::{ALONE, DUEL, RECOVERY_FILE, entries, resume, sample, start};
use crate::support::{Home, Machine};

const ORDERS_A_TURN: usize = 2;

/// Gives the next order, or passes, without waiting. Returns the entry's place in the game, which
/// it reads from the screen; `None` when the game is over.
fn make_an_entry(machine: &mut Machine) -> Option<(u32, String, usize)> {
    let turn = Turn::next(machine)?;
    let report = machine.keys("Shift+F9").screen();
    let (fleets, _) = report.split_once("Past battles").unwrap();
    let given = fleets.matches(&format!(" {} {}", turn.year, turn.admiral)).count();
    machine.keys("Esc").expect("From?");
    if given < ORDERS_A_TURN {
        let from = turn.mine().next().unwrap().name;
        let to = char::from(b'C' + (turn.year as u8 + given as u8) % 10);
        machine.line(&format!("{from}{to}{}", 20 + given));
    } else {
        machine.keys("F2");
    }
    Some((turn.year, turn.admiral, given))
}

#[test]
fn a_kill_at_any_moment_leaves_every_finished_entry_once() {
    let answers = ["2", "12", "n", "6", "n", "KIRK", "SULU"];
    let (straight, mut machine) = start("/p", &answers);
    let places: Vec<_> = std::iter::from_fn(|| make_an_entry(&mut machine)).collect();
    let end = machine.screen();

    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1988);
    let (home, mut machine) = start("/p", &answers);
    let mut finished = 0;
    while let Some(place) = make_an_entry(&mut machine) {
        // The entry that a kill fell on may have been taken or not; none before it is lost.
        let index = places.iter().position(|each| *each == place).unwrap();
        assert!((finished..=finished + 1).contains(&index), "{index} after {finished}");
        finished = index;
        if dice.next_u32().is_multiple_of(4) {
            machine.screen();
            finished += 1;
        }
        std::thread::sleep(Duration::from_micros(dice.next_u64() % 3000));
        machine.kill();
        machine = resume(&home);
    }
    assert_eq!(machine.screen(), end);
    for log in ["WARP.ACT", "WARP.EVN"] {
        assert_eq!(home.text(log), straight.text(log));
    }
}

#[test]
fn a_log_line_that_a_kill_cut_short_is_finished() {
    for missing in [0, 1, 20, 42] {
        let (home, mut machine) = start("/l", ALONE);
        machine.line("AB1").line("AC2").expect("accepted");
        machine.kill();
        let whole = home.bytes("WARP.ACT");
        home.write("WARP.ACT", &whole[..whole.len() - missing]);
        resume(&home).expect("Admiral KIRK");
        assert_eq!(home.bytes("WARP.ACT"), whole);
    }
}

#[test]
fn a_resumed_turn_shows_no_orders_and_keeps_them_all() {
    let (home, mut machine) = start("/c/l", DUEL);
    let before = machine.line("AC137").line("BC137").keys("F8").cells();
    machine.keys("Ctrl+Break");
    machine.power_off();
    let mut machine = home.boot(&["warp"]);
    machine.expect("Resume the game of KIRK, SULU, in year 1").expect_no("137");
    assert_eq!(machine.line("y").cells(), before);
    machine.keys("Del").expect("taken back");
    assert_eq!(entries(&home, "WARP.ACT"), [""; 0]);
}

#[test]
fn events_that_were_on_the_screen_are_shown_again() {
    let (home, mut machine) = start("", ALONE);
    machine.line("AB99");
    while !machine.screen().contains("Press any key") {
        machine.keys("F2");
    }
    let events = machine.screen();
    machine.kill();
    assert_eq!(resume(&home).screen(), events);
}

#[test]
fn the_frozen_sample_resumes_and_an_impossible_one_is_set_aside() {
    let sample = sample("WARP-1.json");
    let home = Home::bare();
    home.write(RECOVERY_FILE, &sample);
    resume(&home).expect("Year 6 of 30").expect("accepted").keys("Del").expect("taken back");
    home.write(RECOVERY_FILE, sample.replace("\"owner\":1", "\"owner\":9"));
    home.boot(&["warp"]).expect("damaged").expect("How many players");
    assert!(home.has(".dosette/recovery/WARP.damaged"));
    home.write(RECOVERY_FILE, "{");
    home.boot(&["warp /s"]).expect("damaged").line("Y").keys("1").expect("Year 1");
}

#[test]
fn a_break_says_how_to_go_on_if_there_is_a_game() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("warp /s").keys("Ctrl+Break").expect("^C").expect_no("to go on");
    machine.line("warp /s").line("y").keys("Ctrl+Break").expect("Type WARP to go on");
    machine.line("warp").expect("Resume");
}
