//! Keys as the BIOS reports them.

use crate::pc::cp437;
use crate::pc::text::with_line_feeds;

/// A key as the BIOS reports it: the scan code in the high byte, and the character in the low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub(in crate::pc) u16);

/// The printing keys of a US keyboard: for each row, its first scan code, its characters, and
/// its characters with Shift.
pub(in crate::pc) const US_ROWS: [(u8, &str, &str); 4] = [
    (0x02, "1234567890-=", "!@#$%^&*()_+"),
    (0x10, "qwertyuiop[]", "QWERTYUIOP{}"),
    (0x1E, "asdfghjkl;'`", "ASDFGHJKL:\"~"),
    (0x2B, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
];

impl Key {
    pub const ENTER: Self = Self(0x1C0D);
    pub const ESC: Self = Self(0x011B);
    pub const SPACE: Self = Self(0x3920);
    pub const TAB: Self = Self(0x0F09);
    /// A tab in pasted text. It types a blank, or a tab in an editor, and is never the Tab key.
    pub const PASTED_TAB: Self = Self(0x0009);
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
    pub const SHIFT_F2: Self = Self(0x5500);
    pub const SHIFT_F3: Self = Self(0x5600);
    pub const SHIFT_F7: Self = Self(0x5A00);
    pub const SHIFT_F9: Self = Self(0x5C00);
    pub const SHIFT_TAB: Self = Self(0x0F00);
    pub const ALT_G: Self = Self(0x2200);
    pub const ALT_W: Self = Self(0x1100);
    pub const CTRL_C: Self = Self(0x2E03);
    pub const CTRL_P: Self = Self(0x1910);
    pub const ALT_P: Self = Self(0x1900);
    pub const CTRL_PRTSC: Self = Self(0x7200);
    pub const CTRL_Z: Self = Self(0x2C1A);
    pub const CTRL_LEFT: Self = Self(0x7300);
    pub const CTRL_RIGHT: Self = Self(0x7400);
    pub const CTRL_HOME: Self = Self(0x7700);
    pub const CTRL_END: Self = Self(0x7500);
    pub const CTRL_PGUP: Self = Self(0x8400);
    pub const CTRL_PGDN: Self = Self(0x7600);

    pub(in crate::pc) const fn new(scan: u8, character: u8) -> Self {
        Self(u16::from_be_bytes([scan, character]))
    }

    pub const fn word(self) -> u16 {
        self.0
    }

    pub(in crate::pc) const fn scan(self) -> u8 {
        self.0.to_be_bytes()[0]
    }

    /// Returns the key's character byte: a CP437 character, a control code, or 0 for a key that
    /// types nothing, such as an arrow.
    pub const fn byte(self) -> u8 {
        self.0.to_be_bytes()[1]
    }

    /// Returns the key that types `byte`. A character that a US keyboard lacks gets scan code 0, as
    /// when it is typed with Alt on the keypad.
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

    /// The key that types `sign` as a substitute for a character that the PC lacks. See
    /// [`cp437::marked`].
    pub fn marked(sign: u8) -> Self {
        Self::new(0, sign)
    }

    /// The keys that type `text`; a line end of any kind is one Enter.
    pub fn typing(text: &str) -> Vec<Self> {
        let key = |c: char| match cp437::unmarked(c) {
            '\n' | '\t' => Some(Self::from_byte(c as u8)),
            _ if c.is_control() => None,
            sign if sign != c => Some(Self::marked(sign as u8)),
            _ => cp437::glyph(c).map(Self::from_byte),
        };
        cp437::narrow(&with_line_feeds(text)).text.chars().filter_map(key).collect()
    }

    /// The character typed, unless this is a control or extended key.
    pub fn text(self) -> Option<char> {
        match (self.scan(), self.byte()) {
            _ if self == Self::PASTED_TAB => Some(' '),
            (_, byte) if cp437::is_control_code(byte) => None,
            (0, sign @ b' '..=b'~') => Some(cp437::marked(sign)),
            (0, byte) | (_, byte @ b' '..) => Some(cp437::picture(byte)),
            _ => None,
        }
    }

    /// The character typed, as a capital, which is what a menu wants.
    pub fn letter(self) -> Option<char> {
        self.text().map(cp437::upper)
    }

    /// The character that this key stands for in pasted text, where Enter is a line end.
    pub fn as_pasted(self) -> Option<char> {
        if self == Self::ENTER { Some('\n') } else { self.text() }
    }

    /// Turns Alt+1 to Alt+0 into F1 to F10, for keyboards and terminals that lack those.
    pub fn with_alternate_keys(self) -> Self {
        match (self.scan(), self.byte()) {
            (scan @ 0x78..=0x81, 0) => Self::new(scan - 0x78 + Self::F1.scan(), 0),
            _ => self,
        }
    }

    /// Whether this is one of F1 to F10, with or without Shift, Ctrl or Alt.
    pub fn is_function_key(self) -> bool {
        self.byte() == 0 && matches!(self.scan(), 0x3B..=0x44 | 0x54..=0x71)
    }

    /// The number of an unshifted function key, from 1.
    pub fn function(self) -> Option<u8> {
        (self.byte() == 0 && (Self::F1.0..=Self::F10.0).contains(&self.0))
            .then(|| self.scan() - Self::F1.scan() + 1)
    }
}

/// The scan code of the US key that bears `c`, and what that key types with Shift.
pub(in crate::pc) fn us_key(c: char) -> Option<(u8, u8)> {
    US_ROWS.iter().find_map(|&(first, plain, shifted)| {
        let index = plain.find(c).or_else(|| shifted.find(c))?;
        Some((first + index as u8, shifted.as_bytes()[index]))
    })
}
