//! The two printer ports, and the trait through which their output leaves the machine.

use std::io;

use super::Page;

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

/// What has been printed since the last call of [`Paper::add`], both as text and as pages.
pub struct Printout<'a> {
    /// Text that will not change. Its only control characters are `\n`, `\t` and form feeds.
    pub text: &'a str,
    /// What follows `text` for now, and is replaced by the next addition: a line that may yet be
    /// printed over, or the form feed of a page on which more may be printed.
    pub draft: String,
    /// The pages that have left the printer.
    pub finished: &'a [Page],
    /// The whole of the page that is in the printer. It is the first page of the next addition,
    /// where it has the same marks and perhaps more.
    pub page: &'a Page,
}

/// Where a printer's output is kept: a text file, a PDF file, or the tray in a browser.
pub trait Paper {
    /// Stores all of `printout` or none of it.
    fn add(&mut self, printout: &Printout) -> io::Result<()>;

    /// Says that a job, or one command's redirected text, has all been added.
    fn end_job(&mut self) {}

    /// Ends the printout as it stands, with its unfinished line and page, because the job was
    /// aborted.
    fn tear_off(&mut self);

    /// False for a text file, which leaves bit images out.
    fn keeps_pictures(&self) -> bool {
        true
    }

    /// The file's name, for messages.
    fn name(&self) -> String;
}
