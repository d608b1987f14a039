//! After the game: the graphs, the replay, a rematch and the hall of fame.

use super::super::player::raid_to_the_end;
use super::super::{entries, resume, sample, squeezed};
use super::{list, map, play_out, start_in};
use crate::support::{Home, Machine};

fn hall(home: &Home) -> String {
    squeezed(&home.run(&["warp", "/f"]).stdout)
}

#[test]
fn the_graphs_tell_of_the_battles_that_the_log_has() {
    let (home, mut machine) =
        super::super::start("/l", &["2", "12", "y", "15", "y", "KIRK", "SULU"]);
    let end = raid_to_the_end(&mut machine, 11);
    let events = entries(&home, "WARP.EVN");
    let words = events.iter().map(|line| line.split(' ').collect::<Vec<_>>());
    let number = |word: &str| word.parse::<u32>().unwrap();
    let battles = words.filter(|it| ["TAKEN", "HELD"].contains(&it[6]));
    let biggest = battles.max_by_key(|it| number(it[3]) + number(it[5]) - number(it[7])).unwrap();
    machine.keys("g").expect("Systems").expect("Ships").expect("took the lead for good");
    machine.expect(&format!("Year {}: {}'s {} ", biggest[0], biggest[2], biggest[3]));
    machine.expect("Wrecked ").expect_no("no ships").expect("than the odds gave");
    assert_eq!(machine.keys("Esc").screen(), end);
}

#[test]
fn the_replay_shows_every_fleet_and_the_black_hole() {
    let (home, mut machine) = super::super::start("/l /r1", &["1", "8", "y", "4", "y", "KIRK"]);
    raid_to_the_end(&mut machine, 7);
    machine.keys("r");
    assert!(map(&machine.screen()).concat().contains('.'));
    let orders = entries(&home, "WARP.ACT");
    assert!(orders.iter().any(|order| order.contains("ZORG")));
    for order in orders {
        let [year, name, from, to, ships, ..] = order.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{order}");
        };
        machine.keys("Home").keys(&"Right ".repeat(year.parse().unwrap())).keys("Left");
        let wanted = format!("{name} {ships} {from} to {to}");
        let fleets = list(machine.expect(&format!("Year {year} of")), "Fleets");
        assert!(fleets.iter().any(|fleet| fleet.starts_with(&wanted)), "{wanted}: {fleets:?}");
    }
    machine.keys("Home Space").expect("The end").keys("Esc").expect("Game over");
}

#[test]
fn a_rematch_is_the_same_galaxy_and_a_restart_is_another() {
    let home = Home::bare();
    let mut machine = start_in(&home, "", 8);
    let (first, end) = (machine.cells(), play_out(&mut machine, 2));
    assert_eq!(machine.keys("m").cells(), first);
    assert_eq!(play_out(&mut machine, 2), end);
    machine.keys("7").expect("A new war").keys("Esc").expect("Game over");
    assert_ne!(machine.keys("6").expect("Year 1 of 8").cells(), first);

    let (_home, mut machine) = super::super::start("", &["2", "12", "n", "6", "y", "KIRK", "SULU"]);
    let end = raid_to_the_end(&mut machine, 12);
    assert_eq!(raid_to_the_end(machine.keys("m").expect("Main menu").keys("1"), 12), end);
}

#[test]
fn the_hall_ranks_each_finished_game_once_by_level_and_by_galaxy() {
    let home = Home::bare();
    assert!(hall(&home).contains("is empty"));
    let mut machine = start_in(&home, "/r1e", 8);
    assert!(play_out(&mut machine, 0).contains("NOVA ranks 1 of 1 against Easy"));
    let end = play_out(machine.keys("m"), 4);
    assert!(end.contains("ranks 1 of 2 against Easy, and 1 of 2 in this galaxy"), "{end}");
    machine.kill();
    let mut machine = resume(&home);
    machine.expect("ranks 1 of 2").keys("h").expect("Best in each galaxy").keys("Esc q").screen();
    play_out(&mut start_in(&home, "/r1e /r1h", 3), 0);
    let hall = hall(&home);
    let (by_level, by_galaxy) = hall.split_once("Best in each galaxy").unwrap();
    let places = ["2 Hard NOVA", "1 Easy NOVA won 5 of 24 8 7 1989-12-16", "1 Easy NOVA lost 1 of"];
    assert!(places.map(|row| by_level.find(row).expect(by_level)).is_sorted(), "{by_level}");
    for table in [by_level, by_galaxy] {
        assert!(table.find(places[1]).expect(table) < table.find(places[2]).expect(table));
        assert_eq!(table.matches("NOVA").count(), 3);
    }
}

#[test]
fn a_game_that_was_cut_short_or_thinned_out_does_not_count() {
    let cheats: [fn(&mut Machine) -> &mut Machine; 4] = [
        |machine| machine.keys("F1 8").line("y"),
        |machine| machine.keys("F1 3").line("2").keys("1"),
        |machine| machine.keys("F1 4").line("2").line("y").keys("1"),
        |machine| machine.keys("F1 3").line("").keys("3").line("4").keys("1"),
    ];
    for cheat in cheats {
        let home = Home::bare();
        assert!(!play_out(cheat(&mut start_in(&home, "", 4)), 0).contains("ranks"));
        assert!(!home.has("WARP.HOF"));
    }
    let (home, mut machine) = super::super::start("", &["2", "12", "n", "2", "y", "KIRK", "SULU"]);
    raid_to_the_end(&mut machine, 12);
    assert!(!home.has("WARP.HOF"));
}

#[test]
fn a_damaged_hall_is_set_aside_a_newer_one_is_left_and_neither_stops_a_game() {
    let sample = sample("V1.HOF");
    let home = Home::bare();
    home.write("WARP.HOF", &sample);
    assert!(hall(&home).contains("2 Normal NOVA won 11 of 24 40 202652 2026-12-26"));
    for (damaged, aside) in [(sample.replace("11", "24"), "WARP.BAD"), ("\0".into(), "WARP.001")] {
        home.write("WARP.HOF", &damaged);
        let mut machine = start_in(&home, "", 1);
        assert!(play_out(&mut machine, 0).contains(&format!("set aside as C:\\{aside}")));
        machine.keys("q").screen();
        assert_eq!(home.bytes(aside), damaged.as_bytes());
        assert_eq!(hall(&home).matches("NOVA").count(), 2);
    }
    let newer = sample.replace("version 1", "version 2");
    home.write("WARP.HOF", &newer);
    assert!(play_out(&mut start_in(&home, "", 1), 0).contains("newer Dosette"));
    assert_eq!(home.run(&["warp", "/f"]).status, Some(1));
    assert_eq!(home.bytes("WARP.HOF"), newer.as_bytes());
}
