//! FIND and SORT.

use super::{at_prompt, batch, check, drive, numbered, said};

const PETS: (&str, &str) = ("PETS", "cat\nDog\n\nsay \"cat\"\nant");

#[test]
fn find_has_the_formats_of_dos() {
    check(
        &drive(&[PETS, ("TWO", "cat\n")]),
        &[
            (r#"FIND "cat" PETS"#, "\n---------- PETS\ncat\nsay \"cat\"\n"),
            (r#"find/n/v "cat" pets"#, "\n---------- pets\n[2]Dog\n[3]\n[5]ant\n"),
            (r#"FIND /C "cat" PETS TWO"#, "\n---------- PETS: 2\n\n---------- TWO: 1\n"),
            (r#"FIND "cat" T*.* /C"#, "\n---------- TWO: 1\n"),
            (r#"FIND """cat""" < PETS"#, "say \"cat\"\n"),
            (r#"FIND "dog" < PETS"#, ""),
            (r#"FIND /I "dog" < PETS"#, "Dog\n"),
            (r#"TYPE PETS | FIND /V /C """#, "5\n"),
            (r#"ECHO a b/? | FIND " b/?""#, "a b/? \n"),
        ],
    );
}

#[test]
fn find_fails_with_level_2_but_not_for_finding_nothing() {
    let home = drive(&[PETS]);
    for (line, shown, level) in [
        (r#"FIND "emu" < PETS"#, "", 0),
        ("FIND", "FIND: Invalid number of parameters\n", 2),
        ("FIND cat PETS", "FIND: Syntax error\n", 2),
        (r#"FIND "cat PETS"#, "FIND: Syntax error\n", 2),
        (r#"FIND /X "cat" PETS"#, "FIND: Invalid Parameter /X\n", 2),
        (r#"FIND "Dog" NONE PETS"#, "FIND: File not found NONE\n\n---------- PETS\nDog\n", 2),
    ] {
        let run = home.run(&[line]);
        assert_eq!((&*run.stdout, run.status), (shown, Some(level)), "{line}");
    }
}

#[test]
fn filters_read_text_however_it_was_saved() {
    let home = drive(&[]);
    let utf_16 = "\u{FEFF}zoo\r\ncafé\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"zoo\rcaf\x82\r\n\x1Acaf\x82".to_vec(), "\u{FEFF}zoo\ncafé".into(), utf_16] {
        home.write("A", bytes);
        check(&home, &[(r#"FIND /N "é" < A"#, "[2]café\n"), ("SORT < A", "café\nzoo\n")]);
    }
}

#[test]
fn a_long_pipe_loses_no_line_between_its_pieces() {
    let home = drive(&[("A", &numbered(60_000))]);
    assert_eq!(said(&home, r#"TYPE A | SORT /R | FIND /V /C """#), "60000\n");
    assert_eq!(said(&home, r#"TYPE A | FIND /N "59999""#), "[59999]line 59999\n");
}

#[test]
fn sort_ignores_case_and_accents_and_keeps_the_order_of_equals() {
    let home = drive(&[("A", "pear 1\nFig  3\nécru 2\nfig  3\nDate\n")]);
    check(
        &home,
        &[
            ("SORT < A", "Date\nécru 2\nFig  3\nfig  3\npear 1\n"),
            ("SORT /r A", "pear 1\nfig  3\nFig  3\nécru 2\nDate\n"),
            ("TYPE A | SORT/+6", "Date\npear 1\nécru 2\nFig  3\nfig  3\n"),
            ("SORT < NUL", ""),
            ("SORT /+X < A", "SORT: Invalid parameter /+X\n"),
            ("SORT NONE", "SORT: File not found\n"),
        ],
    );
    assert_eq!(batch(&home, "SORT /+6 < A > A\nFIND /N \"pear\" < A"), "[2]pear 1\n");
}

#[test]
fn with_no_pipe_a_filter_reads_typed_lines() {
    let home = drive(&[]);
    at_prompt(&home).line("SORT > A").line("b").line("a").keys("F6 Enter").screen();
    assert_eq!(home.text("A"), "a\nb\n");
}

#[test]
fn the_limits_are_stated() {
    let home = drive(&[("LINE", &"x".repeat(2 << 20))]);
    home.write("BIG", ("x".repeat(1 << 16) + "\r\n").repeat(256));
    assert_eq!(said(&home, r#"FIND "y" < LINE"#), "FIND: Line too long: the limit is 1 MB\n");
    let run = home.run(&["SORT < BIG"]);
    assert_eq!(run.stdout, "SORT: Insufficient memory: the limit is 16 MB\n");
    assert_eq!(run.status, Some(1));
}

#[test]
fn a_users_batch_file_wins_over_a_program() {
    for name in "FIND SORT TREE ATTRIB CHKDSK MODE EDLIN CHOICE".split(' ') {
        assert_eq!(said(&drive(&[(&format!("{name}.BAT"), "@ECHO mine")]), name), "mine\n");
    }
    assert_eq!(super::last_line(at_prompt(&drive(&[])).type_text("chk").keys("Tab")), "C>CHKDSK");
}
