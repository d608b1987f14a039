//! What goes to the disk and the printers: the report, page two, the graph and MPH.

use super::{figures, give, home_with, rows, sample, start, words};
use crate::support::Home;

/// The `.BWL` that these commands and a calculation make of `T.BCF`.
fn on_disk(rows: &str, commands: &str) -> String {
    let home = home_with(rows);
    give(&mut start(&home), &format!("L T|DISK|{commands}|CA")).keys("Esc").expect("Sent to T.BWL");
    home.text("T.BWL")
}

#[test]
fn each_output_that_is_on_gets_the_report() {
    let (home, report) = (Home::new(), sample("KASE.RPT"));
    let mut pins = start(&home);
    pins.line("L KASE").line("DISK").line("1").line("2").line("CA").keys("Esc");
    pins.line("2").line("CA").keys("Space").expect("Sent to KASE.BWL, LPT1");
    assert_eq!(home.bytes("KASE.BWL"), report.replace('\n', "\r\n").as_bytes());
    assert_eq!(home.printed(1), format!("{report}\x0C{report}\x0C"));
    assert_eq!(home.printed(2), format!("{report}\x0C"));
    pins.line("DISK").line("MATCH 3").line("CA").expect("-- More --");
    assert_eq!(home.text("KASE.BWL"), report);
}

#[test]
fn the_report_goes_beside_the_data_file_and_never_over_it() {
    let home = Home::new();
    home.write("SUB/KASE.BCF", home.bytes("KASE.BCF"));
    home.write("ODD.BWL", home.bytes("KASE.BCF"));
    let mut pins = start(&home);
    pins.line("DISK").line("L SUB\\KASE").line("CA").keys("Esc");
    pins.line("L ODD.BWL").line("CA").keys("Esc").expect("it is the score file");
    assert!(home.has("SUB/KASE.BWL") && !home.has("KASE.BWL"));
    assert_eq!(home.bytes("ODD.BWL"), home.bytes("KASE.BCF"));
}

#[test]
fn a_disk_fault_does_not_stop_the_printer() {
    let home = Home::new();
    let mut pins = start(&home);
    pins.line("L Z:KASE").line("DISK").line("1").line("CA").keys("Space");
    pins.expect("KASE.BWL was not written: Write protect").expect("Sent to LPT1");
    assert!(home.printed(1).starts_with(&sample("KASE.RPT")));
}

#[test]
fn the_graph_has_two_pins_a_column_under_a_scale_that_ends_at_260() {
    let rows = [5, 100, 102, 260, 261].map(|pins| rows(&format!("1989-11-02 {pins}"))).concat();
    let text = on_disk(&rows, "GR|GC|##|#");
    assert!(text.lines().all(|line| line.len() <= 132));
    let graph: Vec<&str> = text.lines().skip_while(|line| !line.ends_with(" 260")).collect();
    let bar = |pins: &str, length| format!("NOV-02 {pins} {}", "#".repeat(length));
    assert_eq!(graph[2], "NOV-02 005");
    let bars = [bar("100", 40), bar("102", 41), bar("260", 120), bar("261", 120) + ">"];
    assert_eq!(graph[3..7], bars);
    assert_eq!((graph[1].len(), &graph[1][graph[3].len() - 1..][..1]), (graph[5].len(), "+"));
    assert!(graph[7].contains("off the scale"));
}

#[test]
fn the_screens_graph_is_coarser_and_in_colour() {
    let home = home_with("NOV-02 100 - - - - - - -\nNOV-02 300 - - - - - - -\n");
    let mut pins = start(&home);
    pins.line("L T").line("GR").line("PG2").line("CA").keys("Space Space");
    pins.expect(&format!("NOV-02 100 {}\n", "*".repeat(20))).expect("*>\n").expect_no("P A G E");
    let rows = pins.cells().rows;
    let inks: Vec<u8> = rows.iter().filter(|row| row[0].0 == b'N').map(|row| row[11].1).collect();
    assert!(inks.len() == 2 && inks[0] != inks[1]);
}

#[test]
fn every_page_of_a_graph_has_its_scale() {
    let home = home_with(&rows("NOV-02 150").repeat(130));
    let mut pins = start(&home);
    pins.line("L T").line("GR").line("1").line("CA").keys("Space");
    for _ in 0..6 {
        pins.keys("Space").expect("DATE   PIN+").expect("NOV-02 150");
    }
    let paper = home.printed(1);
    let pages: Vec<&str> = paper.split_terminator('\x0C').skip(1).collect();
    assert!(pages.iter().all(|page| page.contains("DATE   PIN+") && page.lines().count() <= 60));
    assert_eq!((pages.len(), paper.matches("NOV-02 150").count()), (3, 130));
}

#[test]
fn the_switches_add_the_same_pages_as_the_commands() {
    let games = rows("NOV-02 150|NOV-02 160|NOV-02 170|DEC-07 280");
    let home = home_with(&games);
    home.run(&["p t /calc /pg2 /gr > out.txt"]);
    assert_eq!(home.text("OUT.TXT"), on_disk(&games, "PG2|GR"));
    assert_eq!(home.text("OUT.TXT").matches('\x0C').count(), 2);
}

#[test]
fn page_two_has_nights_months_and_rates_for_the_matched_games() {
    let rows = "OCT-01 300 0 0 12 30 0 0 0\nNOV-02 100 6 3 1 9 2 1 0\nNOV-02 151 4 2 4 9 1 0 0\n\
                NOV-09 200 - - 6 - - - -\nDEC-01 90 10 0 0 9 0 0 0\n";
    let text = on_disk(rows, "PG2|GR|MATCH 4");
    let pages: Vec<&str> = text.split('\x0C').collect();
    let is_dated = |line: &&str| ["OCT", "NOV", "DEC"].iter().any(|month| line.starts_with(month));
    let lines: Vec<String> = pages[1].lines().filter(is_dated).map(words).collect();
    let nights = ["NOV-02 2 251 125.5 125.5", "NOV-09 1 200 200.0 150.3", "DEC-01 1 90 90.0 135.3"];
    assert_eq!(lines, [&nights[..], &["NOV 3 451 150.3", "DEC 1 90 90.0"]].concat());
    assert_eq!(figures(pages[1], "STRIKE RATE (5 OF 30)"), ["16.7"]);
    assert_eq!(figures(pages[1], "SPARE RATE (5 OF 25)"), ["20.0"]);
    assert_eq!(figures(pages[1], "SPLIT CONVERSION (1 OF 3)"), ["33.3"]);
    assert_eq!(pages[2].lines().filter(is_dated).count(), 4);
}

#[test]
fn page_two_keeps_the_years_apart() {
    let text = words(&on_disk(&rows("1988-11-02 100|1989-11-02 100|1988-11-09 100"), "PG2"));
    assert!(text.contains("NOV-02-1989 1 100"));
    assert!(text.contains("NOV-1988 2 200 100.0 NOV-1989 1 100"));
}

#[test]
fn mph_is_one_page_with_every_hundredth_of_a_second() {
    let home = Home::new();
    start(&home).line("MPH").expect("COPY MPH LPT1");
    let text = home.text("MPH");
    assert!(text.lines().count() <= 60 && text.lines().all(|line| line.len() < 80));
    let cells: Vec<String> = text.split(['|', '\n']).map(words).collect();
    for hundredths in 150..=400 {
        let seconds = f64::from(hundredths) / 100.0;
        let cell = format!("{seconds:.2} {:.2}", 60.0 / seconds * 3600.0 / 5280.0);
        assert!(cells.contains(&cell), "{cell}");
    }
    assert!(cells.contains(&"2.50 16.36".into()));
}

#[test]
fn no_report_replaces_another_on_the_disk() {
    let home = Home::new();
    home.write("TEAM.BCF", sample("pins/V1.BCF"));
    home.write("TEAM.BFR", sample("pins/V2.BFR"));
    let mut pins = start(&home);
    give(&mut pins, "L TEAM|DISK");
    let reports = [
        ("CA", "TEAM.BWL", "TOTAL PINS"),
        ("TREND", "TEAM.TRD", "T R E N D"),
        ("NIGHTS", "TEAM.NTS", "RUNNING"),
        ("FRAMES", "TEAM.FRM", "FIRST-BALL"),
        ("SHEET NOV-12", "TEAM.SHT", "Game 1"),
        ("HDCP 200 80", "TEAM.HCP", "BASIS"),
        ("+TEAM", "TEAM.TBL", "BOWLER"),
    ];
    for (command, file, _) in reports {
        pins.line(command).keys("Esc").expect(&format!("Sent to {file}."));
    }
    for (_, file, text) in reports {
        assert!(home.text(file).contains(text), "{file}");
    }
}
