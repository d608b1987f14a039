//! Warnings about games whose figures are impossible. Such games are still accepted, because some
//! in the original manual are impossible too.

use super::{CountColumn, Game};

/// If the game's figures contradict one another, says how, in words that can follow `Caution:`.
pub fn why_impossible(game: &Game) -> Option<String> {
    let [opens, spares, strikes, tenth, splits, converts] =
        game.counts.map(|count| u32::from(count.unwrap_or(0)));
    let knows = |counts: &[CountColumn]| counts.iter().all(|&count| game[count].is_some());
    let knows_frames = knows(&[CountColumn::Opens, CountColumn::Spares, CountColumn::Strikes]);
    let (pins, frames) = (u32::from(game.pins), opens + spares + strikes);
    // A game normally has at most 10 strikes, spares and open frames in all. Up to 12 are allowed
    // if the tenth frame may have 20 pins or more, since it can then hold two or three.
    let most_frames = if knows(&[CountColumn::Tenth]) && tenth < 20 { 10 } else { 12 };
    let scores = 10 * (spares + strikes)..=9 * opens + 20 * spares + 30 * strikes;
    Some(if frames > most_frames || opens + spares > 10 || knows_frames && frames < 10 {
        format!("opens, spares and strikes come to {frames}, in ten frames")
    } else if knows(&[CountColumn::Splits]) && converts > splits {
        "more splits are converted than were left".into()
    } else if knows(&[CountColumn::Spares]) && converts > spares {
        "more splits are converted than there are spares".into()
    } else if pins < *scores.start() || knows_frames && !scores.contains(&pins) {
        format!("those marks cannot score {pins}")
    } else if tenth > pins || opens == 10 && tenth > 9 {
        format!("the tenth frame cannot have scored {tenth}")
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::programs::bowling::frames::tests::any_sheet;
    use crate::programs::bowling::scores::{Date, read_row};

    #[test]
    fn an_impossible_game_is_explained() {
        for (figures, cause) in [
            ("200 9 0 9 20 0 0", "come to 18"),
            ("150 3 3 3 09 0 0", "come to 9"),
            ("150 4 4 3 09 0 0", "come to 11"),
            ("150 - - - - 1 2", "than were left"),
            ("150 - 1 - - 3 2", "than there are spares"),
            ("150 10 0 0 09 0 0", "cannot score 150"),
            ("050 - - 9 - - -", "cannot score 50"),
            ("080 10 0 0 15 0 0", "cannot have scored 15"),
        ] {
            let (game, _) = read_row(&format!("NOV-12 {figures} -")).unwrap();
            assert!(why_impossible(&game).unwrap().contains(cause), "{figures}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(512))]

        #[test]
        fn a_game_that_was_bowled_gets_no_caution(sheet in any_sheet(), is_known: [bool; 6]) {
            let counts = std::array::from_fn(|at| is_known[at].then_some(sheet.counts()[at]));
            let date = Date::new(None, 11, 12).unwrap();
            let game = Game { date, pins: sheet.total(), counts, cash: None };
            prop_assert_eq!(why_impossible(&game), None);
        }
    }
}
