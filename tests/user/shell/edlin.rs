use super::{at_prompt, check, drive, last_line, listing, numbered, said, shown};
use crate::support::{Home, Machine, make_read_only, project_file};

const FIVE: (&str, &str) = ("A.TXT", "a\nb\nc\nd\ne\n");
const SAMPLE: &str = "EDLIN.49EF5FB3EB5A7951-1.json";

fn edlin(home: &Home) -> Machine {
    let mut machine = at_prompt(home);
    machine.line("EDLIN A.TXT");
    machine
}

/// Runs a file of commands, in which `|` ends a line, and returns what EDLIN shows.
fn script(home: &Home, commands: &str) -> String {
    home.write("DO", commands.replace('|', "\r\n") + "\r\n");
    said(home, "EDLIN A.TXT < DO > OUT");
    home.text("OUT")
}

#[test]
fn a_new_file_is_typed_listed_and_saved() {
    let home = drive(&[]);
    let mut machine = edlin(&home);
    machine.line("i").line("one").line("two").keys("Ctrl+c").line("l");
    let expected = "C>EDLIN A.TXT\nNew file\n*i\n       1:*one\n       2:*two\n       3:*^C\n\n\
                    *l\n       1: one\n       2: two\n*";
    assert_eq!(shown(&mut machine), expected);
    assert_eq!(last_line(machine.line("e")), "C>");
    assert_eq!(home.bytes("A.TXT"), b"one\r\ntwo\r\n");
    assert_eq!(listing(&home, ""), "A.TXT");
}

#[test]
fn a_line_is_edited_over_its_template_and_the_old_file_is_the_backup() {
    let home = drive(&[FIVE]);
    let mut machine = edlin(&home);
    machine.expect("End of input file").line("2").expect("       2:*b\n       2:*");
    machine.keys("F3").line("ee").line("").expect("3:*c").line("").line("e").screen();
    assert_eq!([home.text("A.TXT"), home.text("A.BAK")], ["a\nbee\nc\nd\ne\n", FIVE.1]);
}

#[test]
fn each_command_changes_the_lines_and_the_current_line_as_in_dos() {
    // A capital marks the current line.
    for (commands, expected) in [
        ("2,3d", "a D e"),
        ("4,#d;-1d", "a b"),
        ("3i|x|\x1A|#i|y|\x03", "a b x c d e y"),
        ("1,2,5m", "c d A b e"),
        ("4,5,1m", "D e a b c"),
        ("1,2,#c", "a b c d e A b"),
        ("2,2,1,3c", "B b b a b c d e"),
        ("2tB.TXT", "a X y b c d e"),
        ("sd", "a b c D e"),
        ("1,#ra\x1Aaa", "Aa b c d e"),
        ("1rc\x1A\x1A1,2p", "a B  d e"),
        ("2,3p", "a b C d e"),
        ("a|w|9d", "A b c d e"),
    ] {
        let home = drive(&[FIVE, ("B.TXT", "x\ny")]);
        let shown = script(&home, &format!("{commands}|1L|E"));
        let listed = shown.rsplit("*1L\n").next().unwrap().lines().filter(|line| *line != "*E");
        let text = |line: &str| match line.split_once(":*") {
            Some((_, text)) => text[..1].to_uppercase() + &text[1..],
            None => line[10..].to_string(),
        };
        assert_eq!(listed.map(text).collect::<Vec<_>>().join(" "), expected, "{commands}\n{shown}");
        assert_eq!(home.text("A.TXT"), expected.to_lowercase().replace(' ', "\n") + "\n");
    }
}

#[test]
fn l_lists_around_the_current_line_and_p_goes_on_by_pages() {
    let home = drive(&[("A.TXT", &numbered(100))]);
    let shown = script(&home, "P|P|L|Q|Y");
    let ends = |page: &str| {
        let lines: Vec<_> = page.lines().filter(|line| line.contains("line")).collect();
        format!("{} to {}", lines[0].trim(), lines[lines.len() - 1].trim())
    };
    let pages: Vec<_> = shown.split("\n*").skip(1).take(3).map(ends).collect();
    let expected =
        ["1: line 1 to 23:*line 23", "24: line 24 to 46:*line 46", "35: line 35 to 57: line 57"];
    assert_eq!(pages, expected);
}

#[test]
fn a_question_mark_asks_at_each_match() {
    let home = drive(&[("A.TXT", "cat cat\ndog\ncat\n")]);
    let mut machine = edlin(&home);
    machine.type_text("1?rcat").keys("F6").line("emu").expect("1:*emu cat\nO.K.? ".trim_end());
    machine.keys("n").expect("1:*cat emu").keys("y n").line("1?scat").keys("n").expect("3: cat");
    machine.keys("n").expect("Not found").line("s").line("e").screen();
    assert_eq!(home.text("A.TXT"), "cat emu\ndog\ncat\n");
}

#[test]
fn mistakes_get_the_messages_of_dos_and_limits_are_stated() {
    let home =
        drive(&[FIVE, ("LOCKED", ""), ("WORD", "PK\x03\x04"), ("BIG", &"\n".repeat(65_530))]);
    let too_many = "Insufficient memory: the limit is 65529 lines and 16 MB";
    for (command, message) in [
        ("x", "Entry error"),
        ("0l", "Entry error"),
        ("3,2d", "Entry error"),
        ("1,4,3m", "Entry error"),
        ("99999999999999999999999", "Entry error: the limit is 65529"),
        ("1,2c", "Must specify destination line number"),
        ("1,5,1,65000c", too_many),
        ("tNONE", "File not found"),
        ("szebra", "Not found"),
    ] {
        let mut machine = edlin(&home);
        machine.line(command).expect(&format!("\n{message}\n*")).line("e").screen();
        assert_eq!(home.text("A.TXT"), FIVE.1, "{command}");
    }
    make_read_only(&home.drive().join("LOCKED"));
    check(
        &home,
        &[
            ("EDLIN", "File name must be specified\n"),
            ("EDLIN A.BAK", "Cannot edit .BAK file--rename file\n"),
            ("EDLIN LOCKED", "File is READ-ONLY\n"),
            ("EDLIN A:KASE.BCF", "File Creation Error\nWrite protect error writing drive A\n"),
            ("EDLIN BIG", &format!("{too_many}\n")),
            (
                "EDLIN WORD",
                "Not a text file: it is a Word, Excel or ZIP file; save it as plain text\n",
            ),
        ],
    );
}

#[test]
fn a_file_keeps_its_encoding_its_line_ends_and_its_ctrl_z() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (before, after) in [
        (b"\xFF\xC4\xC4\r\nb\r\n\x1A".to_vec(), b"\xFF\xC4\xC4\r\nb\x82\r\n\x1A".to_vec()),
        ("日本\nb".into(), "日本\nbé\n".into()),
        (utf_16("\u{FEFF}日本\r\nb\r\n"), utf_16("\u{FEFF}日本\r\nbé\r\n")),
    ] {
        let home = drive(&[]);
        home.write("A.TXT", before);
        edlin(&home).line("2").keys("F3").line("é").line("e").screen();
        assert_eq!(home.bytes("A.TXT"), after);
    }
}

#[test]
fn a_character_that_a_windows_file_cannot_hold_is_refused() {
    let text = b"The caf\xE9 was \x93nice\x94, d\xE9j\xE0 vu.\r\n";
    let home = drive(&[("PI.TXT", "π = 3\n")]);
    home.write("A.TXT", text);
    let mut machine = edlin(&home);
    machine.line("1i").line("╔").expect("Windows text, which cannot hold ╔");
    machine.line("1").line("½ Ω").expect("cannot hold Ω");
    machine.line("1tPI.TXT").expect("cannot hold π");
    machine.line("#i").line("é?").keys("Ctrl+c").line("e").screen();
    assert_eq!(home.bytes("A.TXT"), [text, &b"\xE9?\r\n"[..]].concat());
}

#[test]
fn quitting_asks_and_leaves_nothing_to_resume() {
    let home = drive(&[FIVE]);
    let mut machine = edlin(&home);
    machine.line("1d").keys("Ctrl+Break").line("q").expect("Abort edit (Y/N)?").keys("x n");
    assert_eq!(last_line(machine.line("q").keys("y")), "C>");
    assert_eq!(home.text("A.TXT"), FIVE.1);
    edlin(&home).expect_no("Resume");
}

#[test]
fn every_finished_line_survives_a_kill_or_a_closed_window() {
    let home = drive(&[FIVE]);
    let mut machine = edlin(&home);
    machine.line("1,2,#m").line("2i").line("typed").screen();
    machine.kill();
    let mut machine = edlin(&home);
    machine.expect("Resume the unsaved edits of A.TXT (Y/N)?").line("y").line("i").line("more");
    machine.power_off();
    home.write("A.TXT", "theirs");
    edlin(&home).expect("has changed").line("y").line("e").expect("It is now A.BAK");
    assert_eq!(
        [home.text("A.TXT"), home.text("A.BAK")],
        ["c\ntyped\nmore\nd\ne\na\nb\n", "theirs"]
    );
}

#[test]
fn a_failed_save_offers_another_name() {
    let home = drive(&[FIVE]);
    let mut machine = edlin(&home);
    machine.line("2,5d").screen();
    make_read_only(&home.drive().join("A.TXT"));
    machine.line("e").expect("A.TXT was not saved").line("").line("e").line("B.TXT");
    assert_eq!(last_line(&mut machine), "C>");
    assert_eq!(home.text("B.TXT"), "a\n");
}

#[test]
fn the_frozen_recovery_file_opens() {
    let home = drive(&[("A.TXT", "one\ntwo\n")]);
    let sample = std::fs::read(project_file("tests/data/edlin").join(SAMPLE)).unwrap();
    home.write(&format!(".dosette/recovery/{SAMPLE}"), sample);
    edlin(&home).expect_no("has changed").line("y").line("l").expect("3:*two").line("e").screen();
    assert_eq!(home.bytes("A.TXT"), b"d\x82j\x85\r\nvu\r\ntwo\r\n");
}

#[test]
fn a_stand_in_is_saved_as_a_plain_sign() {
    let home = drive(&[("A.TXT", "é\n")]);
    home.boot(&["edlin a.txt"]).line("i").line("猫").keys("Ctrl+C").line("e").screen();
    assert_eq!(home.text("A.TXT"), "?\né\n");
}
