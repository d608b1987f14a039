//! LPT1 and LPT2: jobs on their way to a capture, and DOS's question when they cannot get there.

mod epson;

use std::io;

use super::screen::ROWS;
use super::{Attribute, Border, DiskError, Failure, Key, OrStop, Pc, Rect, Stop};
use epson::{Epson, FORM_FEED};

/// A long job goes to the capture whenever this much is waiting.
const SPOOL_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    Lpt1,
    Lpt2,
}

impl Port {
    const BOTH: [Self; 2] = [Self::Lpt1, Self::Lpt2];

    /// The name that DOS's messages use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lpt1 => "PRN",
            Self::Lpt2 => "LPT2",
        }
    }
}

/// Where a printer's paper goes on the host.
pub trait Capture {
    /// Stores all of `text` or none of it. It holds no control characters but `\n`, `\t` and form
    /// feeds; `ends_job` says that its last form feed ends a job.
    fn add(&mut self, text: &str, ends_job: bool) -> io::Result<()>;

    /// The file's name, for messages.
    fn name(&self) -> String;
}

pub(super) struct Printer {
    capture: Box<dyn Capture>,
    epson: Epson,
    spool: String,
    /// The last character of the job in progress.
    last: Option<char>,
    /// The user gave up on this job, so the rest of it is dropped.
    abandoned: bool,
    /// A question about this printer is on the screen.
    asking: bool,
}

impl Printer {
    pub fn new(capture: Box<dyn Capture>) -> Self {
        let (epson, spool) = Default::default();
        Self { capture, epson, spool, last: None, abandoned: false, asking: false }
    }

    /// Feeds the job's last page out; false if there is no job.
    fn eject(&mut self) -> bool {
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

impl Pc<'_> {
    /// The name of the host file that a printer's paper goes to.
    pub fn capture_name(&self, port: Port) -> String {
        self.printers[port as usize].capture.name()
    }

    pub(super) fn send_to_printer(&mut self, port: Port, bytes: &[u8]) -> Result<(), Failure> {
        let printer = &mut self.printers[port as usize];
        if std::mem::take(&mut printer.abandoned) {
            return Err(DiskError::PrinterFault(port).into());
        }
        printer.epson.print(bytes, &mut printer.spool);
        printer.last = printer.spool.chars().next_back().or(printer.last);
        if printer.spool.len() >= SPOOL_BYTES {
            self.despool(port, false)?;
        }
        Ok(())
    }

    pub(super) fn end_print_job(&mut self, port: Port) -> Result<(), Failure> {
        self.send_to_printer(port, &[])?;
        if self.printers[port as usize].eject() {
            self.despool(port, true)?;
            self.notify(format!("Printed to {}", self.capture_name(port)));
        }
        Ok(())
    }

    /// Shift+PrtSc. The screen joins a job in progress, as it did on paper.
    pub(super) fn print_screen(&mut self) -> Result<(), Stop> {
        let printer = &mut self.printers[Port::Lpt1 as usize];
        if printer.asking || printer.abandoned {
            return Ok(());
        }
        printer.spool += &self.screen.text();
        printer.last = Some('\n');
        self.end_print_job(Port::Lpt1).or_stop().map(drop)
    }

    /// Puts on disk whatever has been printed, before the machine waits.
    pub(super) fn flush_printers(&mut self) -> Result<(), Stop> {
        for port in Port::BOTH {
            let printer = &self.printers[port as usize];
            if !printer.spool.is_empty() && !printer.asking {
                self.printers[port as usize].abandoned =
                    self.despool(port, false).or_stop()?.is_err();
            }
        }
        Ok(())
    }

    /// Ends the jobs that power-off cut short. There is nobody left to ask about a fault.
    pub(super) fn park_printers(&mut self) {
        for port in Port::BOTH {
            let printer = &mut self.printers[port as usize];
            if (printer.eject() || !printer.spool.is_empty())
                && let Err(error) = printer.capture.add(&printer.spool, true)
            {
                let (name, flag) = (printer.capture.name(), port as usize + 1);
                let cause = DiskError::describe(&error);
                self.complain(format!(
                    "cannot print to {name}: {cause}; name another file with --lpt{flag}"
                ));
            }
        }
    }

    fn despool(&mut self, port: Port, ends_job: bool) -> Result<(), Failure> {
        loop {
            let printer = &mut self.printers[port as usize];
            let Err(error) = printer.capture.add(&printer.spool, ends_job) else {
                printer.spool.clear();
                return Ok(());
            };
            printer.asking = true;
            let retry = self.ask_to_retry(port, &error);
            let printer = &mut self.printers[port as usize];
            printer.asking = false;
            if matches!(retry, Ok(false) | Err(Stop::Break)) {
                printer.eject();
                printer.spool.clear();
            }
            if !retry? {
                return Err(DiskError::PrinterFault(port).into());
            }
        }
    }

    /// DOS's critical error, in a box that leaves the program's screen as it was. Abort, Ignore
    /// and Fail all give up the job alone, so the program keeps its work.
    fn ask_to_retry(&mut self, port: Port, error: &io::Error) -> Result<bool, Stop> {
        const WIDTH: usize = 72;
        let picture = self.screen.clone();
        let area = Rect::centred(ROWS / 2 - 2, 6, WIDTH + 4);
        let lines = [
            format!("Write fault error writing device {}", port.name()),
            self.capture_name(port),
            DiskError::describe(error),
            "Abort, Retry, Ignore, Fail? ".into(),
        ];
        self.screen.panel(area, Border::Double, Attribute::BRIGHT);
        for (row, line) in (area.top + 1..).zip(lines) {
            let line: String = line.chars().take(WIDTH).collect();
            let end = self.screen.put(row, area.left + 2, Attribute::BRIGHT, &line);
            self.screen.move_cursor(row, end);
        }
        self.screen.show_cursor(true);
        let answer = loop {
            match self.read_keyboard().map(|key| (key, key.letter())) {
                Ok((_, Some('R'))) => break Ok(true),
                Ok((Key::ESC, _) | (_, Some('A' | 'I' | 'F'))) => break Ok(false),
                Ok(_) => {}
                Err(Stop::PowerOff) => return Err(Stop::PowerOff),
                Err(stop) => break Err(stop),
            }
        };
        self.screen = picture;
        answer
    }
}
