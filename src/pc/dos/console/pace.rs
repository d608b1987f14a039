//! How long a 4.77 MHz PC took to write to the console, for `--xt`.

use std::time::Duration;

/// These times are estimates of what DOS and the BIOS took. A new line is slow because the whole
/// screen has to be moved up.
const CHARACTER_TIME: Duration = Duration::from_millis(1);
const NEW_LINE_TIME: Duration = Duration::from_millis(20);
/// Time is saved up until it is worth showing the screen again.
const FRAME_TIME: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct Pace {
    /// The pace starts at the machine's first wait. Until then no screen is open, and a command's
    /// text goes to standard output.
    pub has_started: bool,
    /// The time that the text written so far has yet to take.
    owed: Duration,
}

impl Pace {
    /// Counts a byte as written, and returns any time that should pass before the next.
    pub fn delay_after(&mut self, byte: u8) -> Option<Duration> {
        if self.has_started {
            self.owed += if byte == b'\n' { NEW_LINE_TIME } else { CHARACTER_TIME };
        }
        (self.owed >= FRAME_TIME).then(|| std::mem::take(&mut self.owed))
    }
}
