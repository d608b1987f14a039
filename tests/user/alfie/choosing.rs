//! Naming a story, and picking one from the list.

use super::{QUESTION, start};
use crate::support::Home;

#[test]
fn a_name_is_tried_as_typed_and_then_with_fil() {
    let home = Home::bare();
    home.write("BOTH", "Bare.");
    home.write("BOTH.FIL", "Extended.");
    home.write("SUB/INNER.FIL", "Inner.");
    home.write("SUB.FIL", "Beside a directory.");
    home.write("My long story.fil", "Long.");
    let mut machine = home.boot(&["alfie"]);
    for (name, text) in [
        ("both", "Bare."),
        ("both.fil", "Extended."),
        ("sub\\inner", "Inner."),
        ("sub", "Beside a directory."),
        ("my long story", "Long."),
    ] {
        machine.expect("Barbara L. Baser").expect(QUESTION).line(name).expect(text).keys("a");
    }
}

#[test]
fn a_file_that_cannot_be_played_gets_its_cause_and_the_question_again() {
    let (home, mut machine) = start("");
    machine.expect("T.FIL: The file is empty.").expect(QUESTION);
    home.write("SPACES.FIL", " \r\n\r\n\x1A");
    home.write("PROMPTS.FIL", "@s1a fish\r\n");
    home.write("BINARY.FIL", b"MZ\0\x01\x02\x03 @n");
    home.write("WORD.FIL", b"PK\x03\x04 @n");
    home.write("SUB/GOOD.FIL", "Good.");
    for (name, cause) in [
        ("nope", "NOPE.FIL: File not found."),
        ("spaces", "SPACES.FIL: The file is empty."),
        ("prompts", "only special prompts"),
        ("binary", "binary data"),
        ("word", "Word"),
        ("sub", "it is a directory"),
        ("con", "it is a device"),
        ("q:t", "Invalid drive"),
    ] {
        machine.line(name).expect(cause).expect(QUESTION);
    }
    machine.line("sub\\good").expect("Good.");
}

#[test]
fn esc_at_the_question_and_q_under_a_story_each_leave() {
    let (home, _machine) = start("Hello.");
    for (command, step) in [("alfie", "key Esc\n"), ("alfie t", "key q\n")] {
        assert_eq!(home.script(&[command], step).status, Some(0));
        assert_eq!(home.script(&[command], &step.repeat(2)).status, Some(1));
    }
}

#[test]
fn enter_alone_lists_the_stories_to_pick_by_arrow_or_by_name() {
    let home = Home::bare();
    for name in ["ANT", "BEE", "BEETLE", "CAT"] {
        home.write(&format!("{name}.FIL"), format!("{name} TALE\n\nAll about the {name}."));
    }
    home.write("SECRET.FIL", "Zanzibar @n\n\n@a");
    home.write("OTHER.TXT", "Not listed.");
    let mut machine = home.boot(&["alfie"]);
    machine.line("").expect("BEETLE.FIL   BEETLE TALE").expect("SECRET.FIL   (2 blanks)");
    machine.expect_no("OTHER").keys("Up Down Down Enter").expect("All about the BEETLE.");
    machine.keys("a Enter Right Enter").expect("All about the CAT.");
    machine.keys("a Enter End").line("bee").expect("All about the BEE.");
    machine.keys("a Enter").line("c").expect("All about the CAT.");
    machine.keys("a Enter").line("other.txt").expect("Not listed.");
    machine.keys("a Enter").line("nope").expect("File not found");
    machine.keys("Enter Esc").expect("Barbara L. Baser").expect_no("File not found");
}

#[test]
fn a_long_list_has_pages() {
    let home = Home::bare();
    for number in 10..80 {
        home.write(&format!("S{number}.FIL"), format!("Story {number}."));
    }
    let mut machine = home.boot(&["alfie"]);
    machine.line("").expect("Page 1 of 3").expect("S41.FIL").keys("PgDn").expect("S42.FIL");
    machine.keys("PgDn PgDn Down Right").expect("Page 3 of 3").keys("Enter").expect("Story 79.");
}

#[test]
fn a_directory_with_no_stories_lists_the_built_in_ones() {
    let home = Home::bare();
    home.write("NOTES.TXT", "");
    let mut machine = home.boot(&["alfie"]);
    machine.line("").expect("Stories in Z:\\").line("recipe").expect("Please type in");
}

#[test]
fn mistakes_on_the_command_line_are_named() {
    for (command, cause) in [
        ("alfie /check", "Name the story"),
        ("alfie nope/check", "not found"),
        ("alfie /last recipe", "takes no name"),
        ("alfie /last /party", "only one of"),
    ] {
        Home::new().expect_refusal(command, cause);
    }
    let run = Home::new().run(&["alfie", "/chek", "recipe"]);
    assert_eq!((run.status, run.stdout.trim()), (Some(1), "Invalid switch - /CHEK"));
}
