//! The calls to the front end that every kind of wait is built on, and the recording of what they
//! bring.

use std::time::Duration;

use crate::pc::{FrontendView, Pc, Result, Screen, Stroke, Wait};

impl Pc<'_> {
    /// Lets the front end draw and take in keys, as [`Pc::poll`] does, but does not act on
    /// Ctrl+Break. This is for work that must not be cut short.
    pub(in crate::pc) fn poll_frontend(&mut self) -> Result<bool> {
        let plain = self.take_plain_screen();
        let screen = plain.as_deref().unwrap_or(&self.screen);
        let (notice, disk_accesses) = (self.notice.as_ref(), self.disk.accesses());
        let view = FrontendView { screen, title: &self.title, notice, disk_accesses };
        let was_shown = self.frontend.poll(view, &mut self.keyboard)?;
        if was_shown {
            self.play_seek();
        } else {
            // The colourless copy of the screen is kept for the next poll. Most polls show nothing,
            // and copying the screen for each would be slower than the program's own work.
            self.console.plain_screen = plain;
        }
        Ok(was_shown)
    }

    /// The next stroke, after dropping the second click of a double click. That click is never
    /// recorded, so a replay needs no filter and does just what the user's machine did.
    pub(super) fn peek_stroke(&mut self) -> Option<Stroke> {
        while let Some(Stroke::Click(click)) = self.keyboard.peek()
            && self.double_clicks.rejects(click, &self.screen, self.time_waited)
        {
            self.keyboard.read();
        }
        self.keyboard.peek()
    }

    pub(super) fn read_stroke(&mut self) -> Option<Stroke> {
        let stroke = self.keyboard.read();
        match stroke {
            Some(Stroke::Click(click)) if !self.frontend.is_script() => {
                self.double_clicks.note(click, &self.screen, self.time_waited);
            }
            _ => self.double_clicks.reset(),
        }
        stroke
    }

    /// Lets the front end show the screen and wait for input. If the input is the ignored second
    /// click of a double click, a timed pause goes on.
    pub(super) fn wait(&mut self, mut wait: Wait) -> Result<()> {
        loop {
            let began = self.frontend.elapsed();
            self.wait_once(wait)?;
            let spent = self.frontend.elapsed().saturating_sub(began);
            self.time_waited = self.time_waited.saturating_add(spent);
            let was_dropped = self.keyboard.peek().is_some() && self.peek_stroke().is_none();
            match wait {
                Wait::Pause(time) if was_dropped => wait = Wait::Pause(time.saturating_sub(spent)),
                _ => return Ok(()),
            }
        }
    }

    fn wait_once(&mut self, wait: Wait) -> Result<()> {
        if let Some(pace) = &mut self.pace {
            pace.has_started = true;
        }
        self.disk.forget_listings();
        self.play_seek();
        self.console.plain_screen = None;
        let plain = self.take_plain_screen();
        let screen = plain.as_deref().unwrap_or(&self.screen);
        let (notice, disk_accesses) = (self.notice.as_ref(), self.disk.accesses());
        let view = FrontendView { screen, title: &self.title, notice, disk_accesses };
        self.frontend.wait(view, &mut self.keyboard, wait)
    }

    /// A colourless copy of the screen, if `MODE` has turned the colours off.
    fn take_plain_screen(&mut self) -> Option<Box<Screen>> {
        let kept = self.console.plain_screen.take();
        let copy = || Box::new(self.screen.without_colours());
        (!self.console.shows_colours).then(|| kept.unwrap_or_else(copy))
    }

    /// Moves the clock on by `time`, and adds the time and the stroke to any recording.
    pub(super) fn record_step(&mut self, time: Duration, stroke: Option<Stroke>) {
        self.clock.advance(time);
        if let Some(Err(error)) = self.recorder.as_mut().map(|recorder| recorder.note(time, stroke))
        {
            self.recorder = None;
            self.report_system_fault(format!(
                "the recording stopped early: {error}; record to another disk"
            ));
        }
    }
}
