//! What a key press means, on any platform: a stroke for the machine, or a command to the window.

use unicode_normalization::char::compose;

use crate::pc::{Key, Modifiers, Stroke, cp437};

/// The accents of the code page's letters: what each types alone, and its combining mark.
const ACCENTS: [(char, char); 7] = [
    ('`', '\u{300}'),
    ('\'', '\u{301}'),
    ('^', '\u{302}'),
    ('~', '\u{303}'),
    ('"', '\u{308}'),
    ('°', '\u{30A}'),
    (',', '\u{327}'),
];

/// A key of the user's keyboard, without its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowKey {
    /// A key that the PC has too.
    Pc(Key),
    F11,
    F12,
    Pause,
}

/// A key press or a click, as a window reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(windows, target_os = "macos"), allow(dead_code))]
pub enum Input {
    /// A character from the user's layout.
    Text(char),
    /// A key that types no character, or any key with Ctrl or Alt.
    Press { key: WindowKey, held: Modifiers, repeated: bool },
    /// A dead key, given as the accent that it types alone. Only on X11 must we combine it with the
    /// next letter ourselves.
    Accent(char),
    /// The Compose key, after which the next key acts as an accent for the letter that follows.
    Compose,
    /// The left mouse button, at this pixel of the window.
    Click { x: usize, y: usize },
}

/// What an input asks for: a keystroke for the machine, or something that the window does itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputEffect {
    Stroke(Stroke),
    Click { x: usize, y: usize },
    ToggleCard,
    SavePicture,
    Paste,
    Copy,
}

/// Turns inputs into actions. It holds back a dead key until the next press shows what it means.
#[derive(Default)]
pub struct KeyTranslator {
    pending: Option<Input>,
}

impl KeyTranslator {
    pub fn read(&mut self, input: Input) -> Vec<InputEffect> {
        let (accent, input) = match (self.pending.take(), input) {
            (Some(Input::Compose), Input::Text(c)) if combining_mark(c).is_some() => {
                (None, Input::Accent(c))
            }
            (Some(Input::Accent(accent)), _) => (Some(accent), input),
            _ => (None, input),
        };
        match (accent, input) {
            (Some(accent), Input::Text(c)) => type_text(accented(accent, c)),
            (Some(accent), Input::Accent(again)) if again == accent => type_text([accent]),
            (None, Input::Text(c)) => type_text([c]),
            (_, Input::Accent(_) | Input::Compose) => {
                self.pending = Some(input);
                type_text(accent)
            }
            (_, Input::Click { x, y }) => vec![InputEffect::Click { x, y }],
            (_, Input::Press { key, held, repeated }) => {
                let action = action_of(key, held).filter(|&action| !repeated || repeats(action));
                type_text(accent).into_iter().chain(action).collect()
            }
        }
    }
}

fn type_text(text: impl IntoIterator<Item = char>) -> Vec<InputEffect> {
    let keys = Key::typing(&String::from_iter(text));
    keys.into_iter().map(|key| InputEffect::Stroke(Stroke::Key(key))).collect()
}

fn combining_mark(accent: char) -> Option<char> {
    ACCENTS.iter().find(|(alone, _)| *alone == accent).map(|&(_, mark)| mark)
}

/// What a dead key and then `c` type. If they make no accented letter, both are typed, so that
/// "it's" still works with a dead quote.
fn accented(accent: char, c: char) -> Vec<char> {
    let usable = |&letter: &char| cp437::glyph(letter).is_some() || "AEIOUaeiou".contains(c);
    match (accent, c) {
        (_, ' ') => vec![accent],
        ('\'', 'c' | 'C') => accented(',', c),
        _ => match combining_mark(accent).and_then(|mark| compose(c, mark)).filter(usable) {
            Some(letter) => vec![letter],
            None => vec![accent, c],
        },
    }
}

fn action_of(key: WindowKey, held: Modifiers) -> Option<InputEffect> {
    match key {
        WindowKey::F11 => Some(InputEffect::ToggleCard),
        WindowKey::F12 => Some(InputEffect::SavePicture),
        WindowKey::Pause => held.ctrl.then_some(InputEffect::Stroke(Stroke::Break)),
        WindowKey::Pc(key) => match key.letter().filter(|_| held.ctrl && held.shift) {
            Some('V') => Some(InputEffect::Paste),
            Some('C') => Some(InputEffect::Copy),
            // Ctrl+Shift+S also opens and closes the settings card, because macOS keeps F11 for
            // itself.
            Some('S') => Some(InputEffect::ToggleCard),
            _ => Stroke::press(key, held).map(InputEffect::Stroke),
        },
    }
}

/// Whether a held key repeats. F1 to F10, and Alt with a digit, which means the same, do not,
/// because a held F2 would pass every player's turn in WARP.
fn repeats(action: InputEffect) -> bool {
    let InputEffect::Stroke(Stroke::Key(key)) = action else { return false };
    let [scan, _] = key.with_alternate_keys().word().to_be_bytes();
    // These are the scan codes of F1 to F10 alone, and then with Shift, Ctrl and Alt.
    !matches!(scan, 0x3B..=0x44 | 0x54..=0x71)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Types `keys`, where each accent is a dead key and `@` is Compose.
    fn typed(keys: &str) -> String {
        let mut translator = KeyTranslator::default();
        let mut after_compose = false;
        let actions = keys.chars().flat_map(|c| {
            let dead = combining_mark(c).is_some() && !after_compose;
            after_compose = c == '@';
            translator.read(match c {
                '@' => Input::Compose,
                _ if dead => Input::Accent(c),
                _ => Input::Text(c),
            })
        });
        let text = |action| match action {
            InputEffect::Stroke(Stroke::Key(key)) => key.text().unwrap(),
            other => panic!("{other:?}"),
        };
        actions.map(text).collect()
    }

    #[test]
    fn dead_keys_join_what_they_can_and_lose_nothing() {
        assert_eq!(typed("'e`a^o~n\"u°A,c'C"), "éàôñüÅçÇ");
        assert_eq!(typed("it's don't \" a^^^2'`e"), "it's don't \"a^^2'è");
        assert_eq!(typed("'A"), "A");
        assert_eq!(typed("@\"o@,c@x"), "öçx");
    }

    #[test]
    fn held_keys_repeat_but_not_function_keys_their_alternate_keys_or_the_windows_own() {
        let again = |key, shift, ctrl, alt| {
            let held = Modifiers { shift, ctrl, alt };
            KeyTranslator::default().read(Input::Press { key, held, repeated: true }).len()
        };
        for (key, digit) in Key::FUNCTIONS.into_iter().zip(*b"1234567890") {
            for held in 0..4 {
                assert_eq!(again(WindowKey::Pc(key), held == 1, held == 2, held == 3), 0);
            }
            assert_eq!(again(WindowKey::Pc(Key::from_byte(digit)), false, false, true), 0);
        }
        assert_eq!(again(WindowKey::F12, false, false, false), 0);
        assert_eq!(again(WindowKey::Pc(Key::from_byte(b'v')), true, true, false), 0);
        for key in [Key::LEFT, Key::END, Key::PGUP, Key::BACKSPACE] {
            assert_eq!(again(WindowKey::Pc(key), false, false, false), 1);
            assert_eq!(again(WindowKey::Pc(key), false, true, false), 1);
        }
    }
}
