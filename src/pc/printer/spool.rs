//! One printer, with the text that is waiting to go on its paper.

use super::Paper;
use super::epson::{Epson, FORM_FEED};

pub struct Printer {
    pub paper: Box<dyn Paper>,
    pub epson: Epson,
    pub spool: String,
    /// The last character of the job in progress.
    pub last: Option<char>,
    /// The user gave up on this job, so the rest of it is dropped.
    pub abandoned: bool,
    /// A question about this printer is on the screen.
    pub asking: bool,
}

impl Printer {
    pub fn new(paper: Box<dyn Paper>) -> Self {
        let (epson, spool) = Default::default();
        Self { paper, epson, spool, last: None, abandoned: false, asking: false }
    }

    /// Ends the job with a form feed, unless it has one. Returns false if there is no job.
    pub fn eject(&mut self) -> bool {
        self.epson = Epson::default();
        match self.last.take() {
            None => return false,
            Some(FORM_FEED) => {}
            Some('\n') => self.spool.push(FORM_FEED),
            Some(_) => self.spool.extend(['\n', FORM_FEED]),
        }
        true
    }
}
