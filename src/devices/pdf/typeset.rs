//! A page's marks as PDF content. Distances are in tenths of a point, which are also the 720ths of
//! an inch in which the printer measures across.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Ref, Str, TextStr};

use super::font::{self, FontStyle};
use super::stock::PaperLayout;
use crate::pc::cp437;
use crate::pc::printer::{BitImage, Page, PieceContent, PrintedPiece, Style};

/// The red, green and blue of the printed text. A printer ribbon's ink is not quite black.
const RIBBON: [f32; 3] = [0.06, 0.06, 0.12];
const PIN_SPACING: f32 = 10.0;

/// Returns the PDF content that draws the text among a page's `marks`, leaving out graphics.
/// `font_for` gives a font that has the glyphs that it is asked for.
pub fn text(
    marks: &[PrintedPiece],
    layout: PaperLayout,
    mut font_for: impl FnMut(FontStyle, &[u8]) -> Ref,
) -> Vec<u8> {
    let (mut content, mut current_font) = (start(layout), None);
    content.begin_text();
    for line in marks.chunk_by(|a, b| a.top == b.top) {
        let runs = Vec::from_iter(line.iter().filter_map(TextRun::of));
        let Some(first) = runs.iter().min_by_key(|run| run.left) else { continue };
        // Each line carries its exact text, or a viewer would guess at the blanks and lose the
        // columns. A viewer spreads that text over what is drawn, so an indent is drawn as a space.
        let style = first.style.plain();
        let indent = (first.left >= style.pitch()).then_some(TextRun {
            left: 0,
            style,
            glyphs: b" ",
            custom: None,
        });
        let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(&as_read(&runs)));
        drop(span);
        let condensed = is_condensed(line, layout);
        let baseline = -(down(line[0].top) + font::BASELINE);
        for run in indent.iter().chain(&runs) {
            let face = FontStyle { style: run.style, condensed };
            let font = font_for(face, run.glyphs);
            if current_font.replace(font) != Some(font) {
                content.set_font(Name(font::resource_name(font).as_bytes()), font::SIZE);
            }
            let left = face.across(run.left as f32);
            content.set_text_matrix([face.stretch(), 0.0, 0.0, 1.0, left, baseline]);
            content.show(Str(run.glyphs));
        }
        content.end_marked_content();
    }
    content.end_text();
    finish(content)
}

/// Returns the PDF content that draws the bit images and custom characters among a page's `marks`,
/// if there are any.
pub fn drawings(marks: &[PrintedPiece], layout: PaperLayout) -> Option<Vec<u8>> {
    let mut drawing = None;
    for line in marks.chunk_by(|a, b| a.top == b.top) {
        let mut drawn =
            line.iter().filter(|mark| !matches!(mark.ink, PieceContent::Text { .. })).peekable();
        let is_narrowed = drawn.peek().is_some() && is_condensed(line, layout);
        let scale = if is_narrowed { font::CONDENSING } else { 1.0 };
        for mark in drawn {
            let content = drawing.get_or_insert_with(|| start(layout));
            content.set_line_cap(LineCapStyle::RoundCap).set_line_width(10.0 * font::DOT);
            let corner = (scale * mark.left as f32 + 5.0 * font::DOT, -down(mark.top));
            match &mark.ink {
                PieceContent::Image(image) => draw_image(content, image, corner, scale),
                PieceContent::Custom { style, character } => {
                    for (x, y) in style.custom_dots(character) {
                        let (x, y) = (corner.0 + 10.0 * scale * x, corner.1 - PIN_SPACING * y);
                        content.move_to(x, y).line_to(x + 0.125, y);
                    }
                }
                PieceContent::Text { .. } => {}
            }
            content.stroke();
        }
    }
    drawing.map(finish)
}

/// Draws each unbroken row of dots as one dashed line, whose dashes are round and almost no length.
fn draw_image(content: &mut Content, image: &BitImage, (left, top): (f32, f32), scale: f32) {
    let step = scale * image.step as f32;
    content.set_dash_pattern([0.125, step - 0.125], 0.0);
    for pin in 0..9_u8 {
        let y = top - PIN_SPACING * f32::from(pin);
        let (mut x, fires) = (left, |column: &u16| column << pin >= 0x8000);
        for stretch in image.columns.chunk_by(|a, b| fires(a) == fires(b)) {
            let next = x + step * stretch.len() as f32;
            if fires(&stretch[0]) {
                content.move_to(x, y).line_to(next - step + 1.0, y);
            }
            x = next;
        }
    }
}

/// Characters of one style, side by side.
struct TextRun<'a> {
    left: u32,
    style: Style,
    glyphs: &'a [u8],
    /// The letter and width of a custom character. The fonts lack it, so [`drawings`] draws its
    /// dots, and here a space holds its place.
    custom: Option<(char, u32)>,
}

impl<'a> TextRun<'a> {
    fn of(mark: &'a PrintedPiece) -> Option<Self> {
        let (style, glyphs, custom) = match &mark.ink {
            PieceContent::Text { style, glyphs } => (*style, &glyphs[..], None),
            PieceContent::Custom { style, character } => {
                (style.plain(), &b" "[..], Some((character.letter, mark.right - mark.left)))
            }
            PieceContent::Image(_) => return None,
        };
        Some(Self { left: mark.left, style, glyphs, custom })
    }
}

/// One character that was struck, and its place on the line.
struct StruckCharacter {
    left: u32,
    width: u32,
    space: u32,
    letter: char,
}

impl StruckCharacter {
    fn overprints(&self, earlier: &Self) -> bool {
        self.left < earlier.left + earlier.width / 2
    }
}

/// The line as a person would read it: from left to right, with a space for each column of a gap,
/// each overprinted character once, and no underlining.
fn as_read(runs: &[TextRun]) -> String {
    let mut cells = Vec::with_capacity(runs.iter().map(|run| run.glyphs.len()).sum());
    for &TextRun { mut left, style, glyphs, custom } in runs {
        let space = style.advance(b' ');
        cells.extend(custom.map(|(letter, width)| StruckCharacter { left, width, space, letter }));
        for &glyph in glyphs {
            let width = style.advance(glyph);
            if glyph != b' ' {
                cells.push(StruckCharacter { left, width, space, letter: cp437::picture(glyph) });
            }
            left += width;
        }
    }
    if runs.len() > 1 {
        cells.sort_by_key(|cell| cell.left);
        let underlines = |pair: &[StruckCharacter]| {
            pair[1].overprints(&pair[0]) && (pair[0].letter == '_') != (pair[1].letter == '_')
        };
        if cells.windows(2).any(underlines) {
            cells.retain(|cell| cell.letter != '_');
        }
        cells.dedup_by(|cell, earlier| cell.overprints(earlier));
    }
    let (mut text, mut end) = (String::with_capacity(2 * cells.len()), 0);
    for StruckCharacter { left, width, space, letter } in cells {
        if left > end {
            text.extend(std::iter::repeat_n(' ', ((left - end + space / 2) / space) as usize));
        }
        text.push(letter);
        end = left + width;
    }
    text
}

/// Whether to narrow a line. A page with any line that is too wide is narrowed as a whole, but a
/// line with a picture or condensed type is left alone unless it is too wide itself.
fn is_condensed(line: &[PrintedPiece], layout: PaperLayout) -> bool {
    let is_too_wide = || line.iter().any(|mark| mark.right > Page::WIDTH);
    layout.condensed && (line.iter().all(PrintedPiece::can_be_condensed) || is_too_wide())
}

fn down(in_216ths: u32) -> f32 {
    in_216ths as f32 * 10.0 / 3.0
}

/// Starts a PDF content stream whose origin is where the print head's top pin stands at the start
/// of the page's first line.
fn start(layout: PaperLayout) -> Content {
    let (mut content, unit, [red, green, blue]) = (Content::new(), layout.scale / 10.0, RIBBON);
    content.save_state().transform([unit, 0.0, 0.0, unit, layout.left, layout.height - layout.top]);
    content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    content
}

/// Returns a content stream's bytes, ending in white space. A viewer reads a page's streams as one,
/// so their commands would otherwise run together.
fn finish(mut content: Content) -> Vec<u8> {
    content.restore_state();
    let mut bytes = content.finish().into_vec();
    bytes.push(b'\n');
    bytes
}
