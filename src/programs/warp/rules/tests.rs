//! The rules' figures, under seeded dice.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand::SeedableRng;

use super::chance::random_length;
use super::combat::crazy_eddie_loss;
use super::*;
use crate::pc::{Dice, text};

const BATTLES: u32 = 10_000;
const LENGTHS: usize = 25_000;

fn dice() -> Dice {
    Dice::seed_from_u64(1988)
}

fn game(people: usize, systems: usize, seed: u64) -> Game {
    let person = |seat| Admiral { name: format!("P{seat}"), control: PersonOrRival::Person };
    let options = Options::solo((0..people).map(person).collect());
    Game::seeded(Options { systems, black_hole: false, ..options }, seed)
}

fn order(from: usize, to: usize, ships: Ships) -> Order {
    Order { from: SystemId(from), to: SystemId(to), ships, drive: Drive::Normal }
}

fn pass_year(game: &mut Game) -> Vec<Arrival> {
    while game.turn().is_some() {
        game.pass();
    }
    game.end_year()
}

/// Returns the share of trials in which `fleets`, attacking one after another, take a system from
/// `garrison` defenders.
fn success(fleets: &[Ships], garrison: Ships) -> f64 {
    let mut dice = dice();
    let mut left = |garrison, &fleet| {
        battle(&mut dice, fleet, garrison).last().map_or(garrison, |last| last.defenders)
    };
    let wins = (0..BATTLES).filter(|_| fleets.iter().fold(garrison, &mut left) == 0).count();
    wins as f64 / f64::from(BATTLES)
}

/// Draws many random game lengths, and returns how often each came up. Index 0 is a length of one
/// year.
fn length_hits() -> Vec<usize> {
    let (mut dice, mut hits) = (dice(), vec![0; LONGEST_GAME.0 as usize]);
    for _ in 0..LENGTHS {
        hits[random_length(&mut dice).0 as usize - 1] += 1;
    }
    hits
}

#[test]
fn battles_favour_the_defender_and_the_massed_fleet() {
    for (fleet, garrison, odds, within) in [
        (20, 10, 0.976, 0.01),
        (100, 100, 0.115, 0.02),
        (125, 100, 0.440, 0.02),
        (150, 100, 0.795, 0.02),
    ] {
        let found = success(&[fleet], garrison);
        assert!((found - odds).abs() <= within, "{fleet} beat {garrison}: {found}");
    }
    assert!(success(&[2; 10], 10) < 0.002);
}

#[test]
fn random_lengths_clump_around_65_and_105() {
    let hits = length_hits();
    for (first, last, share) in [(55, 75, 0.348), (95, 115, 0.348), (80, 90, 0.048)] {
        let found = hits[first - 1..last].iter().sum::<usize>() as f64 / LENGTHS as f64;
        assert!((found - share).abs() <= 0.015, "{first} to {last}: {found}");
    }
}

#[test]
fn warp_yrs_is_the_generators_histogram() {
    const HITS_A_MARK: usize = 10;
    let line = |(index, &hits): (usize, &usize)| {
        format!("{:>4} {hits:>5} {}\n", index + 1, "█".repeat(hits.div_ceil(HITS_A_MARK)))
    };
    let lines: String = length_hits().iter().enumerate().map(line).collect();
    let expected = text::to_dos(&format!(
        "WARP ATTACK: the lengths of 25,000 games left to chance\n\nYEAR  HITS\n{lines}"
    ));
    let found = include_bytes!("../../../../dos/WARP.YRS");
    assert!(expected == found, "WARP.YRS should be:\n{}", crate::pc::cp437::decode(&expected));
}

#[test]
fn crazy_eddie_loses_a_quarter_to_three_quarters() {
    let mut dice = dice();
    let cases: [(Ships, RangeInclusive<Ships>); 5] =
        [(1, 0..=1), (2, 1..=1), (3, 1..=2), (10, 3..=7), (100, 25..=75)];
    for (ships, losses) in cases {
        let found: BTreeSet<_> = (0..2000).map(|_| crazy_eddie_loss(&mut dice, ships)).collect();
        assert_eq!(found, losses.collect(), "of {ships}");
    }
}

#[test]
fn ships_cover_three_light_years_a_year() {
    let corner = Place { row: 0, column: 0 };
    for (row, column, years) in
        [(0, 1, [1, 1]), (0, 3, [1, 1]), (1, 3, [2, 1]), (9, 12, [5, 3]), (23, 39, [16, 8])]
    {
        let time = |drive| corner.years_to(Place { row, column }, drive);
        assert_eq!([Drive::Normal, Drive::Eddie].map(time), years);
    }
}

#[test]
fn a_remote_home_starts_with_more_ships() {
    let options = game(2, 5, 0).options;
    let places =
        [(0, 0), (0, 20), (0, 10), (0, 30), (0, 39)].map(|(row, column)| Place { row, column });
    let game = Game::start(options, GalaxyMap { places: places.into(), black_hole: false }, dice());
    // The two homes' mean distances from the other systems are 99/4 and 59/4, which earn 297 and
    // 177 extra ships.
    assert_eq!([game.systems[0].ships, game.systems[1].ships], [250 + 297, 250 + 177]);
}

#[test]
fn production_drifts_one_year_in_fifty_and_keeps_its_floors() {
    let (mut changes, mut chances, mut steps) = (0, 0, BTreeSet::new());
    for seed in 0..10 {
        let mut game = game(6, 54, seed);
        while game.ending().is_none() {
            let before = game.systems.clone();
            pass_year(&mut game);
            assert!(game.systems[..6].iter().all(|home| home.production >= 10));
            for (was, now) in before.iter().zip(&game.systems).skip(6) {
                assert_eq!(now.ships, was.ships + now.production);
                steps.insert(i64::from(now.production) - i64::from(was.production));
                chances += u32::from(was.production > 0);
                changes += u32::from(was.production > 0 && now.production != was.production);
            }
        }
    }
    assert_eq!(steps, (-2..=2).collect());
    assert!((f64::from(changes) / f64::from(chances) - 0.02).abs() < 0.002, "{changes}/{chances}");
}

#[test]
fn without_rebuilding_the_computer_builds_nothing() {
    let mut game = game(1, 20, 1);
    game.options.rebuilding = false;
    let ships = |game: &Game| game.systems[1..].iter().map(|it| it.ships).collect::<Vec<_>>();
    let before = ships(&game);
    pass_year(&mut game);
    assert_eq!(ships(&game), before);
}

#[test]
fn a_fleet_takes_the_first_free_slot_and_arrives_in_its_order() {
    let mut game = game(1, 5, 1);
    game.chart.places = [0, 1, 6, 20, 30].map(|column| Place { row: 0, column }).into();
    game.send(order(0, 1, 1)).unwrap();
    game.send(order(0, 2, 2)).unwrap();
    pass_year(&mut game);
    game.send(order(0, 1, 3)).unwrap();
    game.send(order(0, 1, 4)).unwrap();
    let ships: Vec<_> = pass_year(&mut game).iter().map(|it| it.event.ships).collect();
    assert_eq!(ships, [3, 2, 4]);
}

#[test]
fn a_player_with_only_a_fleet_is_skipped_but_still_in_the_game() {
    let mut game = game(1, 5, 1);
    game.chart.places = [0, 9, 10, 20, 30].map(|column| Place { row: 0, column }).into();
    game.send(order(0, 1, 200)).unwrap();
    game.systems[0].change_hands(None);
    pass_year(&mut game);
    assert_eq!((game.turn(), game.ending()), (None, None));
    let mut doomed = game.clone();
    doomed.systems[1].ships = 10_000;
    for game in [&mut game, &mut doomed] {
        pass_year(game);
        pass_year(game);
    }
    assert_eq!(game.turn(), Some(Seat(0)));
    assert_eq!(doomed.ending(), Some(Ending::NoPersonLeft));
}

#[test]
fn every_seat_goes_first_about_as_often() {
    let mut firsts = [0; 6];
    for seed in 0..1200 {
        firsts[game(6, 6, seed).turn().unwrap().0] += 1;
    }
    assert!(firsts.iter().all(|count| (160..=240).contains(count)), "{firsts:?}");
}

fn fair_game(people: usize, systems: usize, number: u64) -> Game {
    let options = Options { fair_homes: true, ..game(people, systems, 0).options };
    Game::seeded(options, number)
}

#[test]
fn fair_homes_are_apart_and_within_15_percent_of_each_other() {
    for seats in 1..=6 {
        for (number, systems) in [seats.max(5), 7, 8, 12, 24, 24, 54].into_iter().enumerate() {
            let game = fair_game(seats, systems, number as u64);
            assert_eq!(game.invalid_part(), None);
            let places = &game.chart.places;
            let near = |home: usize| {
                let years = move |id: &usize| places[home].years_to(places[*id], Drive::Normal);
                (0..systems).filter(move |id| *id != home && years(id) <= 4)
            };
            assert!((0..seats).flat_map(near).all(|id| id >= seats), "two homes are close");
            let wealth = |home| near(home).map(|id| game.systems[id].production).sum::<u32>();
            let (least, most) = ((0..seats).map(wealth).min(), (0..seats).map(wealth).max());
            assert!(100 * most.unwrap() <= 115 * least.unwrap(), "{seats} in {systems}");
        }
    }
}

#[test]
fn the_record_has_every_fleet_in_every_year_of_its_voyage() {
    let mut game = game(2, 5, 1);
    game.chart.places = [0, 30, 9, 20, 39].map(|column| Place { row: 0, column }).into();
    while game.turn() != Some(Seat(0)) {
        game.pass();
    }
    let fleet = game.send(order(0, 2, 200)).unwrap();
    for _ in 0..4 {
        assert!(game.review().is_none());
        pass_year(&mut game);
    }
    game.call_off();
    let review = game.review().unwrap();
    let flying: Vec<_> = (0..5).map(|step| review.fleets(step) == [fleet]).collect();
    assert_eq!(flying, [true, true, true, false, false]);
    let held: Vec<_> = review.course.iter().map(|year| year.systems_held(Seat(0))).collect();
    assert_eq!(held, [1, 1, 1, 2, 2]);
    assert_eq!(review.course[1].navies[0], review.course[0].navies[0] + 10);
    assert_eq!(review.turning_point(), Some((Seat(0), Year(3))));
    assert_eq!(review.biggest_battle().map(|battle| battle.ships), Some(200));
}
