//! Reading and writing, the same for files and devices.

use std::fs::File;
use std::io::{BufWriter, Read, Seek, Write};

use jiff::civil::DateTime;

use super::disk::{Device, DosPath, FileReader, Replacement, Target};
use super::printer::Port;
use super::text::{self, Text, Transcoder};
use super::{DiskError, Failure, Fingerprint, Pc};

const CHUNK: usize = 64 * 1024;
const MEGABYTE: u64 = 1024 * 1024;

/// Something open for reading a piece at a time, in flat memory.
pub struct Input {
    source: Box<dyn Read>,
    transcoder: Option<Transcoder>,
}

impl Input {
    /// The bytes as they are.
    pub fn binary(source: impl Read + 'static) -> Self {
        Self { source: Box::new(source), transcoder: None }
    }

    /// Text in any encoding, given as CP437 with CR LF line ends, up to a Ctrl-Z.
    pub fn text(source: impl Read + 'static) -> Self {
        Self { source: Box::new(source), transcoder: Some(Transcoder::default()) }
    }

    /// A sentence on the characters that could not be kept so far, if any.
    pub fn notice(&self) -> Option<String> {
        self.transcoder.as_ref()?.notice()
    }

    /// The next piece; empty at the end.
    pub fn next_chunk(&mut self) -> Result<Vec<u8>, DiskError> {
        loop {
            let mut chunk = Vec::with_capacity(CHUNK);
            self.source.by_ref().take(CHUNK as u64).read_to_end(&mut chunk)?;
            let Some(transcoder) = &mut self.transcoder else {
                return Ok(chunk);
            };
            let converted = transcoder.convert(&chunk, chunk.len() < CHUNK);
            if !converted.is_empty() || transcoder.has_ended() {
                return Ok(converted);
            }
        }
    }
}

/// Something open for writing. A file is replaced by [`Pc::close`]; until then, and if this is
/// dropped instead, the old one stays whole.
pub struct Output(Sink);

enum Sink {
    Nothing,
    Console,
    Printer(Port),
    File(Replacement),
    Pipe(BufWriter<File>),
}

impl Output {
    /// A nameless temporary file, to be read back with [`Output::into_input`].
    pub fn pipe() -> Result<Self, DiskError> {
        Ok(Self(Sink::Pipe(BufWriter::new(tempfile::tempfile()?))))
    }

    /// What was written to a pipe; anything else gives no input.
    pub fn into_input(self) -> Result<Input, DiskError> {
        let Sink::Pipe(writer) = self.0 else {
            return Ok(Input::binary(std::io::empty()));
        };
        let mut file = writer.into_inner().map_err(|error| error.into_error())?;
        file.rewind()?;
        Ok(Input::binary(file))
    }

    /// Gives a file the host permissions of `original`, so that a private file's backup is private.
    pub fn protect_like(&self, original: &FileReader) {
        if let Sink::File(file) = &self.0 {
            file.protect_like(original);
        }
    }

    pub(super) fn is_console(&self) -> bool {
        matches!(self.0, Sink::Console)
    }
}

impl Pc<'_> {
    /// Opens a device, or starts a file's replacement.
    pub fn create(&mut self, target: &Target) -> Result<Output, DiskError> {
        Ok(Output(match target {
            Target::File(path) => Sink::File(self.disk.replace(path)?),
            Target::Device(Device::Nul) => Sink::Nothing,
            Target::Device(Device::Con) => Sink::Console,
            Target::Device(Device::Printer(port)) => Sink::Printer(*port),
            Target::Device(Device::Absent(name)) => return Err(DiskError::NoDevice(name)),
        }))
    }

    /// As [`Pc::create`], but what is written goes after what a file already holds.
    pub fn append(&mut self, target: &Target) -> Result<Output, DiskError> {
        match target {
            Target::File(path) => Ok(Output(Sink::File(self.disk.extend(path)?))),
            Target::Device(_) => self.create(target),
        }
    }

    /// Writes bytes as they are; devices take CP437.
    pub fn write_to(&mut self, output: &mut Output, bytes: &[u8]) -> Result<(), Failure> {
        for chunk in bytes.chunks(CHUNK) {
            match &mut output.0 {
                Sink::Nothing => {}
                Sink::Console => self.write_console(chunk)?,
                Sink::Printer(port) => self.send_to_printer(*port, chunk)?,
                Sink::File(file) => file.write_all(chunk).map_err(DiskError::from)?,
                Sink::Pipe(file) => file.write_all(chunk).map_err(DiskError::from)?,
            }
            self.poll()?;
        }
        Ok(())
    }

    /// Puts a file in place, or ends a print job.
    pub fn close(&mut self, output: Output) -> Result<(), Failure> {
        self.close_dated(output, self.clock.now())
    }

    /// As [`Pc::close`], for a copy that keeps its original's date.
    pub fn close_dated(&mut self, output: Output, date: DateTime) -> Result<(), Failure> {
        match output.0 {
            Sink::File(file) => Ok(file.commit(date)?),
            Sink::Printer(port) => self.end_print_job(port),
            Sink::Nothing | Sink::Console | Sink::Pipe(_) => Ok(()),
        }
    }

    /// Replaces a file with `bytes`, or sends them to a device as one job.
    pub fn save(&mut self, target: &Target, bytes: &[u8]) -> Result<(), Failure> {
        let mut output = self.create(target)?;
        self.write_to(&mut output, bytes)?;
        self.close(output)
    }

    /// Replaces a small file without polling, so that Ctrl+Break or a closing window cannot come
    /// between a finished entry and its place on disk.
    pub fn save_at_once(&mut self, path: &DosPath, bytes: &[u8]) -> Result<(), DiskError> {
        let mut file = self.disk.replace(path)?;
        file.write_all(bytes)?;
        file.commit(self.clock.now())
    }

    /// As [`Pc::save`], for text whose lines end with `\n` and whose pages end with a form feed.
    /// Nothing else in it acts as a control code.
    pub fn save_text(&mut self, target: &Target, text: &str) -> Result<(), Failure> {
        self.save(target, &text::to_dos(text))
    }

    /// Copies a file of any size with its date and permissions, and says what it held.
    pub fn back_up(&mut self, from: &DosPath, to: &DosPath) -> Result<Fingerprint, Failure> {
        let (original, date) = (self.disk.open(from)?, self.disk.entry(from)?.modified);
        let mut output = self.create(&to.clone().into())?;
        output.protect_like(&original);
        let mut input = Input::binary(original);
        let mut content = Fingerprint::of(&[]);
        loop {
            let piece = input.next_chunk()?;
            if piece.is_empty() {
                return self.close_dated(output, date).map(|()| content);
            }
            content = content.with(&piece);
            self.write_to(&mut output, &piece)?;
        }
    }

    /// A whole file's bytes. One over the limit is refused unread.
    pub fn load(&mut self, path: &DosPath, limit_megabytes: u64) -> Result<Vec<u8>, Failure> {
        let too_large = DiskError::TooLarge { limit_megabytes };
        let limit = limit_megabytes * MEGABYTE;
        let mut file: FileReader = self.disk.open(path)?;
        if file.size() > limit {
            return Err(too_large.into());
        }
        let mut bytes = Vec::with_capacity(file.size() as usize);
        while file.by_ref().take(MEGABYTE).read_to_end(&mut bytes).map_err(DiskError::from)? > 0 {
            if bytes.len() as u64 > limit {
                return Err(too_large.into());
            }
            self.poll()?;
        }
        Ok(bytes)
    }

    /// A user's text file, however it was saved. Show its notices.
    pub fn load_text(&mut self, path: &DosPath, limit_megabytes: u64) -> Result<Text, Failure> {
        Ok(text::decode(&self.load(path, limit_megabytes)?).map_err(DiskError::NotText)?)
    }
}
