//! The script host: steps in, screens out, on a virtual clock. `docs/scripts.md` has the formats.

mod source;
mod step;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::Duration;

use jiff::civil::DateTime;

use super::error::harmless;
use super::video::{Adapter, picture};
use super::{HostError, signals};
use crate::pc::{Host, Keyboard, PowerOff, Screen, View, cp437};
pub use step::{Step, parse_date};

const LONGEST_LINE: u64 = 16 * 1024 * 1024;
/// Work counts as long after this many polls with no wait, and a Ctrl+Break that was typed ahead
/// then ends it. Counting, where other hosts watch the time, keeps a script's result the same on
/// every machine.
const POLLS_IN_LONG_WORK: u32 = 2000;

pub struct ScriptHost {
    pub seed: Option<u64>,
    pub date: Option<DateTime>,
    adapter: Adapter,
    source: BufReader<Box<dyn Read>>,
    line_number: usize,
    /// The first step after the `seed` and `date` steps, read while looking for those.
    first: Option<Step>,
    ended: bool,
    steps_in_pauses: bool,
    elapsed: Duration,
    /// What a `wait` has left after the pause that it ended; the next pauses use it up.
    owed: Duration,
    polls: u32,
    error: Option<HostError>,
}

impl ScriptHost {
    pub fn open(path: &Path, adapter: Adapter) -> Result<Self, HostError> {
        let source = source::open(path).map(BufReader::new).map_err(|error| {
            HostError::at(path, &error, "cannot read the script", "check the name after --script")
        })?;
        let mut host = Self {
            seed: None,
            date: None,
            adapter,
            source,
            line_number: 0,
            first: None,
            ended: false,
            steps_in_pauses: false,
            elapsed: Duration::ZERO,
            owed: Duration::ZERO,
            polls: 0,
            error: None,
        };
        loop {
            match host.next_step()? {
                Some(Step::Seed(seed)) => host.seed = Some(seed),
                Some(Step::Date(date)) => host.date = Some(date),
                // At once, since a program may pause before it first waits for a key.
                Some(Step::Pauses(on)) => return Ok(Self { steps_in_pauses: on, ..host }),
                first => return Ok(Self { first, ..host }),
            }
        }
    }

    /// Runs the steps that are left against the last screen of a machine that is off.
    pub fn finish(mut self, screen: &Screen) -> Result<(), HostError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        while let Some(step) = self.next_step()? {
            if matches!(step, Step::Press(_)) {
                return Err(self
                    .failed("the machine is off, so nothing can be typed; end the script sooner"));
            }
            self.run(step, screen, &mut Keyboard::default())?;
        }
        Ok(())
    }

    fn next_step(&mut self) -> Result<Option<Step>, HostError> {
        while self.first.is_none() && !self.ended && !signals::received() {
            let mut bytes = Vec::new();
            self.line_number += 1;
            let read = self.source.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes);
            self.ended = read
                .map_err(|error| self.failed(&format!("{error}; check the name after --script")))?
                == 0;
            if bytes.len() as u64 == LONGEST_LINE {
                return Err(self.malformed("the line is over 16 MB; split it"));
            }
            let line = String::from_utf8(bytes)
                .map_err(|_| self.malformed("this is not UTF-8; save the script as UTF-8"))?;
            let line = line.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n', '\x1A']);
            self.first = Step::parse(line).map_err(|cause| self.malformed(&cause))?;
        }
        Ok(self.first.take())
    }

    fn run(
        &mut self,
        step: Step,
        screen: &Screen,
        keyboard: &mut Keyboard,
    ) -> Result<(), HostError> {
        match step {
            Step::Press(strokes) => strokes.into_iter().for_each(|stroke| keyboard.press(stroke)),
            Step::Wait(time) => self.owed = self.owed.saturating_add(time),
            Step::Pauses(on) => self.steps_in_pauses = on,
            Step::Expect(text) if shows(screen, &text) => {}
            Step::Expect(text) => {
                let (text, screen) = (harmless(&text), screen.text());
                return Err(self.failed(&format!(
                    "expected \"{text}\", but the screen shows:\n{}",
                    screen.trim_end()
                )));
            }
            Step::Screen => print(&screen.text())?,
            Step::Cells => print(&cells(screen))?,
            Step::Png(path) => picture::save(screen, self.adapter, &path).map_err(|error| {
                let error = HostError::at(&path, &error, "cannot save", "name another file");
                self.failed(&error.to_string())
            })?,
            Step::Seed(_) | Step::Date(_) => {
                return Err(self.malformed("seed and date must come before every other step"));
            }
        }
        Ok(())
    }

    /// False when the script has ended.
    fn run_until_key(
        &mut self,
        screen: &Screen,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> Result<bool, HostError> {
        let mut left = limit;
        while keyboard.peek().is_none() {
            let passing = match left {
                Some(left) if !self.steps_in_pauses => left,
                Some(left) => left.min(self.owed),
                None => self.owed,
            };
            self.owed = self.owed.saturating_sub(passing);
            self.elapsed = self.elapsed.saturating_add(passing);
            left = left.map(|left| left - passing);
            if left == Some(Duration::ZERO) {
                break;
            }
            match self.next_step()? {
                Some(step) => self.run(step, screen, keyboard)?,
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    fn malformed(&self, cause: &str) -> HostError {
        HostError::Usage(format!("script line {}: {cause}", self.line_number))
    }

    fn failed(&self, cause: &str) -> HostError {
        HostError::Failed(format!("script line {}: {cause}", self.line_number))
    }
}

impl Host for ScriptHost {
    fn wait(
        &mut self,
        view: View<'_>,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> Result<(), PowerOff> {
        self.polls = 0;
        match self.run_until_key(view.screen, keyboard, limit) {
            Ok(true) => Ok(()),
            Ok(false) => Err(PowerOff),
            Err(error) => {
                (self.error, self.ended) = (Some(error), true);
                Err(PowerOff)
            }
        }
    }

    fn poll(&mut self, _: View<'_>, _: &mut Keyboard) -> Result<bool, PowerOff> {
        if signals::received() {
            return Err(PowerOff);
        }
        self.polls = self.polls.saturating_add(1);
        Ok(self.polls >= POLLS_IN_LONG_WORK)
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

fn shows(screen: &Screen, text: &str) -> bool {
    let pictures =
        screen.lines().iter().map(|line| line.iter().map(|cell| cp437::picture(cell.glyph)));
    pictures.map(String::from_iter).any(|line| line.contains(text))
}

fn cells(screen: &Screen) -> String {
    let mut dump = String::new();
    for line in screen.lines() {
        dump.extend(
            line.iter().map(|cell| format!("{:02X}{:02X}", cell.glyph, cell.attribute.byte())),
        );
        dump.push('\n');
    }
    let (row, column) = screen.cursor();
    dump + &format!("cursor {row} {column}\n")
}

fn print(text: &str) -> Result<(), HostError> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())
        .and_then(|()| out.flush())
        .map_err(|error| HostError::closed_output(&error))
}
