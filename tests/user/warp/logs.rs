//! WARP.ACT and WARP.EVN, and the shell that can read them.

use super::player::{Turn, look_at_map, pass_until, years};
use super::{ALONE, at_menu, entries, resume, start};
use crate::support::Home;

#[test]
fn the_logs_are_columns_under_a_title_and_a_heading() {
    let (home, mut machine) = start("/l", ALONE);
    let year = years(&look_at_map(&mut machine), 'A', 'C');
    machine.line("AC120").expect("accepted");
    let title = "WARP ATTACK new game, 1989-12-16 00:00\r\n";
    let heading = "YEAR PLAYER FROM TO SHIPS ARRIVES DRIVE\r\n";
    let order = format!("   1 KIRK   A    C    120 {year:>7} NORMAL\r\n");
    assert_eq!(home.bytes("WARP.ACT"), [title, heading, &order].concat().as_bytes());
    let taken = &pass_until(&mut machine, year + 1).systems[1];
    let log = home.text("WARP.EVN");
    let lines: Vec<&str> = log.lines().skip(1).collect();
    assert_eq!(lines[0], "YEAR SYSTEM ATTACKER SHIPS DEFENDER SHIPS RESULT LEFT");
    assert!(
        lines[1].starts_with(&format!("{year:>4} C      KIRK       120 COMP        ")),
        "{log}"
    );
    assert!(lines[1].ends_with(&format!(" TAKEN {:>5}", taken.ships - taken.production)), "{log}");
}

#[test]
fn a_log_that_cannot_be_written_is_mentioned_once_and_caught_up_later() {
    let home = Home::bare();
    home.write("WARP.ACT/IN.WAY", "");
    let mut machine = at_menu(&home, "/l", ALONE);
    machine.expect("Cannot write WARP.ACT: Access denied");
    machine.keys("1").line("AB100").expect("accepted").expect_no("Cannot write");
    pass_until(&mut machine, 17);
    assert_eq!(entries(&home, "WARP.EVN").len(), 1);
    std::fs::remove_dir_all(home.drive().join("WARP.ACT")).unwrap();
    machine.line("AC5").expect("accepted");
    assert!(home.text("WARP.ACT").starts_with("WARP ATTACK new game"));
    assert_eq!(entries(&home, "WARP.ACT").len(), 2);
}

#[test]
fn two_games_on_one_drive_never_cut_each_others_lines() {
    let (home, mut first) = start("/l", ALONE);
    first.line("AB11").expect("accepted");
    let mut second = at_menu(&home, "/l/s", &[]);
    second.keys("1").line("AB22").expect("accepted");
    first.keys("Del").expect("taken back");
    first.kill();
    resume(&home).expect("Admiral KIRK");
    let log = super::squeezed(&home.text("WARP.ACT"));
    assert_eq!(log.matches("NOVA A B 22").count(), 1);
    assert_eq!(log.matches("Taken back: 1 KIRK A B 11").count(), 1, "{log}");
}

#[test]
fn the_shell_comes_back_to_the_same_screen_folder_and_game() {
    let home = Home::bare();
    home.write("AWAY/T.FIL", "A @n.");
    let mut machine = at_menu(&home, "/d /l", ALONE);
    let before = machine.keys("1").line("AB123").type_text("AC").cells();
    machine.keys("F10").line("TYPE WARP.ACT").expect("KIRK   A    B    123");
    machine.line("CD AWAY").line("ALFIE T").line("tribble").keys("Space").expect("A tribble.");
    machine.keys("q").line("CD").expect("C:\\AWAY").keys("Ctrl+Break").line("Z:").line("EXIT");
    assert_eq!(machine.cells(), before);
    machine.line("45").keys("Alt+0").line("CD").expect("C:\\\n").line("EXIT");
    assert_eq!(entries(&home, "WARP.ACT").len(), 2);
    assert_eq!(Turn::on(&machine.screen()).year, 1);
    assert!(!home.has("AWAY/WARP.ACT"));
}

#[test]
fn a_log_that_was_deleted_starts_again_under_a_title() {
    let (home, mut machine) = start("/l", ALONE);
    machine.line("AB11").expect("accepted");
    machine.kill();
    std::fs::remove_file(home.drive().join("WARP.ACT")).unwrap();
    resume(&home).line("AB22").expect("accepted");
    assert!(home.text("WARP.ACT").starts_with("WARP ATTACK game continued in year 1"));
    assert_eq!(entries(&home, "WARP.ACT").len(), 1);
}
