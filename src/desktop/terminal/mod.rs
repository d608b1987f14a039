//! The terminal front end, which shows the machine in a text terminal, as over ssh or in tmux.

#[cfg(unix)]
mod decode;
mod frame;
mod held_key;
mod input;
mod keys;
mod modes;
mod style;

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::{SystemError, signals, stdout};
use crate::devices::Presenter;
use crate::devices::video::Adapter;
use crate::pc::{
    Error, Frontend, FrontendView, Keyboard, Result, SharedText, Sound, SoundLevel, Stroke, Wait,
};
use frame::{TerminalFrame, TerminalSize};
use held_key::{HeldKey, REPEAT_INTERVAL};
use input::EventReader;
use modes::RawMode;
use style::ColourSupport;

/// Draws the screen with escape sequences on standard output, and reads keys from standard input.
pub struct TerminalFrontend {
    adapter: Adapter,
    sound_level: SoundLevel,
    /// Whether to ring the bell with the next picture. Many beeps at once ring it only once.
    rings: bool,
    palette: ColourSupport,
    modes: RawMode,
    input: EventReader,
    size: TerminalSize,
    /// What the terminal shows, if that is known.
    shown: Option<TerminalFrame>,
    presenter: Presenter,
    held_key: HeldKey,
    started: Instant,
    closed: bool,
}

impl TerminalFrontend {
    pub fn open(adapter: Adapter, sound_level: SoundLevel) -> Result<Self, SystemError> {
        let advice = "run in a full terminal (ssh -t), or use --script";
        let unusable = |cause: &str| {
            SystemError::Failed(format!("cannot use the terminal: {cause}; {advice}"))
        };
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(unusable("standard input or output is not one"));
        }
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        if variable("TERM") == "dumb" {
            return Err(unusable("TERM is \"dumb\""));
        }
        let failed = |error: io::Error| unusable(&error.to_string());
        Ok(Self {
            adapter,
            sound_level,
            rings: false,
            palette: ColourSupport::of_terminal(variable),
            input: EventReader::open().map_err(failed)?,
            modes: RawMode::enter().map_err(failed)?,
            size: TerminalSize::current(),
            shown: None,
            presenter: Presenter::default(),
            held_key: HeldKey::default(),
            started: Instant::now(),
            closed: false,
        })
    }

    /// Shows `view`, and reads the input that arrives within `limit`. If the terminal is too small,
    /// this does not return until it is enlarged.
    fn serve(
        &mut self,
        view: FrontendView,
        keyboard: &mut Keyboard,
        limit: Duration,
    ) -> Result<()> {
        while !self.closed && !signals::received() {
            if self.show_and_read(view, keyboard, limit).is_err() {
                // The terminal has gone, so there is nowhere to report the error.
                self.closed = true;
            } else if self.size.fits() {
                self.presenter.schedule_poll(self.elapsed(), Duration::ZERO);
                return Ok(());
            }
        }
        Err(Error::PowerOff)
    }

    fn show_and_read(
        &mut self,
        view: FrontendView,
        keyboard: &mut Keyboard,
        limit: Duration,
    ) -> io::Result<()> {
        let now = self.elapsed();
        self.presenter.accept_notice(view, now);
        self.show(FrontendView {
            notice: view.notice.filter(|_| self.presenter.notice(now).is_some()),
            ..view
        })?;
        let limit = if self.size.fits() { limit } else { Duration::MAX };
        let limit = limit.min(self.presenter.until_notice_ends(now));
        let mut events = VecDeque::from(self.input.read(limit)?);
        while let Some(event) = events.pop_front() {
            match event {
                Event::Resize(..) => (self.size, self.shown) = (TerminalSize::current(), None),
                Event::Key(key) if self.size.fits() => {
                    for stroke in keys::strokes(key) {
                        if !self.is_unwanted_repeat(stroke, &event, &mut events, keyboard) {
                            keyboard.press(stroke);
                        }
                    }
                }
                Event::Key(key) => self.closed |= keys::strokes(key) == [Stroke::Break],
                Event::Mouse(mouse) if self.size.fits() => {
                    keys::click(mouse).into_iter().for_each(|click| keyboard.press(click))
                }
                Event::Paste(text) if self.size.fits() => keyboard.paste(&text),
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether `stroke` comes from holding down a key that must not repeat: a function key, which
    /// may end a turn, or Del where it takes back work. Finding out may add to the `later` events.
    fn is_unwanted_repeat(
        &mut self,
        stroke: Stroke,
        event: &Event,
        later: &mut VecDeque<Event>,
        keyboard: &Keyboard,
    ) -> bool {
        let Stroke::Key(key) = stroke else { return false };
        if keyboard.allows_repeat(stroke) && !key.is_function_key() {
            return false;
        }
        self.held_key.is_repeat(key, self.started.elapsed(), || {
            // Function keys that arrive all at once were sent by a program, such as tmux, so they
            // do not count as a held key.
            if key.is_function_key() && !later.is_empty() {
                return false;
            }
            let deadline = Instant::now() + REPEAT_INTERVAL;
            while later.is_empty()
                && let Some(left) = deadline.checked_duration_since(Instant::now())
                && let Ok(events) = self.input.read(left)
            {
                later.extend(events);
            }
            later.front() == Some(event)
        })
    }

    fn show(&mut self, view: FrontendView) -> io::Result<()> {
        if self.modes.reenter()? {
            self.shown = None;
        }
        let frame = TerminalFrame::of(view, self.adapter, self.size);
        let mut changes = frame.changes_from(self.shown.as_ref(), self.palette);
        changes.extend(std::mem::take(&mut self.rings).then_some('\x07'));
        self.shown = Some(frame);
        stdout::print(&changes)
    }
}

impl Frontend for TerminalFrontend {
    fn wait(&mut self, view: FrontendView, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        let began = Instant::now();
        // Windows cannot wait for its console and for a network thread at once, so there a wait for
        // the network must poll.
        let must_poll = cfg!(windows) && wait.includes_network();
        let limit = if must_poll { Duration::from_millis(4) } else { wait.limit() };
        let left = || limit.saturating_sub(began.elapsed());
        loop {
            self.serve(view, keyboard, left())?;
            if keyboard.peek().is_some() || left().is_zero() || wait.includes_network() {
                return Ok(());
            }
        }
    }

    fn poll(&mut self, view: FrontendView, keyboard: &mut Keyboard) -> Result<bool> {
        if !self.presenter.poll_is_due(self.elapsed()) {
            return Ok(false);
        }
        self.serve(view, keyboard, Duration::ZERO).map(|()| true)
    }

    fn sound_level(&self) -> SoundLevel {
        self.sound_level
    }

    /// Over ssh, this computer's speaker may be far from the user. So a beep rings the terminal's
    /// bell, and other sounds are dropped.
    fn play(&mut self, sound: Sound) {
        self.rings |= sound == Sound::Beep;
    }

    /// Asks the terminal to copy text to its clipboard, which also works over ssh. The terminal
    /// never says whether it did.
    fn share(&mut self, shared: &SharedText) -> bool {
        let copy = crossterm::clipboard::CopyToClipboard::to_clipboard_from(shared.text);
        crossterm::execute!(std::io::stdout(), copy).is_ok()
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn has_colour(&mut self) -> bool {
        self.adapter != Adapter::Mono
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::File;
    use std::io::Read;
    use std::process::Command;

    use rustix::fs::{Mode, OFlags};
    use rustix::pty::{self, OpenptFlags};

    use super::*;
    use crate::pc::{Attribute, Screen};

    const CHILD: &str = "DOSETTE_TEST_PANICS";

    fn draw_and_panic_twice() {
        let mut screen = Screen::default();
        screen.put(1, 1, Attribute::NORMAL, "picture");
        let view = FrontendView::of(&screen, "");
        let mut frontend = TerminalFrontend::open(Adapter::Cga, SoundLevel::Off).unwrap();
        let mut draw =
            || frontend.wait(view, &mut Keyboard::default(), Wait::Pause(Duration::ZERO));
        draw().unwrap();
        std::panic::catch_unwind(|| panic!("caught")).ok();
        draw().unwrap();
        std::mem::forget(frontend);
        panic!("fatal");
    }

    /// No program panics on demand, so this runs itself again on a terminal, and panics there.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal_and_the_machine_can_go_on() {
        if std::env::var_os(CHILD).is_some() {
            return draw_and_panic_twice();
        }
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_is_reported_on_a_restored_terminal", "--nocapture"])
            .envs([(CHILD, "1"), ("TERM", "xterm"), ("RUST_BACKTRACE", "0")])
            .stdin(slave())
            .stdout(slave())
            .stderr(slave())
            .spawn()
            .unwrap();
        let mut output = Vec::new();
        // On Linux, reading a pseudo-terminal ends with an error instead of an end of file, so the
        // error is ignored.
        File::from(master).read_to_end(&mut output).ok();
        child.wait().unwrap();
        let mut terminal = vt100::Parser::new(99.try_into().unwrap(), 200.try_into().unwrap(), 0);
        terminal.process(&output);
        let text = terminal.screen().contents();
        assert!(text.contains("\ncaught\n") && text.contains("\nfatal\n"), "{text}");
        assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
        assert_eq!(String::from_utf8_lossy(&output).matches("picture").count(), 2);
    }
}
