//! The two printer ports, and the trait through which their output leaves the machine.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    Lpt1,
    Lpt2,
}

impl Port {
    pub(super) const BOTH: [Self; 2] = [Self::Lpt1, Self::Lpt2];

    /// The name that DOS's messages use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lpt1 => "PRN",
            Self::Lpt2 => "LPT2",
        }
    }
}

/// Where a printer's paper goes on the host.
pub trait Paper {
    /// Stores all of `text` or none of it. It holds no control characters but `\n`, `\t` and form
    /// feeds; `ends_job` says that its last form feed ends a job.
    fn add(&mut self, text: &str, ends_job: bool) -> io::Result<()>;

    /// The file's name, for messages.
    fn name(&self) -> String;
}
