//! Standard input and output, and their redirection.

use crate::pc::dos::console::teletype::Paging;
use crate::pc::dos::files::stream::{RedirectedInput, RedirectedOutput, Sink};
use crate::pc::{Attribute, DiskError, Error, Input, Key, Output, Pc, Result, Sound, text};

impl Pc<'_> {
    /// Writes text to standard output. `\n` ends a line; nothing in it acts as a control code.
    pub fn print(&mut self, text: &str) -> Result<()> {
        self.console.abandon_sequence();
        self.write(&text::to_dos(text))
    }

    pub fn print_line(&mut self, text: &str) -> Result<()> {
        self.print(&format!("{text}\n"))
    }

    /// As [`Pc::print`], in colour if it goes to the screen.
    pub fn print_in(&mut self, attribute: Attribute, text: &str) -> Result<()> {
        let usual = self.console.attribute;
        for piece in text.split_inclusive('\n') {
            let line = piece.trim_end_matches('\n');
            self.console.attribute = attribute;
            let printed = self.print(line);
            self.console.attribute = usual;
            printed?;
            self.print(&piece[line.len()..])?;
        }
        Ok(())
    }

    /// As [`Pc::print`], but to the screen even when output is redirected, like DOS's standard
    /// error.
    pub fn alert(&mut self, text: &str) -> Result<()> {
        self.console.abandon_sequence();
        self.write_console(&text::to_dos(text))
    }

    /// Writes CP437 bytes to standard output as they are, ANSI sequences included.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let Some(mut redirected) = self.stdout.take() else {
            return self.write_console(bytes);
        };
        let mut written = match redirected.fault {
            None => self.write_to(&mut redirected.output, bytes),
            Some(_) => self.poll(),
        };
        // The program goes on, and whoever redirected its output reports the fault afterwards.
        if let Err(Error::Disk(fault)) = written {
            redirected.fault = Some(fault);
            written = Ok(());
        }
        self.stdout = Some(redirected);
        written
    }

    /// The colours in which the console is now writing.
    pub fn console_attribute(&self) -> Attribute {
        self.console.attribute
    }

    /// Whether standard output goes to the screen.
    pub fn prints_to_screen(&self) -> bool {
        self.stdout.as_ref().is_none_or(|redirected| matches!(redirected.output.0, Sink::Console))
    }

    /// Whether standard output goes to a printer.
    pub fn prints_to_paper(&self) -> bool {
        self.stdout.as_ref().is_some_and(|stdout| matches!(stdout.output.0, Sink::Printer(_)))
    }

    /// Blanks the screen in the console's present colours, as `CLS` does.
    pub fn clear_console(&mut self) {
        self.screen.clear(self.console.attribute);
    }

    /// Resets the console as at power-on, with or without ANSI.SYS.
    pub fn reset_console(&mut self, ansi: bool) {
        self.console = Default::default();
        self.console.ansi = ansi;
        self.screen = Default::default();
    }

    /// Switches the whole display between colour and monochrome, until the next boot.
    pub fn show_colours(&mut self, shown: bool) {
        self.console.shows_colours = shown;
    }

    pub fn has_ansi(&self) -> bool {
        self.console.ansi
    }

    /// Runs `work` with standard output going to `output`, and gives `output` back to be closed,
    /// or the fault that cut it short.
    pub fn with_output<T>(
        &mut self,
        mut output: Output,
        work: impl FnOnce(&mut Self) -> T,
    ) -> (T, Result<Output, DiskError>) {
        if let Sink::Printer(printer) = &mut output.0 {
            printer.share_page();
        }
        let outer = self.stdout.replace(RedirectedOutput { output, fault: None });
        let result = work(self);
        let output = match std::mem::replace(&mut self.stdout, outer) {
            Some(RedirectedOutput { output, fault }) => fault.map_or(Ok(output), Err),
            None => Err(DiskError::Other("the output was lost in a program fault".into())),
        };
        (result, output)
    }

    /// Runs `work` with standard input coming from `input`.
    pub fn with_input<T>(&mut self, input: Input, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.stdin.replace(RedirectedInput { input, unread: Vec::new().into_iter() });
        let result = work(self);
        self.stdin = outer;
        result
    }

    /// Makes a Ctrl-Z in redirected input an ordinary key, and not the end of the input.
    pub fn read_past_end_of_file(&mut self) {
        if let Some(redirected) = &mut self.stdin {
            redirected.input.read_past_end_of_file();
        }
    }

    pub fn input_is_redirected(&self) -> bool {
        self.stdin.is_some()
    }

    /// The next piece of redirected input; empty at its end, or if there is none.
    pub fn read_redirected(&mut self) -> Result<Vec<u8>> {
        self.poll()?;
        match &mut self.stdin {
            Some(redirected) if redirected.unread.len() > 0 => {
                Ok(redirected.unread.by_ref().collect())
            }
            Some(redirected) => Ok(redirected.input.next_chunk()?),
            None => Ok(Vec::new()),
        }
    }

    /// Returns the next character of redirected input as a key, if any is left. The CR that ends a
    /// line becomes Enter.
    pub(in crate::pc) fn redirected_key(&mut self) -> Result<Option<Key>> {
        if self.stdin.is_some() {
            self.poll()?;
        }
        while let Some(redirected) = &mut self.stdin {
            match redirected.unread.next() {
                Some(b'\n') => {}
                // A character that CP437 lacks is read as `?`. Once that has happened, no `?` in
                // this input may act as a wildcard.
                Some(b'?') if redirected.input.notice().is_some() => {
                    return Ok(Some(Key::marked(b'?')));
                }
                Some(byte) => return Ok(Some(Key::from_byte(byte))),
                None => match redirected.input.next_chunk() {
                    Ok(chunk) if !chunk.is_empty() => redirected.unread = chunk.into_iter(),
                    _ => break,
                },
            }
        }
        Ok(None)
    }

    pub(in crate::pc) fn write_console(&mut self, bytes: &[u8]) -> Result<()> {
        for &byte in bytes {
            match self.paging {
                Paging::Off => self.console.write(&mut self.screen, byte),
                Paging::On { .. } => self.write_paged(byte)?,
                Paging::Stopped => break,
            }
            if let Some(delay) = self.pace.as_mut().and_then(|pace| pace.delay_after(byte)) {
                self.hold(delay)?;
            }
        }
        self.flush_transcript()?;
        for _ in 0..std::mem::take(&mut self.console.bells) {
            self.play(Sound::Beep);
        }
        self.poll()
    }

    /// Moves the cursor to the start of the next line, scrolling if it must, with no pause.
    pub fn feed_line(&mut self) {
        for byte in *b"\r\n" {
            self.console.write(&mut self.screen, byte);
        }
    }
}
