//! Files whose cells could be taken from under the wrong headings.

use super::{MARKS, assert_imports, assert_outcome, import, rows};
use crate::support::Home;

#[test]
fn each_row_is_read_by_the_headings_above_it() {
    assert_imports(
        "Date,Score\nNOV-1,150\nNOV-8,160\n\nDate,Score,Strikes\nDEC-1,170,3\n",
        &["NOV-01 150 - - - - - - -", "NOV-08 160 - - - - - - -", "DEC-01 170 - - 3 - - - -"],
    );
    for csv in [
        "Date,Score,Lane\nNOV-1,150,12\nDate,Lane,Score\nNOV-8,12,160",
        "Scores\n1989\nDate,Score\nNOV-1,150\nTotal,150\nPins,Strikes,Day\n160,2,NOV-8",
        "Score\n150\nScore,Strikes\n160,3",
        "Lane,Score\n12,150\nPins,Alley\n160,12",
        "Score,Lane\n150,12\nFinal\nLane,Score\n12,160",
    ] {
        assert_outcome(csv, "", &[150, 160], 0, "has new headings");
    }
    let long =
        format!("Date,Score,Lane\n{}Date,Lane,Score\nNOV-8,12,99", "NOV-1,99,12\n".repeat(60));
    assert_outcome(&long, "", &[99; 61], 0, "Line 62 has new headings");
    let labelled = "Lane,Score,Note\n12,150\nFinal\n,,good score\nTotal,150\n14,160";
    assert_outcome(labelled, "", &[150, 160], 0, "2 games added");
}

#[test]
fn games_under_no_usable_headings_are_named() {
    for (csv, words) in [
        ("NOV-1,99\nDate,Score\nNOV-8,150", "Line 1 is left out: it is above the headings"),
        (
            "Ann,Date\n99,NOV-1\nDate,Score\nNOV-8,150",
            "Line 2 is left out: its headings have no score",
        ),
        ("Date;Score\nNOV-1;99\nDate,Score,X\nNOV-8,150,1", "Line 2 is left out"),
        ("Date,Score\nNOV-8,150\nDate,Lane\nNOV-9,99", "have no score column"),
        ("Date,Score\nNOV-8,150\nName,Total\nAnn,290", "Line 4 is left out: it has no date"),
        ("Score\n99\n98\nDate,Score\nNOV-8,150", "Line 3 is left out: it has no date"),
    ] {
        assert_outcome(csv, "", &[150], 1, words);
    }
    let without_bo = "Date,Al,Bo\nMAY-1,99,150\nDate,Al,Cy\nMAY-8,99,98";
    assert_outcome(without_bo, "/bowler:bo", &[150], 0, "1 game added");
}

#[test]
fn a_quote_that_swallows_rows_is_named_wherever_it_ends() {
    let never = "line 2 has a quote that";
    let runs_on = "line 2 has a quote that runs on over games, to line 3";
    for (csv, words) in [
        ("Date,Score,Notes\nNOV-1,150,\"new ball\nNOV-2,160,ok\nNOV-3,170,\"oily, slow\"\n", never),
        ("Date,Notes,Score\nNOV-1,\"new ball,150\nNOV-2,\"oily, slow\",160\nNOV-3,,170", never),
        ("Date,Score,Notes\nNOV-1,150,\"new ball\nNOV-2,160,off by 2\"\nNOV-3,170,", runs_on),
        ("Alley,Score\n\",150\n\",160\nMain,170", runs_on),
        ("\nDate,Score,\"Notes\nNOV-1,150,\"a, b\"\nNOV-2,160,", never),
        ("\n\"My season\nDate,Score\nNOV-1,150", never),
    ] {
        assert_outcome(csv, "", &[], 1, words);
    }
    let sound = "Notes,\"Score\n(scratch)\"\n\"a \"\"hook\"\",\nthen not\",150\n\"b\n\" ,160";
    assert_outcome(sound, "", &[150, 160], 0, "2 games added");
}

#[test]
fn a_stray_comma_never_moves_another_figure_under_the_score() {
    let (cut, wide) = ("its cells seem to have moved", "it has 6 cells under 5 headings");
    for (row, cause) in [
        ("Nov 2, 1989,Main,12,187,good", wide),
        ("Nov 2,1989,Main,12,187", cut),
        ("Nov 2, 89,Main,12,187", cut),
        ("NOV-2,Main, East,12,187", cut),
        ("NOV-2,Main,East,12,187,good", wide),
        ("NOV-2,Main,11,12,187,", cut),
        ("NOV-2,Main,11,12,,away", wide),
    ] {
        let csv = format!(
            "Date,Alley,Lane,Score,Notes\n{row}\nNOV-9,Main,14,201,good, 3 splits\nNOV-9,Main,14,202,ok\nNOV-9,Main,14,203,ok\nNOV-9,Main,14,204,ok"
        );
        assert_outcome(&csv, "", &[201, 202, 203, 204], 1, cause);
    }
    let spilt = format!("Date,Lane,Score,Frames\nNOV-2,11,12,176,{}", MARKS.join(" "));
    assert_outcome(&spilt, "", &[], 1, "Line 2 is left out: it has 5 cells");
    let club = "Alley,Name,Score,Note\nMain,Bo,99,\nMain,East,Ann,150,ok\n,,160,\nMain,Ann,170,";
    assert_outcome(club, "/bowler:ann", &[170], 1, "2 unreadable rows");
}

#[test]
fn commas_that_move_nothing_are_no_fault() {
    for csv in [
        "Date,Score,Lane,Notes\nNOV-2,150,12,good, fast, 3",
        "Date,Alley,Score,Lane\nNOV-2,Main,150,12,",
        "Date, Name, Alley, Score, Lane\nNov 2, Ann, Main, 150, 12",
        "Date,Season,Score\nNov 2,1989,150",
    ] {
        assert_imports(csv, &["NOV-02 150 - - - - - - -"]);
    }
    let remarked = format!("Date,Frames,Notes\nNOV-2,{},good, fast", MARKS.join(" "));
    assert_imports(&remarked, &["NOV-02 176 3 3 5 20 0 0 -"]);
}

#[test]
fn an_unlabelled_row_of_sums_or_averages_is_no_game() {
    let weeks = "Date,Game 1,Game 2\n2024-01-05,150,100\n2024-01-12,140,111\n";
    for foot in [",145,106\n", ",290,211\n", ",290,211\n,145,105\n"] {
        let home = Home::new();
        assert!(import(&home, format!("{weeks}{foot}"), "").stdout.contains("Line 4"));
        assert_eq!(rows(&home).len(), 4, "{foot}");
    }
    let home = Home::new();
    import(&home, "Date,Score\n2024-01-05,150\n,160\n,155\n", "");
    assert_eq!(rows(&home).len(), 3);
}

#[test]
fn a_heading_can_say_that_the_day_comes_first() {
    let home = Home::new();
    import(&home, "Date (dd/mm/yyyy);Score\n03/04/2024;150\n", "");
    assert_eq!(rows(&home), ["APR-03-2024 150 - - - - - - -"]);
}
