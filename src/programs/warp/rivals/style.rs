//! The numbers that set the three levels apart. Hard's were tuned on tournaments with seeds
//! below a million.

use crate::programs::warp::rules::Level;

/// The tuning numbers of one level of rival. A weight multiplies something that the rival has
/// estimated, so 0 makes it ignore that thing. A discount `d` divides a value by `1 + d * years`.
pub struct Style {
    // What a system is worth.
    /// How many years of a system's production count towards its worth.
    pub production_years: f64,
    /// The worth of holding one more system when the game ends, in average garrisons.
    pub victory_point: f64,
    /// `victory_point` is halved when the square of the number of years left equals this.
    pub endgame_years_squared: f64,
    /// The discount for each year until the system is won.
    pub delay_discount: f64,
    /// How much the rival values another admiral's loss of a system, relative to gaining the system
    /// itself.
    pub enemy_loss_weight: f64,

    // What a ship costs.
    /// What a ship could earn elsewhere in a year, in ships.
    pub interest: f64,
    /// Interest falls to nothing over this many years at the end of the game.
    pub interest_fade_years: f64,
    /// The ships added to each plan's cost, so that tiny gains are not worth a plan.
    pub overhead_ships: f64,
    /// The years after a battle before its ships are of use again.
    pub turnaround_years: f64,
    /// How much the rival values destroying an enemy ship, relative to losing one of its own.
    pub kill_weight: f64,

    // Attack.
    /// The ships that it sends for each defender, if it has them.
    pub attack_ratio: f64,
    /// Above this chance of winning, it makes further plans as if it held the target.
    pub likely_win: f64,
    /// The weight of the chance that a target is reinforced before the attack lands.
    pub reinforcement_weight: f64,
    /// The weight of the chance that a port which was emptied lately is emptied again.
    pub emptying_weight: f64,
    /// The most years that it spends gathering a fleet.
    pub longest_wait: u32,
    /// The discount for each year spent gathering a fleet.
    pub wait_discount: f64,
    pub uses_crazy_eddie: bool,
    /// The longest voyage, in years, on which it sends a scout.
    pub scout_range: u32,

    // Defence.
    /// How many years ahead it looks for attacks.
    pub warning_years: u32,
    /// The chance that it assumes for an enemy's ships leaving port this year.
    pub sailing_chance: f64,
    /// The defenders that it wants for each attacker.
    pub defence_ratio: f64,
    /// How much the rival values the gain from a defence, relative to the same gain from an attack.
    pub defence_weight: f64,
    /// The fewest ships that stay in every port.
    pub least_guard: f64,
    /// The weight of recent raids, when it decides whether to keep a larger guard.
    pub raid_weight: f64,

    // Idle ships.
    /// The fewest idle ships that are worth a fleet of their own.
    pub smallest_convoy: f64,
    /// How much it prefers to send them where ships have already gathered.
    pub massing_weight: f64,
    /// How much it prefers to send them along with an attack from the same port.
    pub escort_weight: f64,
    /// The discount for each year that they would travel.
    pub travel_discount: f64,

    // Attention.
    /// Whether it values systems and ships differently as the last year nears.
    pub plans_for_the_end: bool,
    pub orders_a_year: usize,
}

const HARD: Style = Style {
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
const NORMAL: Style = Style {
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
const EASY: Style = Style {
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

impl Style {
    pub fn of(level: Level) -> &'static Self {
        match level {
            Level::Easy => &EASY,
            Level::Normal => &NORMAL,
            Level::Hard => &HARD,
        }
    }
}
