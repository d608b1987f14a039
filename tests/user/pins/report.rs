//! The summary's figures, through `/CALC`.

use super::{HEADER, calc, figures, home_with, sample};
use crate::support::Home;

#[test]
fn the_manuals_report_comes_out_byte_for_byte() {
    let run = calc(&Home::new(), "kase");
    assert_eq!((run.status, run.stdout, run.stderr), (Some(0), sample("KASE.RPT"), String::new()));
}

/// The `.RPT` files come from an independent calculation.
#[test]
fn generated_files_give_their_frozen_reports() {
    let home = Home::new();
    for name in ["WIDE", "SHORT", "LOSSES"] {
        home.write(&format!("{name}.BCF"), sample(&format!("pins/{name}.BCF")));
        let (printed, expected) = (calc(&home, name).stdout, sample(&format!("pins/{name}.RPT")));
        assert_eq!(printed.split("The series figures").next(), Some(expected.as_str()), "{name}");
    }
    let matched =
        |games: &str| home.run(&["pins", "wide", "/calc", &format!("/match:{games}")]).stdout;
    assert_eq!(matched("20"), sample("pins/WIDE-20.RPT"));
    for all in ["0", "121", "99999999999999999999999"] {
        assert_eq!(matched(all), sample("pins/WIDE.RPT"));
    }
}

#[test]
fn without_a_series_both_figures_are_zero_and_the_screen_says_why() {
    let run = calc(&home_with("NOV-01 100 1 1 1 9 0 0 -1\nNOV-02 101 1 1 1 9 0 0 -0.25\n"), "t");
    assert_eq!(figures(&run.stdout, "SERIES"), ["0.0"]);
    assert_eq!(figures(&run.stdout, "HIGH SERIES"), ["0"]);
    assert!(run.stdout.contains(".$  -1.25\n") && run.stdout.contains(".$  -0.63\n"));
    assert!(run.stdout.ends_with("no date has three games in a row.\n"));
    assert_eq!(run.status, Some(0));
}

#[test]
fn an_unknown_figure_is_averaged_over_the_games_that_have_it() {
    let rows = "NOV-01 100 - 4 - 9 - - 1.00\nNOV-01 110 - 2 3 - - - -\nNOV-01 120 - - 8 20 - - 2\n";
    let report = calc(&home_with(rows), "t").stdout;
    assert_eq!(figures(&report, "SPARES"), ["6", "3.0"]);
    assert_eq!(figures(&report, "10TH FRAME"), ["29", "14.5"]);
    assert_eq!(figures(&report, "OPEN FRAMES"), ["-", "-"]);
    assert_eq!(figures(&report, " \"   MARKS"), ["5"]);
    assert_eq!(figures(&report, "CASH PER GAME"), ["1.50"]);
}

#[test]
fn nothing_to_report_is_error_level_one_with_the_cause() {
    let home = home_with("");
    home.write("BOOK.BCF", b"PK\x03\x04");
    home.expect_refusal("p t /calc", "T.BCF has no games");
    home.expect_refusal("p gone /calc", "GONE.BCF: File not found");
    home.expect_refusal("p book /calc", "Not a text file");
    home.expect_refusal("p /calc", "/CALC needs a file");
    home.expect_refusal("p kase /calc /match:x", "MATCH needs a number");
    home.expect_refusal("p kase /fast", "Invalid switch /FAST");
}

#[test]
fn a_file_over_64_megabytes_is_refused() {
    let home = Home::new();
    let file = std::fs::File::create(home.drive().join("BIG.BCF")).unwrap();
    file.set_len(64 * 1024 * 1024 + 1).unwrap();
    let run = calc(&home, "big");
    assert_eq!(run.status, Some(1));
    assert_eq!(run.stdout, "BIG.BCF: File too large: the limit is 64 MB.\n");
}

#[test]
fn the_progress_line_leaves_no_trace() {
    let home = Home::new();
    home.write("T.BCF", HEADER.to_string() + &"NOV-01 100 1 1 1 9 0 0 1\n".repeat(9000));
    assert!(!calc(&home, "t").stdout.contains("Reading"));
    super::start(&home).line("L T").expect("9000 games").expect_no("Reading");
}
