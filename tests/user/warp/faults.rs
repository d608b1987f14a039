//! Logs that could not be written for a while, and saved games that were replaced meanwhile.

use std::fs;

use super::player::pass_until;
use super::{ALONE, DUEL, at_menu, entries, resume, start};
use crate::support::{Home, Machine, make_read_only};

const LOGS: [&str; 2] = ["WARP.ACT", "WARP.EVN"];

/// Makes the logs unwritable, and returns what mends that.
type Fault = fn(&Home) -> Box<dyn FnOnce()>;

const FAULTS: [Fault; 3] = [
    |home| move_away(home, ""),
    |home| move_away(home, "WARS"),
    |home| {
        let paths = LOGS.map(|log| home.drive().join("WARS").join(log));
        let before = paths.map(|path| (make_read_only(&path), path));
        Box::new(|| {
            before.into_iter().for_each(|(it, path)| fs::set_permissions(path, it).unwrap())
        })
    },
];

fn move_away(home: &Home, folder: &str) -> Box<dyn FnOnce()> {
    let here = if folder.is_empty() { home.drive() } else { home.drive().join(folder) };
    let away = home.path().join("away");
    fs::rename(&here, &away).unwrap();
    Box::new(|| fs::rename(away, here).unwrap())
}

/// Plays in `C:\WARS` with a `fault` in the middle, goes on with `end`, and returns both logs.
fn logs_after(fault: Option<Fault>, middle: fn(&mut Machine), end: fn(Machine)) -> [String; 2] {
    let home = Home::bare();
    home.write("WARS/NOTES.TXT", "");
    let mut machine = home.boot(&[]);
    machine.line("cd wars").line("warp /l /s").line("y").keys("1").line("AB11").expect("accepted");
    let mend = fault.map(|fault| fault(&home));
    middle(&mut machine);
    machine.screen();
    mend.into_iter().for_each(|mend| mend());
    end(machine);
    LOGS.map(|log| home.text(&format!("WARS/{log}")))
}

#[test]
fn entries_that_could_not_be_written_leave_no_gap_however_the_game_goes_on() {
    let middles: [fn(&mut Machine); 2] = [
        |machine| {
            machine.line("AC22").line("AD33").line("AE44").keys("Del");
            pass_until(machine, 17);
        },
        |machine| {
            machine.line("AC22").keys("F1 6").line("y").line("y").keys("1").line("AD33");
        },
    ];
    let ends: [fn(Machine); 4] = [
        |machine| assert_eq!(machine.power_off(), 0),
        |mut machine| drop(machine.line("AF5").screen()),
        |mut machine| drop(machine.keys("Ctrl+Break").screen()),
        |mut machine| drop(machine.keys("F1 8").line("y").keys("q").expect("C>").screen()),
    ];
    for middle in middles {
        for end in ends {
            let untroubled = logs_after(None, middle, end);
            assert!(untroubled[0].contains(" 33 "));
            for fault in FAULTS {
                assert_eq!(logs_after(Some(fault), middle, end), untroubled);
            }
        }
    }
}

#[test]
fn orders_given_while_the_drive_was_gone_are_kept_at_switch_off() {
    let (home, mut machine) = start("", ALONE);
    machine.screen();
    let mend = move_away(&home, "");
    machine.line("AB77").expect("accepted");
    mend();
    machine.power_off();
    resume(&home).keys("Shift+F9").expect("77");
}

#[test]
fn a_game_that_is_left_with_unwritten_entries_says_so_and_keeps_them() {
    let home = Home::bare();
    home.write("WARP.ACT/IN.WAY", "");
    let mut machine = at_menu(&home, "/l", ALONE);
    machine.keys("1").line("AB77").keys("F1 8").line("y").keys("q").expect("lack their last");
    machine.power_off();
    fs::remove_dir_all(home.drive().join("WARP.ACT")).unwrap();
    resume(&home).keys("q").expect_no("lack their last");
    assert_eq!(entries(&home, "WARP.ACT").len(), 1);
    home.boot(&["warp"]).expect_no("Resume");
}

#[test]
fn an_unwritten_entry_outlives_the_deleting_of_a_read_only_log() {
    let (home, mut machine) = start("/l", ALONE);
    machine.line("AB11").screen();
    let log = home.drive().join("WARP.ACT");
    let permissions = make_read_only(&log);
    machine.line("AC22").expect("Cannot write");
    fs::set_permissions(&log, permissions).and_then(|()| fs::remove_file(&log)).unwrap();
    machine.line("AD33").screen();
    assert_eq!(entries(&home, "WARP.ACT").len(), 2);
}

#[test]
fn saving_under_the_last_name_asks_if_anything_else_is_now_in_that_file() {
    let intruders: [fn(&Home); 3] = [
        |home| {
            drop(at_menu(home, "", DUEL).keys("9").line("war").line("y").expect("Saved").screen())
        },
        // The same war, taken further on another machine.
        |home| {
            let mut other = home.boot(&["warp", "war"]);
            other.keys("1").line("AB9").keys("F1 9").line("war").expect("Saved");
        },
        |home| home.write("WAR.WRP", "Dear diary"),
    ];
    for intrude in intruders {
        for was_loaded in [false, true] {
            let home = Home::bare();
            let mut machine = at_menu(&home, "", ALONE);
            machine.keys("9").line("war").expect("Saved");
            if was_loaded {
                machine.keys("8").line("y").keys("q").screen();
                machine = home.boot(&["warp", "war"]);
            }
            machine.expect("Main menu");
            intrude(&home);
            let other = home.bytes("WAR.WRP");
            machine.keys("9").line("war").expect("already exists").line("n").expect("what name");
            assert_eq!(home.bytes("WAR.WRP"), other);
            machine.line("war").line("y").expect("Saved").keys("9").line("war").expect("Saved");
            fs::remove_file(home.drive().join("WAR.WRP")).unwrap();
            machine.keys("9").line("war").expect("Saved");
        }
    }
}
