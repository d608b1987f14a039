//! What commands such as TYPE, COPY and FIND read from: a file, a pipe or the keyboard. Each is
//! read a piece at a time, so a file may be of any size.

use super::TemplateEditor;
use crate::pc::cp437::{self, END_OF_FILE};
use crate::pc::text::{Encoding, line_ends};
use crate::pc::{Device, FileOrDevice, Input, Pc, Result};

const LONGEST_LINE_MEGABYTES: usize = 1;

/// Where a command's input comes from.
pub enum Source {
    Stream(Input),
    /// Lines from the keyboard, which end at a typed Ctrl-Z.
    Keyboard(TemplateEditor),
    /// Standard input, when it comes from a file or a pipe.
    Redirected,
}

impl Source {
    /// Opens a file or a device. With `decode`, text in any encoding is read as CP437 with CR LF,
    /// up to a Ctrl-Z. Without it, the bytes are read as they are.
    pub fn open(pc: &Pc, target: &FileOrDevice, decode: bool) -> Result<Self> {
        Ok(match target {
            FileOrDevice::Device(Device::Con) => Self::Keyboard(TemplateEditor::default()),
            _ if decode => Self::Stream(Input::text(pc.open(target)?)),
            _ => Self::Stream(Input::binary(pc.open(target)?)),
        })
    }

    /// A file or a pipe if standard input is redirected, and otherwise the keyboard.
    pub fn standard_input(pc: &Pc) -> Self {
        if pc.input_is_redirected() {
            Self::Redirected
        } else {
            Self::Keyboard(TemplateEditor::default())
        }
    }

    /// Makes this input keep printer control codes unconverted, for text that is being sent to a
    /// printer.
    pub fn keep_printer_codes(&mut self) {
        if let Self::Stream(input) = self {
            input.keep_printer_codes();
        }
    }

    /// Calls `work` with each line, without its line end, up to any Ctrl-Z.
    pub fn for_each_line(
        mut self,
        pc: &mut Pc,
        mut work: impl FnMut(&mut Pc, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let mut unread = Vec::new();
        let mut is_last = false;
        while !is_last {
            pc.poll()?;
            let piece = self.next_piece(pc)?.unwrap_or_default();
            let end_of_file = memchr::memchr(END_OF_FILE, &piece);
            is_last = piece.is_empty() || end_of_file.is_some();
            unread.extend(&piece[..end_of_file.unwrap_or(piece.len())]);
            // A CR at the end of a block may be followed by an LF in the next, so it is kept until
            // then.
            let held =
                unread.iter().rev().take(2).take_while(|&&byte| byte == b'\r' && !is_last).count();
            let mut start = 0;
            for end in line_ends(&unread[..unread.len() - held], Encoding::Cp437) {
                work(pc, &unread[start..end.start])?;
                start = end.end;
            }
            unread.drain(..start);
            if unread.len() > LONGEST_LINE_MEGABYTES << 20 {
                return Err(
                    format!("Line too long: the limit is {LONGEST_LINE_MEGABYTES} MB").into()
                );
            }
        }
        if !unread.is_empty() {
            work(pc, &unread)?;
        }
        self.finish(pc)
    }

    /// Reads the next block of bytes, or `None` at the end of the input.
    pub fn next_piece(&mut self, pc: &mut Pc) -> Result<Option<Vec<u8>>> {
        let piece = match self {
            Self::Stream(input) => input.next_chunk()?,
            Self::Redirected => pc.read_redirected()?,
            Self::Keyboard(editor) => {
                let mut line = cp437::encode(&(editor.read(pc)? + "\r\n"));
                if let Some(end) = line.iter().position(|&byte| byte == END_OF_FILE) {
                    line.truncate(end);
                    *self = Self::Stream(Input::empty());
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
