//! `ALFIE /CHECK`.

use crate::support::{Home, Run};

fn check(story: &str) -> Run {
    let home = Home::bare();
    home.write("T.FIL", story);
    home.run(&["alfie", "/check", "t"])
}

#[test]
fn it_lists_the_blanks_with_their_lines_and_needs_no_display() {
    let run = check("@s2a fish\nOne %n10\n\nand @s2, @\"10.");
    let listing = " Blank    Line  Code   Asks for
     1       2  %n10   a noun, kept in memory 10
     2       4  @s2    a fish
T.FIL: 2 blanks, all is well.
";
    assert_eq!((run.status, run.stdout.as_str()), (Some(0), listing));
}

#[test]
fn each_slip_gets_one_warning_with_its_line() {
    let too_long = format!("@s2ok\n@s1{}\nSo @s1", "x".repeat(31));
    for (story, warning) in [
        ("So\n@\"1 @n1", "Line 2: @\"1 recalls memory 1 before it is stored"),
        ("@a0\n\n@n0 @\"0", "Line 3: @n0 overwrites memory 0, unread since line 1"),
        ("@s1a fish\n@s1 @s2", "Line 2: the special prompt @s2 is not defined"),
        ("@s1\nSo @s1", "Line 2: the special prompt @s1 is not defined"),
        (&too_long, "Line 2: this special prompt is too long"),
        ("So\n@N", "Line 2: @N may be a mistyped code"),
        ("So %x", "Line 1: %x may be a mistyped code"),
        ("So @s4", "Line 1: @s4 may be a mistyped code"),
        ("So @\" so", "Line 1: @\" may be a mistyped code"),
        ("So @'1", "Line 1: @' may be a mistyped code"),
        ("So @1", "Line 1: @1 may be a mistyped code"),
        ("So @n11", "Line 1: @n11 may be a mistyped code; only @n1 is read"),
        ("So @verb.", "Line 1: @verb may be a mistyped code; only @v is read"),
        ("50%off", "Line 1: %o after a number is read as a code"),
        ("Write to\njo@example.com.", "Line 2: @e in an e-mail address is read as a code"),
    ] {
        let run = check(story);
        assert!(
            run.stdout.contains(warning) && run.stdout.contains("1 warning."),
            "{}",
            run.stdout
        );
        assert_eq!(run.status, Some(1));
    }
}

#[test]
fn what_an_author_means_gets_no_warning() {
    let longest = format!("@s1 {} \nSo @s1", "x".repeat(30));
    for story in [
        "\"50%\", 50% off, 3 @ 5 cents, @",
        "the@nrun @ns @ving Mc%n.",
        "@n1 @\"1 @a1 @\"1 @v2",
        "jo@host.example",
        &longest,
    ] {
        let run = check(story);
        assert_eq!(run.status, Some(0), "{}", run.stdout);
    }
}

#[test]
fn a_missing_name_or_file_is_an_error() {
    let home = Home::new();
    for (command, cause) in [("alfie /check", "Name the story"), ("alfie nope/check", "not found")]
    {
        let run = home.run(&command.split(' ').collect::<Vec<_>>());
        assert!(run.status == Some(1) && run.stdout.contains(cause), "{}", run.stdout);
    }
}
