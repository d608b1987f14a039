//! `S` and `/SORT`.

use std::time::{Duration, Instant};

use super::frames::MARKS;
use super::{HEADER, open};
use crate::support::Home;

fn row(date: &str, pins: u16) -> String {
    format!("{date} {pins} - - - - - - -")
}

#[test]
fn a_sort_keeps_each_nights_order_the_comments_and_a_backup() {
    for year in [["", ""], ["-1989", "-1990"]] {
        let home = Home::new();
        let (november, january) = (format!("2-nov{}", year[0]), format!("JAN-04{}", year[1]));
        let [a, b, c] = [row(&november, 190), row(&november, 110), row(&january, 150)];
        let old = format!("{HEADER}Zoë's\n{c}\nnew ball\n{a}\n{b}\nthe end");
        home.write("BEN.BCF", &old);
        home.write("BEN.BAK", "a spreadsheet's backup");
        let said = home.run(&["bbase /sort ben"]).stdout.replace('\n', " ");
        assert!(said.contains("is kept as BEN.BK2"), "{said}");
        let sorted = format!("{HEADER}Zoë's\nnew ball\n{a}\n{b}\n{c}\nthe end\n");
        assert_eq!(home.text("BEN.BCF"), sorted);
        open(&home).keys("s").expect("in date order already");
        assert_eq!(home.text("BEN.BK2"), old);
    }
}

#[test]
fn a_year_that_is_assumed_is_mentioned_and_a_missing_file_is_named() {
    let home = Home::new();
    home.write("KASE.BCF", home.text("KASE.BCF") + &row("OCT-01", 150));
    assert!(home.run(&["bbase /sort kase"]).stdout.contains("OCT-01 follows DEC-16"));
    home.expect_refusal("bbase /sort ben", "BEN.BCF: File not found");
}

/// The delays only spread the kills over the sort; any outcome of the race must pass.
#[test]
fn a_kill_at_any_point_in_a_sort_leaves_scores_and_frames_in_step() {
    let home = Home::new();
    let (early, late) = ("NOV-02-1989 176 3 3 5 20 1 0", row("NOV-09-1989", 150));
    home.write("BEN.BFR", format!("BBASE FRAMES, VERSION 1\n{early} = {MARKS}\n"));
    let old = format!("{HEADER}{late}\n{early} -\n");
    let mut whole_sort = Duration::ZERO;
    for round in 0..12 {
        home.write("BEN.BCF", &old);
        let mut bbase = open(&home);
        bbase.screen();
        let start = Instant::now();
        bbase.keys("s");
        if round == 0 {
            bbase.expect("is sorted");
            whole_sort = start.elapsed();
        }
        std::thread::sleep(whole_sort * round / 12);
        bbase.kill();
        assert!([&old, &format!("{HEADER}{early} -\n{late}\n")].contains(&&home.text("BEN.BCF")));
        let export = home.run(&["bbase /export ben con /frames"]).stdout;
        assert!(export.contains(&format!("176,3,3,5,20,1,0,,{MARKS}")), "{export}");
    }
}
