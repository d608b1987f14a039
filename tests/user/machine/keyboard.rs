use std::fs;

use crate::support::{Home, Machine, project_file};

fn last_word(machine: &mut Machine) -> String {
    machine.screen().trim_end().lines().last().unwrap()[..4].to_string()
}

#[test]
fn keytest_shows_the_measured_word_of_every_keystroke() {
    let home = Home::new();
    let mut machine = home.boot(&["keytest"]);
    let table = fs::read_to_string(project_file("tests/data/keys.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        assert_eq!(last_word(machine.keys(fields[0])), fields[1], "{row}");
    }
}

#[test]
fn shift_with_a_cursor_key_gives_the_plain_key() {
    let home = Home::new();
    assert_eq!(last_word(home.boot(&["keytest"]).keys("Shift+Up")), "4800");
}

#[test]
fn keytest_ends_on_break_or_on_two_escapes_in_a_row() {
    let home = Home::new();
    for ending in ["Ctrl+Break", "Esc a Esc Esc"] {
        home.boot(&[]).line("keytest").keys(ending).line("echo back").expect("echo back");
    }
    home.boot(&[]).line("keytest").keys("Esc a Esc").line("echo").expect_no("echo");
}

#[test]
fn ten_thousand_typed_characters_arrive_whole_and_in_order() {
    let home = Home::new();
    let text: String = (0..2000).map(|number| format!("{number:04} ")).collect();
    let mut machine = home.boot(&["ted", "long.txt"]);
    machine.type_text(&text).keys("F7 Enter").screen();
    assert_eq!(home.text("LONG.TXT").trim_end(), text.trim_end());
}
