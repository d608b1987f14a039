//! Ctrl+Break while another machine has a lock and does not let go.

use std::fs::File;

use crate::support::{Home, Machine};

/// Presses Enter, which starts the wait. The break is typed with it, as a script gets no further
/// step until the wait is over.
fn enter_and_break(machine: &mut Machine) -> &mut Machine {
    machine.keys("Enter Ctrl+Break")
}

#[test]
fn a_finished_game_is_kept_until_bbase_gets_its_turn_or_is_switched_off() {
    for lock_is_released in [true, false] {
        let home = Home::new();
        let mut bbase = home.boot(&["bbase", "ben"]);
        bbase.keys("e");
        for column in "NOV-12 099 7 2 1 09 0 0".split(' ') {
            bbase.line(column);
        }
        bbase.type_text("0.75").screen();
        let mut lock = Some(home.lock_drive());
        enter_and_break(&mut bbase).expect("in memory only");
        assert!(!home.has("BEN.BBW"));
        if lock_is_released {
            lock = None;
            bbase.keys("w").screen();
        }
        // A script's end is not noticed during a wait for a lock, but a signal is.
        #[cfg(unix)]
        bbase.end_by(rustix::process::Signal::TERM);
        drop(lock);
        #[cfg(not(unix))]
        bbase.power_off();
        home.boot(&["bbase", "ben"]).keys("w").screen();
        assert_eq!(home.text("BEN.BCF").matches("NOV-12 099 7 2 1 09 0 0 0.75").count(), 1);
    }
}

#[test]
fn a_finished_order_reaches_warps_log_when_the_game_is_resumed() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    for line in ["warp /l", "1", "12", "n", "n", "KIRK", "y"] {
        machine.line(line);
    }
    machine.keys("1").type_text("AC123").screen();
    let lock = home.lock_drive();
    enter_and_break(&mut machine).expect(r"C:\>");
    assert!(!home.text("WARP.ACT").contains(" 123 "));
    drop(lock);
    machine.line("warp").expect("Resume").line("y").screen();
    assert_eq!(home.text("WARP.ACT").matches(" 123 ").count(), 1);
}

#[test]
fn teds_text_comes_back_and_its_file_is_untouched() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("ted new.txt").type_text("kept").keys("F7").expect("Save as");
    let _lock = home.lock_drive();
    enter_and_break(&mut machine).expect(r"C:\>");
    assert!(!home.has("NEW.TXT"));
    machine.line("ted new.txt").expect("Resume").line("y").expect("kept");
}

#[test]
fn an_addition_to_a_locked_file_is_given_up_whole() {
    let home = Home::new();
    home.write("LOG.TXT", "old\r\n");
    let lock = File::open(home.drive().join("LOG.TXT")).unwrap();
    lock.lock().unwrap();
    let mut machine = home.boot(&[]);
    enter_and_break(machine.type_text("echo dropped>> log.txt")).expect("^C");
    drop(lock);
    machine.line("echo new>> log.txt").screen();
    assert_eq!(home.text("LOG.TXT"), "old\nnew\n");
}
