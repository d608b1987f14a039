//! Changing a word with E.

use super::{CHOICES, field, play};

const STORY: &str = "One @n1, two @p, and the %\"1 again.";

#[test]
fn a_word_is_chosen_by_arrows_number_text_or_click_and_changes_wherever_it_is_used() {
    for choice in
        ["key Down Up Enter", "line 1", "line MPO", "line m", "key Down\nclick 3 20\nline"]
    {
        let (home, mut machine) = play(STORY, &["mpo", "eels"]);
        machine.keys("e").expect("a plural noun");
        choice.lines().for_each(|step| _ = machine.step(step));
        assert_eq!(field(machine.expect("Please type in a noun")), "mpo");
        machine.line("mop").expect("One mop, two eels, and the Mop again.").keys("p").screen();
        assert_eq!(home.printed(1), "One mop, two eels, and the Mop again.\n\x0C");
    }
}

#[test]
fn esc_changes_nothing_and_a_word_that_is_not_there_is_refused() {
    let (_home, mut machine) = play(STORY, &["mop", "eels"]);
    let before = machine.screen();
    for wrong in ["3", "0", "zebra"] {
        machine.keys("e").line(wrong).expect("no such word").line("2").type_text("x");
        assert_eq!(machine.keys("Esc").expect("eels").keys("Esc").screen(), before);
    }
}

#[test]
fn any_word_of_a_long_story_can_be_reached() {
    let words: Vec<String> = (1..=45).map(|number| format!("w{number}")).collect();
    let answers: Vec<&str> = words.iter().map(String::as_str).collect();
    let (_home, mut machine) = play("@n ".repeat(45), &answers);
    machine.keys("e PgDn PgDn PgDn").expect("Page 3 of 3").keys("Enter").line("last");
    machine.keys("e").line("21").line("middle").expect("w20 middle").expect("w44 last");
}

#[test]
fn a_story_with_no_blanks_has_nothing_to_change() {
    let (_home, mut machine) = play("Hello.", &[]);
    machine.keys("e").expect("no word to change").expect(CHOICES);
}

#[test]
fn a_change_after_printing_outlives_a_kill() {
    let (home, mut machine) = play(STORY, &["mpo", "eels"]);
    machine.keys("p e Enter").line("mop").expect("One mop");
    machine.kill();
    home.boot(&["alfie"]).line("y").keys("Space").expect("One mop, two eels");
}
