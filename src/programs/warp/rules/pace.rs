//! Deciding when a player who has pressed Shift+F2, to skip quiet years, gets a turn again.
//!
//! The answer depends only on what that player knows, so skipping reveals no secret.

use super::event::ArrivalOutcome;
use super::game::Game;
use super::units::Seat;
use super::year::LONGEST_VOYAGE;

/// This many years at the end of a war are never skipped, so that last attacks can be timed.
pub const LAST_YEARS: u32 = 5;
/// A war of secret length may end at any time, so skipping stops in every year that is a multiple
/// of this.
const SECRET_WAR_STOP: u32 = 10;

impl Game {
    /// Whether the year that is now beginning needs `seat`'s attention.
    pub fn has_news_for(&self, seat: Seat) -> bool {
        let may_end_soon = match self.last_year() {
            Some(last) => self.year.0 + LAST_YEARS > last.0,
            None => self.year.0.is_multiple_of(SECRET_WAR_STOP),
        };
        self.ending.is_some()
            || may_end_soon
            || self.fought_last_year(seat)
            || self.landed_last_year(seat)
    }

    fn fought_last_year(&self, seat: Seat) -> bool {
        let events = self.history.iter().rev().take_while(|it| it.year.0 + 1 == self.year.0);
        let mut battles = events
            .filter(|it| !matches!(it.outcome, ArrivalOutcome::Reinforced | ArrivalOutcome::Lost));
        battles.any(|it| it.attacker == seat || it.defender == Some(seat))
    }

    /// Whether one of `seat`'s fleets arrived last year. A fleet on the route of a standing order
    /// does not count, because one arrives every year.
    fn landed_last_year(&self, seat: Seat) -> bool {
        let years = self.record.years.iter().rev().take(LONGEST_VOYAGE as usize);
        years.flat_map(|year| &year.launched).map(|row| row.fleet()).any(|fleet| {
            let source = &self.systems[fleet.from.0];
            let is_routine = source.owner == Some(seat) && source.standing_order == Some(fleet.to);
            fleet.owner == seat && fleet.arrives.0 + 1 == self.year.0 && !is_routine
        })
    }
}
