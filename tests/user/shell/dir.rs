use super::{at_prompt, check, drive, last_line, said};
use crate::support::Home;

const HEADER: &str = "\n Volume in drive C has no label\n Directory of  C:\\\n\n";

/// The lines between the header and the footer.
fn rows(home: &Home, line: &str) -> Vec<String> {
    let listing = said(home, line);
    listing.lines().skip(4).filter(|row| !row.ends_with("bytes free")).map(String::from).collect()
}

fn names(home: &Home, line: &str) -> String {
    let name = |row: &String| row[..12].split_whitespace().collect::<Vec<_>>().join(".");
    rows(home, line).iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_listing_has_the_columns_of_dos() {
    let home = drive(&[("BIG", &"x".repeat(25307))]);
    home.run(&["--date", "1987-03-17T12:00:00", "TYPE BIG > COMMAND.COM"]);
    home.run(&["--date", "1988-11-05T00:07:00", "REM > NIL"]);
    said(&home, "DEL BIG");
    let listing = said(&home, "DIR");
    let rows = "COMMAND  COM    25307   3-17-87  12:00p\nNIL                 0  11-05-88  12:07a\n";
    let free = listing.strip_prefix(&format!("{HEADER}{rows}        2 File(s) ")).expect(&listing);
    let free = free.strip_suffix(" bytes free\n").unwrap();
    assert!(free.len() == 9 && free.trim().parse::<u32>().is_ok(), "{free}");
}

#[test]
fn directories_are_marked_and_the_dots_count() {
    let home = drive(&[("GAMES/A.TXT", "")]);
    let row = &rows(&home, "DIR")[0];
    assert_eq!((&row[..23], row.len()), ("GAMES        <DIR>     ", 39));
    assert_eq!(names(&home, "DIR GAMES"), ". .. A.TXT");
    let listing = said(&home, r"dir\games");
    assert!(listing.contains("of  C:\\GAMES\n") && listing.contains("\n        3 File(s) "));
}

#[test]
fn wildcards_and_missing_parts_of_a_name_match() {
    let home =
        drive(&["MPH", "PINS.DOC", "WARP.DOC", "WARP.YRS", "Long name.txt"].map(|name| (name, "")));
    for (pattern, expected) in [
        ("*", "LONGNA~1.TXT MPH PINS.DOC WARP.DOC WARP.YRS"),
        ("*.", "MPH"),
        ("warp", "WARP.DOC WARP.YRS"),
        (".doc", "PINS.DOC WARP.DOC"),
        ("w*x.y*", "WARP.YRS"),
        ("????.D?C", "PINS.DOC WARP.DOC"),
        ("mph?", "MPH"),
        ("\"long name.txt\"", "LONGNA~1.TXT"),
    ] {
        assert_eq!(names(&home, &format!("DIR {pattern}")), expected, "{pattern}");
    }
}

#[test]
fn a_wide_listing_has_five_names_to_a_line() {
    let home = drive(&["A.1", "BB.22", "C/X", "D", "EEEEEEEE.555", "F.6"].map(|name| (name, "")));
    let first = "A        1      BB       22     C               D               EEEEEEEE 555";
    assert_eq!(rows(&home, "dir/w"), [first, "F        6  "]);
}

#[test]
fn a_paged_listing_pauses_after_every_23_lines() {
    let home = drive(&[]);
    (1..=50).for_each(|number| home.write(&format!("F{number:02}"), ""));
    let mut machine = at_prompt(&home);
    machine.line("DIR/P").expect("F01").expect("F23").expect_no("F24");
    assert_eq!(last_line(&mut machine), "Strike a key when ready . . .");
    machine.keys("Space").expect("F24").expect("F46").expect_no("F47");
    machine.keys("Enter").expect("       50 File(s)");
    machine.line("DIR/P").keys("Ctrl+c").expect("ready . . . ^C").expect_no("F24");
    assert_eq!(last_line(&mut machine), "C>");
}

#[test]
fn mistakes_get_the_messages_of_dos() {
    check(
        &drive(&[]),
        &[
            ("DIR NONE", &format!("{HEADER}File not found\n")),
            (r"DIR NONE\*.*", "Invalid directory\n"),
            ("DIR Q:", "Invalid drive specification\n"),
            ("DIR /X", "Invalid parameter\n"),
            ("DIR A B", super::TOO_MANY_WORDS),
        ],
    );
}

#[test]
fn vol_shows_the_label() {
    check(
        &drive(&[]),
        &[
            ("VOL", "\n Volume in drive C has no label\n"),
            ("vol z:", "\n Volume in drive Z is DOSETTE\n"),
            ("VOL Q:", "Invalid drive specification\n"),
        ],
    );
}
