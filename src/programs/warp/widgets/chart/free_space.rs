//! Which of the chart's cells are taken, so that no label covers a star or another label.

use crate::pc::Rect;
use crate::pc::display::screen::{COLUMNS, ROWS};

/// What has been drawn in one cell of the chart.
#[derive(Clone, Copy, PartialEq)]
pub enum CellContent {
    Nothing,
    Star,
    Text,
}

/// Tracks which cells of the chart are still free for labels.
pub struct FreeSpace {
    area: Rect,
    /// What each cell holds, by row and column. It has a margin, so that both count from 1.
    cells: [[CellContent; COLUMNS + 1]; ROWS + 2],
}

impl FreeSpace {
    pub fn new(area: Rect) -> Self {
        Self { area, cells: [[CellContent::Nothing; COLUMNS + 1]; ROWS + 2] }
    }

    pub fn take(&mut self, line: Rect, content: CellContent) {
        self.cells[line.top]
            .iter_mut()
            .skip(line.left)
            .take(line.width)
            .for_each(|cell| *cell = content);
    }

    /// Whether text fits in a one-row `line`, with a blank at each end.
    pub fn has_room(&self, line: Rect) -> bool {
        let is_inside = self.area.contains(line.corner()) && line.right() <= self.area.right();
        is_inside && self.cells(line, 1).all(|(_, content)| content == CellContent::Nothing)
    }

    /// Whether text in `line` could be taken for the label of a star other than `own`.
    pub fn is_beside_another_star(&self, line: Rect, own: Rect) -> bool {
        let has_star = |row: usize, margin| {
            let mut cells = self.cells(Rect { top: row, ..line }, margin);
            cells.any(|(column, content)| {
                content == CellContent::Star
                    && (row != own.top || !(own.left..=own.right()).contains(&column))
            })
        };
        let is_level = line.top == own.top;
        has_star(line.top, 2)
            || !is_level && (has_star(line.top - 1, 0) || has_star(line.top + 1, 0))
    }

    /// The columns and contents of a `line`, and of `margin` more cells at each end.
    fn cells(&self, line: Rect, margin: usize) -> impl Iterator<Item = (usize, CellContent)> {
        let row = self.cells[line.top].iter().copied().enumerate();
        row.take(line.right() + margin + 1).skip(line.left.saturating_sub(margin))
    }
}
