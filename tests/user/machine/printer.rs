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
fn redirected_text_goes_on_down_the_same_page() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("echo one> prn").line("echo two>> lpt1").line("echo three> prn").screen();
    assert_eq!(home.printed(1), "one\ntwo\nthree\n\x0C");
    assert_eq!(machine.power_off(), 0);
    assert_eq!(home.printed(1), "one\ntwo\nthree\n\x0C");
}

#[test]
fn going_on_down_a_page_takes_nothing_of_anyone_elses_out_of_the_file() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("echo one> prn").screen();
    home.run(&["echo other> prn"]);
    machine.line("echo two> prn").screen();
    assert_eq!(home.printed(1), "one\n\x0Cother\n\x0Ctwo\n\x0C");
}

#[test]
fn overstrike_is_resolved() {
    for (sent, read) in [
        ("B\x08Bold\r\n", "Bold\n"),
        ("_\x08u_\x08n d\x08_\r\n", "un d\n"),
        ("two words\r_________\r\n", "two words\n"),
        ("_____\rfirst\r\n", "first\n"),
        ("twice\rtwice\r\n", "twice\n"),
        ("left\r      right\r\n", "left  right\n"),
        ("Name: ____\r\n", "Name: ____\n"),
        ("one\rtwo\r\n", "one\ntwo\n"),
    ] {
        let home = Home::new();
        home.write("JOB.PRN", sent);
        home.run(&["copy job.prn lpt1"]);
        assert_eq!(home.printed(1), format!("{read}\x0C"));
    }
}

#[test]
fn a_file_prints_the_same_however_it_was_saved() {
    let utf16 = "\u{FEFF}\x1BEcafé\r\n--\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [&b"\x1BEcaf\x82\r\n--\r\n\x1Ajunk"[..], b"caf\xC3\xA9\n--", b"caf\x82\r--\r"];
    let windows = b"caf\xE9\r\r\n--\r\r\n".to_vec();
    for saved in others.map(Vec::from).into_iter().chain([utf16, windows]) {
        let home = Home::new();
        home.write("JOB.TXT", saved);
        home.run(&["print job.txt"]);
        assert_eq!(home.printed(1), "café\n--\n\x0C");
    }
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
