use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::support::Home;

#[test]
fn a_read_only_file_stays_whole() {
    let home = Home::new();
    home.write("KEEP.TXT", "keep");
    crate::support::make_read_only(&home.drive().join("KEEP.TXT"));
    let mut machine = home.boot(&[]);
    for command in
        ["echo x> keep.txt", "echo x>> keep.txt", "copy kase.bcf keep.txt", "del keep.txt"]
    {
        machine.line("cls").line(command).expect("Access denied");
        assert_eq!(home.text("KEEP.TXT"), "keep");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_and_no_litter() {
    let home = Home::new();
    home.write("BIG.TXT", "x".repeat(300_000));
    home.write("KEEP.TXT", "keep");
    let files = fs::read_dir(home.drive()).unwrap().count();
    let command = home.cramped(100, &["--script", "-"]);
    let mut machine = crate::support::Machine::start(command);
    for line in ["copy big.txt keep.txt", "type big.txt > keep.txt", "type big.txt >> keep.txt"] {
        machine.line("cls").line(line).expect("Insufficient disk space");
        assert_eq!(home.text("KEEP.TXT"), "keep");
    }
    assert_eq!(fs::read_dir(home.drive()).unwrap().count(), files);
}

#[test]
fn a_drive_that_vanishes_is_not_ready_until_it_is_back() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.screen();
    fs::rename(home.drive(), home.path().join("away")).unwrap();
    machine.line("cls").line("echo x> new.txt").expect("Not ready");
    assert!(!home.drive().exists());
    fs::rename(home.path().join("away"), home.drive()).unwrap();
    machine.keys("r").screen();
    assert_eq!(home.text("NEW.TXT"), "x\n");
}

#[test]
fn a_closed_standard_output_ends_the_run_with_one_line() {
    let home = Home::new();
    home.write("LOOP.BAT", ":again\r\necho more\r\ngoto again\r\n");
    let mut command = home.command(&["loop"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(1), 1), "{complaint}");
    assert!(complaint.contains("standard output"));
}

#[test]
fn two_machines_adding_to_one_file_and_one_printer_lose_no_line() {
    let home = Home::new();
    let mut machines = [home.boot(&[]), home.boot(&[])];
    for number in 0..50 {
        for (machine, name) in machines.iter_mut().zip(["A", "B"]) {
            machine.line(&format!("echo {name}{number}.>> both.txt"));
            machine.line(&format!("echo {name}{number}.> prn"));
        }
    }
    assert_eq!(machines.map(|machine| machine.power_off()), [0, 0]);
    for text in [home.text("BOTH.TXT"), home.printed(1)] {
        let lines: std::collections::HashSet<&str> = text.split_whitespace().collect();
        assert_eq!((lines.len(), text.split_whitespace().count()), (100, 100), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_first_boot_that_was_cut_short_is_finished_by_the_next() {
    let home = Home::bare();
    let output = home.cramped(4, &["ver"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(home.run(&["ver"]).status, Some(0));
    let fresh = Home::new();
    for entry in fs::read_dir(fresh.drive()).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        assert_eq!(home.bytes(&name), fresh.bytes(&name), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_machine_that_is_waiting_for_its_turn_can_be_switched_off() {
    use std::time::Duration;

    use rustix::process::Signal;

    use crate::support::wait_until;

    let home = Home::new();
    let mut machine = home.boot(&["--record", "keys.txt", "ted new.txt"]);
    machine.type_text("kept").keys("F7").expect("Save as");
    let turn = fs::File::open(home.drive()).unwrap();
    turn.lock().unwrap();
    machine.keys("Enter");
    // A signal that came before Enter was read would never meet the wait for the lock. The
    // recording shows when it has been read, and the sleep lets the save get as far as it can.
    let recording = home.path().join("keys.txt");
    wait_until("Enter is read", || fs::read_to_string(&recording).unwrap().contains("key Enter"));
    std::thread::sleep(Duration::from_millis(200));
    assert!(!home.has("NEW.TXT"), "TED saved without waiting for its turn");
    assert_eq!(machine.end_by(Signal::TERM), Some(Signal::TERM.as_raw()));
    home.boot(&["ted new.txt"]).expect("kept");
}
