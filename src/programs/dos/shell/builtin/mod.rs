//! The commands that the shell itself carries out. [`table`] lists them.

mod clock;
mod copy;
mod dir;
mod files;
mod help;
mod settings;
mod show;
mod table;

pub use clock::{date, date_text, time, time_text};
pub use settings::{VERSION, later_set_switch, set};
pub use table::{Builtin, CommandHandler, internal, names, utility};
