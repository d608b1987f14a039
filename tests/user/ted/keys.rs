use super::{edited, ted};
use crate::support::Home;

#[test]
fn typing_inserts_until_ins_switches() {
    assert_eq!(edited("abc\nd", "x Ins y z 1 2 Ins Home 3"), "3xyz12\nd");
}

#[test]
fn enter_splits_and_del_and_backspace_join() {
    assert_eq!(edited("ab\r\ncd\r\nef", "Right Enter End Del Down Home Backspace"), "a\r\nbcdef");
}

#[test]
fn f1_aborts_only_after_y() {
    let (home, mut ted) = ted("old");
    ted.type_text("new").keys("F1").expect("(Y/N)").line("maybe").expect("Please type Y or N");
    ted.line("n").expect("newold").keys("F1 Esc").expect("F7Save").keys("F1").line("y");
    assert_eq!(ted.power_off(), 0);
    assert_eq!(home.text("A.TXT"), "old");
    assert!(!home.has("A.BAK"));
}

#[test]
fn f2_brings_back_the_last_run_of_del_once() {
    assert_eq!(edited("ab\ncd", "Del Del Del Del F2 F2"), "ab\ncd");
    assert_eq!(edited("abcde", "Del Right Del Del Home F2"), "cdbe");
}

#[test]
fn f3_prints_the_block_with_no_printer_codes() {
    let (home, mut ted) = ted("skip\ncafé\x1BE\rtwo\r\nskip");
    ted.keys("F3").expect("Mark a block first");
    assert_eq!(home.printed(1), "");
    ted.keys("Down F4 Down Down F3").expect(&crate::support::capture_name(1));
    assert_eq!(home.printed(1), "café?E\ntwo\n\x0C");
}

#[test]
fn f5_cuts_in_either_direction_and_f6_pastes_again_and_again() {
    assert_eq!(edited("1\n2\n3\n", "F4 Down F5 Down F6 F6"), "2\n1\n1\n3\n");
    assert_eq!(edited("abcd", "End F4 Left Left F5 Home F6"), "cdab");
    assert_eq!(edited("abcd", "F4 Right F4 F5 F6"), "abcd");
}

#[test]
fn f10_brings_back_what_f8_or_f9_took() {
    assert_eq!(edited("abc\nd\n", "Right F8 F8 Down End F10"), "a\ndbc\n");
    assert_eq!(edited("abc\ndef\nghi\n", "Right F9 Down End F10"), "def\nabc\nghi\n");
    assert_eq!(edited("abc\ndef", "Down F9 F10"), "abc\ndef");
    assert_eq!(edited("abc\ndef", "Down F9 Up F10"), "def\nabc\n");
}

#[test]
fn alt_and_a_digit_stand_in_for_every_function_key() {
    let (home, mut ted) = ted("abc\ndef\nghi\n");
    ted.keys(
        "Del End Alt+2 Home Alt+4 Right Alt+3 Alt+5 End Alt+6 Down Alt+9 Right Alt+8 Home Alt+0",
    );
    ted.keys("Alt+1").line("n").keys("Alt+7 Enter").screen();
    assert_eq!(home.text("A.TXT"), "cab\nhig\n");
    assert_eq!(home.printed(1), "b\n\x0C");
}

#[test]
fn mistakes_on_the_command_line_are_named() {
    let home = Home::new();
    home.write("SUB/A.TXT", "");
    for (command, message) in [
        ("ted sub", "it is a directory"),
        ("ted nowhere\\a.txt", "Path not found"),
        ("ted *.txt", "wildcard"),
        ("ted prn", "it is a device"),
        ("ted a b", "Invalid number of parameters"),
        ("ted a /x", "Invalid parameter"),
    ] {
        home.expect_refusal(command, message);
    }
}
