//! The window host: it shows the screen, passes on keys, and keeps a few keys for itself.

mod card;
mod choices;
mod desktop;
mod keys;
mod open;
mod portable;
mod portable_keys;
mod portable_system;
mod settings;
mod surface;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::borrow::Cow;
use std::time::{Duration, Instant};

use super::speaker::Speaker;
use super::{harmless, signals};
use crate::devices::video::Adapter;
use crate::devices::video::raster::Raster;
use crate::devices::video::{Canvas, Snow};
use crate::pc::{Error, Frontend, Keyboard, Result, Screen, Sound, SoundLevel, Stroke, View, Wait};
use choices::Choices;
use desktop::Clipboard;
use keys::{Action, KeyTranslator};
pub use settings::Settings;
use surface::Surface;

/// How often long work shows its screen and looks for keys.
const POLL_INTERVAL: Duration = Duration::from_millis(30);
const NOTICE_LASTS: Duration = Duration::from_secs(4);

pub struct WindowFrontend {
    // This must be dropped before the canvas, because Windows repaints from the canvas's pixels.
    surface: Box<dyn Surface>,
    canvas: Option<Canvas>,
    snow: Option<Snow>,
    settings: Settings,
    choices: Choices,
    translator: KeyTranslator,
    clipboard: Clipboard,
    speaker: Speaker,
    card_shown: bool,
    pointer_shown: bool,
    /// Whether the machine has been given a key since the last picture.
    has_new_key: bool,
    title: String,
    /// A passing message, and when it came.
    notice: Option<(String, Instant)>,
    /// The number of the machine's latest notice that has been shown.
    last_notice_number: Option<u64>,
    opened: Instant,
    /// When long work should next show its screen.
    next_poll: Instant,
    closed: bool,
}

impl WindowFrontend {
    pub fn open(settings: &Settings) -> Result<Self, String> {
        let remembered = choices::load();
        let mut choices = remembered.clone().unwrap_or_default();
        choices.look = settings.look.over(choices.look);
        choices.sound = settings.sound.unwrap_or(choices.sound);
        Ok(Self {
            surface: open::open(settings, choices.look.monitor)?,
            canvas: None,
            snow: settings.snows.then(Snow::default),
            settings: settings.clone(),
            choices,
            translator: KeyTranslator::default(),
            clipboard: Clipboard::default(),
            speaker: Speaker::default(),
            card_shown: false,
            pointer_shown: true,
            has_new_key: false,
            title: String::new(),
            notice: remembered.err().map(|text| (harmless(&text), Instant::now())),
            last_notice_number: None,
            opened: Instant::now(),
            next_poll: Instant::now() + POLL_INTERVAL,
            closed: false,
        })
    }

    /// Shows `view` and takes in keys, waiting for them up to `limit` or until the picture changes.
    fn serve(&mut self, view: View, keyboard: &mut Keyboard, limit: Duration) -> Result<()> {
        if self.closed || signals::received() {
            return Err(Error::PowerOff);
        }
        let began = Instant::now();
        let still_for = self.show(view);
        // Where drawing is slow, as in a huge window, long work still gets most of the time.
        let interval = POLL_INTERVAL.max(2 * began.elapsed());
        let mut inputs = Vec::new();
        self.closed = self.surface.listen(limit.min(still_for), &mut inputs).is_err();
        for input in inputs {
            for action in self.translator.read(input) {
                self.act(action, view.screen, keyboard);
            }
        }
        self.next_poll = Instant::now() + interval;
        Ok(())
    }

    /// Draws `view` and sets the title. Returns the time until the picture next changes by itself.
    fn show(&mut self, view: View) -> Duration {
        if let Some(notice) =
            view.notice.filter(|notice| Some(notice.number) != self.last_notice_number)
        {
            self.last_notice_number = Some(notice.number);
            self.notify(notice.text.clone());
        }
        self.notice.take_if(|(_, came)| came.elapsed() >= NOTICE_LASTS);

        let mut screen = self.visible(view.screen);
        if let Some((text, _)) = self.notice.as_ref().filter(|_| self.settings.fullscreen) {
            card::draw_notice(screen.to_mut(), text);
        }
        let (size, look, now) = (self.surface.size(), self.choices.look, self.opened.elapsed());
        let raster = Raster::of(look.adapter);
        let (blink, until_blink) = raster.blink(now);
        self.canvas.take_if(|canvas| canvas.size != size || canvas.look != look);
        let canvas = self.canvas.get_or_insert_with(|| Canvas::new(size, look));
        let mut tiles = Vec::from_iter(raster.tiles(&screen, blink));
        let snow = self.snow.as_mut().filter(|_| !self.card_shown);
        let until_melted =
            snow.map_or(Duration::MAX, |snow| snow.fall(view.screen, look.adapter, &mut tiles));
        // The line that is being typed on is shown first, so that a key is seen at once even if it
        // also changes the rest of the screen.
        if std::mem::take(&mut self.has_new_key)
            && self.surface.can_present_parts()
            && let Some(one_row) = canvas.with_only_one_new_row(&tiles, screen.cursor().0)
        {
            let changed = canvas.draw(one_row, now);
            self.surface.present(canvas, &changed);
        }
        let changed = canvas.draw(tiles, now);
        let still_for = until_blink.min(until_melted).min(canvas.until_fade(now));
        self.surface.present(canvas, &changed);

        // With the whole display taken, the pointer shows only while there is something to click.
        let wants_pointer = !self.settings.fullscreen || view.screen.has_buttons();
        if std::mem::replace(&mut self.pointer_shown, wants_pointer) != wants_pointer {
            self.surface.show_pointer(wants_pointer);
        }

        let title = match &self.notice {
            Some((text, _)) => format!("{} - {text}", view.title),
            None => view.title.to_string(),
        };
        if title != self.title {
            self.surface.set_title(&harmless(&title));
            self.title = title;
        }
        still_for
    }

    /// The card if it is up, or else the machine's `screen`.
    fn visible<'a>(&self, screen: &'a Screen) -> Cow<'a, Screen> {
        match self.card_shown {
            true => Cow::Owned(card::screen(&self.settings, self.choices)),
            false => Cow::Borrowed(screen),
        }
    }

    fn notify(&mut self, text: String) {
        self.notice = Some((harmless(&text), Instant::now()));
    }

    fn act(&mut self, action: Action, screen: &Screen, keyboard: &mut Keyboard) {
        match action {
            Action::Stroke(stroke) => self.press(stroke, keyboard),
            Action::Click { .. } if self.card_shown => self.card_shown = false,
            Action::Click { x, y } => {
                let cell = self.canvas.as_ref().and_then(|canvas| canvas.cell_at(x, y));
                cell.into_iter().for_each(|click| keyboard.press(Stroke::Click(click)));
            }
            Action::ToggleCard => self.card_shown = !self.card_shown,
            Action::SavePicture => {
                let (look, size) = (self.choices.look, self.surface.size());
                self.notify(desktop::save_picture(&self.visible(screen), look, size));
            }
            Action::Copy => {
                let notice = self.clipboard.copy(&self.visible(screen));
                self.notify(notice);
            }
            Action::Paste => {
                self.card_shown = false;
                self.clipboard.paste(keyboard).unwrap_or_else(|notice| self.notify(notice));
            }
        }
    }

    fn press(&mut self, stroke: Stroke, keyboard: &mut Keyboard) {
        match stroke {
            Stroke::Key(key) if self.card_shown && key.function().is_none() => {
                // A key that changes a choice leaves the card up, and any other closes it.
                match key.letter().and_then(|letter| self.choices.after(letter)) {
                    Some(new) => {
                        let old = std::mem::replace(&mut self.choices, new);
                        choices::remember(old, new).unwrap_or_else(|notice| self.notify(notice));
                    }
                    None => self.card_shown = false,
                }
            }
            _ => {
                (self.card_shown, self.has_new_key) = (false, true);
                keyboard.press(stroke);
            }
        }
    }
}

impl Frontend for WindowFrontend {
    fn wait(&mut self, view: View, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        let began = Instant::now();
        // A program's pause does not end while the card hides the program.
        let left = |window: &Self| match wait {
            Wait::Pause(_) if window.card_shown => Duration::MAX,
            _ => wait.limit().saturating_sub(began.elapsed()),
        };
        loop {
            self.serve(view, keyboard, left(self))?;
            if keyboard.peek().is_some() || left(self).is_zero() || wait.includes_network() {
                return Ok(());
            }
        }
    }

    fn poll(&mut self, view: View, keyboard: &mut Keyboard) -> Result<bool> {
        let due = Instant::now() >= self.next_poll;
        if due {
            self.serve(view, keyboard, Duration::ZERO)?;
        }
        Ok(due)
    }

    fn sound_level(&self) -> SoundLevel {
        self.choices.sound
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn elapsed(&self) -> Duration {
        self.opened.elapsed()
    }

    fn has_colour(&mut self) -> bool {
        self.choices.look.adapter != Adapter::Mono
    }
}
