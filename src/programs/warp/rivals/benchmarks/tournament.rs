//! The benchmark of the rivals' strength and speed, which prints its tables:
//!
//! ```text
//! cargo test --release --lib rivals::benchmarks::tournament -- --ignored --nocapture
//! --test-threads 1 ```

// A benchmark needs the real clock, and prints its results.
#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

use std::ops::Range;
use std::time::{Duration, Instant};

use super::players::{EASY, GREEDY, HARD, NORMAL, Player, USUAL, play, seated, wins};
use super::tricks::{EXPERT_TRICKS, TRICKS};
use crate::programs::warp::rules::{Game, Options, Year};

const GAMES: usize = 200;
/// The rivals were not tuned on these seeds, so the results are a fair test.
const SEEDS: Range<u64> = 2_000_000..2_000_000 + GAMES as u64;

fn percent_won(players: &[Player], galaxy: &Options) -> f64 {
    100.0 * wins(players, galaxy, SEEDS) as f64 / GAMES as f64
}

#[test]
#[ignore = "a benchmark"]
fn levels() {
    let matches: [(&str, &[Player], _); 8] = [
        ("Hard against greedy", &[HARD, GREEDY], 80.0..=100.0),
        ("Normal against greedy", &[NORMAL, GREEDY], 20.0..=90.0),
        ("Easy against greedy", &[EASY, GREEDY], 0.0..=20.0),
        ("Hard against Normal", &[HARD, NORMAL], 70.0..=100.0),
        ("Normal against Easy", &[NORMAL, EASY], 70.0..=100.0),
        ("Hard against three greedy", &[HARD, GREEDY, GREEDY, GREEDY], 25.0..=100.0),
        ("Hard against three Normal", &[HARD, NORMAL, NORMAL, NORMAL], 25.0..=100.0),
        ("Hard against Normal, Easy and greedy", &[HARD, NORMAL, EASY, GREEDY], 25.0..=100.0),
    ];
    println!("\n| Match | Won |\n|---|---|");
    for (name, players, wanted) in matches {
        let won = percent_won(players, &USUAL);
        println!("| {name} | {won}% |");
        assert!(wanted.contains(&won), "{name} should win {wanted:?}%");
    }
}

#[test]
#[ignore = "a benchmark"]
fn tricks() {
    let galaxies = [
        USUAL,
        Options { rebuilding: false, ..USUAL },
        Options { black_hole: true, ..USUAL },
        Options { systems: 12, years: Some(Year(25)), ..USUAL },
    ];
    println!("\n| Hard against | Usual | No rebuilding | Black Hole | 12 systems, 25 years |");
    println!("|---|---|---|---|---|");
    for ((name, trick), least) in
        TRICKS.map(|it| (it, 70.0)).into_iter().chain(EXPERT_TRICKS.map(|it| (it, 35.0)))
    {
        let won = galaxies.each_ref().map(|galaxy| percent_won(&[HARD, trick], galaxy));
        println!("| {name} | {} |", won.map(|won| format!("{won}%")).join(" | "));
        assert!(won.iter().all(|&won| won > least), "{name} beats Hard");
    }
}

#[test]
#[ignore = "a benchmark"]
fn speed() {
    let galaxy = Options { rebuilding: false, ..Options::solo(Vec::new()) };
    let mut years = Vec::new();
    for seed in SEEDS.take(10) {
        let mut spent = vec![Duration::ZERO; 200];
        let game = play(Game::seeded(seated(6, &galaxy), seed), |view, dice| {
            if view.seat.0 == 0 {
                return GREEDY(view, dice);
            }
            let start = Instant::now();
            let orders = HARD(view, dice);
            spent[view.year.0 as usize - 1] += start.elapsed();
            orders
        });
        years.extend(&spent[..game.year().0 as usize]);
    }
    years.sort_unstable();
    let [median, high, worst]: [Duration; 3] =
        [50, 99, 100].map(|percent| years[(years.len() - 1) * percent / 100]);
    println!("\nFive Hard rivals on 55 systems, over {} years:", years.len());
    println!("median {median:.1?} a year, 99th percentile {high:.1?}, worst {worst:.1?}");
    assert!(worst < Duration::from_millis(50));
}
