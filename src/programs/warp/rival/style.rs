//! The tastes and habits that set the levels apart. Hard's were tuned on tournaments with seeds
//! below a million.

use crate::programs::warp::rules::Level;

pub struct Style {
    // What a system is worth.
    /// The years of production that it counts on.
    pub horizon: f64,
    /// The worth of a point at the end, in average garrisons.
    pub point: f64,
    /// The square of the years before the end at which a point has half of its worth.
    pub finale: f64,
    /// The discount for each year until the system is won.
    pub impatience: f64,
    /// What another admiral's loss of a system is worth, against its own gain.
    pub spite: f64,

    // What a ship costs.
    /// What a ship earns in a year,
    pub interest: f64,
    /// and from how many years before the end that dwindles.
    pub twilight: f64,
    /// The ships added to each plan's cost, so that it does not chase trifles.
    pub overhead: f64,
    /// The years after a battle before its ships are of use again.
    pub turnaround: f64,
    /// What an enemy ship destroyed is worth, against one of its own.
    pub bloodlust: f64,

    // Attack.
    /// The ships that it sends for each defender.
    pub margin: f64,
    /// The chance of winning from which it plans on holding the target.
    pub confidence: f64,
    /// How much it expects a target to be reinforced.
    pub wariness: f64,
    /// How much it expects a port that was emptied lately to be emptied again.
    pub raiding: f64,
    /// The most years that it spends massing a fleet,
    pub longest_wait: u32,
    /// and the discount for each.
    pub doubt: f64,
    pub uses_crazy_eddie: bool,
    /// The most years that it sends a scout.
    pub scouting: u32,

    // Defence.
    /// How many years ahead it looks for attacks.
    pub warning: u32,
    /// The chance that it gives an enemy's ships of leaving port this year.
    pub sailing_chance: f64,
    /// The defenders that it wants for each attacker.
    pub cover: f64,
    /// The weight of a defence, against an attack.
    pub caution: f64,
    /// The ships that stay in every port,
    pub least_guard: f64,
    /// and how readily raids add to them.
    pub vigilance: f64,

    // Idle ships.
    /// The fewest that are worth a fleet.
    pub convoy: f64,
    /// The pull of a port where ships have gathered.
    pub massing: f64,
    /// The pull of an attack that is leaving from the same port.
    pub escort: f64,
    /// The drag of each year's travel.
    pub inertia: f64,

    // The end.
    pub watches_the_clock: bool,
    /// For how many last years it spreads its ships over its systems,
    pub digs_in: u32,
    /// and what share of them.
    pub last_guard: f64,

    pub orders_a_year: usize,
}

const HARD: Style = Style {
    sailing_chance: 0.45,
    horizon: 13.0,
    finale: 4.0,
    point: 0.8,
    impatience: 0.08,
    spite: 1.2,
    interest: 0.07,
    twilight: 11.0,
    wariness: 1.0,
    confidence: 0.4,
    bloodlust: 2.5,
    margin: 5.0,
    doubt: 0.08,
    overhead: 14.0,
    turnaround: 0.3,
    raiding: 0.25,
    vigilance: 0.06,
    least_guard: 2.0,
    cover: 1.9,
    caution: 4.3,
    last_guard: 0.3,
    massing: 0.7,
    convoy: 10.0,
    escort: 4.0,
    inertia: 0.2,
    longest_wait: 5,
    warning: 3,
    digs_in: 4,
    scouting: 5,
    watches_the_clock: true,
    uses_crazy_eddie: true,
    orders_a_year: usize::MAX,
};

/// Expands well, but sends thin fleets, sees an attack late and forgets the clock.
const NORMAL: Style = Style {
    spite: 0.0,
    bloodlust: 0.0,
    margin: 1.6,
    wariness: 0.0,
    raiding: 0.0,
    longest_wait: 1,
    uses_crazy_eddie: false,
    scouting: 0,
    warning: 1,
    caution: 1.0,
    least_guard: 20.0,
    vigilance: 0.0,
    watches_the_clock: false,
    orders_a_year: 3,
    ..HARD
};

/// Sends one fleet a year, with an even chance, and leaves its other ships where they were built.
const EASY: Style = Style {
    horizon: 10.0,
    margin: 1.25,
    longest_wait: 0,
    warning: 0,
    least_guard: 60.0,
    convoy: f64::INFINITY,
    escort: 0.0,
    orders_a_year: 1,
    ..NORMAL
};

impl Style {
    pub fn of(level: Level) -> &'static Self {
        match level {
            Level::Easy => &EASY,
            Level::Normal => &NORMAL,
            Level::Hard => &HARD,
        }
    }
}
