//! Which of the chart's cells are taken, so that no label covers a star or another label.

use super::CHART;
use crate::pc::Rect;
use crate::pc::display::screen::{COLUMNS, ROWS};

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Nothing,
    Star,
    Text,
}

/// What each cell of the screen holds, by row and column. Those outside the screen hold nothing.
pub struct FreeSpace([[Content; COLUMNS + 1]; ROWS + 1]);

impl FreeSpace {
    pub fn new() -> Self {
        Self([[Content::Nothing; COLUMNS + 1]; ROWS + 1])
    }

    pub fn take(&mut self, line: Rect, content: Content) {
        self.0[line.top]
            .iter_mut()
            .skip(line.left)
            .take(line.width)
            .for_each(|cell| *cell = content);
    }

    /// Whether text fits in a one-row `line`, with a blank at each end.
    pub fn has_room(&self, line: Rect) -> bool {
        let is_inside = CHART.contains(line.corner()) && line.right() <= CHART.right();
        is_inside && self.cells(line, 1).all(|(_, content)| content == Content::Nothing)
    }

    /// Whether text in `line` could be taken for the label of a star other than `own`.
    pub fn is_beside_another_star(&self, line: Rect, own: Rect) -> bool {
        let has_star = |row: usize, margin| {
            let mut cells = self.cells(Rect { top: row, ..line }, margin);
            cells.any(|(column, content)| {
                content == Content::Star
                    && (row != own.top || !(own.left..=own.right()).contains(&column))
            })
        };
        let is_level = line.top == own.top;
        has_star(line.top, 2)
            || !is_level && (has_star(line.top - 1, 0) || has_star(line.top + 1, 0))
    }

    /// The columns and contents of a `line`, and of `margin` more cells at each end.
    fn cells(&self, line: Rect, margin: usize) -> impl Iterator<Item = (usize, Content)> {
        let row = self.0[line.top].iter().copied().enumerate();
        row.take(line.right() + margin + 1).skip(line.left.saturating_sub(margin))
    }
}
