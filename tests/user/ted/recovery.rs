use std::fs;

use super::{open, ted};
use crate::support::{Home, project_file};

/// A.TXT holds `old`, and a closed window has left `new old` unsaved.
fn interrupted() -> Home {
    let (home, mut ted) = ted("old");
    ted.type_text("new ");
    assert_eq!(ted.power_off(), 0);
    assert_eq!(home.text("A.TXT"), "old");
    home
}

#[test]
fn y_resumes_at_the_same_place_and_saving_leaves_nothing_to_resume() {
    let home = interrupted();
    open(&home).expect("new old").expect("Resume").line("y").keys("x F7 Enter").screen();
    assert_eq!([home.text("A.TXT"), home.text("A.BAK")], ["new xold", "old"]);
    open(&home).expect_no("Resume");
}

#[test]
fn any_other_key_goes_on_with_the_text() {
    let home = interrupted();
    open(&home).keys("Enter F7 Enter").screen();
    assert_eq!(home.text("A.TXT"), "new old");
}

#[test]
fn n_sets_the_text_aside_and_esc_leaves_it_for_next_time() {
    let home = interrupted();
    let mut ted = open(&home);
    assert_eq!(ted.keys("Esc").row(1), "old");
    ted.keys("F1").line("y").screen();
    assert_eq!(open(&home).expect("Resume").line("n").expect("set aside").row(1), "old");
    open(&home).expect_no("Resume");
}

#[test]
fn closing_the_window_at_the_question_loses_nothing() {
    let home = interrupted();
    assert_eq!(open(&home).power_off(), 0);
    open(&home).expect("new old");
}

#[test]
fn only_the_same_file_brings_it_back() {
    let home = interrupted();
    home.boot(&["ted", "b.txt"]).expect_no("Resume");
    home.boot(&["ted"]).expect_no("Resume");
    home.boot(&["ted", "C:\\A.TXT"]).expect("Resume");
}

#[test]
fn aborting_or_only_looking_leaves_nothing() {
    let home = interrupted();
    open(&home).line("y").keys("F1").line("y").screen();
    let mut ted = open(&home);
    ted.expect_no("Resume").keys("End");
    ted.power_off();
    open(&home).expect_no("Resume");
}

#[test]
fn ctrl_break_keeps_nameless_text_and_what_was_cut() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("ted").type_text("onetwo").keys("F4 Left Left Left F5 F7 Ctrl+Break");
    machine.expect("TED brings it back").line("ted").line("y").keys("Home F6").expect("twoone");
}

#[test]
fn ctrl_break_stays_in_ted_if_the_text_cannot_be_kept() {
    let (home, mut ted) = ted("old");
    home.write(".dosette/recovery", "a file in the folder's place");
    ted.keys("x Ctrl+Break").expect("cannot be kept").keys("F7 Enter").screen();
    assert_eq!(home.text("A.TXT"), "xold");
}

#[cfg(unix)]
#[test]
fn a_signal_keeps_the_text() {
    use rustix::process::Signal;
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let (home, mut ted) = ted("");
        ted.type_text("new old").screen();
        ted.end_by(signal);
        open(&home).expect("new old");
    }
}

#[test]
fn a_file_that_changed_since_is_pointed_out_and_kept() {
    let home = interrupted();
    home.write("A.TXT", "theirs");
    open(&home).expect("has changed since").line("y").keys("F7 Enter").expect("someone else");
    assert_eq!([home.text("A.TXT"), home.text("A.BAK")], ["new old", "theirs"]);
}

const SAMPLE: &str = "TED.49EF5FB3EB5A7951-1.json";

fn with_sample(change: impl Fn(String) -> String) -> Home {
    let home = Home::new();
    home.write("A.TXT", "déjà\n");
    let sample = fs::read_to_string(project_file(&format!("tests/data/ted/{SAMPLE}"))).unwrap();
    home.write(&format!(".dosette/recovery/{SAMPLE}"), change(sample));
    home
}

#[test]
fn the_frozen_samples_of_both_versions_open() {
    for (home, text) in
        [(with_sample(|it| it), "déjà\nvu é"), (with_version_2_sample("", ""), "jà\nvudé")]
    {
        open(&home).expect_no("has changed").line("y").keys("F6 F7 Enter").screen();
        assert_eq!(home.bytes("A.TXT"), text.as_bytes());
    }
}

#[test]
fn a_damaged_sample_is_set_aside_and_the_file_opens() {
    for (from, to) in [("utf-8", "utf-9"), ("utf-8", "utf-16le"), ("vu", "猫"), ("}}", "")] {
        let home = with_sample(|sample| sample.replace(from, to));
        open(&home).expect("is damaged").keys("x").expect("xdéjà").expect_no("Resume");
    }
}

#[test]
fn unsaved_text_stays_with_the_folder_that_was_mounted() {
    let home = Home::new();
    let edit = |folder: &str| {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        home.boot(&["--mount", &format!("A={folder}"), "ted a:notes.txt"])
    };
    let mut ted = edit("one");
    ted.type_text("draft");
    assert_eq!(ted.power_off(), 0);
    edit("two").expect_no("draft");
    edit("one").expect("draft").expect("Resume");
}

#[test]
fn a_kill_costs_no_text_nor_the_cursor_nor_what_was_cut() {
    let (home, mut ted) = ted("old");
    ted.type_text("onetwo ").keys("Home F4 Right Right Right F5").keys("End Backspace").screen();
    ted.kill();
    open(&home).expect("two ol").line("y").keys("F6 F7 Enter").screen();
    assert_eq!(home.text("A.TXT"), "two olone");
}

#[test]
fn a_kill_at_a_question_costs_no_text_that_was_typed_ahead_of_it() {
    for question in ["F1", "F7"] {
        let (home, mut ted) = ted("old");
        ted.keys("a").keys(&format!("b c {question}")).screen();
        ted.kill();
        open(&home).expect("abcold");
    }
}

#[test]
fn after_any_keys_a_kill_gives_back_the_very_bytes() {
    use rand::prelude::*;
    let keys = "a é Enter Tab Backspace Del Left Right Up Down Home End F2 F4 F5 F6 F8 F9 F10 Ins";
    let keys: Vec<&str> = keys.split(' ').collect();
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let utf16: Vec<u8> = "\u{FEFF}één\rtwee\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for start in [&b"one\r\ntwo\x1A"[..], "\u{FEFF}déjà\nvu".as_bytes(), &utf16].repeat(4) {
        let homes = [Home::new(), Home::new()];
        homes.iter().for_each(|home| home.write("A.TXT", start));
        let [mut saved, mut killed] = homes.each_ref().map(open);
        for _ in 0..30 {
            let burst: Vec<&str> = (0..3).map(|_| *keys.choose(&mut dice).unwrap()).collect();
            saved.keys(&burst.join(" "));
            killed.keys(&burst.join(" "));
        }
        saved.keys("z F7 Enter").screen();
        killed.keys("z").screen();
        killed.kill();
        open(&homes[1]).line("y").keys("F7 Enter").screen();
        assert_eq!(homes[1].bytes("A.TXT"), homes[0].bytes("A.TXT"));
    }
}

#[test]
fn a_key_adds_only_its_own_change_to_the_recovery_file() {
    let (home, mut ted) = ted("a line\n".repeat(10_000));
    let stored = || home.bytes(&format!(".dosette/recovery/{SAMPLE}"));
    ted.keys("x").screen();
    let before = stored();
    ted.keys("y").screen();
    assert!(
        stored().strip_prefix(&before[..]).is_some_and(|added| (1..100).contains(&added.len()))
    );
}

fn with_version_2_sample(from: &str, to: &str) -> Home {
    let sample = fs::read_to_string(project_file("tests/data/ted/recovery-2.json")).unwrap();
    with_sample(|_| sample.replace(from, to))
}

#[test]
fn an_edit_that_does_not_fit_the_text_marks_the_file_as_damaged() {
    for edit in ["[0,99,", "[4,3,"] {
        open(&with_version_2_sample("[0,3,", edit)).expect("is damaged").expect_no("Resume");
    }
}

#[test]
fn only_looking_at_a_large_file_leaves_nothing_to_resume() {
    for is_killed in [false, true] {
        let (home, mut ted) = ted("a line\n".repeat(200_000));
        ted.keys("Down").screen();
        if is_killed {
            ted.kill();
        } else {
            ted.power_off();
            assert!(!home.has(&format!(".dosette/recovery/{SAMPLE}")));
        }
        home.write("A.TXT", "theirs");
        open(&home).expect("theirs").expect_no("Resume");
    }
}

#[test]
fn text_that_the_drive_missed_is_stored_at_switch_off_once_it_is_back() {
    for (text, last_key) in [("old", "End"), ("old", "F7"), (&"old\n".repeat(100_000), "F1")] {
        let (home, mut ted) = ted(text);
        let away = home.path().join("away");
        ted.type_text("a").screen();
        fs::rename(home.drive(), &away).unwrap();
        ted.type_text("b").type_text("c").keys(last_key).screen();
        fs::rename(&away, home.drive()).unwrap();
        ted.power_off();
        let mut ted = open(&home);
        ted.expect("abcold").expect("Resume").keys("Home x F7 Enter");
        ted.power_off();
        open(&home).expect("xabcold").expect_no("Resume");
    }
}
