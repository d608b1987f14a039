//! A printed page: where the print head went, and what it struck there.

use super::characters::CustomCharacter;
use super::{BitImage, Style};

#[derive(Clone, Default)]
pub struct Page {
    /// The length of the form, in 216ths of an inch.
    pub length: u32,
    /// The runs of text and strips of pictures on the page, in the order in which they were
    /// printed.
    pub marks: Vec<PrintedPiece>,
}

/// A run of text, or a strip of a picture, that is printed at one place on a line.
#[derive(Clone)]
pub struct PrintedPiece {
    /// The distances from the page's first column to the start and to the end of this printed run,
    /// in 720ths of an inch.
    pub left: u32,
    pub right: u32,
    /// The distance from the top of the page to the print head's top pin when this was printed, in
    /// 216ths of an inch.
    pub top: u32,
    pub ink: PieceContent,
}

/// What one [`PrintedPiece`] prints: text, a custom character or a strip of a picture.
#[derive(Clone)]
pub enum PieceContent {
    /// Characters of code page 437.
    Text {
        style: Style,
        glyphs: Vec<u8>,
    },
    /// One character that code page 437 lacks.
    Custom {
        style: Style,
        character: CustomCharacter,
    },
    Image(BitImage),
}

impl Page {
    /// The eight inches that the print head can reach. A mark may go further, and the page must
    /// then be condensed for it to fit.
    pub const WIDTH: u32 = 8 * 720;

    /// The index of the first mark on the line that was printed last.
    pub fn start_of_last_line(&self) -> usize {
        let last_line = self.marks.chunk_by(|a, b| a.top == b.top).next_back();
        self.marks.len() - last_line.map_or(0, <[PrintedPiece]>::len)
    }

    pub fn is_too_wide(&self) -> bool {
        self.marks.iter().any(|mark| mark.right > Self::WIDTH)
    }
}

impl PrintedPiece {
    /// Whether this printed item may be narrowed to make a wide page fit. Condensed type may not,
    /// as it would be unreadable, and nor may a bit image, which would lose its shape.
    pub fn can_be_condensed(&self) -> bool {
        matches!(self.ink, PieceContent::Text { style, .. } | PieceContent::Custom { style, .. } if !style.condensed)
    }
}
