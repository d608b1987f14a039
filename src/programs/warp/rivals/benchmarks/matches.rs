//! A few whole games, enough to notice when a change has weakened the rivals.

use rand::SeedableRng;

use super::players::{EASY, GREEDY, HARD, NORMAL, USUAL, seated, wins};
use super::tricks::TRICKS;
use crate::pc::Dice;
use crate::programs::warp::rules::{Game, Options, Seat, Year, roll};

#[test]
fn the_levels_stand_in_order_against_the_greedy_player() {
    let [easy, normal, hard] = [EASY, NORMAL, HARD].map(|it| wins(&[it, GREEDY], &USUAL, 0..20));
    assert!(easy <= 4 && easy < normal && normal < hard && hard >= 16, "{easy}, {normal}, {hard}");
}

#[test]
fn hard_wins_more_than_its_share_of_four_seat_games() {
    let galaxy = Options { years: Some(Year(25)), ..USUAL };
    let won = wins(&[HARD, NORMAL, NORMAL, GREEDY], &galaxy, 0..8);
    assert!(won >= 4, "{won} of 8");
}

#[test]
fn no_cheap_trick_beats_hard() {
    let galaxy = Options { systems: 20, black_hole: true, years: Some(Year(25)), ..USUAL };
    for (name, trick) in TRICKS {
        let won = wins(&[HARD, trick], &galaxy, 0..4);
        assert!(won >= 3, "{won} of 4 against {name}");
    }
}

#[test]
fn every_order_is_lawful_in_any_galaxy() {
    for seed in 0..30 {
        let dice = &mut Dice::seed_from_u64(seed);
        let seats = roll(dice, 2..=6) as usize;
        let galaxy = Options {
            systems: [seats.max(5), 9, 20][seed as usize % 3],
            black_hole: roll(dice, 0..=1) == 0,
            years: (seed % 10 != 0).then(|| Year(roll(dice, 1..=20))),
            rebuilding: roll(dice, 0..=1) == 0,
            ..USUAL
        };
        let mut game = Game::seeded(seated(seats, &galaxy), seed);
        while game.ending().is_none() {
            while let Some(seat) = game.turn() {
                for order in [HARD, NORMAL, EASY][seat.0 % 3](&game.view(seat), dice) {
                    assert_eq!(game.send(order).err(), None, "seed {seed}: {order:?}");
                }
                game.pass();
            }
            game.end_year();
            if game.year() == Year(6) && seats > 3 {
                game.drop_out(Seat(1));
            }
        }
    }
}
