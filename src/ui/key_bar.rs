//! The bottom line of a screen, which lists the keys and what each does.

use crate::pc::screen::ROWS;
use crate::pc::{Attribute, Rect, Screen};

#[derive(Clone, Copy)]
pub struct KeyBar {
    pub paper: Attribute,
    pub key: Attribute,
    pub label: Attribute,
    /// The column of the first key.
    pub left: usize,
    /// The blank cells after each key, and after each label.
    pub gaps: (usize, usize),
}

impl KeyBar {
    /// Fills the bottom line with keys and their labels.
    pub fn draw(&self, screen: &mut Screen, keys: &[(&str, &str)]) {
        screen.fill(Rect::row(ROWS), self.paper, ' ');
        let mut column = self.left;
        for (key, label) in keys {
            column = self.put(screen, ROWS, column, key, label);
        }
    }

    /// Draws one key and its label anywhere, and returns the column for the next.
    pub fn put(
        &self,
        screen: &mut Screen,
        row: usize,
        left: usize,
        key: &str,
        label: &str,
    ) -> usize {
        let column = screen.put(row, left, self.key, key) + self.gaps.0;
        screen.put(row, column, self.label, label) + self.gaps.1
    }
}
