//! The three kinds of paper: their sizes, where the printing goes on them, and how fanfold looks.
//! All lengths here are in points.

use pdf_writer::Content;
use pdf_writer::types::LineCapStyle;

use crate::pc::printer::Page;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PaperStock {
    /// US Letter
    #[default]
    Letter,
    /// ISO A4
    A4,
    /// Green-bar continuous paper, with its holes and perforations
    Fanfold,
}

const LETTER: (f32, f32) = (612.0, 792.0);
const A4: (f32, f32) = (595.28, 841.89);
/// On Letter or A4 paper the printing is scaled by this much, to leave a modern printer its
/// margins.
const SHEET_SCALE: f32 = 0.9375;
const LEAST_MARGIN: f32 = 24.75;

const FANFOLD_WIDTH: f32 = 684.0;
/// Half an inch, in points. On fanfold paper it is the width of the strips with the holes, the
/// distance between holes, and the depth of a green bar.
const HALF_INCH: f32 = 36.0;
const HOLE: f32 = 11.25;

/// The size of a PDF page, and the position and scale of the printing on it.
#[derive(Clone, Copy, PartialEq)]
pub struct PaperLayout {
    pub width: f32,
    pub height: f32,
    /// The distance from the paper's top left corner to where printing starts: the print head's top
    /// pin, in the first column of the first line.
    pub left: f32,
    pub top: f32,
    pub scale: f32,
    /// Whether a line is too wide, so that the page is printed in condensed type.
    pub condensed: bool,
}

impl PaperStock {
    pub(super) fn layout(self, page: &Page) -> PaperLayout {
        let length = points(page.length);
        let (width, height, top, scale) = match self {
            Self::Fanfold => {
                // Printing starts half an inch down, unless the page is too full to leave a margin.
                let lowest = page.marks.iter().map(|mark| points(mark.top)).fold(0.0, f32::max);
                let wound_on = if lowest + HALF_INCH + 12.0 <= length { HALF_INCH } else { 0.0 };
                (FANFOLD_WIDTH, length, wound_on, 1.0)
            }
            Self::Letter | Self::A4 => {
                let (width, sheet) = if self == Self::A4 { A4 } else { LETTER };
                let printed = length.max(LETTER.1) * SHEET_SCALE;
                let height = sheet.max(printed + 2.0 * LEAST_MARGIN);
                (width, height, (height - printed) / 2.0, SHEET_SCALE)
            }
        };
        let left = (width - scale * Page::WIDTH as f32 / 10.0) / 2.0;
        // Printing starts two points lower, to put the print head's nine pins in the middle of a
        // twelve-point line.
        PaperLayout { width, height, left, top: top + 2.0, scale, condensed: page.is_too_wide() }
    }

    /// Returns the PDF commands that draw a blank fanfold sheet, `length` 216ths of an inch long.
    /// Plain paper needs none.
    pub(super) fn drawing(self, length: u32) -> Option<Vec<u8>> {
        (self == Self::Fanfold).then(|| {
            let (mut content, height) = (Content::new(), points(length));
            content.save_state().transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
            content.set_fill_rgb(0.992, 0.988, 0.965);
            content.rect(0.0, 0.0, FANFOLD_WIDTH, height).fill_nonzero();
            draw_bars(&mut content, height);
            draw_holes(&mut content, height);
            draw_perforations(&mut content, height);
            content.restore_state();
            [content.finish().as_slice(), b"\n"].concat()
        })
    }
}

fn points(in_216ths: u32) -> f32 {
    in_216ths as f32 / 3.0
}

/// Yields the distance from the top of a sheet to each of its half inches, in points.
fn half_inches(height: f32) -> impl Iterator<Item = f32> {
    (0..(height / HALF_INCH).ceil() as u16).map(|count| f32::from(count) * HALF_INCH)
}

fn draw_bars(content: &mut Content, height: f32) {
    let left = HALF_INCH + 7.0;
    let width = FANFOLD_WIDTH - 2.0 * left;
    content.set_fill_rgb(0.85, 0.935, 0.85).set_stroke_rgb(0.62, 0.8, 0.65).set_line_width(0.4);
    for top in half_inches(height).skip(1).step_by(2) {
        content.rect(left, top, width, HALF_INCH);
    }
    content.fill_nonzero_and_stroke();
    content.rect(left, -1.0, width, height + 2.0).stroke();
}

/// Draws the feed holes of fanfold paper. Each is three discs: its cut edge, its shadow, and the
/// desk that shows through it.
fn draw_holes(content: &mut Content, height: f32) {
    content.set_line_cap(LineCapStyle::RoundCap);
    for (diameter, grey, offset) in [(HOLE + 0.8, 0.86, 0.0), (HOLE, 0.3, 0.0), (9.8, 0.45, 0.5)] {
        content.set_line_width(diameter).set_stroke_gray(grey);
        for y in half_inches(height).map(|top| top + HALF_INCH / 2.0 + offset) {
            for x in [HALF_INCH / 2.0 + offset, FANFOLD_WIDTH - HALF_INCH / 2.0 + offset] {
                content.move_to(x, y).line_to(x + 0.01, y);
            }
        }
        content.stroke();
    }
}

fn draw_perforations(content: &mut Content, height: f32) {
    content.set_line_cap(LineCapStyle::ButtCap).set_stroke_gray(0.66);
    content.set_line_width(0.45).set_dash_pattern([2.2, 1.4], 0.0);
    for x in [HALF_INCH, FANFOLD_WIDTH - HALF_INCH] {
        content.move_to(x, 0.0).line_to(x, height);
    }
    content.stroke().set_line_width(1.0).set_dash_pattern([6.5, 2.5], 0.0);
    for y in [0.0, height] {
        content.move_to(0.0, y).line_to(FANFOLD_WIDTH, y);
    }
    content.stroke();
}
