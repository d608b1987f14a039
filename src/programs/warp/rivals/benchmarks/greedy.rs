//! A simple player, against which the rules and the rivals are measured: each system attacks the
//! nearest targets that it can afford, and otherwise sends its ships to a rallying point.

use crate::programs::warp::rules::{Drive, Order, Ships, SystemId, View};

/// How many years the greedy player assumes for a voyage to the Black Hole, a system whose place is
/// hidden.
const UNKNOWN_YEARS: u32 = 16;

pub fn orders(view: &View) -> Vec<Order> {
    let years = |from, to| view.years(from, to, Drive::Normal).unwrap_or(UNKNOWN_YEARS);
    let order = |from, to, ships| Order { from, to, ships, drive: Drive::Normal };
    let (mine, foreign) = view.own_and_foreign();
    let mut open = foreign.clone();
    open.retain(|&id| view.fleets.iter().all(|fleet| fleet.to != id));
    // Most ports have too few ships to attack anything, so the search for targets skips them.
    let least_need = open.iter().map(|&id| need(view, id, 1)).min().unwrap_or(0);
    let (mut orders, mut spare) = (Vec::new(), Vec::new());
    for &source in &mine {
        let mut ships = view.ships(source);
        while ships >= least_need
            && let Some(target) = open.iter().copied().min_by_key(|&id| years(source, id))
        {
            let need = need(view, target, years(source, target));
            if ships < need {
                break;
            }
            let fleet = if ships >= 3 * need { need } else { ships };
            orders.push(order(source, target, fleet));
            ships -= fleet;
            open.retain(|&id| id != target);
        }
        spare.push((source, ships));
    }
    let goal = foreign.iter().min_by_key(|&&id| years(SystemId(view.seat.0), id));
    if let Some(&rally) = goal.and_then(|&goal| mine.iter().min_by_key(|&&id| years(id, goal))) {
        spare.retain(|&(source, ships)| source != rally && ships > 0);
        orders.extend(spare.into_iter().map(|(source, ships)| order(source, rally, ships)));
    }
    orders
}

/// Returns how many ships the greedy player wants for an attack on `target` that lands after
/// `years`.
fn need(view: &View, target: SystemId, years: u32) -> Ships {
    match view.systems[target.0].held {
        None => 25 + 13 * (view.year.0 + years - 2),
        Some(holding) => 2 * (holding.ships + 10 * years),
    }
}

#[cfg(test)]
mod tests {
    use super::super::players::{GREEDY, play};
    use crate::programs::warp::rules::{Admiral, Ending, Game, Options, PersonOrRival};

    #[test]
    fn takes_54_rebuilding_systems_in_about_77_years() {
        let alone = vec![Admiral { name: "KIRK".into(), control: PersonOrRival::Person }];
        let options = Options { systems: 54, black_hole: false, ..Options::solo(alone) };
        let conquest = |seed| {
            let game = play(Game::seeded(options.clone(), seed), GREEDY);
            if game.ending() == Some(Ending::Conquest) { game.year().0 } else { u32::MAX }
        };
        let mut years: Vec<u32> = (0..200).map(conquest).collect();
        years.sort_unstable();
        assert!((72..=82).contains(&years[100]), "median {}", years[100]);
        let early = years.iter().filter(|&&year| year < 100).count();
        assert!(early > 176, "{early} of 200 before year 100");
    }
}
