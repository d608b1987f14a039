//! The mouse: clicks, and the buttons on the screen that turn a click into a key.

use crate::pc::Key;

/// A click on a cell of the screen. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub row: usize,
    pub column: usize,
}

/// What a program that wants clicks gets from the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key was pressed, or its button was clicked.
    Key(Key),
    /// A cell that is not part of any button was clicked.
    Click(Click),
}

impl Event {
    pub fn key(self) -> Option<Key> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }

    /// See [`Key::with_alternate_keys`].
    pub fn with_alternate_keys(self) -> Self {
        if let Self::Key(key) = self { Self::Key(key.with_alternate_keys()) } else { self }
    }
}

/// Some cells of one row that act as a key when they are clicked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::pc) struct Button {
    pub row: usize,
    pub left: usize,
    /// What the cells showed when the button was made. Once something else is written over them,
    /// the button is gone.
    pub glyphs: Vec<u8>,
    pub key: Key,
}

impl Button {
    pub fn covers(&self, Click { row, column }: Click) -> bool {
        row == self.row && (self.left..self.left + self.glyphs.len()).contains(&column)
    }
}
