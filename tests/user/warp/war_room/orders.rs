//! Giving orders in the war room.

use super::super::player::{Turn, years};
use super::super::{entries, squeezed};
use super::{list, map, places, start, start_in, targets};
use crate::support::{Home, Machine};

/// The number that follows `label` on the screen.
#[track_caller]
fn number_after(machine: &mut Machine, label: &str) -> u32 {
    let screen = machine.expect(label).screen();
    let rest = screen.split_once(label).unwrap().1.trim_start();
    rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap()].parse().unwrap()
}

#[test]
fn three_orders_with_their_distances_and_odds_take_four_keys_each_on_one_screen() {
    let (home, mut machine) = start("/l");
    let places = places(&mut machine);
    let near = targets(machine.keys("Tab"));
    machine.keys("Esc");
    let press = |machine: &mut Machine, key: &str| {
        machine.keys(key).expect("Admiral NOVA").expect("Yours").expect("Send a fleet");
    };
    for &target in &near[..3] {
        for key in ["a", &target.to_lowercase().to_string(), "="] {
            press(&mut machine, key);
        }
        assert_eq!(number_after(&mut machine, ", lands yr"), years(&places, 'A', target));
        assert!((80..90).contains(&number_after(machine.expect("Distance "), " win ")));
        press(&mut machine, "Enter");
    }
    press(&mut machine, "F2");
    let sent = entries(&home, "WARP.ACT");
    let sent_to = sent.iter().filter_map(|it| it.strip_prefix("1 NOVA A ")?.chars().next());
    assert_eq!(sent_to.collect::<Vec<_>>(), near[..3]);
}

#[test]
fn an_order_shows_as_it_is_typed_and_comes_off_the_ships_left() {
    let (_home, mut machine) = start("");
    let ships = number_after(&mut machine, "│ A       10");
    machine.type_text("AD12").expect("From A to D, ships 12").keys("Backspace").line("5");
    assert_eq!(list(&mut machine, "Yours"), [format!("A 10 {}", ships - 15)]);
    machine.line("AE").expect(&format!("Sent {} ships from A to E", ships - 15));
    machine.keys("Tab").expect("No system of yours has idle ships");
    machine.line("AF").expect("A has 0 ships left");
    assert!(map(&machine.screen()).concat().contains(['►', '◄', '▲', '▼']));
}

#[test]
fn the_shading_is_what_the_source_reaches_in_one_two_and_three_years() {
    let (_home, mut machine) = start("");
    let (row, column, _) = places(&mut machine)[&'A'];
    for (y, line) in map(&machine.keys("Tab").screen()).iter().enumerate() {
        for (x, shade) in line.chars().enumerate() {
            let years = ((y.abs_diff(row) as f64).hypot(x.abs_diff(column) as f64) / 3.0).ceil();
            if let Some(index) = ['▓', '▒', '░', ' '].iter().position(|&it| it == shade) {
                assert_eq!(index + 1, (years as usize).min(4), "{y}, {x}");
            }
        }
    }
}

#[test]
fn arrows_and_enter_give_a_whole_order() {
    let (_home, mut machine) = start("");
    let way = if places(&mut machine)[&'A'].1 < 20 { "Right" } else { "Left" };
    machine.keys("Up").expect("System A").keys("Enter").expect("From A to");
    machine.keys(way).expect("Distance").keys("Enter 5 Up Up Down Right Enter");
    machine.expect("Sent 16 ships");
}

#[test]
fn any_order_can_be_cancelled_but_never_by_backspace() {
    let (home, mut machine) = start("/l");
    machine.line("AD11").line("AE22").line("AF33").keys("Shift+F7 a g Esc");
    let given = list(&mut machine, "Orders");
    assert_eq!(given.len(), 4);
    assert_eq!(list(machine.keys("a d Backspace Backspace Backspace Backspace"), "Orders"), given);
    assert_eq!(list(machine.keys("Del Esc"), "Orders"), given);
    machine.keys("Del Up").expect("Cancel A to E?").keys("Del Del Down Del");
    assert_eq!(list(&mut machine, "Orders"), [&*given[0], &given[2]]);
    machine.keys("F2").expect("Year 2");
    assert!(squeezed(&home.text("WARP.ACT")).contains("Taken back: 1 NOVA A E 22"));
    machine.keys("Shift+F9").expect_no("    22").expect_no("Standing");
}

#[test]
fn a_mistake_costs_only_its_own_order_and_its_refusal_stays_until_it_is_seen() {
    for (mistake, refusal) in [
        ("AD9999\n", "A to D was not sent"),
        ("AD0\n", "it had no ships"),
        ("BA50\n", "You do not hold B"),
        ("BA\n", "You do not hold B"),
        ("#A50\n", "no system #"),
        ("A#50\n", "no system #"),
        ("AA50\n", "A to A is no voyage"),
        ("AD5#0\n", "must be in digits"),
        ("AD50", "lacked its Enter"),
    ] {
        let (_home, mut machine) = start("");
        match mistake.strip_suffix('\n') {
            Some(line) => machine.line(line),
            None => machine.type_text(mistake),
        };
        let orders = list(machine.line("AE7").expect(refusal), "Orders");
        assert!(orders.len() == 1 && orders[0].starts_with("A to E 7 "), "{mistake}: {orders:?}");
        machine.keys("F2").expect("Year 2").expect(refusal);
        machine.step("wait 2000").keys("Tab").expect_no(refusal);
    }
}

#[test]
fn f7_asks_first_and_crazy_eddie_lasts_for_one_order() {
    let (home, mut machine) = start("/l");
    machine.keys("F8").expect("Crazy Eddie is on").line("AD10").expect_no("Crazy Eddie is on");
    machine.keys("F7 e").expect("to E (Y/N)?").keys("Enter n").expect("Year 1 ");
    assert_eq!(list(&mut machine, "Orders").len(), 1);
    machine.keys("F7 e y").expect("Year 2");
    let mut sent = entries(&home, "WARP.ACT");
    sent.retain(|line| line.contains("NOVA"));
    assert!(sent.len() == 2 && sent[0].ends_with("EDDIE") && sent[1].ends_with("NORMAL"));
}

#[test]
fn a_fleet_that_would_land_after_the_last_year_gets_a_warning() {
    let home = Home::bare();
    let mut machine = start_in(&home, "", 3);
    machine.type_text("AB5").expect("would land after the war ends");
    machine.keys("Enter").expect("lands after the war ends").expect("too late");
}

#[test]
fn a_scouts_report_is_remembered_and_two_end_the_guessing() {
    let (_home, mut machine) = start("");
    let places = places(&mut machine);
    let target = targets(machine.keys("Tab"))[1];
    let voyage = years(&places, 'A', target);
    machine.type_text(&target.to_string()).expect("not yet seen").expect("a guess").line("1");
    machine.keys("F2").line(&format!("A{target}1"));
    for _ in 0..voyage {
        machine.keys("F2");
    }
    let garrison = number_after(&mut machine, "Your scout saw");
    machine.expect(&format!("{target} had {garrison}, yr {}", voyage + 1));
    machine.type_text(&format!("A{target}")).expect("against").expect_no("a guess");
}

#[test]
fn older_news_is_a_page_up() {
    let (_home, mut machine) = start("");
    machine.keys(&["F2"; 14].join(" "));
    let latest = list(&mut machine, "News");
    assert!(latest[0].starts_with("14 "), "{latest:?}");
    assert!(list(machine.keys(&["PgUp"; 40].join(" ")), "News").last().unwrap().starts_with("1 "));
    assert_eq!(list(machine.keys(&["PgDn"; 40].join(" ")), "News"), latest);
}

#[test]
fn only_ones_own_battles_play_and_they_swallow_no_key() {
    let (_home, mut machine) = start("");
    machine.step("pauses on").keys("F2 F2 F2 F2").expect("Year 5").expect(" took ");
    let target = targets(machine.keys("Tab"))[0];
    machine.line(&format!("{target}200"));
    for _ in 0..9 {
        if machine.keys("F2").screen().contains("Battles") {
            break;
        }
    }
    machine.expect(&format!("Battle for {target}")).expect("NOVA    200");
    machine.type_text("A").expect("From A to");
}

#[test]
fn the_same_seed_and_orders_give_the_same_war_in_both_modes() {
    for seed in ["1", "2", "3"] {
        let (classic, room) = (Home::bare(), Home::bare());
        let mut old = classic.boot(&["--seed", seed, "warp /s /l /r1h /r2n"]);
        let mut new = room.boot(&["--seed", seed, "warp /s /l /r1h /r2n /w"]);
        old.line("y").keys("1");
        while let Some(turn) = Turn::next(&mut old).filter(|turn| turn.year <= 20) {
            turn.raid(&mut old, 54);
            turn.raid(&mut new, 54);
        }
        new.screen();
        assert!(entries(&classic, "WARP.ACT").iter().filter(|it| it.contains("NOVA")).count() > 4);
        for log in ["WARP.ACT", "WARP.EVN"] {
            assert_eq!(entries(&room, log), entries(&classic, log));
        }
    }
}

#[test]
fn the_turn_waits_until_an_order_is_sent_or_dropped() {
    for look in ["Esc", "F3"] {
        let (home, mut machine) = start("/l");
        machine.keys(look).type_text("AD50");
        for key in "F2 Shift+F2 F7 F1 F4 Shift+F3 Shift+F7 Tab Del".split(' ') {
            machine.keys(key).expect("A to D is not sent yet").expect("Year 1 ");
        }
        machine.click("End year").expect("Year 1 ").keys("Enter").type_text("AE").keys("F2");
        machine.expect("Year 1 ").keys("Esc Shift+F7 a e 9 F2").expect("not sent yet");
        machine
            .keys("Esc Shift+F7 a a F7 e F2")
            .expect("First answer")
            .keys("n F2")
            .expect("Year 2 ");
        let mut sent = entries(&home, "WARP.ACT");
        sent.retain(|line| line.contains("NOVA"));
        assert!(sent.len() == 1 && sent[0].starts_with("1 NOVA A D 50 "), "{sent:?}");
    }
}

#[test]
fn the_hint_says_what_enter_will_send() {
    let (_home, mut machine) = start("");
    for look in ["Esc", "F3"] {
        for keys in ["a d =", "a d 1 7", "a d Down", "a d 1 2 Backspace"] {
            let promised = number_after(machine.keys(look).keys(keys), "Enter sends ");
            assert_eq!(number_after(machine.keys("Enter"), "Sent "), promised);
            machine.keys("Del Del").keys(look);
        }
    }
    machine.keys("a d").expect("Enter sends all 445").keys("4 4 6").expect("A has only 445 left");
    machine.keys("Esc").line("AD").keys("Esc").expect("No ships are left").expect_no("press Tab");
}

#[test]
fn a_standing_order_can_keep_a_garrison() {
    let (home, mut machine) = start("/l");
    machine.keys("Shift+F7 a i").expect("all but").line("40").expect("A will send all but 40");
    assert_eq!(list(&mut machine, "Orders"), ["A to I all but 40, every year"]);
    assert_eq!(list(machine.keys("F2"), "Yours"), ["A 10 50"]);
    // A new order may follow at once, and then nothing is kept.
    machine.keys("Shift+F7 a i").line("AD5").expect("Sent 5").keys("F2");
    assert_eq!(list(&mut machine, "Yours")[0], "A 10 10");
    assert!(entries(&home, "WARP.ACT").iter().any(|it| it.starts_with("1 NOVA A I 405 ")));
}

#[test]
fn both_looks_show_the_voyage_to_ones_own_systems() {
    let (_home, mut machine) = start("");
    let (places, target) = (places(&mut machine), targets(machine.keys("Tab"))[1]);
    let voyage = years(&places, 'A', target);
    let own = list(machine.line(&format!("{target}200")).keys("Shift+F2 a"), "Yours");
    assert!(own[1].starts_with(&format!("{target} {voyage} ")), "{own:?}");
    machine.expect("Yours Years").keys("F3").expect(&format!("Yours: {target} {voyage}y"));
}
