//! Where the tube sits in a window, and the text on the tube.

use crate::devices::video::geometry::{Area, Size};
use crate::pc::display::screen::{COLUMNS, ROWS};

/// With fewer pixels than this to a line, scan lines could not be drawn evenly.
const LEAST_PITCH: usize = 3;
/// A character cell smaller than this many pixels is not rounded to a whole number of them, as that
/// would change its shape too much.
const LEAST_ROUNDED_CELL: usize = 10;

/// The positions of the tube and of its text, for one window size.
pub struct Layout {
    /// The 4:3 face of the tube, in the window's pixels.
    pub face: Area,
    /// The 80x25 cells, in the face's pixels. The rest of the face is the border.
    pub text: Area,
    /// The pixels from one scan line to the next, if there are enough to show the lines.
    pub pitch: Option<usize>,
}

impl Layout {
    /// Gives each of the `lines` a whole number of pixels, so that scan lines are even, and each
    /// cell too, so that a letter looks the same everywhere. The border takes up the difference.
    pub fn new(window: Size, lines: usize) -> Self {
        let face = Size {
            width: window.width.min(window.height * 4 / 3),
            height: window.height.min((window.width * 3).div_ceil(4)),
        };
        let most = Size { width: face.width * 39 / 40, height: face.height * 39 / 40 };
        // On a 5153 the text takes 200 of the 224 visible lines, and 640 of the 704 dots.
        let pitch = nearest(face.height * 200, 224 * lines).min(most.height / lines);
        let pitch = Some(pitch).filter(|&pitch| pitch >= LEAST_PITCH);
        let height = match pitch {
            Some(pitch) => pitch * lines,
            None => whole_cells(face.height * 92 / 100, ROWS, most.height),
        };
        let width = whole_cells(height * 19 / 14, COLUMNS, most.width);
        Self { face: centred(face, window), text: centred(Size { width, height }, face), pitch }
    }

    /// The narrowest part of the border, in pixels.
    pub fn border(&self) -> usize {
        self.text.x.start.min(self.text.y.start)
    }
}

fn nearest(dividend: usize, divisor: usize) -> usize {
    (dividend + divisor / 2) / divisor
}

/// Returns a length for a run of `cells` character cells: about `pixels` but at most `most`, and a
/// whole number of pixels for each cell unless they would be tiny. It rounds up, because each extra
/// pixel makes a small letter clearer.
fn whole_cells(pixels: usize, cells: usize, most: usize) -> usize {
    match pixels.div_ceil(cells).min(most / cells) {
        cell @ LEAST_ROUNDED_CELL.. => cell * cells,
        _ => pixels.min(most),
    }
}

fn centred(inner: Size, outer: Size) -> Area {
    let (left, top) = ((outer.width - inner.width) / 2, (outer.height - inner.height) / 2);
    Area { x: left..left + inner.width, y: top..top + inner.height }
}
