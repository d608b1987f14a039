//! Printing and saving, and their faults.

use std::fs;

use super::{CHOICES, answer, play};

const STORY: &str = "One @n.\r\n";

#[test]
fn the_screen_the_paper_and_the_file_have_the_same_lines() {
    let (home, mut machine) =
        play("A fine @n1 indeed. ".to_owned() + &"@\"1 ".repeat(60), &["mop"]);
    machine.keys("p").expect("Printed on LPT1").expect(CHOICES);
    let screen = machine.keys("s").line("keep").expect("C:\\KEEP.LIB").expect(CHOICES).screen();
    let saved = home.text("KEEP.LIB");
    assert_eq!(saved.lines().count(), 4);
    assert!(screen.contains(&format!("\n{saved}")), "{screen}");
    assert_eq!(home.printed(1), saved + "\x0C");
}

#[test]
fn a_saved_story_is_cp437_with_cr_lf_and_a_typed_extension_is_kept() {
    let (home, mut machine) = play(STORY, &["café"]);
    machine.keys("s").line("").expect("A name is needed").line("keep.txt").expect("Saved");
    assert_eq!(home.bytes("KEEP.TXT"), b"One caf\x82.\r\n");
}

#[test]
fn an_existing_file_is_replaced_only_after_a_yes() {
    let (home, mut machine) = play(STORY, &["mop"]);
    home.write("old.lib", "old");
    machine.keys("s").line("old").expect("OLD.LIB already exists").expect_no("own input");
    machine.line("n").expect(CHOICES);
    assert_eq!(home.text("old.lib"), "old");
    machine.keys("s").line("old").line("y").expect("Saved");
    assert_eq!(home.text("old.lib"), "One mop.\n");
}

#[test]
fn saving_over_the_story_itself_says_so() {
    let (home, mut machine) = play(STORY, &["mop"]);
    machine
        .keys("s")
        .line("c:\\.\\t.fil")
        .expect("this story's own input")
        .line("n")
        .expect(CHOICES);
    assert_eq!(home.bytes("T.FIL"), STORY.as_bytes());
}

#[test]
fn a_failed_save_names_its_cause_and_asks_again() {
    let (home, mut machine) = play(STORY, &["mop"]);
    home.write("DIR.LIB/X", "");
    for (name, cause) in [
        ("z:keep", "Write protect"),
        ("q:keep", "Invalid drive"),
        ("nowhere\\keep", "Path not found"),
        ("..\\keep", "Path not found"),
        ("a*b", "wildcard"),
        ("dir", "it is a directory"),
        ("nul", "would not keep"),
        ("com1", "Nothing is attached"),
    ] {
        machine.keys("s").line(name).expect(cause).expect("File name:").keys("Esc").expect(CHOICES);
    }
    machine.keys("s").line("z:keep").line("keep").expect("Saved");
    assert_eq!(home.text("KEEP.LIB"), "One mop.\n");
}

#[test]
fn a_read_only_file_stays_whole() {
    let (home, mut machine) = play(STORY, &["mop"]);
    home.write("OLD.LIB", "old");
    crate::support::make_read_only(&home.drive().join("OLD.LIB"));
    machine.keys("s").line("old").line("y").expect("read-only").line("new").expect("Saved");
    assert_eq!((home.text("OLD.LIB"), home.text("NEW.LIB")), ("old".into(), "One mop.\n".into()));
}

#[test]
fn the_story_outlives_a_drive_that_vanishes() {
    let (home, mut machine) = play(STORY, &["mop"]);
    machine.expect(CHOICES);
    fs::rename(home.drive(), home.path().join("away")).unwrap();
    machine.keys("s").line("keep").expect("Not ready");
    fs::rename(home.path().join("away"), home.drive()).unwrap();
    machine.line("keep").expect("Saved");
    assert_eq!(home.text("KEEP.LIB"), "One mop.\n");
}

#[test]
fn the_story_outlives_a_printer_fault() {
    let (home, mut machine) = super::start(STORY);
    answer(&mut machine, &["mop"]);
    let capture = home.capture(1);
    fs::create_dir(&capture).unwrap();
    machine.keys("p").expect("Retry").keys("a").expect("Not printed").expect("One mop.");
    fs::remove_dir(&capture).unwrap();
    machine.keys("p").expect("Printed on LPT1");
    assert_eq!(home.printed(1), "One mop.\n\x0C");
}

#[test]
fn saving_to_a_printer_prints() {
    let (home, mut machine) = play(STORY, &["mop"]);
    machine.keys("s").line("lpt2").expect("Sent to the printer");
    assert_eq!(home.printed(2), "One mop.\n\x0C");
}
