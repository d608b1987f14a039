//! The menu's figures, its way to PINS, and its clicks.

use super::{FIRST, enter, open, rows};
use crate::support::Home;

#[test]
fn the_figures_count_the_unwritten_games_too() {
    let home = Home::new();
    let mut bbase = home.boot(&["--date", "1989-12-23", "bbase", "kase"]);
    bbase.expect("Average  159.6").expect("Bowl 180 to raise 159 to 160").expect_no("Tonight");
    bbase.keys("e Enter").line("180 150 171").keys("Esc").expect("Average  160.0");
    bbase.expect("Tonight  180 150 171 = 501").expect("Bowl 211 to raise 160 to 161");
    bbase.keys("e Enter").line("300 300").keys("Esc").expect("Tonight  5 games = 1101");
}

#[test]
fn p_writes_the_games_and_shows_the_report_and_the_trend_and_comes_back() {
    let home = Home::new();
    let mut bbase = open(&home);
    bbase.keys("p").expect("has no games yet");
    enter(&mut bbase, &[FIRST]).keys("p").expect("FILE: BEN").expect("99.0");
    assert_eq!(rows(&home), [FIRST]);
    bbase.keys("Space Space").expect("T R E N D").keys("Space").expect("MENU");
    bbase.keys("p Ctrl+Break").expect("MENU");
}

#[test]
fn menu_rows_and_score_files_take_clicks() {
    let home = Home::new();
    home.write("Friday league.bcf", home.bytes("KASE.BCF"));
    let mut bbase = home.boot(&["bbase"]);
    bbase.click("Directory").click("KASE.BCF").expect("KASE.BCF has 48 games");
    bbase.click("Set the file").click("Friday league").expect("Friday league.bcf has 48 games");
    bbase.click("List, correct").expect("LIST").click("Menu").click("Quit to DOS");
    bbase.expect_no("MENU");
}
