//! Reading and writing files and devices.

use std::io::{BufWriter, Read, Write};

use jiff::civil::DateTime;

use super::stream::{CHUNK, Sink};
use crate::pc::disk::WriteMode;
use crate::pc::printer::OpenPrinter;
use crate::pc::text::{self, Encoding, LikelyOrigin, Text};
use crate::pc::{Device, DiskError, DosPath, FileOrDevice, Fingerprint, Input, Output, Pc, Result};

const MEGABYTE: u64 = 1024 * 1024;

impl Pc<'_> {
    /// Opens a file or `NUL` for reading.
    pub fn open(&self, target: &FileOrDevice) -> Result<Box<dyn Read>, DiskError> {
        match target {
            FileOrDevice::File(path) => Ok(Box::new(self.disk.open(path)?)),
            FileOrDevice::Device(Device::Nul) => Ok(Box::new(std::io::empty())),
            FileOrDevice::Device(Device::Absent(name)) => Err(DiskError::NoDevice(name)),
            FileOrDevice::Device(_) => Err(DiskError::AccessDenied("that device cannot be read")),
        }
    }

    /// Opens a file or a device for writing. A file is replaced only when the output is closed.
    pub fn create(&mut self, target: &FileOrDevice) -> Result<Output, DiskError> {
        Ok(Output(match target {
            FileOrDevice::File(path) => Sink::File(self.disk.draft(path, WriteMode::Replace)?),
            FileOrDevice::Device(Device::Nul) => Sink::Nothing,
            FileOrDevice::Device(Device::Con) => Sink::Console,
            FileOrDevice::Device(Device::Printer(port)) => Sink::Printer(OpenPrinter::to(*port)),
            FileOrDevice::Device(Device::Absent(name)) => return Err(DiskError::NoDevice(name)),
        }))
    }

    /// As [`Pc::create`], for a file that is made from `sources`. It is private if any of them is.
    pub fn create_copy(
        &mut self,
        target: &FileOrDevice,
        sources: &[FileOrDevice],
    ) -> Result<Output, DiskError> {
        let is_private = |it: &FileOrDevice| matches!(it, FileOrDevice::File(file) if self.disk.is_private(file));
        match target {
            FileOrDevice::File(path) if sources.iter().any(is_private) => {
                Ok(Output(Sink::File(self.disk.draft(path, WriteMode::Private)?)))
            }
            _ => self.create(target),
        }
    }

    /// As [`Pc::create`], but what is written goes after what a file already holds.
    pub fn append(&mut self, target: &FileOrDevice) -> Result<Output, DiskError> {
        match target {
            FileOrDevice::File(path) => {
                Ok(Output(Sink::File(self.disk.draft(path, WriteMode::Append)?)))
            }
            FileOrDevice::Device(_) => self.create(target),
        }
    }

    /// A nameless temporary file, to be read back with [`Output::into_input`].
    pub fn pipe(&self) -> Result<Output, DiskError> {
        Ok(Output(Sink::Pipe(BufWriter::new(self.store.scratch_file()?))))
    }

    /// Writes bytes to an open output without converting them. Text for a device must be in CP437.
    pub fn write_to(&mut self, output: &mut Output, bytes: &[u8]) -> Result<()> {
        for chunk in bytes.chunks(CHUNK) {
            match &mut output.0 {
                Sink::Nothing => {}
                Sink::Console => self.write_console(chunk)?,
                Sink::Printer(printer) => self.write_printer(printer, chunk)?,
                Sink::File(file) => file.write_all(chunk).map_err(DiskError::from)?,
                Sink::Pipe(file) => file.write_all(chunk).map_err(DiskError::from)?,
            }
            self.poll()?;
        }
        Ok(())
    }

    /// Runs `work`, which handles many files, with each directory read only once and not once for
    /// each file. Directories are read afresh after every wait for a key or a lock.
    pub fn on_many_files<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if std::mem::replace(&mut self.disk.keeps_listings, true) {
            return work(self);
        }
        self.disk.forget_listings();
        let outcome = work(self);
        self.disk.keeps_listings = false;
        self.disk.forget_listings();
        outcome
    }

    /// Finishes an output: a file is replaced by what was written, or a print job ends.
    pub fn close(&mut self, output: Output) -> Result<()> {
        self.close_dated(output, self.clock.now())
    }

    /// As [`Pc::close`], for a copy that keeps its original's date.
    pub fn close_dated(&mut self, output: Output, date: DateTime) -> Result<()> {
        match output.0 {
            Sink::File(mut draft) => {
                self.wait_for_turn(|_| draft.try_lock().then_some(()))?;
                Ok(draft.commit(date)?)
            }
            Sink::Printer(printer) => self.close_printer(printer),
            Sink::Nothing | Sink::Console | Sink::Pipe(_) => Ok(()),
        }
    }

    /// Replaces a file with `bytes`, or sends them to a device as one job.
    pub fn save(&mut self, target: &FileOrDevice, bytes: &[u8]) -> Result<()> {
        let mut output = self.create(target)?;
        self.write_to(&mut output, bytes)?;
        self.close(output)
    }

    /// Replaces a small file without checking for keys, so that Ctrl+Break or a closing window
    /// cannot interrupt the saving of something that the user has just entered.
    pub fn save_at_once(&mut self, path: &DosPath, bytes: &[u8]) -> Result<(), DiskError> {
        self.write_at_once(path, WriteMode::Replace, bytes)
    }

    /// As [`Pc::save_at_once`], for keys, tokens or secret orders. The computer's other users
    /// cannot read the file, nor any copy that `COPY` makes of it.
    pub fn save_private(&mut self, path: &DosPath, bytes: &[u8]) -> Result<(), DiskError> {
        self.write_at_once(path, WriteMode::Private, bytes)
    }

    /// As [`Pc::save_at_once`], but adds to the end of the file.
    pub fn append_at_once(&mut self, path: &DosPath, bytes: &[u8]) -> Result<(), DiskError> {
        self.write_at_once(path, WriteMode::Append, bytes)
    }

    fn write_at_once(
        &self,
        path: &DosPath,
        writing: WriteMode<&DosPath>,
        bytes: &[u8],
    ) -> Result<(), DiskError> {
        let mut file = self.disk.draft(path, writing)?;
        file.write_all(bytes)?;
        file.commit(self.clock.now())
    }

    /// As [`Pc::save`], for text whose lines end with `\n` and whose pages end with a form feed.
    /// Nothing else in it acts as a control code.
    pub fn save_text(&mut self, target: &FileOrDevice, text: &str) -> Result<()> {
        self.save(target, &text::to_dos(text))
    }

    /// Copies a file of any size with its date and permissions, and returns its fingerprint.
    pub fn back_up(&mut self, from: &DosPath, to: &DosPath) -> Result<Fingerprint> {
        let (original, date) = (self.disk.open(from)?, self.disk.entry(from)?.modified);
        let mut output = Output(Sink::File(self.disk.draft(to, WriteMode::BackupOf(from))?));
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

    /// Reads a whole file. One that is larger than the limit is refused without being read.
    pub fn load(&mut self, path: &DosPath, limit_megabytes: u64) -> Result<Vec<u8>> {
        let too_large = DiskError::TooLarge { limit_megabytes };
        let limit = limit_megabytes * MEGABYTE;
        let mut file = self.disk.open(path)?;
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

    /// Guesses a file's text encoding from its first bytes. Returns `None` for a device, or for
    /// plain ASCII.
    pub fn encoding_of(&self, target: &FileOrDevice) -> Result<Option<Encoding>, DiskError> {
        let mut start = Vec::new();
        if let FileOrDevice::File(path) = target {
            self.disk.open(path)?.take(CHUNK as u64).read_to_end(&mut start)?;
        }
        Ok(Encoding::of_piece(&start, true, start.len() < CHUNK))
    }

    /// Reads a user's text file in whatever encoding it was saved. The caller should show the
    /// result's notices, which say what was guessed or lost.
    pub fn load_text(
        &mut self,
        path: &DosPath,
        limit_megabytes: u64,
        origin: LikelyOrigin,
    ) -> Result<Text> {
        Ok(text::decode(&self.load(path, limit_megabytes)?, origin).map_err(DiskError::NotText)?)
    }
}
