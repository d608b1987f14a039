//! The crowded screens, at every size of galaxy.

use super::player::{System, look_at_map, status};
use super::{NAMES, arrange, give, squeezed, start};

/// The table's rules run unbroken from its top to its bottom.
#[track_caller]
fn assert_ruled(screen: &str) {
    let lines: Vec<Vec<char>> = screen.lines().map(|line| line.chars().collect()).collect();
    for column in (0..80).filter(|&column| "┌┬┐".contains(lines[1][column])) {
        assert!(lines[2..17].iter().all(|line| line[column] == '│'), "{screen}");
        assert!("└┴┘".contains(lines[17][column]), "{screen}");
    }
}

#[test]
fn entry_map_and_endgame_hold_every_count_of_systems_with_six_digit_fleets() {
    for count in 5..=55 {
        let (home, machine) = match count {
            55 => start("/s", &[]),
            _ => start("", &["1", &count.to_string(), "y", "y", "NOVA"]),
        };
        let names = NAMES.chars().take(count - 1).chain(['.']);
        let system = |(name, index): (char, u32)| System {
            name,
            owner: "NOVA".into(),
            production: 10 + index % 9,
            ships: 100_000 + 4321 * index,
        };
        let expected: Vec<System> = names.zip(0..).map(system).collect();
        let mut machine = arrange(&home, machine, |game| {
            for (index, system) in expected.iter().enumerate() {
                give(game, index, system.ships as usize);
                game["systems"][index]["production"] = system.production.into();
            }
        });
        let entry = machine.expect("Admiral NOVA").expect("F10").screen();
        let map = look_at_map(&mut machine);
        assert_eq!(map.len(), count);
        assert!(expected.iter().all(|system| map[&system.name].2 == Some(1)));
        let end = machine.keys("F1 8").line("y").expect(&format!("{count} systems")).screen();
        for screen in [entry, end] {
            assert_eq!(status(&screen), expected, "{screen}");
            assert_ruled(&screen);
        }
        machine.keys("p").expect("Printed");
        let printed = home.printed(1);
        assert!(printed.lines().all(|line| line.chars().count() <= 80), "{printed}");
        for System { name, production, ships, .. } in expected {
            assert!(squeezed(&printed).contains(&format!("{name} NOVA {production} {ships}")));
        }
    }
}
