use super::{at_prompt, batch, check, drive, last_line, listing, said};

#[test]
fn output_replaces_a_file_or_is_added_to_it() {
    let home = drive(&[("A", "older and longer"), ("B", "old\n\x1A")]);
    let lines = "ECHO one>A\necho two >> a\n>>A ECHO three\nECHO.>>A\nECHO new>>B\nVER>>C\nREM > D";
    assert_eq!(batch(&home, lines), "");
    let expected = ["one\ntwo \nthree\n\n", "old\nnew\n"];
    assert_eq!([home.text("A"), home.text("B")], expected);
    assert_eq!([home.text("C"), home.text("D")], ["\nMS-DOS Version 3.30\n", ""]);
}

#[test]
fn what_is_added_to_a_unicode_file_is_in_its_encoding() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
    };
    let savings =
        |text: &str| [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)];
    let home = drive(&[]);
    for (before, after) in savings("猫\r\n").into_iter().zip(savings("猫\r\ncafé\r\n")) {
        home.write("A", before);
        said(&home, "ECHO café>>A");
        assert_eq!(home.bytes("A"), after);
    }
}

#[test]
fn output_goes_to_devices_and_errors_stay_on_the_screen() {
    let home = drive(&[]);
    check(
        &home,
        &[
            ("ECHO paper>PRN", ""),
            ("DIR Z: > NUL", ""),
            ("ECHO screen>CON", "screen\n"),
            ("TYPE NONE > NUL", "File not found\n"),
        ],
    );
    assert_eq!([home.printed(1), listing(&home, "")], ["paper\n\x0C", ""]);
}

#[test]
fn input_answers_a_commands_questions() {
    let home = drive(&[("SUB/A", ""), ("OLD/A", ""), ("YES", "y\n")]);
    batch(&home, "DEL SUB < YES\nECHO Y| DEL OLD");
    assert_eq!([listing(&home, "SUB"), listing(&home, "OLD")], ["", ""]);
    said(&home, "ECHO.| DATE > TODAY");
    assert_eq!(home.text("TODAY"), "Current date is Sat 12-16-1989\n");
}

#[test]
fn a_pipe_passes_text_along_and_leaves_no_file() {
    let home = drive(&[("A", "text\n")]);
    check(&home, &[("TYPE A|MORE|MORE", "text\n"), ("MORE<A|MORE>B", ""), ("TYPE A>C|MORE", "")]);
    assert_eq!([listing(&home, ""), home.text("B"), home.text("C")], ["A B C", "text\n", "text\n"]);
}

#[test]
fn a_whole_batch_file_loop_or_second_shell_can_be_redirected() {
    let home = drive(&[("TWO.BAT", "@ECHO 1\n@ECHO 2\n")]);
    for line in ["CALL TWO>A", "COMMAND /C TWO>A", "FOR %%N IN (1 2) DO ECHO %%N>A"] {
        assert_eq!([batch(&home, line), home.text("A")], ["", "1\n2\n"], "{line}");
        said(&home, "DEL A");
    }
}

#[test]
fn quotes_remarks_and_false_conditions_redirect_nothing() {
    let home = drive(&[("KEEP", "kept")]);
    let lines = "ECHO \"a>KEEP|b\"\nREM this -> KEEP | that\nIF A==B ECHO lost>KEEP\n:: x > KEEP";
    assert_eq!([batch(&home, lines), home.text("KEEP")], ["\"a>KEEP|b\"\n", "kept"]);
}

#[test]
fn a_file_can_be_both_read_and_written() {
    let home = drive(&[("A", "a\n")]);
    batch(&home, "TYPE A > A\nMORE < A > A\nTYPE A >> A");
    assert_eq!(home.text("A"), "a\na\n");
}

#[test]
fn a_command_that_is_broken_off_leaves_the_old_file() {
    let home = drive(&[("KEEP", "kept")]);
    let mut machine = at_prompt(&home);
    assert_eq!(last_line(machine.line("DATE > KEEP").keys("Ctrl+c")), "C>");
    assert_eq!([listing(&home, ""), home.text("KEEP")], ["KEEP", "kept"]);
}

#[test]
fn a_bad_redirection_runs_nothing() {
    let home = drive(&[("KEEP", "kept")]);
    check(
        &home,
        &[
            ("DEL KEEP >", "Syntax error\n"),
            ("DEL KEEP |", "Syntax error\n"),
            ("DEL KEEP || MORE", "Syntax error\n"),
            ("MORE < NONE > KEEP", "File not found\n"),
            (r"DEL KEEP > NONE\A", "File creation error\n"),
            ("DEL KEEP > Q:A", "Invalid drive specification\n"),
            ("DEL KEEP > Z:A", "File creation error\nWrite protect error writing drive Z\n"),
        ],
    );
    assert_eq!(home.text("KEEP"), "kept");
}
