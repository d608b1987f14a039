//! `ALFIE /LAST`.

use std::fs;

use super::{CHOICES, QUESTION, answer, play, start};
use crate::support::{Home, project_file};

const LAST: &[&str] = &["alfie", "/last"];
const STORED: &str = ".dosette/recovery/ALFIE.HISTORY-1.json";

#[test]
fn the_story_comes_back_however_it_was_left() {
    for keys in ["", "Space", "Ctrl+Break", "Space q", "Space a", "Space Esc y Enter", "Space p"] {
        let (home, mut machine) = start("One @n.");
        machine.line("mop");
        keys.split_whitespace().for_each(|key| _ = machine.keys(key));
        machine.screen();
        machine.kill();
        fs::remove_file(home.drive().join("T.FIL")).unwrap();
        home.boot(LAST).expect("One mop.").expect(CHOICES).keys("a").expect(QUESTION);
    }
}

#[test]
fn only_a_finished_story_takes_its_place_and_a_change_is_kept() {
    let (home, mut machine) = play("One @a @n.", &["red", "mop"]);
    answer(machine.keys("a").line("t"), &["blue", "tbua"]);
    machine.keys("a").line("t").line("green").screen();
    machine.kill();
    let mut machine = home.boot(LAST);
    machine.expect("One blue tbua.").keys("e").line("2").line("tuba").keys("q");
    assert_eq!(machine.power_off(), 0);
    home.boot(LAST).expect("One blue tuba.");
    home.boot(&["alfie"]).expect("with 1 of 2");
}

#[test]
fn a_story_finished_while_the_drive_was_away_is_stored_at_switch_off() {
    let (home, mut machine) = start("One @n.");
    let away = home.path().join("away");
    machine.screen();
    fs::rename(home.drive(), &away).unwrap();
    machine.line("mop").keys("Space a").expect(QUESTION);
    fs::rename(&away, home.drive()).unwrap();
    machine.power_off();
    home.boot(LAST).expect("One mop.");
}

#[test]
fn the_frozen_history_gives_its_story_and_its_guests() {
    let home = Home::bare();
    home.write(STORED, fs::read(project_file("tests/data/alfie/history-1.json")).unwrap());
    home.boot(LAST).expect("The tuba met a haddock.").keys("Space").expect("Bob   tuba");
    home.boot(&["alfie", "/party"]).keys("Tab").expect("2 Bob");
    home.write(STORED, fs::read(project_file("tests/data/alfie/history-2.json")).unwrap());
    home.boot(LAST).expect("The tuba met an eel.");
}

#[test]
fn with_no_story_to_bring_back_it_says_why() {
    let sample = fs::read_to_string(project_file("tests/data/alfie/history-1.json")).unwrap();
    for (stored, cause) in [
        (None, "No story has been finished"),
        (Some(sample.replace(",\"haddock\"", "")), "is damaged"),
        (Some(sample.replace("\"program_version\":1", "\"program_version\":3")), "newer Dosette"),
    ] {
        let home = Home::bare();
        stored.iter().for_each(|text| home.write(STORED, text));
        home.expect_refusal("alfie /last", cause);
    }
}
