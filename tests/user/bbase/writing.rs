//! `W`, and the games that wait for it in NAME.BBW.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::{FIRST, HEADER, SECOND, answer, enter, home_with, open, rows};
use crate::pins::sample;
use crate::support::Home;

#[test]
fn a_new_file_has_the_manuals_header_and_rows() {
    let home = Home::new();
    let mut bbase = open(&home);
    enter(&mut bbase, &["nov-12 99 7 2 1 9 0 0 .75", SECOND]);
    assert!(!home.has("BEN.BCF"));
    bbase.keys("w").expect("2 games written to BEN.BCF").keys("w").expect("Nothing to write");
    let expected = format!("{HEADER}{FIRST}\n{SECOND}\n").replace('\n', "\r\n");
    assert_eq!(home.bytes("BEN.BCF"), expected.as_bytes());
    assert!(!home.has("BEN.BBW"));
}

#[test]
fn a_users_own_file_keeps_every_byte() {
    let own = "Renée’s 🎳 games\n\nthree\n  2-nov,99,1,1,1,9,0,0,$1\nrained off";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let same = |text: &str| text.as_bytes().to_vec();
    let mac = own.replace('\n', "\r");
    let cases = [
        (same(own), same(&format!("{own}\n{FIRST}\n"))),
        (same(&mac), same(&format!("{mac}\r{FIRST}\r"))),
        (utf16(&format!("\u{FEFF}{own}\n")), utf16(&format!("\u{FEFF}{own}\n{FIRST}\n"))),
        (same("1\r\n2\r\n3\r\n\x1Aold"), same(&format!("1\r\n2\r\n3\r\n{FIRST}\r\n\x1Aold"))),
        (same("FILE: BEN\n"), same(&format!("{HEADER}{FIRST}\n"))),
    ];
    for (before, after) in cases {
        let home = Home::new();
        home.write("ben.bcf", before);
        enter(&mut open(&home), &[FIRST]).keys("w").expect("1 game written");
        assert_eq!(home.bytes("ben.bcf"), after);
    }
}

#[test]
fn a_row_added_by_hand_meanwhile_survives_even_if_it_is_the_same() {
    let home = Home::new();
    let mut bbase = open(&home);
    enter(&mut bbase, &[FIRST]);
    home.write("BEN.BCF", format!("{HEADER}{FIRST}\n"));
    bbase.keys("w").screen();
    assert_eq!(rows(&home), [FIRST, FIRST]);
}

#[test]
fn quitting_asks_about_unwritten_games_and_f_picks_them_up() {
    let home = Home::new();
    let mut bbase = open(&home);
    enter(&mut bbase, &[FIRST]).keys("q").expect("(Y/N)").keys("Esc q").line("what").line("n");
    bbase.expect("BEN.BBW keeps 1 unwritten game");
    assert!(!home.has("BEN.BCF"));
    let mut bbase = open(&home);
    bbase.expect("Picked up from BEN.BBW: 1 game").keys("f").line("kase");
    bbase.keys("q").expect("Write the games to BEN.BCF").line("y").expect("1 game written");
    assert_eq!(rows(&home), [FIRST]);
}

#[test]
fn a_kill_or_a_break_loses_no_finished_game() {
    let home = Home::new();
    let mut bbase = open(&home);
    enter(&mut bbase, &[FIRST]).keys("e Enter").line("150").screen();
    bbase.kill();
    enter(&mut open(&home), &[SECOND]).keys("Ctrl+Break").expect("^C");
    open(&home).keys("w").screen();
    assert_eq!(rows(&home), [FIRST, SECOND]);
}

#[test]
fn version_1_of_the_waiting_file_still_opens() {
    let home = Home::new();
    home.write("BEN.BBW", sample("bbase/WAITING.BBW"));
    open(&home).keys("w").screen();
    assert_eq!(rows(&home), [FIRST, "NOV-12-1989 158 - - - - - - -"]);
}

#[test]
fn a_write_that_was_cut_short_is_finished_once_whatever_was_added_since() {
    for copies_that_arrived in [0, 2] {
        let home = Home::new();
        home.write("BEN.BBW", sample("bbase/WRITING.BBW"));
        let arrived = format!("{FIRST}\n").repeat(1 + copies_that_arrived);
        home.write("BEN.BCF", format!("A new title\n{HEADER}{arrived}{SECOND}\n"));
        open(&home).keys("w").screen();
        assert_eq!(rows(&home).iter().filter(|row| *row == FIRST).count(), 3);
        assert!(!home.has("BEN.BBW"));
    }
}

/// The delays only spread the kills over the write; any outcome of the race must pass.
#[test]
fn a_kill_at_any_point_in_a_write_leaves_each_game_once() {
    let old = format!("{HEADER}{FIRST}\n");
    let new = format!("{old}{FIRST}\n{SECOND}\n{FIRST}\n");
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut whole_write = Duration::ZERO;
    let home = Home::new();
    for round in 0..40 {
        home.write("BEN.BCF", &old);
        let mut bbase = open(&home);
        enter(&mut bbase, &[FIRST, SECOND, FIRST]);
        let start = Instant::now();
        bbase.keys("w");
        if round == 0 {
            bbase.screen();
            whole_write = start.elapsed();
        } else {
            std::thread::sleep(whole_write.mul_f64(dice.random_range(0.0..1.2)));
        }
        bbase.kill();
        assert!([&old, &new].contains(&&home.text("BEN.BCF")), "round {round}");
        open(&home).keys("w").screen();
        assert_eq!(home.text("BEN.BCF"), new, "round {round}");
    }
}

#[test]
fn two_machines_on_one_file_write_each_game_once() {
    let home = Home::new();
    let mut machines = [open(&home), open(&home)];
    for pins in 100..140 {
        let bbase = &mut machines[pins % 2];
        answer(bbase.keys("e Enter"), &format!("{pins} 0 0 0 0 0 0 0"));
        bbase.keys(if pins % 3 == 0 { "Esc w" } else { "Esc" });
    }
    for bbase in &mut machines {
        bbase.keys("w").screen();
    }
    let mut scores: Vec<usize> =
        rows(&home).iter().map(|row| row[7..10].parse().unwrap()).collect();
    scores.sort();
    assert_eq!(scores, Vec::from_iter(100..140));
}

#[test]
fn games_are_still_written_when_the_drive_comes_back_empty() {
    let home = Home::new();
    let mut bbase = open(&home);
    enter(&mut bbase, &[FIRST]);
    std::fs::rename(home.drive(), home.path().join("unplugged")).unwrap();
    std::fs::create_dir(home.drive()).unwrap();
    bbase.keys("w").screen();
    assert_eq!(rows(&home), [FIRST]);
}

#[test]
fn games_wait_under_their_own_files_long_name() {
    let home = Home::new();
    home.write("bowling ann.bcf", HEADER);
    let mut bbase = home.boot(&["bbase"]);
    enter(bbase.keys("f").line("bowling ann"), &[FIRST]);
    assert!(home.text("bowling ann.bbw").contains(FIRST));
    bbase.keys("w").screen();
    assert_eq!(home.text("bowling ann.bcf"), format!("{HEADER}{FIRST}\n"));
    assert!(!home.has("bowling ann.bbw"));
}

#[cfg(unix)]
#[test]
fn machines_that_share_only_a_mounted_folder_take_turns() {
    let home = Home::new();
    let mut machines =
        ["one", "two"].map(|drive| home.boot(&["--drive", drive, "--mount", "A=c", "bbase"]));
    for bbase in &mut machines {
        bbase.keys("f").line("a:ben");
        for _ in 0..30 {
            answer(bbase.keys("e"), FIRST).keys("Esc w");
        }
    }
    assert_eq!(machines.map(|bbase| bbase.power_off()), [0, 0]);
    assert_eq!(rows(&home).len(), 60);
}

#[test]
fn pins_points_out_games_that_were_never_written() {
    let home = Home::new();
    enter(&mut open(&home), &[FIRST]);
    assert!(home.run(&["p ben /calc"]).stdout.contains("BEN.BBW has games"));
    home.write("BEN.BCF", format!("{HEADER}{SECOND}\n"));
    let run = home.run(&["p ben /calc"]);
    assert!(run.stdout.contains("TOTAL PINS") && run.stdout.contains("BEN.BBW has games"));
}

#[test]
fn games_are_still_written_when_a_backup_is_restored_over_them() {
    let home = home_with(format!("{HEADER}{SECOND}\n"));
    let mut bbase = open(&home);
    enter(&mut bbase, &[FIRST]);
    std::fs::remove_file(home.drive().join("BEN.BBW")).unwrap();
    bbase.keys("w").screen();
    assert_eq!(rows(&home), [SECOND, FIRST]);
}

#[test]
fn games_never_go_to_a_file_that_took_the_place_of_their_own() {
    let home = Home::new();
    home.write("bowling ann.bcf", HEADER);
    let mut bbase = home.boot(&["bbase"]);
    bbase.keys("f").line("bowling ann").screen();
    std::fs::rename(home.drive().join("bowling ann.bcf"), home.drive().join("bowling bob.bcf"))
        .unwrap();
    enter(&mut bbase, &[FIRST]).keys("w").screen();
    assert_eq!(home.text("bowling bob.bcf"), HEADER);
    assert!(home.text("bowling ann.bcf").contains(FIRST));
}

#[test]
fn a_game_that_another_machine_has_corrected_or_deleted_does_not_come_back() {
    let corrected = FIRST.replace("099", "097");
    for keys in ["w l d", "l d"] {
        let home = Home::new();
        let mut first = open(&home);
        enter(&mut first, &[FIRST, SECOND]);
        let mut second = open(&home);
        second.keys(keys).line("y").keys("c Enter").line("97");
        second.keys(&"Enter ".repeat(7)).expect("is corrected").keys("w").screen();
        first.keys("w").expect("Nothing to write");
        assert_eq!(rows(&home), [&*corrected]);
    }
}

#[test]
fn a_repeated_score_outlives_the_removal_of_the_waiting_file_and_of_its_copy() {
    for removed in [&["BEN.BBW"][..], &["BEN.BBW", "BEN.BBK"]] {
        let home = Home::new();
        let mut bbase = open(&home);
        bbase.keys("e Enter").line("150 163").keys("Esc w e Enter").line("150 170").keys("Esc");
        bbase.screen();
        removed.iter().for_each(|name| std::fs::remove_file(home.drive().join(name)).unwrap());
        bbase.keys("w").expect("2 games written");
        let scores = Vec::from_iter(rows(&home).iter().map(|row| row[7..10].to_string()));
        assert_eq!(scores, ["150", "163", "150", "170"]);
    }
}

#[test]
fn version_1_of_the_spare_copy_stands_in_for_a_missing_or_damaged_waiting_file() {
    for damaged in [None, Some("BBASE UNWRITTEN GAMES, VERSION 1\nNOV-12 09")] {
        let home = Home::new();
        home.write("BEN.BBK", sample("bbase/V1.BBK"));
        damaged.inspect(|text| home.write("BEN.BBW", text));
        open(&home).keys("w").expect("2 games written");
        assert_eq!(rows(&home), [FIRST, "NOV-12-1989 158 - - - - - - -"]);
    }
}

#[test]
fn games_that_resume_discards_stay_discarded() {
    let home = Home::new();
    enter(&mut open(&home), &[FIRST]);
    home.boot(&["resume 1 /discard"]).line("y").expect("discarded");
    open(&home).keys("w").expect("Nothing to write");
}

#[test]
fn long_names_that_start_alike_are_separate_bowlers() {
    let home = Home::new();
    home.write("SEASON20.BCF", HEADER);
    let mut bbase = home.boot(&["bbase", "season2024"]);
    for (name, row) in [("Season2025", FIRST), ("Season2026", SECOND)] {
        bbase.keys("f").line(name).expect("If you meant C:\\SEASON20.BCF");
        enter(&mut bbase, &[row]).keys("w").expect(&format!("1 game written to {name}.BCF"));
        enter(&mut bbase, &[row]).keys("w").screen();
        assert!(home.text(&format!("{name}.BCF")).ends_with(&format!("=\n{row}\n{row}\n")));
    }
    assert_eq!(home.text("SEASON20.BCF"), HEADER);
}
