//! A drive letter.

use std::fmt;

/// A drive letter. It displays without its colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Drive(char);

impl Drive {
    pub const C: Self = Self('C');
    pub const Z: Self = Self('Z');

    pub fn new(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase()))
    }
}

impl fmt::Display for Drive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
