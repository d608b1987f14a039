//! The menu, and the questions about a game.

use super::{FIRST, answer, enter, home_with, open, rows};
use crate::support::Home;

#[test]
fn the_file_comes_first() {
    let home = Home::new();
    let mut bbase = home.boot(&["bbase"]);
    for key in ["e", "w", "l"] {
        bbase.keys(key).keys("Enter").expect("Press F first");
    }
    bbase.keys("f").line("a*").expect("wildcard").line("kase.bwl").expect("in .BCF files");
    bbase.line("kase").expect("KASE.BCF has 48 games").keys("q").expect_no("MENU");
    assert_eq!(bbase.power_off(), 0);
}

#[test]
fn date_and_cash_default_to_today_and_nothing_and_then_to_the_last_games() {
    let home = Home::new();
    let mut bbase = open(&home);
    let counts = "1 2 3 4 0 0";
    let games = [format!(" 100 {counts} "), format!("2-nov 101 {counts} $.5")];
    enter(&mut bbase, &[&games[0], &games[1]]).keys("w");
    enter(&mut bbase, &[" 102 - - - - - - "]).keys("w").screen();
    let expected = [
        "DEC-16 100 1 2 3 04 0 0 0.00",
        "NOV-02 101 1 2 3 04 0 0 0.50",
        "NOV-02 102 - - - - - - 0.50",
    ];
    assert_eq!(rows(&home), expected);
}

#[test]
fn a_game_typed_into_a_file_that_has_years_gets_its_year() {
    let home = home_with("\n\n\nNOV-02-1989 150 - - - - - - -\n");
    let mut bbase = home.boot(&["--date", "1990-01-04", "bbase", "ben"]);
    enter(&mut bbase, &[" 101 - - - - - - -", "dec-28 102 - - - - - - -"]).keys("w").screen();
    let expected = ["JAN-04-1990 101 - - - - - - -", "DEC-28-1989 102 - - - - - - -"];
    assert_eq!(rows(&home)[1..], expected);
}

#[test]
fn a_value_out_of_range_is_asked_again() {
    let home = Home::new();
    let mut bbase = open(&home);
    bbase.keys("e");
    let wrong: [&[(&str, &str)]; 9] = [
        &[("FEB-30", "there is no FEB-30"), ("soon", "is not a date")],
        &[("301", "is over 300"), ("-1", "not a whole number"), ("", "needs an answer")],
        &[("11", "is over 10")],
        &[("11", "is over 10")],
        &[("13", "is over 12")],
        &[("31", "is over 30")],
        &[("x", "not a whole number")],
        &[("11", "is over 10")],
        &[("0.755", "not whole cents")],
    ];
    for (wrong, right) in wrong.into_iter().zip(FIRST.split(' ')) {
        for (answer, cause) in wrong {
            bbase.line(answer).expect(cause);
        }
        bbase.line(right);
    }
    bbase.keys("Esc w").screen();
    assert_eq!(rows(&home), [FIRST]);
}

#[test]
fn up_goes_back_a_column_and_esc_drops_only_the_game_in_hand() {
    let home = Home::new();
    let mut bbase = open(&home);
    bbase.keys("e").line("3/4").expect("assumed month-first").line("150").line("5");
    bbase.keys("Up Up").line("151").line("");
    answer(&mut bbase, "1 2 3 0 0   200").keys("Esc").expect("dropped").keys("Esc w").screen();
    assert_eq!(rows(&home), ["MAR-04 151 5 1 2 03 0 0 0.00"]);
}

#[test]
fn a_whole_game_draws_its_sheet_and_leaves_only_cash_to_ask() {
    let home = Home::new();
    let mut bbase = open(&home);
    bbase.keys("e Enter").type_text("X 9/ S7").expect("│  20  │  37  │      │");
    bbase.line("- 8F X X 9/ 72 X X9/").expect("► Cash");
    bbase.expect("│    │X│  9 │/│ S7 │-│  8 │F│    │X│    │X│  9 │/│  7 │2│    │X│ X │ 9 │ / │");
    bbase.expect("│  20  │  37  │  44  │  52  │  81  │ 101  │ 118  │ 127  │ 156  │    176    │");
    bbase.line("1").line("").line("10 10 10 10 10 10 10 10 10 10 10 10").line("");
    bbase.keys("Esc w").screen();
    assert_eq!(rows(&home), ["DEC-16 176 3 3 5 20 1 0 1.00", "DEC-16 300 0 0 12 30 0 0 1.00"]);
}

#[test]
fn a_night_is_typed_as_scores_alone_in_one_line() {
    let home = Home::new();
    let mut bbase = open(&home);
    bbase.keys("e").line("nov-2").line("150 363").expect("over 300");
    bbase.line("72 81 63 54 45 36 27 18 72").expect("frame 10 is missing").expect("up to six");
    bbase.line("150 63, 171").expect("3 games, for 384 pins").expect("GAME 4");
    bbase.line("").line("72 81").line("").line("72 81 63 54 45 36 27 18 72 81").line("");
    bbase.keys("Esc w").screen();
    let night = [150, 63, 171, 72, 81].map(|pins| format!("NOV-02 {pins:03} - - - - - - -"));
    assert_eq!(rows(&home), [&night[..], &["NOV-02 090 10 0 0 09 0 0 0.00".into()]].concat());
}

#[test]
fn a_game_that_cannot_have_been_bowled_is_accepted_with_a_caution() {
    let home = Home::new();
    let mut bbase = open(&home);
    bbase.keys("e");
    for (game, caution) in [("200 9 0 9 20 0 0", "come to 18"), ("150 4 4 2 9 1 2", "were left")] {
        answer(&mut bbase, &format!("nov-2 {game} 0")).expect("Saved in").expect(caution);
    }
    bbase.keys("Esc w").expect("2 games written");
    home.run(&["bbase /export ben t"]);
    assert!(home.run(&["bbase /import t new"]).stdout.contains("Caution: 2 games"));
}

#[test]
fn an_impossible_game_names_its_frame_and_f3_brings_it_back() {
    let home = Home::new();
    let mut bbase = open(&home);
    bbase.keys("e Enter").line("X X 78").expect("frame 3 knocks down more than 10 pins");
    bbase.line("X X X X X X X X X X").expect("frame 10 is unfinished").expect("► Pins");
    assert!(!home.has("BEN.BBW"));
    bbase.keys("F3").line("9/").line("").keys("Esc w").screen();
    assert_eq!(rows(&home), ["DEC-16 289 0 1 10 20 0 0 0.00"]);
}

#[test]
fn d_lists_the_folder_in_dtadrive_def_or_says_why_not() {
    let home = Home::new();
    home.write("LEAGUE/ANN.BCF", "");
    let mut bbase = home.boot(&["bbase"]);
    bbase.keys("d").expect("KASE.BCF").expect_no("DTADRIVE.DEF:");
    for text in ["C:\\LEAGUE", "\u{FEFF}\r\nREM ours\r\n \"c:/league/\" \r\n\x1A", "league\r"] {
        home.write("DTADRIVE.DEF", text);
        bbase.keys("d").expect("ANN.BCF").expect_no("KASE.BCF");
    }
    bbase.keys("f").line("ann").expect("If you meant C:\\LEAGUE\\ANN.BCF");
    for (text, notice) in [("B:\\", "no folder"), ("C:\\..", "no folder"), ("\r\n", "is empty")] {
        home.write("DTADRIVE.DEF", text);
        bbase.keys("d").expect(notice).expect("KASE.BCF");
    }
    std::fs::remove_file(home.drive().join("DTADRIVE.DEF")).unwrap();
    bbase.keys("d").expect("DTADRIVE.DEF: File not found. This is the current folder.");
}

#[test]
fn f2_saves_a_game_as_its_score_alone_or_with_the_figures_given_so_far() {
    let home = Home::new();
    let mut bbase = open(&home);
    enter(&mut bbase, &[FIRST]).keys("e F2 Enter F2").expect("needs an answer");
    bbase.type_text("150").click("Score only").expect("Saved in");
    answer(&mut bbase, " 160 4").type_text("3").keys("F2");
    answer(&mut bbase, " 170").click("Pins").line("171").keys("F2 Esc w").screen();
    let later = ["150 - -", "160 4 3", "171 - -"].map(|start| format!("NOV-12 {start} - - - - -"));
    assert_eq!(rows(&home)[1..], later);
}
