//! A rival's reading of the galaxy at the start of a year, and what things are worth to it.
//! Every worth is counted in ships.

use super::atlas::Atlas;
use super::neutrals::{Estimate, estimates};
use super::style::Style;
use super::threats::{Threat, threats, under_way};
use crate::pc::Dice;
use crate::programs::warp::rules::{Drive, Holding, Seat, SystemId, View, roll};

/// Few games of secret length end sooner.
const EARLIEST_LIKELY_END: u32 = 45;

/// One of the rival's own fleets.
#[derive(Clone, Copy)]
pub struct Inbound {
    /// As many as are likely to arrive.
    pub ships: f64,
    /// 1 is the end of this year.
    pub years: u32,
}

/// The lists have an entry for each system, unless they say otherwise.
pub struct Situation<'a> {
    pub view: &'a View<'a>,
    pub style: &'a Style,
    pub atlas: Atlas,
    pub mine: Vec<SystemId>,
    pub foreign: Vec<SystemId>,
    pub estimates: Vec<Estimate>,
    pub threats: Vec<Vec<Threat>>,
    pub inbound: Vec<Vec<Inbound>>,
    /// For each seat, its ships in port and under way.
    pub navies: Vec<f64>,
    /// For each seat, how much of its loss is this rival's gain. The leader's counts most.
    rivalry: Vec<f64>,
    /// A little chance in its tastes, so that a person cannot work out its next move.
    whims: Vec<f64>,
    ships_a_system: f64,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View<'a>, style: &'a Style, dice: &mut Dice) -> Self {
        let atlas = Atlas::new(view);
        let ids = || view.systems.iter().map(|system| system.id);
        let (mine, foreign) = ids().partition(|id| view.systems[id.0].owner() == Some(view.seat));
        let under_way = under_way(view, &atlas);

        let mut navies = vec![0.0; view.seats];
        let mut standing = vec![0.0; view.seats];
        for held in view.systems.iter().filter_map(|system| system.held) {
            navies[held.owner.0] += f64::from(held.ships + 3 * held.production);
            standing[held.owner.0] += f64::from(5 + held.production);
        }
        for gone in &under_way {
            navies[gone.owner.0] += f64::from(gone.ships);
        }
        let mut inbound = vec![Vec::new(); view.systems.len()];
        for fleet in &view.fleets {
            let years = atlas.years_by(fleet.drive, fleet.from, fleet.to);
            let arrives = fleet.arrives.unwrap_or(fleet.sent.arrival_after(years));
            let ships =
                f64::from(fleet.ships) * if fleet.drive == Drive::Eddie { 0.5 } else { 1.0 };
            let years = 1 + arrives.0.saturating_sub(view.year.0);
            inbound[fleet.to.0].push(Inbound { ships, years });
            navies[view.seat.0] += ships;
        }
        standing[view.seat.0] = 0.0;
        let opposition = standing.iter().sum::<f64>().max(1.0);

        Self {
            view,
            style,
            mine,
            foreign,
            estimates: estimates(view),
            threats: threats(view, &atlas, style, &under_way),
            inbound,
            rivalry: standing.iter().map(|standing| standing / opposition).collect(),
            whims: ids().map(|_| f64::from(roll(dice, 85..=115)) / 100.0).collect(),
            ships_a_system: navies.iter().sum::<f64>() / view.systems.len() as f64,
            navies,
            atlas,
        }
    }

    pub fn held(&self, id: SystemId) -> Option<Holding> {
        self.view.systems[id.0].held
    }

    pub fn is_mine(&self, id: SystemId) -> bool {
        self.view.systems[id.0].owner() == Some(self.view.seat)
    }

    pub fn production(&self, id: SystemId) -> f64 {
        self.held(id).map_or(self.estimates[id.0].production(0.5), |held| held.production.into())
    }

    /// Counting this one; `None` if the end is secret, or this rival pays it no heed.
    pub fn years_left(&self) -> Option<u32> {
        let last = self.view.last_year.filter(|_| self.style.watches_the_clock)?;
        Some(1 + last.0.saturating_sub(self.view.year.0))
    }

    /// Whether a voyage of so many years ends before the game does.
    pub fn in_time(&self, years: u32) -> bool {
        self.view.last_year.is_none_or(|last| self.view.year.arrival_after(years) <= last)
    }

    fn years_after(&self, years: u32) -> f64 {
        self.years_left().map_or(f64::INFINITY, |left| left.saturating_sub(years).into())
    }

    /// What it is worth to own a system from so many years on: what it builds, and the point that
    /// it scores. `against` is the admiral who would have it otherwise.
    pub fn worth(&self, id: SystemId, production: f64, years: u32, against: Option<Seat>) -> f64 {
        let (style, after) = (self.style, self.years_after(years));
        let lasting = production * after.min(style.horizon);
        let may_end = style.watches_the_clock && self.view.year.0 + years >= EARLIEST_LIKELY_END;
        let finality = match self.years_left() {
            Some(_) => 1.0 / (1.0 + after * after / style.finale),
            None if may_end => 0.15,
            None => 0.0,
        };
        let point = finality * style.point * self.ships_a_system;
        let delay = 1.0 + style.impatience * f64::from(years);
        (lasting / delay + point) * (1.0 + style.spite * self.rivalry(against)) * self.whims[id.0]
    }

    /// What a ship is still good for after so many years: nothing, once the game is over.
    pub fn ship_worth(&self, years: u32) -> f64 {
        (self.years_after(years) / 6.0).clamp(0.05, 1.0)
    }

    pub fn rivalry(&self, owner: Option<Seat>) -> f64 {
        owner.map_or(0.0, |owner| self.rivalry[owner.0])
    }

    /// What one ship could earn elsewhere in a year. It is less towards the end.
    pub fn interest(&self) -> f64 {
        self.style.interest * (self.years_after(0) / self.style.twilight).min(1.0)
    }
}
