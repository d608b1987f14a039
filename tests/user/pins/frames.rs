//! `FRAMES` and `SHEET`, on the frozen sample of the frames file.

use super::{figures, sample, start, words};
use crate::support::Home;

fn home_with_frames() -> Home {
    let home = Home::new();
    for name in ["V1.BCF", "V1.BFR"] {
        home.write(name, sample(&format!("pins/{name}")));
    }
    home
}

#[test]
fn the_figures_count_every_ball_at_a_full_rack() {
    let home = home_with_frames();
    let report = home.run(&["p v1 /calc /frames"]).stdout;
    for (label, value) in [
        ("GAMES WITH FRAMES (OF 5)", "4"),
        ("FIRST-BALL AVERAGE", "6.84"),
        ("STRIKE RATE (18 OF 45)", "40.0 %"),
        ("SPARE RATE (16 OF 25)", "64.0 %"),
        ("SINGLE-PIN RATE (3 OF 3)", "100.0 %"),
        ("LONGEST RUN OF STRIKES", "12"),
    ] {
        assert_eq!(figures(&report, label), [value], "{report}");
    }
    let report = words(&report.replace('■', ""));
    assert!(report.contains("FRAME 1 20.8 FRAME 2 18.3 FRAME 3 13.3 worst"), "{report}");
    assert!(report.contains("FRAME 9 23.5 best FRAME 10 20.8"), "{report}");
    let last_game = home.run(&["p v1 /calc /frames /match:1"]).stdout;
    assert_eq!(figures(&last_game, "FIRST-BALL AVERAGE"), ["5.00"]);
    assert_eq!(figures(&last_game, "SINGLE-PIN RATE (0 OF 0)"), ["-"]);
}

#[test]
fn a_nights_sheets_are_shown_and_printed() {
    let home = home_with_frames();
    let mut pins = start(&home);
    pins.line("L V1").line("1").line("SHEET 12 nov").expect("Sent to LPT1").expect("S7");
    pins.expect("No frames were kept for this game.").expect_no("NOV-19");
    let paper = words(&home.printed(1).replace('│', ""));
    assert!(paper.contains("20 37 44 52 81 101 118 127 156 176"), "{paper}");
    assert!(paper.contains("NOV-12 Game 3 300 12 strikes, 0 spares, 0 opens Total 634"), "{paper}");
    pins.line("SHEET").expect("Enter for NOV-19-1989").line("").expect("NOV-19-1989  Game 2");
    pins.line("SHEET DEC-25").expect("V1.BCF has no games on DEC-25.");
    pins.line("MATCH 1").line("SHEET NOV-12").expect("outside FROM, TO or MATCH");
}

#[test]
fn frames_that_are_missing_stale_or_damaged_are_explained_and_left_alone() {
    let home = home_with_frames();
    let mut pins = start(&home);
    pins.line("L KASE").line("FRAMES").expect("No game in KASE.BCF has frames.");
    home.write("V1.BCF", sample("pins/V1.BCF").replace("176", "177"));
    pins.line("L V1").line("FRAMES").expect("frames for 1 game whose row has changed");
    for (old, new, cause) in [
        ("S7-", "S6-", "V1.BFR is damaged at line 2: the frames score 174, not 176."),
        ("VERSION 1", "VERSION 3", "V1.BFR is from a newer BBASE"),
    ] {
        let text = sample("pins/V1.BFR").replace(old, new);
        home.write("V1.BFR", &text);
        pins.line("FRAMES").expect(cause);
        assert_eq!(home.run(&["p v1 /calc /frames"]).status, Some(1));
        assert_eq!(home.run(&["p v1 /calc"]).status, Some(0));
        assert_eq!(home.bytes("V1.BFR"), text.as_bytes());
    }
}
