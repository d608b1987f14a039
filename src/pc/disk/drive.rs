//! A drive letter.

use std::fmt;

/// A drive letter. It displays without its colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Drive(char);

impl Drive {
    pub const A: Self = Self('A');
    pub const C: Self = Self('C');
    pub const Z: Self = Self('Z');

    /// The volume label, which only the built-in drive has.
    pub fn label(self) -> Option<&'static str> {
        (self == Self::Z).then_some("DOSETTE")
    }

    pub fn new(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase()))
    }
}

impl fmt::Display for Drive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
