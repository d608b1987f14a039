//! `--xt`: the slow boot and the slow console. Time is the script's virtual clock.

use std::fs;

use crate::support::{Home, Machine};

/// An XT at a cleared prompt, with steps running during its pauses.
fn at_prompt(home: &Home) -> Machine {
    let mut machine = home.boot(&["--xt"]);
    machine.line("").line("").line("cls").step("pauses on");
    machine
}

fn home_with_long_file() -> Home {
    let home = Home::new();
    home.write("LONG.TXT", (1..=200).map(|n| format!("line {n:03}.\r\n")).collect::<String>());
    home
}

#[test]
fn the_memory_is_counted_and_the_date_and_time_are_asked_before_autoexec() {
    let home = Home::new();
    let mut machine = home.boot(&["--xt"]);
    machine.step("pauses on").expect("016 KB OK");
    machine.step("wait 4000").expect("336 KB OK").step("wait 4000").expect("640 KB OK");
    machine.step("pauses off").step("wait 700").expect_no("KB OK");
    machine.expect("Current date is Sat 12-16-1989").expect_no("WARP").line("3-8-83");
    machine.expect("Enter new time:").line("9:30").expect("WARP /C");
    machine.line("prompt $d $t").expect("Tue  3-08-1983  9:30:");
}

#[test]
fn any_key_skips_the_count_and_is_used_up() {
    for key in ["x", "Enter", "Ctrl+Break"] {
        let home = Home::new();
        let mut machine = home.boot(&["--xt"]);
        machine.step("pauses on").step("wait 500").keys(key).step("wait 200");
        assert!(machine.screen().trim_end().ends_with("(mm-dd-yy):"), "{key}");
    }
}

#[test]
fn a_reboot_asks_again_but_does_not_count_again() {
    let home = Home::new();
    let mut machine = at_prompt(&home);
    machine.keys("Ctrl+Alt+Del").expect_no("KB OK").step("wait 1000").expect("Enter new date");
}

#[test]
fn a_command_starts_at_once_and_still_needs_no_display() {
    let home = Home::new();
    let run = home.run(&["--xt", "type kase.bcf"]);
    assert_eq!((run.status, run.stdout), (Some(0), home.text("KASE.BCF")));
}

#[test]
fn text_takes_its_time_and_keys_typed_meanwhile_wait_their_turn() {
    let home = home_with_long_file();
    let mut machine = at_prompt(&home);
    // Each line takes 30 ms: ten for its characters and its CR, and twenty for its LF.
    machine.line("type long.txt").step("wait 1000").expect("line 033.").expect_no("line 035.");
    machine.line("ver").step("wait 1000").expect_no("line 100.");
    machine.step("wait 5000").expect("line 200.").expect("MS-DOS Version");

    let mut usual = home.boot(&[]);
    usual.step("pauses on").line("type long.txt").expect("line 200.");
}

#[test]
fn a_break_into_slow_text_is_recorded_and_replayed_exactly() {
    let steps = "line\nline\nline prompt $t$g\npauses on\nline type long.txt\nwait 2000\n\
                 key Ctrl+c\nwait 500\nline ver\nwait 500\nscreen\n";
    let (first, second) = (home_with_long_file(), home_with_long_file());
    let played = first.script(&["--xt", "--record", "run.txt"], steps).stdout;
    assert!(played.contains("^C") && played.contains("line 060.") && played.contains("MS-DOS"));
    let recording = fs::read_to_string(first.path().join("run.txt")).unwrap();
    assert_eq!(second.script(&["--xt"], &(recording + "screen\n")).stdout, played);
}

#[test]
fn only_an_xt_beeps_as_it_boots() {
    for (flags, beeps) in [(&["--xt"][..], true), (&[], false)] {
        let home = Home::new();
        home.script(&[&["--speaker", "out.wav"], flags].concat(), "");
        let size = fs::metadata(home.path().join("out.wav")).map_or(0, |file| file.len());
        assert_eq!(size > 1000, beeps);
    }
}
