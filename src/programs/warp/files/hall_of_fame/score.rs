//! One result in the hall of fame, and how results are compared.

use std::cmp::Reverse;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::programs::warp::rules::{Game, MOST_SEATS, RivalLevel, Seat, names};

pub const HEADING: &str = "RIVALS    ADMIRAL  RESULT   SYSTEMS  YEARS  GALAXY  DATE";

/// What two wars must have in common for their results to be compared: the galaxy's number, its
/// size and the opponents.
pub type ComparableSetup<'a> = (u32, u8, u8, &'a [RivalLevel]);

/// One person's result in one war.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub name: String,
    pub won: bool,
    /// Whether the win was shared with another admiral who held as many systems. Version 1 of the
    /// file did not record this.
    #[serde(default)]
    pub shared: bool,
    held: u8,
    systems: u8,
    years: u8,
    people: u8,
    rivals: Vec<RivalLevel>,
    galaxy: Option<u32>,
    pub date: DateTime,
}

impl Score {
    pub fn of(game: &Game, seat: Seat, held: usize, date: DateTime) -> Self {
        let (options, winners) = (game.options(), game.winners());
        Self {
            name: options.name(seat).into(),
            won: winners.contains(&seat),
            shared: winners.contains(&seat) && winners.len() > 1,
            held: held as u8,
            systems: options.systems as u8,
            years: game.year().0 as u8,
            people: options.people() as u8,
            rivals: options.rivals(),
            galaxy: options.galaxy,
            date,
        }
    }

    pub fn is_valid(&self) -> bool {
        names::is_name(&self.name)
            && self.held <= self.systems
            && self.systems > 0
            && self.rivals.len() < MOST_SEATS
    }

    /// Returns the difficulty under which this result is ranked: the level of the game's strongest
    /// computer rival, if it had one.
    pub fn level(&self) -> Option<RivalLevel> {
        self.rivals.iter().copied().max()
    }

    /// Returns the galaxy and opponents, which decide what other results this one is compared with.
    /// It is `None` if the galaxy has no number.
    pub fn contest(&self) -> Option<ComparableSetup<'_>> {
        Some((self.galaxy?, self.systems, self.people, &self.rivals))
    }

    /// Returns the key by which results are sorted. Wins come first and shared wins next. Within
    /// each, the greatest share of the galaxy leads, then the fewest years, and then the earliest
    /// date.
    pub fn rank(&self) -> impl Ord + use<> {
        let share = 10_000 * u32::from(self.held) / u32::from(self.systems);
        (!self.won, self.shared, Reverse(share), self.years, self.date)
    }

    pub fn line(&self) -> String {
        let Self { name, held, systems, years, .. } = self;
        let rivals =
            self.level().map_or("None".into(), |it| format!("{} {it:?}", self.rivals.len()));
        let result = match (self.won, self.shared) {
            (true, false) => "won",
            (true, true) => "shared",
            (false, _) => "lost",
        };
        let galaxy = self.galaxy.map_or("-".into(), |number| number.to_string());
        let figures = format!("{held:>2} of {systems:<2}{years:>7}{galaxy:>8}");
        format!("  {rivals:10}{name:9}{result:8}{figures}  {}\n", self.date.date())
    }
}
