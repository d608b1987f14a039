//! Print jobs on their way to the paper, and the question that DOS asks when they cannot get there.

use std::io;

use crate::pc::screen::ROWS;
use crate::pc::{Attribute, Border, DiskError, Error, Key, Pc, Port, Rect, Result};

/// A long job goes to the paper whenever this many bytes are waiting.
const SPOOL_BYTES: usize = 64 * 1024;

impl Pc<'_> {
    /// The name of the host file that a printer's paper goes to.
    pub fn paper_name(&self, port: Port) -> String {
        self.printers[port as usize].paper.name()
    }

    pub(in crate::pc) fn send_to_printer(&mut self, port: Port, bytes: &[u8]) -> Result<()> {
        let printer = &mut self.printers[port as usize];
        if std::mem::take(&mut printer.abandoned) {
            return Err(DiskError::PrinterFault(port).into());
        }
        printer.epson.print(bytes, &mut printer.spool);
        printer.last = printer.spool.chars().next_back().or(printer.last);
        if printer.spool.len() >= SPOOL_BYTES {
            self.empty_spool(port, false)?;
        }
        Ok(())
    }

    pub(in crate::pc) fn end_print_job(&mut self, port: Port) -> Result<()> {
        self.send_to_printer(port, &[])?;
        if self.printers[port as usize].eject() {
            self.empty_spool(port, true)?;
            self.notify(format!("Printed to {}", self.paper_name(port)));
        }
        Ok(())
    }

    /// Prints the screen, for Shift+PrtSc. If a job is in progress, the screen is added to it.
    pub(in crate::pc) fn print_screen(&mut self) -> Result<()> {
        let printer = &mut self.printers[Port::Lpt1 as usize];
        if printer.asking || printer.abandoned {
            return Ok(());
        }
        printer.spool += &self.screen.text();
        printer.last = Some('\n');
        // The user has already been asked about any fault.
        self.end_print_job(Port::Lpt1).or_else(|error| error.into_message().map(drop))
    }

    /// Puts on paper whatever has been printed. This is done before every wait.
    pub(in crate::pc) fn flush_printers(&mut self) -> Result<()> {
        for port in Port::BOTH {
            let printer = &self.printers[port as usize];
            if !printer.spool.is_empty()
                && !printer.asking
                && let Err(error) = self.empty_spool(port, false)
            {
                error.into_message()?;
                self.printers[port as usize].abandoned = true;
            }
        }
        Ok(())
    }

    /// Ends the jobs that power-off cut short. There is nobody left to ask about a fault.
    pub(in crate::pc) fn end_open_print_jobs(&mut self) {
        for port in Port::BOTH {
            let printer = &mut self.printers[port as usize];
            if (printer.eject() || !printer.spool.is_empty())
                && let Err(error) = printer.paper.add(&printer.spool, true)
            {
                let (name, flag) = (printer.paper.name(), port as usize + 1);
                let cause = DiskError::describe(&error);
                self.report_host_fault(format!(
                    "cannot print to {name}: {cause}; name another file with --lpt{flag}"
                ));
            }
        }
    }

    fn empty_spool(&mut self, port: Port, ends_job: bool) -> Result<()> {
        loop {
            let printer = &mut self.printers[port as usize];
            let Err(error) = printer.paper.add(&printer.spool, ends_job) else {
                printer.spool.clear();
                return Ok(());
            };
            printer.asking = true;
            let retry = self.ask_to_retry(port, &error);
            let printer = &mut self.printers[port as usize];
            printer.asking = false;
            if matches!(retry, Ok(false) | Err(Error::Break)) {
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
    fn ask_to_retry(&mut self, port: Port, error: &io::Error) -> Result<bool> {
        const WIDTH: usize = 72;
        let picture = self.screen.clone();
        let area = Rect::centred(ROWS / 2 - 2, 6, WIDTH + 4);
        let lines = [
            format!("Write fault error writing device {}", port.name()),
            self.paper_name(port),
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
                Err(Error::PowerOff) => return Err(Error::PowerOff),
                Err(stop) => break Err(stop),
            }
        };
        self.screen = picture;
        answer
    }
}
