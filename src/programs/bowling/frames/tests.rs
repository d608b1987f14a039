use proptest::prelude::*;

use super::{FRAMES, ScoreSheet, WrittenBall};
use crate::testing::seeded;

#[test]
fn games_score_by_the_rules() {
    let games = [
        ("X 9/ S7- 8F X X 9/ 72 X X9/", 176, [3, 3, 5, 20, 1, 0]),
        ("X X X X X X X X X XXX", 300, [0, 0, 12, 30, 0, 0]),
        ("xxxxxxxxxxxx", 300, [0, 0, 12, 30, 0, 0]),
        ("10,10,10,10,10,10,10,10,10,10,10,9", 299, [0, 0, 11, 29, 0, 0]),
        ("-- -- -- -- -- -- -- -- -- --", 0, [10, 0, 0, 0, 0, 0]),
        ("5/|5/|5/|5/|5/|5/|5/|5/|5/|5/||5", 150, [0, 10, 0, 15, 0, 0]),
        ("0 10 3 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 10 0 10", 36, [8, 2, 1, 20, 0, 0]),
        ("F/ S8/ 10 07 G0 00 00 00 X S7/S8", 75, [6, 3, 1, 18, 3, 2]),
    ];
    for (text, total, counts) in games {
        let sheet = ScoreSheet::read(text).unwrap();
        assert_eq!((sheet.total(), sheet.counts()), (total, counts), "{text}");
        assert_eq!(ScoreSheet::read(&sheet.to_string()), Ok(sheet), "{text}");
    }
}

#[test]
fn an_impossible_or_unfinished_game_names_its_frame() {
    let cases = [
        ("X 9/ 78 X", "frame 3 knocks down more than 10 pins"),
        ("10 9 1 11 0", "frame 3 knocks down more than 10 pins"),
        ("X /5", "frame 2 has a spare with no first ball"),
        ("X 7 9/", "frame 2 is unfinished"),
        ("X 722 9/", "frame 2 has a ball too many"),
        ("X 72 9/", "frame 4 is missing"),
        ("X 7Q", "frame 2 has \"Q\""),
        ("9- SX", "frame 2 has a strike marked as a split"),
        ("9- 10 72", "frame 2 has 10 among marks"),
        ("X X X X X X X X X XX", "frame 10 is unfinished"),
        ("X X X X X X X X X 725", "frame 10 has a ball too many"),
        ("X X X X X X X X X X78", "frame 10 knocks down more than 10 pins"),
        ("X X X X X X X X X XX/", "frame 10 has a spare with no first ball"),
        ("X X X X X X X X X XXX 9-", "frame 10 has a ball too many"),
    ];
    for (text, start) in cases {
        let fault = ScoreSheet::read(text).unwrap_err().to_string();
        assert!(fault.starts_with(start), "{text}: {fault}");
    }
}

/// The pins of each ball of a possible game, and its score by the textbook method.
fn any_balls() -> impl Strategy<Value = (Vec<u16>, u16)> {
    prop::collection::vec((0..14_u16, 0..14_u16), FRAMES + 2).prop_map(|racks| {
        let rack = |(a, b): (u16, u16)| if a >= 10 { vec![10] } else { vec![a, b.min(10 - a)] };
        let mut balls: Vec<u16> = racks.into_iter().flat_map(rack).collect();
        let (mut at, mut used, mut total) = (0, 0, 0);
        for _ in 0..FRAMES {
            used = at + if balls[at] + balls[at + 1] >= 10 { 3 } else { 2 };
            total += balls[at..used].iter().sum::<u16>();
            at += if balls[at] == 10 { 1 } else { 2 };
        }
        balls.truncate(used);
        (balls, total)
    })
}

fn written(balls: &[u16]) -> String {
    Vec::from_iter(balls.iter().map(u16::to_string)).join(" ")
}

pub fn any_sheet() -> impl Strategy<Value = ScoreSheet> {
    any_balls().prop_map(|(balls, _)| ScoreSheet::read(&written(&balls)).unwrap())
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn pins_and_marks_give_the_same_sheet_and_the_textbook_score((balls, total) in any_balls()) {
        let sheet = ScoreSheet::read(&written(&balls)).unwrap();
        prop_assert_eq!(sheet.total(), total);
        let marks = |frame| sheet.frame(frame).iter().map(|ball| ball.mark()).collect();
        let marks: Vec<String> = (0..FRAMES).map(marks).collect();
        for gap in [" ", ", ", ""] {
            prop_assert_eq!(&ScoreSheet::read(&marks.join(gap)).unwrap(), &sheet);
        }
        prop_assert!(ScoreSheet::read(&written(&balls[..balls.len() - 1])).is_err());
    }

    #[test]
    fn a_game_in_progress_can_be_stored_and_undone_and_never_beats_its_best((balls, total) in any_balls()) {
        let (mut sheet, mut best) = (ScoreSheet::default(), 300);
        for pins in balls {
            let before = sheet.clone();
            prop_assert!(sheet.best_possible() <= best && pins <= sheet.standing());
            best = sheet.best_possible();
            prop_assert!(sheet.clone().roll(WrittenBall::Pins(sheet.standing() + 1), false).is_err());
            sheet.roll(WrittenBall::Pins(pins), false).unwrap();
            if pins == 7 {
                sheet.toggle_split();
            }
            prop_assert_eq!(&ScoreSheet::of_marks(&sheet.to_string()).unwrap(), &sheet);
            prop_assert!(pins < before.standing() || sheet.best_possible() == best);
            let mut undone = sheet.clone();
            undone.undo();
            prop_assert_eq!(undone, before);
        }
        prop_assert_eq!(sheet.best_possible(), total);
    }

    #[test]
    fn any_text_gives_a_possible_sheet(text in "[-0-9XxSF/ ,.é]{0,40}") {
        prop_assert!(ScoreSheet::read_start(&text).total() <= 300);
    }
}
