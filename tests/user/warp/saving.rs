//! Saved games.

use super::player::{Turn, raid_to_the_end};
use super::{ALONE, at_menu, entries, resume, sample, start};
use crate::support::Home;

#[test]
fn a_game_saved_or_cut_off_at_any_turn_ends_as_if_played_straight_through() {
    let answers = ["2", "12", "y", "12", "y", "KIRK", "SULU"];
    let (straight, mut machine) = start("/l/r1", &answers);
    let end = raid_to_the_end(&mut machine, 11);
    let next_map = machine.keys("6").screen();
    for saves in [true, false] {
        let (home, mut machine) = start("/l/r1", &answers);
        let mut breaks = 0;
        while let Some(turn) = Turn::next(&mut machine) {
            breaks += 1;
            let name = format!("war{breaks}");
            if saves {
                machine.keys("F1 9").line(&name).expect("Saved");
                machine.kill();
                machine = home.boot(&["--seed", "7", "warp", &name]);
                machine.expect("Main menu").keys("1");
            } else {
                machine.power_off();
                machine = resume(&home);
            }
            turn.raid(&mut machine, 11);
        }
        assert!(breaks >= 12);
        assert_eq!(machine.screen(), end);
        assert_eq!(machine.keys("6").screen(), next_map);
        for log in ["WARP.ACT", "WARP.EVN"] {
            assert_eq!(home.text(log), straight.text(log));
        }
    }
}

#[test]
fn a_save_keeps_its_long_name_and_spares_the_eight_letter_file() {
    let (home, mut machine) = start("/r1", &["2", "12", "y", "12", "y", "KIRK", "SULU"]);
    home.write("SEASON20.WRP", "last year's war");
    Turn::next(&mut machine);
    machine.keys("F1 9").line("Season2024 final").expect("Saved as C:\\Season2024 final.WRP");
    assert_eq!(home.text("SEASON20.WRP"), "last year's war");
    home.boot(&["WARP \"season2024 final\""]).expect("Main menu");
}

#[test]
fn the_frozen_sample_loads_however_it_was_copied() {
    let utf_16 = ["\u{FEFF}", &sample("V1.WRP")]
        .concat()
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let copies = [sample("V1.WRP").into(), sample("V1.WRP").replace("\r\n", "\n\n").into(), utf_16];
    for copy in copies as [Vec<u8>; 3] {
        let home = Home::bare();
        home.write("old war.wrp", copy);
        let mut machine = home.boot(&["warp", "\"old war\""]);
        machine.expect("Year 6 of 30").expect("hard rival");
        machine.keys("1 Del").expect("taken back");
        assert!(home.text("WARP.ACT").contains("Taken back: 6 "));
        assert_eq!(entries(&home, "WARP.EVN"), [""; 0]);
    }
}

#[test]
fn a_file_that_will_not_do_is_named_with_the_cause_and_the_place() {
    let good = sample("V1.WRP");
    let line_of = |part: &str| 1 + good.lines().position(|line| line.starts_with(part)).unwrap();
    let without_year: Vec<&str> = good.lines().filter(|line| !line.starts_with("year ")).collect();
    for (content, cause) in [
        (good.replace("version 1", "version 5"), "newer Dosette: line 1 says version 5".into()),
        (
            good.replace("\"production\":10", "\"production\":90"),
            format!("line {} ", line_of("systems")),
        ),
        (good.replace("END", ""), format!("cut short after line {}", line_of("END") - 1)),
        (without_year.join("\n"), "missing field `year`".into()),
        ("Dear diary\0".into(), "not a saved game: line 1".into()),
        (String::new(), "empty".into()),
    ] {
        let home = Home::bare();
        home.write("WAR.WRP", &content);
        let run = home.run(&["warp", "war", "/l"]);
        assert_eq!(run.status, Some(1));
        assert!(run.stdout.contains("WAR.WRP") && run.stdout.contains(&cause), "{}", run.stdout);
        assert!(home.bytes("WAR.WRP") == content.as_bytes() && !home.has("WARP.ACT"));
    }
    assert!(Home::bare().run(&["warp", "gone"]).stdout.contains("GONE.WRP.\nFile not found"));
}

#[test]
fn saving_asks_again_after_a_fault_and_before_replacing_another_game() {
    let home = Home::bare();
    home.write("OLD.WRP", "another game");
    let mut machine = at_menu(&home, "", ALONE);
    machine.keys("9").line("").expect("file name").line("z:war").expect("Write protect");
    machine.line("..\\war").expect("Path not found").line("prn").expect("device");
    machine.line("old").expect("already exists").line("n").expect("what name");
    assert_eq!(home.text("OLD.WRP"), "another game");
    machine.line("old").line("y").expect("Saved as C:\\OLD.WRP");
    machine.keys("9").line("old").expect("Saved");
    assert!(home.text("OLD.WRP").starts_with("WARP ATTACK saved game, version 4\n"));
}
