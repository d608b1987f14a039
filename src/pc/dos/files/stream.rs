//! Open inputs and outputs, which are the same for files, devices and pipes.

use std::io::{BufWriter, Read, Seek};

use crate::pc::disk::Draft;
use crate::pc::printer::{CodePreserver, OpenPrinter};
use crate::pc::text::Transcoder;
use crate::pc::{DiskError, ScratchFile};

/// How many bytes are read or written at a time. Between chunks, the window is kept alive and
/// Ctrl+Break is checked for.
pub(in crate::pc) const CHUNK: usize = 64 * 1024;

/// An input that is read a piece at a time, so that its size does not matter.
pub struct Input {
    source: Box<dyn Read>,
    transcoder: Option<Transcoder>,
    printer_codes: Option<CodePreserver>,
}

impl Input {
    /// An input that is already at its end.
    pub fn empty() -> Self {
        Self::binary(std::io::empty())
    }

    /// Makes a Ctrl-Z an ordinary character, and not the end of a text.
    pub(in crate::pc) fn read_past_end_of_file(&mut self) {
        if let Some(transcoder) = &mut self.transcoder {
            transcoder.keeps_ctrl_z = true;
        }
    }

    /// An input that passes on its bytes unchanged.
    pub fn binary(source: impl Read + 'static) -> Self {
        Self { source: Box::new(source), transcoder: None, printer_codes: None }
    }

    /// Makes an input that converts text in any encoding to CP437 with CR LF line ends, and stops
    /// at a Ctrl-Z.
    pub fn text(source: impl Read + 'static) -> Self {
        Self { transcoder: Some(Transcoder::default()), ..Self::binary(source) }
    }

    /// Makes a text input leave a printer's codes and bare carriage returns as they are.
    pub fn keep_printer_codes(&mut self) {
        self.printer_codes = Some(CodePreserver::default());
    }

    /// A sentence that says how many characters have become `?` so far, if any have.
    pub fn notice(&self) -> Option<String> {
        self.transcoder.as_ref()?.notice()
    }

    /// Reads the next piece of the input. An empty piece means that the input has ended.
    pub fn next_chunk(&mut self) -> Result<Vec<u8>, DiskError> {
        loop {
            let mut chunk = Vec::with_capacity(CHUNK);
            self.source.by_ref().take(CHUNK as u64).read_to_end(&mut chunk)?;
            let Some(transcoder) = &mut self.transcoder else {
                return Ok(chunk);
            };
            let mut convert = |text: &[u8]| transcoder.convert(text, chunk.len() < CHUNK);
            let converted = match &mut self.printer_codes {
                Some(codes) => codes.around(&chunk, convert),
                None => convert(&chunk),
            };
            if !converted.is_empty() || transcoder.ended {
                return Ok(converted);
            }
        }
    }
}

/// An open output. A file changes only when its output is given to `Pc::close`. If the output is
/// dropped instead, the old file stays as it was.
pub struct Output(pub(in crate::pc) Sink);

/// Where an output's bytes go.
pub(in crate::pc) enum Sink {
    Nothing,
    Console,
    Printer(OpenPrinter),
    File(Box<dyn Draft>),
    Pipe(BufWriter<Box<dyn ScratchFile>>),
}

impl Output {
    /// Turns a pipe into an input that reads what was written. Any other output gives an empty
    /// input.
    pub fn into_input(self) -> Result<Input, DiskError> {
        let Sink::Pipe(writer) = self.0 else {
            return Ok(Input::empty());
        };
        let mut file = writer.into_inner().map_err(|error| error.into_error())?;
        file.rewind()?;
        Ok(Input::binary(file))
    }
}

/// Standard output while it is redirected. After a fault, the rest of the output is dropped.
pub(in crate::pc) struct RedirectedOutput {
    pub output: Output,
    pub fault: Option<DiskError>,
}

/// Standard input while it is redirected.
pub(in crate::pc) struct RedirectedInput {
    pub input: Input,
    pub unread: std::vec::IntoIter<u8>,
}
