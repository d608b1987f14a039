//! Keystrokes with their shift keys, and the names that scripts give them.

use super::key::{US_ROWS, us_key};
use crate::pc::{Click, Key, cp437};

/// The keys that scripts call by a name, such as Enter, apart from F1 to F10. Each entry has the
/// name, the key, and the key with Ctrl held.
const NAMED: [(&str, Key, Option<Key>); 17] = [
    ("Enter", Key::ENTER, Some(Key(0x1C0A))),
    ("Esc", Key::ESC, Some(Key::ESC)),
    ("Space", Key::SPACE, Some(Key::SPACE)),
    ("Tab", Key::TAB, None),
    ("PastedTab", Key::PASTED_TAB, None),
    ("Backspace", Key::BACKSPACE, Some(Key(0x0E7F))),
    ("Up", Key::UP, None),
    ("Down", Key::DOWN, None),
    ("Left", Key::LEFT, Some(Key::CTRL_LEFT)),
    ("Right", Key::RIGHT, Some(Key::CTRL_RIGHT)),
    ("Home", Key::HOME, Some(Key::CTRL_HOME)),
    ("End", Key::END, Some(Key::CTRL_END)),
    ("PgUp", Key::PGUP, Some(Key::CTRL_PGUP)),
    ("PgDn", Key::PGDN, Some(Key::CTRL_PGDN)),
    ("Ins", Key::INS, None),
    ("Del", Key::DEL, None),
    ("PrtSc", Key::PRTSC, Some(Key::CTRL_PRTSC)),
];

/// The shift keys held with a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

/// One thing that the user did: a key or a click for programs to read, or a keystroke that the
/// BIOS acts on itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Key(Key),
    Click(Click),
    Break,
    PrintScreen,
    Reboot,
}

/// The error for a key name that is not recognised.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownKey;

impl Stroke {
    /// Returns the stroke made by pressing the unshifted `key` with the modifiers `held`, or `None`
    /// for a combination that the BIOS ignores, such as Ctrl+1.
    pub fn press(key: Key, held: Modifiers) -> Option<Self> {
        let Modifiers { shift, ctrl, alt } = held;
        match (key, key.letter()) {
            (Key::PRTSC, _) if shift => Some(Self::PrintScreen),
            (_, Some('P')) if ctrl && shift => Some(Self::PrintScreen),
            (_, Some('B')) if ctrl && shift => Some(Self::Break),
            (Key::DEL, _) if ctrl && alt => Some(Self::Reboot),
            (_, Some('R')) if ctrl && shift => Some(Self::Reboot),
            _ if alt => with_alt(key).map(Self::Key),
            _ if ctrl => with_ctrl(key).map(Self::Key),
            _ if shift => Some(Self::Key(with_shift(key))),
            _ => Some(Self::Key(key)),
        }
    }

    /// Reads a name such as `Ctrl+PgUp`. A combination that the BIOS ignores gives `None`.
    pub fn named(name: &str) -> Result<Option<Self>, UnknownKey> {
        let (mut name, mut held) = (name, Modifiers::default());
        while let Some((prefix, rest)) = name.split_once('+').filter(|(_, rest)| !rest.is_empty()) {
            match prefix.to_ascii_lowercase().as_str() {
                "shift" => held.shift = true,
                "ctrl" => held.ctrl = true,
                "alt" => held.alt = true,
                _ => return Err(UnknownKey),
            }
            name = rest;
        }
        if name.eq_ignore_ascii_case("Break") {
            return Ok(Some(Self::Break));
        }
        let key = match (name.chars().count(), &Key::typing(name)[..]) {
            (1, &[key]) => Some(key),
            _ => {
                named_keys().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, key)| key)
            }
        };
        Ok(Self::press(key.ok_or(UnknownKey)?, held))
    }

    /// The name that [`Stroke::named`] reads back as this stroke. A click gives its row and column.
    pub fn name(self) -> String {
        let key = match self {
            Self::Break => return "Ctrl+Break".into(),
            Self::Reboot => return "Ctrl+Alt+Del".into(),
            Self::PrintScreen => return "Shift+PrtSc".into(),
            Self::Click(Click { row, column }) => return format!("{row} {column}"),
            Self::Key(key) => key,
        };
        let printing = US_ROWS.iter().flat_map(|(_, plain, _)| plain.bytes());
        let printing = printing.map(|byte| (char::from(byte).to_string(), Key::from_byte(byte)));
        let keys: Vec<(String, Key)> = named_keys().chain(printing).collect();
        for prefix in ["", "Shift+", "Ctrl+", "Alt+"] {
            let held = Modifiers {
                shift: prefix == "Shift+",
                ctrl: prefix == "Ctrl+",
                alt: prefix == "Alt+",
            };
            if let Some((name, _)) =
                keys.iter().find(|(_, key)| Self::press(*key, held) == Some(self))
            {
                return format!("{prefix}{name}");
            }
        }
        key.text().unwrap_or(cp437::picture(key.byte())).to_string()
    }
}

fn named_keys() -> impl Iterator<Item = (String, Key)> {
    let functions = (0..10).map(|n| (format!("F{}", n + 1), Key::new(Key::F1.scan() + n, 0)));
    NAMED.iter().map(|&(name, key, _)| (name.to_string(), key)).chain(functions)
}

fn with_shift(key: Key) -> Key {
    match (key.function(), key.text()) {
        (Some(n), _) => Key::new(0x53 + n, 0),
        (_, Some(c)) => match us_key(c) {
            Some((scan, shifted)) => Key::new(scan, shifted),
            None => cp437::glyph(cp437::upper(c)).map_or(key, Key::from_byte),
        },
        _ if key == Key::TAB => Key::SHIFT_TAB,
        _ => key,
    }
}

fn with_ctrl(key: Key) -> Option<Key> {
    if let Some((_, _, with_ctrl)) = NAMED.iter().find(|(_, plain, _)| *plain == key) {
        return *with_ctrl;
    }
    match (key.function(), with_shift(key).byte()) {
        (Some(n), _) => Some(Key::new(0x5D + n, 0)),
        (_, shifted @ (b'@'..=b'_' | b'{'..=b'}')) => Some(Key::new(key.scan(), shifted & 0x1F)),
        _ => None,
    }
}

fn with_alt(key: Key) -> Option<Key> {
    match (key.function(), key.scan()) {
        (Some(n), _) => Some(Key::new(0x67 + n, 0)),
        (_, scan @ 0x02..=0x0D) => Some(Key::new(scan + 0x76, 0)),
        (_, scan) if key.byte().is_ascii_alphabetic() => Some(Key::new(scan, 0)),
        _ => (key == Key::SPACE).then_some(key),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_measured_keystroke_has_its_word_and_a_name_that_reads_back() {
        for row in include_str!("../../../tests/data/keys.tsv").lines().skip(1) {
            let fields: Vec<&str> = row.split('\t').collect();
            let stroke = Stroke::Key(Key(u16::from_str_radix(fields[1], 16).unwrap()));
            assert_eq!(Stroke::named(fields[0]), Ok(Some(stroke)), "{row}");
            assert_eq!(Stroke::named(&stroke.name()), Ok(Some(stroke)), "{row}");
        }
    }

    #[test]
    fn every_typed_character_has_a_name_that_reads_back() {
        for byte in (0..0xFF).filter(|&byte| !cp437::is_control_code(byte)) {
            let stroke = Stroke::Key(Key::from_byte(byte));
            assert_eq!(Key::from_byte(byte).text(), Some(cp437::picture(byte)));
            assert_eq!(Stroke::named(&stroke.name()), Ok(Some(stroke)), "{byte:02X}");
        }
    }
}
