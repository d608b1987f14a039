//! The browser host: the machine as WebAssembly, behind the page in `web/page`.

mod drive;
mod imports;
mod input;
#[cfg(any(test, not(desktop)))]
pub mod link;
mod monitor;
mod page;
#[cfg(not(desktop))]
mod start;
mod store;
mod tray;

pub use start::run;

use std::rc::Rc;
use std::time::Duration;

use jiff::civil::DateTime;
use serde::Deserialize;

use crate::devices::built_in;
use crate::devices::samples;
use crate::devices::video::Adapter;
use crate::pc::disk::{Drive, Volume};
use crate::pc::{
    Disk, Frontend, Key, Keyboard, Parts, Program, Result, Sound, SoundLevel, Stroke, View, Wait,
};
use drive::BrowserDrive;
use input::Input;
use link::Link;
use monitor::PageOutput;
use page::Message;
use store::BrowserStore;
use tray::Tray;

/// What the page knows at power-on.
#[derive(Default, Deserialize)]
struct Start {
    /// The names and values after the `?` in the page's address.
    query: Vec<(String, String)>,
    random_seed: u64,
    date: DateTime,
    /// Whether the browser has no store for this page yet.
    is_first_visit: bool,
    /// A link's program may ask for this before any input has been taken in.
    adapter: Adapter,
}

#[derive(Default)]
pub struct BrowserFrontend {
    monitor: PageOutput,
    tray: Tray,
    sound_level: SoundLevel,
    powered_on: Duration,
}

impl BrowserFrontend {
    /// The parts of a new machine, and the command that the page's link asks for.
    pub fn power_on(&mut self, programs: &'static [Program]) -> (Parts, Option<String>) {
        let start: Start = page::ask(Message::Start, &[]).unwrap_or_default();
        self.powered_on = imports::now();
        self.monitor.presenter = Default::default();
        let link = Link::read(&start.query);
        if !link.complaints.is_empty() {
            page::tell(Message::Notice { text: &link.complaints.join("\n") }, &[]);
        }
        self.monitor.look.adapter = link.adapter.unwrap_or(start.adapter);
        if let Some(adapter) = link.adapter {
            page::tell(Message::UseAdapter { adapter }, &[]);
        }
        let parts = Parts {
            disk: Disk::new([
                (Drive::A, Box::new(built_in::sample_diskette()) as Box<dyn Volume>),
                (Drive::C, Box::new(BrowserDrive::new(start.is_first_visit))),
                (Drive::Z, Box::new(built_in::built_in_drive(programs))),
            ]),
            programs,
            store: Rc::new(BrowserStore),
            papers: self.tray.papers(),
            recorder: None,
            sound_capture: None,
            is_xt: false,
            seed: link.seed.unwrap_or(start.random_seed),
            date: start.date,
        };
        (parts, link.command)
    }

    /// Shows `view` and takes in input, waiting for it up to `limit` or until the picture changes.
    fn serve(&mut self, view: View, keyboard: &mut Keyboard, limit: Duration) {
        let still_for = self.monitor.show(view, self.elapsed());
        let milliseconds = limit.min(still_for).as_micros().div_ceil(1000) as u32;
        let answer = page::ask_with_bytes::<Vec<Input>>(Message::Wait { milliseconds }, &[]);
        let (inputs, file) = answer.unwrap_or_default();
        for input in inputs {
            match input {
                Input::Key(name) => {
                    Stroke::named(&name).into_iter().flatten().for_each(|it| keyboard.press(it))
                }
                Input::Text(text) => {
                    Key::typing(&text).into_iter().for_each(|key| keyboard.press(Stroke::Key(key)))
                }
                Input::Paste(text) => keyboard.paste(&text),
                Input::Click { x, y } => {
                    let cell = self.monitor.presenter.cell_at(x, y);
                    cell.into_iter().for_each(|click| keyboard.press(Stroke::Click(click)));
                }
                Input::Size(size) => self.monitor.size = Some(size),
                Input::Choices { look, sound } => {
                    (self.monitor.look, self.sound_level) = (look, sound)
                }
                Input::AddFile { name, modified } => drive::add_file(&name, modified, &file),
                Input::MakePdf => self.tray.send_pdf(),
            }
        }
        self.monitor.presenter.schedule_poll(self.elapsed(), Duration::ZERO);
    }
}

/// A page is never switched off: when its tab closes, the machine is simply gone.
impl Frontend for BrowserFrontend {
    fn wait(&mut self, view: View, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        let end = self.elapsed().saturating_add(wait.limit());
        loop {
            self.serve(view, keyboard, end.saturating_sub(self.elapsed()));
            if self.monitor.presenter.canvas().is_some() {
                drive::fill_if_new();
            }
            if keyboard.peek().is_some() || self.elapsed() >= end {
                return Ok(());
            }
        }
    }

    fn poll(&mut self, view: View, keyboard: &mut Keyboard) -> Result<bool> {
        let is_due = self.monitor.presenter.poll_is_due(self.elapsed());
        if is_due {
            self.serve(view, keyboard, Duration::ZERO);
        }
        Ok(is_due)
    }

    fn has_colour(&mut self) -> bool {
        self.monitor.look.adapter != Adapter::Mono
    }

    fn elapsed(&self) -> Duration {
        imports::now().saturating_sub(self.powered_on)
    }

    fn sound_level(&self) -> SoundLevel {
        self.sound_level
    }

    fn play(&mut self, sound: Sound) {
        let samples: Vec<u8> = samples::samples(sound).flat_map(f32::to_le_bytes).collect();
        page::tell(Message::Sound { rate: samples::SAMPLES_A_SECOND }, &samples);
    }
}
