//! What TYPE, MORE, PRINT and COPY read from: files, `NUL` and the keyboard. Each is read a piece
//! at a time, so a file may be of any size.

use std::io::{self, Read};

use super::arguments::{files_named, has_wildcards};
use super::editor::Editor;
use crate::pc::cp437::{self, END_OF_FILE};
use crate::pc::{Device, DiskError, Input, Pc, Result, Target};

pub enum Source {
    Stream(Input),
    /// Typed lines, until one has a Ctrl-Z.
    Keyboard(Editor),
    /// Standard input, when it comes from a file or a pipe.
    Redirected,
}

impl Source {
    /// Opens a file or a device. With `decode`, text in any encoding is read as CP437 with CR LF,
    /// up to a Ctrl-Z. Without it, the bytes are read as they are.
    pub fn open(pc: &Pc, target: &Target, decode: bool) -> Result<Self> {
        Ok(match target {
            Target::Device(Device::Con) => Self::Keyboard(Editor::default()),
            _ if decode => Self::Stream(Input::text(open(pc, target)?)),
            _ => Self::Stream(Input::binary(open(pc, target)?)),
        })
    }

    /// The next piece; `None` at the end.
    pub fn next_piece(&mut self, pc: &mut Pc) -> Result<Option<Vec<u8>>> {
        let piece = match self {
            Self::Stream(input) => input.next_chunk()?,
            Self::Redirected => pc.read_redirected()?,
            Self::Keyboard(editor) => {
                let mut line = cp437::encode(&(editor.read(pc)? + "\r\n"));
                if let Some(end) = line.iter().position(|&byte| byte == END_OF_FILE) {
                    line.truncate(end);
                    *self = Self::Stream(nothing());
                }
                line
            }
        };
        Ok(Some(piece).filter(|piece| !piece.is_empty()))
    }

    /// Tells the user of any characters that were lost in decoding.
    pub fn finish(self, pc: &mut Pc) -> Result<()> {
        if let Self::Stream(input) = self
            && let Some(notice) = input.notice()
        {
            let gap = if pc.screen.cursor().1 == 1 { "" } else { "\n" };
            pc.alert(&format!("{gap}{notice}\n"))?;
        }
        Ok(())
    }
}

/// Opens a file or `NUL` for reading.
pub fn open(pc: &Pc, target: &Target) -> Result<Box<dyn Read>, DiskError> {
    match target {
        Target::File(path) => Ok(Box::new(pc.disk.open(path)?)),
        Target::Device(Device::Nul) => Ok(Box::new(io::empty())),
        Target::Device(Device::Absent(name)) => Err(DiskError::NoDevice(name)),
        Target::Device(_) => Err(DiskError::AccessDenied("that device cannot be read")),
    }
}

/// An input that is already at its end.
pub fn nothing() -> Input {
    Input::binary(io::empty())
}

/// The files that a wildcard matches, or else the one file or device that a name stands for.
pub fn targets_named(pc: &Pc, name: &str) -> Result<Vec<Target>, DiskError> {
    if !has_wildcards(name) {
        return Ok(vec![pc.disk.resolve(name)?]);
    }
    Ok(files_named(pc, name)?.into_iter().map(Target::File).collect())
}
