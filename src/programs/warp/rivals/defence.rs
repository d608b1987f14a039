//! Holding what a rival has: a small guard against raids, and a defence against a fleet.

use super::best;
use super::odds::odds;
use super::situation::Situation;
use super::supply::{AvailableShips, ShipAllocation};
use crate::programs::warp::rules::{ArrivalOutcome, Drive, SystemId};

/// A rival counts the raids of this many past years when it decides how many ships to leave on
/// guard.
const RAID_YEARS: u32 = 8;

/// The ships to leave in every system: the number that would have been most profitable against the
/// recent raids.
pub fn guard(situation: &Situation) -> f64 {
    let (view, style) = (situation.view, situation.style);
    let lately = view.history.iter().rev().take_while(|it| it.year.0 + RAID_YEARS >= view.year.0);
    let raids: Vec<(f64, f64)> = lately
        .filter(|event| event.defender == Some(view.seat) && event.attacker != view.seat)
        .filter(|event| event.outcome != ArrivalOutcome::Lost)
        .map(|raid| {
            let production = situation.production(raid.system);
            (raid.ships.into(), situation.worth(raid.system, production, 1, Some(raid.attacker)))
        })
        .collect();
    let upkeep = situation.interest() * situation.mine.len() as f64 * f64::from(RAID_YEARS);
    let profit = |&guard: &f64| {
        let saved = raids.iter().map(|&(ships, worth)| (1.0 - odds(ships, guard).win) * worth);
        style.raid_weight * saved.sum::<f64>() - upkeep * guard
    };
    let guards = [0.0, 1.0, 2.0, 4.0, 7.0, 12.0, 20.0, 35.0].map(|more| style.least_guard + more);
    best(guards, profit).unwrap_or(style.least_guard)
}

/// The most profitable way to defend one system, if any is worth its ships.
pub fn best_defence(
    situation: &Situation,
    supply: &AvailableShips,
    id: SystemId,
    guard: f64,
) -> Option<ShipAllocation> {
    let style = situation.style;
    let mut threats = situation.threats[id.0].clone();
    threats.retain(|it| {
        it.years <= style.warning_years && situation.in_time(it.years) && it.ships > guard
    });
    if threats.is_empty() {
        return None;
    }
    let production = situation.production(id);
    let reach = supply.within_reach(id);
    let plans = threats.iter().filter_map(|feared| {
        // The ships built in the year of the attack do not count, because building comes after the
        // battle.
        let most = reach[feared.years as usize] - production;
        let garrison = (feared.ships * style.defence_ratio).min(guard + most);
        let gains = threats.iter().filter(|threat| threat.years <= feared.years).map(|threat| {
            let there = garrison.min(guard + reach[threat.years as usize] - production);
            let (with, without) = (odds(threat.ships, there), odds(threat.ships, guard));
            let worth = situation.worth(id, production, threat.years, Some(threat.owner));
            let kills = with.attackers_lost - without.attackers_lost;
            let losses = with.defenders_lost - without.defenders_lost;
            let exchange =
                style.kill_weight * situation.rivalry(Some(threat.owner)) * kills - losses;
            let exchange = exchange * situation.ship_worth(threat.years);
            threat.chance * ((without.win - with.win) * worth + exchange)
        });
        (garrison > guard).then(|| ShipAllocation {
            hub: id,
            wait: feared.years,
            ships: garrison - guard + production,
            target: id,
            drive: Drive::Normal,
            gain: style.defence_weight * gains.sum::<f64>(),
            ship_years: (garrison - guard + style.overhead_ships) * f64::from(feared.years),
        })
    });
    ShipAllocation::most_profitable(plans, situation)
}
