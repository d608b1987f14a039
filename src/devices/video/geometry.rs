//! Sizes and rectangles.

use std::ops::Range;

/// A width and a height, in pixels or dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn four_by_three(height: usize) -> Self {
        Self { width: height * 4 / 3, height }
    }

    pub fn whole(self) -> Area {
        Area { x: 0..self.width, y: 0..self.height }
    }
}

/// A rectangle of pixels, dots or cells, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

impl Area {
    /// The smallest area that holds both.
    pub fn enclosing(self, other: Self) -> Self {
        let both = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { x: both(self.x, other.x), y: both(self.y, other.y) }
    }
}
