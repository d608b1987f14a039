//! Importing a sheet again after it has been corrected, and `/UNDO`.

use super::{HEADER, MARKS, club, import, rows};
use crate::support::{Home, project_file};

const SHEET: &str = "Date,Score\n1989-11-02,150\n1989-11-02,163\n1989-11-02,170\n1989-11-09,99\n";

fn pins(home: &Home) -> String {
    Vec::from_iter(rows(home).iter().map(|row| &row[12..15])).join(" ")
}

fn undo(home: &Home) -> String {
    home.run(&["bbase /undo"]).stdout.replace('\n', " ")
}

#[test]
fn a_night_that_differs_both_ways_stops_until_it_is_updated_or_added() {
    let corrected = SHEET.replace("163", "136") + "1989-11-16,200";
    for (switch, expected) in
        [("/update", "150 136 170 099 200"), ("/add", "150 163 136 170 099 200")]
    {
        let home = Home::new();
        import(&home, SHEET, "");
        let (before, run) = (home.text("BEN.BCF"), import(&home, &corrected, ""));
        assert!(
            run.stdout.contains("has 163 on NOV-02-1989, where the sheet has 136"),
            "{}",
            run.stdout
        );
        assert!(run.status == Some(1) && home.text("BEN.BCF") == before);
        assert_eq!(import(&home, &corrected, switch).status, Some(0));
        assert_eq!(pins(&home), expected);
        assert_eq!(import(&home, &corrected, "").status, Some(0));
        assert!(undo(&home).contains("2 games removed"));
        assert_eq!(home.text("BEN.BCF"), before);
        assert!(undo(&home).contains("no import to undo"));
    }
}

#[test]
fn a_night_that_only_lacks_games_is_no_question_and_loses_none() {
    let home = Home::new();
    import(&home, SHEET, "");
    assert_eq!(
        import(&home, "Date,Score\n1989-11-02,150\n1989-11-16,200", "/update").status,
        Some(0)
    );
    assert_eq!(pins(&home), "150 163 170 099 200");
}

#[test]
fn a_corrected_sheet_without_dates_is_known_on_another_day() {
    let home = Home::new();
    import(&home, "Score\n150\n163\n170\n120", "");
    home.write("T.CSV", "Score\n150\n136\n170\n120\n200");
    assert_eq!(home.run(&["--date", "1989-12-17", "bbase /import t ben"]).status, Some(1));
    home.run(&["--date", "1989-12-17", "bbase /import t ben /update"]);
    assert_eq!(pins(&home), "150 136 170 120 200");
}

#[test]
fn dates_that_were_read_the_wrong_way_round_are_updated() {
    let (home, csv) = (Home::new(), "Date;Score\n03/04/2024;150\n");
    import(&home, csv, "/dates:mdy");
    assert!(import(&home, csv, "/dates:dmy").stdout.contains("has 150 on MAR-04-2024"));
    import(&home, csv, "/dates:dmy /update");
    assert_eq!(rows(&home), ["APR-03-2024 150 - - - - - - -"]);
}

#[test]
fn undo_keeps_later_games_and_takes_frames_back_with_it() {
    let home = Home::new();
    home.write("BEN.BCF", format!("{HEADER}NOV-02-1989 176 - - - - - - -\n"));
    let marks = MARKS.join(" ");
    import(&home, format!("Date,Frames\n1989-11-02,{marks}\n1989-11-09,{marks}"), "");
    home.write("BEN.BCF", home.text("BEN.BCF") + "DEC-01-1989 111 - - - - - - -\n");
    assert!(home.has("BEN.BFR") && undo(&home).contains("1 game removed"));
    assert!(pins(&home) == "176 111" && !home.has("BEN.BFR"));
}

#[test]
fn undo_reverses_a_whole_club_or_nothing() {
    let home = Home::new();
    import(&home, "Date,Name,Score\nNOV-2,Al,150\nNOV-2,Bo,160", "/bowler:*");
    let bos = home.text("BEN/BO.BCF");
    home.write("BEN/BO.BCF", bos.replace("160", "161"));
    assert!(undo(&home).contains("BO.BCF has been changed since"));
    assert_eq!(club(&home, "BEN"), "AL 150, BO 161");
    home.write("BEN/BO.BCF", bos);
    assert!(undo(&home).contains("2 games removed") && !home.has("BEN"));
}

#[test]
fn version_1_of_the_last_import_can_still_be_undone() {
    let home = Home::new();
    let stored = std::fs::read(project_file("tests/data/bbase/undo-1.json")).unwrap();
    std::fs::create_dir_all(home.drive().join(".dosette/recovery")).unwrap();
    home.write(".dosette/recovery/BBASE.UNDO-1.json", stored);
    let games = "NOV-02-1989 150 - - - - - - -\nNOV-02-1989 136 - - - - - - -\n";
    home.write("BEN.BCF", format!("{HEADER}{games}"));
    assert!(undo(&home).contains("1 game removed, and 1 put back"));
    assert_eq!(pins(&home), "150 163");
}
