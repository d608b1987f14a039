//! The machine's state, what it is built from, and what a program is.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::DateTime;
use rand::{Rng, SeedableRng};

use super::clock::SimulatedClock;
use super::dos::console::pace::XtThrottle;
use super::dos::console::teletype::{Console, Paging};
use super::dos::files::stream::{RedirectedInput, RedirectedOutput};
use super::dos::process::environment::Environment;
use super::input::double_click::DoubleClickFilter;
use super::printer::Printer;
use super::recovery::{ChosenWork, WorkKind};
use super::remote::GuestServer;
use super::sound::DriveNoise;
use super::{
    Disk, ErrorLevel, Frontend, Keyboard, Notice, Paper, Recorder, Result, Screen, SoundCapture,
    Store, SystemRandom,
};

const NO_SERVER: &str =
    "In a script, /G needs a port. Start Dosette with one, like this:\n  dosette --guests 1988";

/// A built-in program, such as WARP, which appears as a file on drive `Z:`.
#[derive(Clone, Copy)]
pub struct Program {
    /// The name that `DIR Z:` lists, such as `WARP.EXE`.
    pub file: &'static str,
    /// The name in the window's title bar.
    pub title: &'static str,
    /// The text that `/?` prints. Its first line says what the program is for.
    pub usage: &'static str,
    /// The program's entry point, which is given the rest of the command line as it was typed.
    pub run: fn(&mut Pc, &str) -> Result<ErrorLevel>,
}

impl Program {
    /// The file's name without its extension.
    pub fn name(&self) -> &'static str {
        self.file.split('.').next().unwrap_or(self.file)
    }
}

/// The random number generator. It gives the same numbers on every platform, so that a seed gives
/// the same game, and its state can be saved.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// What a machine is built from.
pub struct MachineParts {
    pub disk: Disk,
    pub programs: &'static [Program],
    pub store: Rc<dyn Store>,
    /// Where the output of the printers LPT1 and LPT2 is stored, such as a text file or a PDF.
    pub papers: [Box<dyn Paper>; 2],
    pub recorder: Option<Recorder>,
    pub sound_capture: Option<Box<dyn SoundCapture>>,
    pub seed: u64,
    pub system_random: SystemRandom,
    pub date: DateTime,
    pub is_xt: bool,
}

/// The PC that programs run on: its screen, keyboard, disks, printers and clock.
pub struct Pc<'frontend> {
    pub screen: Screen,
    pub disk: Disk,
    pub clock: SimulatedClock,
    pub environment: Environment,
    pub system_random: SystemRandom,
    pub(super) frontend: &'frontend mut dyn Frontend,
    pub(super) store: Rc<dyn Store>,
    pub(super) keyboard: Keyboard,
    pub(super) double_clicks: DoubleClickFilter,
    /// The time spent waiting for the user. Double clicks are timed by this, so that slow work
    /// between their two clicks does not make them count as separate.
    pub(super) time_waited: Duration,
    pub(super) console: Console,
    pub(super) paging: Paging,
    /// Slows the console to an XT's speed, for `--xt`. It is `None` when the machine runs at full
    /// speed.
    pub(super) pace: Option<XtThrottle>,
    pub(super) stdin: Option<RedirectedInput>,
    pub(super) stdout: Option<RedirectedOutput>,
    pub(super) printers: [Printer; 2],
    pub programs: &'static [Program],
    /// The kinds of work that the programs can leave unfinished.
    pub work_kinds: Vec<WorkKind>,
    /// The unfinished work that the user chose with `RESUME`. It is held here until its program
    /// starts and opens the recovery file.
    pub(super) chosen_work: RefCell<Option<ChosenWork>>,
    /// How many programs, shells and batch calls are running inside one another.
    pub(super) depth: usize,
    pub(super) recorder: Option<Recorder>,
    pub(super) sound_capture: Option<Box<dyn SoundCapture>>,
    pub(super) drive_noise: DriveNoise,
    server: Option<Rc<dyn GuestServer>>,
    /// The message shown when a game is started with `/G` (to host guests) and there is no server.
    /// A platform that cannot run one replaces the text.
    pub no_server_message: &'static str,
    pub(super) title: String,
    pub(super) notice: Option<Notice>,
    dice: Dice,
    system_fault: Option<String>,
}

/// What the machine hands back to its caller after it has been switched off.
pub struct FinalState {
    pub screen: Screen,
    /// An operating system error that did not stop the machine, such as a printout that failed.
    pub system_fault: Option<String>,
}

impl<'frontend> Pc<'frontend> {
    pub fn new(parts: MachineParts, frontend: &'frontend mut dyn Frontend) -> Self {
        Self {
            screen: Screen::default(),
            disk: parts.disk,
            clock: SimulatedClock::starting_at(parts.date),
            environment: Environment::default(),
            system_random: parts.system_random,
            frontend,
            store: parts.store,
            keyboard: Keyboard::default(),
            double_clicks: DoubleClickFilter::default(),
            time_waited: Duration::ZERO,
            console: Console::default(),
            paging: Paging::Off,
            pace: parts.is_xt.then(XtThrottle::default),
            stdin: None,
            stdout: None,
            printers: parts.papers.map(Printer::new),
            programs: parts.programs,
            work_kinds: Vec::new(),
            chosen_work: RefCell::default(),
            depth: 0,
            dice: Dice::seed_from_u64(parts.seed),
            recorder: parts.recorder,
            sound_capture: parts.sound_capture,
            drive_noise: DriveNoise::default(),
            server: None,
            no_server_message: NO_SERVER,
            title: "Dosette".into(),
            notice: None,
            system_fault: None,
        }
    }

    /// Switches the machine off, ending any print job that is still open.
    pub fn power_off(mut self) -> FinalState {
        self.end_open_print_jobs();
        FinalState { screen: self.screen, system_fault: self.system_fault }
    }

    /// Whether the machine starts and writes as slowly as an XT did.
    pub fn is_xt(&self) -> bool {
        self.pace.is_some()
    }

    /// Whether the display has colour, as the BIOS would report it. Calling this opens the window,
    /// if it is not open yet.
    pub fn has_colour(&mut self) -> bool {
        self.frontend.has_colour()
    }

    /// Whether the screen is rearranged for a phone. When the user changes that, a program that
    /// reads events gets a click outside the screen, so that it draws again.
    pub fn is_narrow(&self) -> bool {
        self.frontend.is_narrow()
    }

    /// Returns a new random number generator for a program to keep. Its numbers follow from
    /// `--seed`.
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

    /// Tells the user of a fault now, and keeps it to be repeated once the machine is off.
    pub(super) fn report_system_fault(&mut self, text: String) {
        self.system_fault = Some(text.clone());
        self.notify(text);
    }

    pub fn attach_server(&mut self, server: Rc<dyn GuestServer>) {
        self.server = Some(server);
    }

    /// The server for guests, which only one program may use at a time.
    pub fn server(&self) -> Result<Rc<dyn GuestServer>> {
        match &self.server {
            None => Err(self.no_server_message.into()),
            Some(server) if Rc::strong_count(server) > 1 => {
                Err("Another program has the guests. Type EXIT to go back to it.".into())
            }
            Some(server) => Ok(server.clone()),
        }
    }
}
