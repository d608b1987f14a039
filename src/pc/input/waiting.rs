//! Every way in which a program hands control to the front end: keys, clicks, pauses and polls.

use std::time::Duration;

use crate::pc::{Error, Event, Key, Pc, Result, Stroke, Wait};

/// How a timed pause ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseEnd {
    Elapsed,
    /// The pause ended early, because a key was pressed during it or was already waiting.
    Hurried,
}

impl Pc<'_> {
    /// Reads the next key of standard input: from a redirected file while it lasts, and then from
    /// the keyboard. Ctrl+C gives [`Error::Break`].
    pub fn read_key(&mut self) -> Result<Key> {
        self.first_key_from(Self::read_event)
    }

    /// As [`Pc::read_key`], but gives `None` if no key comes in time.
    pub fn read_key_within(&mut self, milliseconds: u64) -> Result<Option<Key>> {
        if let Some(key) = self.redirected_key()? {
            return Ok(Some(key));
        }
        self.wait_for(milliseconds, false, Event::key)
    }

    /// The next key from the keyboard, whatever is redirected. Ctrl+C is [`Error::Break`].
    pub fn read_keyboard(&mut self) -> Result<Key> {
        self.first_key_from(Self::next_dos_event)
    }

    /// The next key from the keyboard. Ctrl+C and Ctrl+PrtSc are keys like any other here.
    pub fn read_bios_key(&mut self) -> Result<Key> {
        self.first_key_from(Self::next_event)
    }

    fn first_key_from(&mut self, read: fn(&mut Self) -> Result<Event>) -> Result<Key> {
        loop {
            if let Event::Key(key) = read(self)? {
                return Ok(key);
            }
        }
    }

    /// As [`Pc::read_key`], for a program that wants clicks too. Its screen must have a button,
    /// such as a key bar's, because a terminal reports clicks only then.
    pub fn read_event(&mut self) -> Result<Event> {
        if let Some(key) = self.redirected_key()? {
            return Ok(Event::Key(key));
        }
        self.next_dos_event()
    }

    /// As [`Pc::read_event`], but gives `None` when `has_news` returns true, or a new second
    /// begins. `has_news` is called each time that something arrives from the network.
    pub fn read_event_until(
        &mut self,
        mut has_news: impl FnMut() -> bool,
    ) -> Result<Option<Event>> {
        if let Some(key) = self.redirected_key()? {
            return Ok(Some(Event::Key(key)));
        }
        self.flush_printers()?;
        let second = |pc: &Self| pc.frontend.elapsed().as_secs();
        let began = second(self);
        loop {
            if self.peek_stroke().is_some() {
                match self.take_event()? {
                    Some(Event::Key(Key::CTRL_C)) => return Err(Error::Break),
                    Some(event) => return Ok(Some(event)),
                    None => continue,
                }
            } else if has_news() {
                // However busy the network is, the screen is still drawn and the keys are read.
                self.poll_frontend()?;
                break;
            } else if second(self) != began {
                break;
            }
            let next_second = Duration::from_secs(began.saturating_add(1));
            self.wait(Wait::KeyOrNetwork(next_second.saturating_sub(self.frontend.elapsed())))?;
        }
        self.record_step(self.clock.lag(self.frontend.elapsed()), None);
        Ok(None)
    }

    /// The next event other than Ctrl+C and Ctrl+PrtSc, which DOS handles itself.
    fn next_dos_event(&mut self) -> Result<Event> {
        loop {
            match self.next_event()? {
                Event::Key(Key::CTRL_C) => return Err(Error::Break),
                Event::Key(Key::CTRL_PRTSC) => self.toggle_printer_echo()?,
                event => return Ok(event),
            }
        }
    }

    fn next_event(&mut self) -> Result<Event> {
        self.flush_transcript()?;
        self.flush_printers()?;
        self.console.lines_fed = 0;
        self.poll_during_type_ahead()?;
        loop {
            while self.peek_stroke().is_none() {
                self.wait(Wait::Key)?;
            }
            if let Some(event) = self.take_event()? {
                return Ok(event);
            }
        }
    }

    /// Takes a stroke from the keyboard, records it, and returns any event that it makes.
    fn take_event(&mut self) -> Result<Option<Event>> {
        let stroke = self.read_stroke();
        self.record_step(self.clock.lag(self.frontend.elapsed()), stroke);
        stroke.map_or(Ok(None), |stroke| self.act_on(stroke))
    }

    /// Does what the BIOS would do with a stroke, and returns anything that is left for the
    /// program.
    fn act_on(&mut self, stroke: Stroke) -> Result<Option<Event>> {
        match stroke {
            Stroke::Key(key) => Ok(Some(Event::Key(key))),
            Stroke::Click(click) => {
                Ok(Some(self.screen.button_at(click).map_or(Event::Click(click), Event::Key)))
            }
            Stroke::Break => Err(Error::Break),
            Stroke::Reboot => Err(Error::Reboot),
            Stroke::PrintScreen => self.print_screen().map(|()| None),
        }
    }

    /// Turns off auto-repeat for the Del key until the program ends. This is for a program in which
    /// Del undoes an entry, so that holding it down does not undo many.
    pub fn stop_del_repeating(&mut self) {
        self.keyboard.del_repeats = false;
    }

    /// Whether a key has been typed ahead, so that reading one would not wait.
    pub fn has_type_ahead(&self) -> bool {
        matches!(self.keyboard.peek(), Some(Stroke::Key(_)))
    }

    /// The text that has been typed ahead or pasted, and not yet read.
    pub fn text_ahead(&self) -> impl Iterator<Item = char> {
        self.keyboard.text_ahead()
    }

    /// Shows the screen for a time. A key pressed meanwhile ends the pause and is used up;
    /// type-ahead skips it and is kept.
    pub fn pause(&mut self, milliseconds: u64) -> Result<PauseEnd> {
        Ok(self
            .wait_for(milliseconds, true, Event::key)?
            .map_or(PauseEnd::Elapsed, |_| PauseEnd::Hurried))
    }

    /// As [`Pc::pause`], but a click ends it too, and what ended it is returned. Type-ahead is
    /// still kept, and is reported as a Space.
    pub fn pause_for_event(&mut self, milliseconds: u64) -> Result<Option<Event>> {
        self.wait_for(milliseconds, true, Some)
    }

    /// As [`Pc::pause_for_event`], but it also gives `None` as soon as `has_news` returns true. The
    /// time that passes is taken off `milliseconds`, so that the caller can go on with the pause.
    pub fn pause_until(
        &mut self,
        milliseconds: &mut u64,
        mut has_news: impl FnMut() -> bool,
    ) -> Result<Option<Event>> {
        let is_typed_ahead = self.peek_stroke().is_some();
        while *milliseconds > 0 {
            if self.peek_stroke().is_some() {
                return self.wait_for(*milliseconds, is_typed_ahead, Some);
            } else if has_news() {
                return self.poll().map(|()| None);
            }
            let began = self.frontend.elapsed().as_millis();
            self.wait(Wait::PauseOrNetwork(Duration::from_millis(*milliseconds)))?;
            let now = self.frontend.elapsed();
            if self.peek_stroke().is_none() {
                *milliseconds = milliseconds.saturating_sub((now.as_millis() - began) as u64);
                self.record_step(self.clock.lag(now), None);
            }
        }
        Ok(None)
    }

    /// Returns the first event that comes in time and is `wanted`, if any. With `keeps_type_ahead`,
    /// a key that was already waiting stays in the keyboard.
    fn wait_for<T>(
        &mut self,
        milliseconds: u64,
        keeps_type_ahead: bool,
        wanted: fn(Event) -> Option<T>,
    ) -> Result<Option<T>> {
        const TICK: Duration = Duration::from_millis(1);
        self.flush_printers()?;
        let mut left = Duration::from_millis(milliseconds.max(1));
        let mut typed_ahead = keeps_type_ahead && self.peek_stroke().is_some();
        loop {
            if !typed_ahead && self.peek_stroke().is_none() {
                self.wait(Wait::Pause(left))?;
            }
            let Some(stroke) = self.peek_stroke() else {
                self.record_step(left, None);
                return Ok(None);
            };
            // The recorded time must be less than the whole pause. Otherwise a replay would see the
            // pause end first, and give the key to whatever comes next.
            let spent = self.clock.lag(self.frontend.elapsed()).min(left.saturating_sub(TICK));
            if typed_ahead && matches!(stroke, Stroke::Key(key) if key != Key::CTRL_C) {
                // A key that was typed ahead skipped this pause, but a replay has no type-ahead. So
                // a Space is recorded, to cut the replayed pause short too.
                self.record_step(spent, Some(Stroke::Key(Key::SPACE)));
                return Ok(wanted(Event::Key(Key::SPACE)));
            }
            self.read_stroke();
            self.record_step(spent, Some(stroke));
            match self.act_on(stroke)? {
                Some(Event::Key(Key::CTRL_C)) => return Err(Error::Break),
                Some(Event::Key(Key::CTRL_PRTSC)) => self.toggle_printer_echo()?,
                Some(event) if wanted(event).is_some() => return Ok(wanted(event)),
                _ => {}
            }
            left -= spent;
            typed_ahead &= self.peek_stroke().is_some();
        }
    }

    /// Shows the screen for a time that only Ctrl+Break, Ctrl+C or a reboot can cut short. Other
    /// keys are kept for later.
    pub(in crate::pc) fn hold(&mut self, time: Duration) -> Result<()> {
        // A front end waits only while the keyboard is empty, so any type-ahead is set aside.
        let typed_ahead = self.keyboard.take_strokes();
        let waited = self.wait(Wait::Pause(time));
        let typed_meanwhile = std::mem::replace(&mut self.keyboard, typed_ahead);
        self.keyboard.append(typed_meanwhile);
        waited?;
        let stop = self.keyboard.flush_to_stop();
        self.record_step(if stop.is_some() { Duration::ZERO } else { time }, stop);
        self.act_on_stop(stop)
    }

    /// Keeps the window drawing and answers Ctrl+Break. It is cheap: call it all through long work.
    pub fn poll(&mut self) -> Result<()> {
        let stop = self.poll_for_stop()?;
        self.act_on_stop(stop)
    }

    /// Lets the front end redraw while queued keys are being read, so that the window stays alive
    /// during a long paste.
    fn poll_during_type_ahead(&mut self) -> Result<()> {
        if self.peek_stroke().is_none() {
            return Ok(());
        }
        let stop = self.poll_for_stop()?;
        self.record_step(Duration::ZERO, stop);
        self.act_on_stop(stop)
    }

    fn poll_for_stop(&mut self) -> Result<Option<Stroke>> {
        let is_urgent = self.poll_frontend()? && self.keyboard.stop_is_urgent();
        Ok(if is_urgent { self.keyboard.flush_to_stop() } else { None })
    }

    fn act_on_stop(&mut self, stop: Option<Stroke>) -> Result<()> {
        stop.map_or(Ok(()), |stop| self.act_on(stop).map(drop))
    }
}
