//! Estimates of the computer's hidden garrisons, from what past battles have revealed.

use std::ops::RangeInclusive;

use super::event::{ArrivalEvent, ArrivalOutcome};
use super::units::{Ships, Year};
use super::view::View;

/// How many evenly spread values represent a garrison that is not known exactly.
const GARRISON_SAMPLES: usize = 12;

/// The least and the most that a number may be.
#[derive(Clone, Copy)]
struct Bounds(f64, f64);

impl Bounds {
    /// The value that lies `fraction` of the way from the least to the most.
    fn at(self, fraction: f64) -> f64 {
        self.0 + (self.1 - self.0) * fraction
    }
}

/// What is known of the ships and the production at one of the computer's systems.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// The year to which the estimate of `ships` applies, as at that year's battles.
    year: u32,
    ships: Bounds,
    production: Bounds,
    rebuilding: bool,
    /// Whether any fleet has reached this system and so revealed its garrison.
    pub seen: bool,
}

impl Estimate {
    /// Estimates the system's defenders in `year`. `fraction` picks a value from the fewest likely
    /// (0.0) to the most (1.0).
    pub fn garrison(&self, year: u32, fraction: f64) -> f64 {
        let years = if self.rebuilding { year.saturating_sub(self.year) } else { 0 };
        self.ships.at(fraction) + self.production.at(fraction) * f64::from(years)
    }

    /// Estimates the system's production, to match the garrison that is estimated for the same
    /// `fraction` (0.0 for the fewest ships, 1.0 for the most).
    pub fn production(&self, fraction: f64) -> f64 {
        self.production.at(if self.rebuilding { fraction } else { 0.5 })
    }

    /// Returns how many ships the last battle at this system left there, and that battle's year.
    pub fn last_seen(&self) -> Option<(Ships, Year)> {
        self.seen.then_some((self.ships.0 as Ships, Year(self.year)))
    }

    /// Returns the range for how many ships this system may be building each year.
    pub fn growth(&self) -> RangeInclusive<Ships> {
        let most = self.production.1 as Ships;
        if self.rebuilding { most.min(self.production.0.ceil() as Ships)..=most } else { 0..=0 }
    }

    /// Equally likely values for the defenders in a year's battles, from the fewest to the most.
    pub fn garrisons(&self, year: Year) -> Vec<Ships> {
        let years = year.0.saturating_sub(self.year);
        let grown = |ships| self.growth().map(move |growth| ships + growth * years);
        let mut all: Vec<_> =
            (self.ships.0 as Ships..=self.ships.1 as Ships).flat_map(grown).collect();
        all.sort_unstable();
        let samples = all.len().min(GARRISON_SAMPLES);
        (0..samples).map(|part| all[(2 * part + 1) * all.len() / (2 * samples)]).collect()
    }

    /// Narrows the estimate with what a battle there has shown.
    fn learn(&mut self, event: &ArrivalEvent) {
        let years = f64::from(event.year.0.saturating_sub(self.year));
        if self.rebuilding && years > 0.0 && event.defender.is_none() {
            let rate =
                |before: f64| ((f64::from(event.garrison) - before) / years).clamp(0.0, 10.0);
            // Production changes at random over the years, so the upper bound is given some slack.
            self.production = Bounds(rate(self.ships.1), rate(self.ships.0) + 0.5);
        }
        let left = f64::from(event.left);
        (self.year, self.ships, self.seen) = (event.year.0, Bounds(left, left), true);
    }
}

/// An estimate for every system, homes too: they go to the computer if their player drops out.
pub fn estimates(view: &View) -> Vec<Estimate> {
    let at_start = |id| Estimate {
        year: 1,
        ships: if id < view.options.admirals.len() {
            Bounds(0.0, 500.0)
        } else {
            Bounds(0.0, 20.0)
        },
        production: Bounds(if id < view.options.admirals.len() { 10.0 } else { 0.0 }, 10.0),
        rebuilding: view.options.rebuilding,
        seen: false,
    };
    let mut estimates: Vec<_> = (0..view.systems.len()).map(at_start).collect();
    for event in view.history {
        if view.systems[event.system.0].held.is_none() && event.outcome != ArrivalOutcome::Lost {
            estimates[event.system.0].learn(event);
        }
    }
    estimates
}
