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

    /// Returns the printer port's name as DOS's messages give it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lpt1 => "PRN",
            Self::Lpt2 => "LPT2",
        }
    }
}

/// What has been printed since the last call of [`Paper::add`], both as text and as pages.
pub struct Printout<'a> {
    /// The printed text that is final, as nothing can print over it any more. Its only control
    /// characters are `\n`, `\t` and form feeds.
    pub text: &'a str,
    /// Provisional text that follows `text` in the output, and that the next printout replaces: a
    /// line that may yet be printed over, or the form feed of a page on which more may be printed.
    pub draft: String,
    /// The pages that have left the printer.
    pub finished: &'a [Page],
    /// The unfinished page that is still in the printer. The next printout starts with this same
    /// page again, with anything that has been printed on it since.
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

    /// Whether this output can store printed pictures. A text file cannot, and leaves them out.
    fn keeps_pictures(&self) -> bool {
        true
    }

    /// The file's name, for messages.
    fn name(&self) -> String;
}
