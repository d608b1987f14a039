//! The hall of fame.

use serde_json::json;

use super::super::player::raid_to_the_end;
use super::super::{resume, sample, squeezed};
use super::{play_out, start_in};
use crate::support::{Home, Machine};

fn hall(home: &Home) -> String {
    squeezed(&home.run(&["warp", "/f"]).stdout)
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
    let places =
        ["2 Hard NOVA", "1 Easy NOVA shared 5 of 24 8 7 1989-12-16", "1 Easy NOVA lost 1 of"];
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
    let newer = sample.replace("version 1", "version 3");
    home.write("WARP.HOF", &newer);
    assert!(play_out(&mut start_in(&home, "", 1), 0).contains("newer Dosette"));
    assert_eq!(home.run(&["warp", "/f"]).status, Some(1));
    assert_eq!(home.bytes("WARP.HOF"), newer.as_bytes());
}

#[test]
fn a_result_that_cannot_be_written_is_entered_later_and_only_once() {
    for command in ["warp /f", "warp /w"] {
        let home = Home::bare();
        home.write("WARP.HOF/IN.WAY", "");
        let mut machine = start_in(&home, "", 2);
        assert!(play_out(&mut machine, 0).contains("will be entered later"));
        machine.kill();
        let mut machine = resume(&home);
        play_out(machine.keys("6"), 0);
        machine.keys("q");
        machine.power_off();
        std::fs::remove_dir_all(home.drive().join("WARP.HOF")).unwrap();
        home.boot(&[command]).screen();
        assert_eq!(home.text("WARP.HOF").matches("NOVA").count(), 2);
        assert_eq!(
            std::fs::read_dir(home.drive().join(".dosette/recovery"))
                .unwrap()
                .flatten()
                .filter(|it| it.path().extension().is_some_and(|it| it == "json"))
                .count(),
            0
        );
    }
}

#[test]
fn a_shared_win_is_shown_as_shared() {
    let home = Home::bare();
    assert!(play_out(&mut start_in(&home, "/r1e", 1), 0).contains("share the win"));
    assert!(hall(&home).contains("NOVA shared 1 of 24"), "{}", hall(&home));
}

#[test]
fn the_frozen_hall_of_version_2_and_a_waiting_result_open() {
    let home = Home::bare();
    home.write("WARP.HOF", sample("V2.HOF"));
    home.write(".dosette/recovery/WARP.HALL-1.json", sample("hall-1.json"));
    let hall = hall(&home);
    assert!(hall.contains("1 Easy NOVA shared") && hall.contains("1 Hard NOVA lost"), "{hall}");
}

#[test]
fn a_full_hall_gives_up_its_least_results_and_keeps_its_best() {
    let line = |number: u32| {
        let (name, held) = if number == 0 { ("BEST", 24) } else { ("ALSO", 9) };
        let score = json!({
            "name": name, "won": true, "held": held, "systems": 24, "years": 40, "people": 1,
            "rivals": ["Normal", "Normal"], "galaxy": number + 100, "date": "1980-01-01T00:00:00"
        });
        let sum = crc32fast::hash(format!("{number:08X}-1 {score}").as_bytes());
        format!("{number:08X}-1 {sum:08X} {score}\r\n")
    };
    let mut full = "WARP ATTACK hall of fame, version 1\r\n".to_string();
    for number in 0.. {
        if full.len() > 4 << 20 {
            break;
        }
        full += &line(number);
    }
    let home = Home::bare();
    home.write("WARP.HOF", full + "END\r\n");
    assert!(play_out(&mut start_in(&home, "", 2), 0).contains("NOVA ranks"));
    let text = home.text("WARP.HOF");
    assert!(home.bytes("WARP.HOF").len() <= 4_000_000 && text.lines().count() > 20_000);
    assert!(text.contains("BEST") && text.contains("NOVA"));
}
