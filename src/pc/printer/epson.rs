//! What an Epson FX would put on paper for the bytes that it is sent.

use crate::pc::cp437;

pub const FORM_FEED: char = '\x0C';

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Text,
    Command,
    /// This many more bytes belong to the command.
    Skip(usize),
    /// A list of tab stops, which a zero ends.
    List,
    /// `ESC C`: a zero says that one more byte follows.
    FormLength,
    /// `ESC *` and `ESC ^`: a mode, then a bit image of so many bytes a column.
    ImageMode(usize),
    ImageCountLow(usize),
    ImageCountHigh(usize, u8),
}

/// Strips control codes, leaving text, tabs, line feeds and form feeds.
#[derive(Default)]
pub struct Epson {
    state: State,
    /// Whether a carriage return has followed text. More text then starts a new line.
    returned: bool,
    line_has_text: bool,
}

impl Epson {
    pub fn print(&mut self, bytes: &[u8], paper: &mut String) {
        for &byte in bytes {
            self.state = match (self.state, byte) {
                (State::Text, cp437::ESCAPE) => State::Command,
                (State::Text, _) => {
                    self.strike(byte, paper);
                    State::Text
                }
                (State::Command, _) => command(byte),
                (State::Skip(count), _) => skip(count - 1),
                (State::List, 0) => State::Text,
                (State::List, _) => State::List,
                (State::FormLength, _) => skip(usize::from(byte == 0)),
                (State::ImageMode(_), 32..) => State::ImageCountLow(3),
                (State::ImageMode(depth), _) => State::ImageCountLow(depth),
                (State::ImageCountLow(depth), _) => State::ImageCountHigh(depth, byte),
                (State::ImageCountHigh(depth, low), _) => {
                    skip(depth * usize::from(u16::from_le_bytes([low, byte])))
                }
            };
        }
    }

    fn strike(&mut self, byte: u8, paper: &mut String) {
        match byte {
            b'\r' => self.returned = self.line_has_text,
            b'\n' | 0x0B | 0x0C => {
                paper.push(if byte == 0x0C { FORM_FEED } else { '\n' });
                (self.returned, self.line_has_text) = (false, false);
            }
            _ if byte != b'\t' && cp437::is_control_code(byte) => {}
            _ => {
                if std::mem::take(&mut self.returned) {
                    paper.push('\n');
                }
                paper.push(if byte == b'\t' { '\t' } else { cp437::picture(byte) });
                self.line_has_text = true;
            }
        }
    }
}

fn skip(count: usize) -> State {
    if count == 0 { State::Text } else { State::Skip(count) }
}

fn command(letter: u8) -> State {
    match letter {
        b'B' | b'D' | b'b' => State::List,
        b'C' => State::FormLength,
        b'K' | b'L' | b'Y' | b'Z' => State::ImageCountLow(1),
        b'*' => State::ImageMode(1),
        b'^' => State::ImageMode(2),
        b':' => State::Skip(3),
        b'$' | b'\\' | b'?' | b'e' | b'f' => State::Skip(2),
        _ => skip(usize::from(b"\x19 !%+-/3AIJNQRSUWaijklmpqrstwx".contains(&letter))),
    }
}
