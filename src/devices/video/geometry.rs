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
    /// Returns the rectangle where the two areas overlap, if they do.
    pub fn overlap(&self, other: &Self) -> Option<Self> {
        let both = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let (x, y) = (both(&self.x, &other.x), both(&self.y, &other.y));
        (!x.is_empty() && !y.is_empty()).then_some(Self { x, y })
    }

    /// The rows of this area within `pixels`, which are those of an area `whole` that contains it.
    pub fn rows_in<'a>(
        &self,
        whole: &Self,
        pixels: &'a mut [u32],
    ) -> impl Iterator<Item = &'a mut [u32]> + use<'a> {
        let (left, width) = (self.x.start - whole.x.start, self.x.len());
        let rows = pixels.chunks_mut(whole.x.len()).skip(self.y.start - whole.y.start);
        rows.take(self.y.len()).map(move |row| &mut row[left..left + width])
    }

    /// The smallest area that holds both.
    pub fn enclosing(self, other: Self) -> Self {
        let both = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { x: both(self.x, other.x), y: both(self.y, other.y) }
    }
}
