//! What TYPE, MORE, PRINT and COPY read from: files, `NUL` and the keyboard, in flat memory.

use std::io::{self, Read};

use super::arguments::{files_named, has_wildcards};
use crate::pc::cp437::{self, END_OF_FILE};
use crate::pc::{Device, DiskError, Input, Pc, Result, Target};
use crate::programs::shell::editor::Editor;

/// How a file's bytes are taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Exact,
    /// From any encoding, as CP437 with CR LF, up to a Ctrl-Z.
    Decoded,
}

pub enum Source {
    Stream(Input),
    /// Typed lines, until one has a Ctrl-Z.
    Keyboard(Editor),
    Redirected,
}

impl Source {
    pub fn of(pc: &Pc, target: &Target, reading: Reading) -> Result<Self> {
        Ok(match (target, reading) {
            (Target::Device(Device::Con), _) => Self::Keyboard(Editor::default()),
            (_, Reading::Exact) => Self::Stream(Input::binary(open(pc, target)?)),
            (_, Reading::Decoded) => Self::Stream(Input::text(open(pc, target)?)),
        })
    }

    /// The next piece; `None` at the end.
    pub fn next_piece(&mut self, pc: &mut Pc) -> Result<Option<Vec<u8>>> {
        let piece = match self {
            Self::Stream(input) => input.next_chunk()?,
            Self::Redirected => pc.read_redirected()?,
            Self::Keyboard(editor) => {
                let mut line = cp437::encode(&(editor.read_text(pc)? + "\r\n"));
                if let Some(end) = line.iter().position(|&byte| byte == END_OF_FILE) {
                    line.truncate(end);
                    *self = Self::Stream(Input::binary(io::empty()));
                }
                line
            }
        };
        Ok(Some(piece).filter(|piece| !piece.is_empty()))
    }

    /// Tells of any characters that were lost in decoding.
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

/// A file or `NUL`.
pub fn open(pc: &Pc, target: &Target) -> Result<Box<dyn Read>, DiskError> {
    match target {
        Target::File(path) => Ok(Box::new(pc.disk.open(path)?)),
        Target::Device(Device::Nul) => Ok(Box::new(io::empty())),
        Target::Device(Device::Absent(name)) => Err(DiskError::NoDevice(name)),
        Target::Device(_) => Err(DiskError::AccessDenied("that device cannot be read")),
    }
}

/// The one thing that a name stands for, or the files that it matches: never none.
pub fn targets_named(pc: &Pc, name: &str) -> Result<Vec<Target>, DiskError> {
    if !has_wildcards(name) {
        return Ok(vec![pc.disk.resolve(name)?]);
    }
    let files: Vec<_> = files_named(pc, name)?.into_iter().map(Target::File).collect();
    if files.is_empty() { Err(DiskError::FileNotFound) } else { Ok(files) }
}
