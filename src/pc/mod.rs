//! The machine, as programs see it. It knows no program, no window and no operating system.
//!
//! [`Pc`] holds the machine's state, and its methods are grouped by subject in files such as
//! `exec`, `files`, `printer::jobs`, `speaker`, `stdio` and `waiting`. It reaches the outside world
//! through traits: [`Host`], [`Volume`](disk::Volume), [`Store`], [`Paper`], and those in `guests`.

mod args;
mod attribute;
mod backup;
mod clock;
mod console;
pub mod cp437;
mod cut_names;
mod cut_report;
pub mod disk;
mod echo;
mod environment;
mod error;
mod exec;
mod files;
#[cfg(desktop)]
pub mod guests;
mod host;
mod key;
mod keyboard;
mod lock;
mod machine;
mod mouse;
mod pace;
mod paging;
pub mod printer;
mod record;
mod recovery;
pub mod screen;
mod sound;
mod space;
mod speaker;
mod stdio;
mod stream;
mod stroke;
pub mod text;
mod waiting;

pub use args::Args;
pub use attribute::{Attribute, Colour};
pub use disk::{Device, Disk, DiskError, DosPath, Target};
pub use error::{Error, ErrorLevel, Explain, Result};
pub use exec::Ended;
pub use host::{Host, Notice, View};
pub use key::Key;
pub use keyboard::Keyboard;
pub use machine::{Dice, Parts, Pc, Program, Shutdown};
pub use mouse::{Click, Event};
pub use paging::PAGE_LINES;
pub use printer::{Paper, Port};
pub use record::Recorder;
pub use recovery::{Fingerprint, Journal, Recoverable, ScratchFile, Store};
pub use screen::{Border, Cell, Rect, Screen};
pub use sound::{Sound, SoundCapture, SoundLevel, Tone};
pub use stream::{Input, Output};
pub use stroke::{Modifiers, Stroke};
#[cfg(desktop)]
pub use waiting::Heard;
pub use waiting::Pause;
