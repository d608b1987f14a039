//! Recovering unsaved work, tested through ALFIE. Each program's own tests check what it restores.

use crate::support::{Home, Machine};

const STORED: &str = ".dosette/recovery/ALFIE-1.json";

fn half_told(home: &Home) -> Machine {
    home.write("TALE.FIL", "The @n met the @b.");
    let mut machine = home.boot(&["alfie", "tale"]);
    machine.line("teapot").expect("an animal");
    machine
}

fn resume_and_finish(home: &Home) {
    let mut machine = home.boot(&["alfie"]);
    machine.expect("Resume").line("y").line("yak").keys("Space");
    machine.expect("The teapot met the yak.").keys("q").screen();
}

#[test]
fn work_survives_a_closed_window_a_break_and_a_kill_and_is_offered_once() {
    let endings: [fn(Machine); 3] = [
        |machine| assert_eq!(machine.power_off(), 0),
        |mut machine| drop(machine.keys("Ctrl+Break").screen()),
        Machine::kill,
    ];
    for end in endings {
        let home = Home::new();
        end(half_told(&home));
        resume_and_finish(&home);
        home.boot(&["alfie"]).expect_no("Resume");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_powers_off_and_is_passed_on() {
    use rustix::process::Signal;
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = Home::new();
        assert_eq!(half_told(&home).end_by(signal), Some(signal.as_raw()));
        resume_and_finish(&home);
    }
}

#[test]
fn work_that_another_machine_is_doing_is_not_offered() {
    let home = Home::new();
    let _working = half_told(&home);
    home.boot(&["alfie"]).expect_no("Resume");
}

#[test]
fn declined_work_is_set_aside_and_comes_back_with_resume() {
    let home = Home::new();
    half_told(&home).kill();
    home.boot(&["alfie"]).expect("Resume").line("n").screen();
    home.boot(&["alfie"]).expect_no("Resume");
    home.boot(&["resume 1"]).expect("an animal");
    resume_and_finish(&home);
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message() {
    let home = Home::new();
    half_told(&home).kill();
    let whole = home.bytes(STORED);
    let kept_as = ["ALFIE.damaged", "ALFIE-1.1.damaged", "ALFIE-1.2.damaged", "ALFIE-1.3.damaged"];
    for (length, name) in [0, 1, whole.len() / 2, whole.len() - 1].into_iter().zip(kept_as) {
        home.write(STORED, &whole[..length]);
        home.boot(&["alfie"]).expect("damaged").expect_no("Resume");
        assert_eq!(home.bytes(&format!(".dosette/recovery/{name}")), &whole[..length]);
    }
}

#[test]
fn a_newer_file_is_left_for_the_newer_dosette() {
    let home = Home::new();
    half_told(&home).kill();
    let newer = home.text(STORED).replacen("\"version\":1", "\"version\":99", 1);
    home.write(STORED, &newer);
    home.boot(&["alfie"]).expect("newer").expect_no("Resume");
    assert_eq!(home.text(STORED), newer);
}
