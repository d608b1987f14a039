//! Printer echo: after Ctrl+PrtSc, what the console shows is also printed on LPT1.

use crate::pc::{Pc, Port, Result, cp437, text};

impl Pc<'_> {
    /// Switches printer echo on or off, and tells the user which it now is.
    pub fn toggle_printer_echo(&mut self) -> Result<()> {
        self.flush_transcript()?;
        let was_on = self.console.echoes_to_printer;
        // The DOS prompt has already been echoed to the printer. Its line is ended, so that the
        // next printout does not start on it.
        if was_on && self.screen.cursor().1 > 1 {
            self.echo_to_printer("\n")?;
        }
        self.console.echoes_to_printer = !was_on;
        self.announce_echo();
        Ok(())
    }

    /// Sends a line that the user typed to the printer echo. Line editors draw straight on the
    /// screen and bypass the console, so the line would otherwise be missing.
    pub fn echo_typed_line(&mut self, line: &str) {
        if self.console.echoes_to_printer {
            self.console.transcript += line;
        }
    }

    /// Hands the text that the console has shown to the frontend, and to the printer if echo is on.
    pub(in crate::pc) fn flush_transcript(&mut self) -> Result<()> {
        let transcript = std::mem::take(&mut self.console.transcript);
        self.frontend.transcribe(&transcript);
        self.echo_to_printer(&transcript)
    }

    fn echo_to_printer(&mut self, shown: &str) -> Result<()> {
        if !self.console.echoes_to_printer || shown.is_empty() {
            return Ok(());
        }
        // A symbol on the screen, such as ♀, would be a form feed or another code to the printer.
        let is_code = |c| cp437::glyph(c).is_some_and(cp437::is_control_code);
        let bytes = text::to_dos(&shown.replace(is_code, "?"));
        if let Err(error) = self.send_to_printer(Port::Lpt1, &bytes) {
            // The user has aborted the printing, so echo is switched off. Otherwise the printer's
            // error would come back at every line.
            self.console.echoes_to_printer = false;
            self.announce_echo();
            error.into_message()?;
        }
        Ok(())
    }

    fn announce_echo(&mut self) {
        self.notify(match self.console.echoes_to_printer {
            true => format!("Printer echo is on, to {}", self.paper_name(Port::Lpt1)),
            false => "Printer echo is off".into(),
        });
    }
}
