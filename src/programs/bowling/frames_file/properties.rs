//! Seeded property tests of the frames file.

use proptest::prelude::*;

use super::{FramedGame, FramesFile, format};
use crate::pc::{DosPath, Error, Pc};
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::frames::tests::any_sheet;
use crate::programs::bowling::scores::{Cents, Date, Game, ScoreFile};
use crate::testing::{seeded, with_machine};

const FROZEN_V1: &str = include_str!("../../../../tests/data/pins/V1.BFR");
const FROZEN_FRAMES: &str = include_str!("../../../../tests/data/pins/V2.BFR");
const FROZEN_SCORES: &str = include_str!("../../../../tests/data/pins/V1.BCF");

fn with_disk<T>(work: impl FnOnce(&mut Pc, &DosPath) -> T) -> T {
    with_machine(&[], "", |pc| work(pc, &pc.disk.resolve_path("T.BCF").unwrap()))
}

fn load(pc: &mut Pc, score_file: &DosPath, games: &[FramedGame]) -> FramesFile {
    FramesFile::load(pc, score_file, games.iter().map(|(game, _)| game)).unwrap()
}

fn save(pc: &mut Pc, score_file: &DosPath, games: &[FramedGame]) {
    load(pc, score_file, &[]).update(pc, games, |_| Ok(())).unwrap();
}

/// A game whose frames may not be known. If they are not, neither are its counts.
fn any_game() -> impl Strategy<Value = FramedGame> {
    (1..=3_u32, any_sheet(), prop::bool::weighted(0.8)).prop_map(|(day, sheet, is_known)| {
        let date = Date::new(None, 11, day).unwrap();
        let counts = sheet.counts().map(|count| is_known.then_some(count));
        (Game { date, pins: sheet.total(), counts, cash: None }, is_known.then_some(sheet))
    })
}

/// One of a few games that have the same day, score and counts, with either of two sheets or none.
fn any_look_alike() -> impl Strategy<Value = FramedGame> {
    let year = prop::option::of(1988..1990_i16);
    (year, prop::option::of(0..2_i64), prop::option::of(1..3)).prop_map(|(year, cash, ball)| {
        let sheet = |ball| ScoreSheet::read(&format!("{ball}{}{}", 5 - ball, " 9-".repeat(9)));
        let (date, counts) =
            (Date::new(year, 11, 12).unwrap(), sheet(1).unwrap().counts().map(Some));
        let game = Game { date, pins: 86, counts, cash: cash.map(Cents) };
        (game, ball.map(|ball| sheet(ball).unwrap()))
    })
}

#[test]
fn the_frozen_samples_open_whole_and_are_written_back_as_version_2() {
    let games = ScoreFile::read(&FROZEN_SCORES.replace('\r', ""), |_| Ok(())).unwrap().games;
    for frozen in [FROZEN_V1, FROZEN_FRAMES] {
        with_disk(|pc, score_file| {
            let path = score_file.with_extension("BFR");
            pc.save_at_once(&path, frozen.as_bytes()).unwrap();
            let mut file = FramesFile::load(pc, score_file, &games).unwrap();
            let totals = file.games.iter().map(|it| it.1.as_ref().map(ScoreSheet::total));
            assert_eq!(Vec::from_iter(totals), [Some(176), None, Some(300), Some(75), Some(150)]);
            assert_eq!(file.notice(), None);
            file.save(pc).unwrap();
            assert_eq!(pc.load(&path, 1).unwrap(), FROZEN_FRAMES.as_bytes());
        });
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn frames_follow_their_rows_into_any_order_and_when_a_year_is_added(
        games in prop::collection::vec(any_game(), 0..8),
        order in Just((0..8_usize).collect::<Vec<_>>()).prop_shuffle(),
        year in prop::option::of(Just(1989_i16)),
    ) {
        let mut edited: Vec<_> = order.iter().filter_map(|&at| games.get(at).cloned()).collect();
        edited.iter_mut().for_each(|(game, _)| game.date.year = year);
        let file = with_disk(|pc, path| {
            save(pc, path, &games);
            load(pc, path, &edited)
        });
        prop_assert_eq!((file.notice(), file.games), (None, edited));
    }

    #[test]
    fn rows_that_look_alike_keep_their_own_frames_through_a_sort_and_a_change_of_cash(
        mut games in prop::collection::vec(any_look_alike(), 1..6),
        edited: prop::sample::Index,
    ) {
        with_disk(|pc, path| {
            save(pc, path, &games);
            assert_eq!(load(pc, path, &games).games, games);
            games.sort_by_key(|(game, _)| (game.date, game.cash.map(|cash| cash.0)));
            assert_eq!(load(pc, path, &games).games, games);
            // The test edits the cash of the last of any identical rows, because the earlier ones
            // take their frame records first, which leaves the edited row its own.
            let row = edited.get(&games).0;
            games.iter_mut().rfind(|(game, _)| *game == row).unwrap().0.cash = Some(Cents(75));
            assert_eq!(load(pc, path, &games).games, games);
        });
    }

    #[test]
    fn a_kill_during_a_correction_leaves_either_form_of_the_row_with_its_frames(
        before in prop::collection::vec(any_game(), 1..6),
        index: prop::sample::Index,
        new in prop::option::of(any_game()),
        row_is_written: bool,
    ) {
        let (index, mut after) = (index.index(before.len()), before.clone());
        after.splice(index..=index, new);
        with_disk(|pc, path| {
            save(pc, path, &before);
            let outcome = load(pc, path, &before).update(pc, &after, |pc| {
                assert_eq!(load(pc, path, &before).games, before);
                assert_eq!(load(pc, path, &after).games, after);
                if row_is_written { Ok(()) } else { Err(Error::Reported) }
            });
            assert_eq!(outcome.is_ok(), row_is_written);
            let rows = if row_is_written { &after } else { &before };
            let file = load(pc, path, rows);
            assert_eq!((file.notice(), &file.games), (None, rows));
        });
    }

    #[test]
    fn frames_that_lose_their_row_are_noticed_and_kept_until_it_comes_back(
        (game, sheet) in any_game().prop_filter("has frames", |(_, sheet)| sheet.is_some()),
    ) {
        let games = [(game, sheet)];
        with_disk(|pc, path| {
            save(pc, path, &games);
            let mut without_row = load(pc, path, &[]);
            assert!(without_row.notice().unwrap().contains(&game.date.to_string()));
            without_row.save(pc).unwrap();
            assert_eq!(load(pc, path, &games).games, games);
            save(pc, path, &games);
            assert_eq!(load(pc, path, &games).notice(), None);
        });
    }

    #[test]
    fn a_damaged_file_gives_possible_games_or_a_message_that_names_the_cause(
        at in 0..FROZEN_FRAMES.len(),
        removed in 0..6_usize,
        noise in "[-0-9XS/= \né]{0,4}",
    ) {
        let mut content = FROZEN_FRAMES.replace('\r', " ");
        content.replace_range(at..(at + removed).min(content.len()), &noise);
        match format::parse("T.BFR", &content, |_| Ok(())) {
            Ok(records) => {
                for (game, sheet) in records.games {
                    prop_assert!(sheet.is_none_or(|sheet| sheet.total() == game.pins));
                }
            }
            Err(error) => {
                let message = error.into_message().unwrap();
                prop_assert!(message.contains("damaged at line") || message.contains("newer"));
            }
        }
    }
}
