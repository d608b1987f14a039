//! The front end for `--script`. It takes keys from a file of steps and prints screens, on a
//! simulated clock. `docs/scripts.md` describes the steps.

mod lines;
mod live;
mod reader;
mod step;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use jiff::civil::DateTime;

use super::error::harmless;
use super::{SystemError, signals, stdout};
use crate::desktop::screenshot;
use crate::devices::video::{Adapter, DisplaySettings, LookFlags, Size};
use crate::pc::{
    Cell, Error, Frontend, FrontendView, Keyboard, Result, Screen, Sound, SoundLevel, Wait, cp437,
};
use lines::{LONGEST_LINE, LineReader};
use reader::ScriptReader;
pub use step::{Step, parse_date};

/// A program that checks the keyboard this many times without waiting counts as busy with long
/// work, and a Ctrl+Break that was typed ahead then ends it. Other front ends watch the time, but
/// counting keeps a script's result the same on every computer.
const POLLS_IN_LONG_WORK: u32 = 2000;

/// Runs a script against the machine.
pub struct ScriptFrontend {
    pub seed: Option<u64>,
    pub date: Option<DateTime>,
    /// Whether `wait` steps take real time. True with `--join`, as a guest cannot advance the
    /// host's clock.
    pub waits_in_real_time: bool,
    look: DisplaySettings,
    sound_level: SoundLevel,
    lines: ScriptReader,
    line_number: usize,
    /// A step that has been read but not yet run.
    lookahead: Option<Step>,
    /// Whether steps run during a program's timed pauses, as they do after the step `pauses on`.
    /// Otherwise those pauses are skipped.
    steps_in_pauses: bool,
    elapsed: Duration,
    /// The time from `wait` steps that has not passed yet. A `wait` that is longer than the
    /// program's pause carries over into the next pauses.
    unspent_wait: Duration,
    /// When an `expect` step began to wait for the guests or their host.
    expecting_since: Option<Instant>,
    polls: u32,
    error: Option<SystemError>,
}

impl ScriptFrontend {
    pub fn open(
        path: &Path,
        flags: LookFlags,
        sound_level: SoundLevel,
    ) -> Result<Self, SystemError> {
        let lines = LineReader::open(path).map_err(|error| {
            SystemError::at(path, &error, "cannot read the script", "check the name after --script")
        })?;
        let mut script = Self {
            seed: None,
            date: None,
            sound_level,
            // The settings saved from the F11 card are ignored, so that a script gives the same
            // result for every user.
            look: flags.over(DisplaySettings::default()),
            lines: ScriptReader::Direct(lines),
            waits_in_real_time: false,
            expecting_since: None,
            line_number: 0,
            lookahead: None,
            steps_in_pauses: false,
            elapsed: Duration::ZERO,
            unspent_wait: Duration::ZERO,
            polls: 0,
            error: None,
        };
        loop {
            match script.next_step()? {
                Some(Step::Seed(seed)) => script.seed = Some(seed),
                Some(Step::Date(date)) => script.date = Some(date),
                // A leading `pauses` step takes effect at once, as a program may pause before it
                // first waits for a key.
                Some(Step::Pauses(on)) => return Ok(Self { steps_in_pauses: on, ..script }),
                lookahead => return Ok(Self { lookahead, ..script }),
            }
        }
    }

    /// Runs the steps that are left against the last screen of a machine that is off.
    pub fn finish(mut self, screen: &Screen) -> Result<(), SystemError> {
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

    fn next_step(&mut self) -> Result<Option<Step>, SystemError> {
        while self.lookahead.is_none() && self.error.is_none() && !signals::received() {
            if !self.read_line()? {
                break;
            }
        }
        Ok(self.lookahead.take())
    }

    /// Reads a line's step, if it has one, into `lookahead`. Returns false at the script's end.
    fn read_line(&mut self) -> Result<bool, SystemError> {
        self.line_number += 1;
        let unreadable = |error| format!("{error}; check the name after --script");
        let bytes = self.lines.read().map_err(|error| self.failed(&unreadable(error)))?;
        let Some(bytes) = bytes else { return Ok(false) };
        if bytes.len() == LONGEST_LINE {
            return Err(self.malformed("the line is over 16 MB; split it"));
        }
        let line = String::from_utf8(bytes)
            .map_err(|_| self.malformed("this is not UTF-8; save the script as UTF-8"))?;
        // Editors may add a byte order mark at the start, or DOS's Ctrl+Z at the end.
        let line = line.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A');
        self.lookahead = Step::parse(line).map_err(|cause| self.malformed(&cause))?;
        Ok(true)
    }

    fn run(
        &mut self,
        step: Step,
        screen: &Screen,
        keyboard: &mut Keyboard,
    ) -> Result<(), SystemError> {
        match step {
            Step::Press(strokes) => strokes.into_iter().for_each(|stroke| keyboard.press(stroke)),
            Step::Wait(time) => self.unspent_wait = self.unspent_wait.saturating_add(time),
            Step::Pauses(on) => self.steps_in_pauses = on,
            Step::Expect(text) if shows(screen, &text) => {}
            Step::Expect(text) => {
                let cause = format!("expected \"{}\", but the screen shows:", harmless(&text));
                return Err(self.failed(&format!("{cause}\n{}", screen.text().trim_end())));
            }
            Step::Screen => print(&screen.text())?,
            Step::Cells => print(&cells(screen))?,
            Step::Png(path) => self.save(&path, screenshot::dots(screen, self.look.adapter))?,
            Step::Photo(path, height) => {
                self.save(
                    &path,
                    screenshot::photo(screen, self.look, Size::four_by_three(height)),
                )?;
            }
            Step::Seed(_) | Step::Date(_) => {
                return Err(self.malformed("seed and date must come before every other step"));
            }
        }
        Ok(())
    }

    fn save(&self, path: &Path, png: io::Result<Vec<u8>>) -> Result<(), SystemError> {
        let unsaved = |error| SystemError::at(path, &error, "cannot save", "name another file");
        let saved = png.and_then(|png| fs::write(path, png));
        saved.map_err(|error| self.failed(&unsaved(error).to_string()))
    }

    /// Runs steps until one presses a key or `limit` passes. Returns false at the script's end.
    fn run_until_key(
        &mut self,
        screen: &Screen,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> Result<bool, SystemError> {
        let mut left = limit;
        while keyboard.peek().is_none() {
            let passing = match left {
                Some(left) if !self.steps_in_pauses => left,
                Some(left) => left.min(self.unspent_wait),
                None => self.unspent_wait,
            };
            self.unspent_wait = self.unspent_wait.saturating_sub(passing);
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

    fn power_off_unless(&mut self, goes_on: Result<bool, SystemError>) -> Result<()> {
        let goes_on = goes_on.unwrap_or_else(|error| {
            self.error = Some(error);
            false
        });
        if goes_on { Ok(()) } else { Err(Error::PowerOff) }
    }

    fn malformed(&self, cause: &str) -> SystemError {
        SystemError::Usage(format!("script line {}: {cause}", self.line_number))
    }

    fn failed(&self, cause: &str) -> SystemError {
        SystemError::Failed(format!("script line {}: {cause}", self.line_number))
    }
}

impl Frontend for ScriptFrontend {
    fn wait(&mut self, view: FrontendView, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        self.polls = 0;
        let goes_on = match wait {
            Wait::Key => self.run_until_key(view.screen, keyboard, None),
            Wait::KeyOrNetwork(_) => self.run_live(view.screen, keyboard),
            Wait::Pause(time) | Wait::PauseOrNetwork(time) => {
                self.run_until_key(view.screen, keyboard, Some(time))
            }
        };
        self.power_off_unless(goes_on)
    }

    fn poll(&mut self, _: FrontendView, _: &mut Keyboard) -> Result<bool> {
        if signals::received() {
            return Err(Error::PowerOff);
        }
        self.polls = self.polls.saturating_add(1);
        Ok(self.polls >= POLLS_IN_LONG_WORK)
    }

    fn is_script(&self) -> bool {
        true
    }

    fn sound_level(&self) -> SoundLevel {
        self.sound_level
    }

    /// A script has no speaker. `--speaker` captures its sounds from the machine itself.
    fn play(&mut self, _: Sound) {}

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn has_colour(&mut self) -> bool {
        self.look.adapter != Adapter::Mono
    }
}

fn shows(screen: &Screen, text: &str) -> bool {
    let picture = |cell: &Cell| cp437::picture(cell.glyph);
    screen.lines().iter().any(|line| line.iter().map(picture).collect::<String>().contains(text))
}

/// The `cells` step's output: each cell's glyph and attribute in hexadecimal, then the cursor.
fn cells(screen: &Screen) -> String {
    let hex = |cell: &Cell| format!("{:02X}{:02X}", cell.glyph, cell.attribute.byte());
    let lines = screen.lines().iter().map(|line| line.iter().map(hex).collect::<String>() + "\n");
    let (row, column) = screen.cursor();
    lines.collect::<String>() + &format!("cursor {row} {column}\n")
}

fn print(text: &str) -> Result<(), SystemError> {
    stdout::print(text).map_err(|error| SystemError::closed_output(&error))
}
