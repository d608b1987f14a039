//! `.xlsx`, `.xls` and `.ods` files, and the limits on what a small file may stand for.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::shapes::sample;
use super::{import, rows};
use crate::support::Home;

const FIRST_SHEET: &str = "xl/worksheets/sheet1.xml";

/// A sample workbook in which one part has other text.
fn with_part(name: &str, part: &str, text: &str) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(sample(name))).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let file = old.by_index(index).unwrap();
        if file.name_raw() != part.as_bytes() {
            new.raw_copy_file(file).unwrap();
        }
    }
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    new.start_file(part, options).unwrap();
    new.write_all(text.as_bytes()).unwrap();
    new.finish().unwrap().into_inner()
}

fn xlsx(rows: &str) -> Vec<u8> {
    with_part(
        "league.xlsx",
        FIRST_SHEET,
        &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
    )
}

#[track_caller]
fn assert_refused(bytes: Vec<u8>, cause: &str) {
    let run = import(&Home::new(), bytes, "");
    assert!(run.stdout.contains(cause) && run.status == Some(1), "{}", run.stdout);
}

#[test]
fn each_kind_of_workbook_gives_its_real_dates() {
    for name in ["league.xlsx", "league.xls", "league.ods"] {
        let home = Home::new();
        home.write(name, sample(name));
        let run = home.run(&["bbase /import league ben /bowler:jose"]);
        assert!(run.stdout.contains("Sheet used: Scores."), "{}", run.stdout);
        let games = Vec::from_iter(rows(&home).iter().map(|row| row[..15].to_string()));
        assert_eq!(
            games,
            ["APR-03-2024 150", "APR-03-2024 163", "MAY-04-2024 171", "MAY-04-2024 171"]
        );
    }
}

#[test]
fn with_games_on_two_sheets_one_must_be_chosen() {
    let home = Home::new();
    let book =
        xlsx(r#"<row><c t="str"><v>Score</v></c></row><row r="1000000"><c><v>99</v></c></row>"#);
    assert!(import(&home, &book, "").stdout.contains(r#"/SHEET:"Notes"   /SHEET:"Scores""#));
    assert!(import(&home, &book, "/sheet:x").stdout.contains("The sheets are: Notes, Scores"));
    assert!(import(&home, &book, "/sheet:notes").stdout.contains("1 game added"));
    let mut bbase = home.boot(&["bbase /import t ben /review"]);
    bbase.expect("several sheets").keys("s Down Enter").expect("4 new").keys("Enter");
    bbase.power_off();
    assert_eq!(rows(&home).len(), 5);
}

#[test]
fn what_stands_for_too_many_cells_is_refused() {
    assert_refused(xlsx(r#"<row><c r="XFD1048576"><v>1</v></c></row>"#), "over 1,024 columns");
    assert_refused(
        xlsx(&format!("<row><c t=\"str\"><v>{}</v></c></row>", "a".repeat(3 << 20))),
        "over 1 MB",
    );
    assert_refused(format!("Score\n{}", "1,".repeat(1 << 20)).into(), "line 2 is over 1 MB");
    for (rows, columns, text) in [(90_000, 1000, "a".into()), (9000, 100, "a".repeat(30_000))] {
        let content = format!(
            r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="{rows}">
            <table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">
            <text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"#
        );
        assert_refused(with_part("league.ods", "content.xml", &content), "which is the limit");
    }
}

#[test]
fn a_workbook_is_refused_by_the_size_that_it_states_and_is_held_to_it() {
    for size in [300_u32 << 20, 10] {
        let mut bytes = sample("league.xlsx");
        // The unpacked size is 24 bytes into each entry of a ZIP file's directory.
        let entry = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
        bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        assert_refused(bytes, "T.CSV: it ");
    }
}

#[test]
fn a_formula_without_a_result_is_named_but_one_whose_result_is_blank_is_not() {
    let book = xlsx(
        r#"<row><c t="str"><v>Score</v></c></row><row><c><v>99</v></c></row>
           <row><c t="str"><f>""</f><v></v></c></row><row><c><f>160+3</f><v/></c></row>"#,
    );
    let run = import(&Home::new(), book, "/sheet:notes");
    assert!(run.stdout.contains("Line 4 is left out") && run.status == Some(1), "{}", run.stdout);
    assert!(!run.stdout.contains("Line 3"), "{}", run.stdout);
}
