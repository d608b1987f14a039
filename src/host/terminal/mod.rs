//! The terminal host: the same machine over ssh or in tmux.

#[cfg(unix)]
mod decode;
mod frame;
mod input;
mod keys;
mod modes;
mod pen;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::{Adapter, HostError, signals};
use crate::pc::{Host, Keyboard, Notice, PowerOff, Stroke, View};
use frame::{Frame, Size};
use input::Input;
use modes::Modes;
use pen::Palette;

const NOTICE_TIME: Duration = Duration::from_secs(5);
/// How often long work shows its screen and looks for keys.
const POLL_INTERVAL: Duration = Duration::from_millis(40);

pub struct TerminalHost {
    adapter: Adapter,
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

impl TerminalHost {
    pub fn open(adapter: Adapter) -> Result<Self, HostError> {
        let unusable = |cause: &str| {
            HostError::Failed(format!(
                "cannot use the terminal: {cause}; run in a full terminal (ssh -t), or use --script"
            ))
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
    fn attend(
        &mut self,
        view: View<'_>,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> Result<(), PowerOff> {
        while !self.off && !signals::received() {
            match self.exchange(view, keyboard, limit) {
                Ok(()) if self.size.fits() => return Ok(()),
                Ok(()) => {}
                // The terminal has gone, and with it anyone to tell.
                Err(_) => self.off = true,
            }
        }
        Err(PowerOff)
    }

    fn exchange(
        &mut self,
        view: View<'_>,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> io::Result<()> {
        let notice = view.notice.and_then(|notice| Some((notice, self.time_left(notice)?)));
        self.show(View { notice: notice.map(|(notice, _)| notice), ..view })?;
        let limit = limit.filter(|_| self.size.fits());
        let limit = limit.into_iter().chain(notice.map(|(_, left)| left)).min();
        for event in self.input.read(limit)? {
            match event {
                Event::Resize(..) => (self.size, self.shown) = (Size::of_terminal(), None),
                Event::Key(key) if self.size.fits() => {
                    keys::strokes(key).into_iter().for_each(|stroke| keyboard.press(stroke));
                }
                Event::Key(key) => self.off |= keys::strokes(key) == [Stroke::Break],
                Event::Paste(text) if self.size.fits() => keyboard.type_text(&text),
                _ => {}
            }
        }
        Ok(())
    }

    fn time_left(&mut self, notice: &Notice) -> Option<Duration> {
        let now = Instant::now();
        self.notice.take_if(|(number, _)| *number != notice.number);
        let (_, ends) = self.notice.get_or_insert((notice.number, now + NOTICE_TIME));
        ends.checked_duration_since(now)
    }

    fn show(&mut self, view: View<'_>) -> io::Result<()> {
        if self.modes.retake()? {
            self.shown = None;
        }
        let frame = Frame::of(view, self.adapter, self.size);
        let changes = frame.changes_from(self.shown.as_ref(), self.palette);
        self.shown = Some(frame);
        let mut out = io::stdout().lock();
        out.write_all(changes.as_bytes())?;
        out.flush()
    }
}

impl Host for TerminalHost {
    fn wait(
        &mut self,
        view: View<'_>,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> Result<(), PowerOff> {
        let began = Instant::now();
        let left = || limit.map(|limit| limit.saturating_sub(began.elapsed()));
        loop {
            self.attend(view, keyboard, left())?;
            if keyboard.peek().is_some() || left() == Some(Duration::ZERO) {
                self.next_poll = Instant::now() + POLL_INTERVAL;
                return Ok(());
            }
        }
    }

    fn poll(&mut self, view: View<'_>, keyboard: &mut Keyboard) -> Result<bool, PowerOff> {
        if Instant::now() < self.next_poll {
            return Ok(false);
        }
        self.attend(view, keyboard, Some(Duration::ZERO))?;
        self.next_poll = Instant::now() + POLL_INTERVAL;
        Ok(true)
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
