//! Where the other admirals' ships are, and where they may turn up.
//!
//! The status shows how many ships left a system, and the battles show how many have arrived.
//! The rest are still out there, bound for some system that they have not had time to reach.

use super::style::LevelTuning;
use super::travel::TravelTimes;
use crate::programs::warp::rules::{ArrivalEvent, Departure, Drive, Seat, SystemId, View};

/// A departure is forgotten after this many years, as few voyages are longer.
const MEMORY_YEARS: u32 = 12;
/// Arrivals that are less likely than this are ignored.
const NEGLIGIBLE_CHANCE: f64 = 0.02;

/// Ships that may arrive at a system.
#[derive(Clone, Copy)]
pub struct Threat {
    pub owner: Seat,
    pub ships: f64,
    /// The years until they arrive, where 1 means the end of this year.
    pub years: u32,
    pub chance: f64,
}

/// The other admirals' departures, less the ships that have since been seen to arrive.
pub fn under_way(view: &View, travel: &TravelTimes) -> Vec<Departure> {
    let first = view.year.0.saturating_sub(MEMORY_YEARS);
    let mut by_seat = vec![Vec::new(); view.options.admirals.len()];
    for gone in view.departures.iter().filter(|it| it.owner != view.seat && it.year.0 >= first) {
        by_seat[gone.owner.0].push(*gone);
    }
    for event in &view.history[view.history.partition_point(|event| event.year.0 < first)..] {
        account_for(event, &mut by_seat[event.attacker.0], travel);
    }
    by_seat.concat()
}

/// Subtracts the ships of an observed arrival from the departure that they most likely came from.
fn account_for(event: &ArrivalEvent, departures: &mut Vec<Departure>, travel: &TravelTimes) {
    let earlier = departures.partition_point(|gone| gone.year <= event.year);
    for (drive, sent) in [(Drive::Normal, event.ships), (Drive::Eddie, 2 * event.ships)] {
        let fits = |&index: &usize| {
            let gone = &departures[index];
            let years = drive.years(travel.years(gone.system, event.system));
            gone.ships >= event.ships && years > 0 && gone.year.0 + years == event.year.0 + 1
        };
        let closest = |&index: &usize| departures[index].ships.abs_diff(sent);
        if let Some(index) = (0..earlier).filter(fits).min_by_key(closest) {
            departures[index].ships = departures[index].ships.saturating_sub(sent);
            if departures[index].ships == 0 {
                departures.remove(index);
            }
            return;
        }
    }
}

/// For each system, what may arrive there: the fleets under way, and the ships that may sail now.
pub fn threats(
    view: &View,
    travel: &TravelTimes,
    style: &LevelTuning,
    under_way: &[Departure],
) -> Vec<Vec<Threat>> {
    let in_port = view.systems.iter().filter_map(|system| {
        let held = system.held.filter(|held| held.owner != view.seat)?;
        Some(Departure { year: view.year, system: system.id, owner: held.owner, ships: held.ships })
    });
    let mut threats = vec![Vec::new(); view.systems.len()];
    for force in under_way.iter().copied().chain(in_port).filter(|force| force.ships >= 5) {
        let elapsed = view.year.0 - force.year.0;
        let mut destinations = Vec::with_capacity(view.systems.len());
        let mut total = 0.0;
        for system in view.systems.iter().filter(|system| system.id != force.system) {
            let attraction = attraction(view, travel, &force, system.id);
            match travel.years(force.system, system.id).saturating_sub(elapsed) {
                // The enemy ships would already have arrived if they were bound for this system. It
                // still gets a small weight as their destination, because their arrival may have
                // been matched to another departure.
                0 => total += 0.1 * attraction,
                years => {
                    total += attraction;
                    destinations.push((system.id, years, attraction));
                }
            }
        }
        let sails = if elapsed == 0 { style.sailing_chance } else { 1.0 };
        for (id, years, attraction) in destinations {
            let (owner, ships, chance) =
                (force.owner, force.ships.into(), sails * attraction / total);
            if chance > NEGLIGIBLE_CHANCE {
                threats[id.0].push(Threat { owner, ships, years, chance });
            }
        }
    }
    threats
}

/// How likely `force` is to be bound for `to`, as a weight to compare with other destinations.
fn attraction(view: &View, travel: &TravelTimes, force: &Departure, to: SystemId) -> f64 {
    let appeal = match view.systems[to.0].held {
        None => 1.0,
        Some(held) if held.owner == force.owner => 0.7,
        Some(held) if held.ships > force.ships => 0.3,
        Some(held) => 1.0 + f64::from(held.production) / 6.0,
    };
    appeal * travel.nearness(force.system, to)
}
