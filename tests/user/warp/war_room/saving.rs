//! Saved games and recovery files of every version.

use serde_json::Value;

use super::super::{RECOVERY_FILE, entries, resume, sample};
use super::{list, play_out, start};
use crate::support::{Home, Machine};

#[test]
fn a_kill_keeps_every_kind_of_action() {
    let (home, mut machine) = start("/l");
    machine.keys("F2 F8").line("AD11").line("AE22").line("AF33").keys("Del Up Del Shift+F7 a g F8");
    let before = machine.keys("Esc").cells();
    machine.kill();
    let mut machine = resume(&home);
    assert_eq!(machine.cells(), before);
    assert_eq!(list(&mut machine, "Orders").len(), 3);
}

#[test]
fn an_order_adds_one_short_line_to_the_recovery_file_however_long_the_war() {
    let home = Home::bare();
    let mut machine = home.boot(&["warp /s /w"]);
    let cost = |machine: &mut Machine| {
        machine.screen();
        let before = home.bytes(RECOVERY_FILE);
        machine.line("AB1").expect("Sent");
        let after = home.bytes(RECOVERY_FILE);
        assert!(after.starts_with(&before));
        after.len() - before.len()
    };
    let early = cost(machine.keys("F2").expect("Year 2 "));
    assert_eq!(cost(machine.keys(&["F2"; 198].join(" ")).expect("Year 200 ")), early);
}

#[test]
fn a_version_1_game_opens_whole_and_its_graph_starts_where_its_record_does() {
    let parts = |file: &str| -> Vec<(String, Value)> {
        let part = |line: &str| {
            let [name, _, json] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
            Some((name.to_string(), serde_json::from_str(json).ok()?))
        };
        file.lines().filter_map(part).collect()
    };
    fn holds_all(new: &Value, old: &Value) -> bool {
        old.as_object()
            .map_or(new == old, |old| old.iter().all(|(key, it)| holds_all(&new[key], it)))
    }
    let home = Home::bare();
    home.write("OLD.WRP", sample("V1.WRP"));
    let mut machine = home.boot(&["warp old"]);
    machine.keys("9").line("new").expect("Saved");
    let (old, new) = (parts(&home.text("OLD.WRP")), parts(&home.text("NEW.WRP")));
    assert!(old.len() > 15 && home.text("NEW.WRP").contains("version 4"));
    for (name, part) in old.iter().filter(|(name, _)| name != "logs") {
        assert!(new.iter().any(|it| it.0 == *name && holds_all(&it.1, part)), "{name} changed");
    }
    machine.keys("1 Shift+F3");
    while !machine.screen().contains("Year 9 ") {
        machine.keys("Enter F2");
    }
    machine.keys("F1 8").line("y").keys("g").expect("    Year 6  ");
    machine.keys("Esc r").expect("Year 6 of 9").expect("Fleets");
    machine.keys("Esc m").expect("Year 1 of 30");
}

#[test]
fn the_frozen_samples_of_version_2_open() {
    let home = Home::bare();
    home.write("WAR.WRP", sample("V2.WRP"));
    home.write(RECOVERY_FILE, sample("recovery-2.json"));
    for mut machine in [resume(&home), home.boot(&["warp war /w"])] {
        machine.expect("Year 4 of 30").expect("Crazy Eddie is on").keys("F3");
        assert_eq!(list(&mut machine, "Orders").len(), 2);
        play_out(&mut machine, 0);
        machine.keys("r").expect("Year 1 of").expect("NOVA     90");
    }
}

#[test]
fn a_war_saved_with_guests_goes_on_at_one_keyboard_with_their_orders() {
    let home = Home::bare();
    home.write("WAR.WRP", sample("V3.WRP"));
    let mut machine = home.boot(&["warp war /l"]);
    machine.expect("Guests cannot join").keys("Enter F8").expect("Crazy Eddie is on");
    machine.kill();
    let mut machine = resume(&home);
    while !machine.screen().contains("Game over") {
        machine.keys("Enter F2");
    }
    assert_eq!(entries(&home, "WARP.ACT").iter().filter(|it| it.contains(" C H 6 ")).count(), 1);
}

#[test]
fn the_frozen_samples_with_a_garrison_and_a_skipping_player_open() {
    let home = Home::bare();
    home.write("WAR.WRP", sample("V4.WRP"));
    home.write(RECOVERY_FILE, sample("recovery-3.json"));
    let mut resumed = resume(&home);
    resumed.expect("Stop skipping VEGA");
    for mut machine in [resumed, home.boot(&["warp war /w"])] {
        machine.expect("Admiral NOVA, press").keys("Enter");
        assert_eq!(list(&mut machine, "Orders"), ["A to I all but 40, every year"]);
    }
}
