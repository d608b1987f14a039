//! Sending print jobs to their output file, and asking "Abort, Retry?" when it cannot be written.

use std::io;

use super::OpenPrinter;
use crate::pc::display::screen::ROWS;
use crate::pc::{Attribute, Border, DiskError, Error, Key, Pc, Port, Rect, Result, Sound, Tone};

/// A long job is written to its output file whenever this many bytes are waiting.
const SPOOL_BYTES: usize = 64 * 1024;
/// The sound of printing two lines.
const RASP: Sound = Sound::Effect(&[
    Tone::new(190, 240),
    Tone::new(70, 50),
    Tone::rest(30),
    Tone::new(205, 170),
    Tone::new(70, 110),
]);

impl Pc<'_> {
    /// The name of the file that a printer's paper goes to.
    pub fn paper_name(&self, port: Port) -> String {
        self.printers[port as usize].paper.name()
    }

    /// Takes out any page, and puts both printers back as they were at power-on.
    pub fn reset_printers(&mut self) {
        self.printers.iter_mut().for_each(|printer| printer.epson.reset());
    }

    pub(in crate::pc) fn write_printer(
        &mut self,
        to: &mut OpenPrinter,
        bytes: &[u8],
    ) -> Result<()> {
        if std::mem::take(&mut to.starts_job) {
            self.printers[to.port as usize].epson.start_job();
        }
        self.send_to_printer(to.port, bytes)
    }

    pub(in crate::pc) fn close_printer(&mut self, connection: OpenPrinter) -> Result<()> {
        self.end_printing(connection.port)
    }

    /// Prints where the print head is, whether or not a job is in progress.
    pub(in crate::pc) fn send_to_printer(&mut self, port: Port, bytes: &[u8]) -> Result<()> {
        let printer = &mut self.printers[port as usize];
        if std::mem::take(&mut printer.abandoned) {
            return Err(DiskError::PrinterFault(port).into());
        }
        printer.epson.print(bytes);
        printer.waiting += bytes.len();
        if printer.waiting >= SPOOL_BYTES {
            self.empty_spool(port)?;
        }
        Ok(())
    }

    /// Ends a job or a command's redirected text, and says where it went.
    fn end_printing(&mut self, port: Port) -> Result<()> {
        self.send_to_printer(port, &[])?;
        if self.printers[port as usize].epson.finish() {
            self.empty_spool(port)?;
            self.printers[port as usize].paper.end_job();
            self.play(RASP);
            self.notify(format!("Printed to {}", self.paper_name(port)));
        }
        let printer = &mut self.printers[port as usize];
        let left_out = printer.epson.take_left_out();
        if std::mem::take(&mut printer.epson.has_drawn) && !printer.paper.keeps_pictures() {
            let flag = port as usize + 1;
            self.alert(&format!("A text file cannot hold pictures. Use --lpt{flag} name.pdf.\n"))?;
        }
        if !left_out.is_empty() {
            let things = left_out.join(", ");
            self.alert(&format!("Left out, as an FX-80 cannot print it: {things}\n"))?;
        }
        Ok(())
    }

    /// Prints the screen, for Shift+PrtSc. If a job is in progress, the screen is added to it.
    pub(in crate::pc) fn print_screen(&mut self) -> Result<()> {
        let printer = &mut self.printers[Port::Lpt1 as usize];
        if printer.asking || printer.abandoned {
            return Ok(());
        }
        printer.epson.print_screen(&self.screen.text());
        // A printer fault is ignored here, because the user has already been asked whether to
        // retry.
        self.end_printing(Port::Lpt1).or_else(|error| error.into_message().map(drop))
    }

    /// Writes whatever has been printed to the printers' output files. This is done before every
    /// wait for a key.
    pub(in crate::pc) fn flush_printers(&mut self) -> Result<()> {
        for port in Port::BOTH {
            let printer = &mut self.printers[port as usize];
            let holds_line = printer.epson.holds_line();
            printer.epson.print_held_line();
            if (printer.waiting > 0 || holds_line)
                && !printer.asking
                && let Err(error) = self.empty_spool(port)
            {
                error.into_message()?;
                self.printers[port as usize].abandoned = true;
            }
        }
        Ok(())
    }

    /// Ejects the last page from each printer at power-off, when it is too late to ask the user to
    /// retry after an error.
    pub(in crate::pc) fn end_open_print_jobs(&mut self) {
        for port in Port::BOTH {
            let printer = &mut self.printers[port as usize];
            printer.epson.print_held_line();
            printer.epson.eject();
            if let Err(error) = printer.store() {
                let (name, flag) = (printer.paper.name(), port as usize + 1);
                let cause = DiskError::describe(&error);
                self.report_system_fault(format!(
                    "cannot print to {name}: {cause}; name another file with --lpt{flag}"
                ));
            }
        }
    }

    fn empty_spool(&mut self, port: Port) -> Result<()> {
        while let Err(error) = self.printers[port as usize].store() {
            self.printers[port as usize].asking = true;
            let retry = self.ask_to_retry(port, &error);
            let printer = &mut self.printers[port as usize];
            printer.asking = false;
            if matches!(retry, Ok(false) | Err(Error::Break)) {
                printer.give_up();
            }
            if !retry? {
                return Err(DiskError::PrinterFault(port).into());
            }
        }
        Ok(())
    }

    /// Shows DOS's "Abort, Retry" question for a printer error, in a box that leaves the program's
    /// screen as it was, and returns true for Retry. Abort, Ignore and Fail all give up only the
    /// print job, so the program keeps its work.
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
