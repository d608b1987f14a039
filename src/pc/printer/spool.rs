//! A printer, with the output that is waiting to be stored.

use std::io;

use super::epson::Epson;
use super::{Paper, Port};

/// One of the machine's two printers.
pub struct Printer {
    pub(super) paper: Box<dyn Paper>,
    pub(super) epson: Epson,
    /// How many bytes the printer has received since its output file was last written.
    pub(super) waiting: usize,
    /// The user gave up on this job, so the rest of it is dropped.
    pub(super) abandoned: bool,
    /// Whether the "Abort, Retry" question about this printer's error is on the screen.
    pub(super) asking: bool,
}

impl Printer {
    pub fn new(paper: Box<dyn Paper>) -> Self {
        Self { paper, epson: Epson::default(), waiting: 0, abandoned: false, asking: false }
    }

    pub(super) fn store(&mut self) -> io::Result<()> {
        self.paper.add(&self.epson.printout())?;
        self.epson.clear_printout();
        self.waiting = 0;
        Ok(())
    }

    pub(super) fn give_up(&mut self) {
        self.epson.cancel();
        self.paper.tear_off();
        self.waiting = 0;
    }
}

/// A printer that is open as an output.
pub struct OpenPrinter {
    pub(super) port: Port,
    /// Whether the next write must begin a new print job, which starts on a fresh page.
    pub(super) starts_job: bool,
}

impl OpenPrinter {
    pub fn to(port: Port) -> Self {
        Self { port, starts_job: true }
    }

    /// Makes the output continue on the page that is in the printer, as redirected text does,
    /// instead of starting a new page.
    pub fn share_page(&mut self) {
        self.starts_job = false;
    }
}
