//! The parts of a screen that can be clicked, each with what a click on it means.

use crate::pc::{Attribute, Click, ClickAction, Rect, Screen};

/// Rectangles of the screen, each with the value that a click inside it gives.
pub struct Buttons<Meaning>(Vec<(Rect, Meaning)>);

impl<Meaning> Default for Buttons<Meaning> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Meaning: Copy> Buttons<Meaning> {
    /// Makes a button of cells that have been drawn, and tells a phone that they can be tapped.
    pub fn add(&mut self, screen: &mut Screen, area: Rect, meaning: Meaning) {
        screen.add_button_over(area, ClickAction::Click);
        self.0.push((area, meaning));
    }

    /// Writes a button's label, and returns the column after it.
    pub fn put(
        &mut self,
        screen: &mut Screen,
        (row, column): (usize, usize),
        ink: Attribute,
        label: &str,
        meaning: Meaning,
    ) -> usize {
        let end = screen.put(row, column, ink, label);
        self.add(screen, Rect::new(row, column, 1, end - column), meaning);
        end
    }

    /// What a click means. Where buttons overlap, the one that was added last is on top.
    pub fn at(&self, click: Click) -> Option<Meaning> {
        self.0.iter().rfind(|(area, _)| area.contains(click)).map(|&(_, meaning)| meaning)
    }
}
