//! The main menu.

use super::player::{Turn, look_at_map, pass_until, status};
use super::{ALONE, DUEL, at_menu, entries, resume, start};
use crate::support::Home;

#[test]
fn what_cannot_be_undone_is_confirmed_first() {
    let (_home, mut machine) = start("", DUEL);
    let before = machine.cells();
    machine.keys("F1 Enter x 4").line("3").expect("from 1 to 2").line("1").expect("Y/N").line("n");
    for choice in ["6", "7", "8"] {
        machine.keys(choice).expect("(Y/N)?").line("n").keys(choice).keys("Esc");
    }
    assert_eq!(machine.keys("1").cells(), before);
}

#[test]
fn each_player_gets_a_page_with_the_map() {
    let (home, mut machine) = start("", DUEL);
    let map: Vec<String> = machine.keys("F3").screen().lines().take(24).map(Into::into).collect();
    machine.keys("x F1 2").expect("Printed");
    let printed = home.printed(1);
    let pages: Vec<&str> = printed.split_terminator('\x0C').collect();
    assert_eq!(pages.len(), 2);
    for (page, name) in pages.iter().zip(["Admiral KIRK", "Admiral SULU"]) {
        assert!(page.contains(name) && page.contains(&map.join("\n")), "{page}");
    }
}

#[test]
fn the_years_can_be_changed_but_not_to_the_past() {
    let (_home, mut machine) = start("", DUEL);
    pass_until(&mut machine, 3);
    machine.keys("F1 3").line("2").expect("from 3 to 200").line("").expect("secret");
    machine.keys("3").line("3").keys("1").expect("Year 3 of 3").keys("F2 F2");
    machine.expect("Game over").expect("KIRK and SULU share the win");
}

#[test]
fn a_player_who_drops_out_loses_fleets_and_systems() {
    let (home, mut machine) = start("/l", DUEL);
    let turn = Turn::on(&machine.screen());
    let leaver = turn.mine().next().unwrap();
    let number = if leaver.name == 'A' { "1" } else { "2" };
    machine.keys("F8").line(&format!("{}C100", leaver.name)).keys("F1 4").line(number).line("y");
    machine.keys("4").line(number).expect("already").keys("Esc 1").expect_no(&turn.admiral);
    pass_until(&mut machine, 10);
    let end = status(&machine.keys("F2").expect("dropped out").screen());
    let system = end.iter().find(|system| system.name == leaver.name).unwrap();
    assert_eq!((&*system.owner, system.ships), ("COMP", leaver.ships - 100 + 10 * 10));
    assert_eq!(entries(&home, "WARP.EVN"), [""; 0]);
}

#[test]
fn a_solo_player_who_drops_out_ends_the_game() {
    let home = Home::bare();
    at_menu(&home, "", ALONE).keys("4").line("1").line("y").expect("Game over").expect("Nobody");
}

#[test]
fn a_restart_keeps_the_options_or_asks_again() {
    let (home, mut machine) = start("/l", DUEL);
    let first = look_at_map(&mut machine);
    machine.keys("F2 F2 F1 6").line("y").expect("this map").line("y").keys("1");
    machine.expect("Year 1 of 10").expect("SULU");
    assert_ne!(look_at_map(&mut machine), first);
    machine.keys("F1 8").line("y").expect("Game over").keys("7 Esc").expect("Game over").keys("7");
    for answer in ALONE {
        machine.line(answer);
    }
    machine.line("y").keys("1").expect("Year 1 of 200").expect_no("SULU");
    assert_eq!(home.text("WARP.ACT").matches("new game").count(), 3);
}

#[test]
fn a_printer_fault_loses_nothing() {
    let (home, mut machine) = start("/p", ALONE);
    let capture = home.capture(1);
    std::fs::create_dir(&capture).unwrap();
    machine.line("AB77").keys("F9").expect("Abort, Retry").keys("a").expect("Could not print");
    machine.keys("F1 2").expect("Abort, Retry").keys("a").expect("Could not print");
    machine.keys("8").line("y").keys("p").expect("Abort, Retry");
    std::fs::remove_dir(&capture).unwrap();
    machine.keys("r").expect("Printed").expect("Game over");
    assert!(super::squeezed(&home.printed(1)).contains("1 KIRK A B 77"));
}

#[test]
fn the_boss_key_works_at_the_menu_too() {
    let home = Home::new();
    let mut machine = at_menu(&home, "/s", &[]);
    let menu = machine.cells();
    machine.keys("F6").expect("READY").keys("1").expect("READY").keys("q");
    assert_eq!(machine.cells(), menu);
}

#[test]
fn esc_at_a_restarts_map_returns_to_the_finished_game() {
    let home = Home::new();
    let mut machine = at_menu(&home, "/s", &[]);
    machine.keys("8").line("y").keys("6").expect("this map").keys("Esc").expect("Game over");
}

#[test]
fn q_leaves_the_war_unfinished_and_reveals_nothing() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("warp /w").keys("Enter").line("AE77").keys("F1 9 Enter").expect("Saved");
    machine.click("Leave, and go on later").expect("Type WARP to go on").expect_no("Game over");
    machine.line("resume").expect("the game of NOVA, ZORG, KRAX, in year 1");
    machine.line("resume 1").keys("Del").expect("A to E      77");
    assert!(!home.has("WARP.HOF"));

    let (home, mut machine) = start("", DUEL);
    let before = machine.line("AC5").line("BC5").cells();
    machine.keys("F1 q");
    assert_eq!(machine.power_off(), 0);
    assert_eq!(resume(&home).keys("1").cells(), before);
}

#[test]
fn q_asks_first_if_the_war_cannot_be_kept() {
    let (home, mut machine) = start("", ALONE);
    machine.screen();
    std::fs::rename(home.drive(), home.path().join("away")).unwrap();
    machine.line("AB77").keys("F1 q").expect("Leave anyway").line("n").expect("Main menu");
    std::fs::rename(home.path().join("away"), home.drive()).unwrap();
    machine.keys("q");
    assert_eq!(machine.power_off(), 0);
    resume(&home).keys("1 Shift+F9").expect("77");
}
