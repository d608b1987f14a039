use std::fs;

use crate::support::{Home, project_file};

#[test]
fn a_missing_or_empty_drive_is_filled_and_any_other_is_left_alone() {
    let shipped = fs::read_dir(project_file("dos")).unwrap().count();
    for made_first in [false, true] {
        let home = Home::bare();
        if made_first {
            fs::create_dir(home.drive()).unwrap();
        }
        assert_eq!(home.run(&["ver"]).status, Some(0));
        assert_eq!(home.bytes("KASE.BCF"), fs::read(project_file("dos/KASE.BCF")).unwrap());
        assert!(fs::read_dir(home.drive()).unwrap().count() >= shipped);
    }
    let home = Home::bare();
    home.write("MINE.TXT", "mine");
    assert_eq!(home.run(&["ver"]).status, Some(0));
    assert_eq!(fs::read_dir(home.drive()).unwrap().count(), 1);
}

#[test]
fn a_command_that_never_waits_streams_its_text_and_needs_no_display() {
    let run = Home::new().run(&["echo", "Hello", "there"]);
    assert_eq!(
        (run.status, run.stdout.as_str(), run.stderr.as_str()),
        (Some(0), "Hello there\n", "")
    );
}

#[test]
fn a_command_reads_config_sys_but_not_autoexec_bat() {
    let home = Home::new();
    home.write("AUTOEXEC.BAT", "ECHO ran > RAN.TXT\r\n");
    home.write("RED.ANS", "\x1B[31mred");
    let mut machine = home.boot(&["type", "red.ans"]);
    assert_eq!(machine.cells().rows[0][0], (b'r', 0x04));
    assert!(!home.has("RAN.TXT"));
}

#[test]
fn waiting_with_no_display_or_terminal_is_one_line_with_the_cure() {
    let run = Home::new().run(&[]);
    assert_eq!(run.status, Some(1));
    assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
    assert!(run.stderr.contains("--script"), "{}", run.stderr);
}

#[test]
fn bad_usage_is_status_2_and_one_line_that_names_the_fault() {
    let cases: [(&[&str], &str); 7] = [
        (&["--adapter", "vga"], "cga, ega, mono"),
        (&["--seed", "many"], "--seed"),
        (&["--date", "1989-02-30"], "YYYY-MM-DD"),
        (&["--mount", "A"], "A=."),
        (&["--mount", "Z=."], "built in"),
        (&["--scale", "0"], "--scale"),
        (&["--colour"], "--colour"),
    ];
    for (args, named) in cases {
        let run = Home::new().run(args);
        assert_eq!((run.status, run.stderr.lines().count()), (Some(2), 1), "{}", run.stderr);
        assert!(run.stderr.contains(named), "{}", run.stderr);
    }
}

#[test]
fn a_folder_or_script_that_cannot_be_used_is_status_1_and_is_named() {
    let home = Home::new();
    let cases: [&[&str]; 4] = [
        &["--mount", "A=nowhere", "ver"],
        &["--script", "nowhere"],
        &["--record", "nowhere/run.txt", "ver"],
        &["--drive", "c/KASE.BCF/nowhere", "ver"],
    ];
    for args in cases {
        let run = home.run(args);
        assert_eq!((run.status, run.stderr.lines().count()), (Some(1), 1), "{}", run.stderr);
        assert!(run.stderr.contains("nowhere"), "{}", run.stderr);
    }
}

#[test]
fn version_help_and_completions_touch_no_drive() {
    let home = Home::bare();
    assert_eq!(home.run(&["--version"]).stdout, format!("dosette {}\n", env!("CARGO_PKG_VERSION")));
    assert!(home.run(&["--help"]).stdout.contains("--lpt1"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(home.run(&["--completions", shell]).stdout.contains("adapter"), "{shell}");
    }
    assert!(!home.drive().exists());
}
