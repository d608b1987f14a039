//! A window by minifb alone: for Windows and macOS, and for X11 when `DOSETTE_PLAIN_WINDOW` is set.
//! It cannot wait for events or show part of a picture, so it polls, and sends the whole picture
//! when any of it changes.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as Code, Window};

use super::keys::{HostKey, Input};
use super::surface::Surface;
use crate::host::video::{Area, Canvas, Size};
use crate::pc::{Error, Key, Modifiers, Result};

const POLL_INTERVAL: Duration = Duration::from_millis(8);
/// minifb does not say when the window has been uncovered, so even a still picture is sent again.
const REFRESH_INTERVAL: Duration = Duration::from_millis(500);

pub struct PortableWindow {
    window: Window,
    events: Receiver<Event>,
    keys: KeyReader,
    focused: bool,
    presented: Instant,
}

impl PortableWindow {
    pub fn new(mut window: Window, fullscreen: bool) -> Self {
        let (sender, events) = channel();
        window.set_input_callback(Box::new(EventSender(sender)));
        if fullscreen {
            window.set_position(0, 0);
        }
        let keys = KeyReader { down: HashSet::new(), option_types: cfg!(target_os = "macos") };
        Self { window, events, keys, focused: false, presented: Instant::now() }
    }
}

impl Surface for PortableWindow {
    fn size(&self) -> Size {
        // A minimised window has no size, and minifb refuses an empty picture.
        let (width, height) = self.window.get_size();
        Size { width: width.max(1), height: height.max(1) }
    }

    fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    fn present(&mut self, canvas: &Canvas, changed: &[Area]) {
        if !changed.is_empty() || self.presented.elapsed() >= REFRESH_INTERVAL {
            self.presented = Instant::now();
            let Size { width, height } = canvas.size;
            // It fails only for a buffer that is smaller than its stated size.
            self.window.update_with_buffer(&canvas.pixels, width, height).ok();
        }
    }

    fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<()> {
        std::thread::sleep(limit.min(POLL_INTERVAL));
        self.window.update();
        inputs.extend(self.keys.read(self.events.try_iter()));
        let was_focused = std::mem::replace(&mut self.focused, self.window.is_active());
        if was_focused && !self.focused {
            // Keys that are let go in another window are never reported.
            self.keys.down.clear();
        }
        if self.window.is_open() { Ok(()) } else { Err(Error::PowerOff) }
    }
}

#[derive(Clone, Copy)]
enum Event {
    Down(Code),
    Up(Code),
    Text(char),
}

/// Queues events from minifb's callbacks, because its lists of pressed keys lose their order.
struct EventSender(Sender<Event>);

impl InputCallback for EventSender {
    fn add_char(&mut self, code: u32) {
        if let Some(c) = char::from_u32(code) {
            self.0.send(Event::Text(c)).ok();
        }
    }

    fn set_key_state(&mut self, code: Code, down: bool) {
        let send = |code, down| self.0.send(if down { Event::Down(code) } else { Event::Up(code) });
        // minifb never reports Alt on Windows.
        #[cfg(windows)]
        send(Code::LeftAlt, winsafe::GetAsyncKeyState(winsafe::co::VK::MENU)).ok();
        send(code, down).ok();
    }
}

/// minifb reports a key and then the character that it typed. This joins the two into one input.
struct KeyReader {
    down: HashSet<Code>,
    /// On a Mac, Alt is the Option key, which types characters.
    option_types: bool,
}

impl KeyReader {
    fn read(&mut self, events: impl Iterator<Item = Event>) -> Vec<Input> {
        let (mut events, mut inputs) = (events.peekable(), Vec::new());
        while let Some(event) = events.next() {
            match event {
                Event::Text(c) => inputs.extend(is_printable(c).then_some(Input::Text(c))),
                Event::Up(code) => _ = self.down.remove(&code),
                Event::Down(code) => {
                    let repeated = !self.down.insert(code);
                    let typed = match events.next_if(|next| matches!(next, Event::Text(_))) {
                        Some(Event::Text(c)) => Some(c),
                        _ => None,
                    };
                    inputs.extend(self.press(code, typed, repeated));
                }
            }
        }
        inputs
    }

    fn press(&self, code: Code, typed: Option<char>, repeated: bool) -> Option<Input> {
        let either = |left, right| self.down.contains(&left) || self.down.contains(&right);
        let command = either(Code::LeftSuper, Code::RightSuper);
        let held = Modifiers {
            shift: command || either(Code::LeftShift, Code::RightShift),
            ctrl: command || either(Code::LeftCtrl, Code::RightCtrl),
            alt: either(Code::LeftAlt, Code::RightAlt),
        };
        if command && !matches!(code, Code::C | Code::V) {
            return None;
        }
        let is_text = |&c: &char| match (held.ctrl, held.alt) {
            // Ctrl with Alt is how Windows reports AltGr.
            (false, false) | (true, true) => true,
            (false, true) => self.option_types && (c.is_ascii_punctuation() || code > Code::Key9),
            (true, false) => false,
        };
        if let Some(c) = typed.filter(|&c| is_printable(c)).filter(is_text) {
            return Some(Input::Text(c));
        }
        // minifb names keys by their place on a US keyboard; the character follows the layout.
        let letter = match typed {
            Some(c @ '\x01'..='\x1A') => Some(b'a' + c as u8 - 1),
            Some(c @ ('A'..='Z' | 'a'..='z')) => Some(c.to_ascii_lowercase() as u8),
            _ => None,
        };
        let chord = letter.or(printed_on(code)).filter(|_| held.ctrl != held.alt);
        let key = named_key(code).or(chord.map(|byte| HostKey::Pc(Key::from_byte(byte))))?;
        Some(Input::Press { key, held, repeated })
    }
}

/// Leaves out control codes, and the private characters that macOS sends for arrows and F keys.
fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{F700}'..='\u{F8FF}')
}

/// The character on this key of a US keyboard, for the keys that make Ctrl and Alt chords.
fn printed_on(code: Code) -> Option<u8> {
    match code {
        Code::Space => Some(b' '),
        Code::Minus => Some(b'-'),
        Code::Equal => Some(b'='),
        Code::LeftBracket => Some(b'['),
        Code::RightBracket => Some(b']'),
        Code::Backslash => Some(b'\\'),
        // minifb numbers the digits and then the letters from zero.
        _ => char::from_digit(code as u32, 36).map(|c| c as u8),
    }
}

/// The keys that type no character. A keypad key gets here only when Num Lock is off.
fn named_key(code: Code) -> Option<HostKey> {
    Some(HostKey::Pc(match code {
        Code::F11 => return Some(HostKey::F11),
        Code::F12 => return Some(HostKey::F12),
        Code::Pause => return Some(HostKey::Pause),
        Code::Enter | Code::NumPadEnter => Key::ENTER,
        Code::Escape => Key::ESC,
        Code::Tab => Key::TAB,
        Code::Backspace => Key::BACKSPACE,
        Code::Up | Code::NumPad8 => Key::UP,
        Code::Down | Code::NumPad2 => Key::DOWN,
        Code::Left | Code::NumPad4 => Key::LEFT,
        Code::Right | Code::NumPad6 => Key::RIGHT,
        Code::Home | Code::NumPad7 => Key::HOME,
        Code::End | Code::NumPad1 => Key::END,
        Code::PageUp | Code::NumPad9 => Key::PGUP,
        Code::PageDown | Code::NumPad3 => Key::PGDN,
        Code::Insert | Code::NumPad0 => Key::INS,
        Code::Delete | Code::NumPadDot => Key::DEL,
        _ => *Key::FUNCTIONS.get((code as usize).checked_sub(Code::F1 as usize)?)?,
    }))
}

#[cfg(test)]
mod tests {
    use Event::{Down, Text, Up};

    use super::super::keys::{Action, KeyTranslator};
    use super::*;

    fn names(option_types: bool, events: &[Event]) -> String {
        let inputs = KeyReader { down: HashSet::new(), option_types }.read(events.iter().copied());
        let actions = inputs.into_iter().flat_map(|input| KeyTranslator::default().read(input));
        let name = |action| match action {
            Action::Stroke(stroke) => stroke.name(),
            other => format!("{other:?}"),
        };
        actions.map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn what_windows_sends_arrives_once_and_follows_the_layout() {
        let (ctrl, alt) = (Down(Code::LeftCtrl), Down(Code::LeftAlt));
        let cases: [(&[Event], &str); 8] = [
            (&[Down(Code::Y), Text('z'), Down(Code::Enter), Text('\r')], "z Enter"),
            (&[ctrl, Down(Code::Y), Text('\x1A'), Down(Code::Enter)], "Ctrl+z Ctrl+Enter"),
            (&[ctrl, alt, Down(Code::Q), Text('@'), Down(Code::A)], "Shift+2"),
            (&[alt, Down(Code::Key1), Text('&'), Down(Code::F10)], "Alt+1 Alt+F10"),
            (&[Down(Code::Equal), Up(Code::Equal), Down(Code::E), Text('é')], "é"),
            (&[Down(Code::NumPad1), Down(Code::NumPad2), Text('2')], "End 2"),
            (&[Down(Code::F2), Down(Code::F2), Up(Code::F2), Down(Code::F2)], "F2 F2"),
            (&[ctrl, Down(Code::RightShift), Down(Code::V), Text('\x16')], "Paste"),
        ];
        for (events, wanted) in cases {
            assert_eq!(names(false, events), wanted);
        }
    }

    #[test]
    fn what_macos_sends_arrives_once_and_option_types() {
        let (option, command) = (Down(Code::LeftAlt), Down(Code::LeftSuper));
        assert_eq!(names(true, &[Down(Code::Up), Text('\u{F700}')]), "Up");
        let events = [option, Down(Code::Key5), Text('['), Down(Code::Key1), Text('¡')];
        assert_eq!(names(true, &events), "[ Alt+1");
        let events = [command, Down(Code::Q), Text('q'), Down(Code::V), Text('v')];
        assert_eq!(names(true, &events), "Paste");
    }
}
