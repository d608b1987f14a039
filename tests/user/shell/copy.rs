use super::{at_prompt, check, drive, listing, said, shown};

const ONE: &str = "        1 File(s) copied\n";
const NONE: &str = "        0 File(s) copied\n";

#[test]
fn a_copy_has_every_byte() {
    let home = drive(&[("SUB/.keep", ""), ("EMPTY", "")]);
    let bytes: Vec<u8> = (0..=255).cycle().take(200_000).collect();
    home.write("A.BIN", &bytes);
    check(&home, &[("COPY A.BIN B.BIN", ONE), ("copy/v a.bin sub", ONE), ("COPY EMPTY E", ONE)]);
    assert!(home.bytes("B.BIN") == bytes && home.bytes("SUB/A.BIN") == bytes && home.has("E"));
}

#[test]
fn a_copy_keeps_its_date_and_a_join_takes_todays() {
    let home = drive(&[]);
    home.run(&["--date", "1987-03-17T09:07:00", "ECHO old> OLD.TXT"]);
    for (line, name, stamp) in [
        ("COPY OLD.TXT A", "A", " 3-17-87   9:07a"),
        ("COPY *.TXT *.BAK", "OLD.BAK", " 3-17-87   9:07a"),
        ("COPY Z:CONFIG.SYS B", "B", " 1-04-88  12:00p"),
        ("COPY A+B C", "C", "12-16-89  12:00a"),
        ("COPY /B A+,,", "A", "12-16-89  12:00a"),
    ] {
        said(&home, line);
        assert!(said(&home, &format!("DIR {name}")).contains(stamp), "{line}");
    }
    assert_eq!(home.text("A"), "old\n");
}

#[test]
fn any_delimiter_of_dos_parts_two_names_unless_it_is_quoted() {
    let home = drive(&[("a=b.txt", "a")]);
    check(&home, &["COPY \"a=b.txt\" A", "COPY=A=B", "COPY A,C", "COPY A;D"].map(|it| (it, ONE)));
    assert_eq!(listing(&home, ""), "A B C D a=b.txt");
}

#[test]
fn wildcards_list_each_source() {
    let home = drive(&[("A.TXT", "a"), ("B.TXT", "b"), ("C.DOC", "c"), ("SUB/D", "d")]);
    let two = "A.TXT\nB.TXT\n        2 File(s) copied\n";
    let from_directory = format!("D\n{ONE}");
    check(
        &home,
        &[("COPY SUB", &from_directory), ("COPY *.TXT SUB", two), ("COPY *.TXT ?2.BAK", two)],
    );
    assert_eq!(listing(&home, ""), "A.TXT A2.BAK B.TXT B2.BAK C.DOC D SUB");
    assert_eq!(listing(&home, "SUB"), "A.TXT B.TXT D");
}

#[test]
fn joining_stops_at_each_ctrl_z_unless_it_is_binary() {
    let home = drive(&[("A.TXT", "a\n\x1A"), ("B.TXT", "b\n")]);
    let joined = format!("A.TXT\nB.TXT\n{ONE}");
    for (line, name, text) in [
        ("COPY A.TXT+B.TXT C", "C", "a\nb\n"),
        ("COPY *.TXT D", "D", "a\nb\n"),
        ("COPY /B A.TXT + B.TXT E", "E", "a\n\x1Ab\n"),
        ("COPY A.TXT+B.TXT", "A.TXT", "a\nb\n"),
        ("COPY A.TXT+B.TXT B.TXT", "B.TXT", "a\nb\nb\n"),
    ] {
        assert_eq!((&said(&home, line), &*home.text(name)), (&joined, text), "{line}");
    }
}

#[test]
fn files_in_different_encodings_join_as_readable_text() {
    let home = drive(&[("A", "café\n"), ("B", "né\n")]);
    home.write("C", b"sch\x94n\r\n");
    said(&home, "COPY A+B SAME");
    said(&home, "COPY A+C MIXED");
    assert_eq!(home.text("SAME"), "café\nné\n");
    assert_eq!(home.bytes("MIXED"), b"caf\x82\r\nsch\x94n\r\n");
    assert!(said(&home, "COPY A+C").ends_with(&format!("name a new file\n{NONE}")));
    assert_eq!(home.text("A"), "café\n");
}

#[test]
fn devices_are_sources_and_destinations() {
    let home = drive(&[("MPH", "fast\n"), ("FULL", "text")]);
    check(
        &home,
        &[
            ("COPY MPH LPT1", ONE),
            ("copy mph prn:", ONE),
            ("COPY MPH LPT2", ONE),
            ("COPY MPH CON", &format!("fast\n{ONE}")),
            ("COPY MPH NUL", ONE),
            ("COPY NUL FULL", ONE),
        ],
    );
    assert_eq!([home.printed(1), home.printed(2)], ["fast\n\x0Cfast\n\x0C", "fast\n\x0C"]);
    assert_eq!([listing(&home, ""), home.text("FULL")], ["FULL MPH", ""]);
}

#[test]
fn copy_con_saves_what_is_typed_up_to_f6() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("COPY CON A.TXT").line("café").keys("Enter Tab x Enter F6 Enter");
    assert!(shown(&mut machine).ends_with(&format!("\n^Z\n{ONE}\nC>")));
    assert_eq!(home.bytes("A.TXT"), b"caf\x82\r\n\r\n\tx\r\n");
    machine.line("COPY CON A.TXT").type_text("end").keys("Ctrl+z Enter").screen();
    assert_eq!(home.text("A.TXT"), "end");
}

#[test]
fn mistakes_get_the_messages_of_dos() {
    check(
        &drive(&[("A", "a")]),
        &[
            ("copy none b", &format!("NONE File not found\n{NONE}")),
            ("COPY *.X B", &format!("*.X File not found\n{NONE}")),
            (r"COPY A NONE\B", &format!("File creation error\nPath not found\n{NONE}")),
            ("COPY A Q:", &format!("Invalid drive specification\n{NONE}")),
            ("COPY A COM1", &format!("File creation error\nNothing is attached to COM1\n{NONE}")),
            ("COPY", "Invalid number of parameters\n"),
            ("COPY A B C", super::TOO_MANY_WORDS),
            ("COPY A B /X", "Invalid parameter\n"),
        ],
    );
}

#[test]
fn a_copy_onto_itself_is_refused_under_any_name() {
    let home = drive(&[("Long name.txt", "precious")]);
    for destination in ["", ".", r"\", "LONGNA~1.TXT", "\"long NAME.txt\"", "*.*", "A:"] {
        let run = home.run(&["--mount", "A=c", &format!("COPY LONGNA~1.TXT {destination}")]);
        assert_eq!(run.stdout, format!("File cannot be copied onto itself\n{NONE}"));
        assert_eq!((run.status, &*home.text("Long name.txt")), (Some(1), "precious"));
    }
}

#[test]
fn a_copy_that_fails_half_way_leaves_the_destination_whole() {
    let home = drive(&[("A", "new"), ("KEEP", "old\x1Aand more")]);
    for line in ["COPY A+NONE KEEP", "COPY A+LPT1 KEEP", "COPY KEEP+A"] {
        assert!(said(&home, line).ends_with(NONE), "{line}");
    }
    let mut machine = at_prompt(&home);
    machine.line("COPY A+CON KEEP").line("typed").keys("Ctrl+c").expect("^C");
    machine.line("COPY A+CON KEEP").line("typed").screen();
    assert_eq!(machine.power_off(), 0);
    assert_eq!([listing(&home, ""), home.text("KEEP")], ["A KEEP", "old\x1Aand more"]);
}
