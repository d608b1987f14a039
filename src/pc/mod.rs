//! The machine, as programs see it. It knows no program, no window and no operating system.
//!
//! [`Pc`] holds the machine's state. Its methods are grouped by subject, in the folders `input`,
//! `dos`, `printer` and so on. It reaches the outside world only through traits: [`Frontend`] for
//! the screen and keys, [`Volume`](disk::Volume) for drives, [`Store`] for recovery files,
//! [`Paper`] for printouts, and those in [`remote`] for guests.

mod clock;
pub mod cp437;
pub mod disk;
pub mod display;
pub mod dos;
mod error;
mod frontend;
pub mod input;
mod machine;
pub mod printer;
mod recovery;
pub mod remote;
mod sharing;
mod sound;
pub mod text;

pub use disk::{Device, Disk, DiskError, DosPath, FileOrDevice};
pub use display::attribute::{Attribute, Colour};
pub use display::layout::{Pane, TextField};
pub use display::regions::ClickAction;
pub use display::screen::{Border, Cell, Rect, Screen};
pub use dos::console::paging::PAGE_LINES;
pub use dos::files::stream::{Input, Output};
pub use dos::process::args::Args;
pub use dos::process::exec::ProgramEnd;
pub use error::{Error, ErrorLevel, ExplainDiskError, Result};
pub use frontend::{Frontend, FrontendView, Notice, Wait};
pub use input::key::Key;
pub use input::keyboard::Keyboard;
pub use input::mouse::{Click, Event};
pub use input::recorder::Recorder;
pub use input::stroke::{Modifiers, Stroke};
pub use input::waiting::PauseEnd;
pub use machine::{Dice, FinalState, MachineParts, Pc, Program};
pub use printer::{Paper, Port};
pub use recovery::{
    EditedFile, Fingerprint, Journal, Latin1Bytes, Recoverable, Resumable, ScratchFile, Store,
    UnfinishedWork, WorkKind,
};
pub use sharing::{SharedText, SystemRandom};
pub use sound::{Sound, SoundCapture, SoundLevel, Tone};
