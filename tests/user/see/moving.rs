use super::{numbered, see};
use crate::support::Home;

#[test]
fn pages_are_25_lines_and_skip_none() {
    let (_home, mut see) = see(numbered(75));
    let mut shown = see.screen();
    for _ in 0..2 {
        shown += &see.keys("PgDn").screen();
    }
    assert_eq!(shown, numbered(75).replace('\r', ""));
    assert_eq!(see.keys("PgDn Down").row(1), "line 51");
    assert_eq!(see.keys("PgUp").row(1), "line 26");
}

#[test]
fn arrows_home_and_end_stop_at_the_ends() {
    let (_home, mut see) = see(numbered(100));
    assert_eq!(see.keys("Up Down Down Down Up").row(1), "line 3");
    assert_eq!(see.keys("PgUp").row(1), "line 1");
    assert_eq!(see.keys("End Down").row(25), "line 100");
    assert_eq!(see.keys("Up").row(25), "line 99");
    assert_eq!(see.keys("Home").row(1), "line 1");
}

#[test]
fn a_short_last_page_shows_the_keys() {
    let (_home, mut see) = see(numbered(30));
    assert_eq!(see.keys("PgDn").row(1), "line 26");
    assert!(see.row(25).contains("Esc  leave"));
}

#[test]
fn wide_lines_scroll_sideways_until_their_ends_show() {
    let (_home, mut see) = see(format!("{}END\r\n0123456789\r\n", "x".repeat(90)));
    assert_eq!(see.row(1), "x".repeat(80));
    assert_eq!(see.keys("Right").row(2), "89");
    assert_eq!(see.keys("Right Right Right").row(1), "x".repeat(74) + "END");
    assert_eq!(see.keys("Left Left Left").row(2), "0123456789");
    assert_eq!(see.keys("Ctrl+Right").row(1), "x".repeat(10) + "END");
}

#[test]
fn esc_brings_the_prompt_back_as_it_was() {
    let home = Home::new();
    home.write("A.TXT", numbered(30));
    let mut machine = home.boot(&[]);
    machine
        .line("see a.txt")
        .expect("line 25")
        .keys("Esc")
        .expect(">see a.txt")
        .expect_no("line 25");
}

#[test]
fn mistakes_are_named() {
    let home = Home::new();
    home.write("SUB/A.TXT", "");
    for (command, message) in [
        ("see", "Name the file"),
        ("see nothing", "File not found - NOTHING"),
        ("see sub", "it is a directory"),
        ("see prn", "it is a device"),
        ("see a b", "Invalid number of parameters"),
        ("see a /x", "Invalid parameter"),
    ] {
        home.expect_refusal(command, message);
    }
}
