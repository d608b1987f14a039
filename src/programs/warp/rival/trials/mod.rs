//! Whole games between rivals, the [`greedy`] player and [`tricks`]. The tests play a few, and
//! [`tournament`] plays them in full.

mod greedy;
mod tournament;
mod tricks;

use std::ops::Range;

use crate::pc::Dice;
use crate::programs::warp::rules::{Admiral, Control, Game, Level, Options, Order, View, Year};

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
