//! Looking back on a war: its course, and what was remarkable in it.

use serde::{Deserialize, Serialize};

use super::calendar::Fleet;
use super::event::{ArrivalEvent, ArrivalOutcome};
use super::galaxy::Place;
use super::game::{Ending, Game};
use super::odds::chance_in_battle;
use super::record::Snapshot;
use super::units::{Seat, Ships, Year};

/// The history of a finished war, with its secrets revealed, for the graphs and the replay.
pub struct WarHistory<'game> {
    game: &'game Game,
    /// A snapshot of each recorded year, and then one of the end.
    pub course: Vec<Snapshot>,
}

/// The defeat of an admiral who has lost every system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defeat {
    pub seat: Seat,
    /// When the last system was lost, and who took it.
    pub year: Year,
    pub conqueror: Seat,
}

impl Game {
    /// Returns the war's history with its secrets revealed, or `None` if the game has not ended.
    pub fn review(&self) -> Option<WarHistory<'_>> {
        let course = self.record.years.iter().cloned().chain([self.snapshot()]);
        self.ending.map(|_| WarHistory { game: self, course: course.collect() })
    }

    /// Whether the game came to its own end, with nobody dropping out or changing its length.
    pub fn was_played_out(&self) -> bool {
        self.ending.is_some_and(|ending| ending != Ending::CalledOff)
            && self.dropped_out.is_empty()
            && !self.record.length_changed
            && self.last_year() == self.options.years
    }
}

impl WarHistory<'_> {
    /// Where each system lies, the Black Hole included.
    pub fn places(&self) -> &[Place] {
        &self.game.chart.places
    }

    /// Every fleet that was under way in the snapshot with index `step`.
    pub fn fleets(&self, step: usize) -> Vec<Fleet> {
        if step + 1 == self.course.len() {
            return self.game.calendar.fleets().copied().collect();
        }
        let now = &self.course[step];
        let launched = self.course[..=step].iter().flat_map(|year| &year.launched);
        // A seat with no ships has dropped out, and its fleets have vanished.
        let is_flying = |fleet: &Fleet| fleet.arrives >= now.year && now.navies[fleet.owner.0] > 0;
        launched.map(|row| row.fleet()).filter(is_flying).collect()
    }

    /// The sole winner, and the year in which that admiral took the lead for good.
    pub fn turning_point(&self) -> Option<(Seat, Year)> {
        let [winner] = self.game.winners()[..] else {
            return None;
        };
        let is_level_or_behind = |year: &&Snapshot| {
            let mut others = self.game.options.seats().filter(|&seat| seat != winner);
            others.any(|seat| year.systems_held(seat) >= year.systems_held(winner))
        };
        self.course.iter().rfind(is_level_or_behind).map(|last| (winner, last.year))
    }

    /// The admirals who were left with no system, other than by dropping out.
    pub fn falls(&self) -> Vec<Defeat> {
        let game = self.game;
        let fall = |seat| {
            let mut captures = game.history.iter().filter(|it| {
                matches!(it.outcome, ArrivalOutcome::Taken | ArrivalOutcome::Occupied)
            });
            let last = captures.rfind(|it| it.defender == Some(seat))?;
            Some(Defeat { seat, year: last.year, conqueror: last.attacker })
        };
        let has_fallen = |&seat: &Seat| !game.holds_a_system(seat) && !game.has_dropped_out(seat);
        game.options.seats().filter(has_fallen).filter_map(fall).collect()
    }

    /// The battle in which most ships were destroyed.
    pub fn biggest_battle(&self) -> Option<&ArrivalEvent> {
        self.battles().max_by_key(|event| (event.ships + event.garrison).saturating_sub(event.left))
    }

    pub fn eddie_losses(&self, seat: Seat) -> Ships {
        self.game.record.eddie_losses[seat.0]
    }

    /// For each seat, how many more battles it won than the odds would have given it.
    pub fn luck(&self) -> Vec<f64> {
        let mut luck = vec![0.0; self.game.options.admirals.len()];
        for event in self.battles() {
            let won = f64::from(event.outcome == ArrivalOutcome::Taken);
            let surprise = won - chance_in_battle(event.ships, event.garrison);
            luck[event.attacker.0] += surprise;
            if let Some(defender) = event.defender {
                luck[defender.0] -= surprise;
            }
        }
        luck
    }

    fn battles(&self) -> impl Iterator<Item = &ArrivalEvent> {
        self.game
            .history
            .iter()
            .filter(|event| matches!(event.outcome, ArrivalOutcome::Taken | ArrivalOutcome::Held))
    }
}
