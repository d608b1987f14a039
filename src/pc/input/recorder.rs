//! `--record`: writes a script that replays every stroke, and the time that passed between them.

use std::io::{self, Write};
use std::time::Duration;

use jiff::civil::DateTime;

use crate::pc::Stroke;

/// The file that `--record` writes. Each step is written at once,
/// so a killed run leaves a script that replays up to the kill.
pub struct Recorder(Box<dyn Write>);

impl Recorder {
    pub fn start(mut file: impl Write + 'static, seed: u64, date: DateTime) -> io::Result<Self> {
        let date = date.strftime("%Y-%m-%dT%H:%M:%S");
        writeln!(file, "# Recorded by Dosette\nseed {seed}\ndate {date}\npauses on")?;
        Ok(Self(Box::new(file)))
    }

    /// Records that `time` passed, and that `stroke`, if any, came after it.
    pub(in crate::pc) fn note(&mut self, time: Duration, stroke: Option<Stroke>) -> io::Result<()> {
        let mut steps = String::new();
        if !time.is_zero() {
            steps += &format!("wait {}\n", time.as_millis());
        }
        if let Some(stroke) = stroke {
            let verb = if matches!(stroke, Stroke::Click(_)) { "click" } else { "key" };
            steps += &format!("{verb} {}\n", stroke.name());
        }
        self.0.write_all(steps.as_bytes())
    }
}
