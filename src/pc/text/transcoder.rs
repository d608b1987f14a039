//! Turning a text file of any size into CP437 with CR LF line ends, a piece at a time.

use super::Encoding;
use crate::pc::cp437;

#[derive(Default)]
pub struct Transcoder {
    /// Unknown for as long as there has been only ASCII.
    encoding: Option<Encoding>,
    /// The start of a character that the next piece completes.
    held: Vec<u8>,
    /// Whether a lone CR ends a line, as it does where the first piece has no LF.
    old_mac: Option<bool>,
    after_return: bool,
    ended: bool,
    /// The characters that became `?`.
    lost: usize,
}

impl Transcoder {
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn notice(&self) -> Option<String> {
        super::loss_notice(self.lost)
    }

    pub fn convert(&mut self, piece: &[u8], is_last: bool) -> Vec<u8> {
        if self.ended {
            return Vec::new();
        }
        let mut bytes = self.as_cp437(piece, is_last);
        self.ended = is_last;
        if let Some(end) = bytes.iter().position(|&byte| byte == cp437::END_OF_FILE) {
            bytes.truncate(end);
            self.ended = true;
        }
        let old_mac = *self.old_mac.get_or_insert_with(|| !bytes.contains(&b'\n'));
        let mut converted = Vec::with_capacity(bytes.len() + bytes.len() / 16);
        for byte in bytes {
            match byte {
                b'\r' if old_mac => converted.extend(b"\r\n"),
                b'\n' if !self.after_return => converted.extend(b"\r\n"),
                b'\n' if old_mac => {}
                _ => converted.push(byte),
            }
            self.after_return = byte == b'\r';
        }
        converted
    }

    fn as_cp437(&mut self, piece: &[u8], is_last: bool) -> Vec<u8> {
        let mut bytes = std::mem::take(&mut self.held);
        bytes.extend(piece);
        if self.encoding.is_none() {
            let utf8 = Encoding::Utf8 { marked: false };
            let known = if is_last { bytes.len() } else { utf8.whole_length(&bytes) };
            if bytes[..known].is_ascii() {
                self.held = bytes.split_off(known);
                return bytes;
            }
            let encoding = Encoding::detect(&bytes[..known]);
            bytes.drain(..encoding.mark().len());
            self.encoding = Some(encoding);
        }
        match self.encoding {
            None | Some(Encoding::Cp437) => bytes,
            Some(encoding) => {
                if !is_last {
                    self.held = bytes.split_off(encoding.whole_length(&bytes));
                }
                let plain = cp437::plain(&encoding.decode(&bytes));
                self.lost += plain.lost;
                cp437::encode(&plain.text)
            }
        }
    }
}
