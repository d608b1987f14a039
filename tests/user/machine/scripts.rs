use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::Home;

#[test]
fn screen_is_25_lines_with_no_trailing_blanks() {
    let run = Home::new().script(&["echo Grüße ½"], "screen\n");
    assert_eq!(run.stdout, format!("Grüße ½{}", "\n".repeat(25)));
}

#[test]
fn cells_is_video_memory_and_then_the_cursor() {
    let run = Home::new().script(&["echo", "Aü"], "cells\n");
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert_eq!(lines[0], format!("41078107{}", "2007".repeat(78)));
    assert_eq!(lines[1..25], vec!["2007".repeat(80); 24]);
    assert_eq!(lines[25..], ["cursor 2 1"]);
}

#[test]
fn a_failed_expect_shows_its_line_number_and_the_screen() {
    let run = Home::new().script(&[], "# A comment\n\nline echo seen\nexpect unseen\n");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("line 4") && run.stderr.contains("echo seen"), "{}", run.stderr);
}

#[test]
fn a_malformed_step_is_bad_usage() {
    let steps = ["dance", "key F13", "key", "wait soon", "pauses maybe", "screen 2", "seed 4"];
    for step in steps {
        let run = Home::new().script(&[], &format!("line cls\n{step}\n"));
        assert_eq!((run.status, run.stderr.lines().count()), (Some(2), 1), "{step}");
        assert!(run.stderr.contains("line 2"), "{}", run.stderr);
    }
}

#[test]
fn a_machine_that_is_off_can_be_read_but_not_typed_at() {
    let home = Home::new();
    assert_eq!(home.script(&[], "line echo last\nline exit\nexpect last\n").status, Some(0));
    assert_eq!(home.script(&[], "line exit\nkey Enter\n").status, Some(1));
}

#[test]
fn a_script_saved_by_notepad_runs() {
    let run = Home::new().script(&[], "\u{FEFF}line echo one two\r\nexpect one two\r\n");
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn cr_lf_and_both_each_end_one_line() {
    let run = Home::new().script(&[], "line echo a\rline echo b\r\n\n\rexpect b\nexpect unseen\r");
    assert!(run.stderr.contains("line 6: expected \"unseen\","), "{}", run.stderr);
}

#[test]
fn a_piped_step_runs_at_its_cr_and_a_late_lf_is_not_a_line() {
    let home = Home::new();
    let mut command = home.command(&["--script", "-", "echo", "seen"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut steps = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    steps.write_all(b"screen\r").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "seen");
    steps.write_all(b"\ndance\r").unwrap();
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.contains("line 2"), "{errors}");
}

#[test]
fn wait_moves_the_clock_and_the_date_flag_wins_over_the_step() {
    let steps = "date 2001-01-01\nwait 90000\nline prompt $d $t\nexpect 12-16-1989  0:01:30\n";
    let run = Home::new().script(&[], steps);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
}

#[test]
fn pauses_pass_unseen_unless_they_are_on() {
    let home = Home::new();
    let question = home.boot(&["warp"]).screen();
    let mut machine = home.boot(&[]);
    let banner = machine.step("pauses on").line("warp").screen();
    assert_ne!(banner, question);
    assert_eq!(machine.step("wait 60000").screen(), question);
}

#[test]
fn a_recording_replays_to_the_same_cells_and_paper() {
    let steps = "wait 1234\nline prompt $t$g\ntype echo Grüße > A.TXT\nkey Enter\nline dir a.txt\n\
                 line cls\nline warp /c /s\nline Y\nkey 2 1\ntype AB12\nkey Enter\nwait 700\n\
                 key F2 Space Space F2 Space Shift+PrtSc Ctrl+Break\nline echo done\n";
    let (first, second) = (Home::new(), Home::new());
    let played = first.script(&["--seed", "77", "--record", "run.txt"], &format!("{steps}cells\n"));
    let recording = fs::read_to_string(first.path().join("run.txt")).unwrap();
    fs::write(second.path().join("run.txt"), recording + "cells\n").unwrap();
    let mut replay = std::process::Command::new(env!("CARGO_BIN_EXE_dosette"));
    replay.current_dir(second.path()).args(["--drive", "c", "--script", "run.txt"]);
    assert_eq!(String::from_utf8(replay.output().unwrap().stdout).unwrap(), played.stdout);
    assert_eq!(played.status, Some(0));
    assert_ne!(first.printed(1), "");
    assert_eq!(second.printed(1), first.printed(1));
}

#[test]
fn a_recording_never_overwrites_the_script_that_is_running() {
    let home = Home::new();
    fs::write(home.path().join("run.txt"), "line ver\n").unwrap();
    assert_eq!(home.run(&["--script", "run.txt", "--record", "./run.txt"]).status, Some(2));
    assert_eq!(fs::read_to_string(home.path().join("run.txt")).unwrap(), "line ver\n");
}
