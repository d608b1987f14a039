//! Seeded property tests of the score reader, and the generators that BBASE's tests share.

use proptest::prelude::*;

use super::{Cents, Date, Game, ScoreFile};

pub fn any_game() -> impl Strategy<Value = Game> {
    let date = (prop::option::of(1900..2100_i16), 1..=12_u32, 1..=28_u32);
    let counts = prop::array::uniform6(prop::option::weighted(0.8, 0..=30_u16));
    let cash = prop::option::weighted(0.8, -200_000..200_000_i64);
    (date, 0..=300_u16, counts, cash).prop_map(|((year, month, day), pins, counts, cash)| Game {
        date: Date::new(year, month, day).unwrap(),
        pins,
        counts,
        cash: cash.map(Cents),
    })
}

fn read(rows: &str) -> ScoreFile {
    ScoreFile::read(&format!("one\ntwo\nthree\n{rows}"), |_| Ok(())).unwrap()
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn games_come_back_however_the_rows_are_laid_out(
        games in prop::collection::vec(any_game(), 0..8),
        separator in prop::sample::select(&[" ", "   ", "\t", ",", ", ", ";", " ; "][..]),
        quote in prop::sample::select(&["", "\""][..]),
        indent in "[ \t]{0,3}",
        decimal_comma: bool,
    ) {
        let point = if decimal_comma && !(separator.contains(',') && quote.is_empty()) { "," } else { "." };
        let row = |game: &Game| {
            let fields = game.to_string().replace('.', point).to_lowercase();
            let fields = fields.replace(' ', &format!("{quote}{separator}{quote}"));
            format!("{indent}{quote}{fields}{quote}\n{separator}\n")
        };
        let file = read(&games.iter().map(row).collect::<String>());
        prop_assert_eq!((file.games, file.warnings), (games, vec![]));
    }

    #[test]
    fn a_row_with_a_column_too_few_or_too_many_is_never_a_game(
        game in any_game(),
        separator in prop::sample::select(&[" ", "\t", ",", ";"][..]),
        at in 1..9_usize,
        doubled: bool,
    ) {
        let row = game.to_string();
        let mut fields: Vec<&str> = row.split(' ').collect();
        if doubled {
            fields.insert(at, fields[at]);
        } else {
            fields.remove(at);
        }
        let file = read(&fields.join(separator));
        prop_assert_eq!((file.games.len(), file.unreadable), (0, 1));
    }

    #[test]
    fn a_damaged_row_is_read_or_named_and_spares_its_neighbours(
        game in any_game(),
        noise in "[-0-9 ,;.:/\"'$()A-Zé£\t]{0,6}",
        at in 0..24_usize,
    ) {
        let mut damaged = game.to_string();
        damaged.insert_str(at.min(damaged.len()), &noise);
        let file = read(&format!("{game}\n{damaged}\n{game}"));
        prop_assert_eq!(file.games.len() + file.unreadable, 3);
        prop_assert_eq!((file.games.first(), file.games.last()), (Some(&game), Some(&game)));
        prop_assert!(file.unreadable == 0 || file.warnings[0].starts_with("Line 5 "));
    }
}
