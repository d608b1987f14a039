//! Runs steps while the machine hosts guests or has joined a game. The other computers keep real
//! time, so real time passes here too, and an `expect` step waits for them to act.

use std::time::{Duration, Instant};

use super::{ScriptFrontend, Step, shows};
use crate::desktop::{SystemError, signals, waker};
use crate::pc::{Keyboard, Screen};

const EXPECT_TIMEOUT: Duration = Duration::from_secs(30);
/// A signal does not interrupt these sleeps, so we wake this often to check for one.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);

impl ScriptFrontend {
    /// Runs one step of the script, or sleeps for a little if none can be run yet. Returns false at
    /// the script's end.
    pub(super) fn run_live(
        &mut self,
        screen: &Screen,
        keyboard: &mut Keyboard,
    ) -> Result<bool, SystemError> {
        if signals::received() {
            return Ok(false);
        } else if !self.unspent_wait.is_zero() {
            let passed = match self.waits_in_real_time {
                true => self.sleep(self.unspent_wait),
                false => self.pass(self.unspent_wait),
            };
            self.unspent_wait = self.unspent_wait.saturating_sub(passed);
            return Ok(true);
        }
        while self.lookahead.is_none() {
            if !self.lines.is_ready() {
                self.sleep(LONGEST_SLEEP);
                return Ok(true);
            } else if !self.read_line()? {
                return Ok(false);
            }
        }
        if let Some(Step::Expect(text)) = &self.lookahead
            && !shows(screen, text)
            && self.expecting_since.get_or_insert_with(Instant::now).elapsed() < EXPECT_TIMEOUT
        {
            self.sleep(LONGEST_SLEEP);
        } else if let Some(step) = self.lookahead.take() {
            self.expecting_since = None;
            self.run(step, screen, keyboard)?;
        }
        Ok(true)
    }

    /// Sleeps until the network wakes the machine, but no longer than `limit`. Returns the time
    /// that was slept.
    fn sleep(&mut self, limit: Duration) -> Duration {
        let began = Instant::now();
        waker::sleep(limit.min(LONGEST_SLEEP));
        self.pass(began.elapsed())
    }

    fn pass(&mut self, time: Duration) -> Duration {
        self.elapsed = self.elapsed.saturating_add(time);
        time
    }
}
