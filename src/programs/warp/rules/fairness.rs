//! Generates a galaxy from its number, and evens out the neighbourhoods of the players' home
//! systems.
//!
//! People compare their results by a galaxy's number, so what a number gives must never change.

use rand::{Rng, SeedableRng};

use super::chance::roll;
use super::galaxy::{GalaxyMap, HOME_PRODUCTION, Place};
use super::game::Game;
use super::options::Options;
use super::units::{Drive, SystemId};
use crate::pc::Dice;

/// The systems within this many years of a home are its neighbourhood.
const NEIGHBOURHOOD_YEARS: u32 = 4;
/// The richest neighbourhood may produce at most this percentage of the poorest one's ships.
const RICHEST_PERCENT: u32 = 115;
/// The most systems that one neighbourhood may have over another, since systems are the score.
const MOST_EXTRA_SYSTEMS: u32 = 2;
/// If moving this many systems has not made a galaxy fair, another is drawn.
const MOST_MOVES: usize = 2000;

/// The computer's systems near one home.
struct Neighbourhood {
    systems: u32,
    production: u32,
}

impl Neighbourhood {
    fn is_fair_beside(&self, other: &Self) -> bool {
        self.production * 100 <= other.production * RICHEST_PERCENT
            && self.systems <= other.systems + MOST_EXTRA_SYSTEMS
    }
}

impl Game {
    /// Generates a new game from a seed, which may be a galaxy's number or any other value.
    pub fn seeded(options: Options, seed: u64) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        loop {
            let chart = GalaxyMap::random(&options, &mut dice);
            if options.fair_homes && !homes_are_apart(&chart.places[..options.admirals.len()]) {
                continue;
            }
            let mut game = Self::start(options.clone(), chart, dice.clone());
            if !options.fair_homes || game.even_out(&mut Dice::seed_from_u64(dice.next_u64())) {
                return game;
            }
        }
    }

    /// Moves the computer's systems at random, one at a time, and keeps each move that does not
    /// make the homes less equal. Returns whether the galaxy became fair.
    fn even_out(&mut self, dice: &mut Dice) -> bool {
        let (homes, last) = (self.options.admirals.len(), self.systems.len() - 1);
        let mut now = self.neighbourhoods();
        for _ in 0..MOST_MOVES {
            if pairs(&now).all(|(a, b)| a.is_fair_beside(b)) {
                for home in 0..homes {
                    self.systems[home].ships = self.chart.home_ships(SystemId(home));
                }
                return true;
            }
            let moved = roll(dice, homes as u32..=last as u32) as usize;
            let (place, production) = (Place::random(dice), roll(dice, 0..=HOME_PRODUCTION));
            if self.chart.places.contains(&place) {
                continue;
            }
            let before = (self.chart.places[moved], self.systems[moved].production);
            (self.chart.places[moved], self.systems[moved].production) = (place, production);
            let changed = self.neighbourhoods();
            if unevenness(&changed) <= unevenness(&now) {
                now = changed;
            } else {
                (self.chart.places[moved], self.systems[moved].production) = before;
            }
        }
        false
    }

    fn neighbourhoods(&self) -> Vec<Neighbourhood> {
        let (places, homes) = (&self.chart.places, self.options.admirals.len());
        let near = |home: &Place| {
            let mut sum = Neighbourhood { systems: 0, production: 0 };
            for (&place, system) in places.iter().zip(&self.systems).skip(homes) {
                if home.years_to(place, Drive::Normal) <= NEIGHBOURHOOD_YEARS {
                    sum.systems += 1;
                    sum.production += system.production;
                }
            }
            sum
        };
        places[..homes].iter().map(near).collect()
    }
}

/// Whether the players' home systems are far enough apart. None may be in another's neighbourhood,
/// and with only two or three homes they must be farther apart still.
fn homes_are_apart(homes: &[Place]) -> bool {
    let nearest = NEIGHBOURHOOD_YEARS + if homes.len() <= 3 { 2 } else { 1 };
    homes.iter().enumerate().all(|(index, home)| {
        homes[..index].iter().all(|other| home.years_to(*other, Drive::Normal) >= nearest)
    })
}

fn pairs(all: &[Neighbourhood]) -> impl Iterator<Item = (&Neighbourhood, &Neighbourhood)> {
    all.iter().flat_map(move |a| all.iter().map(move |b| (a, b)))
}

/// How unequal the neighbourhoods are: the sum of their squared differences, with one system
/// weighing as much as a production of three.
fn unevenness(all: &[Neighbourhood]) -> u32 {
    let difference = |(a, b): (&Neighbourhood, &Neighbourhood)| {
        a.production.abs_diff(b.production).pow(2) + (3 * a.systems.abs_diff(b.systems)).pow(2)
    };
    pairs(all).map(difference).sum()
}
