//! The system that only its owner can find.

use super::player::{Turn, look_at_map, map};
use super::{entries, start};

/// MCOY's home is the Black Hole.
const FIVE: &[&str] = &["5", "5", "y", "9", "n", "KIRK", "SULU", "SPOK", "UHRA", "MCOY"];

#[test]
fn only_its_owner_sees_it_or_can_measure_to_it() {
    let (home, mut machine) = start("/p", FIVE);
    for _ in 0..5 {
        let turn = Turn::on(&machine.screen());
        let (is_owner, from) = (turn.admiral == "MCOY", turn.mine().next().unwrap().name);
        assert_eq!(look_at_map(&mut machine).contains_key(&'.'), is_owner);
        assert_eq!(machine.keys("F4 a .").screen().contains("light-years"), is_owner);
        machine.keys("x").line(&format!("{from}{}3", if is_owner { 'A' } else { '.' }));
        assert_eq!(machine.keys("Shift+F9").screen().contains("? NORMAL"), !is_owner);
        machine.keys("x F2");
    }
    for order in entries(&home, "WARP.ACT") {
        assert_eq!(order.contains('?'), !order.contains("MCOY"), "{order}");
    }
    Turn::next(&mut machine);
    machine.keys("F1 2").expect("Printed");
    let shows_it = |page: &str| map(page.split_once("═\n").unwrap().1).contains_key(&'.');
    let pages: Vec<bool> = home.printed(1).split_terminator('\x0C').map(shows_it).collect();
    assert_eq!(pages, [false, false, false, false, true]);
}

#[test]
fn it_is_not_on_the_map_that_everyone_approves() {
    let (_home, mut machine) = start("", FIVE);
    let screen = machine.keys("F1 6").line("y").expect("this map").screen();
    assert_eq!(String::from_iter(map(&screen).into_keys()), "ABCD");
}
