//! The browser front end: the machine as WebAssembly, inside the page in `web/page`.
//!
//! Everything here works by sending the page messages, which `page.rs` lists.

mod drive;
mod imports;
mod input;
mod link;
mod monitor;
mod page;
mod recovery;
mod tray;

use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::DateTime;
use serde::Deserialize;

use crate::devices::built_in;
use crate::devices::samples;
use crate::devices::video::Adapter;
use crate::pc::disk::{Drive, Volume};
use crate::pc::text::{self, Encoding, LikelyOrigin};
use crate::pc::{
    Click, Disk, Error, Frontend, FrontendView, Key, Keyboard, MachineParts, Pc, Result,
    SharedText, Sound, SoundLevel, Stroke, SystemRandom, Wait,
};
use crate::programs::{self, PROGRAMS};
use crate::ui;
use input::PageInput;
use link::UrlOptions;
use monitor::PageOutput;
use page::Message;
use recovery::BrowserStore;
use tray::TrayPaper;

/// The machine has normally reached its first screen by this time after power-on.
const USUAL_START: Duration = Duration::from_millis(250);

/// The browser's random number generator, for secrets and for the seed when a link gives none.
const RANDOM: SystemRandom = SystemRandom(|bytes| {
    let answer = page::ask_with_bytes::<()>(Message::Random { length: bytes.len() }, &[]);
    let random = answer.ok().filter(|((), random)| random.len() == bytes.len());
    random.map(|((), random)| bytes.copy_from_slice(&random)).is_some()
});

const NO_GUESTS: &str = "Phones can join only a Dosette that is installed on a computer.\n\
    Here, friends can share this screen, or play a war by mail.";

/// Runs the machine for as long as the page is open. It starts again after `EXIT`, after a link's
/// program has ended, and when the user opens a file from the page.
pub fn run() -> ExitCode {
    let mut frontend = BrowserFrontend::default();
    loop {
        let (parts, command) = frontend.power_on();
        let mut pc = Pc::new(parts, &mut frontend);
        pc.no_server_message = NO_GUESTS;
        if programs::boot(&mut pc, command.as_deref()).is_ok() && command.is_some() {
            show_last_output(&mut pc).ok();
        }
        pc.power_off();
    }
}

/// Lets the user read what a command has left on the screen, which the restart is about to clear.
/// A few lines become a message on the page, and more than that wait for a key.
fn show_last_output(pc: &mut Pc) -> Result<()> {
    const MOST_LINES_IN_A_MESSAGE: usize = 5;
    let screen = pc.screen.text();
    let lines = Vec::from_iter(screen.lines().filter(|line| !matches!(line.trim(), "" | "^C")));
    if lines.len() > MOST_LINES_IN_A_MESSAGE {
        pc.print("\nPress any key to go on.")?;
        ui::with_any_key_button(pc, |pc| pc.read_key())?;
    } else if !lines.is_empty() {
        page::tell(Message::Notice { text: &lines.join("\n") }, &[]);
    }
    Ok(())
}

/// What the page tells the machine at power-on.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StartSettings {
    /// The names and values after the `?` in the page's address.
    query: Vec<(String, String)>,
    /// The page's own address, with no query.
    address: String,
    /// The text after the `#` in the page's address, if it holds a letter: a turn of a WARP game
    /// that is played by sending links.
    fragment: Option<String>,
    date: DateTime,
    /// The display adapter that the user has chosen. It is sent at power-on, because a program that
    /// a link starts may ask whether there is colour before it first waits for input.
    adapter: Adapter,
    is_phone_view: bool,
}

#[derive(Default)]
struct BrowserFrontend {
    monitor: PageOutput,
    sound_level: SoundLevel,
    /// The page's clock when the machine last started.
    powered_on: Duration,
    /// A command that the user has chosen on the page. The machine powers off in order to run it.
    next_command: Option<String>,
    address: String,
    fragment: Option<String>,
}

impl BrowserFrontend {
    /// Gives the parts of a new machine, and the command that it should run, if any.
    fn power_on(&mut self) -> (MachineParts, Option<String>) {
        let start: StartSettings = page::ask(Message::Start, &[]).unwrap_or_default();
        self.powered_on = imports::now();
        self.monitor.presenter = Default::default();
        self.monitor.use_phone_view(start.is_phone_view);
        let link = UrlOptions::read(&start.query);
        if !link.complaints.is_empty() {
            page::tell(Message::Notice { text: &link.complaints.join("\n") }, &[]);
        }
        self.monitor.look.adapter = link.adapter.unwrap_or(start.adapter);
        if let Some(adapter) = link.adapter {
            page::tell(Message::UseAdapter { adapter }, &[]);
        }
        let parts = MachineParts {
            disk: Disk::new([
                (Drive::A, Box::new(built_in::sample_diskette()) as Box<dyn Volume>),
                (Drive::C, drive::open()),
                (Drive::Z, Box::new(built_in::built_in_drive(PROGRAMS))),
            ]),
            programs: PROGRAMS,
            store: Rc::new(BrowserStore),
            papers: [0, 1].map(|port| Box::new(TrayPaper::new(port)) as _),
            recorder: None,
            sound_capture: None,
            is_xt: false,
            seed: link.seed.unwrap_or_else(|| RANDOM.bytes().map_or(0, u64::from_le_bytes)),
            system_random: RANDOM,
            date: start.date,
        };
        (self.address, self.fragment) = (start.address, start.fragment);
        // A link that carries a letter (a turn of WARP played by mail) starts only `WARP /MAIL`,
        // whatever else it asks for.
        let mail = self.fragment.is_some().then(|| "Z:WARP /MAIL".into());
        (parts, mail.or(self.next_command.take()).or(link.command))
    }

    /// Shows `view` and takes in input. This waits for input until `limit` has passed or the
    /// picture is due to change.
    fn update(
        &mut self,
        view: FrontendView,
        keyboard: &mut Keyboard,
        limit: Duration,
    ) -> Result<()> {
        self.check_power()?;
        let still_for = self.monitor.show(view, self.elapsed());
        let milliseconds = limit.min(still_for).as_micros().div_ceil(1000) as u32;
        let answer = page::ask_with_bytes::<Vec<PageInput>>(Message::Wait { milliseconds }, &[]);
        let (inputs, file) = answer.unwrap_or_default();
        for input in inputs {
            match input {
                PageInput::Key(name) => {
                    Stroke::named(&name).into_iter().flatten().for_each(|it| keyboard.press(it))
                }
                PageInput::Repeat(name) => {
                    if let Ok(Some(stroke)) = Stroke::named(&name)
                        && keyboard.allows_repeat(stroke)
                    {
                        keyboard.press(stroke);
                    }
                }
                PageInput::Text(text) => {
                    Key::typing(&text).into_iter().for_each(|key| keyboard.press(Stroke::Key(key)))
                }
                PageInput::Paste(text) => keyboard.paste(&text),
                PageInput::Click { x, y } => {
                    let cell = self.monitor.presenter.cell_at(x, y);
                    cell.into_iter().for_each(|click| keyboard.press(Stroke::Click(click)));
                }
                PageInput::ClickCell { row, column } => {
                    keyboard.press(Stroke::Click(Click { row, column }))
                }
                PageInput::PhoneView(is_phone_view) => {
                    // A program may draw itself differently for a phone, so a change of view sends
                    // it a click outside the screen, which makes it draw again.
                    if self.monitor.use_phone_view(is_phone_view) {
                        keyboard.press(Stroke::Click(Click { row: 0, column: 0 }));
                    }
                }
                PageInput::Size(size) => self.monitor.size = Some(size),
                PageInput::Choices { look, sound } => {
                    (self.monitor.look, self.sound_level) = (look, sound)
                }
                PageInput::Run(command) => self.next_command = Some(command),
                PageInput::ConvertToUtf8(name) => {
                    let text = to_utf8(&file);
                    let message = Message::Converted { name: &name, is_text: text.is_some() };
                    page::tell(message, &text.unwrap_or_default());
                }
            }
        }
        self.monitor.presenter.schedule_poll(self.elapsed(), Duration::ZERO);
        self.check_power()
    }

    fn check_power(&self) -> Result<()> {
        if self.next_command.is_some() { Err(Error::PowerOff) } else { Ok(()) }
    }
}

/// Converts a text file to the form that today's editors and spreadsheets read correctly.
fn to_utf8(file: &[u8]) -> Option<Vec<u8>> {
    let encoding = text::decode(file, LikelyOrigin::Dos).ok()?.encoding;
    let text = encoding.decode(&file[encoding.mark().len()..]);
    let text = text.split('\x1A').next()?;
    // Without a byte-order mark, Excel would take accented letters for another encoding.
    let mark = Encoding::Utf8 { marked: !text.is_ascii() }.mark();
    Some([mark, text.as_bytes()].concat())
}

impl Frontend for BrowserFrontend {
    fn wait(&mut self, view: FrontendView, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        let end = self.elapsed().saturating_add(wait.limit());
        loop {
            self.update(view, keyboard, end.saturating_sub(self.elapsed()))?;
            if keyboard.peek().is_some() || self.elapsed() >= end {
                return Ok(());
            }
        }
    }

    fn poll(&mut self, view: FrontendView, keyboard: &mut Keyboard) -> Result<bool> {
        // Nothing is drawn while the machine starts, because drawing a half-finished screen would
        // delay the finished one. The first poll still runs, to fetch the picture's size and the
        // user's settings.
        let is_starting = self.monitor.size.is_some() && self.elapsed() < USUAL_START;
        let is_due = !is_starting && self.monitor.presenter.poll_is_due(self.elapsed());
        if is_due {
            self.update(view, keyboard, Duration::ZERO)?;
        }
        Ok(is_due)
    }

    fn has_colour(&mut self) -> bool {
        self.monitor.look.adapter != Adapter::Mono
    }

    fn is_narrow(&self) -> bool {
        self.monitor.is_phone_view()
    }

    fn elapsed(&self) -> Duration {
        imports::now().saturating_sub(self.powered_on)
    }

    fn share(&mut self, shared: &SharedText) -> bool {
        page::tell(Message::Share(shared), &[]);
        false
    }

    fn page_address(&self) -> Option<String> {
        Some(self.address.clone())
    }

    fn take_link_fragment(&mut self) -> Option<String> {
        self.fragment.take()
    }

    fn sound_level(&self) -> SoundLevel {
        self.sound_level
    }

    fn play(&mut self, sound: Sound) {
        let samples: Vec<u8> = samples::samples(sound).flat_map(f32::to_le_bytes).collect();
        let (rate, is_background) = (samples::SAMPLES_A_SECOND, sound.is_background());
        page::tell(Message::Sound { rate, is_background }, &samples);
    }
}
