//! The terminal host: the same machine over ssh or in tmux.

#[cfg(unix)]
mod decode;
mod frame;
mod input;
mod keys;
mod modes;
mod style;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::{SystemError, signals, stdout};
use crate::devices::video::Adapter;
use crate::pc::{Error, Frontend, Keyboard, Notice, Result, Sound, SoundLevel, Stroke, View, Wait};
use frame::{Frame, Size};
use input::Input;
use modes::Modes;
use style::Palette;

const NOTICE_TIME: Duration = Duration::from_secs(5);
/// How often long work shows its screen and looks for keys.
const POLL_INTERVAL: Duration = Duration::from_millis(40);

pub struct TerminalFrontend {
    adapter: Adapter,
    sound_level: SoundLevel,
    /// Whether to ring the bell with the next picture. Many beeps at once ring it only once.
    rings: bool,
    palette: Palette,
    modes: Modes,
    input: Input,
    size: Size,
    /// What the terminal shows, if that is known.
    shown: Option<Frame>,
    /// The number of the latest notice, and when it ends.
    notice: Option<(u64, Instant)>,
    started: Instant,
    next_poll: Instant,
    off: bool,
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
        let now = Instant::now();
        Ok(Self {
            adapter,
            sound_level,
            rings: false,
            palette: Palette::of_terminal(variable),
            input: Input::open().map_err(failed)?,
            modes: Modes::take().map_err(failed)?,
            size: Size::of_terminal(),
            shown: None,
            notice: None,
            started: now,
            next_poll: now,
            off: false,
        })
    }

    /// Shows `view` and takes in what comes within `limit`. A terminal that is too small holds the
    /// machine still until it is enlarged.
    fn serve(&mut self, view: View, keyboard: &mut Keyboard, limit: Duration) -> Result<()> {
        while !self.off && !signals::received() {
            if self.show_and_read(view, keyboard, limit).is_err() {
                // The terminal has gone, so there is nowhere to report the error.
                self.off = true;
            } else if self.size.fits() {
                self.next_poll = Instant::now() + POLL_INTERVAL;
                return Ok(());
            }
        }
        Err(Error::PowerOff)
    }

    fn show_and_read(
        &mut self,
        view: View,
        keyboard: &mut Keyboard,
        limit: Duration,
    ) -> io::Result<()> {
        let notice_left = view.notice.and_then(|notice| self.time_left(notice));
        self.show(View { notice: view.notice.filter(|_| notice_left.is_some()), ..view })?;
        let limit = if self.size.fits() { limit } else { Duration::MAX };
        for event in self.input.read(limit.min(notice_left.unwrap_or(Duration::MAX)))? {
            match event {
                Event::Resize(..) => (self.size, self.shown) = (Size::of_terminal(), None),
                Event::Key(key) if self.size.fits() => {
                    keys::strokes(key).into_iter().for_each(|stroke| keyboard.press(stroke));
                }
                Event::Key(key) => self.off |= keys::strokes(key) == [Stroke::Break],
                Event::Mouse(mouse) if self.size.fits() => {
                    keys::click(mouse).into_iter().for_each(|click| keyboard.press(click))
                }
                Event::Paste(text) if self.size.fits() => keyboard.paste(&text),
                _ => {}
            }
        }
        Ok(())
    }

    /// How much longer `notice` stays up, or `None` when its time has passed.
    fn time_left(&mut self, notice: &Notice) -> Option<Duration> {
        let now = Instant::now();
        self.notice.take_if(|(number, _)| *number != notice.number);
        let (_, ends) = self.notice.get_or_insert((notice.number, now + NOTICE_TIME));
        ends.checked_duration_since(now)
    }

    fn show(&mut self, view: View) -> io::Result<()> {
        if self.modes.retake()? {
            self.shown = None;
        }
        let frame = Frame::of(view, self.adapter, self.size);
        let mut changes = frame.changes_from(self.shown.as_ref(), self.palette);
        changes.extend(std::mem::take(&mut self.rings).then_some('\x07'));
        self.shown = Some(frame);
        stdout::print(&changes)
    }
}

impl Frontend for TerminalFrontend {
    fn wait(&mut self, view: View, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        let began = Instant::now();
        // Windows cannot wait for its console and for another thread at once.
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

    fn poll(&mut self, view: View, keyboard: &mut Keyboard) -> Result<bool> {
        if Instant::now() < self.next_poll {
            return Ok(false);
        }
        self.serve(view, keyboard, Duration::ZERO).map(|()| true)
    }

    fn sound_level(&self) -> SoundLevel {
        self.sound_level
    }

    /// The terminal may be far from this computer's speaker, so it gets its bell and no effects.
    fn play(&mut self, sound: Sound) {
        self.rings |= sound == Sound::Beep;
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
        let view = View { screen: &screen, title: "", notice: None };
        let mut host = TerminalFrontend::open(Adapter::Cga, SoundLevel::Off).unwrap();
        let mut draw = || host.wait(view, &mut Keyboard::default(), Wait::Pause(Duration::ZERO));
        draw().unwrap();
        std::panic::catch_unwind(|| panic!("caught")).ok();
        draw().unwrap();
        std::mem::forget(host);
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
        // Linux ends a terminal's output with an error.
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
