//! The commands that the shell itself carries out. [`table`] lists them.

mod arguments;
mod clock;
mod copy;
mod dir;
mod files;
mod help;
mod settings;
mod show;
mod source;
mod table;
mod welcome;

use super::{Flow, Shell};
use crate::pc::{Pc, Result};
pub use arguments::{check_quotes, files_named, folder_part, has_wildcards};
pub use clock::{date_text, time_text};
pub use settings::VERSION;
pub use source::open;
use table::{INTERNAL, UTILITIES};

pub struct Builtin {
    /// The usual name first.
    names: &'static [&'static str],
    /// What `/?` prints.
    pub usage: &'static str,
    pub action: Action,
}

/// Each is given the rest of the command line, as typed.
pub enum Action {
    Plain(fn(&mut Pc, &str) -> Result<()>),
    /// Needs the shell's own state, or decides what runs next.
    Steering(fn(&mut Shell, &mut Pc, &str) -> Result<Flow>),
    /// Goes in front of another command, and is taken off before that runs.
    Prefix,
}

impl Builtin {
    pub fn is(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Whether it surely neither removes a file nor waits while the user does.
    pub fn leaves_files_alone(&self) -> bool {
        matches!(self.action, Action::Steering(_)) || self.is("SET")
    }
}

/// A command that wins over any file of its name.
pub fn internal(name: &str) -> Option<&'static Builtin> {
    INTERNAL.iter().find(|builtin| builtin.is(name))
}

/// A command that COMMAND.COM did not have, so that a user's batch file of its name wins.
pub fn utility(name: &str) -> Option<&'static Builtin> {
    UTILITIES.iter().find(|builtin| builtin.is(name))
}

/// The usual name of every command.
pub fn names() -> impl Iterator<Item = &'static str> {
    INTERNAL.iter().chain(UTILITIES).map(|builtin| builtin.names[0])
}
