//! What each of the Epson's codes does to a page. Distances are in 720ths of an inch.

use super::reader::Page;
use super::{TO_PDF, numbered_lines, pages, print, printed};
use crate::support::Home;

/// Each run of a page as its text, left edge and top.
fn places(page: &Page) -> Vec<(&str, i32, i32)> {
    page.runs.iter().map(|run| (run.text.as_str(), run.left, run.top)).collect()
}

fn lengths(job: impl AsRef<[u8]>) -> Vec<usize> {
    printed(job).iter().map(|page| page.runs.len()).collect()
}

#[test]
fn a_letter_is_dots_on_the_pins_of_a_nine_pin_head() {
    let page = &printed("L\r\ng")[0];
    let upright = (0..=6).map(|pin| (50, pin * 100));
    let foot = (1..=4).map(|column| (50 + column * 120, 600));
    assert_eq!(page.runs[0].dots, Vec::from_iter(upright.chain(foot)));
    assert_eq!(page.runs[1].dots.last().unwrap().1, 800);
}

#[test]
fn each_style_changes_the_dots_until_it_is_ended() {
    let struck = |on: &str, off: &str| {
        let mut runs = printed(format!("L\r\n{on}L{off}\r\nL")).remove(0).runs;
        assert_eq!(runs[0].dots, runs[2].dots, "{off:?}");
        runs[1].dots.sort();
        (runs.remove(0).dots, runs.remove(0).dots)
    };
    let repeated = |dots: &[(i32, i32)], right, down| {
        let mut both =
            Vec::from_iter(dots.iter().flat_map(|&(x, y)| [(x, y), (x + right, y + down)]));
        both.sort();
        both
    };
    let (plain, emphasised) = struck("\x1BE", "\x1BF");
    assert_eq!(emphasised, repeated(&plain, 60, 0));
    assert_eq!(struck("\x1BG", "\x1BH").1, repeated(&plain, 0, 33));
    assert_eq!(struck("\x1B!\x08", "\x1B@").1, emphasised);
    for (on, off) in [("\x1B-1", "\x1B-0"), ("\x1B-\x01", "\x1B-\0")] {
        assert_eq!(struck(on, off).1.iter().filter(|dot| dot.1 == 800).count(), 6);
    }
    let italic = struck("\x1B4", "\x1B5").1;
    let first_on_pin = |y| italic.iter().find(|dot| dot.1 == y).unwrap().0;
    assert!(first_on_pin(0) > first_on_pin(600) + 120);
    assert!(struck("\x1BS0", "\x1BT").1.iter().all(|dot| dot.1 < 400));
    assert!(struck("\x1BS1", "\x1BT").1.iter().all(|dot| dot.1 >= 400));
    assert!(struck("\x1Bx1", "\x1Bx0").1.len() > plain.len() * 3 / 2);
}

#[test]
fn pitches() {
    let job = "a\x1BMb\x0Fc\x1BPd\x12\x0Ee\x14f\x0Eg\r\nh\x1BW1i\r\nj\x1BW0k\x1B!\x21l";
    let runs = printed(job).remove(0).runs;
    let pitches = Vec::from_iter(runs.iter().map(|run| run.pitch));
    assert_eq!(pitches, [72, 60, 36, 42, 144, 72, 144, 72, 144, 144, 72, 120]);
    let proportional = &printed("\x1Bp1iii\x1Bp0x")[0].runs[1];
    assert!(proportional.left < 3 * 72);
}

#[test]
fn line_spacings() {
    let job = "a\n\x1B0b\n\x1B1c\n\x1B3\x12d\n\x1BA\x18e\n\x1B2f\x1BJ\x48g\nh";
    let runs = printed(job).remove(0).runs;
    let gaps = Vec::from_iter(runs.windows(2).map(|pair| pair[1].top - pair[0].top));
    assert_eq!(gaps, [120, 90, 70, 60, 240, 240, 120]);
    assert_eq!((runs[6].left, runs[7].left), (72, 0), "ESC J does not return the carriage");
}

#[test]
fn form_lengths_and_the_skip_over_the_perforation() {
    let lines = numbered_lines(70);
    assert_eq!(lengths(format!("\x1BC\x1E{lines}")), [30, 30, 10]);
    assert_eq!(lengths(format!("\x1BC\0\x0A{lines}")), [60, 10]);
    assert_eq!(lengths(format!("\x1BN\x06{lines}")), [60, 10]);
    assert_eq!(lengths(format!("\x1BN\x06\x1BO{lines}")), [66, 4]);
    assert_eq!(lengths(format!("\x1B0{lines}")), [70]);
}

#[test]
fn margins_and_tabs() {
    let page = &printed("\x1Bl\x05\x1BQ\x0Aabcdefg\r\n\x08\x08h")[0];
    assert_eq!(places(page), [("abcde", 360, 0), ("fg", 360, 120), ("h", 360, 240)]);
    assert_eq!(printed("\x1BD\x03\x0C\0a\tb\tc\td")[0].lines, ["a  b        cd"]);
}

#[test]
fn overprinting_strikes_twice_and_reads_once() {
    let page = &printed("B\x08Bold\r\ntwo words\r_________")[0];
    let expected = [("B", 0, 0), ("Bold", 0, 0), ("two words", 0, 120), ("_________", 0, 120)];
    assert_eq!(places(page), expected);
    assert_eq!(page.lines, ["Bold", "two words"]);
}

#[test]
fn bit_images_at_each_density() {
    let letters = [("K", 12), ("L", 6), ("Y", 6), ("Z", 3)].map(|(code, step)| (code.into(), step));
    let modes = ('\0'..).zip([12, 6, 6, 3, 9, 10, 8, 5]).map(|(m, step)| (format!("*{m}"), step));
    for (code, step) in modes.chain(letters) {
        let page = &printed([b"\x1B", code.as_bytes(), b"\x03\0\x80\x80\x01a"].concat())[0];
        assert_eq!(page.image_dots, [(0, 0), (step, 0), (2 * step, 70)], "{code:?}");
        assert_eq!(places(page), [("a", 3 * step, 0)]);
    }
}

#[test]
fn a_bit_image_arrives_whole_by_every_command() {
    // The columns are also a Ctrl-Z, a line feed and a character in UTF-8.
    let job = b"\x1BK\x04\0\x1A\x0A\xC3\xA9\r\nword\r____\r\n";
    for command in ["copy/b job.prn prn", "copy job.prn prn", "print job.prn", "type job.prn>prn"] {
        let home = Home::new();
        home.write("JOB.PRN", job);
        home.boot(&TO_PDF).line(command).screen();
        let page = &pages(&home, "out.pdf")[0];
        assert_eq!(page.image_dots.len(), 3 + 2 + 4 + 4, "{command}");
        assert_eq!(places(page), [("word", 0, 120), ("____", 0, 120)], "{command}");
    }
}

#[test]
fn codes_sent_alone_hold_until_a_reboot_and_a_jobs_own_end_with_it() {
    let home = Home::new();
    let mut machine = home.boot(&TO_PDF);
    for job in ["\x0Fa", "b", "\x0F", "c", "\x1B@d", "e", "\x12", "f", "\x1BM", "g"] {
        print(&home, &mut machine, job);
    }
    machine.line("reboot");
    print(&home, &mut machine, "h");
    let pitches = Vec::from_iter(pages(&home, "out.pdf").iter().map(|page| page.runs[0].pitch));
    assert_eq!(pitches, [42, 72, 42, 72, 42, 72, 60, 72]);
}

#[test]
fn mode_condenses_the_jobs_that_follow() {
    let home = Home::new();
    let mut machine = home.boot(&TO_PDF);
    for command in ["mode lpt1:132", "ver", "mode lpt1:80"] {
        print(&home, machine.line(command), "job");
    }
    let pitches = Vec::from_iter(pages(&home, "out.pdf").iter().map(|page| page.runs[0].pitch));
    assert_eq!(pitches, [42, 42, 72]);
}

#[test]
fn codes_of_other_printers_leave_no_litter() {
    let job = b"a\x1B[1;33mb\x1BU1c\x1B(U\x01\0xd\x1B*\x21\x01\0xyze\x1B$xxf\x1B~g\x07\0h";
    assert_eq!(printed(job)[0].lines, ["abcdefgh"]);
}

#[test]
fn a_code_that_is_cut_short_does_not_swallow_the_next_job() {
    let home = Home::new();
    let mut machine = home.boot(&TO_PDF);
    for job in [&b"a\x1BK\xFF\xFF"[..], b"b\x1BD\x01", b"c\x1B", b"d"] {
        print(&home, &mut machine, job);
    }
    assert_eq!(super::text(&home, "out.pdf"), "a|b|c|d");
}

#[test]
fn absurd_codes_make_few_pages() {
    assert_eq!(lengths(format!("a{}b", "\x0C".repeat(100_000))).len(), 12);
    assert_eq!(lengths(format!("a\x1B3\x01\x1BC\x01{}b", "\x1BJ\x7F".repeat(100_000))).len(), 12);
    assert_eq!(lengths(format!("a{}b", "\t".repeat(100_000))).len(), 1);
    assert_eq!(lengths("\x1BC\0\0\x1BN\x7F\x1Bl\x7F\x1BQ\0a\nb"), [2]);
    assert_eq!(lengths("a\r".repeat(30_000)), [20_000, 10_000]);
}
