//! The war room at its most crowded.

use std::collections::BTreeSet;

use super::super::{NAMES, arrange, give, start};
use super::{list, map};

#[test]
fn every_system_and_six_digit_fleet_can_be_seen_in_colour_and_without() {
    for (count, switches) in [(5, "/c"), (6, ""), (27, ""), (54, "/c"), (55, "/s")] {
        let answers = ["1", &count.to_string(), "y", "y", "NOVA"];
        let (home, machine) = start(switches, if count == 55 { &[] } else { &answers });
        let mut machine = arrange(&home, machine, |game| {
            (0..count).for_each(|index| give(game, index, 300_000 + index));
        });
        let names: Vec<char> = NAMES.chars().take(count - 1).chain(['.']).collect();
        let stars = map(&machine.keys("Shift+F3 F3").screen()).concat();
        assert!(names.iter().all(|&name| stars.contains(name)), "{stars}");
        for (index, name) in names.iter().enumerate() {
            machine.keys("Tab").expect(&format!("From {name} to"));
            machine.expect(&(300_000 + index).to_string());
            machine.line(&format!("{}123456", names[(index + 1) % count]));
            machine.expect(&format!("{name} to {} ", names[(index + 1) % count]));
            let screen = machine.screen();
            let rule = screen.lines().skip(1).take(23).map(|line| line.chars().nth(40).unwrap());
            assert!(rule.into_iter().all(|it| "│├".contains(it)), "{screen}");
        }
        let mut left = BTreeSet::new();
        for keys in ["Ctrl+PgDn", "Backspace Ctrl+PgUp"].iter().flat_map(|it| vec![it; count]) {
            let words = list(machine.keys(keys), "Yours").join(" ");
            left.extend(words.split(' ').filter(|it| it.starts_with("176")).map(String::from));
        }
        assert_eq!(left.len(), count);
    }
}
