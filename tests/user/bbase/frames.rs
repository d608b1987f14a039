//! Frames that are kept in NAME.BFR.

use super::{FIRST, HEADER, answer, enter, open, rows};
use crate::support::{Home, Machine};

pub const MARKS: &str = "X 9/ S7- 8F X X 9/ 72 X X9/";
const TOTALS: &str = "│ 127  │ 156  │    176    │";

/// The lines of BEN.BFR after its version.
fn frames(home: &Home) -> Vec<String> {
    home.text("BEN.BFR").lines().skip(1).map(String::from).collect()
}

fn bowl<'a>(bbase: &'a mut Machine, date: &str, marks: &str) -> &'a mut Machine {
    bbase.keys("e").line(date).line(marks).line("").keys("Esc").expect("MENU")
}

#[test]
fn typed_frames_outlive_a_kill_and_are_shown_when_the_game_is_corrected() {
    let home = Home::new();
    let mut bbase = open(&home);
    bowl(&mut bbase, "nov-12", MARKS);
    enter(&mut bbase, &["nov-12 176 3 3 5 20 0 0 0"]);
    bbase.kill();
    assert_eq!(frames(&home), [format!("NOV-12 176 3 3 5 20 1 0 0.00 = {MARKS}")]);
    let mut bbase = open(&home);
    bbase.keys("w l c").expect_no(TOTALS).keys("Esc Up c").expect(TOTALS);
    bbase.line("nov-13").keys(&"Enter ".repeat(8)).expect("is corrected");
    assert_eq!(frames(&home), [format!("NOV-13 176 3 3 5 20 1 0 0.00 = {MARKS}")]);
    bbase.keys("c Enter F3 Backspace").line("-").line("").expect("is corrected");
    assert!(frames(&home)[0].starts_with("NOV-13 175") && frames(&home)[0].ends_with("X9-"));
    bbase.keys("c Enter").line("99").keys(&"Enter ".repeat(7)).expect("frames are dropped");
    assert!(!home.has("BEN.BFR"));
}

#[test]
fn a_deleted_game_takes_its_frames_with_it() {
    let home = Home::new();
    let mut bbase = open(&home);
    bowl(bowl(&mut bbase, "nov-12", MARKS), "nov-19", MARKS).keys("w l d").line("y").screen();
    assert_eq!(frames(&home), [format!("NOV-12 176 3 3 5 20 1 0 0.00 = {MARKS}")]);
}

#[test]
fn frames_that_no_longer_fit_are_ignored_with_a_notice() {
    let home = Home::new();
    bowl(&mut open(&home), "nov-12", MARKS).keys("w").screen();
    home.write("BEN.BCF", home.text("BEN.BCF").replace("176", "177"));
    open(&home).expect("whose row has changed").keys("l c").expect_no("156");
}

#[test]
fn frames_go_with_games_that_move_to_another_file() {
    let home = Home::new();
    let mut bbase = home.boot(&["bbase", "z:kase"]);
    bowl(&mut bbase, "nov-12", MARKS).keys("f").line("ben").line("y").keys("w").screen();
    assert_eq!(frames(&home), [format!("NOV-12 176 3 3 5 20 1 0 0.00 = {MARKS}")]);
}

#[test]
fn a_damaged_frames_file_is_named_and_never_changed() {
    let home = Home::new();
    let damaged = "BBASE FRAMES, VERSION 1\nnonsense\n";
    home.write("BEN.BFR", damaged);
    home.write("T.CSV", format!("Date,Frames\nNOV-2,{MARKS}"));
    let run = home.run(&["bbase /import t ben"]);
    assert!(run.stdout.contains("BEN.BFR is damaged at line 2") && !home.has("BEN.BCF"));
    let mut bbase = open(&home);
    bbase.expect("is damaged").keys("e Enter").line(MARKS).line("").expect("without its frames");
    bbase.keys("Esc w").expect("1 game written");
    assert_eq!(home.text("BEN.BFR"), damaged);
    std::fs::remove_file(home.drive().join("BEN.BFR")).unwrap();
    bbase.power_off();
    assert_eq!(frames(&home).len(), 1);
}

#[test]
fn an_import_keeps_frames_and_an_export_gives_them_back_as_text() {
    let home = Home::new();
    let old = "NOV-02 176 - - - - - - 0.75\nNOV-02 099 - - - - - - -\n";
    home.write("OLD.BCF", format!("{HEADER}{old}"));
    let gutter = "-7 -- -- -- -- -- -- -- -- 1-";
    home.write("T.CSV", format!("Date,Frames\nNOV-9,{gutter}"));
    home.run(&["bbase /import t old"]);
    home.run(&["bbase /export old out /frames"]);
    let csv = home.text("OUT.CSV");
    assert!(csv.starts_with("date,pins,opens,spares,strikes,tenth,splits,converts,cash,frames\n"));
    assert!(csv.ends_with(&format!(",99,,,,,,,,\nNOV-09,8,10,0,0,1,0,0,,0{}\n", &gutter[1..])));
    home.run(&["bbase /import out ben"]);
    assert_eq!(home.text("BEN.BFR"), home.text("OLD.BFR"));
    home.write("T.CSV", format!("Date,Frames\nNOV-2,{MARKS}"));
    assert!(home.run(&["bbase /import t ben"]).stdout.contains("1 already there"));
    assert_eq!((frames(&home).len(), rows(&home).len()), (2, 3));
}

#[test]
fn rows_that_differ_only_in_cash_or_year_keep_their_own_frames_even_through_a_sort() {
    let other = MARKS.replace("8F", "8-");
    for (first_date, first_cash) in [("nov-12-1989", "1"), ("nov-12-1990", "0"), ("nov-12", "0")] {
        for first_marks in ["", &other] {
            let home = Home::new();
            let mut bbase = open(&home);
            bbase.keys("e").line(first_date);
            match first_marks {
                "" => answer(&mut bbase, "176 3 3 5 20 1 0"),
                marks => bbase.line(marks),
            };
            bbase.line(first_cash).line("nov-12-1989").line(MARKS).line("0").keys("Esc");
            enter(&mut bbase, &["jan-1-1989 100 - - - - - - -"]);
            for keys in ["w", "s"] {
                bbase.keys(keys).screen();
                let export = home.run(&["bbase /export ben con /frames"]).stdout;
                let own = format!("1989-11-12,176,3,3,5,20,1,0,0.00,{MARKS}\n");
                let first = format!(",20,1,0,{first_cash}.00,{first_marks}\n");
                assert!(export.contains(&own) && export.contains(&first), "{export}");
            }
        }
    }
}

#[test]
fn a_correction_never_drops_frames_unannounced() {
    let home = Home::new();
    let mut bbase = open(&home);
    bowl(&mut bbase, "nov-12", MARKS).keys("l c Enter").line("99").expect("will be dropped");
    bbase.keys("Esc Right Right c").line("99").expect("Drop them (Y/N)").line("n").screen();
    assert_eq!(frames(&home).len(), 1);
    bbase.keys("c").line("99").line("y").expect("frames are dropped");
}

#[test]
fn a_newer_frames_file_is_left_alone_by_a_write_and_a_sort() {
    let (home, newer) = (Home::new(), "BBASE FRAMES, VERSION 9\nsomething new");
    home.write("BEN.BFR", newer);
    let mut bbase = open(&home);
    enter(bowl(&mut bbase, "nov-19", MARKS), &[FIRST]).keys("w s").expect("is sorted");
    assert_eq!(home.text("BEN.BFR"), newer);
}
