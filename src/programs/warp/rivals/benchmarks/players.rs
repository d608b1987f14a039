//! The players that the benchmarks compare, and how a game between them is played.

use std::ops::Range;

use super::greedy;
use crate::pc::Dice;
use crate::programs::warp::rivals::orders;
use crate::programs::warp::rules::{
    Admiral, Game, Options, Order, PersonOrRival, RivalLevel, View, Year,
};

pub type Player = fn(&View, &mut Dice) -> Vec<Order>;

pub const GREEDY: Player = |view, _| greedy::orders(view);
pub const EASY: Player = |view, dice| orders(view, RivalLevel::Easy, dice);
pub const NORMAL: Player = |view, dice| orders(view, RivalLevel::Normal, dice);
pub const HARD: Player = |view, dice| orders(view, RivalLevel::Hard, dice);

/// The options of the benchmarks' standard galaxy. [`seated`] adds the admirals.
pub const USUAL: Options = Options {
    admirals: Vec::new(),
    systems: 30,
    black_hole: false,
    years: Some(Year(65)),
    rebuilding: true,
    galaxy: None,
    fair_homes: false,
};

pub fn seated(seats: usize, galaxy: &Options) -> Options {
    let admiral = |seat| Admiral {
        name: format!("R{seat}"),
        control: PersonOrRival::Rival(RivalLevel::Hard),
    };
    Options { admirals: (0..seats).map(admiral).collect(), ..galaxy.clone() }
}

/// Plays to the end, with `player` giving every seat's orders.
pub fn play(mut game: Game, mut player: impl FnMut(&View, &mut Dice) -> Vec<Order>) -> Game {
    while game.ending().is_none() {
        while game.turn().is_some() {
            game.play_turn(&mut player);
        }
        game.end_year();
    }
    game
}

/// Plays a game for each seed, and returns how many the first of `players` wins outright. That
/// player's seat rotates from game to game.
pub fn wins(players: &[Player], galaxy: &Options, seeds: Range<u64>) -> usize {
    let seats = players.len();
    let is_won = |&seed: &u64| {
        let index = |seat: usize| (seat + seed as usize) % seats;
        let game = Game::seeded(seated(seats, galaxy), seed);
        let game = play(game, |view, dice| players[index(view.seat.0)](view, dice));
        matches!(game.winners()[..], [winner] if index(winner.0) == 0)
    };
    seeds.filter(is_won).count()
}
