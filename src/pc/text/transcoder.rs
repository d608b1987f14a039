//! Turning a text file of any size into CP437 with CR LF line ends, a piece at a time.

use super::file::loss_notice;
use super::{Encoding, line_ends};
use crate::pc::cp437;

/// Converts one file's pieces in order, carrying over whatever is cut at the end of each.
#[derive(Default)]
pub struct Transcoder {
    /// Whether a Ctrl-Z is passed on like any other character. Usually it ends the text.
    pub keeps_ctrl_z: bool,
    /// The file's encoding. It is `None` for as long as only ASCII has been read, which fits most
    /// encodings.
    encoding: Option<Encoding>,
    /// The first bytes of a character whose other bytes are in the next piece.
    held: Vec<u8>,
    /// The CRs at the end of the last piece, which may be the start of a longer line end.
    held_returns: usize,
    /// Whether the last piece, or a Ctrl-Z, has been reached.
    pub ended: bool,
    /// How many characters have become `?`.
    lost: usize,
}

impl Transcoder {
    pub fn notice(&self) -> Option<String> {
        loss_notice(self.lost)
    }

    pub fn convert(&mut self, piece: &[u8], is_last: bool) -> Vec<u8> {
        if self.ended {
            return Vec::new();
        }
        let mut bytes = self.as_cp437(piece, is_last);
        self.ended = is_last;
        if !self.keeps_ctrl_z
            && let Some(end) = bytes.iter().position(|&byte| byte == cp437::END_OF_FILE)
        {
            bytes.truncate(end);
            self.ended = true;
        }
        bytes.splice(..0, vec![b'\r'; self.held_returns]);
        let returns = bytes.iter().rev().take(2).take_while(|&&byte| byte == b'\r').count();
        self.held_returns = if self.ended { 0 } else { returns };
        bytes.truncate(bytes.len() - self.held_returns);
        let (mut converted, mut copied) = (Vec::with_capacity(bytes.len() + bytes.len() / 16), 0);
        for end in line_ends(&bytes, Encoding::Cp437) {
            converted.extend(&bytes[copied..end.start]);
            converted.extend(b"\r\n");
            copied = end.end;
        }
        converted.extend(&bytes[copied..]);
        converted
    }

    fn as_cp437(&mut self, piece: &[u8], is_last: bool) -> Vec<u8> {
        let mut bytes = std::mem::take(&mut self.held);
        bytes.extend(piece);
        if self.encoding.is_none() {
            self.encoding = Encoding::of_piece(&bytes, true, is_last);
            bytes.drain(..self.encoding.map_or(0, |encoding| encoding.mark().len()));
        }
        // ASCII is read as UTF-8, so that a character which the piece cuts in two is held back.
        let encoding = self.encoding.unwrap_or(Encoding::Utf8 { marked: false });
        if !is_last {
            self.held = bytes.split_off(encoding.whole_length(&bytes));
        }
        if matches!(self.encoding, None | Some(Encoding::Cp437)) {
            return bytes;
        }
        let plain = cp437::plain(&encoding.decode(&bytes));
        self.lost += plain.lost;
        cp437::encode(&plain.text)
    }
}
