use std::fs;

use crate::support::Home;

#[test]
fn no_capture_is_made_until_something_prints() {
    let home = Home::new();
    home.boot(&[]).line("dir").line("copy nul lpt1").screen();
    assert!(!home.capture(1).exists());
}

#[test]
fn jobs_are_added_and_each_ends_with_one_form_feed() {
    let home = Home::new();
    home.write("PAGE.TXT", "ends a page\r\n\x0C");
    fs::write(home.capture(1), "old\n").unwrap();
    let mut machine = home.boot(&[]);
    machine.line("echo one> prn").line("copy page.txt lpt1").line("echo two> lpt2").screen();
    assert_eq!(home.printed(1), "old\none\n\x0Cends a page\n\x0C");
    assert_eq!(home.printed(2), "two\n\x0C");
}

#[test]
fn a_capture_that_was_deleted_is_made_again() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("echo one> prn").screen();
    fs::remove_file(home.capture(1)).unwrap();
    machine.line("echo two> prn").screen();
    assert_eq!(home.printed(1), "two\n\x0C");
}

#[test]
fn epson_codes_leave_no_litter_and_wide_lines_stay_whole() {
    let home = Home::new();
    let wide = "x".repeat(132);
    let codes = b"\x1B@\x0F\x1BE\x1B-1\xC9\xCD\xBB\x1BK\x02\x00AB\x1BD\x08\x10\x00\x82\x12\r\n";
    home.write("JOB.PRN", [codes, wide.as_bytes(), b"\r\n"].concat());
    assert_eq!(home.run(&["copy", "/b", "job.prn", "lpt1"]).status, Some(0));
    assert_eq!(home.printed(1), format!("╔═╗é\n{wide}\n\x0C"));
}

#[test]
fn shift_prtsc_prints_the_screen_and_leaves_it_alone() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    let before = machine.screen();
    assert_eq!(machine.keys("Shift+PrtSc").screen(), before);
    assert_eq!(home.printed(1), before + "\x0C");
}

#[test]
fn a_capture_that_cannot_be_written_can_be_retried() {
    let home = Home::new();
    let mut machine = home.boot(&["--lpt1", "tray/paper.txt"]);
    machine.line("echo kept> prn").expect("Write fault error writing device PRN");
    machine.keys("r").expect("Abort, Retry");
    fs::create_dir(home.path().join("tray")).unwrap();
    machine.keys("r").expect_no("Abort, Retry");
    let paper = fs::read_to_string(home.path().join("tray/paper.txt")).unwrap();
    assert_eq!(paper.replace('\r', ""), "kept\n\x0C");
}

#[test]
fn an_aborted_job_does_not_turn_up_in_the_next_one() {
    let home = Home::new();
    fs::create_dir(home.capture(1)).unwrap();
    let mut machine = home.boot(&[]);
    machine.line("echo dropped> prn").expect("Abort, Retry").keys("a").expect_no("Abort, Retry");
    fs::remove_dir(home.capture(1)).unwrap();
    machine.line("echo next> prn").screen();
    assert_eq!(home.printed(1), "next\n\x0C");
}

#[test]
fn a_long_job_is_aborted_by_one_answer() {
    let home = Home::new();
    home.write("LONG.TXT", "a line\r\n".repeat(20_000));
    let mut machine = home.boot(&["--lpt1", "missing/paper.txt"]);
    machine.line("copy long.txt lpt1").expect("Abort, Retry").keys("a").expect_no("Abort, Retry");
    assert_eq!(machine.power_off(), 0);
}

#[test]
fn with_no_display_a_capture_that_cannot_be_written_is_named() {
    let run = Home::new().run(&["--lpt1", "missing/paper.txt", "copy config.sys lpt1"]);
    assert_eq!((run.status, run.stderr.lines().count()), (Some(1), 1));
    assert!(run.stderr.contains("cannot print to missing/paper.txt"), "{}", run.stderr);
}

#[test]
fn the_help_names_the_captures_that_this_system_gets() {
    let help = Home::new().run(&["--help"]).stdout;
    for port in [1, 2] {
        assert!(help.contains(&crate::support::capture_name(port)), "{help}");
    }
}
