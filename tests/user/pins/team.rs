//! `TEAM` and `/TEAM`.

use super::{HEADER, home_with, rows, start, words};
use crate::support::Home;

fn club() -> Home {
    let home = Home::new();
    for (name, games) in [
        ("ANN.BCF", "NOV-02 150|NOV-02 160|NOV-02 171|DEC-07 100"),
        ("BO.BCF", "DEC-07 230"),
        ("Mary Beth Jones.bcf", "NOV-02 90|NOV-09 91"),
    ] {
        home.write(&format!("CLUB/{name}"), HEADER.to_string() + &rows(games));
    }
    home
}

#[test]
fn each_file_gets_a_line_with_the_best_average_first() {
    let home = club();
    home.write("CLUB/ANN.BWL", "An old report");
    let table = "1 BO 1 230.0 230* - 230.0 0 2 ANN 4 145.3 171 481* 145.3 58 \
                 3 Mary Beth Jones 2 90.5 91 - 90.5 108 *";
    for pattern in ["club", "club\\", "club\\*", "club\\*.bcf", "club\\*.*"] {
        let run = home.run(&["p", pattern, "/team"]);
        assert!(run.status == Some(0) && words(&run.stdout).contains(table), "{}", run.stdout);
    }
    let limited = words(&home.run(&["p club /team /to:nov /match:2 /hdcp:200,50"]).stdout);
    assert!(limited.contains("1 ANN 2 165.5 171* - 165.5 17 2 Mary"), "{limited}");
    assert!(limited.contains("NOTE: BO.BCF has no games up to NOV."), "{limited}");
}

#[test]
fn the_table_goes_to_the_outputs_that_are_on_and_needs_no_loaded_file() {
    let home = club();
    let mut pins = start(&home);
    pins.line("CHD CLUB").line("DISK").line("2").line("TEAM").expect("3 bowlers");
    assert!(home.text("CLUB/TEAM.BWL").contains("Mary Beth Jones"));
    assert_eq!(home.printed(2), home.text("CLUB/TEAM.BWL") + "\x0C");
    pins.line("TEAM X*").expect("No file matches X*.BCF.");
}

#[test]
fn games_that_are_not_in_the_table_are_noted_under_it() {
    let home = club();
    home.write("CLUB/BOOK.BCF", b"PK\x03\x04");
    home.write("CLUB/CY.BCF", HEADER.to_string() + &rows("NOV-02 120|NOV-02 999"));
    home.write("CLUB/ANN.BBW", "");
    home.write(
        "CLUB/BO.BCF",
        HEADER.to_string() + &rows("1989-11-09 120|NOV-09 125|1989-11-02 130"),
    );
    let run = home.run(&["p club /team"]);
    let notes = "4 bowlers|BOOK.BCF: Not a text|CY lacks 1 unreadable|ANN.BBW has games";
    for note in notes.split('|').chain(["Rows are out of date order for BO."]) {
        assert!(run.stdout.contains(note), "{note} in {}", run.stdout);
    }
    assert_eq!(run.status, Some(1));
}

#[test]
fn a_long_table_has_its_headings_on_every_page() {
    let home = Home::new();
    for number in 100..160 {
        let games = rows(&format!("NOV-02 {number}"));
        home.write(&format!("B{number}.BCF"), HEADER.to_string() + &games);
    }
    let mut pins = start(&home);
    pins.line("1").line("TEAM B*").keys("Space").expect("BOWLER").expect_no("B159");
    let pages: Vec<_> = home.printed(1).split_terminator('\x0C').map(String::from).collect();
    assert!(pages.len() == 2 && pages.iter().all(|page| page.contains("BOWLER")));
    assert_eq!(pages.concat().matches(" B1").count(), 60);
}

#[test]
fn a_file_with_a_commands_name_is_loaded_by_the_bare_word() {
    let home = home_with(&rows("NOV-02 100"));
    for name in ["TEAM.BCF", "TREND.BCF", "FROM.BCF"] {
        home.write(name, home.bytes("T.BCF"));
    }
    let mut pins = start(&home);
    pins.line("team").expect("TEAM.BCF is loaded").expect("For the command, type +TEAM.");
    pins.line("team t*").expect("3 bowlers").line("from nov").expect("Using games from NOV on");
    pins.line("+trend").expect("T R E N D").expect("FILE: TEAM");
}

/// A bowler whose file gives a full name, and who has one game.
fn add_bowler(home: &Home, file: &str, name: &str, pins: u16) {
    let header = HEADER.replacen('\n', &format!("   BOWLER: {name}\n"), 1);
    home.write(&format!("CLUB/{file}.BCF"), header + &rows(&format!("NOV-02 {pins}")));
}

#[test]
fn full_names_are_shown_whole_and_told_apart() {
    let home = club();
    add_bowler(&home, "MARIADEL", "Maria del Carmen Fernandez-Ortega", 300);
    add_bowler(&home, "WANGWEI", "Wang 伟", 20);
    add_bowler(&home, "WANGFANG", "Wang 芳", 10);
    let table = words(&home.run(&["p club /team"]).stdout);
    assert!(
        table.contains("1 Maria del Carmen 1 300.0 300* - 300.0 0 Fernandez-Ortega 2 BO"),
        "{table}"
    );
    assert!(table.contains("(WANGWEI.BCF)") && table.contains("(WANGFANG.BCF)"), "{table}");
}

#[test]
fn the_csv_keeps_every_name_as_text() {
    let home = club();
    add_bowler(&home, "A", "=1+2", 50);
    add_bowler(&home, "B", "Lee, \"Zoë\";=A1", 40);
    add_bowler(&home, "C", "\t@SUM(A1)", 30);
    assert_eq!(home.run(&["p club /team /csv > team.csv"]).status, Some(0));
    let expected = [
        "\u{FEFF}bowler,games,average,high game,high series,last 10,handicap",
        r#""BO",1,230.0,230,,230.0,0"#,
        r#""ANN",4,145.3,171,481,145.3,58"#,
        r#""Mary Beth Jones",2,90.5,91,,90.5,108"#,
        r#""'=1+2",1,50.0,50,,50.0,144"#,
        r#""Lee, ""Zoë"";=A1",1,40.0,40,,40.0,153"#,
        r#""'@SUM(A1)",1,30.0,30,,30.0,162"#,
        "",
    ];
    assert_eq!(String::from_utf8(home.bytes("TEAM.CSV")).unwrap(), expected.join("\r\n"));
    assert!(home.run(&["p club /team /csv"]).stdout.ends_with(&expected[1..].join("\n")));
    home.expect_refusal("p kase /calc /csv", "/CSV needs /TEAM");
}
