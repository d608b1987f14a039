//! The ships that a rival has yet to find a use for, now and in the next few years, and the orders
//! that it has given.

use super::best;
use super::situation::Situation;
use crate::programs::warp::rules::{Drive, Order, Ships, SystemId};

/// The most years that a rival of any level will spend gathering a fleet.
pub const LONGEST_WAIT: usize = 6;
/// The most fleets that one rival has under way. The game allows 500 in all, so five rivals leave
/// 200 for the people.
const MOST_FLEETS: usize = 60;
/// How many of a rival's [`MOST_FLEETS`] are reserved for next year's attacks, and so not used for
/// scouts or idle ships.
const RESERVED_SLOTS: usize = 12;

/// Ships for each of the years from now (0) to [`LONGEST_WAIT`].
pub type ByYear = [f64; LONGEST_WAIT + 1];

/// The ships that a rival has not assigned yet, and the orders that it has given this year.
pub struct AvailableShips<'a> {
    situation: &'a Situation<'a>,
    /// For each system, the ships that become available there in each year.
    free: Vec<ByYear>,
    /// The systems that the rival holds or expects to take, each with the years until it will hold
    /// it.
    pub bases: Vec<(SystemId, u32)>,
    pub orders: Vec<Order>,
}

impl<'a> AvailableShips<'a> {
    pub fn new(situation: &'a Situation<'a>) -> Self {
        let free = vec![ByYear::default(); situation.view.systems.len()];
        let mut supply = Self { situation, free, bases: Vec::new(), orders: Vec::new() };
        for &id in &situation.mine {
            supply.add_base(id, 0, situation.view.ships(id).into());
        }
        supply
    }

    /// Adds a system that the rival expects to hold after `years`, so that later plans can use its
    /// `ships` and its future production.
    pub fn add_base(&mut self, id: SystemId, years: u32, ships: f64) {
        if years as usize > LONGEST_WAIT || self.bases.iter().any(|&(base, _)| base == id) {
            return;
        }
        self.bases.push((id, years));
        let free = &mut self.free[id.0];
        free[years.max(1) as usize..].fill(self.situation.production(id));
        free[years as usize] += ships;
        for fleet in self.situation.inbound[id.0].iter().filter(|fleet| fleet.years > years) {
            if let Some(then) = free.get_mut(fleet.years as usize) {
                *then += fleet.ships;
            }
        }
    }

    /// The ships in a port now that have no task yet.
    pub fn spare(&self, id: SystemId) -> f64 {
        self.free[id.0][0]
    }

    /// Sets up to `ships` aside to stay in port.
    pub fn keep(&mut self, id: SystemId, ships: f64) {
        self.free[id.0][0] = (self.spare(id) - ships.ceil()).max(0.0);
    }

    /// Returns, for each coming year, how many unassigned ships could have gathered at the system
    /// `hub` by then.
    pub fn within_reach(&self, hub: SystemId) -> ByYear {
        let mut ships = ByYear::default();
        for &(base, _) in &self.bases {
            let years = self.situation.travel.years(base, hub) as usize;
            for (arriving, free) in ships.iter_mut().skip(years).zip(self.free[base.0]) {
                *arriving += free;
            }
        }
        for year in 1..=LONGEST_WAIT {
            ships[year] += ships[year - 1];
        }
        ships
    }

    /// Sets ships aside to be at `hub` in `wait` years, the nearest first, and sends those in port.
    pub fn gather(&mut self, hub: SystemId, wait: u32, mut ships: f64) {
        let years = |base| self.situation.travel.years(base, hub);
        let mut sources: Vec<_> = self.bases.iter().map(|&(id, _)| (years(id), id)).collect();
        sources.sort_unstable();
        for (years, base) in sources.into_iter().filter(|&(years, _)| years <= wait) {
            for later in &mut self.free[base.0][1..=(wait - years) as usize] {
                let taken = later.min(ships);
                *later -= taken;
                ships -= taken;
            }
            let taken = self.spare(base).min(ships.ceil());
            ships = (ships - taken).max(0.0);
            if base == hub {
                self.keep(hub, taken);
            } else {
                self.send(base, hub, taken, Drive::Normal);
            }
        }
    }

    /// Gives an order. Ships with the same course join one fleet, or they would fight separately.
    pub fn send(&mut self, from: SystemId, to: SystemId, ships: f64, drive: Drive) {
        let ships = ships.ceil().min(self.spare(from)) as Ships;
        let has_room = self.room() > 0;
        match self.orders.iter_mut().find(|it| (it.from, it.to, it.drive) == (from, to, drive)) {
            Some(order) => order.ships += ships,
            None if ships > 0 && has_room => self.orders.push(Order { from, to, ships, drive }),
            None => return,
        }
        self.keep(from, ships.into());
    }

    /// Whether the rival is far enough below its limit on fleets to send one for something less
    /// pressing than an attack.
    pub fn has_spare_slots(&self) -> bool {
        self.situation.view.fleets.len() + self.orders.len() + RESERVED_SLOTS < MOST_FLEETS
    }

    /// Returns how many more fleets the rival may send this year before it reaches its limit.
    fn room(&self) -> usize {
        let slots = MOST_FLEETS.saturating_sub(self.situation.view.fleets.len());
        slots.min(self.situation.style.orders_a_year).saturating_sub(self.orders.len())
    }
}

/// A use for some ships: to gather at a hub, and then to hold it or to attack from it.
#[derive(Clone, Copy)]
pub struct ShipAllocation {
    pub hub: SystemId,
    pub wait: u32,
    pub ships: f64,
    /// The system that the plan attacks. In a plan of defence, it is the system where the ships
    /// gather.
    pub target: SystemId,
    pub drive: Drive,
    pub gain: f64,
    /// How much the plan ties up: its number of ships times the years for which they are busy.
    pub ship_years: f64,
}

impl ShipAllocation {
    /// The plan that gains most beyond what its ships would earn elsewhere, if any gains at all.
    pub fn most_profitable(plans: impl IntoIterator<Item = Self>, now: &Situation) -> Option<Self> {
        let profit = |plan: &Self| plan.gain - now.interest() * plan.ship_years;
        best(plans, profit).filter(|plan| profit(plan) > 0.0)
    }

    pub fn rate_of_return(&self) -> f64 {
        self.gain / self.ship_years
    }
}
