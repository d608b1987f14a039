//! What BBASE has to tell its user, on the menu screen or at the DOS prompt.

use crate::pc::{Attribute, Colour};

#[derive(Clone, Debug)]
pub struct Note {
    pub ink: Attribute,
    pub text: String,
}

impl Note {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(Colour::Grey, text)
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self::new(Colour::LightGreen, text)
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self::new(Colour::Yellow, text)
    }

    pub fn fault(text: impl Into<String>) -> Self {
        Self::new(Colour::LightRed, text)
    }

    fn new(colour: Colour, text: impl Into<String>) -> Self {
        Self { ink: Attribute::ink(colour), text: text.into() }
    }
}
