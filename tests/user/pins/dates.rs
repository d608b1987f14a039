//! `FROM` and `TO`, and rows that are out of date order.

use super::{calc, figures, home_with, rows, start};
use crate::support::Home;

/// Each score is a power of two, so the total says exactly which games were counted.
const TWO_SEASONS: &str =
    "1988-11-02 1|1988-12-31 2|1989-01-01 4|1989-06-15 8|1989-11-02 16|1989-11-30 32|1990-02-28 64";

fn total(home: &Home, switches: &str) -> String {
    let run = home.run(&[&format!("p t /calc {switches}")]);
    assert_eq!(run.status, Some(0), "{switches}: {}", run.stdout);
    figures(&run.stdout, "TOTAL PINS").concat()
}

#[test]
fn a_day_a_month_or_a_year_sets_each_end_and_both_ends_count() {
    let home = home_with(&rows(TWO_SEASONS));
    for (switches, expected) in [
        ("/from:1989", 124),
        ("/to:1989", 63),
        ("/from:1989 /to:1989", 60),
        ("/from:1988-12-31 /to:1989-11-02", 30),
        ("/from:12/31/88/to:2-Nov-1989", 30),
        ("/from:\"November 1989\" /to:1989-11", 48),
        ("/from:11/1989 /to:FEB-90", 112),
        ("/from:nov /to:nov", 49),
        ("/from:dec /to:feb", 70),
        ("/match:2 /to:1989-06", 12),
    ] {
        assert_eq!(total(&home, switches), expected.to_string(), "{switches}");
    }
}

#[test]
fn missing_years_are_explained_and_never_guessed() {
    let home = home_with(&rows("NOV-02 1|1989-11-09 2|JAN-04 4"));
    let said =
        |switches: &str| home.run(&[&format!("p t /calc {switches}")]).stdout.replace('\n', " ");
    assert_eq!([total(&home, "/from:1989"), total(&home, "/from:nov-9 /to:apr")], ["2", "6"]);
    assert!(said("/from:1989").contains("leaves out 2 games with no year"));
    assert!(said("/from:nov-9 /to:apr").contains("NOV-09 to APR, over New Year, in any year"));
}

#[test]
fn a_range_that_cannot_be_used_names_its_cause_and_changes_nothing() {
    let home = home_with(&rows(TWO_SEASONS));
    let mut pins = start(&home);
    pins.line("L T").line("FROM 1989").expect("Using games from 1989 on: 5 of 7.");
    for (command, cause) in [
        ("FROM soon", "\"soon\" is not a date"),
        ("TO 1989-02-29", "is not on the calendar"),
        ("TO 1988", "FROM 1989 is later than TO 1988"),
        ("TO APR", "Only one of FROM 1989 and TO APR has a year"),
        ("FROM 1991", "T.BCF has no games from 1991 on"),
    ] {
        pins.line(command).expect(cause);
    }
    pins.line("STAT").expect("from 1989 on");
    pins.line("FROM").line("").expect("Using games of any date: 7 of 7.");
    let run = home.run(&["p t /calc /to:1970"]);
    assert!(run.status == Some(1) && run.stdout.starts_with("T.BCF has no games up to 1970."));
}

#[test]
fn the_range_limits_the_list_the_nights_and_the_handicap() {
    let home = home_with(&rows("NOV-02 100|NOV-09 150|NOV-09 170|DEC-01 300"));
    let mut pins = start(&home);
    pins.line("FROM NOV-3").line("TO NOV").line("L T").expect("2 of 4");
    pins.line("VIEW").expect("2  NOV-09 150").expect_no("NOV-02").expect_no("DEC-01");
    pins.line("HDCP 200 100").expect("Handicap 40,");
    pins.line("NIGHTS").expect("NOV-09           2        320     160.0").expect_no("DEC ");
}

#[test]
fn each_screen_of_nights_has_its_headings() {
    let games =
        Vec::from_iter((0..30).map(|n| format!("{}-{:02}-01 150", 1980 + n / 12, n % 12 + 1)));
    let home = home_with(&rows(&games.join("|")));
    let mut pins = start(&home);
    pins.line("L T").line("NIGHTS").expect("RUNNING").expect("JAN-01-1980");
    pins.keys("Space").expect("RUNNING").expect("JUN-01-1982").expect_no("JAN-01-1980");
    pins.keys("Space").expect("MONTH        GAMES").expect_no("RUNNING");
}

#[test]
fn rows_out_of_order_are_pointed_out_on_the_screen_but_not_on_paper() {
    for (dates, warning) in [
        ("1989-11-09 1|1989-11-02 2", Some("are out of date order: line 5")),
        ("1990-01-04 1|NOV-02 2|1989-11-02 4", Some("are out of date order: line 6")),
        ("NOV-09 1|NOV-02 2", Some("seem out of date order: line 5")),
        ("DEC-28 1|JAN-04 2|APR-20 4|SEP-07 8", None),
    ] {
        let home = home_with(&rows(dates));
        let mut pins = start(&home);
        match warning {
            Some(warning) => pins.line("L T").expect(warning),
            None => pins.line("L T").expect("is loaded").expect_no("order"),
        };
        let is_proven = warning.is_some_and(|warning| warning.starts_with("are"));
        assert_eq!(calc(&home, "t").stdout.contains("out of date order"), is_proven, "{dates}");
        home.run(&["p t /calc > lpt1"]);
        assert!(home.printed(1).contains("GAMES") && !home.printed(1).contains("order"));
    }
}

#[test]
fn games_whose_dates_all_have_years_are_taken_in_date_order() {
    let home =
        home_with(&rows("1990-01-04 1|1989-11-02 2|1989-11-09 4|1989-11-02 8|1989-11-02 16"));
    assert_eq!(total(&home, "/match:2"), "5");
    assert_eq!(figures(&calc(&home, "t").stdout, "HIGH SERIES"), ["26"]);
}
