//! Chooses the cell for each star on the chart.
//!
//! Twenty-four rows of locations share twenty rows of cells, so most stars fall between two rows.
//! Rounding each to the nearer row would make some three-year voyages look a seventh too short.
//! Instead, each star in turn is moved to the nearby cell that makes its voyages look truest.

use super::SCALE;
use crate::programs::warp::rules::{Place, voyage_years};
use crate::programs::warp::widgets::star_map::{Position, Star, StarMap};

/// How many times the stars are gone through. The layout has usually settled by then.
const MOST_PASSES: usize = 5;
/// A voyage that looks this much too long or too short costs as much as a star that is a
/// light-year from its place. Larger errors cost far more.
const TOLERATED_ERROR: f64 = 0.04;
/// Shorter voyages are too few cells long to be shown exactly.
const SHORTEST_MEASURED_YEARS: u32 = 3;

/// The cell for each of the map's stars. Any two in a row have a cell between them.
pub fn positions(map: &StarMap) -> Vec<Position> {
    let mut placed = Vec::new();
    // The Black Hole comes last and moves nothing, so the chart stays as it was when it is taken.
    let (black_hole, others): (Vec<_>, Vec<_>) =
        map.stars.iter().partition(|star| map.options.is_black_hole(star.id));
    for &Star { place, .. } in others {
        placed.push((place, best_cell(place, &placed)));
    }
    for _ in 0..MOST_PASSES {
        let before = placed.clone();
        for index in 0..placed.len() {
            let (place, _) = placed.remove(index);
            placed.insert(index, (place, best_cell(place, &placed)));
        }
        if placed == before {
            break;
        }
    }
    for &Star { place, .. } in black_hole {
        placed.push((place, best_cell(place, &placed)));
    }
    placed.into_iter().map(|(_, cell)| cell).collect()
}

/// The best free cell for a star at `place`, given the cells of the `others`.
fn best_cell(place: Place, others: &[(Place, Position)]) -> Position {
    let area = SCALE.area;
    let row = area.top as f64 + f64::from(place.row) / SCALE.row_height;
    let column = area.left + (f64::from(place.column) / SCALE.column_width) as usize;
    let mut voyages = Vec::from_iter(others.iter().map(|&(it, cell)| (place.distance(it), cell)));
    voyages.retain(|&(distance, _)| voyage_years(distance) >= SHORTEST_MEASURED_YEARS);
    let cost = |cell: Position| {
        let down = (cell.0 as f64 - row) * SCALE.row_height;
        let across = cell.1.abs_diff(column) as f64 * SCALE.column_width;
        let mut cost = down * down + across * across;
        for &(distance, other) in &voyages {
            let error = (SCALE.distance(cell, other) / distance - 1.0) / TOLERATED_ERROR;
            cost += error * error * error * error;
        }
        cost
    };
    let is_free =
        |cell: &Position| others.iter().all(|(_, it)| it.0 != cell.0 || it.1.abs_diff(cell.1) > 1);
    // The last column is left for an owner's number. The search widens only in a crowd.
    let best_within = |spread: usize| {
        let rows = (row as usize).saturating_sub(spread).max(area.top)
            ..=(row.ceil() as usize + spread).min(area.bottom());
        let columns = column.saturating_sub(2 * spread + 1).max(area.left)
            ..=(column + 2 * spread + 1).min(area.right() - 1);
        let cells = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
        cells.filter(is_free).map(|cell| (cost(cell), cell)).min_by(|a, b| a.0.total_cmp(&b.0))
    };
    (0..area.height).find_map(best_within).map_or((area.top, column), |(_, cell)| cell)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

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
    fn equal_voyages_look_equally_long_in_any_direction() {
        for seed in 0..60 {
            let options = Options { systems: 5 + seed * 5 % 51, ..setup::solo(&[]) };
            let stars =
                laid_out(&options, &Game::seeded(options.clone(), seed as u64).systems_seen(None));
            let mut looks = BTreeMap::new();
            for (index, &(here, cell)) in stars.iter().enumerate() {
                for &(there, other) in stars[..index].iter().filter(|it| here.distance(it.0) > 6.0)
                {
                    let (down, across) = (cell.0.abs_diff(other.0), cell.1.abs_diff(other.1));
                    let (seen, real) =
                        ((2.4 * down as f64).hypot(across as f64) / 2.0, here.distance(there));
                    assert!((seen / real - 1.0).abs() < 0.12, "seed {seed}: {real} looks {seen}");
                    let (least, most) = looks.entry(real.to_bits()).or_insert((seen, seen));
                    (*least, *most) = (seen.min(*least), seen.max(*most));
                    assert!(*most <= 1.15 * *least, "seed {seed}: {real} looks {least} and {most}");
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
