//! Holding what a rival has: a guard against raids, a stand against a fleet, and the last years.

use super::best;
use super::odds::odds;
use super::situation::Situation;
use super::supply::{Plan, Supply};
use crate::programs::warp::rules::{Drive, Outcome, SystemId};

/// Raids are remembered for this many years.
const RAID_YEARS: u32 = 8;

/// The ships to leave in every system: as many as would have paid against the latest raids.
pub fn guard(situation: &Situation) -> f64 {
    let (view, style) = (situation.view, situation.style);
    let lately = view.history.iter().rev().take_while(|it| it.year.0 + RAID_YEARS >= view.year.0);
    let raids: Vec<(f64, f64)> = lately
        .filter(|event| event.defender == Some(view.seat) && event.attacker != view.seat)
        .filter(|event| event.outcome != Outcome::Lost)
        .map(|raid| {
            let production = situation.production(raid.system);
            (raid.ships.into(), situation.worth(raid.system, production, 1, Some(raid.attacker)))
        })
        .collect();
    let upkeep = situation.interest() * situation.mine.len() as f64 * f64::from(RAID_YEARS);
    let profit = |&guard: &f64| {
        let saved = raids.iter().map(|&(ships, worth)| (1.0 - odds(ships, guard).win) * worth);
        style.vigilance * saved.sum::<f64>() - upkeep * guard
    };
    let guards = [0.0, 1.0, 2.0, 4.0, 7.0, 12.0, 20.0, 35.0].map(|more| style.least_guard + more);
    best(guards, profit).unwrap_or(style.least_guard)
}

/// The most profitable stand at one system, if any pays.
pub fn best_stand(
    situation: &Situation,
    supply: &Supply,
    id: SystemId,
    guard: f64,
) -> Option<Plan> {
    let style = situation.style;
    let mut threats = situation.threats[id.0].clone();
    threats
        .retain(|it| it.years <= style.warning && situation.in_time(it.years) && it.ships > guard);
    if threats.is_empty() {
        return None;
    }
    let production = situation.production(id);
    let reach = supply.within_reach(id);
    let plans = threats.iter().filter_map(|feared| {
        // That year's ships are built after the battle.
        let most = reach[feared.years as usize] - production;
        let garrison = (feared.ships * style.cover).min(guard + most);
        let gains = threats.iter().filter(|threat| threat.years <= feared.years).map(|threat| {
            let there = garrison.min(guard + reach[threat.years as usize] - production);
            let (with, without) = (odds(threat.ships, there), odds(threat.ships, guard));
            let worth = situation.worth(id, production, threat.years, Some(threat.owner));
            let kills = with.attackers_lost - without.attackers_lost;
            let losses = with.defenders_lost - without.defenders_lost;
            let trade = style.bloodlust * situation.rivalry(Some(threat.owner)) * kills - losses;
            let trade = trade * situation.ship_worth(threat.years);
            threat.chance * ((without.win - with.win) * worth + trade)
        });
        (garrison > guard).then(|| Plan {
            hub: id,
            wait: feared.years,
            ships: garrison - guard + production,
            target: id,
            drive: Drive::Normal,
            gain: style.caution * gains.sum::<f64>(),
            ship_years: (garrison - guard + style.overhead) * f64::from(feared.years),
        })
    });
    best(plans, |plan| plan.profit(situation)).filter(|plan| plan.profit(situation) > 0.0)
}

/// In the last years, spreads ships over its systems, so that none is cheap to snatch at the end.
pub fn dig_in(situation: &Situation, supply: &mut Supply) {
    let (view, style) = (situation.view, situation.style);
    let Some(left) = situation.years_left().filter(|&left| left <= style.digs_in) else {
        return;
    };
    let own = situation.navies[view.seat.0];
    let hostile = situation.navies.iter().sum::<f64>() - own;
    let garrison = style.last_guard * own.min(hostile) / situation.mine.len() as f64;
    let mut short = Vec::new();
    for &id in &situation.mine {
        let fleets = situation.inbound[id.0].iter().filter(|fleet| fleet.years <= left);
        let coming: f64 = fleets.map(|fleet| fleet.ships).sum();
        let need = (garrison - coming - situation.production(id) * f64::from(left - 1)).max(0.0);
        short.push((id, need - supply.spare(id)));
        supply.keep(id, need);
    }
    for (id, need) in short.into_iter().filter(|&(_, need)| need > garrison / 4.0) {
        let years = |port| situation.atlas.years(port, id);
        let ports = situation.mine.iter().copied();
        let ports = ports.filter(|&port| years(port) <= left && supply.spare(port) >= need / 2.0);
        if let Some(port) = ports.min_by_key(|&port| years(port)) {
            supply.send(port, id, need, Drive::Normal);
        }
    }
}
