//! Printing to a capture whose name ends in `.pdf`.

mod characters;
mod codes;
mod reader;

use std::fs;

use crate::support::{Home, Machine};
use reader::Page;

const TO_PDF: [&str; 2] = ["--lpt1", "out.pdf"];

fn pages(home: &Home, name: &str) -> Vec<Page> {
    reader::pages(&home.path().join(name))
}

/// The pages, with `|` between them.
fn text(home: &Home, name: &str) -> String {
    Vec::from_iter(pages(home, name).iter().map(|page| page.lines.join("\n"))).join("|")
}

/// Prints one job, and returns when the machine next waits.
fn print(home: &Home, machine: &mut Machine, job: impl AsRef<[u8]>) {
    home.write("JOB.TXT", job);
    machine.line("copy /b job.txt lpt1").screen();
}

fn printed(job: impl AsRef<[u8]>) -> Vec<Page> {
    let home = Home::new();
    print(&home, &mut home.boot(&TO_PDF), job);
    pages(&home, "out.pdf")
}

fn numbered_lines(count: usize) -> String {
    (1..=count).map(|n| format!("line {n}\r\n")).collect()
}

#[test]
fn every_character_reads_as_it_does_in_a_text_capture() {
    let home = Home::new();
    let characters: Vec<u8> = (1..=6).chain([0x10, 0x1E, 0x1F]).chain(0x20..=0xFF).collect();
    let job = characters.chunks(40).collect::<Vec<_>>().join(&b"\r\n  "[..]);
    print(&home, &mut home.boot(&TO_PDF), &job);
    print(&home, &mut home.boot(&[]), &job);
    assert!(home.printed(1).contains("░▒▓│┤"));
    assert_eq!(text(&home, "out.pdf") + "\n\x0C", home.printed(1));
}

#[test]
fn a_page_holds_66_lines_or_ends_at_a_form_feed() {
    let lengths = |job| Vec::from_iter(printed(job).iter().map(|page| page.lines.len()));
    assert_eq!(lengths(numbered_lines(66)), [66]);
    assert_eq!(lengths(numbered_lines(133)), [66, 66, 1]);
    assert_eq!(lengths(numbered_lines(66) + "\x0Ca\x0C\x0C\r\nb"), [66, 1, 0, 2]);
}

#[test]
fn a_wide_line_condenses_its_own_page_and_no_other() {
    let (fits, wide) = ("x".repeat(80) + "    ", "x".repeat(81));
    let pages = printed(format!("{fits}\x0Ctitle\r\n{wide}\x0Ca\tb"));
    let pitches = |page: &Page| Vec::from_iter(page.runs.iter().map(|run| run.pitch));
    assert_eq!(Vec::from_iter(pages.iter().map(pitches)), [&[72][..], &[42, 42], &[72]]);
    assert_eq!(pages[2].lines, ["a       b"]);
}

#[test]
fn a_wide_line_condenses_what_its_page_already_has_on_disk() {
    let home = Home::new();
    let mut machine = home.boot(&TO_PDF);
    machine.line("echo one>prn").line(&format!("echo {}>prn", "x".repeat(100))).screen();
    let [page] = &pages(&home, "out.pdf")[..] else { panic!("there should be one page") };
    assert_eq!(Vec::from_iter(page.runs.iter().map(|run| run.pitch)), [42, 42]);
}

#[test]
fn a_long_job_keeps_every_line_whole() {
    let job = numbered_lines(66 * 300);
    assert!(printed(&job).iter().flat_map(|page| &page.lines).eq(job.lines()));
}

#[test]
fn redirected_text_shares_a_sheet_and_a_job_has_its_own() {
    let home = Home::new();
    home.write("HALF.TXT", "thr");
    let mut machine = home.boot(&TO_PDF);
    machine.line("echo one>prn").line("echo two>prn").line("type half.txt>prn").screen();
    assert_eq!(text(&home, "out.pdf"), "one\ntwo\nthr");
    machine.line("echo ee>prn");
    print(&home, &mut machine, "job");
    machine.line("echo after>prn");
    assert_eq!(machine.power_off(), 0);
    assert_eq!(text(&home, "out.pdf"), "one\ntwo\nthree|job|after");
}

#[test]
fn there_are_three_papers() {
    for (flags, size, is_decorated) in [
        (&[][..], (612.0, 792.0), false),
        (&["--paper", "letter"], (612.0, 792.0), false),
        (&["--paper", "A4"], (595.28, 841.89), false),
        (&["--paper", "fanfold"], (684.0, 792.0), true),
    ] {
        let home = Home::new();
        print(&home, &mut home.boot(&[&TO_PDF, flags].concat()), numbered_lines(67));
        let pages = pages(&home, "out.pdf");
        assert_eq!(Vec::from_iter(pages.iter().map(|page| page.lines.len())), [66, 1]);
        assert!(pages.iter().all(|page| page.size == size && page.is_decorated == is_decorated));
    }
    let run = Home::new().run(&["--paper", "legal", "ver"]);
    assert!(run.stderr.contains("letter, a4, fanfold"), "{}", run.stderr);
}

#[test]
fn a_line_over_132_columns_goes_on_below() {
    let (x, y) = ("x".repeat(132), "y".repeat(132));
    assert_eq!(printed(format!("{x}\r\n{y}{y} z"))[0].lines, [&x, &y, &y, " z"]);
}

#[test]
fn a_job_in_progress_is_on_disk_at_each_wait_and_survives_a_kill() {
    let home = Home::new();
    let mut machine = home.boot(&TO_PDF);
    machine.line("copy con lpt1").line("one").screen();
    assert_eq!(text(&home, "out.pdf"), "one");
    machine.line("two").screen();
    machine.kill();
    assert_eq!(text(&home, "out.pdf"), "one\ntwo");
}

#[test]
fn a_kill_in_the_middle_of_a_long_job_leaves_its_first_pages() {
    let home = Home::new();
    let job = numbered_lines(40_000);
    home.write("JOB.TXT", &job);
    for size in [1, 700_000, 1_400_000] {
        let name = format!("{size}.pdf");
        let mut machine = home.boot(&["--lpt1", &name]);
        machine.line("copy job.txt lpt1");
        let began = std::time::Instant::now();
        while !fs::metadata(home.path().join(&name)).is_ok_and(|file| file.len() >= size) {
            assert!(began.elapsed().as_secs() < 60, "nothing was printed");
            std::thread::yield_now();
        }
        machine.kill();
        let text = text(&home, &name).replace(['|', '\n'], "\r\n");
        assert!(text.starts_with("line 1") && job.starts_with(&text));
    }
}

#[test]
fn the_thousandth_job_adds_no_more_than_an_early_one() {
    let home = Home::new();
    let mut machine = home.boot(&TO_PDF);
    let mut size_after = |jobs| {
        machine.keys(&"Shift+PrtSc ".repeat(jobs)).screen();
        fs::metadata(home.path().join("out.pdf")).unwrap().len()
    };
    let [a, b, c, d] = [1, 256, 512, 256].map(&mut size_after);
    assert!(d - c < (b - a) * 11 / 10, "{} then {}", b - a, d - c);
    assert_eq!(pages(&home, "out.pdf").len(), 1025);
}

#[test]
fn no_file_is_made_until_something_prints_and_none_is_replaced() {
    let home = Home::new();
    fs::write(home.path().join("Out.PDF"), "precious").unwrap();
    for (job, name) in [("one", "Out-2.PDF"), ("two", "Out-3.PDF")] {
        let mut machine = home.boot(&["--lpt1", "Out.PDF"]);
        machine.screen();
        assert!(!home.path().join(name).exists());
        print(&home, &mut machine, job);
        assert_eq!(text(&home, name), job);
    }
    assert_eq!(fs::read(home.path().join("Out.PDF")).unwrap(), b"precious");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 4);
}

#[test]
fn a_deleted_file_is_made_again_and_one_that_was_changed_is_left_alone() {
    let home = Home::new();
    let (mut machine, path) = (home.boot(&TO_PDF), home.path().join("out.pdf"));
    print(&home, &mut machine, "one");
    fs::remove_file(&path).unwrap();
    print(&home, &mut machine, "two");
    print(&home, &mut machine, "three");
    assert_eq!(text(&home, "out.pdf"), "two|three");
    let other = vec![b'x'; fs::read(&path).unwrap().len()];
    fs::write(&path, &other).unwrap();
    print(&home, &mut machine, "four");
    assert_eq!(text(&home, "out-2.pdf"), "four");
    assert_eq!(fs::read(&path).unwrap(), other);
}

#[test]
fn both_printers_can_share_one_file() {
    let home = Home::new();
    let mut machine = home.boot(&["--lpt1", "out.pdf", "--lpt2", "./out.pdf"]);
    print(&home, &mut machine, "one");
    machine.line("echo two>lpt2").screen();
    print(&home, &mut machine, "three");
    assert_eq!(text(&home, "out.pdf"), "one|two|three");
}

#[test]
fn a_write_fault_can_be_retried_with_nothing_lost_or_doubled() {
    let home = Home::new();
    let (mut machine, path) = (home.boot(&["--lpt1", "new/out.pdf"]), home.path().join("new"));
    print(&home, &mut machine, "one");
    machine.expect("Write fault").keys("r").expect("Write fault");
    fs::create_dir(&path).unwrap();
    machine.keys("r").expect_no("Write fault");

    let path = path.join("out.pdf");
    let writable = crate::support::make_read_only(&path);
    print(&home, &mut machine, "two");
    machine.expect("Abort, Retry");
    fs::set_permissions(&path, writable).unwrap();
    machine.keys("r").screen();
    assert_eq!(text(&home, "new/out.pdf"), "one|two");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_file_whole() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    let home = Home::new();
    let (mut machine, path) = (home.boot(&TO_PDF), home.path().join("out.pdf"));
    print(&home, &mut machine, "one");
    let (before, pid) = (fs::read(&path).unwrap(), Pid::from_raw(machine.id() as i32));
    let tight = Rlimit { current: Some(before.len() as u64 + 100), ..getrlimit(Resource::Fsize) };
    let roomy = prlimit(pid, Resource::Fsize, tight).unwrap();
    print(&home, &mut machine, "two");
    machine.expect("Abort, Retry");
    assert_eq!(fs::read(&path).unwrap(), before);
    prlimit(pid, Resource::Fsize, roomy).unwrap();
    machine.keys("r").screen();
    assert_eq!(text(&home, "out.pdf"), "one|two");
}
