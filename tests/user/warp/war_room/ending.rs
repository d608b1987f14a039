//! After the game: the result, the graphs, the replay and a rematch.

use super::super::player::raid_to_the_end;
use super::super::{arrange, entries};
use super::{list, map, play_out, start_in, start_on_chart};
use crate::support::Home;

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
fn the_ending_shows_the_final_chart_with_every_garrison_and_f3_shows_the_table() {
    let home = Home::bare();
    let mut machine = start_on_chart(&home, "", 6);
    let chart = play_out(&mut machine, 0);
    let table = super::super::player::status(&machine.keys("F3").screen());
    assert_eq!(table.len(), 24);
    let is_labelled = |it: &&super::super::player::System| {
        chart.contains(&format!("{}+{}", it.ships, it.production))
    };
    assert!(table.iter().filter(is_labelled).count() >= 22, "{chart}");
    assert!(chart.contains("took the lead in year") && !chart.contains('?'), "{chart}");
}

#[test]
fn a_defeat_says_when_and_to_whom() {
    let home = Home::bare();
    let machine = start_on_chart(&home, "", 40);
    let mut machine = arrange(&home, machine, |game| {
        game["calendar"] = serde_json::json!([
            {"owner": 2, "from": 2, "to": 0, "ships": 9000, "drive": "Normal", "sent": 1, "arrives": 3}
        ]);
    });
    machine.keys("Shift+F2").expect("Game over").expect("NOVA fell to KRAX in year 3.");
    machine.keys("F3").expect("NOVA  fell to KRAX in year 3");
}
