//! Where ships go that have no plan: along with an attack from their port, or to the front.

use super::best;
use super::situation::Situation;
use super::supply::Supply;
use crate::programs::warp::rules::{Drive, SystemId};

pub fn move_up(situation: &Situation, supply: &mut Supply) {
    let (atlas, style) = (&situation.atlas, situation.style);
    let bases: Vec<_> =
        supply.bases.iter().map(|&(id, ready)| (id, ready, appeal(situation, id))).collect();
    for &port in &situation.mine {
        let spare = supply.spare(port);
        let sailings = || supply.orders.iter().filter(|order| order.from == port);
        let attacks = sailings().filter(|order| !situation.is_mine(order.to));
        let main_attack = attacks.max_by_key(|order| order.ships).map(|order| order.to);
        let is_bound = |to| sailings().any(|order| order.to == to);
        let may_sail = spare >= style.convoy && supply.has_slots_in_hand();
        let choices = bases.iter().filter(|&&(to, ready, _)| {
            let years = atlas.years(port, to);
            let is_of_use = ready <= years && situation.in_time(years + 1);
            to == port || is_of_use && (may_sail && ready == 0 || is_bound(to))
        });
        let pull = |&&(to, _, appeal): &&(SystemId, u32, f64)| {
            let escort = if main_attack == Some(to) { style.escort } else { 1.0 };
            escort * appeal / (1.0 + style.inertia * f64::from(atlas.years(port, to)))
        };
        if let Some(&(to, ..)) = best(choices, pull).filter(|choice| choice.0 != port) {
            let to = if is_bound(to) { to } else { first_stop(situation, port, to) };
            supply.send(port, to, spare, Drive::Normal);
        }
    }
}

/// Greatest where there is much to take nearby, and ships are gathering.
fn appeal(situation: &Situation, base: SystemId) -> f64 {
    let prize = |&id| (3.0 + situation.production(id)) * situation.atlas.nearness(base, id);
    let prizes: f64 = situation.foreign.iter().filter(|&&id| id != base).map(prize).sum();
    let in_port = situation.held(base).filter(|_| situation.is_mine(base));
    let coming: f64 = situation.inbound[base.0].iter().map(|fleet| fleet.ships).sum();
    let ships = coming + in_port.map_or(0.0, |held| held.ships.into());
    let navy = situation.navies[situation.view.seat.0].max(1.0);
    prizes * (1.0 + situation.style.massing * ships / navy)
}

/// A long voyage is made in stages where that costs a year at most. A fleet cannot be recalled,
/// and its goal may be in other hands by the time that it arrives.
fn first_stop(situation: &Situation, from: SystemId, to: SystemId) -> SystemId {
    let direct = situation.atlas.years(from, to);
    let stops = situation.mine.iter().filter_map(|&stop| {
        let (first, rest) = (situation.atlas.years(from, stop), situation.atlas.years(stop, to));
        (first.max(rest) < direct && first + rest <= direct + 1).then_some((first, stop))
    });
    stops.min().map_or(to, |(_, stop)| stop)
}
