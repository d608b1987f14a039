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
    /// The ships that it sends for each defender, if it has them.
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

    // Attention.
    pub watches_the_clock: bool,
    pub orders_a_year: usize,
}

const HARD: Style = Style {
    horizon: 15.0,
    point: 0.6,
    finale: 4.0,
    impatience: 0.11,
    spite: 1.0,
    interest: 0.055,
    twilight: 9.0,
    overhead: 14.0,
    turnaround: 0.25,
    bloodlust: 2.5,
    margin: 5.0,
    confidence: 0.5,
    wariness: 1.0,
    raiding: 0.25,
    longest_wait: 5,
    doubt: 0.09,
    uses_crazy_eddie: true,
    scouting: 4,
    warning: 3,
    sailing_chance: 0.45,
    cover: 1.5,
    caution: 3.3,
    least_guard: 2.0,
    vigilance: 0.04,
    convoy: 12.0,
    massing: 0.6,
    escort: 3.0,
    inertia: 0.2,
    watches_the_clock: true,
    orders_a_year: usize::MAX,
};

/// Expands well, but sends thin fleets, sees an attack late and forgets the clock.
const NORMAL: Style = Style {
    horizon: 28.0,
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
    least_guard: 30.0,
    vigilance: 0.0,
    watches_the_clock: false,
    orders_a_year: 3,
    ..HARD
};

/// Sends one fleet a year, with an even chance, and hoards its other ships where they were built.
const EASY: Style = Style {
    horizon: 20.0,
    margin: 1.25,
    longest_wait: 0,
    warning: 0,
    least_guard: 130.0,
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
