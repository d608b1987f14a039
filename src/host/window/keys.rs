//! What a key press means, on any platform: a stroke for the machine, or an order to the host.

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

/// What is printed on a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    /// Unshifted.
    Key(Key),
    F11,
    F12,
    Pause,
}

/// A key press as a window reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A character from the user's layout.
    Text(char),
    /// A key that types no character, or any key with Ctrl or Alt.
    Press { cap: Cap, held: Modifiers, repeated: bool },
    /// A dead key, as the accent that it types alone. Only X11 leaves these to us.
    #[cfg_attr(any(windows, target_os = "macos"), allow(dead_code))]
    Accent(char),
    /// The Compose key, which makes a dead key of the next.
    #[cfg_attr(any(windows, target_os = "macos"), allow(dead_code))]
    Compose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Stroke(Stroke),
    Card,
    Picture,
    Paste,
    Copy,
}

/// Remembers a dead key until the next press.
#[derive(Default)]
pub struct Typist {
    pending: Option<Input>,
}

impl Typist {
    pub fn read(&mut self, input: Input) -> Vec<Action> {
        let (accent, input) = match (self.pending.take(), input) {
            (Some(Input::Compose), Input::Text(c)) if mark(c).is_some() => (None, Input::Accent(c)),
            (Some(Input::Accent(accent)), _) => (Some(accent), input),
            _ => (None, input),
        };
        match (accent, input) {
            (Some(accent), Input::Text(c)) => typing(accented(accent, c)),
            (Some(accent), Input::Accent(again)) if again == accent => typing([accent]),
            (None, Input::Text(c)) => typing([c]),
            (_, Input::Accent(_) | Input::Compose) => {
                self.pending = Some(input);
                typing(accent)
            }
            (_, Input::Press { cap, held, repeated }) => {
                let action = press(cap, held).filter(|&action| !repeated || repeats(action));
                typing(accent).into_iter().chain(action).collect()
            }
        }
    }
}

fn typing(text: impl IntoIterator<Item = char>) -> Vec<Action> {
    let keys = Key::typing(&String::from_iter(text));
    keys.into_iter().map(|key| Action::Stroke(Stroke::Key(key))).collect()
}

fn mark(accent: char) -> Option<char> {
    ACCENTS.iter().find(|(alone, _)| *alone == accent).map(|&(_, mark)| mark)
}

/// A letter that takes no accent comes after it, so that "it's" can be typed with a dead quote.
fn accented(accent: char, c: char) -> Vec<char> {
    let usable = |&letter: &char| cp437::glyph(letter).is_some() || "AEIOUaeiou".contains(c);
    match (accent, c) {
        (_, ' ') => vec![accent],
        ('\'', 'c' | 'C') => accented(',', c),
        _ => match mark(accent).and_then(|mark| compose(c, mark)).filter(usable) {
            Some(letter) => vec![letter],
            None => vec![accent, c],
        },
    }
}

fn press(cap: Cap, held: Modifiers) -> Option<Action> {
    match cap {
        Cap::F11 => Some(Action::Card),
        Cap::F12 => Some(Action::Picture),
        Cap::Pause => held.ctrl.then_some(Action::Stroke(Stroke::Break)),
        Cap::Key(key) => match key.letter().filter(|_| held.ctrl && held.shift) {
            Some('V') => Some(Action::Paste),
            Some('C') => Some(Action::Copy),
            _ => Stroke::press(key, held).map(Action::Stroke),
        },
    }
}

/// Function keys do not, nor do their stand-ins: a held F2 must not pass everyone's turn.
fn repeats(action: Action) -> bool {
    let Action::Stroke(Stroke::Key(key)) = action else { return false };
    let [scan, _] = key.with_stand_ins().word().to_be_bytes();
    // Plain, and then with Shift, Ctrl and Alt.
    !matches!(scan, 0x3B..=0x44 | 0x54..=0x71)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Types `keys`, where each accent is a dead key and `@` is Compose.
    fn typed(keys: &str) -> String {
        let mut typist = Typist::default();
        let mut after_compose = false;
        let actions = keys.chars().flat_map(|c| {
            let dead = mark(c).is_some() && !after_compose;
            after_compose = c == '@';
            typist.read(match c {
                '@' => Input::Compose,
                _ if dead => Input::Accent(c),
                _ => Input::Text(c),
            })
        });
        let text = |action| match action {
            Action::Stroke(Stroke::Key(key)) => key.text().unwrap(),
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
    fn held_keys_repeat_but_not_function_keys_their_stand_ins_or_host_keys() {
        let again = |cap, shift, ctrl, alt| {
            let held = Modifiers { shift, ctrl, alt };
            Typist::default().read(Input::Press { cap, held, repeated: true }).len()
        };
        for (key, digit) in Key::FUNCTIONS.into_iter().zip(*b"1234567890") {
            for held in 0..4 {
                assert_eq!(again(Cap::Key(key), held == 1, held == 2, held == 3), 0);
            }
            assert_eq!(again(Cap::Key(Key::from_byte(digit)), false, false, true), 0);
        }
        assert_eq!(again(Cap::F12, false, false, false), 0);
        assert_eq!(again(Cap::Key(Key::from_byte(b'v')), true, true, false), 0);
        for key in [Key::LEFT, Key::END, Key::PGUP, Key::BACKSPACE] {
            assert_eq!(again(Cap::Key(key), false, false, false), 1);
            assert_eq!(again(Cap::Key(key), false, true, false), 1);
        }
    }
}
