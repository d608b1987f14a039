//! Several people at one screen.

use super::super::{DUEL, resume, start};
use super::{list, map};
use crate::support::{Home, Machine};

fn called(machine: &mut Machine) -> String {
    let screen = machine.expect("press Enter").expect_no("Yours").screen();
    screen.split_once("Admiral ").unwrap().1.split(',').next().unwrap().into()
}

#[test]
fn a_handover_screen_names_each_admiral_and_a_double_f2_costs_nobody_a_turn() {
    let home = Home::bare();
    let mut machine = home.boot(&["warp /w"]);
    machine.keys("Down Left Left Down Left Left Enter");
    for year in 1..=3 {
        let mut names = Vec::new();
        for _ in 0..3 {
            let name = called(machine.keys("F2 F2 a Space"));
            machine.keys("Enter").expect(&format!("Admiral {name}"));
            machine.expect(&format!("Year {year} ")).keys("F2");
            names.push(name);
        }
        names.sort();
        assert_eq!(names, ["LYRA", "NOVA", "VEGA"]);
    }
}

#[test]
fn the_handover_screen_and_the_next_turn_are_the_same_whatever_was_ordered() {
    let after = |order: &str| {
        let (home, mut machine) = start("/c", DUEL);
        let source = if called(machine.keys("Shift+F3")) == "KIRK" { 'A' } else { 'B' };
        machine.keys("Enter").line(&format!("{source}{order}"));
        machine.kill();
        // Whoever resumes the game need not be the admiral whose turn it is.
        let mut machine = resume(&home);
        [machine.cells(), machine.keys("Enter F2").cells(), machine.keys("Enter").cells()]
    };
    assert_eq!(after("C137"), after("L9"));
    assert_eq!(after("C137"), after("D9999"));
}

#[test]
fn a_black_hole_that_is_a_home_shows_only_in_its_owners_war_room() {
    let (_home, mut machine) = start("/c", &["5", "5", "y", "9", "n", "V", "W", "X", "Y", "Z"]);
    let shows_it = |machine: &mut Machine| match machine.screen() {
        halves if halves.contains('├') => map(&halves).concat().contains('.'),
        chart => chart.lines().take(21).any(|line| line.contains('.')),
    };
    machine.keys("Shift+F3").step("pauses on");
    let mut battles = 0;
    for _ in 0..40 {
        while machine.screen().contains("Battles") {
            battles += 1;
            assert!(!shows_it(&mut machine));

            machine.keys("Enter");
        }
        let name = called(&mut machine);
        assert!(!shows_it(&mut machine));
        assert_eq!(shows_it(machine.keys("Enter")), name == "Z");
        if machine.screen().contains("F3 Lists") {
            machine.keys("F3");
        }
        assert_eq!(shows_it(&mut machine), name == "Z");
        let home = list(&mut machine, "Yours")[0].chars().next().unwrap();
        machine.line(&format!("{home}{}2", if home == '.' { 'A' } else { '.' })).keys("F2");
    }
    assert!(battles > 0);
}
