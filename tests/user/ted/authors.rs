//! Line numbers and word wrap.

use super::{open, ted};
use crate::support::{Home, Machine};

fn numbered(count: usize) -> String {
    (1..=count).map(|number| format!("line {number}.\r\n")).collect()
}

/// The row that has the cursor.
fn cursor_row(machine: &mut Machine) -> String {
    let row = machine.cells().cursor.0;
    machine.row(row)
}

/// What is saved after `keys`, and then `typed`, on a file that held `text`.
fn typed_with_wrap(text: impl AsRef<[u8]>, keys: &str, typed: &str) -> Vec<u8> {
    let (home, mut ted) = ted(text);
    ted.keys(&format!("Alt+w {keys}")).type_text(typed).keys("F7 Enter");
    assert_eq!(ted.power_off(), 0);
    home.bytes("A.TXT")
}

#[test]
fn alt_g_says_where_the_cursor_is_and_goes_to_another_line() {
    let (_home, mut ted) = ted(numbered(100));
    ted.keys("Down Right Right Alt+g").expect("Line 2 of 101, column 3.").line(" 60 ");
    assert_eq!((cursor_row(&mut ted), ted.cells().cursor), ("line 60.".into(), (13, 1)));
    ted.keys("Alt+g Enter Alt+g 5 Esc Alt+g").expect("Line 60 of");
    ted.line("ten").expect("Type a line number").line("0").expect("Type a line number");
    ted.line(&"9".repeat(30)).expect("ends at line 101").expect("line 100.");
}

#[test]
fn the_line_that_check_names_is_the_line_that_ted_opens_at() {
    for end in ["\r\n", "\n", "\r"] {
        let home = Home::new();
        home.write(
            "A.FIL",
            format!("\n@s1a fish\n{}@N here", "@s1\n\n".repeat(20)).replace('\n', end),
        );
        assert!(home.run(&["alfie", "/check", "a"]).stdout.contains("Line 43: @N"));
        assert_eq!(cursor_row(&mut home.boot(&["ted", "a.fil", "/l:43"])), "@N here");
    }
}

#[test]
fn a_starting_line_that_is_no_number_is_refused() {
    for switch in ["/l", "/l:", "/l:0", "/l:x", "/l:-1"] {
        Home::new().expect_refusal(&format!("ted a.txt {switch}"), "as in /L:12");
    }
}

#[test]
fn typed_prose_is_broken_only_where_the_next_word_would_pass_column_72() {
    let words: Vec<String> = (0..300).map(|n| "x".repeat(1 + n * n % 13)).collect();
    let saved = String::from_utf8(typed_with_wrap("", "", &words.join(" "))).unwrap();
    let lines: Vec<&str> = saved.split("\r\n").collect();
    assert_eq!(lines.join(" "), words.join(" "));
    assert!(lines.iter().all(|line| line.len() <= 72));
    for pair in lines.windows(2) {
        assert!(pair[0].len() + 1 + pair[1].split(' ').next().unwrap().len() > 72, "{pair:?}");
    }
}

#[test]
fn wrapping_follows_the_files_line_ends_and_never_splits_a_word_or_an_indent() {
    let (full, long) = ("é".repeat(72), "x".repeat(90));
    for (typed, saved) in [
        (format!("{full}   ab"), format!("{full}\nab")),
        (format!("   {long} a"), format!("   {long}\na")),
        (format!("a {long}"), format!("a\n{long}")),
    ] {
        let bytes = typed_with_wrap("ü\n", "Down", &typed);
        assert_eq!(String::from_utf8(bytes).unwrap(), format!("ü\n{saved}"));
    }
}

#[test]
fn wrapping_is_off_until_alt_w_and_what_it_did_outlives_a_kill() {
    let (home, mut ted) = ted("");
    let typed = "abcd ".repeat(14) + "efgh";
    ted.expect_no("¶").line(&typed).expect(&typed).keys("Alt+w").expect("is on").line(&typed);
    ted.expect("¶").keys("Alt+w").expect("is off").line(&typed).screen();
    ted.kill();
    let mut ted = open(&home);
    ted.line("y").keys("F7 Enter");
    ted.power_off();
    assert_eq!(home.text("A.TXT"), format!("{typed}\n{}\n{typed}\n", typed.replace(" e", "\ne")));
}
