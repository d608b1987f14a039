//! Turns the events of Windows and macOS into inputs. It calls no system itself, so the rules for
//! both are tested everywhere.

use std::collections::HashSet;

use minifb::Key as Code;

use crate::desktop::window::keys::{Input, WindowKey};
use crate::pc::{Key, Modifiers};

#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "a build uses only its own system's")]
pub enum System {
    Windows,
    Mac,
}

/// An event from the window on Windows or macOS. minifb names a key by its place on a US keyboard.
/// The character that the key types, if any, follows as an event of its own.
#[derive(Clone, Copy)]
pub enum Event {
    Down(Code, KeyDetails),
    Up(Code),
    Text(char),
    Click { x: usize, y: usize },
    FocusLost,
}

/// What the system says about a key press, beyond what minifb passes on.
#[derive(Clone, Copy, Default)]
pub struct KeyDetails {
    pub held: Modifiers,
    /// Whether the Mac's Command key, or the Windows key, is held.
    pub command: bool,
    /// The character on the key in the user's layout.
    pub label: Option<char>,
}

/// Remembers which keys are down, in order to tell a repeat from a new press.
pub struct EventReader {
    system: System,
    down: HashSet<Code>,
    /// Alt+F4 has been pressed on Windows. minifb keeps that key from the system, which would
    /// have closed the window.
    pub asks_to_close: bool,
}

impl EventReader {
    pub fn new(system: System) -> Self {
        Self { system, down: HashSet::new(), asks_to_close: false }
    }

    /// Joins each key and the character that it typed into one input.
    pub fn read(&mut self, events: impl Iterator<Item = Event>) -> Vec<Input> {
        let (mut events, mut inputs) = (events.peekable(), Vec::new());
        while let Some(event) = events.next() {
            match event {
                // minifb has no name for the Break key, so only the character that it types
                // arrives.
                Event::Text('\x03') if self.system == System::Windows => {
                    let held = Modifiers { ctrl: true, ..Modifiers::default() };
                    inputs.push(Input::Press { key: WindowKey::Pause, held, repeated: false });
                }
                Event::Text(c) => inputs.extend(is_printable(c).then_some(Input::Text(c))),
                Event::Click { x, y } => inputs.push(Input::Click { x, y }),
                // On losing the focus, all keys count as released, because one that is let go in
                // another window is never reported.
                Event::FocusLost => self.down.clear(),
                Event::Up(code) => _ = self.down.remove(&code),
                Event::Down(code @ (Code::LeftCtrl | Code::RightCtrl), _) => {
                    self.down.insert(code);
                }
                Event::Down(code, details) => {
                    let repeated = !self.down.insert(code);
                    let typed = match events.next_if(|next| matches!(next, Event::Text(_))) {
                        Some(Event::Text(c)) => Some(c),
                        _ => None,
                    };
                    let alt_f4 = code == Code::F4 && details.held.alt && !details.held.ctrl;
                    if alt_f4 && self.system == System::Windows {
                        self.asks_to_close = true;
                    } else {
                        inputs.extend(self.press(code, details, typed, repeated));
                    }
                }
            }
        }
        inputs
    }

    fn press(
        &self,
        code: Code,
        KeyDetails { mut held, command, label }: KeyDetails,
        typed: Option<char>,
        repeated: bool,
    ) -> Option<Input> {
        let chord = chord_character(code, label.or(typed));
        if command {
            // Command+comma opens the settings of every Mac program.
            if label == Some(',') {
                return Some(Input::Press { key: WindowKey::F11, held, repeated });
            }
            // Command+C and Command+V are Ctrl+Shift+C and V. The others belong to the system.
            chord.filter(|byte| matches!(byte, b'c' | b'v'))?;
            (held.ctrl, held.shift) = (true, true);
        }
        let is_text = |&c: &char| match (held.ctrl, held.alt) {
            // A key with both Ctrl and Alt types text, because that is how Windows reports AltGr.
            (false, false) | (true, true) => true,
            // A Mac's Option key types characters, but with most digits it stands in for F1 to F10.
            (false, true) => {
                self.system == System::Mac && (c.is_ascii_punctuation() || code > Code::Key9)
            }
            (true, false) => false,
        };
        if let Some(c) = typed.filter(|&c| is_printable(c)).filter(is_text) {
            return Some(Input::Text(c));
        }
        let chord = chord.filter(|_| held.ctrl != held.alt);
        let key = named_key(code).or(chord.map(|byte| WindowKey::Pc(Key::from_byte(byte))))?;
        Some(Input::Press { key, held, repeated })
    }
}

/// The character with which this key makes a Ctrl or Alt chord. Letters follow the user's layout,
/// where `seen` tells it. Digits go by their place, as a French keyboard types them only with
/// Shift.
fn chord_character(code: Code, seen: Option<char>) -> Option<u8> {
    match (seen, printed_on(code)) {
        (Some(c @ '\x01'..='\x1A'), _) => Some(b'a' + c as u8 - 1),
        (Some(c @ ('A'..='Z' | 'a'..='z')), _) => Some(c.to_ascii_lowercase() as u8),
        (Some(c), Some(b'a'..=b'z')) if c.is_ascii_punctuation() => Some(c as u8),
        (_, by_place) => by_place,
    }
}

/// Whether `c` is text to be typed. Control codes are not, nor are the private characters that
/// macOS sends for arrows and F keys.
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
fn named_key(code: Code) -> Option<WindowKey> {
    Some(WindowKey::Pc(match code {
        Code::F11 => return Some(WindowKey::F11),
        Code::F12 => return Some(WindowKey::F12),
        Code::Pause => return Some(WindowKey::Pause),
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
    use Event::{Text, Up};

    use super::*;
    use crate::desktop::window::keys::{InputEffect, KeyTranslator};

    fn names(system: System, events: &[Event]) -> String {
        let inputs = EventReader::new(system).read(events.iter().copied());
        let actions = inputs.into_iter().flat_map(|input| KeyTranslator::default().read(input));
        let name = |action| match action {
            InputEffect::Stroke(stroke) => stroke.name(),
            other => format!("{other:?}"),
        };
        actions.map(name).collect::<Vec<_>>().join(" ")
    }

    /// A press of `code`, while the system says that the keys named in `held` are down.
    fn down(held: &str, code: Code) -> Event {
        labelled(held, code, None)
    }

    fn labelled(held: &str, code: Code, label: Option<char>) -> Event {
        let [shift, ctrl, alt, command] =
            ["Shift", "Ctrl", "Alt", "Command"].map(|name| held.contains(name));
        Event::Down(code, KeyDetails { held: Modifiers { shift, ctrl, alt }, command, label })
    }

    #[test]
    fn what_windows_sends_arrives_once_and_follows_the_layout() {
        let (key, ctrl) = (|code| down("", code), |code| down("Ctrl", code));
        let cases: [(&[Event], &str); 9] = [
            (&[key(Code::Y), Text('z'), key(Code::Enter), Text('\r')], "z Enter"),
            (&[ctrl(Code::Y), Text('\x1A'), ctrl(Code::Enter)], "Ctrl+z Ctrl+Enter"),
            (&[down("Ctrl Alt", Code::Q), Text('@'), down("Ctrl Alt", Code::A)], "Shift+2"),
            (&[down("Alt", Code::Key1), Text('&'), down("Alt", Code::F10)], "Alt+1 Alt+F10"),
            (&[key(Code::Equal), Up(Code::Equal), key(Code::E), Text('é')], "é"),
            (&[key(Code::NumPad1), key(Code::NumPad2), Text('2')], "End 2"),
            (&[key(Code::F2), key(Code::F2), Up(Code::F2), key(Code::F2)], "F2 F2"),
            (&[down("Ctrl Shift", Code::V), Text('\x16')], "Paste"),
            (
                &[ctrl(Code::LeftCtrl), Text('\x03'), ctrl(Code::C), Text('\x03')],
                "Ctrl+Break Ctrl+c",
            ),
        ];
        for (events, wanted) in cases {
            assert_eq!(names(System::Windows, events), wanted);
        }
    }

    #[test]
    fn a_modifier_whose_release_is_never_reported_does_not_stick() {
        let [left, right] = [Code::LeftShift, Code::RightShift].map(|code| down("Shift", code));
        let events = [left, right, Up(Code::RightShift), down("", Code::F3)];
        assert_eq!(names(System::Windows, &events), "F3");
        let events = [down("Command", Code::LeftSuper), down("", Code::A), Text('a')];
        assert_eq!(names(System::Mac, &events), "a");
    }

    #[test]
    fn clicks_keep_their_place_among_keys_and_losing_the_focus_releases_every_key() {
        let (f2, click) = (down("", Code::F2), Event::Click { x: 3, y: 4 });
        let events = [f2, click, f2, Event::FocusLost, f2];
        assert_eq!(names(System::Mac, &events), "F2 Click { x: 3, y: 4 } F2");
    }

    #[test]
    fn alt_f4_closes_the_window_on_windows_alone() {
        for (system, closes) in [(System::Windows, true), (System::Mac, false)] {
            let mut reader = EventReader::new(system);
            let inputs = reader.read([down("Alt", Code::F4)].into_iter());
            assert_eq!((reader.asks_to_close, inputs.is_empty()), (closes, closes));
        }
    }

    #[test]
    fn what_macos_sends_arrives_once_and_option_types() {
        let (option, command) = (|code| down("Alt", code), |code| down("Command", code));
        let cases: [(&[Event], &str); 3] = [
            (&[down("", Code::Up), Text('\u{F700}')], "Up"),
            (&[option(Code::Key5), Text('['), option(Code::Key1), Text('¡')], "[ Alt+1"),
            (&[command(Code::Q), Text('q'), command(Code::V), Text('v')], "Paste"),
        ];
        for (events, wanted) in cases {
            assert_eq!(names(System::Mac, events), wanted);
        }
    }

    #[test]
    fn chords_on_a_mac_follow_the_layout() {
        for (layout, held, code, label, wanted) in [
            ("German", "Ctrl", Code::Y, 'z', "Ctrl+z"),
            ("French", "Ctrl", Code::Semicolon, 'm', "Ctrl+m"),
            ("French", "Ctrl", Code::M, ',', ""),
            ("French", "Alt", Code::Key1, '&', "Alt+1"),
            ("Russian", "Ctrl", Code::A, 'ф', "Ctrl+a"),
            ("French", "Command", Code::M, ',', "ToggleCard"),
            ("Dvorak", "Command", Code::Period, 'v', "Paste"),
            ("Dvorak", "Ctrl Shift", Code::N, 'B', "Ctrl+Break"),
        ] {
            let press = labelled(held, code, Some(label));
            assert_eq!(names(System::Mac, &[press]), wanted, "{layout}");
        }
    }
}
