//! The command prompt.

use super::{give, home_with, sample, start};
use crate::support::Home;

#[test]
fn the_manuals_summary_can_be_followed_to_the_letter() {
    let home = Home::new();
    let mut pins = home.boot(&["p"]);
    pins.expect("SPACE BAR").expect("Kasemodel").keys("Space");
    pins.line("load").expect("File name").line("kase").expect("can now be calculated");
    let pages = pins.line("calc").expect("-- More --").screen() + &pins.keys("Space").screen();
    for line in sample("KASE.RPT").lines() {
        assert!(pages.lines().any(|shown| shown == line), "{line}");
    }
    pins.expect_no("-- More --").line("q");
    assert!(!home.has("KASE.BWL") && home.printed(1).is_empty());
    assert_eq!(pins.power_off(), 0);
}

#[test]
fn the_two_menus_list_every_command() {
    let home = Home::new();
    let mut pins = start(&home);
    let menus = pins.line("").screen() + &pins.line("menu2").screen();
    let listed: Vec<&str> = menus
        .lines()
        .filter_map(|line| line.strip_prefix("║  "))
        .flat_map(|line| line[..20].split([' ', ',']))
        .collect();
    let commands = "L LOAD CA CALC DISK 1 2 STAT VIEW NEW MENU2 GR GC MATCH PG2 DIR CHD DEL MPH Q QUIT EXIT \
        FROM TO TREND NIGHTS FRAMES SHEET TEAM HDCP";
    for command in commands.split(' ') {
        assert!(listed.contains(&command), "{command}");
    }
}

#[test]
fn stat_shows_every_setting_and_new_resets_them() {
    let home = Home::new();
    home.write("SUB/X", "");
    let mut pins = start(&home);
    let panel = |screen: String| screen[screen.rfind('╔').unwrap()..].trim_end().to_string();
    let at_first = panel(pins.line("STAT").screen());
    give(&mut pins, "L KASE|DISK|1|2|GR|PG2|GC #|MATCH 20|HDCP 200 80|TO DEC|CHD SUB");
    let changed = panel(pins.line("STAT").screen());
    for text in ["C:\\KASE.BCF", "48", "C:\\SUB", "last 20 games", "#", "80% of 200", "up to DEC"] {
        assert!(changed.contains(text), "{text} in {changed}");
    }
    assert!(!changed.contains("OFF"));
    assert_eq!(panel(pins.line("NEW").line("STAT").screen()), at_first);
}

#[test]
fn a_failed_load_keeps_the_file_before() {
    let home = home_with("");
    let mut pins = start(&home);
    pins.line("CA").expect("No file is loaded").line("L KASE");
    pins.line("L GONE").expect("GONE.BCF: File not found. KASE.BCF is still loaded.");
    pins.line("L T").expect("T.BCF has no games").line("BOWL").expect("Unknown command BOWL");
    pins.line("CA").expect("FILE: KASE");
}

#[test]
fn a_file_can_be_named_on_the_command_line_or_alone_at_the_prompt() {
    let home = home_with("NOV-12 158 3 5 2 09 0 0 0.75\n");
    let mut pins = home.boot(&["pins", "kase"]);
    pins.keys("Space").expect("48 games").line("t").expect("T.BCF is loaded");
}

#[test]
fn match_asks_again_after_a_bad_number_and_enter_turns_it_off() {
    let home = Home::new();
    let mut pins = start(&home);
    pins.line("L KASE").line("MATCH").line("ten").expect("not \"ten\"").line("10");
    pins.line("CA").expect("OVERALL PIN AVERAGE.....................  178.6").keys("Esc");
    pins.line("MATCH").line("").expect("Match is OFF");
    pins.line("CA").expect("OVERALL PIN AVERAGE.....................  159.6");
}

#[test]
fn view_pages_through_the_rows() {
    let home = Home::new();
    let mut pins = start(&home);
    pins.line("L KASE").line("VIEW").expect("1  NOV-12 158 3 5 2 09 0 0 0.75").expect("-- More --");
    pins.keys("Space Space").expect("48  DEC-16").expect_no("-- More --");
}

#[test]
fn chd_moves_and_del_asks_first() {
    let home = Home::new();
    home.write("OLD/A.BCF", "");
    let mut pins = start(&home);
    pins.line("DEL OLD").expect("it is a directory").line("CHD NONE").expect("Path not found");
    give(&mut pins, "CHD|c:\\old|DEL A.BCF").expect("(Y/N)").line("n").expect("Nothing was");
    assert!(home.has("OLD/A.BCF"));
    pins.line("DEL").line("a.bcf").line("y").expect("A.BCF is deleted");
    assert!(!home.has("OLD/A.BCF"));
    pins.line("DEL A.BCF").expect("A.BCF: File not found");
}

#[test]
fn loading_a_spreadsheet_points_to_the_import() {
    let home = Home::new();
    home.run(&["bbase /export kase games.csv"]);
    home.write("My book.xlsx", b"PK\x03\x04");
    home.write("SHORT.CSV", "Date,Score\nNOV-2,150\n");
    let mut pins = start(&home);
    pins.line("L games.csv").expect("BBASE /IMPORT GAMES.CSV GAMES");
    pins.line("L short").expect("BBASE /IMPORT SHORT.CSV SHORT");
    pins.line("L my book.xlsx").expect("My book.xlsx is a spreadsheet").expect_no("is loaded");
    home.expect_refusal("p games.csv /calc", "is a spreadsheet");
    home.write("ROWS.CSV", home.text("KASE.BCF").replace(' ', ","));
    pins.line("L rows.csv").expect("48 games");
}

#[test]
fn a_name_may_have_blanks_and_dots() {
    let home = Home::new();
    home.write("St. Louis league.bcf", home.bytes("KASE.BCF"));
    start(&home).line("L st. louis league").expect("St. Louis league.bcf is loaded");
}

#[test]
fn the_opening_screen_and_the_menus_take_clicks() {
    let home = Home::new();
    let mut pins = home.boot(&["p", "kase"]);
    pins.click("SPACE BAR").line("").click("More: graph").click("+ TREND").expect("T R E N D");
    pins.line("").click("Load a score file").expect("File name:").click("Back to DOS");
    pins.line("kase").expect("is loaded").line("").click("Back to DOS").expect_no("Command> \n");
    assert_eq!(pins.power_off(), 0);
}

#[test]
fn view_shows_the_report_and_the_trend_a_page_at_a_time() {
    let home = Home::new();
    let mut pins = home.boot(&["p kase /view /match:10"]);
    pins.expect("TOTAL PINS").expect("178.6").expect("CASH PER GAME");
    pins.click("More").expect("BEST GAME").expect("Limited to the last 10 games.");
    pins.keys("Space").expect("T R E N D").keys("PgUp PgUp").expect("TOTAL PINS");
    pins.keys("Esc").expect_no("TOTAL PINS");
    home.expect_refusal("p kase /view /gr", "/VIEW goes only with");
}
