//! The numbers that set the three levels apart. Hard's were tuned on tournaments with seeds
//! below a million.

use crate::programs::warp::rules::RivalLevel;

/// The tuning numbers of one level of rival. A weight multiplies something that the rival has
/// estimated, so 0 makes it ignore that thing. A discount `d` divides a value by `1 + d * years`.
pub struct LevelTuning {
    // What a system is worth.
    /// How many years of a system's production count towards its worth.
    pub production_years: f64,
    /// The worth of holding one more system when the game ends, in average garrisons.
    pub victory_point: f64,
    /// Sets how soon a rival cares about the final score: `victory_point` counts for half when the
    /// square of the number of years left equals this.
    pub endgame_years_squared: f64,
    /// How much a system's worth is discounted for each year until the rival would capture it.
    pub delay_discount: f64,
    /// How much the rival values another admiral's loss of a system, relative to gaining the system
    /// itself.
    pub enemy_loss_weight: f64,

    // What a ship costs.
    /// The yearly cost of tying up one ship in a plan: what it could earn elsewhere, measured in
    /// ships.
    pub interest: f64,
    /// The yearly cost of tying up a ship (`interest`) falls to nothing over this many years at the
    /// end of the game.
    pub interest_fade_years: f64,
    /// The ships added to each plan's cost, so that tiny gains are not worth a plan.
    pub overhead_ships: f64,
    /// The years after a battle before its ships are of use again.
    pub turnaround_years: f64,
    /// How much the rival values destroying an enemy ship, relative to losing one of its own.
    pub kill_weight: f64,

    // Attack.
    /// How many attacking ships the rival sends for each defender, if it has them.
    pub attack_ratio: f64,
    /// If an attack's chance of winning is above this, the rival makes its further plans as if it
    /// already held the target.
    pub likely_win: f64,
    /// The weight of the chance that a target is reinforced before the attack lands.
    pub reinforcement_weight: f64,
    /// How much the rival counts on an enemy system that lately sent its ships away doing so again,
    /// and so being easy to take.
    pub emptying_weight: f64,
    /// The most years that the rival spends gathering a fleet.
    pub longest_wait: u32,
    /// How much an attack's value is discounted for each year spent gathering its fleet.
    pub wait_discount: f64,
    pub uses_crazy_eddie: bool,
    /// The longest voyage, in years, on which the rival sends a single ship to scout a system.
    pub scout_range: u32,

    // Defence.
    /// How many years ahead the rival looks for enemy attacks on its systems.
    pub warning_years: u32,
    /// The chance that the rival assumes for an enemy's ships leaving port this year.
    pub sailing_chance: f64,
    /// How many defending ships the rival wants for each expected attacker.
    pub defence_ratio: f64,
    /// How much the rival values the gain from a defence, relative to the same gain from an attack.
    pub defence_weight: f64,
    /// The fewest ships that stay in every port.
    pub least_guard: f64,
    /// How much recent enemy raids count when the rival decides whether to leave more ships on
    /// guard in each system.
    pub raid_weight: f64,

    // Idle ships.
    /// The fewest idle ships that are worth a fleet of their own.
    pub smallest_convoy: f64,
    /// How much the rival prefers to send idle ships to a system where ships have already gathered.
    pub massing_weight: f64,
    /// How much the rival prefers to send idle ships along with an attack that leaves the same
    /// system.
    pub escort_weight: f64,
    /// How much a destination for idle ships is discounted for each year of the voyage to it.
    pub travel_discount: f64,

    // Attention.
    /// Whether the rival values systems and ships differently as the last year nears.
    pub plans_for_the_end: bool,
    pub orders_a_year: usize,
}

const HARD: LevelTuning = LevelTuning {
    production_years: 15.0,
    victory_point: 0.6,
    endgame_years_squared: 4.0,
    delay_discount: 0.11,
    enemy_loss_weight: 1.0,
    interest: 0.055,
    interest_fade_years: 9.0,
    overhead_ships: 14.0,
    turnaround_years: 0.25,
    kill_weight: 2.5,
    attack_ratio: 5.0,
    likely_win: 0.5,
    reinforcement_weight: 1.0,
    emptying_weight: 0.25,
    longest_wait: 5,
    wait_discount: 0.09,
    uses_crazy_eddie: true,
    scout_range: 4,
    warning_years: 3,
    sailing_chance: 0.45,
    defence_ratio: 1.5,
    defence_weight: 3.3,
    least_guard: 2.0,
    raid_weight: 0.04,
    smallest_convoy: 12.0,
    massing_weight: 0.6,
    escort_weight: 3.0,
    travel_discount: 0.2,
    plans_for_the_end: true,
    orders_a_year: usize::MAX,
};

/// The Normal level expands well, but sends fleets that are too small, notices attacks late and
/// does not plan for the last year.
const NORMAL: LevelTuning = LevelTuning {
    production_years: 28.0,
    enemy_loss_weight: 0.0,
    kill_weight: 0.0,
    attack_ratio: 1.6,
    reinforcement_weight: 0.0,
    emptying_weight: 0.0,
    longest_wait: 1,
    uses_crazy_eddie: false,
    scout_range: 0,
    warning_years: 1,
    defence_weight: 1.0,
    least_guard: 30.0,
    raid_weight: 0.0,
    plans_for_the_end: false,
    orders_a_year: 3,
    ..HARD
};

/// The Easy level sends one fleet a year, just large enough for an even chance, and leaves its
/// other ships where they were built.
const EASY: LevelTuning = LevelTuning {
    production_years: 20.0,
    attack_ratio: 1.25,
    longest_wait: 0,
    warning_years: 0,
    least_guard: 130.0,
    smallest_convoy: f64::INFINITY,
    escort_weight: 0.0,
    orders_a_year: 1,
    ..NORMAL
};

impl LevelTuning {
    pub fn of(level: RivalLevel) -> &'static Self {
        match level {
            RivalLevel::Easy => &EASY,
            RivalLevel::Normal => &NORMAL,
            RivalLevel::Hard => &HARD,
        }
    }
}
