//! The mouse's clicks. `display::regions` has the buttons that turn a click into a key.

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
    /// The user clicked a cell that is not a button for a key, so the program must decide what the
    /// click means.
    Click(Click),
}

impl Event {
    pub fn key(self) -> Option<Key> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }

    /// Turns a press of Alt+1 to Alt+0 into F1 to F10, as [`Key::with_alternate_keys`] does.
    pub fn with_alternate_keys(self) -> Self {
        if let Self::Key(key) = self { Self::Key(key.with_alternate_keys()) } else { self }
    }
}
