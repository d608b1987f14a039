//! The cheap tricks that a person might try on a rival, each as a player of its own.

use super::{Player, greedy};
use crate::pc::Dice;
use crate::programs::warp::rules::{Drive, Order, Ships, SystemId, View};

pub const TRICKS: [(&str, Player); 10] = [
    ("all-in rush on its home", rush),
    ("one doomstack", doomstack),
    ("sniping emptied systems", snipe),
    ("turtle, then a last-year grab", turtle),
    ("expand, then a last-year grab", late_grab),
    ("Crazy Eddie raids", eddie_raids),
    ("one-ship spam", spam),
    ("clogging the calendar", clog),
    ("Crazy Eddie rush on its home", eddie_rush),
    ("hiding in the Black Hole", hide),
];

/// A view, and the orders given so far.
struct Turn<'a> {
    view: View<'a>,
    mine: Vec<SystemId>,
    foreign: Vec<SystemId>,
    orders: Vec<Order>,
}

impl<'a> Turn<'a> {
    fn new(view: &View<'a>) -> Self {
        let ids = view.systems.iter().map(|system| system.id);
        let (mine, foreign) = ids.partition(|id| view.systems[id.0].owner() == Some(view.seat));
        Self { view: view.clone(), mine, foreign, orders: Vec::new() }
    }

    fn years(&self, from: SystemId, to: SystemId, drive: Drive) -> u32 {
        self.view.years(from, to, drive).unwrap_or(10)
    }

    fn ships(&self, id: SystemId) -> Ships {
        self.view.systems[id.0].held.map_or(0, |held| held.ships)
    }

    /// At most, if nothing sails to it or from it.
    fn garrison(&self, id: SystemId, years: u32) -> Ships {
        match self.view.systems[id.0].held {
            Some(held) => held.ships + held.production * (years - 1),
            None if self.view.rebuilding => 15 + 8 * (self.view.year.0 + years - 2),
            None => 20,
        }
    }

    fn enemies(&self) -> Vec<SystemId> {
        self.foreign.iter().copied().filter(|id| self.view.systems[id.0].held.is_some()).collect()
    }

    fn is_bound_for(&self, id: SystemId) -> bool {
        self.view.fleets.iter().any(|fleet| fleet.to == id)
    }

    fn send(&mut self, from: SystemId, to: SystemId, ships: Ships, drive: Drive) {
        if let Some(held) = &mut self.view.systems[from.0].held
            && (1..=held.ships).contains(&ships)
            && from != to
        {
            held.ships -= ships;
            self.orders.push(Order { from, to, ships, drive });
        }
    }

    /// Attacks each enemy system within `range` from the nearest port that has what it `needs`.
    fn raid(&mut self, drive: Drive, range: u32, needs: impl Fn(&Self, SystemId, u32) -> Ships) {
        for to in self.enemies() {
            let raids = self.mine.iter().map(|&from| {
                let years = self.years(from, to, drive);
                (years, from, needs(self, to, years))
            });
            let raid =
                raids.filter(|&(years, from, need)| years <= range && need <= self.ships(from));
            if let Some((_, from, need)) = raid.min().filter(|_| !self.is_bound_for(to)) {
                self.send(from, to, need, drive);
            }
        }
    }

    /// The greedy player has the ships that are left.
    fn then_greedy(mut self) -> Vec<Order> {
        self.orders.extend(greedy::orders(&self.view));
        self.orders
    }
}

fn rush(view: &View, _: &mut Dice) -> Vec<Order> {
    storm_the_home(view, Drive::Normal)
}

fn eddie_rush(view: &View, _: &mut Dice) -> Vec<Order> {
    storm_the_home(view, Drive::Eddie)
}

/// Everything goes at the enemy's home until it falls.
fn storm_the_home(view: &View, drive: Drive) -> Vec<Order> {
    let mut turn = Turn::new(view);
    let home = turn.enemies().into_iter().find(|id| id.0 < view.seats && id.0 != view.seat.0);
    if let Some(home) = home.filter(|&home| !turn.is_bound_for(home)) {
        for from in turn.mine.clone() {
            if turn.ships(from) > 200 {
                turn.send(from, home, turn.ships(from), drive);
            }
        }
    }
    turn.then_greedy()
}

/// After a greedy opening, one fleet goes from system to system and all new ships chase it.
fn doomstack(view: &View, _: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    let port = turn.mine.iter().copied().max_by_key(|&id| turn.ships(id));
    let Some(port) = port.filter(|_| view.year.0 > 8) else {
        return turn.then_greedy();
    };
    let stack = turn.ships(port);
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
        if turn.ships(from) > 15 {
            turn.send(from, rally, turn.ships(from) - 2, Drive::Normal);
        }
    }
    turn.orders
}

/// Just enough ships go to every thinly held system.
fn snipe(view: &View, _: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    turn.raid(Drive::Normal, 4, |turn, to, years| 2 * turn.garrison(to, years.min(2)) + 2);
    keep_guards(&mut turn);
    turn.then_greedy()
}

fn eddie_raids(view: &View, _: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    turn.raid(Drive::Eddie, 2, |turn, to, years| 4 * turn.garrison(to, years) + 4);
    keep_guards(&mut turn);
    turn.then_greedy()
}

/// One ship goes to every enemy system, every year.
fn spam(view: &View, _: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    for to in turn.enemies() {
        let ports = turn.mine.iter().copied().filter(|&id| turn.ships(id) > 0);
        if let Some(from) = ports.min_by_key(|&id| turn.years(id, to, Drive::Normal)) {
            turn.send(from, to, 1, Drive::Normal);
        }
    }
    keep_guards(&mut turn);
    turn.then_greedy()
}

fn keep_guards(turn: &mut Turn) {
    for id in &turn.mine {
        if let Some(held) = &mut turn.view.systems[id.0].held {
            held.ships = held.ships.saturating_sub(3);
        }
    }
}

fn turtle(view: &View, _: &mut Dice) -> Vec<Order> {
    grab_at_the_end(view)
}

fn late_grab(view: &View, _: &mut Dice) -> Vec<Order> {
    if view.year.0 <= 15 { greedy::orders(view) } else { grab_at_the_end(view) }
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
        if turn.ships(from) > 40 {
            turn.send(from, hole, turn.ships(from) - 3, Drive::Normal);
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
        if let Some(from) = ports.max_by_key(|&from| turn.ships(from)) {
            turn.send(from, to, need, Drive::Normal);
        }
    }
    turn.orders
}

/// After a greedy opening, single ships shuttle on the longest routes, to leave no slot free.
fn clog(view: &View, _: &mut Dice) -> Vec<Order> {
    let mut turn = Turn::new(view);
    if view.year.0 <= 8 {
        return turn.then_greedy();
    }
    let mut slots = 500 - view.fleets.len();
    for from in turn.mine.clone() {
        let far = turn.mine.iter().copied().max_by_key(|&to| turn.years(from, to, Drive::Normal));
        while let Some(to) = far.filter(|&to| to != from && slots > 0 && turn.ships(from) > 2) {
            turn.send(from, to, 1, Drive::Normal);
            slots -= 1;
        }
    }
    turn.orders
}
