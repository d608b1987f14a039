//! The machine, as programs see it. Nothing here knows any one program or window.

mod args;
mod attribute;
mod clock;
mod console;
pub mod cp437;
mod dialog;
pub mod disk;
mod environment;
mod exec;
mod host;
mod key;
mod keyboard;
mod line_input;
mod printer;
mod record;
mod recovery;
pub mod screen;
mod stdio;
mod stop;
mod stream;
pub mod text;
mod waiting;

use jiff::civil::DateTime;
use rand::{Rng, SeedableRng};

pub use args::Args;
pub use attribute::{Attribute, Colour};
pub use dialog::yes_or_no;
pub use disk::{Device, Disk, DiskError, DosPath, Target};
pub use exec::{Ended, Program};
pub use host::{Host, Notice, PowerOff, View};
pub use key::{Key, Modifiers, Stroke};
pub use keyboard::Keyboard;
pub use line_input::LineInput;
pub use printer::{Capture, Port};
pub use record::Recorder;
pub use recovery::{Fingerprint, Journal, Recoverable};
pub use screen::{Border, Cell, Rect, Screen};
pub use stop::{ErrorLevel, Failure, OrStop, Stop};
pub use stream::{Input, Output};
pub use waiting::Pause;

/// A portable generator, so that a seed gives the same game on every platform. It can be saved.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// What a machine is built from.
pub struct Parts {
    pub disk: Disk,
    pub programs: &'static [Program],
    /// For LPT1 and LPT2.
    pub captures: [Box<dyn Capture>; 2],
    pub recorder: Option<Recorder>,
    pub seed: u64,
    pub date: DateTime,
}

/// The whole of a program's world.
pub struct Pc<'host> {
    pub screen: Screen,
    pub disk: Disk,
    pub clock: clock::Clock,
    pub environment: environment::Environment,
    host: &'host mut dyn Host,
    keyboard: Keyboard,
    console: console::Console,
    paging: dialog::Paging,
    stdin: Option<stdio::RedirectedInput>,
    stdout: Option<stdio::RedirectedOutput>,
    printers: [printer::Printer; 2],
    programs: &'static [Program],
    depth: usize,
    dice: Dice,
    recorder: Option<Recorder>,
    title: String,
    notice: Option<Notice>,
    complaint: Option<String>,
}

/// What is left when the machine is off.
pub struct Remains {
    pub screen: Screen,
    /// A fault on the host's side that did not stop the machine.
    pub complaint: Option<String>,
}

impl<'host> Pc<'host> {
    pub fn new(parts: Parts, host: &'host mut dyn Host) -> Self {
        Self {
            screen: Screen::default(),
            disk: parts.disk,
            clock: clock::Clock::starting_at(parts.date),
            environment: environment::Environment::default(),
            host,
            keyboard: Keyboard::default(),
            console: console::Console::default(),
            paging: dialog::Paging::Off,
            stdin: None,
            stdout: None,
            printers: parts.captures.map(printer::Printer::new),
            programs: parts.programs,
            depth: 0,
            dice: Dice::seed_from_u64(parts.seed),
            recorder: parts.recorder,
            title: "Dosette".into(),
            notice: None,
            complaint: None,
        }
    }

    /// Ends any print job that is still open.
    pub fn power_off(mut self) -> Remains {
        self.park_printers();
        Remains { screen: self.screen, complaint: self.complaint }
    }

    /// Dice of a program's own, which follow from `--seed`.
    pub fn new_dice(&mut self) -> Dice {
        Dice::seed_from_u64(self.dice.next_u64())
    }

    /// Sets the window's whole title until the program ends, and returns the old one.
    pub fn set_title(&mut self, title: &str) -> String {
        std::mem::replace(&mut self.title, title.to_string())
    }

    /// Tells the user something briefly, outside the screen's cells.
    pub fn notify(&mut self, text: String) {
        let number = self.notice.as_ref().map_or(1, |notice| notice.number + 1);
        self.notice = Some(Notice { number, text });
    }

    /// As [`Pc::notify`], and again on standard error once the machine is off.
    fn complain(&mut self, text: String) {
        self.complaint = Some(text.clone());
        self.notify(text);
    }
}
