//! Rows that are no games, columns that raise a doubt, and the switches that settle one.

use super::{assert_imports, assert_outcome, import, rows};
use crate::support::Home;

const TWO_GAMES: &str = "Date,Early One,Late One,Total\n1989-11-02,118,121,239\n";
const SISTERS: &str = "Date,First Name,Last Name,Score\nNOV-2,Ann,Lee,150\nNOV-2,Ann,Ray,99\n";

#[test]
fn a_row_that_is_unlike_the_others_is_named_and_is_no_game() {
    for weeks in [["1", "2"], ["Week 1", "Week 2"], ["W1", "W2"]] {
        for last in ["Season Avg,180,152", "Schnitt,180,152", "Best,190,154"] {
            let [one, two] = weeks;
            let csv = format!("Week,Game 1,Game 2\n{one},170,150\n{two},190,154\n{last}\n");
            assert_outcome(&csv, "", &[170, 150, 190, 154], 0, "Line 4 is not a game");
        }
    }
    let dated = "Date,Score\nNOV-1,150\nNOV-8,160\nMoyenne,155";
    assert_outcome(dated, "", &[150, 160], 0, "Line 4 is not a game");
}

#[test]
fn a_summary_is_known_among_places_and_names() {
    let alleys = "Alley,Score\nMain,150\nEast,170\nMain,130\n";
    for foot in ["Season best,170", "High game,170\nLow game,130", "Average,150", "Games,3"] {
        assert_outcome(&format!("{alleys}{foot}"), "", &[150, 170, 130], 0, "Line 5 is not a game");
    }
    for foot in ["Medel,150", "Goal,200", ",150,avg"] {
        assert_outcome(&format!("{alleys}{foot}"), "", &[], 1, "Line 5: it ");
    }
    for game in ["High Street,165", "East,170"] {
        let pins = [150, 170, 130, game[game.len() - 3..].parse().unwrap()];
        assert_outcome(&format!("{alleys}{game}"), "", &pins, 0, "4 games added");
    }
    let street = format!("{alleys}High Street,150\nMain,99");
    assert_outcome(&street, "", &[150, 170, 130, 150, 99], 0, "5 games added");
    let month = format!("{alleys}November high,170\nMain,99");
    assert_outcome(&month, "", &[150, 170, 130, 99], 0, "Line 5 is not a game");
    for csv in [
        "Name,Score\nAnn,150\nAnn,120\nAverage,135",
        "Date,Game,Score\nNOV-1,Game 1,150\nNOV-1,Game 2,120\nNOV-1,Total,270",
        "Week,Score\nWeek 1,150\nWeek 2,120\nAvg 1989,135",
    ] {
        assert_outcome(csv, "", &[150, 120], 0, "Line 4 is not a game");
    }
}

#[test]
fn a_night_with_a_name_for_its_number_is_never_dropped_as_a_summary() {
    let weeks = "Week,G1,G2\n1,170,150\n2,190,154\nMakeup,140,141\n";
    assert_outcome(weeks, "", &[], 1, "Line 4: it is unlike the rows");
    assert_outcome(&format!("{weeks}3,99,"), "", &[170, 150, 190, 154, 140, 141, 99], 0, "7 games");
}

#[test]
fn names_initials_and_numbers_that_could_be_bowlers_are_a_question() {
    for csv in [
        "Wer,Score\nA,150\nB,160\nA,99",
        "Score,Wer\n150,F\n160,S\n99,F",
        "Score,Wer\n150,ann\n160,bob\n99,ann",
        "Date,Wer,Score\nNOV-2,Ann,150\nNOV-2,Ann,160\nNOV-9,Bob,99",
        "Date,ID,Score\nNOV-2,17,150\nNOV-2,4,160\nNOV-9,17,99",
    ] {
        assert_outcome(csv, "", &[], 1, "There may be different bowlers in column");
        assert_outcome(csv, "/name:none", &[150, 160, 99], 0, "3 games added");
    }
}

#[test]
fn no_word_in_a_heading_sets_a_column_of_scores_aside() {
    for heading in ["Average", "Lane", "Handicap", "Total", "Team", "ID"] {
        let csv = format!("Date,Score,{heading}\nNOV-2,150,188\nNOV-9,160,121\nNOV-16,143,172");
        assert_outcome(&csv, "", &[], 1, "more scores in column 3");
    }
}

#[test]
fn dates_that_could_be_read_either_way_are_a_question() {
    let csv = "Date,Score\n3/4/2024,150\n5/5/2024,160";
    assert_outcome(csv, "", &[], 1, "/DATES:DMY if it is the third of April");
    for (switch, date) in [("/dates:dmy", "APR-03-2024"), ("/dates:mdy", "MAR-04-2024")] {
        let home = Home::new();
        import(&home, csv, switch);
        assert!(rows(&home)[0].starts_with(date));
    }
    let mixed = format!("{csv}\n6/25/2024,170\n25/7/2024,180");
    assert_outcome(&mixed, "", &[], 1, "/DATES:MDY");
    assert_outcome(&mixed, "/dates:mdy", &[150, 160, 170], 1, "its date has the day first");
}

#[test]
fn figures_that_follow_from_the_scores_raise_no_doubt() {
    for csv in [
        "G1,G2,Schnitt,HG,w/HC\n150,90,120,150,280\n99,131,115,131,268",
        "Score,HC,Net\n150,30,180\n90,30,120\n99,32,131\n131,32,163",
    ] {
        assert_outcome(csv, "", &[150, 90, 99, 131], 0, "4 games added");
    }
    let steady = "Score,Book\n".to_string() + &"150,140\n120,142\n".repeat(5);
    assert_outcome(&steady, "", &[150, 120].repeat(5), 0, "10 games added");
}

#[test]
fn a_doubt_imports_nothing_and_offers_the_switch_that_settles_it() {
    for (csv, doubt, switch, pins) in [
        (TWO_GAMES, "more scores in column 2", "/SCORE:2+3", &[118, 121][..]),
        ("Date,Pins,Total\nNOV-2,80,103", "if that alone", "/SCORE:Total", &[103]),
        ("Date,Score,Blind\nNOV-2,150,0\nNOV-9,140,1", "marked in", "/SKIP:Blind", &[150]),
        (
            "Date,Score,Score,Score\nNOV-2,150,160,99",
            "more scores",
            "/SCORE:2+3+4",
            &[150, 160, 99],
        ),
        ("Date,Score,Again\nNOV-2,150,160", "more scores", "/SCORE:Score+Again", &[150, 160]),
        ("Tag,Neu,Score\n1989-11-02,1990-01-01,150", "dates in column 1", "/DATE:Tag", &[150]),
        ("Date,Kegler,Score\nNOV-2,Al,150\nNOV-2,Bo,99", "if Al, Bo are", "/NAME:NONE", &[150, 99]),
        (
            "Date,Athlete,Score\nNOV-2,al roe,150\n,bo,99",
            "if al roe, bo are",
            "/NAME:NONE",
            &[150, 99],
        ),
        (
            "Date,Teammate,Score\nNOV-2,Al,150\nNOV-9,Bo,99",
            "if Al, Bo are",
            "/NAME:NONE",
            &[150, 99],
        ),
    ] {
        assert_outcome(csv, "", &[], 1, doubt);
        assert_outcome(csv, "", &[], 1, switch);
        assert_outcome(csv, switch, pins, 0, "added");
    }
}

#[test]
fn remarks_places_and_handicaps_raise_no_doubt() {
    for csv in [
        "Date,Score,Feeling\nNOV-2,150,good\nNOV-2,160,tired",
        "Date,Lane Name,Alley,Score\nNOV-2,Left,Main,150\nNOV-9,Right,East,160",
        "Date,Score,Handicap,Total,Avg\nNOV-2,150,70,220,150\nNOV-9,160,65,225,155",
        "Date,Game,Score\nNOV-2,First,150\nNOV-2,Second,160",
        "Date,Game 1,Game 2,Hdcp,Total\nNOV-2,150,160,10,320",
    ] {
        assert_outcome(csv, "", &[150, 160], 0, "2 games added");
    }
}

#[test]
fn columns_are_named_by_heading_number_or_letter() {
    for switches in ["/score:\"early one\",\"Late One\"", "/score:2,3", "/SCORE:b /SCORE:c /DATE:1"]
    {
        assert_outcome(TWO_GAMES, switches, &[118, 121], 0, "2 games added");
    }
    assert_outcome(TWO_GAMES, "/score:Late One", &[121], 0, "1 game added");
    assert_outcome(TWO_GAMES, "/score:pins", &[], 1, "No column is headed \"pins\"");
}

#[test]
fn two_bowlers_are_never_merged_unawares() {
    assert_outcome(SISTERS, "", &[], 1, "Ann Lee, Ann Ray");
    assert_outcome(SISTERS, "/name:2+3", &[], 1, "Ann Lee, Ann Ray");
    assert_outcome(SISTERS, "/name:2+3 /bowler:\"ann ray\"", &[99], 0, "1 game added");
    let blocks = "Ann\nDate,Score\nNOV-2,150\n\nBob\nDate,Score\nNOV-2,99\n";
    assert_outcome(blocks, "", &[], 1, "titles may be bowlers: Ann, Bob.");
    assert_outcome(blocks, "/bowler:bob", &[99], 0, "1 game added");
}

#[test]
fn a_bowler_is_found_without_accents() {
    assert_outcome("Name,Score\nJosé,150\nBo,99", "/bowler:jose", &[150], 0, "1 game added");
    assert_outcome("Name,Score\nJosé,150\nJose,99", "/bowler:jose", &[99], 0, "1 game added");
}

#[test]
fn a_preview_shows_the_rows_and_changes_nothing() {
    assert_outcome(TWO_GAMES, "/preview", &[], 1, "Columns ignored: Early One, Late One");
    for words in ["NOV-02-1989 118", "NOV-02-1989 121", "2 games would be added to BEN.BCF"] {
        assert_outcome(TWO_GAMES, "/score:2+3 /preview", &[], 0, words);
    }
}

#[test]
fn a_slash_between_two_balls_is_no_spare() {
    let frames = "10 / 0,9 / 1,7 / 0,8 / 0,10,10 / 0,9 / 1,7 / 2,10 / 0,10 / 9 / 1";
    let headings = "Date,1,2,3,4,5,6,7,8,9,10";
    for csv in [
        format!("{headings}\nNOV-2,{frames}"),
        format!("{headings}\nNOV-2,{}", frames.replace(' ', "")),
        format!("Date,Frames\nNOV-2,\"{frames}\""),
        format!("Date,Frames\nNOV-2,{}", frames.replace(',', " ")),
    ] {
        assert_imports(&csv, &["NOV-02 176 3 3 5 20 - - -"]);
    }
    let no_spares = format!("{headings}\nNOV-2{}", ",9 / 0".repeat(10));
    assert_imports(&no_spares, &["NOV-02 090 10 0 0 09 - - -"]);
}

#[test]
fn the_accounting_format_has_a_dash_for_zero() {
    let csv = "Date,Score,Cash\nNOV-2,150, $-   \nNOV-2,160, $(1.25)";
    assert_imports(csv, &["NOV-02 150 - - - - - - 0.00", "NOV-02 160 - - - - - - -1.25"]);
}

#[test]
fn dated_games_go_in_by_date_and_a_night_keeps_its_order() {
    for csv in [
        "Date,Score\n1990-01-04,104\n1989-12-07,102\n1989-12-07,103\n1989-11-02,101",
        "Date,Score\nJAN-4,104\nDEC-7,102\nDEC-7,103\nNOV-2,101",
        "Date,Game,Score\nJAN-4,1,104\nDEC-7,2,103\nDEC-7,1,102\nNOV-2,1,101",
        "Date,Game,Score\nJAN-4,G1,104\nDEC-7,Game 2,103\nDEC-7,Game 1,102\nNOV-2,G1,101",
        "Date,Score\n1/14/90 7:00 PM,104\n12/7/89 1:05 PM,103\n12/7/89 11:30 AM,102\n11/2/89,101",
    ] {
        assert_outcome(csv, "", &[101, 102, 103, 104], 0, "4 games added");
    }
    let home = Home::new();
    import(&home, "Date,Score\n1989-11-09,102\n1989-11-09,1o3\n1989-11-09,104\n1990-1-4,106", "");
    import(&home, "Date,Score\n1989-11-09,102\n1989-11-09,103\n1989-11-09,104", "");
    import(&home, "Date,Score\n1990-02-01,107\n1989-11-09,105\n1989-11-02,101", "/add");
    let pins = Vec::from_iter(rows(&home).iter().map(|row| row[12..15].to_string()));
    assert_eq!(pins.join(" "), "101 102 103 104 105 106 107");
}
