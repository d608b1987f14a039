//! The window front end. It shows the screen and passes keys to the machine, except for its own
//! few, such as F11 and F12.

mod card;
mod choices;
mod clipboard;
mod keys;
mod messages;
mod open;
mod system;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::speaker::Speaker;
use super::{harmless, signals};
use crate::devices::Presenter;
use crate::devices::video::{Adapter, LookFlags, Snow};
use crate::pc::{
    Error, Frontend, FrontendView, Keyboard, Result, Screen, SharedText, Sound, SoundLevel, Stroke,
    Wait,
};
use card::{CardCommand, SettingsCard};
use choices::UserSettings;
use clipboard::Clipboard;
use keys::{InputEffect, KeyTranslator};
pub use messages::show_fault;
use system::NativeWindow;
#[cfg(any(windows, target_os = "macos"))]
pub use system::wake;

/// A click this soon after one that closed the card, or opened a file, is half of a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

/// What the command line says about the window.
#[derive(Clone, Default)]
pub struct WindowFlags {
    pub look: LookFlags,
    pub sound: Option<SoundLevel>,
    pub scale: Option<u8>,
    pub fullscreen: bool,
    /// Whether to imitate the CGA's snow: the flecks that it shows while its screen memory is
    /// written.
    pub snows: bool,
    /// The folder that is `C:`, whose path the F11 settings card shows.
    pub drive: PathBuf,
    /// The files that the printers LPT1 and LPT2 print to, whose paths the F11 settings card shows.
    pub captures: [PathBuf; 2],
    /// The folder for F12's pictures. It is empty for the current folder.
    pub pictures: PathBuf,
}

/// The sounds that a window would play, unless a flag says otherwise.
pub fn remembered_sound_level() -> SoundLevel {
    choices::load().unwrap_or_default().sound
}

/// The machine's window, with its settings card, clipboard and speaker.
pub struct WindowFrontend {
    surface: NativeWindow,
    presenter: Presenter,
    settings: WindowFlags,
    choices: UserSettings,
    translator: KeyTranslator,
    clipboard: Clipboard,
    speaker: Speaker,
    card_shown: bool,
    ignores_clicks_until: Duration,
    pointer_shown: bool,
    /// Whether the machine has been given a key since the last picture.
    has_new_key: bool,
    title: String,
    opened: Instant,
    closed: bool,
}

impl WindowFrontend {
    pub fn open(settings: &WindowFlags) -> Result<Self, String> {
        let remembered = choices::load();
        let mut choices = remembered.clone().unwrap_or_default();
        choices.look = settings.look.over(choices.look);
        choices.sound = settings.sound.unwrap_or(choices.sound);
        let mut presenter = Presenter::default();
        presenter.snow = settings.snows.then(Snow::default);
        if let Err(notice) = remembered {
            presenter.notify(&notice, Duration::ZERO);
        }
        let size = |display| open::first_size(settings, choices.look.monitor, display);
        Ok(Self {
            surface: NativeWindow::open(size, settings.fullscreen)?,
            presenter,
            settings: settings.clone(),
            choices,
            translator: KeyTranslator::default(),
            clipboard: Clipboard::default(),
            speaker: Speaker::default(),
            card_shown: false,
            ignores_clicks_until: Duration::ZERO,
            pointer_shown: true,
            has_new_key: false,
            title: String::new(),
            opened: Instant::now(),
            closed: false,
        })
    }

    /// Shows `view` and takes in keys, waiting for them up to `limit` or until the picture changes.
    fn serve(
        &mut self,
        view: FrontendView,
        keyboard: &mut Keyboard,
        limit: Duration,
    ) -> Result<()> {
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
                if is_repeat
                    && matches!(action, InputEffect::Stroke(it) if !keyboard.allows_repeat(it))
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
    fn show(&mut self, view: FrontendView) -> Duration {
        let now = self.elapsed();
        self.presenter.accept_notice(view, now);
        let mut screen = self.visible(view.screen);
        let draws_notices = self.settings.fullscreen || self.card_shown;
        if let Some(text) = self.presenter.notice(now).filter(|_| draws_notices) {
            messages::draw_notice(screen.to_mut(), &harmless(text));
        }
        let format = (self.surface.size(), self.choices.look);
        let row_first = std::mem::take(&mut self.has_new_key) && NativeWindow::PRESENTS_PARTS;
        let present = |canvas: &_, changed: &[_]| self.surface.present(canvas, changed);
        let still_for = self.presenter.draw(&screen, format, now, row_first, present);

        // In full screen, the mouse pointer shows only while there is something to click.
        let wants_pointer =
            !self.settings.fullscreen || self.card_shown || view.screen.has_buttons();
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
            true => Cow::Owned(self.card().screen),
            false => Cow::Borrowed(screen),
        }
    }

    fn notify(&mut self, text: String) {
        self.presenter.notify(&text, self.elapsed());
    }

    fn act(&mut self, action: InputEffect, screen: &Screen, keyboard: &mut Keyboard) {
        match action {
            InputEffect::Stroke(stroke) => self.press(stroke, keyboard),
            InputEffect::Click { .. } if self.elapsed() < self.ignores_clicks_until => {}
            InputEffect::Click { x, y } if self.card_shown => {
                let (card, click) = (self.card(), self.presenter.cell_at(x, y));
                let request = card.request_of_click(click);
                if matches!(request, Some(CardCommand::Open(_) | CardCommand::Close)) {
                    self.ignores_clicks_until = self.elapsed() + DOUBLE_CLICK_TIME;
                }
                request.into_iter().for_each(|request| self.obey_card(request));
            }
            InputEffect::Click { x, y } => {
                let cell = self.presenter.cell_at(x, y);
                cell.into_iter().for_each(|click| keyboard.press(Stroke::Click(click)));
            }
            InputEffect::ToggleCard => self.card_shown = !self.card_shown,
            InputEffect::SavePicture => {
                let (look, size) = (self.choices.look, self.surface.size());
                let folder = &self.settings.pictures;
                self.notify(clipboard::save_picture(&self.visible(screen), look, size, folder));
            }
            InputEffect::Copy => {
                let notice = self.clipboard.copy(&self.visible(screen));
                self.notify(notice);
            }
            InputEffect::Paste => {
                self.card_shown = false;
                self.clipboard.paste(keyboard).unwrap_or_else(|notice| self.notify(notice));
            }
        }
    }

    fn press(&mut self, stroke: Stroke, keyboard: &mut Keyboard) {
        match stroke {
            Stroke::Key(key) if self.card_shown && key.function().is_none() => {
                self.obey_card(self.card().request_of_key(key));
            }
            _ => {
                (self.card_shown, self.has_new_key) = (false, true);
                keyboard.press(stroke);
            }
        }
    }

    fn card(&self) -> SettingsCard {
        SettingsCard::new(&self.settings, self.choices)
    }

    /// Carries out what a key or a click on the settings card asked for.
    fn obey_card(&mut self, request: CardCommand) {
        let outcome = match request {
            CardCommand::Choose(new) => {
                choices::remember(std::mem::replace(&mut self.choices, new), new)
            }
            CardCommand::Open(path) => open_in_system(&path),
            CardCommand::Close => {
                self.card_shown = false;
                Ok(())
            }
        };
        outcome.unwrap_or_else(|notice| self.notify(notice));
    }
}

/// Shows a folder or a printout in the system's program for it. The error is a notice for the user.
fn open_in_system(path: &Path) -> Result<(), String> {
    if !path.exists() {
        return Err("Nothing has been printed there yet".into());
    }
    ::open::that_detached(path).map_err(|error| format!("No program could open it: {error}"))
}

impl Frontend for WindowFrontend {
    fn wait(&mut self, view: FrontendView, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        let began = Instant::now();
        // While the settings card covers the screen, a program's timed pause is not allowed to end.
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

    fn poll(&mut self, view: FrontendView, keyboard: &mut Keyboard) -> Result<bool> {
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

    fn share(&mut self, shared: &SharedText) -> bool {
        self.clipboard.set(shared.text).is_ok()
    }

    fn elapsed(&self) -> Duration {
        self.opened.elapsed()
    }

    fn has_colour(&mut self) -> bool {
        self.choices.look.adapter != Adapter::Mono
    }
}
