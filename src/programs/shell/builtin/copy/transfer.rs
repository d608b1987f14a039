//! Moving the bytes of one copy. The destination is replaced only once all of them have arrived.

use jiff::civil::DateTime;

use crate::pc::cp437::END_OF_FILE;
use crate::pc::text::Encoding;
use crate::pc::{Attribute, Device, DiskError, Error, Output, Pc, Result, Target};
use crate::programs::shell::builtin::source::{Reading, Source};
use crate::programs::shell::trouble::explained;

const MEGABYTE: usize = 1024 * 1024;
/// A file larger than this shows how far its copy has got.
const QUIET_BYTES: usize = 8 * MEGABYTE;

/// COPY's /A and /B.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Text,
    Binary,
}

pub struct Job<'a> {
    pub sources: &'a [Target],
    pub destination: &'a Target,
    pub mode: Option<Mode>,
    pub lists_names: bool,
    /// For the new file; `None` is now.
    pub date: Option<DateTime>,
}

/// Sends one file to a device as text.
pub fn text(pc: &mut Pc, source: &Target, destination: &Target) -> Result<()> {
    let sources = std::slice::from_ref(source);
    Job { sources, destination, mode: Some(Mode::Text), lists_names: false, date: None }.run(pc)
}

pub fn uncreated(error: DiskError) -> Error {
    match error {
        DiskError::DiskFull => error.into(),
        DiskError::PathNotFound => format!("File creation error\n{error}").into(),
        error => explained("File creation error", error),
    }
}

impl Job<'_> {
    pub fn overwrites(&self, pc: &Pc, source: &Target) -> bool {
        matches!((source, self.destination),
            (Target::File(from), Target::File(to)) if pc.disk.same_file(from, to))
    }

    pub fn run(&self, pc: &mut Pc) -> Result<()> {
        let to_device = matches!(self.destination, Target::Device(_));
        let usual = if to_device || self.sources.len() > 1 { Mode::Text } else { Mode::Binary };
        let mode = self.mode.unwrap_or(usual);
        let reading = match mode {
            Mode::Text if to_device || self.mixes_encodings(pc)? => Reading::Decoded,
            _ => Reading::Exact,
        };
        let mut output = pc.create(self.destination).map_err(uncreated)?;
        let poured = self.sources.iter().try_for_each(|source| {
            if let (true, Target::File(path)) = (self.lists_names, source) {
                pc.print_line(&path.file_name())?;
            }
            self.pour(pc, source, mode, reading, &mut output)
        });
        // A print job that was cut short must still end, or the next would share its page.
        let closed = match poured.is_ok() || to_device {
            true => pc.close_dated(output, self.date.unwrap_or(pc.clock.now())),
            false => Ok(()),
        };
        poured.and(closed)
    }

    fn pour(
        &self,
        pc: &mut Pc,
        from: &Target,
        mode: Mode,
        reading: Reading,
        output: &mut Output,
    ) -> Result<()> {
        let mut source = Source::of(pc, from, reading)?;
        let shows_progress = *self.destination != Target::Device(Device::Con);
        let mut done = 0;
        while let Some(piece) = source.next_piece(pc)? {
            let end = match mode {
                Mode::Text => piece.iter().position(|&byte| byte == END_OF_FILE),
                Mode::Binary => None,
            };
            let (wanted, dropped) = piece.split_at(end.unwrap_or(piece.len()));
            let is_padding = |byte: &u8| matches!(*byte, END_OF_FILE | 0 | b'\r' | b'\n' | b' ');
            if !dropped.iter().all(is_padding) && self.overwrites(pc, from) {
                return Err("The destination has data after a Ctrl-Z; use /B to keep it".into());
            }
            done += wanted.len();
            let picture = (shows_progress && done > QUIET_BYTES).then(|| pc.screen.clone());
            if picture.is_some() {
                let (row, column) = pc.screen.cursor();
                pc.screen.put(row, column, Attribute::NORMAL, &format!("{:9} MB", done / MEGABYTE));
            }
            let written = pc.write_to(output, wanted);
            if let Some(picture) = picture {
                pc.screen = picture;
            }
            written?;
            if end.is_some() {
                break;
            }
        }
        source.finish(pc)
    }

    /// Whether the sources' bytes, end to end, would not read as text, and so must be decoded.
    fn mixes_encodings(&self, pc: &Pc) -> Result<bool> {
        let mut first = None;
        let mut mixed = false;
        for (index, source) in self.sources.iter().enumerate() {
            if let Some(encoding) = pc.encoding_of(source)? {
                let encoding = match encoding {
                    Encoding::Utf8 { .. } if index == 0 => Encoding::Utf8 { marked: false },
                    encoding => encoding,
                };
                mixed |= !encoding.mark().is_empty() || *first.get_or_insert(encoding) != encoding;
            }
        }
        if mixed && self.sources.iter().any(|source| self.overwrites(pc, source)) {
            return Err("These files must be converted to be joined; name a new file".into());
        }
        Ok(mixed)
    }
}
