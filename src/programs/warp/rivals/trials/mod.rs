//! Whole games between rivals, the [`greedy`] player and [`tricks`]. The tests play a few, and
//! [`tournament`] plays them in full.

mod conduct;
mod greedy;
mod tournament;
mod tricks;
mod turn;

use std::ops::Range;

use rand::SeedableRng;

use crate::pc::Dice;
use crate::programs::warp::rules::{
    Admiral, Control, Game, Level, Options, Order, Seat, View, Year, roll,
};

type Player = fn(&View, &mut Dice) -> Vec<Order>;

const GREEDY: Player = |view, _| greedy::orders(view);
const EASY: Player = |view, dice| super::orders(view, Level::Easy, dice);
const NORMAL: Player = |view, dice| super::orders(view, Level::Normal, dice);
const HARD: Player = |view, dice| super::orders(view, Level::Hard, dice);

/// The usual galaxy, whose seats [`seated`] fills.
const USUAL: Options = Options {
    admirals: Vec::new(),
    systems: 30,
    black_hole: false,
    years: Some(Year(65)),
    rebuilding: true,
};

fn seated(seats: usize, galaxy: &Options) -> Options {
    let admiral = |seat| Admiral { name: format!("R{seat}"), control: Control::Rival(Level::Hard) };
    Options { admirals: (0..seats).map(admiral).collect(), ..galaxy.clone() }
}

/// Plays to the end, with `player` giving every seat's orders.
fn play(mut game: Game, mut player: impl FnMut(&View, &mut Dice) -> Vec<Order>) -> Game {
    while game.ending().is_none() {
        while game.turn().is_some() {
            game.play_turn(&mut player);
        }
        game.end_year();
    }
    game
}

/// How many games the first of `players` wins alone. It takes each seat in turn.
fn wins(players: &[Player], galaxy: &Options, seeds: Range<u64>) -> usize {
    let seats = players.len();
    let is_won = |&seed: &u64| {
        let index = |seat: usize| (seat + seed as usize) % seats;
        let game = Game::seeded(seated(seats, galaxy), seed);
        let game = play(game, |view, dice| players[index(view.seat.0)](view, dice));
        matches!(game.winners()[..], [winner] if index(winner.0) == 0)
    };
    seeds.filter(is_won).count()
}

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
    for (name, trick) in tricks::TRICKS {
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
