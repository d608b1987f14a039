//! `L`: looking over, correcting and deleting games.

use super::{FIRST, HEADER, SECOND, enter, home_with, open, rows};
use crate::support::Home;

#[test]
fn the_list_starts_at_the_latest_game_and_scrolls() {
    let home = Home::new();
    let mut bbase = home.boot(&["bbase", "kase"]);
    bbase.keys("l Enter").expect("48  DEC-16").expect_no(" 1  NOV-12");
    bbase.keys("PgUp PgUp PgUp").expect(" 1  NOV-12").keys("End").expect("48  DEC-16");
    bbase.keys("f").line("ben").keys("l").expect("BEN.BCF has no games");
}

#[test]
fn an_unwritten_game_is_corrected_or_deleted_where_it_waits() {
    let home = Home::new();
    let mut bbase = open(&home);
    enter(&mut bbase, &[FIRST, SECOND, FIRST]).keys("l d").line("n").keys("Home Del").line("y");
    bbase.keys("c Enter").line("225").keys(&"Enter ".repeat(7)).expect("Game 1 is corrected");
    bbase.kill();
    open(&home).keys("w").screen();
    assert_eq!(rows(&home), [&SECOND.replace("224", "225"), FIRST]);
}

#[test]
fn a_written_game_is_changed_in_its_own_line_alone() {
    let home = Home::new();
    let top = "Zoë’s\r\n\r\n\r\n2-nov;99;1;1;1;9;0;0;1,5\r\n\r\nrained off\r\n";
    home.write("BEN.BCF", format!("{top}nov-12,9,7,2,1,9,0,0,.75\r\n{SECOND}\r\nthe end"));
    let mut bbase = open(&home);
    bbase.expect("Line 6 is unreadable").keys("l d").line("y").expect("Deleted: NOV-15 224");
    bbase.keys("c Enter").line("99").keys(&"Enter ".repeat(7)).screen();
    assert_eq!(home.bytes("BEN.BCF"), format!("{top}{FIRST}\r\nthe end").as_bytes());
}

#[test]
fn a_game_that_someone_else_has_moved_is_not_changed() {
    let home = home_with(format!("{HEADER}{FIRST}\n"));
    let mut bbase = open(&home);
    bbase.keys("l d").screen();
    home.write("BEN.BCF", format!("{HEADER}{SECOND}\n{FIRST}\n"));
    bbase.line("y").expect("Someone else has just changed BEN.BCF").expect("224");
    assert_eq!(rows(&home), [SECOND, FIRST]);
}

#[test]
fn the_row_that_proves_the_order_of_the_dates_is_not_deleted() {
    let home = home_with(format!("{HEADER}3/4 100 - - - - - - -\n25/4 100 - - - - - - -\n"));
    open(&home).keys("l d").line("y").expect("would change how other rows");
    assert_eq!(rows(&home).len(), 2);
}

#[test]
fn a_correction_goes_straight_to_the_field_that_is_chosen_by_key_or_click() {
    let home = home_with(format!("{HEADER}{FIRST}\n{SECOND}\n"));
    let mut bbase = open(&home);
    bbase.keys("l Up Right Right Enter").expect("► Pins").line("98").expect("Game 1 is corrected");
    bbase.click("-1.25").click("Correct").expect("► Cash").line("2").expect("Game 2 is corrected");
    bbase
        .step("click 5 48")
        .step("click 5 49")
        .expect("► 10th")
        .click("Strikes")
        .line("7")
        .screen();
    assert_eq!(rows(&home), [&FIRST.replace("099", "098"), "NOV-15 224 1 4 7 28 1 1 2.00"]);
}
