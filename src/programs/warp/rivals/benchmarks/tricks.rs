//! The cheap tricks that a person might try on a rival, each as a player of its own.

use super::players::{GREEDY, HARD, Player};
use super::turn::Turn;
use crate::pc::Dice;
use crate::programs::warp::rules::{Drive, Order, Ships, SystemId, View};

pub const TRICKS: [(&str, Player); 11] = [
    ("all-in rush on its home", |view, dice| rush(view, Drive::Normal).then(GREEDY, dice)),
    ("one doomstack", doomstack),
    ("sniping emptied systems", snipe),
    ("turtle, then a last-year grab", |view, _| grab_at_the_end(view)),
    ("expand, then a last-year grab", late_grab),
    ("Crazy Eddie raids", eddie_raids),
    ("one-ship spam", spam),
    ("clogging the calendar", clog),
    ("Crazy Eddie rush on its home", |view, dice| rush(view, Drive::Eddie).then(GREEDY, dice)),
    ("hiding in the Black Hole", hide),
    ("keeping its garrisons at home", garrisons),
];

/// Tricks that are added to the Hard rival's own play. Against Hard they should win half the games,
/// unless they have found a weakness.
pub const EXPERT_TRICKS: [(&str, Player); 3] = [
    ("Hard's own play, with a rush", |view, dice| rush(view, Drive::Normal).then(HARD, dice)),
    ("Hard's own play, with long raids", long_raids),
    ("Hard's own play, with last-year sniping", last_year_sniping),
];

/// Sends every ship at the enemy's home until it is taken.
fn rush<'a>(view: &View<'a>, drive: Drive) -> Turn<'a> {
    let mut turn = Turn::new(view);
    let home = turn
        .enemies()
        .into_iter()
        .find(|id| id.0 < view.options.admirals.len() && id.0 != view.seat.0);
    if let Some(home) = home.filter(|&home| !turn.is_bound_for(home)) {
        for from in turn.mine.clone() {
            if turn.view.ships(from) > 200 {
                turn.send(from, home, turn.view.ships(from), drive);
            }
        }
    }
    turn
}

/// A scripted opponent that opens like the greedy player. Then one large fleet goes from system to
/// system, and all new ships chase it.
fn doomstack(view: &View, dice: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    let port = turn.mine.iter().copied().max_by_key(|&id| turn.view.ships(id));
    let Some(port) = port.filter(|_| view.year.0 > 8) else {
        return turn.then(GREEDY, dice);
    };
    let stack = turn.view.ships(port);
    let rally = match view.fleets.iter().max_by_key(|fleet| fleet.ships) {
        Some(fleet) if fleet.ships > stack => fleet.to,
        _ => {
            let years = |id| turn.years(port, id, Drive::Normal);
            let prey = turn.foreign.iter().filter(|&&id| 2 * turn.garrison(id, years(id)) < stack);
            let prey = prey.copied().min_by_key(|&id| years(id)).unwrap_or(port);
            turn.send(port, prey, stack - stack.min(2), Drive::Normal);
            prey
        }
    };
    for from in turn.mine.clone() {
        if turn.view.ships(from) > 15 {
            turn.send(from, rally, turn.view.ships(from) - 2, Drive::Normal);
        }
    }
    turn.orders
}

/// A scripted opponent that sends just enough ships to take every weakly defended system.
fn snipe(view: &View, dice: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    turn.raid(Drive::Normal, 4, |turn, to, years| 2 * turn.garrison(to, years.min(2)) + 2);
    guard_then_greedy(turn, dice)
}

fn eddie_raids(view: &View, dice: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    turn.raid(Drive::Eddie, 2, |turn, to, years| 4 * turn.garrison(to, years) + 4);
    guard_then_greedy(turn, dice)
}

/// A scripted opponent that expands with fleets of the right size, and moves ships only for fights
/// that it should win.
fn garrisons(view: &View, _: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    let mut routes: Vec<_> = (turn.mine.iter())
        .flat_map(|&from| turn.foreign.iter().map(move |&to| (from, to)))
        .map(|(from, to)| (turn.years(from, to, Drive::Normal), from, to))
        .collect();
    routes.sort_unstable();
    let range = if view.year.0 == 1 { 8 } else { 4 };
    for (years, from, to) in routes.into_iter().filter(|&(years, ..)| years <= range) {
        let need = 2 * turn.garrison(to, years) + 5;
        if !turn.is_bound_for(to) && turn.view.ships(from) >= need + 15 {
            turn.send(from, to, need, Drive::Normal);
        }
    }
    turn.orders
}

/// A scripted opponent that sends one ship to every enemy system, every year.
fn spam(view: &View, dice: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    for to in turn.enemies() {
        let ports = turn.mine.iter().copied().filter(|&id| turn.view.ships(id) > 0);
        if let Some(from) = ports.min_by_key(|&id| turn.years(id, to, Drive::Normal)) {
            turn.send(from, to, 1, Drive::Normal);
        }
    }
    guard_then_greedy(turn, dice)
}

/// Keeps three ships in every port, and lets the greedy player have the rest.
fn guard_then_greedy(mut turn: Turn, dice: &mut Dice) -> Vec<Order> {
    for id in &turn.mine {
        if let Some(held) = &mut turn.view.systems[id.0].held {
            held.ships = held.ships.saturating_sub(3);
        }
    }
    turn.then(GREEDY, dice)
}

fn late_grab(view: &View, dice: &mut Dice) -> Vec<Order> {
    if view.year.0 <= 15 { GREEDY(view, dice) } else { grab_at_the_end(view) }
}

/// Gathers every ship in the last system, which is the Black Hole if there is one. Raids leave
/// from there, with distances that the enemy cannot measure, and so does a last-year grab.
fn hide(view: &View, _: &mut Dice) -> Vec<Order> {
    if view.last_year.is_some_and(|last| view.year.0 + 6 > last.0) {
        return grab_at_the_end(view);
    }
    let mut turn = Turn::new(view);
    let hole = SystemId(view.systems.len() - 1);
    if turn.mine.contains(&hole) {
        turn.raid(Drive::Normal, 5, |turn, to, years| 2 * turn.garrison(to, years) + 2);
    }
    for from in turn.mine.clone() {
        if turn.view.ships(from) > 40 {
            turn.send(from, hole, turn.view.ships(from) - 3, Drive::Normal);
        }
    }
    turn.orders
}

/// Sits still, and times its attacks to land in the last year, on the weakest systems first.
fn grab_at_the_end(view: &View) -> Vec<Order> {
    let mut turn = Turn::new(view);
    let left = view.last_year.map_or(0, |last| last.0 + 1 - view.year.0);
    let mut targets = turn.enemies();
    targets.retain(|&id| (1..=6).contains(&left) && !turn.is_bound_for(id));
    targets.sort_by_key(|&id| turn.garrison(id, left));
    for to in targets {
        let need = 2 * turn.garrison(to, left) + 5;
        let ports = turn.mine.iter().copied();
        let ports = ports.filter(|&from| turn.years(from, to, Drive::Normal) == left);
        if let Some(from) = ports.max_by_key(|&from| turn.view.ships(from)) {
            turn.send(from, to, need, Drive::Normal);
        }
    }
    turn.orders
}

/// After a greedy opening, sends single ships on the longest routes, to fill the table of fleets so
/// that the opponent cannot send any.
fn clog(view: &View, dice: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    if view.year.0 <= 8 {
        return turn.then(GREEDY, dice);
    }
    let mut slots = 500 - view.fleets.len();
    for from in turn.mine.clone() {
        let far = turn.mine.iter().copied().max_by_key(|&to| turn.years(from, to, Drive::Normal));
        while let Some(to) = far.filter(|&to| to != from && slots > 0 && turn.view.ships(from) > 2)
        {
            turn.send(from, to, 1, Drive::Normal);
            slots -= 1;
        }
    }
    turn.orders
}

/// A scripted opponent that sends small fleets to systems whose ships are about to leave, from too
/// far off to be expected.
fn long_raids(view: &View, dice: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    turn.raid(Drive::Normal, 7, |turn, to, _| match turn.garrison(to, 1) {
        ships @ ..20 => 2 * ships + 2,
        _ => Ships::MAX,
    });
    turn.then(HARD, dice)
}

/// In the last years, attacks every system that can be taken in the final year, using either drive.
fn last_year_sniping(view: &View, dice: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    if let Some(left @ ..=5) = view.last_year.map(|last| last.0 + 1 - view.year.0) {
        for (drive, margin) in [(Drive::Normal, 2), (Drive::Eddie, 4)] {
            turn.raid(drive, left, |turn, to, years| {
                if years == left { margin * (turn.garrison(to, years) + 2) } else { Ships::MAX }
            });
        }
    }
    turn.then(HARD, dice)
}
