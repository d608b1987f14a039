//! The attribute byte of a screen cell: its foreground ("ink"), background ("paper") and blink bit.

/// The sixteen colours, in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    Grey,
    DarkGrey,
    LightBlue,
    LightGreen,
    LightCyan,
    LightRed,
    LightMagenta,
    Yellow,
    White,
}

/// The colours of one screen cell: foreground in bits 0-3, background in bits 4-6, blink in bit 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attribute(u8);

impl Attribute {
    pub const NORMAL: Self = Self::ink(Colour::Grey);
    pub const BRIGHT: Self = Self::ink(Colour::White);
    pub const REVERSE: Self = Self::ink(Colour::Black).on(Colour::Grey);

    const BLINK: u8 = 0x80;

    /// The attribute for text of this colour on a black background.
    pub const fn ink(colour: Colour) -> Self {
        Self(colour as u8)
    }

    /// The same foreground on another background. A background has only three bits, so a bright
    /// colour gives its dark version.
    pub const fn on(self, paper: Colour) -> Self {
        Self(self.0 & 0x8F | (paper as u8 & 7) << 4)
    }

    pub const fn blinking(self) -> Self {
        Self(self.0 | Self::BLINK)
    }

    /// The nearest attribute that has only black, grey and white. Dark text on a coloured
    /// background becomes reverse video, and any other background becomes black.
    pub fn without_colour(self) -> Self {
        let plain = match (self.foreground(), self.background()) {
            (ink, paper) if ink == paper => Self::ink(Colour::Black),
            (0, _) | (1..=8, 7) => Self::REVERSE,
            (1..=8, _) => Self::NORMAL,
            _ => Self::BRIGHT,
        };
        Self(plain.0 | self.0 & Self::BLINK)
    }

    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    pub const fn byte(self) -> u8 {
        self.0
    }

    /// The text's colour number, 0-15.
    pub const fn foreground(self) -> usize {
        (self.0 & 0x0F) as usize
    }

    /// The background's colour number, 0-7.
    pub const fn background(self) -> usize {
        (self.0 >> 4 & 7) as usize
    }

    pub const fn blinks(self) -> bool {
        self.0 & Self::BLINK != 0
    }
}
