//! Moving the bytes of one copy. The destination is replaced only once all of them have arrived.

use jiff::civil::DateTime;

use crate::pc::cp437::END_OF_FILE;
use crate::pc::text::Encoding;
use crate::pc::{Attribute, Device, DiskError, Error, FileOrDevice, Output, Pc, Result};
use crate::programs::dos::shell::errors::with_cause;
use crate::ui::Source;

const MEGABYTE: usize = 1024 * 1024;
/// Once a copy has passed this many bytes, COPY shows a running count of megabytes.
const QUIET_BYTES: usize = 8 * MEGABYTE;

/// Whether COPY stops at a Ctrl-Z, as `/A` asks, or copies every byte, as `/B` asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CopyMode {
    Text,
    Binary,
}

/// One copy to be made: the source files or devices, and the single destination that they go into.
pub struct Transfer<'a> {
    pub sources: &'a [FileOrDevice],
    pub destination: &'a FileOrDevice,
    pub mode: Option<CopyMode>,
    /// Whether to print each source's name as it is copied.
    pub lists_names: bool,
    /// The date to give the new file, if it is not to be now.
    pub date: Option<DateTime>,
}

/// Turns a disk error into the message that COPY shows when it cannot create the destination file.
pub fn creation_error(error: DiskError) -> Error {
    match error {
        DiskError::DiskFull => error.into(),
        DiskError::PathNotFound => format!("File creation error\n{error}").into(),
        error => with_cause("File creation error", error),
    }
}

impl Transfer<'_> {
    pub fn overwrites(&self, pc: &Pc, source: &FileOrDevice) -> bool {
        matches!((source, self.destination),
            (FileOrDevice::File(from), FileOrDevice::File(to)) if pc.disk.same_file(from, to))
    }

    pub fn run(&self, pc: &mut Pc) -> Result<()> {
        let to_device = matches!(self.destination, FileOrDevice::Device(_));
        let decode = self.is_text() && (to_device || self.mixes_encodings(pc)?);
        let mut output = pc.create_copy(self.destination, self.sources).map_err(creation_error)?;
        let copied =
            self.sources.iter().try_for_each(|from| self.copy(pc, from, decode, &mut output));
        // A print job that was cut short must still end, or the next would share its page.
        if copied.is_ok() || to_device {
            return copied.and(pc.close_dated(output, self.date.unwrap_or(pc.clock.now())));
        }
        copied
    }

    /// Whether this copy is in text mode, in which each source is read only up to its first Ctrl-Z.
    fn is_text(&self) -> bool {
        let by_default =
            matches!(self.destination, FileOrDevice::Device(_)) || self.sources.len() > 1;
        self.mode.map_or(by_default, |mode| mode == CopyMode::Text)
    }

    /// Adds one source to the output.
    fn copy(
        &self,
        pc: &mut Pc,
        from: &FileOrDevice,
        decode: bool,
        output: &mut Output,
    ) -> Result<()> {
        if let (true, FileOrDevice::File(path)) = (self.lists_names, from) {
            pc.print_line(&path.file_name())?;
        }
        let mut source = Source::open(pc, from, decode)?;
        if matches!(self.destination, FileOrDevice::Device(Device::Printer(_))) {
            source.keep_printer_codes();
        }
        let mut done = 0;
        while let Some(piece) = source.next_piece(pc)? {
            // A source that is decoded already stops at its end-of-file mark. Any Ctrl-Z left in it
            // is part of a printer code, so only undecoded text is cut at a Ctrl-Z here.
            let end = if self.is_text() && !decode {
                piece.iter().position(|&byte| byte == END_OF_FILE)
            } else {
                None
            };
            let (wanted, dropped) = piece.split_at(end.unwrap_or(piece.len()));
            let is_padding = |byte: &u8| matches!(*byte, END_OF_FILE | 0 | b'\r' | b'\n' | b' ');
            if !dropped.iter().all(is_padding) && self.overwrites(pc, from) {
                return Err("The destination has data after a Ctrl-Z; use /B to keep it".into());
            }
            done += wanted.len();
            if done > QUIET_BYTES && *self.destination != FileOrDevice::Device(Device::Con) {
                write_showing_progress(pc, output, wanted, done)?;
            } else {
                pc.write_to(output, wanted)?;
            }
            if end.is_some() {
                break;
            }
        }
        source.finish(pc)
    }

    /// Whether the sources must be decoded before they are joined: because their encodings differ,
    /// or because a byte order mark would end up in the middle of the text.
    fn mixes_encodings(&self, pc: &Pc) -> Result<bool> {
        let mut encodings = Vec::new();
        for (index, source) in self.sources.iter().enumerate() {
            encodings.extend(match pc.encoding_of(source)? {
                // A UTF-8 byte-order mark on the first file stays at the start of the joined file,
                // so it is no reason to convert the files.
                Some(Encoding::Utf8 { .. }) if index == 0 => Some(Encoding::Utf8 { marked: false }),
                encoding => encoding,
            });
        }
        let mixed = encodings.iter().any(|it| *it != encodings[0] || !it.mark().is_empty());
        if mixed && self.sources.iter().any(|source| self.overwrites(pc, source)) {
            return Err("These files must be converted to be joined; name a new file".into());
        }
        Ok(mixed)
    }
}

/// Writes `bytes`, and meanwhile shows at the cursor how many megabytes are `done`.
fn write_showing_progress(pc: &mut Pc, to: &mut Output, bytes: &[u8], done: usize) -> Result<()> {
    let (before, (row, column)) = (pc.screen.clone(), pc.screen.cursor());
    pc.screen.put(row, column, Attribute::NORMAL, &format!("{:9} MB", done / MEGABYTE));
    let written = pc.write_to(to, bytes);
    pc.screen = before;
    written
}
