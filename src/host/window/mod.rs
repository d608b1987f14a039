//! The window host: it shows the screen, passes on keys, and keeps a few keys for itself.

mod axis;
mod canvas;
mod card;
mod desk;
mod keys;
mod plain;
mod surface;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::borrow::Cow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::video::raster::Raster;
use super::{Adapter, harmless, signals};
use crate::pc::{Host, Keyboard, PowerOff, Screen, Stroke, View};
use canvas::Canvas;
use desk::Desk;
use keys::{Action, Typist};
use surface::Surface;

/// How often the window is served during long work.
const POLL_INTERVAL: Duration = Duration::from_millis(30);
const NOTICE_LASTS: Duration = Duration::from_secs(4);

/// What the command line says about the window.
#[derive(Clone)]
pub struct Settings {
    pub adapter: Adapter,
    pub scan_lines: bool,
    pub scale: Option<u8>,
    pub fullscreen: bool,
    /// For the F11 card: the folder that is `C:`, and the two captures.
    pub drive: PathBuf,
    pub captures: [PathBuf; 2],
}

pub struct WindowHost {
    // Before the canvas, so that it is dropped first: Windows repaints from the canvas's pixels.
    surface: Box<dyn Surface>,
    canvas: Option<Canvas>,
    settings: Settings,
    typist: Typist,
    desk: Desk,
    card_shown: bool,
    title: String,
    /// A passing message, and when it came.
    notice: Option<(String, Instant)>,
    /// The number of the machine's latest notice that has been shown.
    noticed: Option<u64>,
    opened: Instant,
    served: Instant,
    closed: bool,
}

impl WindowHost {
    pub fn open(settings: &Settings) -> Result<Self, String> {
        Ok(Self {
            surface: surface::open(settings)?,
            canvas: None,
            settings: settings.clone(),
            typist: Typist::default(),
            desk: Desk::default(),
            card_shown: false,
            title: String::new(),
            notice: None,
            noticed: None,
            opened: Instant::now(),
            served: Instant::now(),
            closed: false,
        })
    }

    /// Shows `view` and takes in keys, waiting for them up to `limit` or the next blink.
    fn serve(
        &mut self,
        view: View<'_>,
        keyboard: &mut Keyboard,
        limit: Duration,
    ) -> Result<(), PowerOff> {
        if self.closed || signals::received() {
            return Err(PowerOff);
        }
        let steady = self.show(view);
        let mut inputs = Vec::new();
        self.closed = self.surface.listen(limit.min(steady), &mut inputs).is_err();
        for input in inputs {
            for action in self.typist.read(input) {
                self.act(action, view.screen, keyboard);
            }
        }
        self.served = Instant::now();
        Ok(())
    }

    /// Returns the time until the next blink.
    fn show(&mut self, view: View<'_>) -> Duration {
        if let Some(notice) = view.notice.filter(|notice| Some(notice.number) != self.noticed) {
            self.noticed = Some(notice.number);
            self.notify(&notice.text);
        }
        self.notice.take_if(|(_, came)| came.elapsed() >= NOTICE_LASTS);

        let mut screen = self.with_card(view.screen);
        if let Some((text, _)) = self.notice.as_ref().filter(|_| self.settings.fullscreen) {
            card::draw_notice(screen.to_mut(), text);
        }
        let (size, raster) = (self.surface.size(), Raster::of(self.settings.adapter));
        let (blink, steady) = raster.blink(self.opened.elapsed());
        self.canvas.take_if(|canvas| canvas.size() != size);
        let scan_lines = self.settings.scan_lines;
        let canvas = self.canvas.get_or_insert_with(|| Canvas::new(size, raster, scan_lines));
        let changed = canvas.draw(raster.tiles(&screen, blink).collect());
        self.surface.present(canvas, &changed);

        let title = match &self.notice {
            Some((text, _)) => format!("{} - {text}", view.title),
            None => view.title.to_string(),
        };
        if title != self.title {
            self.surface.set_title(&harmless(&title));
            self.title = title;
        }
        steady
    }

    fn with_card<'a>(&self, screen: &'a Screen) -> Cow<'a, Screen> {
        if self.card_shown {
            Cow::Owned(card::screen(&self.settings))
        } else {
            Cow::Borrowed(screen)
        }
    }

    fn notify(&mut self, text: &str) {
        self.notice = Some((harmless(text), Instant::now()));
    }

    fn act(&mut self, action: Action, screen: &Screen, keyboard: &mut Keyboard) {
        let notice = match action {
            Action::Stroke(stroke) => return self.press(stroke, keyboard),
            Action::Card => return self.card_shown ^= true,
            Action::Picture => Some(desk::save(&self.with_card(screen), self.settings.adapter)),
            Action::Copy => Some(self.desk.copy(&self.with_card(screen))),
            Action::Paste => {
                self.card_shown = false;
                self.desk.paste(keyboard)
            }
        };
        if let Some(text) = notice {
            self.notify(&text);
        }
    }

    fn press(&mut self, stroke: Stroke, keyboard: &mut Keyboard) {
        match stroke {
            Stroke::Key(key) if self.card_shown && key.function().is_none() => {
                match card::choose(key, &mut self.settings) {
                    true => self.canvas = None,
                    false => self.card_shown = false,
                }
            }
            _ => {
                self.card_shown = false;
                keyboard.press(stroke);
            }
        }
    }
}

impl Host for WindowHost {
    fn wait(
        &mut self,
        view: View<'_>,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> Result<(), PowerOff> {
        let began = Instant::now();
        // A pause does not run out behind the card.
        let left = |host: &Self| match limit {
            Some(limit) if !host.card_shown => limit.saturating_sub(began.elapsed()),
            _ => Duration::MAX,
        };
        loop {
            self.serve(view, keyboard, left(self))?;
            if keyboard.peek().is_some() || left(self).is_zero() {
                return Ok(());
            }
        }
    }

    fn poll(&mut self, view: View<'_>, keyboard: &mut Keyboard) -> Result<bool, PowerOff> {
        let due = self.served.elapsed() >= POLL_INTERVAL;
        if due {
            self.serve(view, keyboard, Duration::ZERO)?;
        }
        Ok(due)
    }

    fn elapsed(&self) -> Duration {
        self.opened.elapsed()
    }
}
