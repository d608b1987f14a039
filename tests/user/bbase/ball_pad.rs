//! `B`: scoring a game ball by ball.

use super::frames::MARKS;
use super::{open, rows};
use crate::pins::sample;
use crate::support::{Home, Machine};

const ROW: &str = "DEC-16 176 3 3 5 20 1 0 -";

fn at_the_pad(home: &Home) -> Machine {
    let mut bbase = open(home);
    bbase.keys("b");
    bbase
}

/// The words on the pad's buttons.
fn buttons(bbase: &mut Machine) -> String {
    let screen = bbase.screen();
    let rows = screen.lines().skip(10).step_by(3).take(4);
    let text = String::from_iter(rows.flat_map(|row| row.chars().take(45).chain([' '])));
    Vec::from_iter(text.split([' ', '·']).filter(|word| !word.is_empty())).join(" ")
}

/// Clicks the pad's button that has this label.
fn tap(bbase: &mut Machine, label: &str) {
    let screen = bbase.screen();
    let place = |(row, line): (usize, &str)| {
        let pad = String::from_iter(line.chars().take(45)) + " ";
        Some((row, pad[..pad.find(&format!(" {label} "))?].chars().count() + 2))
    };
    let found = (1..).zip(screen.lines()).skip(10).take(11).find_map(place);
    let (row, column) = found.unwrap_or_else(|| panic!("no button {label}:\n{screen}"));
    bbase.step(&format!("click {row} {column}"));
}

#[test]
fn clicks_alone_lead_from_bbase_to_a_scored_game_and_its_average() {
    let home = Home::new();
    let mut bbase = home.boot(&["bbase"]);
    bbase.click("Bowl a game").click("Start a new file");
    for label in "X 9 / 7 Split - 8 Foul X X 9 / 7 2 X X 9 /".split(' ') {
        tap(&mut bbase, label);
    }
    bbase.expect("Game over").expect("Average  176.0").expect("Tonight  176");
    bbase.click("PINS's report").expect("OVERALL PIN AVERAGE.....................  176.0");
    bbase.click("More").click("More").expect("T R E N D").click("Done");
    bbase.expect("1 game written to ME.BCF");
    assert!(home.text("ME.BFR").ends_with(&format!("{ROW} = {MARKS}\n")));
}

#[test]
fn only_a_legal_ball_has_a_button_and_any_other_is_refused() {
    let home = Home::new();
    let mut bbase = at_the_pad(&home);
    assert_eq!(buttons(&mut bbase), "7 8 9 X Strike 4 5 6 1 2 3 - Miss Split Foul");
    bbase.type_text("/").expect("a spare with no first ball").type_text("s");
    assert_eq!(buttons(&mut bbase), "7 8 4 5 6 1 2 3 Undo ■ Split");
    bbase.type_text("x").expect("1 to 8").type_text("7").expect("Best possible 290");
    assert_eq!(buttons(&mut bbase), "/ Spare 1 2 - Miss Undo ■ Split Foul");
    bbase.type_text("4").expect("more than 10 pins").step("click 11 5").expect("Frame 1, ball 2");
    bbase.type_text("3f");
    assert_eq!(buttons(&mut bbase), "7 8 9 4 5 6 / Spare 1 2 3 - Miss Undo Foul");
    bbase.type_text("/xxxxxxx9").expect("Frame 10, ball 2");
    assert_eq!(buttons(&mut bbase), "/ Spare - Miss Undo Foul");
    bbase.type_text("/").expect("Frame 10, ball 3").type_text("s8").expect("Game over");
    assert!(home.text("BEN.BFR").ends_with("= S7/ F/ X X X X X X X 9/S8\n"));
}

#[test]
fn each_ball_outlives_a_kill_and_keeps_its_date() {
    let home = Home::new();
    let mut bbase = at_the_pad(&home);
    bbase.type_text("X9/S7").screen();
    bbase.kill();
    let mut bbase = open(&home);
    bbase.expect("unfinished, in frame 3").keys("b").expect("S7").type_text("-8FX").keys("Esc q");
    bbase.expect("RESUME goes on with it").screen();
    assert!(home.run(&["resume"]).stdout.contains("a game for BEN.BCF, in frame 6"));
    let mut bbase = home.boot(&["--date", "1989-12-20", "resume 1"]);
    bbase.expect("Frame 6, ball 1").type_text("X9/72XX9/").keys("Esc w").screen();
    assert_eq!(rows(&home), [ROW]);
    assert!(home.run(&["resume"]).stdout.contains("no unfinished work"));
}

#[test]
fn undo_reaches_back_into_a_finished_game_and_del_drops_an_unfinished_one() {
    let home = Home::new();
    let mut bbase = at_the_pad(&home);
    bbase.type_text("X9/7S-8FXX9/72XX9-").expect("Score 175").keys("u").expect("Frame 10, ball 3");
    bbase.keys("Backspace").type_text("91").expect("Score 176").keys("Enter").expect("GAME 2");
    bbase.type_text("X5").keys("Del").line("n").expect("Frame 2").keys("Del").line("y");
    bbase.expect("Frame 1, ball 1").keys("Esc").expect_no("unfinished").keys("w").screen();
    assert_eq!(rows(&home), [ROW]);
}

#[test]
fn each_bowler_has_a_game_of_their_own_even_before_the_file_is_made() {
    let home = Home::new();
    let mut bbase = at_the_pad(&home);
    bbase.type_text("XX").keys("Esc f").line("Ann Marie").keys("b").type_text(&"X".repeat(12));
    bbase.keys("Enter 5 Esc w f").line("ben").keys("b").expect("Frame 3, ball 1");
    bbase.keys("Esc f").click("Ann Marie").keys("b").expect("Frame 1, ball 2");
}

#[test]
fn version_1_of_the_recovery_file_opens_and_a_finished_game_in_it_is_added_once() {
    let (home, frozen) = (Home::new(), sample("bbase/recovery-1.json"));
    let leave = |text: &str| home.write(".dosette/recovery/BBASE.aside", text);
    leave(&frozen);
    home.boot(&["resume 1"]).expect("Frame 3, ball 2").keys("Del").line("y").screen();
    for _ in 0..2 {
        leave(&frozen.replace("X 9/ S7", MARKS));
        home.boot(&["resume 1"]).keys("Esc w").screen();
        assert_eq!(rows(&home), [ROW.replace("DEC-16", "NOV-12")]);
    }
}
