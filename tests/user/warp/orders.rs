//! Command entry and its function keys.

use serde_json::json;

use super::player::{Turn, distance, look_at_map, pass_until, years};
use super::{ALONE, DUEL, arrange, entries, give, squeezed, start};
use crate::support::Home;

/// The first five columns of each logged order.
fn sent(home: &Home) -> Vec<String> {
    let short = |line: &String| line.split(' ').take(5).collect::<Vec<_>>().join(" ");
    entries(home, "WARP.ACT").iter().map(short).collect()
}

#[test]
fn different_orders_look_the_same_at_every_step() {
    let looks = |before: &str, to: &str, digits: &[&str]| {
        let (_home, mut machine) = start("/c", DUEL);
        let from = Turn::on(&machine.screen()).mine().next().unwrap().name;
        let mut seen = vec![machine.keys(before).type_text(&from.to_string()).cells()];
        seen.push(machine.type_text(to).cells());
        for digit in digits {
            assert_eq!(machine.type_text(digit).cells(), seen[1]);
        }
        seen.push(machine.keys("Enter").expect("accepted").cells());
        seen.extend(["F5", "x F3", "x F2", "F5"].map(|keys| machine.keys(keys).cells()));
        seen
    };
    assert!(looks("Esc", "C", &["1"]) == looks("F8", "l", &["2", "4", "9"]));
}

#[test]
fn an_order_is_checked_only_at_enter_and_a_refusal_gives_nothing_away() {
    let (home, mut machine) = start("/l", ALONE);
    let typing = machine.type_text("AB1").cells();
    machine.keys("Esc");
    for (order, why) in [
        ("ZB5", "no such system"),
        ("CB5", "do not hold"),
        ("A?5", "no such destination"),
        ("AA5", "the same"),
        ("AB0", "no ships"),
        ("AB", "no ships"),
        ("AB9999", "that many"),
        ("AB4294967297", "that many"),
        ("AB1x", "digits"),
    ] {
        assert_eq!(machine.type_text(order).cells(), typing);
        let screen = machine.keys("Enter").expect("From?").screen();
        let refusal = screen.lines().find(|line| line.contains(why)).expect(&screen);
        assert!(!refusal.contains(char::is_numeric), "{refusal}");
    }
    assert_eq!(sent(&home), [""; 0]);
}

#[test]
fn committed_ships_cannot_be_sent_twice_though_the_status_still_shows_them() {
    let (_home, mut machine) = start("", ALONE);
    let before = Turn::on(&machine.screen()).systems;
    machine.line(&format!("AB{}", before[0].ships - 1));
    machine.keys("F1 1").line("AB2").expect("that many");
    assert_eq!(Turn::on(&machine.line("AB1").expect("accepted").screen()).systems, before);
    // Under this seed the home's production drifts up, in time for the year's building.
    assert_eq!(pass_until(&mut machine, 2).systems[0].ships, 11);
    machine.expect("Production changed: A↑1");
}

#[test]
fn backspace_and_esc_correct_an_order_and_a_letter_is_taken_in_either_case() {
    let (home, mut machine) = start("/l", ALONE);
    machine.type_text("ab19").keys("Backspace").line("2");
    machine.type_text("AB7").keys("Backspace Backspace").expect("To?").line("c5");
    machine.type_text("AB7").keys("Esc").type_text("A").keys("Alt+3 x").line("D6");
    machine.expect_no("Case matters");
    assert_eq!(sent(&home), ["1 KIRK A B 12", "1 KIRK A C 5", "1 KIRK A D 6"]);
    let (home, mut machine) = start("/l/s", &[]);
    machine.expect("Case matters").line("Aa1").line("A*2").line("aB3").expect("do not hold");
    assert_eq!(sent(&home), ["1 NOVA A a 1", "1 NOVA A * 2"]);
}

#[test]
fn del_takes_back_this_turns_orders_and_their_log_lines() {
    let (home, mut machine) = start("/l", ALONE);
    let ships = Turn::on(&machine.screen()).systems[0].ships;
    machine.line("AB1").line("AC2").keys("Del").expect("taken back");
    assert_eq!(sent(&home), ["1 KIRK A B 1"]);
    machine.line(&format!("AD{}", ships - 1)).expect("accepted");
    pass_until(&mut machine, 2);
    machine.keys("Del").expect("no order");
    assert_eq!(sent(&home).len(), 2);
}

#[test]
fn the_calculator_agrees_with_the_map_and_the_fleets() {
    let (home, mut machine) = start("/l", ALONE);
    pass_until(&mut machine, 3);
    let map = look_at_map(&mut machine);
    let (slow, fast) = (years(&map, 'A', 'D'), years(&map, 'A', 'D').div_ceil(2));
    assert!(fast > 1);
    machine.keys("F4 a d").expect(&format!("{:.1} light", distance(&map, 'A', 'D').unwrap()));
    for years in [slow, fast] {
        machine.expect(&format!("{years} years, arrives in year {}", years + 2));
    }
    machine.keys("x F4 a z").expect("no such system").keys("x F8").line("AD100").line("AD50");
    machine.keys("F8 F8").line("AD7").expect("accepted");
    let expected = [(100, fast, "EDDIE"), (50, slow, "NORMAL"), (7, slow, "NORMAL")]
        .map(|(ships, years, drive)| format!("3 KIRK A D {ships} {} {drive}", years + 2));
    assert_eq!(entries(&home, "WARP.ACT"), expected);
    pass_until(&mut machine, slow + 3);
    let events = entries(&home, "WARP.EVN");
    let arrived: u32 = events[0].split(' ').nth(3).unwrap().parse().unwrap();
    assert!(events[0].starts_with(&format!("{} D KIRK", fast + 2)) && (25..=75).contains(&arrived));
    assert!(events[1].starts_with(&format!("{} D KIRK 50 KIRK", slow + 2)), "{events:?}");
}

#[test]
fn f7_sends_what_each_system_has_left_and_passes() {
    let (home, machine) = start("/l", ALONE);
    let mut machine = arrange(&home, machine, |game| (0..3).for_each(|it| give(game, it, 40)));
    machine.line("AL15").keys("F7 z").expect("no such").keys("F7 Esc").expect("Year 1 ");
    machine.keys("F8 F7 c");
    assert_eq!(Turn::next(&mut machine).unwrap().year, 2);
    assert_eq!(sent(&home), ["1 KIRK A L 15", "1 KIRK A C 25", "1 KIRK B C 40"]);
    machine.keys("F8");
    pass_until(&mut machine, 3);
    machine.line("AL1").expect("accepted");
    let is_eddie: Vec<_> =
        entries(&home, "WARP.ACT").iter().map(|it| it.ends_with("EDDIE")).collect();
    assert_eq!(is_eddie, [false, true, true, false]);
}

#[test]
fn a_standing_order_sends_what_is_left_each_year_until_it_is_cleared() {
    let (home, mut machine) = start("/l", ALONE);
    let ships = Turn::on(&machine.screen()).systems[0].ships;
    machine.keys("Shift+F7 b a").expect("do not hold").keys("Shift+F7 a d").line("AB5");
    assert!(squeezed(&machine.keys("Shift+F9").screen()).contains("FROM TO KEEPS A D 0"));
    pass_until(&mut machine, 3);
    machine.keys("Shift+F7 a a");
    pass_until(&mut machine, 5);
    let expected = ["1 KIRK A B 5", &format!("1 KIRK A D {}", ships - 5), "2 KIRK A D 11"];
    assert_eq!(sent(&home), expected);
}

#[test]
fn a_full_calendar_refuses_the_order_and_a_long_list_of_events_is_paged() {
    let (home, machine) = start("", ALONE);
    let mut machine = arrange(&home, machine, |game| {
        game["systems"][0]["ships"] = json!(600);
        game["systems"][1]["ships"] = json!(9999);
        let scout = json!({
            "owner": 0, "from": 0, "to": 1, "ships": 1, "drive": "Normal", "sent": 1, "arrives": 1
        });
        game["calendar"] = json!(vec![scout; 499]);
    });
    machine.line("AD1").expect("accepted").line("AD1").expect("full at 500 fleets").keys("F7 d");
    assert_eq!(machine.expect("-- More --").screen().matches("HELD").count(), 20);
    machine.keys("x").expect("-- More --").keys("Esc").expect("stayed in port");
    let port = &Turn::on(&machine.screen()).systems[0];
    assert_eq!(port.ships, 599 + port.production);
}

#[test]
fn a_report_holds_one_players_secrets_alone() {
    let (_home, mut machine) = start("", DUEL);
    machine.keys("Shift+F9").expect("needs the /P");
    let (home, mut machine) = start("/p", DUEL);
    for _ in 0..2 {
        machine.line("AC111").line("BD122").keys("F2");
    }
    let reader = Turn::next(&mut machine).unwrap().admiral;
    let (own, other) = if reader == "KIRK" { ("111", "122") } else { ("122", "111") };
    machine.keys("Shift+F9").expect(own).expect_no(other).keys("x F9").expect("Printed");
    assert!(home.printed(1).contains(own) && !home.printed(1).contains(other));
}

#[test]
fn f5_totals_the_players_and_only_q_leaves_the_worksheet() {
    let (_home, mut machine) = start("", ALONE);
    let before = machine.screen();
    let totals = squeezed(&machine.keys("F5").screen());
    assert!(totals.contains(&format!("KIRK 1 10 {}", Turn::on(&before).systems[0].ships)));
    assert!(totals.contains("Computer 11"), "{totals}");
    machine.keys("x F6 Esc Enter F1 Up Up").expect("H17: (F1) +G17*1.04").expect_no("WARP");
    assert_eq!(machine.keys("q").screen(), before);
}

#[test]
fn holding_backspace_only_corrects() {
    let (home, mut machine) = start("/l", ALONE);
    machine.line("AB1").line("AC2").line("AD3").type_text("AF").keys(&"Backspace ".repeat(30));
    machine.expect("From?").expect("Del takes back");
    // Del first drops what is being typed, which the player cannot see either.
    machine.type_text("AF4").keys("Del").expect("From?");
    assert_eq!(sent(&home).len(), 3);
}

#[test]
fn the_turn_waits_for_an_order_that_lacks_its_enter_and_shows_no_secret() {
    let (home, mut machine) = start("/l", ALONE);
    let waiting = machine.type_text("AB50").keys("F2").expect("not sent yet").cells();
    for key in ["F2", "Alt+2", "Shift+F2", "F7", "F1", "F4", "Shift+F3", "Shift+F7"] {
        assert_eq!(machine.keys(key).cells(), waiting, "{key}");
    }
    assert_eq!(machine.click("Pass").cells(), waiting);
    assert_eq!(machine.keys("Enter").type_text("AC7").keys("F2").cells(), waiting);
    machine.keys("Esc F2");
    assert_eq!(Turn::next(&mut machine).unwrap().year, 2);
    assert_eq!(sent(&home), ["1 KIRK A B 50"]);
}

#[test]
fn a_number_after_a_standing_order_is_the_garrison_that_it_keeps() {
    let (home, mut machine) = start("/l", ALONE);
    let ships = Turn::on(&machine.screen()).systems[0].ships;
    machine
        .keys("Shift+F7 a d 9 Backspace Shift+F7 a d 4 0 F2")
        .expect("not sent yet")
        .keys("Enter");
    assert!(squeezed(&machine.keys("Shift+F9").screen()).contains("KEEPS A D 40"));
    assert_eq!(pass_until(&mut machine, 2).systems[0].ships, 40 + 11);
    machine.line("AB20");
    pass_until(&mut machine, 3);
    assert_eq!(sent(&home), [&format!("1 KIRK A D {}", ships - 40), "2 KIRK A B 20"]);
}

#[test]
fn command_entry_shows_only_what_the_manual_describes_and_the_menu_lists_our_extras() {
    let (_home, mut machine) = start("/c", ALONE);
    let screen = machine.expect_no("Our extras").expect_no("Shift").screen();
    assert!(!screen.contains(['·', '∙']), "{screen}");
    machine.keys("F1").expect("Our extras: Del Take back").expect("Shift+F7 Standing order");
}
