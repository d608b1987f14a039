//! The years between any two systems, with a guess where one is the hidden Black Hole.

use crate::programs::warp::rules::{Drive, MAP_COLUMNS, MAP_ROWS, Place, SystemId, View};

/// A table of the years that a voyage takes between each pair of systems.
pub struct TravelTimes {
    systems: usize,
    years: Vec<u32>,
}

impl TravelTimes {
    pub fn new(view: &View) -> Self {
        let systems = view.systems.len();
        let mut years = vec![0; systems * systems];
        for (a, here) in view.systems.iter().enumerate() {
            for (b, there) in view.systems[..a].iter().enumerate() {
                years[a * systems + b] = match (here.place, there.place) {
                    (Some(here), Some(there)) => here.years_to(there, Drive::Normal),
                    (here, there) => here.or(there).map_or(1, years_to_black_hole),
                };
                years[b * systems + a] = years[a * systems + b];
            }
        }
        Self { systems, years }
    }

    pub fn years(&self, from: SystemId, to: SystemId) -> u32 {
        self.years[from.0 * self.systems + to.0]
    }

    /// How much two systems matter to each other: 1 for neighbours, and falling fast.
    pub fn nearness(&self, a: SystemId, b: SystemId) -> f64 {
        let years = f64::from(self.years(a, b).max(1));
        4.0 / ((1.0 + years) * (1.0 + years))
    }
}

/// Guesses the length of a voyage to the unseen Black Hole. The guess is long, so that a fleet is
/// seldom later than planned.
fn years_to_black_hole(from: Place) -> u32 {
    let centre = Place { row: MAP_ROWS / 2, column: MAP_COLUMNS / 2 };
    4 + from.years_to(centre, Drive::Normal)
}
