//! TYPE, MORE, PRINT, DEL, REN, CD, MD, RD, drives, and finding what a name runs.

use super::{at_prompt, batch, check, drive, last_line, listing, numbered, said, shown};

#[test]
fn type_shows_text_up_to_a_ctrl_z() {
    check(
        &drive(&[("A.TXT", "a\tb\n\x1Ahidden"), ("B.TXT", "café\n"), ("SUB/C", "")]),
        &[
            ("TYPE A.TXT", "a       b\n"),
            ("type *.txt", "a       b\ncafé\n"),
            ("TYPE NUL", ""),
            ("TYPE NONE", "File not found\n"),
            ("TYPE SUB", "Access denied: it is a directory\n"),
            ("TYPE", "Invalid number of parameters\n"),
        ],
    );
}

#[test]
fn characters_that_are_lost_on_the_way_get_a_notice() {
    let notice = "2 characters that a PC cannot show became \"?\".\n";
    check(
        &drive(&[("A.TXT", "猫 and 犬")]),
        &[
            ("TYPE A.TXT", &format!("? and ?\n{notice}")),
            ("COPY A.TXT PRN", &format!("{notice}        1 File(s) copied\n")),
            ("COPY A.TXT B.TXT", "        1 File(s) copied\n"),
        ],
    );
}

#[test]
fn more_pauses_between_pages_and_never_after_the_last() {
    let home = drive(&[("A.TXT", &numbered(46))]);
    for line in ["MORE < A.TXT", "TYPE A.TXT | MORE", "MORE A.TXT"] {
        let mut machine = at_prompt(&home);
        machine.line(line).expect("line 1\n").expect("line 23\n-- More --");
        machine.keys("x").expect("line 24\n").expect("line 46\n\nC>\n").expect_no("-- More --");
        machine.line(line).keys("Esc").expect_no("line 24");
        assert_eq!(last_line(&mut machine), "C>");
    }
}

#[test]
fn print_sends_each_file_as_a_job() {
    let home = drive(&[("A.TXT", "one\n"), ("B.TXT", "two")]);
    let printed = |name: &str| format!("C:\\{name} is currently being printed\n");
    check(
        &home,
        &[
            ("PRINT *.TXT", &(printed("A.TXT") + &printed("B.TXT"))),
            ("print/d:lpt2 none b.txt", &format!("File not found\n{}", printed("B.TXT"))),
            ("PRINT", "PRINT queue is empty\n"),
            ("PRINT /D:B.TXT A.TXT", "Invalid parameter\n"),
        ],
    );
    assert_eq!([home.printed(1), home.printed(2)], ["one\n\x0Ctwo\n\x0C", "two\n\x0C"]);
}

#[test]
fn del_removes_what_matches_in_silence() {
    let home = drive(&["A.BAK", "b.bak", "C.TXT", "D.TXT", "MPH"].map(|name| (name, "")));
    check(
        &home,
        &[
            ("DEL *.BAK", ""),
            ("erase c.txt", ""),
            ("DEL *", ""),
            ("DEL *.BAK", "File not found\n"),
            ("DEL", "Invalid number of parameters\n"),
            ("DEL D.TXT E.TXT", super::TOO_MANY_WORDS),
            ("DEL D.TXT /S", "Invalid parameter\n"),
            ("DEL Z:TED.COM", "Write protect error writing drive Z\n"),
        ],
    );
    assert_eq!(listing(&home, ""), "D.TXT");
}

#[test]
fn del_asks_before_it_empties_a_directory_however_that_is_spelled() {
    for name in ["*.*", ".", "????????.???", r"\SUB", r"..\SUB\", "C:", "*X.*Y"] {
        let home = drive(&[("SUB/A.TXT", ""), ("SUB/B", ""), ("SUB/DEEP/C", "")]);
        let (mut machine, line) = (at_prompt(&home), format!("DEL {name}"));
        machine.line("CD SUB").line(&line);
        assert_eq!(last_line(&mut machine), "Are you sure (Y/N)?");
        machine.line("n").line(&line).line("maybe").keys("Ctrl+c").line(&line).keys("y").screen();
        assert_eq!(listing(&home, "SUB"), "A.TXT B DEEP");
        machine.keys("Enter").screen();
        assert_eq!([listing(&home, "SUB"), listing(&home, "SUB/DEEP")], ["DEEP", "C"]);
    }
}

#[test]
fn del_goes_on_past_a_read_only_file() {
    let home = drive(&[("A.TXT", ""), ("B.TXT", "")]);
    crate::support::make_read_only(&home.drive().join("A.TXT"));
    assert_eq!(said(&home, "DEL *.TXT"), "A.TXT Access denied: the file is read-only\n");
    assert_eq!(listing(&home, ""), "A.TXT");
}

#[test]
fn ren_takes_wildcards_and_never_replaces_a_file() {
    let home = drive(&[("A.TXT", "a"), ("B.TXT", "b"), ("B.OLD", "old"), ("SUB/C", "c")]);
    let refusal = "Duplicate file name or File not found\n";
    check(
        &home,
        &[
            ("REN *.TXT *.OLD", refusal),
            (r"rename sub\c d.*", ""),
            ("REN NONE X", refusal),
            ("REN SUB X", &format!("{refusal}Access denied: it is a directory\n")),
            ("REN B.TXT PRN", &format!("{refusal}Invalid file name: it is a device\n")),
            (r"REN B.TXT SUB\B.TXT", "Invalid parameter\n"),
            ("REN B.TXT", "Invalid number of parameters\n"),
        ],
    );
    assert_eq!(
        ["A.OLD", "B.OLD", "B.TXT", "SUB/D"].map(|name| home.text(name)),
        ["a", "old", "b", "c"]
    );
}

#[test]
fn directories_are_made_entered_and_removed() {
    let home = drive(&[]);
    let lines = "MD A\nmkdir\\a\\b\nCD A\\B\nCD\nCD..\nchdir\nRD B\ncd\\\nCD\nrmdir a\nMD KEPT";
    assert_eq!(batch(&home, lines), "C:\\A\\B\nC:\\A\nC:\\\n");
    assert_eq!(listing(&home, ""), "GO.BAT KEPT");
}

#[test]
fn directory_mistakes_get_the_messages_of_dos() {
    let not_removed = "Invalid path, not directory,\nor directory not empty\n";
    check(
        &drive(&[("FULL/A", "")]),
        &[
            ("CD NONE", "Invalid directory\n"),
            ("CD ..", "Invalid directory\n"),
            (r"CD FULL\A", "Invalid directory\n"),
            ("CD Q:", "Invalid drive specification\n"),
            ("MD FULL", "Unable to create directory\n"),
            (r"MD NONE\A", "Unable to create directory\n"),
            ("MD CON", "Unable to create directory\nInvalid file name: it is a device\n"),
            ("MD", "Invalid number of parameters\n"),
            ("RD FULL", not_removed),
            ("RD NONE", not_removed),
            (r"RD FULL\A", not_removed),
        ],
    );
}

#[test]
fn each_drive_keeps_its_own_directory() {
    let home = drive(&[("SUB/A", "")]);
    let mut machine = at_prompt(&home);
    machine.line("z:").line("CD C:SUB").line("CD C:").line("Q:").line("C:").line("CD");
    let expected = "C>z:\n\nZ>CD C:SUB\n\nZ>CD C:\nC:\\SUB\n\nZ>Q:\nInvalid drive specification\n\n\
                    Z>C:\n\nC>CD\nC:\\SUB\n\nC>";
    assert_eq!(shown(&mut machine), expected);
}

#[test]
fn a_name_is_sought_here_then_along_the_path_then_on_z() {
    let home = drive(&[
        ("HERE.BAT", "ECHO here"),
        ("BIN/HERE.BAT", "ECHO too far"),
        ("BIN/THERE.BAT", "ECHO there"),
        ("BIN/TED.BAT", "TED /X"),
    ]);
    let lines = "CALL THERE\nPATH NONE;Q:\\;\\BIN\nCALL HERE\nCALL there.bat\nCALL TED\nBIN\\HERE";
    let expected = "Bad command or file name\nhere\nthere\nInvalid parameter\ntoo far\n";
    assert_eq!(batch(&home, lines), expected);
}

#[test]
fn a_program_answers_to_its_extension_and_to_a_switch_with_no_blank() {
    let home = drive(&[("WARP.EXE", "MZ")]);
    for (plain, others) in
        [("WARP /?", ["warp.exe/?", r"Z:\WARP/?"]), ("SEE /?", ["SEE.COM /?", "see/?"])]
    {
        assert_eq!(others.map(|line| said(&home, line)), [(); 2].map(|()| said(&home, plain)));
    }
}

#[test]
fn nothing_runs_but_what_is_built_in() {
    let home = drive(&[("ZORK.EXE", "MZ"), ("NOTE.TXT", "ECHO ran")]);
    assert!(said(&home, "zork").starts_with("ZORK.EXE is a real DOS program"));
    assert!(said(&home, "ZORK.EXE").contains("DOSBox"));
    for line in ["ls", "/bin/sh", "NOTE.TXT", "NOTE", "*.EXE", r"NONE\TED"] {
        assert_eq!(said(&home, line), "Bad command or file name\n", "{line}");
    }
}

#[test]
fn del_asks_if_dos_would_ignore_a_part_of_the_pattern() {
    let home = drive(&[("SEASON2025.BCF", ""), ("SEASON2026.BCF", ""), ("KEPT.TXT", "")]);
    let mut machine = at_prompt(&home);
    machine.line("DEL *2025.BCF").expect("would delete 2 files").line("n").screen();
    assert_eq!(listing(&home, ""), "KEPT.TXT SEASON2025.BCF SEASON2026.BCF");
    machine.line("DEL *2025*.BCF").line("y").screen();
    assert_eq!(listing(&home, ""), "KEPT.TXT");
}
