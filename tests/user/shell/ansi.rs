use serde::Deserialize;

use super::{at_prompt, drive, said, shown};
use crate::support::{Cells, project_file};

#[derive(Deserialize)]
struct Reference {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    input: String,
    /// Row, column, text and attribute.
    cells: Vec<(usize, usize, String, String)>,
    cursor: (usize, usize),
}

impl Case {
    fn expected(&self) -> Cells {
        let mut rows = vec![vec![(b' ', 0x07); 80]; 25];
        for (row, column, text, attribute) in &self.cells {
            for (cell, byte) in rows[row - 1][column - 1..].iter_mut().zip(text.bytes()) {
                *cell = (byte, u8::from_str_radix(attribute, 16).unwrap());
            }
        }
        Cells { rows, cursor: self.cursor }
    }
}

#[test]
fn every_reference_case_draws_its_cells() {
    let text = std::fs::read_to_string(project_file("tests/data/ansi.json")).unwrap();
    let Reference { cases } = serde_json::from_str(&text).unwrap();
    assert_eq!(cases.len(), 30);
    let home = drive(&[("CONFIG.SYS", "DEVICE=ANSI.SYS\n")]);
    for case in cases {
        home.write("CASE.ANS", &case.input);
        let mut lines = vec!["COPY /B CASE.ANS CON > NUL"];
        // TYPE takes a bare LF for a Unix line end.
        if !case.input.replace("\r\n", "").contains('\n') {
            lines.push("TYPE CASE.ANS");
        }
        for line in lines {
            assert_eq!(home.boot(&[line]).cells(), case.expected(), "{}: {line}", case.name);
        }
    }
}

#[test]
fn without_the_driver_sequences_show_raw() {
    let home = drive(&[("RED.ANS", "\x1B[31mred\n")]);
    let mut machine = at_prompt(&home);
    machine.line("TYPE RED.ANS").line("PROMPT $E[1m$G");
    assert_eq!(shown(&mut machine), "C>TYPE RED.ANS\n←[31mred\n\nC>PROMPT $E[1m$G\n\n←[1m>");
    assert!(machine.cells().rows.concat().iter().all(|&(_, attribute)| attribute == 0x07));
}

#[test]
fn a_reassigned_key_keeps_its_meaning() {
    let home =
        drive(&[("CONFIG.SYS", "DEVICE=ANSI.SYS"), ("KEYS.ANS", "\x1B[\"v\";\"del *.*\";13p")]);
    at_prompt(&home).line("TYPE KEYS.ANS").line("ver").expect("MS-DOS Version").expect_no("del");
}

#[test]
fn cls_keeps_the_colours_and_reboot_drops_them() {
    let home = drive(&[("CONFIG.SYS", "DEVICE=ANSI.SYS"), ("BLUE.ANS", "\x1B[1;44m")]);
    let mut machine = at_prompt(&home);
    assert_eq!(machine.line("TYPE BLUE.ANS").line("CLS").cells().rows[24][79], (b' ', 0x1F));
    assert_eq!(machine.line("REBOOT").cells().rows[24][79], (b' ', 0x07));
}

#[test]
fn a_sequence_that_is_cut_off_swallows_no_later_text() {
    let home = drive(&[("CONFIG.SYS", "DEVICE=ANSI.SYS"), ("CUT.ANS", "\x1B[0;\"never closed")]);
    assert_eq!(said(&home, "COPY CUT.ANS CON"), "        1 File(s) copied\n");
    at_prompt(&home).line("TYPE CUT.ANS").line("ECHO still here").expect("C>ECHO still here");
}
