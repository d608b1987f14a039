//! What the news says first, and what it folds away.

use serde_json::json;

use super::super::{arrange, give};
use super::{list, start};

#[test]
fn ones_own_losses_and_gains_come_first_and_the_rivals_routine_moves_share_a_line() {
    let (home, machine) = start("");
    let fleet = |owner: u32, to: u32, ships: u32| json!({"owner": owner, "from": owner, "to": to, "ships": ships, "drive": "Normal", "sent": 1, "arrives": 1});
    let mut machine = arrange(&home, machine, |game| {
        give(game, 3, 5);
        let mut fleets = vec![fleet(1, 1, 50); 8];
        fleets.extend([fleet(2, 5, 200), fleet(0, 0, 7), fleet(0, 4, 100), fleet(1, 3, 100)]);
        game["calendar"] = fleets.into();
    });
    let news = list(machine.keys("F2"), "News");
    let wanted = ["1 Lost D to ZORG", "1 Took E", "1 KRAX took F", "1 Your 7 reached A"];
    assert!(news.iter().zip(wanted).all(|(line, start)| line.starts_with(start)), "{news:?}");
    assert_eq!(news.iter().filter(|line| line.ends_with(" moves")).count(), 1, "{news:?}");
    assert!(news.len() <= 8, "{news:?}");
    assert!(machine.keys("F3").expect("!D!").row(22).starts_with(" 1  Lost D to ZORG"));
}

#[test]
fn the_news_under_the_chart_is_paged_by_keys_and_by_clicks() {
    let (_home, mut machine) = start("");
    let latest = machine.keys("F3").keys(&"F2 ".repeat(9)).screen();
    assert!(machine.row(22).starts_with(" 9 "), "{latest}");
    assert_ne!(machine.step("click 23 79").screen(), latest);
    assert_eq!(machine.step("click 22 79").screen(), latest);
    machine.keys(&"PgUp ".repeat(40)).expect(" 1  ");
    assert_eq!(machine.keys(&"PgDn ".repeat(40)).screen(), latest);
}
