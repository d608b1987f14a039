//! The clock that programs read. It advances only while the machine waits, and in whole
//! milliseconds, so that a replayed recording sees exactly the same times.

use std::time::Duration;

use jiff::civil::DateTime;

/// The machine's date and time of day.
pub struct SimulatedClock {
    now: DateTime,
    running_for: Duration,
}

impl SimulatedClock {
    pub(super) fn starting_at(now: DateTime) -> Self {
        Self { now, running_for: Duration::ZERO }
    }

    pub fn now(&self) -> DateTime {
        self.now
    }

    /// Sets the machine's clock. The computer's own clock is not touched.
    pub fn set(&mut self, now: DateTime) {
        self.now = now;
    }

    /// How much time this clock has yet to catch up on, given that the front end has been running
    /// for `elapsed`.
    pub(super) fn lag(&self, elapsed: Duration) -> Duration {
        let millis = elapsed.saturating_sub(self.running_for).as_millis();
        Duration::from_millis(u64::try_from(millis).unwrap_or(u64::MAX))
    }

    pub(super) fn advance(&mut self, by: Duration) {
        self.running_for = self.running_for.saturating_add(by);
        self.now = self.now.saturating_add(by);
    }
}
