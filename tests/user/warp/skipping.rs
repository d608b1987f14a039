//! Shift+F2, which passes until something happens to the player.

use super::player::{Turn, look_at_map, years};
use super::{ALONE, DUEL, entries, resume, start};
use crate::support::{Home, Machine};

fn year(machine: &mut Machine) -> u32 {
    let screen = machine.screen();
    screen.split_once("Year ").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// The years of the events in which NOVA's fleet arrived, or NOVA was attacked.
fn own_events(home: &Home) -> Vec<u32> {
    let is_own = |line: &&String| {
        line.contains("NOVA") && (!line.contains("LOST") || line.split(' ').nth(2) == Some("NOVA"))
    };
    entries(home, "WARP.EVN")
        .iter()
        .filter(is_own)
        .map(|line| line.split(' ').next().unwrap().parse().unwrap())
        .collect()
}

#[test]
fn it_gives_the_same_war_as_that_many_f2s_and_stops_at_every_event_of_ones_own() {
    for galaxy in 1..=3 {
        let (quick, slow) = (Home::bare(), Home::bare());
        let command = format!("warp /w /l /r1h /r1n /galaxy:{galaxy}");
        let [mut skipper, mut passer] = [&quick, &slow].map(|home| home.boot(&[&command]));
        let mut stops = Vec::new();
        for machine in [&mut skipper, &mut passer] {
            machine.keys("Enter").line("AD90").line("AE90").line("AF1");
        }
        while !skipper.screen().contains("Game over") {
            let now = year(skipper.keys("Shift+F2"));
            while year(&mut passer) < now
                || skipper.screen().contains("Game over") && !passer.screen().contains("Game over")
            {
                passer.keys("F2");
            }
            assert_eq!(skipper.cells(), passer.cells());
            stops.push(now);
            if stops.len() == 2 {
                skipper.line("AG20");
                passer.line("AG20");
            }
        }
        for log in ["WARP.ACT", "WARP.EVN"] {
            assert_eq!(entries(&quick, log), entries(&slow, log));
        }
        let last = stops.pop().unwrap();
        let events = own_events(&quick);
        let has_turn = |year: &u32| *year <= *stops.last().unwrap();
        let wanted =
            (2..=last).filter(|year| events.contains(&(year - 1)) || *year > 35).filter(has_turn);
        assert_eq!(stops, Vec::from_iter(wanted), "galaxy {galaxy}");
        assert!(stops.len() < 30);
    }
}

#[test]
fn it_works_at_command_entry_and_a_standing_orders_fleets_do_not_stop_it() {
    let (_home, mut machine) = start("", ALONE);
    let voyage = years(&look_at_map(&mut machine), 'A', 'C');
    machine.line("AC200").keys("Shift+F2").expect("TAKEN");
    assert_eq!(Turn::next(&mut machine).unwrap().year, 1 + voyage);
    machine.line("AC5").keys("Shift+F2").expect("REINFORCED");
    assert_eq!(Turn::next(&mut machine).unwrap().year, 1 + 2 * voyage);
    machine.keys("Shift+F7 a c Shift+F2");
    for year in 196..=200 {
        assert_eq!(Turn::next(&mut machine).unwrap().year, year);
        machine.keys("Shift+F2");
    }
    assert!(Turn::next(&mut machine).is_none());
}

#[test]
fn in_a_war_of_secret_length_it_stops_every_ten_years() {
    let (_home, mut machine) = start("", &["2", "12", "n", "", "y", "KIRK", "SULU"]);
    for stop in [10, 20] {
        assert_eq!(year(machine.keys("Shift+F2 Shift+F2")), stop);
    }
}

#[test]
fn in_company_it_passes_for_one_player_outlives_a_kill_and_can_be_taken_back() {
    let (home, mut machine) = start("", DUEL);
    let first = Turn::on(&machine.screen()).admiral;
    machine.keys("Shift+F2").expect(&format!("Passing for {first} until"));
    machine.kill();
    let mut machine = resume(&home);
    machine.keys("F2").expect("Year 2 ").expect_no(&format!("Admiral {first}"));
    machine.keys("F2").expect("Year 3 ").keys("Shift+F3").click(&format!("Stop skipping {first}"));
    machine.expect_no("Stop skipping").keys("Enter F2");
    let mut is_called = || {
        let screen = machine.screen();
        machine.keys("Enter F2");
        screen.contains(&format!("Admiral {first}, press"))
    };
    assert!(is_called() || is_called());

    let (_home, mut machine) = start("", DUEL);
    machine.keys("Shift+F2 F1 1").expect_no("Passing for").keys("F2 F2").expect("Year 2 ");
}
