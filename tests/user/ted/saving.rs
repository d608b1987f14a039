use std::fs;
use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::{open, ted};
use crate::support::Home;

#[test]
fn f7_shows_the_name_and_the_old_file_becomes_bak() {
    let (home, mut ted) = ted("old");
    home.write("A.BAK", "older");
    assert_eq!(ted.type_text("new ").keys("F7").row(25), " Save as: A.TXT");
    assert_eq!(ted.keys("Enter").screen().trim(), "");
    assert_eq!([home.text("A.TXT"), home.text("A.BAK")], ["new old", "old"]);
}

#[test]
fn a_missing_file_starts_empty_and_is_not_made_until_f7() {
    let home = Home::new();
    let mut ted = open(&home);
    ted.line("one").screen();
    assert!(!home.has("A.TXT"));
    ted.keys("F7 Enter").screen();
    assert_eq!(home.bytes("A.TXT"), b"one\r\n");
    assert!(!home.has("A.BAK"));
}

#[test]
fn with_no_name_f7_asks_for_one_until_it_will_do() {
    let home = Home::new();
    let mut ted = home.boot(&["ted"]);
    ted.type_text("text").keys("F7 Enter").line("a*").expect("wildcard");
    ted.keys("Esc").type_text("s").keys("F7").line("b.txt").screen();
    assert_eq!(home.text("B.TXT"), "texts");
}

#[test]
fn typing_replaces_the_offered_name_and_backspace_edits_it() {
    let (home, mut ted) = ted("text");
    home.write("B.TXT", "other");
    ted.keys("x F7").line("b.txt").expect("It is now B.BAK");
    assert_eq!(["A.TXT", "B.TXT", "B.BAK"].map(|name| home.text(name)), ["text", "xtext", "other"]);
    open(&home).keys("F7 Backspace Backspace").line("mp").screen();
    assert_eq!(home.text("A.TMP"), "text");
}

#[test]
fn a_lower_case_host_file_gets_no_twin() {
    let home = Home::new();
    home.write("a.txt", "old");
    open(&home).keys("x F7 Enter").screen();
    assert_eq!(home.text("a.txt"), "xold");
    assert!(
        fs::read_dir(home.drive()).unwrap().flatten().all(|entry| entry.file_name() != "A.TXT")
    );
}

#[test]
fn editing_a_backup_keeps_a_backup_too() {
    let home = Home::new();
    home.write("A.BAK", "old");
    home.boot(&["ted", "a.bak"]).keys("x F7 Enter").screen();
    assert_eq!([home.text("A.BAK"), home.text("A.BK2")], ["xold", "old"]);
}

#[test]
fn a_read_only_file_is_left_and_the_text_goes_elsewhere() {
    let (home, mut ted) = ted("old");
    crate::support::make_read_only(&home.drive().join("A.TXT"));
    ted.keys("x F7 Enter").expect("Access denied").expect("xold");
    ted.line("z:b.txt").expect("Write protect").line("b.txt").screen();
    assert_eq!([home.text("A.TXT"), home.text("B.TXT")], ["old", "xold"]);
    assert!(!home.has("A.BAK"));
}

#[test]
fn nothing_is_replaced_unless_the_backup_can_be_made() {
    let (home, mut ted) = ted("old");
    fs::create_dir(home.drive().join("A.BAK")).unwrap();
    ted.keys("x F7 Enter").expect("A.BAK cannot be made").keys("Esc y").expect("xyold");
    assert_eq!(home.text("A.TXT"), "old");
}

/// A limit on the size of files simulates the full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_costs_neither_the_file_nor_its_backup_nor_the_text() {
    let home = Home::new();
    let old = format!("{}\nshort", "x".repeat(200_000));
    home.write("A.TXT", &old);
    home.write("A.BAK", "older");
    let limited = home.cramped(64, &["--script", "-", "ted", "a.txt"]);
    let mut ted = crate::support::Machine::start(limited);
    ted.keys("Down y F7 Enter").expect("Insufficient disk space").expect("yshort");
    ted.keys("Esc Up F9 F7 Enter").expect("A.BAK cannot be made").line("b.txt").screen();
    assert!(["A.TXT", "A.BAK", "B.TXT"].map(|name| home.text(name)) == [&old, "older", "yshort"]);
}

#[cfg(unix)]
#[test]
fn a_private_files_backup_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let (home, mut ted) = ted("old");
    fs::set_permissions(home.drive().join("A.TXT"), fs::Permissions::from_mode(0o600)).unwrap();
    ted.keys("x F7 Enter").screen();
    for name in ["A.TXT", "A.BAK"] {
        assert_eq!(
            fs::metadata(home.drive().join(name)).unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
}

#[test]
fn someone_elses_change_is_kept_and_reported() {
    let (home, mut first) = ted("old");
    first.keys("1").screen();
    open(&home).keys("2 F7 Enter").expect_no("someone else");
    first.keys("F7 Enter").expect("changed by someone else").expect("their version is now A.BAK");
    assert_eq!([home.text("A.TXT"), home.text("A.BAK")], ["1old", "2old"]);
}

/// The delays only spread the kills over the save; any outcome of the race must pass.
#[test]
fn a_kill_at_any_point_in_a_save_leaves_whole_files() {
    let old = "NOV-12 158 3 5 2 09 0 0 0.75\r\n".repeat(5_000);
    let new = format!("x{old}");
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut whole_save = Duration::ZERO;
    for round in 0..25 {
        let (home, mut ted) = ted(&old);
        home.write("A.BAK", "older");
        ted.keys("x F7").screen();
        let start = std::time::Instant::now();
        ted.keys("Enter");
        if round == 0 {
            ted.screen();
            whole_save = start.elapsed();
        } else {
            std::thread::sleep(whole_save.mul_f64(dice.random_range(0.0..1.2)));
        }
        ted.kill();
        let [file, backup] =
            ["A.TXT", "A.BAK"].map(|name| String::from_utf8(home.bytes(name)).unwrap());
        let not_yet = file == old && (backup == "older" || backup == old);
        assert!(not_yet || file == new && backup == old, "round {round}");
        if backup == old {
            assert_eq!(open(&home).row(1), "xNOV-12 158 3 5 2 09 0 0 0.75", "round {round}");
        }
    }
}
