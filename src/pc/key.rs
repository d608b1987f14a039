//! Keystrokes as the BIOS reports them, and the names that scripts give them.

use super::cp437;
use super::text::with_line_feeds;

/// A key as the BIOS reports it: the scan code in the high byte, and the character in the low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u16);

/// The printing keys of a US keyboard: for each row, its first scan code, its characters, and
/// its characters with Shift.
const ROWS: [(u8, &str, &str); 4] = [
    (0x02, "1234567890-=", "!@#$%^&*()_+"),
    (0x10, "qwertyuiop[]", "QWERTYUIOP{}"),
    (0x1E, "asdfghjkl;'`", "ASDFGHJKL:\"~"),
    (0x2B, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
];

/// The other keys, apart from F1 to F10: each one's name, the key, and the key with Ctrl.
const NAMED: [(&str, Key, Option<Key>); 16] = [
    ("Enter", Key::ENTER, Some(Key(0x1C0A))),
    ("Esc", Key::ESC, Some(Key::ESC)),
    ("Space", Key::SPACE, Some(Key::SPACE)),
    ("Tab", Key::TAB, None),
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
    ("PrtSc", Key::PRTSC, Some(Key(0x7200))),
];

impl Key {
    pub const ENTER: Self = Self(0x1C0D);
    pub const ESC: Self = Self(0x011B);
    pub const SPACE: Self = Self(0x3920);
    pub const TAB: Self = Self(0x0F09);
    pub const BACKSPACE: Self = Self(0x0E08);
    pub const UP: Self = Self(0x4800);
    pub const DOWN: Self = Self(0x5000);
    pub const LEFT: Self = Self(0x4B00);
    pub const RIGHT: Self = Self(0x4D00);
    pub const HOME: Self = Self(0x4700);
    pub const END: Self = Self(0x4F00);
    pub const PGUP: Self = Self(0x4900);
    pub const PGDN: Self = Self(0x5100);
    pub const INS: Self = Self(0x5200);
    pub const DEL: Self = Self(0x5300);
    pub const PRTSC: Self = Self(0x372A);
    pub const F1: Self = Self(0x3B00);
    pub const F2: Self = Self(0x3C00);
    pub const F3: Self = Self(0x3D00);
    pub const F4: Self = Self(0x3E00);
    pub const F5: Self = Self(0x3F00);
    pub const F6: Self = Self(0x4000);
    pub const F7: Self = Self(0x4100);
    pub const F8: Self = Self(0x4200);
    pub const F9: Self = Self(0x4300);
    pub const F10: Self = Self(0x4400);
    #[rustfmt::skip]
    pub const FUNCTIONS: [Self; 10] = [
        Self::F1, Self::F2, Self::F3, Self::F4, Self::F5, Self::F6, Self::F7, Self::F8, Self::F9, Self::F10,
    ];
    pub const SHIFT_F7: Self = Self(0x5A00);
    pub const SHIFT_F9: Self = Self(0x5C00);
    pub const SHIFT_TAB: Self = Self(0x0F00);
    pub const CTRL_C: Self = Self(0x2E03);
    pub const CTRL_Z: Self = Self(0x2C1A);
    pub const CTRL_LEFT: Self = Self(0x7300);
    pub const CTRL_RIGHT: Self = Self(0x7400);
    pub const CTRL_HOME: Self = Self(0x7700);
    pub const CTRL_END: Self = Self(0x7500);
    pub const CTRL_PGUP: Self = Self(0x8400);
    pub const CTRL_PGDN: Self = Self(0x7600);

    const fn new(scan: u8, character: u8) -> Self {
        Self(u16::from_be_bytes([scan, character]))
    }

    pub const fn word(self) -> u16 {
        self.0
    }

    const fn scan(self) -> u8 {
        self.0.to_be_bytes()[0]
    }

    /// The low byte: CP437, a control code, or 0 for an extended key.
    pub const fn byte(self) -> u8 {
        self.0.to_be_bytes()[1]
    }

    /// The key that types `byte`. One that a US keyboard lacks has scan code 0, as when it is
    /// typed with Alt on the keypad.
    pub fn from_byte(byte: u8) -> Self {
        match byte {
            b'\r' | b'\n' => Self::ENTER,
            b'\t' => Self::TAB,
            b' ' => Self::SPACE,
            0x08 => Self::BACKSPACE,
            cp437::ESCAPE => Self::ESC,
            cp437::END_OF_FILE => Self::CTRL_Z,
            _ => Self::new(us_key(char::from(byte)).map_or(0, |(scan, _)| scan), byte),
        }
    }

    /// The keys that type `text`; a line end of any kind is one Enter.
    pub fn typing(text: &str) -> Vec<Self> {
        let typed = |&c: &char| !c.is_control() || matches!(c, '\n' | '\t');
        let text: String = with_line_feeds(text).chars().filter(typed).collect();
        cp437::encode(&text).into_iter().map(Self::from_byte).collect()
    }

    /// The character typed, unless this is a control or extended key.
    pub fn text(self) -> Option<char> {
        let byte = self.byte();
        let prints = !cp437::is_control_code(byte) && (byte >= b' ' || self.scan() == 0);
        prints.then(|| cp437::picture(byte))
    }

    /// The character typed, as a capital, which is what a menu wants.
    pub fn letter(self) -> Option<char> {
        self.text().map(cp437::upper)
    }

    /// Turns Alt+1 to Alt+0 into F1 to F10, for keyboards and terminals that lack those.
    pub fn with_stand_ins(self) -> Self {
        match (self.scan(), self.byte()) {
            (scan @ 0x78..=0x81, 0) => Self::new(scan - 0x78 + Self::F1.scan(), 0),
            _ => self,
        }
    }

    /// The number of an unshifted function key, from 1.
    pub fn function(self) -> Option<u8> {
        (self.byte() == 0 && (Self::F1.0..=Self::F10.0).contains(&self.0))
            .then(|| self.scan() - Self::F1.scan() + 1)
    }
}

/// The scan code of the US key that bears `c`, and what that key types with Shift.
fn us_key(c: char) -> Option<(u8, u8)> {
    ROWS.iter().find_map(|&(first, plain, shifted)| {
        let index = plain.find(c).or_else(|| shifted.find(c))?;
        Some((first + index as u8, shifted.as_bytes()[index]))
    })
}

/// The shift keys held with a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

/// A keystroke: either a key for programs to read, or one of the two that the BIOS acts on itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Key(Key),
    Break,
    PrintScreen,
}

/// A script's key name that names no key.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownKey;

impl Stroke {
    /// Presses the unshifted `key` with `held`. The BIOS ignores some pairs, such as Ctrl+1.
    pub fn press(key: Key, held: Modifiers) -> Option<Self> {
        let Modifiers { shift, ctrl, alt } = held;
        match (key, key.letter()) {
            (Key::PRTSC, _) if shift => Some(Self::PrintScreen),
            (_, Some('P')) if ctrl && shift => Some(Self::PrintScreen),
            (_, Some('B')) if ctrl && shift => Some(Self::Break),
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

    /// The name that [`Stroke::named`] reads back as this stroke.
    pub fn name(self) -> String {
        let key = match self {
            Self::Break => return "Ctrl+Break".into(),
            Self::PrintScreen => return "Shift+PrtSc".into(),
            Self::Key(key) => key,
        };
        let printing = ROWS.iter().flat_map(|(_, plain, _)| plain.bytes());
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
        cp437::picture(key.byte()).to_string()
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
        for row in include_str!("../../tests/data/keys.tsv").lines().skip(1) {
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
