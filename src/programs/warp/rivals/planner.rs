//! Decides a computer rival's orders for one year. It sets guards aside first, then funds the
//! attacks and defences with the best return, then sends scouts, and moves the rest towards the
//! enemy.

use super::attack::Target;
use super::best;
use super::defence::{best_defence, guard};
use super::front::send_idle_ships;
use super::situation::Situation;
use super::style::LevelTuning;
use super::supply::{AvailableShips, ShipAllocation};
use crate::pc::Dice;
use crate::programs::warp::rules::{Drive, Order, RivalLevel, SystemId, View};

/// One year's orders for the seat that `view` belongs to, the most pressing first.
pub fn orders(view: &View, level: RivalLevel, dice: &mut Dice) -> Vec<Order> {
    let situation = &Situation::new(view, LevelTuning::of(level), dice);
    let mut supply = AvailableShips::new(situation);
    let guard = guard(situation);
    for &id in &situation.mine {
        supply.keep(id, guard);
    }
    carry_out_plans(situation, &mut supply, guard);
    scout(situation, &mut supply);
    send_idle_ships(situation, &mut supply);
    supply.orders
}

/// Makes the best plan for each system, and carries them out in order of their rate of return.
fn carry_out_plans(situation: &Situation, supply: &mut AvailableShips, guard: f64) {
    let target = |id| (!situation.view.holds(id)).then(|| Target::new(situation, id));
    let targets: Vec<_> = situation.view.systems.iter().map(|system| target(system.id)).collect();
    for target in targets.iter().flatten() {
        for fleet in &situation.inbound[target.id.0] {
            if let Some(left) = target.survivors(fleet.ships, fleet.years) {
                supply.add_base(target.id, fleet.years, left);
            }
        }
    }
    let plan_for = |id: SystemId, supply: &AvailableShips| match &targets[id.0] {
        Some(target) => target.best_plan(supply),
        None => best_defence(situation, supply, id, guard),
    };
    let mut plans: Vec<ShipAllocation> =
        (0..targets.len()).filter_map(|id| plan_for(SystemId(id), supply)).collect();
    // A plan is out of date once another has taken ships, and is made again when its turn comes.
    let mut fresh = vec![true; targets.len()];
    while let Some(index) = best(0..plans.len(), |&index| plans[index].rate_of_return()) {
        let plan = plans.swap_remove(index);
        if !fresh[plan.target.0] {
            fresh[plan.target.0] = true;
            plans.extend(plan_for(plan.target, supply));
            continue;
        }
        fresh.fill(false);
        if plan.wait > 0 {
            supply.gather(plan.hub, plan.wait, plan.ships);
            continue;
        }
        supply.send(plan.hub, plan.target, plan.ships, plan.drive);
        let years = situation.travel.years(plan.hub, plan.target);
        let target = targets[plan.target.0].as_ref().filter(|_| plan.drive == Drive::Normal);
        if let Some(left) = target.and_then(|target| target.survivors(plan.ships, years)) {
            supply.add_base(plan.target, years, left);
        }
    }
}

/// Sends one ship to each of the computer's systems nearby that nobody has seen.
fn scout(situation: &Situation, supply: &mut AvailableShips) {
    for &to in &situation.foreign {
        let is_known = situation.held(to).is_some() || situation.estimates[to.0].seen;
        let is_visited =
            !situation.inbound[to.0].is_empty() || supply.orders.iter().any(|it| it.to == to);
        if is_known || is_visited || !supply.has_spare_slots() {
            continue;
        }
        let ports = situation.mine.iter().filter(|&&port| supply.spare(port) >= 1.0);
        if let Some((years, port)) = ports.map(|&id| (situation.travel.years(id, to), id)).min()
            && years <= situation.style.scout_range
            && situation.in_time(2 * years)
        {
            supply.send(port, to, 1.0, Drive::Normal);
        }
    }
}
