//! Chooses the cell for each star on the chart.
//!
//! Twenty-four rows of locations share twenty rows of cells, so most stars fall between two rows,
//! and some would share a cell. Plain rounding would make a three-year voyage look up to a fifth
//! too short. So each way of rounding is tried, its stars are nudged for as long as that makes
//! their voyages look truer, and the best layout wins.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use super::SCALE;
use crate::programs::warp::rules::Place;
use crate::programs::warp::widgets::star_map::{Position, Star, StarMap};

/// Six rows of locations fill five rows of cells, so there are six ways to round them.
const ROUNDINGS: usize = 6;
/// How many times each star may be nudged.
const PASSES: usize = 3;
/// The scale of the layout's penalty for distorted distances. A voyage that looks too long or too
/// short by this fraction costs as much as a star that is a light-year out of place. Larger errors
/// cost very much more.
const TOLERATED_ERROR: f64 = 0.05;
/// The distances, in light-years, whose errors are weighed. A voyage of under three years is too
/// few cells long to be shown exactly, and on a long one a cell makes little difference.
const WEIGHED_DISTANCES: RangeInclusive<f64> = 6.01..=15.0;

/// A star's place in the galaxy, and its cell.
type PlacedStar = (Place, Position);

thread_local! {
    /// A cache of the last layout of stars. Finding one takes milliseconds, and every year of a war
    /// needs the same one.
    static LAST_LAYOUT: RefCell<Vec<PlacedStar>> = const { RefCell::new(Vec::new()) };
}

/// The cell for each of the map's stars. Any two in a row have a cell between them.
pub fn positions(map: &StarMap) -> Vec<Position> {
    // The Black Hole is placed last and moves no other star, so the chart does not shift when a
    // player captures it and it appears.
    let (black_hole, others): (Vec<&Star>, Vec<_>) =
        map.stars.iter().partition(|star| map.options.is_black_hole(star.id));
    let places = Vec::from_iter(others.iter().map(|star| star.place));
    let mut layout = LAST_LAYOUT.with_borrow_mut(|last| {
        if !last.iter().map(|(place, _)| place).eq(&places) {
            *last = best_layout(&places);
        }
        last.clone()
    });
    for star in black_hole {
        layout.push((star.place, best_cell(star.place, rows_around(star.place), &layout)));
    }
    layout.into_iter().map(|(_, cell)| cell).collect()
}

fn best_layout(places: &[Place]) -> Vec<PlacedStar> {
    let with_cost = |layout: Vec<PlacedStar>| {
        let costs = layout.iter().enumerate().map(|(index, &star)| cost(star, &layout[..index]));
        (costs.sum::<f64>(), layout)
    };
    let layouts = (0..ROUNDINGS).map(|rounding| with_cost(layout(places, rounding)));
    layouts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, layout)| layout).unwrap_or_default()
}

fn layout(places: &[Place], rounding: usize) -> Vec<PlacedStar> {
    let mut layout = Vec::new();
    for &place in places {
        let row = SCALE.area.top + (place.row as usize * (ROUNDINGS - 1) + rounding) / ROUNDINGS;
        layout.push((place, best_cell(place, row..=row, &layout)));
    }
    for index in (0..places.len()).cycle().take(PASSES * places.len()) {
        let (place, _) = layout.remove(index);
        layout.insert(index, (place, best_cell(place, rows_around(place), &layout)));
    }
    layout
}

/// The row, which may be between two, and the column at which a place truly lies.
fn exact_cell(place: Place) -> (f64, usize) {
    let row = SCALE.area.top as f64 + f64::from(place.row) / SCALE.row_height;
    (row, SCALE.area.left + (f64::from(place.column) / SCALE.column_width) as usize)
}

fn rows_around(place: Place) -> RangeInclusive<usize> {
    let (row, _) = exact_cell(place);
    row as usize..=row.ceil() as usize
}

/// The best free cell for a star, on one of `rows` unless a crowd has filled them.
fn best_cell(place: Place, rows: RangeInclusive<usize>, others: &[PlacedStar]) -> Position {
    let (area, (_, column)) = (SCALE.area, exact_cell(place));
    let is_free =
        |cell: &Position| others.iter().all(|(_, it)| it.0 != cell.0 || it.1.abs_diff(cell.1) > 1);
    let best_within = |spread: usize| {
        let rows = rows.start().saturating_sub(spread).max(area.top)
            ..=(rows.end() + spread).min(area.bottom());
        // No star goes in the chart's last column, so that there is room for its owner's number
        // after it.
        let columns = column.saturating_sub(2 * spread + 1).max(area.left)
            ..=(column + 2 * spread + 1).min(area.right() - 1);
        let cells = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
        let costs = cells.filter(is_free).map(|cell| (cost((place, cell), others), cell));
        costs.min_by(|a, b| a.0.total_cmp(&b.0))
    };
    (0..area.height).find_map(best_within).map_or((area.top, column), |(_, cell)| cell)
}

/// How badly a star's cell misrepresents its place, and its voyages to the `others`.
fn cost((place, cell): PlacedStar, others: &[PlacedStar]) -> f64 {
    let (row, column) = exact_cell(place);
    let down = (cell.0 as f64 - row) * SCALE.row_height;
    let across = cell.1.abs_diff(column) as f64 * SCALE.column_width;
    let mut cost = down * down + across * across;
    for &(other_place, other_cell) in others {
        let distance = place.distance(other_place);
        if WEIGHED_DISTANCES.contains(&distance) {
            // The error's 16th power. `powi` may round differently on another machine.
            let error = (SCALE.distance(cell, other_cell) / distance - 1.0) / TOLERATED_ERROR;
            let fourth = error * error * error * error;
            cost += fourth * fourth * fourth * fourth;
        }
    }
    cost
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::programs::warp::classic::setup;
    use crate::programs::warp::palette::Palette;
    use crate::programs::warp::rules::{Game, Options, SystemId, SystemView};

    fn laid_out(options: &Options, systems: &[SystemView]) -> Vec<(Place, Position)> {
        let map = StarMap::new(Palette::new(true), options, systems, None);
        map.stars.iter().map(|star| star.place).zip(positions(&map)).collect()
    }

    /// A monitor's cell is 2.4 times as high as it is wide, and a light-year is two cells across.
    #[test]
    fn voyages_of_three_years_or_more_look_their_length_in_any_direction() {
        for seed in 0..21 {
            let options = Options { systems: 55 - seed * 5 / 2, ..setup::solo(&[]) };
            let stars =
                laid_out(&options, &Game::seeded(options.clone(), seed as u64).systems_seen(None));

            for (index, &(here, cell)) in stars.iter().enumerate() {
                for &(there, other) in stars[..index].iter().filter(|it| here.distance(it.0) > 6.0)
                {
                    let (down, across) = (cell.0.abs_diff(other.0), cell.1.abs_diff(other.1));
                    let (seen, real) =
                        ((2.4 * down as f64).hypot(across as f64) / 2.0, here.distance(there));
                    assert!((seen / real - 1.0).abs() < 0.13, "seed {seed}: {real} looks {seen}");
                }
            }
        }
    }

    #[test]
    fn the_densest_galaxy_still_gives_every_star_a_cell_of_its_own() {
        for (top, left) in [(0, 0), (17, 32)] {
            let place = |id: u32| Some(Place { row: top + id / 8, column: left + id % 8 });
            let systems = Vec::from_iter((0..55).map(|id| SystemView {
                id: SystemId(id as usize),
                place: place(id),
                held: None,
            }));
            let mut cells =
                Vec::from_iter(laid_out(&setup::solo(&[]), &systems).into_iter().map(|it| it.1));
            cells.sort_unstable();
            assert!(cells.windows(2).all(|it| it[0].0 != it[1].0 || it[0].1 + 1 < it[1].1));
            assert!(
                cells
                    .iter()
                    .all(|(row, column)| (2..=21).contains(row) && (1..80).contains(column))
            );
        }
    }
}
