//! The front end for interactive use. It opens a window, or takes over the terminal, only when the
//! machine first waits for a key. Until then a command's text goes to standard output, so `dosette
//! dir` behaves like an ordinary command-line program.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::terminal::TerminalFrontend;
use super::window::{self, WindowFrontend};
use super::{SystemError, signals, stdout};
use crate::pc::{
    Error, Frontend, FrontendView, Keyboard, Result, SharedText, Sound, SoundLevel, Wait,
};

/// If booting takes this long without waiting for a key, as a looping AUTOEXEC.BAT does, the window
/// opens anyway.
const LONGEST_UNSEEN_BOOT: Duration = Duration::from_millis(250);

/// A front end that puts off opening the window or the terminal until one is needed.
pub struct DeferredFrontend {
    settings: window::WindowFlags,
    terminal_only: bool,
    /// Whether the command line named a DOS command. Its printed text may be all that the user
    /// wants, so being busy does not open a window.
    runs_command: bool,
    started: Instant,
    opened: Option<Box<dyn Frontend>>,
    error: Option<SystemError>,
}

impl DeferredFrontend {
    pub fn new(settings: window::WindowFlags, terminal_only: bool, runs_command: bool) -> Self {
        let started = Instant::now();
        Self { settings, terminal_only, runs_command, started, opened: None, error: None }
    }

    /// Closes the window or restores the terminal.
    pub fn finish(self) -> Result<(), SystemError> {
        self.error.map_or(Ok(()), Err)
    }

    fn open(&self) -> Result<Box<dyn Frontend>, SystemError> {
        let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        match (!self.terminal_only).then(|| WindowFrontend::open(&self.settings)) {
            Some(Ok(window)) => Ok(Box::new(window)),
            Some(Err(cause)) if !has_terminal => Err(SystemError::Failed(format!(
                "no window can open ({cause}) and there is no terminal; \
                 set DISPLAY, run in a terminal, or use --script"
            ))),
            _ => Ok(Box::new(TerminalFrontend::open(
                self.settings.look.adapter.unwrap_or_default(),
                self.settings.sound.unwrap_or_default(),
            )?)),
        }
    }

    /// Returns the front end for the window or the terminal, opening it on the first call.
    fn frontend(&mut self) -> Result<&mut Box<dyn Frontend>> {
        self.check_power()?;
        if self.opened.is_none() {
            match self.open() {
                Ok(frontend) => self.opened = Some(frontend),
                Err(error) => self.error = Some(error),
            }
        }
        self.opened.as_mut().ok_or(Error::PowerOff)
    }

    fn check_power(&self) -> Result<()> {
        if self.error.is_some() || signals::received() { Err(Error::PowerOff) } else { Ok(()) }
    }
}

impl Frontend for DeferredFrontend {
    fn wait(&mut self, view: FrontendView, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        self.frontend()?.wait(view, keyboard, wait)
    }

    fn poll(&mut self, view: FrontendView, keyboard: &mut Keyboard) -> Result<bool> {
        if self.opened.is_none() && (self.runs_command || self.elapsed() < LONGEST_UNSEEN_BOOT) {
            return self.check_power().map(|()| false);
        }
        self.frontend()?.poll(view, keyboard)
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn has_colour(&mut self) -> bool {
        self.frontend().is_ok_and(|frontend| frontend.has_colour())
    }

    fn sound_level(&self) -> SoundLevel {
        match &self.opened {
            Some(frontend) => frontend.sound_level(),
            None if self.runs_command || self.terminal_only => {
                self.settings.sound.unwrap_or_default()
            }
            None => self.settings.sound.unwrap_or_else(window::remembered_sound_level),
        }
    }

    fn play(&mut self, sound: Sound) {
        if self.runs_command && self.opened.is_none() {
            // The command's text is going to standard output, so a beep goes with it.
            if sound == Sound::Beep && io::stdout().is_terminal() {
                self.transcribe("\x07");
            }
        } else if let Ok(frontend) = self.frontend() {
            frontend.play(sound);
        }
    }

    fn share(&mut self, shared: &SharedText) -> bool {
        self.frontend().is_ok_and(|frontend| frontend.share(shared))
    }

    fn transcribe(&mut self, text: &str) {
        if self.runs_command && self.opened.is_none() && self.error.is_none() {
            self.error = stdout::print(text).err().map(|error| SystemError::closed_output(&error));
        }
    }
}
