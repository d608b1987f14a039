//! Seeded property tests of the import and the export.

use proptest::prelude::*;

use super::{Choices, Reading, Spreadsheet, export, merge};
use crate::pc::{Result, text};
use crate::programs::bowling::scores::properties::any_game;
use crate::programs::bowling::scores::{Date, Game};
use crate::testing::seeded;

pub fn reading(csv: &str, choices: &Choices) -> Result<Reading> {
    let sheet = Spreadsheet {
        name: "T.CSV".into(),
        text: text::decode(csv.as_bytes(), text::Origin::Desktop).unwrap(),
    };
    sheet.read(choices, Date::new(Some(1989), 12, 16).unwrap(), |_| Ok(()))
}

fn read(csv: &str) -> Result<Vec<Game>> {
    Ok(reading(csv, &Choices::default())?.games.iter().map(|imported| imported.game).collect())
}

fn lacking(written: &[Game], imported: &[Game]) -> Vec<Game> {
    let mut twins = vec![None; imported.len()];
    merge::find_twins(written, imported, &mut twins, |_, _| Ok(())).unwrap();
    imported.iter().zip(twins).filter(|(_, twin)| twin.is_none()).map(|(&game, _)| game).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn an_export_reads_back_as_the_same_games(
        games in prop::collection::vec(any_game(), 0..8),
        separator in "[,;\t|]",
    ) {
        let mut csv = String::from(export::HEADINGS);
        for game in &games {
            csv.push('\n');
            export::add_row(&mut csv, game);
        }
        prop_assert_eq!(read(&csv.replace(',', &separator)).unwrap(), games);
    }

    #[test]
    fn a_grown_file_adds_only_its_new_games(
        kinds in prop::collection::vec(any_game(), 3),
        picks in prop::collection::vec(0..3_usize, 0..12),
        old in 0..12_usize,
    ) {
        let games: Vec<_> = picks.into_iter().map(|pick| kinds[pick]).collect();
        let (old, new) = games.split_at(old.min(games.len()));
        prop_assert_eq!(lacking(old, &games), new);
    }

    #[test]
    fn games_are_known_again_with_or_without_their_years(
        games in prop::collection::vec(any_game(), 0..8),
        copies in 1..40_usize,
    ) {
        let games = games.repeat(copies);
        let bare: Vec<_> =
            games.iter().map(|&game| Game { date: game.date.without_year(), ..game }).collect();
        prop_assert_eq!(lacking(&bare, &games), []);
        prop_assert_eq!(lacking(&games, &bare), []);
    }

    #[test]
    fn any_rows_give_only_possible_scores(
        headings in prop::sample::subsequence(
            vec!["name", "date", "month", "day", "score", "g1", "g2", "x", "cash", "frames"], 1..6),
        rows in "([-0-9X/ .\"é]{0,5}[,,,\n]){0,30}",
    ) {
        if let Ok(games) = read(&format!("{}\n{rows}", headings.join(","))) {
            prop_assert!(games.iter().all(|game| game.pins <= 300));
        }
    }
}
