//! How long a 4.77 MHz PC took to write to the console, for `--xt`.

use std::time::Duration;

/// Estimates of how long DOS and the BIOS took to write a character and a new line on an XT. A new
/// line is slow because the whole screen has to be moved up.
const CHARACTER_TIME: Duration = Duration::from_millis(1);
const NEW_LINE_TIME: Duration = Duration::from_millis(20);
/// Delays are added up until they come to this much, so that the screen is not redrawn for each
/// byte.
const FRAME_TIME: Duration = Duration::from_millis(16);

/// Slows the console down to an XT's speed.
#[derive(Default)]
pub struct XtThrottle {
    /// Whether output is being slowed yet. That starts when the machine first waits. Until then no
    /// screen is open, and a command's text goes to standard output.
    pub has_started: bool,
    /// The delay that has been added up, and not yet waited for.
    pending: Duration,
}

impl XtThrottle {
    /// Counts a byte as written, and returns any time that should pass before the next.
    pub fn delay_after(&mut self, byte: u8) -> Option<Duration> {
        if self.has_started {
            self.pending += if byte == b'\n' { NEW_LINE_TIME } else { CHARACTER_TIME };
        }
        (self.pending >= FRAME_TIME).then(|| std::mem::take(&mut self.pending))
    }
}
