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
        let said = run.stdout;
        assert!(said.contains(warning) && said.contains("1 warning."), "{said}");
        assert_eq!(run.status, Some(1));
    }
}

#[test]
fn what_an_author_means_gets_no_warning() {
    let longest = format!("@s1 {} \nSo @s1", "x".repeat(30));
    for story in [
        "\"50%\", 50% off, 3 @ 5 cents, @n, @",
        "the@nrun @ns @ving Mc%n.",
        "@n1 @\"1 @a1 @\"1 @v2",
        "jo@host.example @n",
        "@n (in the first place), (a) or (b) [Applause] [sic] [@n] 1 < 2 and 3 > 2",
        "THE NOUN SONG\n____________________________\nA noun is a word like @n.",
        &longest,
    ] {
        let run = check(story);
        assert_eq!(run.status, Some(0), "{}", run.stdout);
    }
}

#[test]
fn a_blank_written_in_another_games_way_is_named_with_the_code_to_use() {
    let any_code = "Write a code, such as @n";
    for (written, advice) in [
        ("[noun]", "Write @n for a noun."),
        ("[Plural Noun 2]", "Write @p"),
        ("[V]", "Write @V"),
        ("[woman's name]", "Write @W"),
        ("<n>", "Write @n"),
        ("<past_tense_verb>", "Write @t"),
        ("<food>", any_code),
        ("{adjective}", "Write @a"),
        ("{}", any_code),
        ("(noun)", "Write @n"),
        ("(a color)", "Write @c"),
        ("(verb ending in -ing)", "Write @V"),
        ("*adverb*", "Write @d"),
        ("$verb", "Write @v"),
        ("NOUN", "Write @n"),
        ("____", any_code),
    ] {
        for other_blank in ["", "@n"] {
            let run = check(&format!("Title {other_blank}\nSee the {written}."));
            let said = run.stdout.replace('\n', " ");
            assert!(said.contains(&format!("Line 2: {written} is not a blank")), "{said}");
            assert!(said.contains(advice) && said.contains("1 warning."), "{said}");
            assert_eq!(run.status, Some(1));
        }
    }
}

#[test]
fn a_story_with_no_blanks_is_not_well() {
    for story in ["Once upon a time.", "@s1a fish\nThe [something] swam.", "The XXXX swam."] {
        let run = check(story);
        assert!(run.stdout.contains("no blanks. Write a code, such as @n"), "{}", run.stdout);
        assert!(run.stdout.contains("0 blanks, 1 warning.") && run.status == Some(1));
    }
}

#[test]
fn lines_keep_their_numbers_below_spaced_special_prompts() {
    let run = check("\n @s1a fish\n\n@s2a hat\n\nSo @s1 @s2\n@N");
    assert!(run.stdout.contains("2       6  @s2    a hat\nLine 7: @N"), "{}", run.stdout);
}
