//! Moves the ships that no plan needs, either along with an attack from their port or towards the
//! enemy.

use super::best;
use super::situation::Situation;
use super::supply::AvailableShips;
use crate::programs::warp::rules::{Drive, SystemId};

/// Sends each port's spare ships to the most appealing base, unless that is the port itself.
pub fn send_idle_ships(situation: &Situation, supply: &mut AvailableShips) {
    let (travel, style) = (&situation.travel, situation.style);
    let bases: Vec<_> =
        supply.bases.iter().map(|&(id, ready)| (id, ready, appeal(situation, id))).collect();
    for &port in &situation.mine {
        let spare = supply.spare(port);
        let sailings = || supply.orders.iter().filter(|order| order.from == port);
        let attacks = sailings().filter(|order| !situation.view.holds(order.to));
        let main_attack = attacks.max_by_key(|order| order.ships).map(|order| order.to);
        let is_bound = |to| sailings().any(|order| order.to == to);
        let may_sail = spare >= style.smallest_convoy && supply.has_spare_slots();
        let choices = bases.iter().filter(|&&(to, ready, _)| {
            let years = travel.years(port, to);
            let is_of_use = ready <= years && situation.in_time(years + 1);
            to == port || is_of_use && (may_sail && ready == 0 || is_bound(to))
        });
        let score = |&&(to, _, appeal): &&(SystemId, u32, f64)| {
            let escort = if main_attack == Some(to) { style.escort_weight } else { 1.0 };
            escort * appeal / (1.0 + style.travel_discount * f64::from(travel.years(port, to)))
        };
        if let Some(&(to, ..)) = best(choices, score).filter(|choice| choice.0 != port) {
            let to = if is_bound(to) { to } else { first_stop(situation, port, to) };
            supply.send(port, to, spare, Drive::Normal);
        }
    }
}

/// How attractive a base is for idle ships. It is higher with productive targets nearby, and with
/// ships already gathering there.
fn appeal(situation: &Situation, base: SystemId) -> f64 {
    let prize = |&id| (3.0 + situation.production(id)) * situation.travel.nearness(base, id);
    let prizes: f64 = situation.foreign.iter().filter(|&&id| id != base).map(prize).sum();
    let in_port = if situation.view.holds(base) { situation.view.ships(base) } else { 0 };
    let coming: f64 = situation.inbound[base.0].iter().map(|fleet| fleet.ships).sum();
    let ships = coming + f64::from(in_port);
    let navy = situation.navies[situation.view.seat.0].max(1.0);
    prizes * (1.0 + situation.style.massing_weight * ships / navy)
}

/// Where to send a fleet first. A long voyage is made in stages where that costs a year
/// at most, because a fleet cannot be recalled and its goal may change hands on the way.
fn first_stop(situation: &Situation, from: SystemId, to: SystemId) -> SystemId {
    let direct = situation.travel.years(from, to);
    let stops = situation.mine.iter().filter_map(|&stop| {
        let (first, rest) = (situation.travel.years(from, stop), situation.travel.years(stop, to));
        (first.max(rest) < direct && first + rest <= direct + 1).then_some((first, stop))
    });
    stops.min().map_or(to, |(_, stop)| stop)
}
