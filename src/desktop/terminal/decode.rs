//! The bytes that a Unix terminal sends, as keys, clicks and pastes. It knows the sequences of
//! xterm and its many followers, of rxvt, of the Linux console and of Apple's Terminal.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

const ESC: u8 = 0x1B;
const PASTE_START: &[u8] = b"\x1B[200~";
const PASTE_END: &[u8] = b"\x1B[201~";
/// No key's escape sequence has this many bytes, so one that grows so long is taken for rubbish.
const LONGEST_SEQUENCE: usize = 32;

const PLAIN: KeyModifiers = KeyModifiers::NONE;
const SHIFT: KeyModifiers = KeyModifiers::SHIFT;
const CTRL: KeyModifiers = KeyModifiers::CONTROL;
const ALT: KeyModifiers = KeyModifiers::ALT;

/// Turns a stream of bytes into events, keeping an incomplete escape sequence until the rest
/// arrives.
#[derive(Default)]
pub struct Decoder {
    /// The terminal is macOS's own, which numbers the shifted function keys differently.
    is_apple_terminal: bool,
    /// The bytes of a key or a paste that has not ended yet.
    pending: Vec<u8>,
    pasting: bool,
}

/// What the bytes that have arrived so far amount to.
enum ParseResult {
    Unfinished,
    /// A complete sequence, with its key if the PC has one like it.
    Whole(Option<KeyEvent>),
    /// The first byte is a key by itself, or rubbish.
    NoSequence,
}

impl Decoder {
    /// Makes a decoder suited to the terminal in use, which it identifies from the environment
    /// variables that `variable` looks up.
    pub fn for_terminal(variable: impl Fn(&str) -> String) -> Self {
        let is_apple_terminal =
            variable("TERM_PROGRAM") == "Apple_Terminal" || variable("TERM").starts_with("nsterm");
        Self { is_apple_terminal, ..Self::default() }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        for &byte in bytes {
            self.pending.push(byte);
            if self.pasting {
                if let Some(text) = self.pending.strip_suffix(PASTE_END) {
                    self.pending.truncate(text.len());
                    events.extend(self.flush());
                }
            } else if self.pending == PASTE_START {
                (self.pending, self.pasting) = (Vec::new(), true);
            } else {
                match parse(&self.pending) {
                    ParseResult::Unfinished => {}
                    ParseResult::Whole(key) => {
                        let key = self.shifted_function_key().or(key);
                        events.extend(key.map(Event::Key).or_else(|| left_click(&self.pending)));
                        self.pending.clear();
                    }
                    ParseResult::NoSequence => events.extend(self.split_off_first()),
                }
            }
        }
        events
    }

    /// How long to wait for more bytes before calling `flush`. The Esc key and the start of a
    /// sequence are the same byte, so only the silence after it tells them apart.
    pub fn timeout(&self) -> Option<Duration> {
        match self.pending[..] {
            _ if self.pasting => Some(Duration::from_secs(5)),
            [] => None,
            [ESC] => Some(Duration::from_millis(25)),
            _ => Some(Duration::from_millis(500)),
        }
    }

    /// Decodes the pending bytes as they stand, when no more are coming.
    pub fn flush(&mut self) -> Vec<Event> {
        if self.pasting {
            self.pasting = false;
            let text = std::mem::take(&mut self.pending);
            return vec![Event::Paste(String::from_utf8_lossy(&text).into())];
        }
        self.split_off_first()
    }

    /// Some terminals send the VT220's F13 to F20 for shifted function keys. In rxvt and PuTTY
    /// those begin at Shift+F3, and in Apple's Terminal at Shift+F5.
    fn shifted_function_key(&self) -> Option<KeyEvent> {
        const F13_TO_F20: [&[u8]; 8] = [b"25", b"26", b"28", b"29", b"31", b"32", b"33", b"34"];
        let number = self.pending.strip_prefix(b"\x1B[")?.strip_suffix(b"~")?;
        let first = if self.is_apple_terminal { 5 } else { 3 };
        let (_, function) =
            F13_TO_F20.into_iter().zip(first..).find(|&(code, _)| code == number)?;
        Some(KeyEvent::new(KeyCode::F(function), SHIFT))
    }

    /// Takes the first pending byte as Esc, or drops it, and decodes the rest again.
    fn split_off_first(&mut self) -> Vec<Event> {
        let pending = std::mem::take(&mut self.pending);
        let Some((&first, rest)) = pending.split_first() else { return Vec::new() };
        let esc = (first == ESC).then(|| Event::Key(KeyCode::Esc.into()));
        esc.into_iter().chain(self.feed(rest)).collect()
    }
}

fn parse(bytes: &[u8]) -> ParseResult {
    let key = |code, held| ParseResult::Whole(Some(KeyEvent::new(code, held)));
    match *bytes {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => ParseResult::Unfinished,
        [ESC, b'[', b'[', letter @ b'A'..=b'E'] => key(KeyCode::F(letter - b'A' + 1), PLAIN),
        [ESC, b'[' | b'O', .., b'0'..=b'?'] if bytes.len() < LONGEST_SEQUENCE => {
            ParseResult::Unfinished
        }
        [ESC, b'[', ref numbers @ .., last @ (b'$' | b'@'..=b'~')] => {
            ParseResult::Whole(sequence(numbers, last))
        }
        [ESC, b'O', letter @ b'a'..=b'd'] => key(ARROWS[usize::from(letter - b'a')], CTRL),
        [ESC, b'O', ref numbers @ .., last] => sequence(numbers, last)
            .map_or(ParseResult::NoSequence, |key| ParseResult::Whole(Some(key))),
        // Esc before a character means Alt, but the BIOS has Alt codes only for these characters.
        [ESC, c] if c.is_ascii_alphanumeric() || matches!(c, b'-' | b'=') => {
            key(KeyCode::Char(c.into()), ALT)
        }
        [ESC, ..] => ParseResult::NoSequence,
        [b'\r' | b'\n'] => key(KeyCode::Enter, PLAIN),
        [b'\t'] => key(KeyCode::Tab, PLAIN),
        [0x08 | 0x7F] => key(KeyCode::Backspace, PLAIN),
        [code @ ..b' '] => key(KeyCode::Char((code + b'@').to_ascii_lowercase().into()), CTRL),
        _ => match str::from_utf8(bytes) {
            Ok(text) => ParseResult::Whole(text.chars().next().map(|c| KeyCode::Char(c).into())),
            Err(error) if error.error_len().is_none() => ParseResult::Unfinished,
            Err(_) => ParseResult::NoSequence,
        },
    }
}

/// The click of `ESC [ < 0 ; column ; row M`. Releases, the wheel and other buttons give nothing.
fn left_click(bytes: &[u8]) -> Option<Event> {
    let place = str::from_utf8(bytes.strip_prefix(b"\x1B[<0;")?.strip_suffix(b"M")?).ok()?;
    let (column, row) = place.split_once(';')?;
    let [column, row] = [column, row].map(|number| number.parse::<u16>().ok()?.checked_sub(1));
    let kind = MouseEventKind::Down(MouseButton::Left);
    Some(Event::Mouse(MouseEvent { kind, column: column?, row: row?, modifiers: PLAIN }))
}

const ARROWS: [KeyCode; 4] = [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left];

/// Returns the key that the escape sequence `ESC [ number ; modifiers last` stands for.
fn sequence(numbers: &[u8], last: u8) -> Option<KeyEvent> {
    let bare = numbers.is_empty();
    let mut numbers = str::from_utf8(numbers).ok()?.split(';').map(|n| n.parse::<u8>().ok());
    let (number, modifiers) = (numbers.next().flatten(), numbers.next().flatten());
    let character = |code: Option<u8>| match parse(&[code?]) {
        ParseResult::Whole(key) => Some(key?.code),
        _ => None,
    };
    let bits = modifiers.unwrap_or(1).saturating_sub(1);
    let held = [(1, SHIFT), (2, ALT), (4, CTRL)].into_iter().filter(|(bit, _)| bits & bit != 0);
    let held = held.map(|(_, modifier)| modifier).collect();
    let (code, held) = match last {
        b'A'..=b'D' => (ARROWS[usize::from(last - b'A')], held),
        b'a'..=b'd' if bare => (ARROWS[usize::from(last - b'a')], SHIFT),
        b'P'..=b'S' => (KeyCode::F(last - b'P' + 1), held),
        b'H' => (KeyCode::Home, held),
        b'F' => (KeyCode::End, held),
        b'Z' => (KeyCode::BackTab, held),
        // Some terminals send `CSI code ; modifiers u`, or the `CSI 27` form, for key combinations
        // that have no classic code, such as Ctrl+Shift+B.
        b'u' => (character(number)?, held),
        b'~' if number == Some(27) => (character(numbers.next()?)?, held),
        b'~' => (numbered_key(number?)?, held),
        b'$' => (numbered_key(number?)?, SHIFT),
        b'^' => (numbered_key(number?)?, CTRL),
        _ => return None,
    };
    Some(KeyEvent::new(code, held))
}

fn numbered_key(number: u8) -> Option<KeyCode> {
    Some(match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11..=15 => KeyCode::F(number - 10),
        17..=21 => KeyCode::F(number - 11),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::desktop::terminal::keys::strokes;
    use crate::pc::{Dice, Stroke};

    fn decode(bytes: &[u8]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let mut events = decoder.feed(bytes);
        while decoder.timeout().is_some() {
            events.extend(decoder.flush());
        }
        events
    }

    fn names(bytes: &[u8]) -> String {
        let keys = decode(bytes).into_iter().filter_map(|event| event.as_key_event());
        keys.flat_map(strokes).map(Stroke::name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_kind_of_terminal_gives_the_same_keys() {
        let xterm = "\x1BOP\x1BOS\x1B[15~\x1B[21~\x1B[H\x1B[F\x1B[1;5D\x1B[5;5~\x1B[3;2~\x7F";
        let rxvt = "\x1B[11~\x1B[14~\x1B[15~\x1B[21~\x1B[7~\x1B[8~\x1BOd\x1B[5^\x1B[3$\x08";
        let linux = "\x1B[[A\x1B[[D\x1B[[E\x1B[21~\x1B[1~\x1B[4~\x1B[1;5D\x1B[5;5~\x1B[3~\x7F";
        for bytes in [xterm, rxvt, linux] {
            let keys = "F1 F4 F5 F10 Home End Ctrl+Left Ctrl+PgUp Del Backspace";
            assert_eq!(names(bytes.as_bytes()), keys, "{bytes:?}");
        }
    }

    #[test]
    fn shift_keys_and_alternate_keys_are_understood() {
        assert_eq!(names(b"\x1B[1;2R\x1B[18;2~\x1B[Z\x1B[1;2A"), "Shift+F3 Shift+F7 Shift+Tab Up");
        assert_eq!(names(b"\x1B1\x1B0\x1Bx\x1A\x1D\x1F"), "Alt+1 Alt+0 Alt+x Ctrl+z Ctrl+] Ctrl+-");
        assert_eq!(names(b"\x1B[31~\x1B[33~"), "Shift+F7 Shift+F9");
        assert_eq!(names(b"\x03\x10"), "Ctrl+Break Shift+PrtSc");
        assert_eq!(names(b"\x1B[98;6u\x1B[27;6;80~\x1B[13;2u"), "Ctrl+Break Shift+PrtSc Enter");
        assert_eq!(names("Aöé".as_bytes()), "Shift+a ö é");
    }

    #[test]
    fn apples_terminal_numbers_the_shifted_function_keys_from_f5() {
        let apple = |name: &str| if name == "TERM_PROGRAM" { "Apple_Terminal" } else { "" }.into();
        let bytes = b"\x1B[200~\x1B[201~\x1B[25~\x1B[28~\x1B[32~\x1B[34~\x1B[18;2~";
        let events = Decoder::for_terminal(apple).feed(bytes);
        let keys = events.iter().filter_map(Event::as_key_event).flat_map(strokes);
        let names: Vec<String> = keys.map(Stroke::name).collect();
        assert_eq!(names, ["Shift+F5", "Shift+F7", "Shift+F10", "Shift+F7"]);
    }

    #[test]
    fn esc_loses_no_key_that_arrives_with_it() {
        assert_eq!(
            names(b"\x1B\x1B\x1B\x1B[A\x1B\r\x1B \x1B"),
            "Esc Esc Esc Up Esc Enter Esc Space Esc"
        );
        assert_eq!(names(b"\x1BOK\x1B["), "Esc Shift+o Shift+k Esc [");
    }

    #[test]
    fn reports_and_broken_characters_type_nothing() {
        assert_eq!(names(b"a\x1B[?1;2c\x1B[I\x1B[24~\xC3b\xFF"), "a b");
    }

    #[test]
    fn a_paste_holds_no_keys_and_is_kept_if_its_end_never_comes() {
        let paste = |text: &str| Event::Paste(text.into());
        let bytes = b"\x1B[200~a\x03\x1BOP\x1B[201~\x1B[200~b";
        assert_eq!(decode(bytes), [paste("a\x03\x1BOP"), paste("b")]);
    }

    #[test]
    fn a_key_is_understood_after_any_rubbish() {
        let alphabet = b"\x1B\x1B\x1B[[O;~^$0135APad\r\x00\xC3\xA9\xF0";
        let mut dice = Dice::seed_from_u64(1);
        for _ in 0..200 {
            let rubbish = [(); 40].map(|()| alphabet[dice.next_u32() as usize % alphabet.len()]);
            assert!(names(&[&rubbish[..], b"\x1B[19~"].concat()).ends_with("F8"), "{rubbish:?}");
        }
    }
}
