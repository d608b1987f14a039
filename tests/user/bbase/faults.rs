//! Disks that refuse, damaged files, and the limits.

use super::{FIRST, HEADER, SECOND, enter, home_with, open, rows};
use crate::support::{Home, Machine};

#[test]
fn a_read_only_file_stays_whole_until_it_can_be_written() {
    let home = home_with(HEADER);
    let path = home.drive().join("BEN.BCF");
    let writable = crate::support::make_read_only(&path);
    let mut bbase = open(&home);
    enter(&mut bbase, &[FIRST]).keys("q").line("y").expect("read-only").expect("MENU");
    assert_eq!(home.text("BEN.BCF"), HEADER);
    std::fs::set_permissions(&path, writable).unwrap();
    bbase.keys("w").expect("1 game written");
    assert_eq!(rows(&home), [FIRST]);
}

#[test]
fn games_that_no_disk_has_taken_are_guarded_and_can_go_to_another_file() {
    let home = Home::new();
    let mut bbase = home.boot(&["bbase", "z:kase"]);
    enter(&mut bbase, &[FIRST, SECOND]).expect("would not take 2 games");
    bbase.keys("w").expect("Write protect").keys("Ctrl+Break").expect("in memory only");
    bbase.keys("q").line("n").expect("lose the games").line("n");
    bbase.keys("f").line("ben").line("n").expect("The file is still KASE.BCF");
    bbase.keys("f").line("ben").line("y").keys("w").screen();
    assert_eq!(rows(&home), [FIRST, SECOND]);
}

/// Enters one game on a diskette, takes that out, and enters another.
fn with_the_diskette_out(home: &Home) -> Machine {
    std::fs::create_dir(home.path().join("a")).unwrap();
    let mut bbase = home.boot(&["--mount", "A=a", "bbase", "a:ben"]);
    enter(&mut bbase, &[FIRST]);
    std::fs::rename(home.path().join("a"), home.path().join("away")).unwrap();
    enter(&mut bbase, &[SECOND]).expect("would not take 1 game");
    bbase
}

fn put_the_diskette_back(home: &Home) {
    std::fs::rename(home.path().join("away"), home.path().join("a")).unwrap();
}

#[test]
fn games_outlive_a_drive_that_goes_away_for_a_while() {
    let home = Home::new();
    let mut bbase = with_the_diskette_out(&home);
    bbase.keys("w").expect("Not ready");
    put_the_diskette_back(&home);
    bbase.keys("w").screen();
    assert_eq!(home.text("../a/BEN.BCF"), format!("{HEADER}{FIRST}\n{SECOND}\n"));
}

#[test]
fn games_that_the_disk_refused_are_tried_again_at_switch_off() {
    for last_keys in ["Esc", "e", "Ctrl+Break"] {
        let home = Home::new();
        let mut bbase = with_the_diskette_out(&home);
        put_the_diskette_back(&home);
        bbase.keys(last_keys);
        bbase.power_off();
        assert!(home.text("../a/BEN.BBW").ends_with(&format!("1\n{FIRST}\n{SECOND}\n")));
    }
}

/// A limit on the size of files stands in for the full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_costs_neither_the_file_nor_the_games() {
    let home = Home::new();
    let old = HEADER.to_string() + &format!("{SECOND}\n").repeat(5000);
    home.write("KASE.BCF", &old);
    let limited = home.cramped(64, &["--script", "-", "bbase", "kase"]);
    let mut bbase = Machine::start(limited);
    enter(&mut bbase, &[FIRST]).keys("w").expect("Insufficient disk space");
    bbase.keys("f").line("ben").line("y").keys("w").screen();
    assert!(home.text("KASE.BCF") == old && !home.has("KASE.BBW"));
    assert_eq!(rows(&home), [FIRST]);
}

#[test]
fn a_damaged_waiting_file_is_set_aside_and_its_whole_rows_are_kept() {
    let home = Home::new();
    let damaged = format!("BBASE UNWRITTEN GAMES, VERSION 1\n{FIRST}\n{}", &SECOND[..28]);
    home.write("BEN.BBW", &damaged);
    home.write("BEN.BAD", "an earlier one");
    open(&home).expect("BEN.BBW is damaged, and is set aside as BEN.001").keys("w").screen();
    assert_eq!([home.text("BEN.BAD"), home.text("BEN.001")], ["an earlier one", &damaged]);
    assert_eq!(rows(&home), [FIRST]);
}

#[test]
fn a_newer_waiting_file_and_a_score_file_that_is_no_text_are_left_alone() {
    let newer = "BBASE UNWRITTEN GAMES, VERSION 2\nsomething new";
    for (name, content, cause) in
        [("BEN.BBW", newer, "from a newer BBASE"), ("BEN.BCF", "PK\x03\x04", "Not a text file")]
    {
        let home = Home::new();
        home.write(name, content);
        open(&home).expect(cause).expect("File name:").expect("No file is set");
        assert_eq!(home.text(name), content);
    }
}

#[test]
fn a_file_over_64_mb_is_refused_with_the_limit() {
    let home = Home::new();
    for name in ["BEN.BCF", "BIG.CSV"] {
        std::fs::File::create(home.drive().join(name)).unwrap().set_len(65 << 20).unwrap();
    }
    open(&home).expect("the limit is 64 MB");
    assert!(home.run(&["bbase", "/import", "big", "kase"]).stdout.contains("the limit is 64 MB"));
}

#[test]
fn a_damaged_spare_copy_is_set_aside_only_if_it_is_all_that_is_left() {
    let home = Home::new();
    enter(&mut open(&home), &[FIRST, SECOND]);
    let damaged = home.text("BEN.BBK").replace("224", "2 24").replace('\n', "  \n");
    home.write("BEN.BBK", &damaged);
    open(&home).expect("2 games not yet written").expect_no("damaged");
    home.write("BEN.BBK", &damaged);
    std::fs::remove_file(home.drive().join("BEN.BBW")).unwrap();
    open(&home).expect("BEN.BBK is damaged, and is set aside as BEN.BAD").keys("w").screen();
    assert_eq!(rows(&home), [FIRST]);
}
