//! A rival's assessment of the galaxy at the start of a year. Every value is measured in ships.

use super::style::LevelTuning;
use super::threats::{Threat, threats, under_way};
use super::travel::TravelTimes;
use crate::pc::Dice;
use crate::programs::warp::rules::{
    Drive, Estimate, Holding, Seat, SystemId, View, estimates, roll,
};

/// In a game of secret length, a rival starts to allow for the end from this year on, because few
/// such games end sooner.
const EARLIEST_LIKELY_END: u32 = 45;

/// One of the rival's own fleets, on its way to a system.
#[derive(Clone, Copy)]
pub struct InboundFleet {
    /// How many ships are likely to arrive.
    pub ships: f64,
    /// The years until it arrives, where 1 means the end of this year.
    pub years: u32,
}

/// What a rival has worked out from its view. The lists have an entry for each system, unless they
/// say otherwise.
pub struct Situation<'a> {
    pub view: &'a View<'a>,
    pub style: &'a LevelTuning,
    pub travel: TravelTimes,
    pub mine: Vec<SystemId>,
    pub foreign: Vec<SystemId>,
    pub estimates: Vec<Estimate>,
    pub threats: Vec<Vec<Threat>>,
    pub inbound: Vec<Vec<InboundFleet>>,
    /// For each seat, its ships in port and under way.
    pub navies: Vec<f64>,
    /// For each seat, the weight that this rival gives to hurting that admiral. It is highest for
    /// the leader.
    rivalry: Vec<f64>,
    /// A random factor near 1 on each system's worth, so that a person cannot predict the rival.
    noise: Vec<f64>,
    /// All the admirals' ships, divided by the number of systems.
    ships_a_system: f64,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View<'a>, style: &'a LevelTuning, dice: &mut Dice) -> Self {
        let travel = TravelTimes::new(view);
        let (mine, foreign) = view.own_and_foreign();
        let under_way = under_way(view, &travel);

        let mut navies = vec![0.0; view.options.admirals.len()];
        let mut strength = vec![0.0; view.options.admirals.len()];
        for held in view.systems.iter().filter_map(|system| system.held) {
            navies[held.owner.0] += f64::from(held.ships + 3 * held.production);
            strength[held.owner.0] += f64::from(5 + held.production);
        }
        for departure in &under_way {
            navies[departure.owner.0] += f64::from(departure.ships);
        }
        let mut inbound = vec![Vec::new(); view.systems.len()];
        for fleet in &view.fleets {
            let years = fleet.drive.years(travel.years(fleet.from, fleet.to));
            let arrives = fleet.arrives.unwrap_or(fleet.sent.arrival_after(years));
            let ships =
                f64::from(fleet.ships) * if fleet.drive == Drive::Eddie { 0.5 } else { 1.0 };
            let years = 1 + arrives.0.saturating_sub(view.year.0);
            inbound[fleet.to.0].push(InboundFleet { ships, years });
            navies[view.seat.0] += ships;
        }
        strength[view.seat.0] = 0.0;
        let opposition = strength.iter().sum::<f64>().max(1.0);

        Self {
            view,
            style,
            mine,
            foreign,
            estimates: estimates(view),
            threats: threats(view, &travel, style, &under_way),
            inbound,
            rivalry: strength.iter().map(|strength| strength / opposition).collect(),
            noise: view.systems.iter().map(|_| f64::from(roll(dice, 85..=115)) / 100.0).collect(),
            ships_a_system: navies.iter().sum::<f64>() / view.systems.len() as f64,
            navies,
            travel,
        }
    }

    pub fn held(&self, id: SystemId) -> Option<Holding> {
        self.view.systems[id.0].held
    }

    pub fn production(&self, id: SystemId) -> f64 {
        self.held(id).map_or(self.estimates[id.0].production(0.5), |held| held.production.into())
    }

    /// The years left, counting this one; `None` if the end is secret or this rival ignores it.
    pub fn years_left(&self) -> Option<u32> {
        let last = self.view.last_year.filter(|_| self.style.plans_for_the_end)?;
        Some(1 + last.0.saturating_sub(self.view.year.0))
    }

    /// Whether a voyage of so many years ends before the game does.
    pub fn in_time(&self, years: u32) -> bool {
        self.view.last_year.is_none_or(|last| self.view.year.arrival_after(years) <= last)
    }

    /// How many years of the game will remain once `years` more have passed.
    fn years_after(&self, years: u32) -> f64 {
        self.years_left().map_or(f64::INFINITY, |left| left.saturating_sub(years).into())
    }

    /// What it is worth to own a system from so many years on: what it builds, and the point that
    /// it scores. `against` is the admiral who would have it otherwise.
    pub fn worth(&self, id: SystemId, production: f64, years: u32, against: Option<Seat>) -> f64 {
        let (style, after) = (self.style, self.years_after(years));
        let built = production * after.min(style.production_years);
        let may_end = style.plans_for_the_end && self.view.year.0 + years >= EARLIEST_LIKELY_END;
        let end_nearness = match self.years_left() {
            Some(_) => 1.0 / (1.0 + after * after / style.endgame_years_squared),
            None if may_end => 0.15,
            None => 0.0,
        };
        let point = end_nearness * style.victory_point * self.ships_a_system;
        let delay = 1.0 + style.delay_discount * f64::from(years);
        (built / delay + point)
            * (1.0 + style.enemy_loss_weight * self.rivalry(against))
            * self.noise[id.0]
    }

    /// The value of a ship that becomes available after so many years. It is zero if the game is
    /// over by then.
    pub fn ship_worth(&self, years: u32) -> f64 {
        (self.years_after(years) / 6.0).clamp(0.05, 1.0)
    }

    pub fn rivalry(&self, owner: Option<Seat>) -> f64 {
        owner.map_or(0.0, |owner| self.rivalry[owner.0])
    }

    /// Returns the yearly cost of tying up one ship, which is what it could earn elsewhere. The
    /// cost falls towards the end of the game.
    pub fn interest(&self) -> f64 {
        self.style.interest * (self.years_after(0) / self.style.interest_fade_years).min(1.0)
    }
}
