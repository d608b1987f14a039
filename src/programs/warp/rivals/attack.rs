//! The best way to take one system: from where, when, with how many ships and on which drive.

use super::best;
use super::odds::odds;
use super::situation::Situation;
use super::supply::{AvailableShips, ShipAllocation};
use crate::programs::warp::rules::{Drive, Holding, Seat, SystemId};

/// In the game's last years, a rival considers an immediate attack from each of this many of its
/// systems nearest to the target.
const PORTS: usize = 5;
/// This many of the nearest bases are tried as places to gather a fleet for a later attack.
const HUBS: usize = 2;
/// A rival looks back this many years to judge how often an enemy sends all of a system's ships
/// away.
const HABIT_YEARS: u32 = 4;

/// One possible garrison that a fleet may find when it arrives, with its probability.
#[derive(Clone, Copy)]
struct GarrisonScenario {
    chance: f64,
    garrison: f64,
    production: f64,
}

/// A system that the rival is thinking of attacking.
pub struct Target<'a> {
    situation: &'a Situation<'a>,
    pub id: SystemId,
    owner: Option<Seat>,
    /// The chance that the target's owner sends its ships away, and how many would then stay to
    /// defend it.
    emptied: (f64, f64),
}

impl<'a> Target<'a> {
    pub fn new(situation: &'a Situation<'a>, id: SystemId) -> Self {
        let held = situation.held(id);
        let emptied = held.map_or((0.0, 0.0), |held| emptying_habit(situation, id, held));
        Self { situation, id, owner: held.map(|held| held.owner), emptied }
    }

    /// Returns four garrisons that a fleet may find after `years`, each with its chance. At an
    /// admiral's system, the port has been emptied, has only built ships, has grown a little more
    /// than that, or has been reinforced.
    fn cases(&self, years: u32) -> [GarrisonScenario; 4] {
        let situation = self.situation;
        let Some(held) = situation.held(self.id) else {
            let estimate = &situation.estimates[self.id.0];
            let year = situation.view.year.arrival_after(years).0;
            return [0.15, 0.4, 0.65, 0.9].map(|fraction| GarrisonScenario {
                chance: 0.25,
                garrison: estimate.garrison(year, fraction),
                production: estimate.production(fraction),
            });
        };
        let production = f64::from(held.production);
        let standing = f64::from(held.ships) + production * f64::from(years - 1);
        let threats = situation.threats[self.id.0].iter();
        let relief = threats.filter(|it| it.owner == held.owner && it.years <= years);
        let likeliest = best(relief, |it| it.chance * it.ships);
        let (chance, help) = likeliest.map_or((0.0, 0.0), |it| (it.chance, it.ships));
        let helped = (chance * situation.style.reinforcement_weight).min(0.9);
        let (emptied, guard) = self.emptied;
        let stays = (1.0 - helped) * (1.0 - emptied);
        [
            ((1.0 - helped) * emptied, guard),
            (stays * 0.75, standing),
            (stays * 0.25, standing * 1.2 + 3.0 * f64::from(years)),
            (helped, standing + help),
        ]
        .map(|(chance, garrison)| GarrisonScenario { chance, garrison, production })
    }

    /// If a fleet is likely to win, how many of its ships will be left.
    pub fn survivors(&self, ships: f64, years: u32) -> Option<f64> {
        let (mut win, mut left) = (0.0, 0.0);
        for case in self.cases(years) {
            let odds = odds(ships, case.garrison);
            win += case.chance * odds.win;
            left += case.chance * (ships - odds.attackers_lost);
        }
        (win > self.situation.style.likely_win).then_some(left)
    }

    /// The most profitable attack, now or after gathering ships, if any is worth its ships.
    pub fn best_plan(&self, supply: &AvailableShips) -> Option<ShipAllocation> {
        let (situation, style) = (self.situation, self.situation.style);
        let mut bases = supply.bases.clone();
        bases.retain(|&(base, _)| base != self.id);
        bases.sort_by_key(|&(base, ready)| ready + situation.travel.years(base, self.id));
        let ports = bases.iter().map(|&(id, _)| id).filter(|&id| supply.spare(id) >= 1.0);
        let mut plans = Vec::new();
        let mut most = 0.0;
        for (rank, port) in ports.enumerate() {
            // A more distant port is considered only if it has more ships than the nearer ones.
            let spare = supply.spare(port);
            if spare > most || rank < PORTS && situation.years_left().is_some_and(|left| left < 6) {
                most = spare.max(most);
                plans.extend(self.plan(port, 0, spare, Drive::Normal));
                if style.uses_crazy_eddie && situation.travel.years(port, self.id) > 1 {
                    plans.extend(self.plan(port, 0, spare, Drive::Eddie));
                }
            }
        }
        for &(hub, ready) in bases.iter().take(HUBS) {
            let reach = supply.within_reach(hub);
            let mut most = supply.spare(hub);
            for wait in ready.max(1)..=style.longest_wait {
                let ships = reach[wait as usize].floor();
                if ships > 1.2 * most {
                    most = ships;
                    plans.extend(self.plan(hub, wait, ships, Drive::Normal));
                }
            }
        }
        ShipAllocation::most_profitable(plans, situation)
    }

    /// Returns the most profitable plan to attack the target from `hub` after `wait` years, with at
    /// most `most` ships.
    fn plan(&self, hub: SystemId, wait: u32, most: f64, drive: Drive) -> Option<ShipAllocation> {
        let (situation, style) = (self.situation, self.situation.style);
        let years = wait + drive.years(situation.travel.years(hub, self.id));
        if !situation.in_time(years) {
            return None;
        }
        let cases = self.unsettled_cases(years);
        let worths = cases.map(|case| situation.worth(self.id, case.production, years, self.owner));
        let ship_worth = situation.ship_worth(years);
        let kill_weight = style.kill_weight * situation.rivalry(self.owner);
        // The Crazy Eddie drive destroys a random part of a fleet. That is modelled as two equally
        // likely shares of the fleet arriving.
        let shares: &[f64] = if drive == Drive::Eddie { &[0.36, 0.64] } else { &[1.0] };
        let gain = |ships: f64| {
            let mut gain = 0.0;
            for (case, worth) in cases.iter().zip(worths).filter(|(case, _)| case.chance > 0.0) {
                for share in shares {
                    let odds = odds(ships * share, case.garrison);
                    let exchange = kill_weight * odds.defenders_lost - odds.attackers_lost;
                    gain += case.chance * (odds.win * worth + exchange * ship_worth);
                }
            }
            let lost_in_transit = if drive == Drive::Eddie { ships / 2.0 } else { 0.0 };
            gain / shares.len() as f64 - lost_in_transit * ship_worth
        };
        let mut plans = Vec::with_capacity(cases.len());
        for case in cases.iter().filter(|case| case.chance > 0.02) {
            let enough = (case.garrison * style.attack_ratio + 2.0) * shares.len() as f64;
            let ships = enough.ceil().min(most);
            if ships > case.garrison
                && plans.iter().all(|plan: &ShipAllocation| plan.ships != ships)
            {
                let gain = gain(ships) / (1.0 + style.wait_discount * f64::from(wait));
                let ship_years =
                    (ships + style.overhead_ships) * (f64::from(years) + style.turnaround_years);
                plans.push(ShipAllocation {
                    hub,
                    wait,
                    ships,
                    target: self.id,
                    drive,
                    gain,
                    ship_years,
                });
            }
        }
        ShipAllocation::most_profitable(plans, situation)
    }

    /// The possible garrisons, each discounted by the chance that a fleet already under way takes
    /// the system first.
    fn unsettled_cases(&self, years: u32) -> [GarrisonScenario; 4] {
        let mut cases = self.cases(years);
        for fleet in self.situation.inbound[self.id.0].iter().filter(|it| it.years <= years + 2) {
            for (case, then) in cases.iter_mut().zip(self.cases(fleet.years)) {
                case.chance *= 1.0 - odds(fleet.ships, then.garrison).win;
            }
        }
        cases
    }
}

/// Estimates, from a system's recent departures, the yearly chance that its owner sends its ships
/// away, and how many would stay.
fn emptying_habit(situation: &Situation, id: SystemId, held: Holding) -> (f64, f64) {
    let year = situation.view.year.0;
    let lately = situation.view.departures.iter().rev();
    let lately = lately.take_while(|gone| gone.year.0 + HABIT_YEARS >= year);
    let sailings: Vec<_> = lately.filter(|it| it.system == id && it.owner == held.owner).collect();
    let Some(last) = sailings.first() else {
        return (0.0, 0.0);
    };
    let built_since = held.production * (year - last.year.0);
    let chance = situation.style.emptying_weight * sailings.len() as f64 / f64::from(HABIT_YEARS);
    (chance, held.ships.saturating_sub(built_since).into())
}
