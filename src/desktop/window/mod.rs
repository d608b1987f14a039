//! The window front end. It shows the screen and passes keys to the machine, except for its own
//! few, such as F11 and F12.

mod card;
mod choices;
mod clipboard;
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
use crate::devices::Presenter;
use crate::devices::video::{Adapter, Snow};
use crate::pc::{Error, Frontend, Keyboard, Result, Screen, Sound, SoundLevel, Stroke, View, Wait};
use choices::Choices;
use clipboard::Clipboard;
use keys::{Action, KeyTranslator};
pub use settings::Settings;
use surface::Surface;

/// The machine's window, with its settings card, clipboard and speaker.
pub struct WindowFrontend {
    // This must be dropped before the canvas, because Windows repaints from the canvas's pixels.
    surface: Box<dyn Surface>,
    presenter: Presenter,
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
    opened: Instant,
    closed: bool,
}

impl WindowFrontend {
    pub fn open(settings: &Settings) -> Result<Self, String> {
        let remembered = choices::load();
        let mut choices = remembered.clone().unwrap_or_default();
        choices.look = settings.look.over(choices.look);
        choices.sound = settings.sound.unwrap_or(choices.sound);
        let mut presenter = Presenter::default();
        presenter.snow = settings.snows.then(Snow::default);
        if let Err(notice) = remembered {
            presenter.notify(&notice, Duration::ZERO);
        }
        Ok(Self {
            surface: open::open(settings, choices.look.monitor)?,
            presenter,
            settings: settings.clone(),
            choices,
            translator: KeyTranslator::default(),
            clipboard: Clipboard::default(),
            speaker: Speaker::default(),
            card_shown: false,
            pointer_shown: true,
            has_new_key: false,
            title: String::new(),
            opened: Instant::now(),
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
        let drawing_took = began.elapsed();
        let mut inputs = Vec::new();
        self.closed = self.surface.listen(limit.min(still_for), &mut inputs).is_err();
        for input in inputs {
            let is_repeat = matches!(input, keys::Input::Press { repeated: true, .. });
            for action in self.translator.read(input) {
                if is_repeat && matches!(action, Action::Stroke(it) if !keyboard.allows_repeat(it))
                {
                    continue;
                }
                self.act(action, view.screen, keyboard);
            }
        }
        self.presenter.schedule_poll(self.elapsed(), drawing_took);
        Ok(())
    }

    /// Draws `view` and sets the title. Returns the time until the picture next changes by itself.
    fn show(&mut self, view: View) -> Duration {
        let now = self.elapsed();
        self.presenter.accept_notice(view, now);
        let mut screen = self.visible(view.screen);
        if let Some(text) = self.presenter.notice(now).filter(|_| self.settings.fullscreen) {
            card::draw_notice(screen.to_mut(), &harmless(text));
        }
        let format = (self.surface.size(), self.choices.look);
        let row_first = std::mem::take(&mut self.has_new_key) && self.surface.can_present_parts();
        let present = |canvas: &_, changed: &[_]| self.surface.present(canvas, changed);
        let still_for = self.presenter.draw(&screen, format, now, row_first, present);

        // In full screen, the mouse pointer shows only while there is something to click.
        let wants_pointer = !self.settings.fullscreen || view.screen.has_buttons();
        if std::mem::replace(&mut self.pointer_shown, wants_pointer) != wants_pointer {
            self.surface.show_pointer(wants_pointer);
        }

        let title = match self.presenter.notice(now) {
            Some(text) => format!("{} - {text}", view.title),
            None => view.title.to_string(),
        };
        if title != self.title {
            self.surface.set_title(&harmless(&title));
            self.title = title;
        }
        still_for
    }

    /// The screen to draw: the F11 card while it is open, and otherwise the machine's `screen`.
    fn visible<'a>(&self, screen: &'a Screen) -> Cow<'a, Screen> {
        match self.card_shown {
            true => Cow::Owned(card::screen(&self.settings, self.choices)),
            false => Cow::Borrowed(screen),
        }
    }

    fn notify(&mut self, text: String) {
        self.presenter.notify(&text, self.elapsed());
    }

    fn act(&mut self, action: Action, screen: &Screen, keyboard: &mut Keyboard) {
        match action {
            Action::Stroke(stroke) => self.press(stroke, keyboard),
            Action::Click { .. } if self.card_shown => self.card_shown = false,
            Action::Click { x, y } => {
                let cell = self.presenter.cell_at(x, y);
                cell.into_iter().for_each(|click| keyboard.press(Stroke::Click(click)));
            }
            Action::ToggleCard => self.card_shown = !self.card_shown,
            Action::SavePicture => {
                let (look, size) = (self.choices.look, self.surface.size());
                self.notify(clipboard::save_picture(&self.visible(screen), look, size));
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
        let due = self.presenter.poll_is_due(self.elapsed());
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
