//! From the banner to the printout.

use std::collections::BTreeMap;

use super::player::{self, Turn, look_at_map, raid_to_the_end, years};
use super::{DUEL, NAMES, entries, sample, start};

#[test]
fn a_solo_player_conquers_all_55_systems() {
    let (home, mut machine) = start("/s", &[]);
    let map = look_at_map(&mut machine);
    // The year by which each target's fate will be known.
    let mut attacked = BTreeMap::new();
    while let Some(turn) = Turn::next(&mut machine) {
        let is_foreign = |name: &char| turn.mine().all(|system| system.name != *name);
        let foreign = || NAMES.chars().chain(['.']).filter(is_foreign);
        let goal = foreign().min_by_key(|&name| years(&map, 'A', name)).unwrap();
        let rally = turn.mine().min_by_key(|it| years(&map, it.name, goal)).unwrap().name;
        attacked.retain(|_, known| *known > turn.year);
        for source in turn.mine() {
            let open = foreign().filter(|name| !attacked.contains_key(name));
            let nearest = open.map(|name| (years(&map, source.name, name), name)).min();
            let target = match nearest {
                Some((time, name)) if source.ships >= 13 * (turn.year + time) => {
                    attacked.insert(name, turn.year + time);
                    name
                }
                _ if source.ships >= 100 && source.name != rally => rally,
                _ => continue,
            };
            machine.line(&format!("{}{target}{}", source.name, source.ships));
        }
        machine.keys("F2");
    }
    let end = machine.expect("NOVA wins, and has conquered the galaxy").screen();
    let systems = player::status(&end);
    assert_eq!(systems.iter().filter(|system| system.owner == "NOVA").count(), 55);
    machine.keys("q");
    assert_eq!(machine.power_off(), 0);
    home.boot(&["warp"]).expect_no("Resume").expect("How many players");
}

#[test]
fn six_players_fight_for_twenty_years_and_the_most_systems_win() {
    let (home, mut machine) = start("/l", &["6", "30", "y", "20", "y", "", "", "", "", "", ""]);
    let end = raid_to_the_end(&mut machine, 29);
    assert!(end.contains("Year 20") && end.contains("Time is up"), "{end}");
    let mut held = BTreeMap::new();
    for system in player::status(&end).into_iter().filter(|system| system.owner != "COMP") {
        *held.entry(system.owner).or_insert(0) += 1;
    }
    let most = *held.values().max().unwrap();
    let verdict = end.lines().find(|line| line.contains("Time is up")).unwrap();
    machine.keys("p").expect("Printed").expect("Game over");
    let printed = super::squeezed(&home.printed(1));
    for (name, count) in held {
        assert_eq!(verdict.contains(&name), count == most, "{end}");
        assert!(super::squeezed(&end).contains(&format!("{name} {count} system")), "{end}");
        assert!(printed.contains(&format!("{name} {count} ")), "{printed}");
    }
    assert!(entries(&home, "WARP.EVN").len() > 50);
}

#[test]
fn a_seed_gives_the_same_game_in_every_release() {
    let (home, mut machine) = start("/l", DUEL);
    raid_to_the_end(&mut machine, 12);
    machine.keys("p").expect("Printed");
    let record = home.printed(1) + &entries(&home, "WARP.EVN").join("\n") + "\n";
    assert!(record == sample("seed-1.txt"), "the game went:\n{record}");
}

#[test]
fn rivals_sit_after_the_people_and_move_unseen() {
    let (home, mut machine) = start("/l/r1e/R1H", &["1", "12", "n", "8", "y", "ZORG"]);
    machine.keys("F1").expect("2 KRAX").expect("easy rival").expect("hard rival").keys("1");
    while let Some(turn) = Turn::next(&mut machine) {
        assert_eq!(turn.admiral, "ZORG");
        machine.keys("F2");
    }
    let orders = entries(&home, "WARP.ACT");
    assert!(orders.iter().any(|line| line.contains("VOLT")), "{orders:?}");
}

#[test]
fn a_game_with_rivals_ends_when_its_people_or_all_but_one_admiral_have_gone() {
    for (switches, leaver, why) in [("/s/r2", "1", "Only rivals"), ("/s/r1", "2", "One admiral")] {
        let (_home, mut machine) = start(switches, &[]);
        machine.keys("F1 4").line(leaver).line("y").expect("Game over").expect(why);
    }
}

#[test]
fn a_battle_shows_its_numbers_falling_and_a_key_hurries_it() {
    let (_home, mut machine) = start("", DUEL);
    let turn = Turn::on(&machine.screen());
    let (from, to) = if turn.admiral == "KIRK" { ('A', 'B') } else { ('B', 'A') };
    machine.keys("F7").type_text(&to.to_string()).step("pauses on");
    while !machine.screen().contains("Battle for") {
        machine.keys("F2");
    }
    let ships = turn.systems.iter().find(|system| system.name == from).unwrap().ships;
    machine.expect(&format!("system {to}")).expect("KIRK").expect("SULU").expect("Year ");
    machine.expect(&format!(" {ships} ships"));
    let mut tallies = Vec::new();
    for _ in 0..4 {
        let screen = machine.screen();
        let numbers = screen.lines().nth(3).unwrap().split(' ').filter_map(|it| it.parse().ok());
        tallies.push(<[u32; 2]>::try_from(numbers.collect::<Vec<_>>()).unwrap());
        machine.step(if tallies.len() == 1 { "wait 800" } else { "wait 500" });
    }
    assert!(tallies[1][0] < tallies[0][0] && tallies[1][1] == tallies[0][1], "{tallies:?}");
    assert!(tallies[2][1] < tallies[1][1] && tallies[3][0] < tallies[2][0], "{tallies:?}");
    machine.keys("x").expect("Press any key").step("wait 60000").expect("Press any key");
}
