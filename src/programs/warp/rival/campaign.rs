//! One year's orders: guards first, then the plans with the best return, then scouts, and
//! whatever is left goes to the front.

use super::attack::Target;
use super::best;
use super::defence::{best_stand, dig_in, guard};
use super::situation::Situation;
use super::style::Style;
use super::supply::{Plan, Supply};
use crate::pc::Dice;
use crate::programs::warp::rules::{Drive, Order, SystemId, View};

/// Scouts and ferries leave this many of a rival's slots free for next year's attacks.
const SLOTS_IN_HAND: usize = 12;

pub fn orders(view: &View, style: &Style, dice: &mut Dice) -> Vec<Order> {
    let situation = &Situation::new(view, style, dice);
    let mut supply = Supply::new(situation);
    let guard = guard(situation);
    for &id in &situation.mine {
        supply.keep(id, guard);
    }
    dig_in(situation, &mut supply);
    carry_out_plans(situation, &mut supply, guard);
    scout(situation, &mut supply);
    move_up(situation, &mut supply);
    supply.orders
}

fn carry_out_plans(situation: &Situation, supply: &mut Supply, guard: f64) {
    let target = |id| (!situation.is_mine(id)).then(|| Target::new(situation, id));
    let targets: Vec<_> = situation.view.systems.iter().map(|system| target(system.id)).collect();
    for target in targets.iter().flatten() {
        for fleet in &situation.inbound[target.id.0] {
            if let Some(left) = target.survivors(fleet.ships, fleet.years) {
                supply.add_base(target.id, fleet.years, left);
            }
        }
    }
    let plan_for = |id: SystemId, supply: &Supply| match &targets[id.0] {
        Some(target) => target.best_plan(supply),
        None => best_stand(situation, supply, id, guard),
    };
    let mut plans: Vec<Plan> =
        (0..targets.len()).filter_map(|id| plan_for(SystemId(id), supply)).collect();
    // A plan is out of date once another has taken ships, and is made again when its turn comes.
    let mut fresh = vec![true; targets.len()];
    while let Some(index) = best(0..plans.len(), |&index| plans[index].rate_of_return()) {
        let plan = plans.swap_remove(index);
        if !std::mem::replace(&mut fresh[plan.target.0], true) {
            plans.extend(plan_for(plan.target, supply));
            continue;
        }
        fresh.fill(false);
        if plan.wait > 0 {
            supply.gather(plan.hub, plan.wait, plan.ships);
            continue;
        }
        supply.send(plan.hub, plan.target, plan.ships, plan.drive);
        let years = situation.atlas.years(plan.hub, plan.target);
        let target = targets[plan.target.0].as_ref().filter(|_| plan.drive == Drive::Normal);
        if let Some(left) = target.and_then(|target| target.survivors(plan.ships, years)) {
            supply.add_base(plan.target, years, left);
        }
    }
}

/// Sends one ship to each of the computer's systems nearby that nobody has seen.
fn scout(situation: &Situation, supply: &mut Supply) {
    for &to in &situation.foreign {
        let is_known = situation.held(to).is_some() || situation.estimates[to.0].seen;
        let is_visited =
            !situation.inbound[to.0].is_empty() || supply.orders.iter().any(|it| it.to == to);
        if is_known || is_visited || !has_slots_in_hand(situation, supply) {
            continue;
        }
        let ports = situation.mine.iter().filter(|&&port| supply.spare(port) >= 1.0);
        if let Some((years, port)) = ports.map(|&id| (situation.atlas.years(id, to), id)).min()
            && years <= situation.style.scouting
            && situation.in_time(2 * years)
        {
            supply.send(port, to, 1.0, Drive::Normal);
        }
    }
}

fn has_slots_in_hand(situation: &Situation, supply: &Supply) -> bool {
    situation.view.fleets.len() + supply.orders.len() + SLOTS_IN_HAND < super::supply::MOST_FLEETS
}

/// Idle ships join an attack from their port, or go where there is more to take and others gather.
fn move_up(situation: &Situation, supply: &mut Supply) {
    let (atlas, style) = (&situation.atlas, situation.style);
    let navy = situation.navies[situation.view.seat.0].max(1.0);
    let appeal = |base: SystemId| {
        let prize = |&id: &SystemId| (3.0 + situation.production(id)) * atlas.nearness(base, id);
        let prizes: f64 = situation.foreign.iter().filter(|&&id| id != base).map(prize).sum();
        let in_port = situation.held(base).filter(|_| situation.is_mine(base));
        let coming: f64 = situation.inbound[base.0].iter().map(|fleet| fleet.ships).sum();
        let ships = coming + in_port.map_or(0.0, |held| held.ships.into());
        prizes * (1.0 + style.massing * ships / navy)
    };
    let bases: Vec<_> = supply.bases.iter().map(|&(id, ready)| (id, ready, appeal(id))).collect();
    for &port in &situation.mine {
        let spare = supply.spare(port);
        let attacks =
            supply.orders.iter().filter(|it| it.from == port && !situation.is_mine(it.to));
        let attack = attacks.max_by_key(|order| order.ships).copied();
        if situation.years_left() == Some(1) {
            continue;
        }
        let is_bound = |to| supply.orders.iter().any(|it| (it.from, it.to) == (port, to));
        let may_sail = spare >= style.convoy && has_slots_in_hand(situation, supply);
        let choices = bases.iter().filter(|&&(to, ready, _)| {
            let years = atlas.years(port, to);
            to == port
                || ready <= years
                    && situation.in_time(years + 1)
                    && (may_sail && ready == 0 || is_bound(to))
        });
        let pull = |&&(to, _, appeal): &&(SystemId, u32, f64)| {
            let escort = if attack.is_some_and(|it| it.to == to) { style.escort } else { 1.0 };
            escort * appeal / (1.0 + style.inertia * f64::from(atlas.years(port, to)))
        };
        if let Some(&(to, ..)) = best(choices, pull).filter(|choice| choice.0 != port) {
            supply.send(port, to, spare, Drive::Normal);
        }
    }
}
