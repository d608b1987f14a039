//! The printer's type as Type 3 fonts, whose glyphs are dots and whose codes are CP437's bytes. The
//! dots are thus the text itself, to be selected and searched. There is a font for each style, and
//! a glyph is drawn only once it is printed.

use std::collections::BTreeMap;
use std::rc::Rc;

use pdf_writer::types::{LineCapStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};

use super::document::IncrementalUpdate;
use crate::pc::cp437;
use crate::pc::printer::Style;

/// The fonts' size, in tenths of a point. It is slightly less than a line's height, or pdftotext's
/// rounding would drop blank lines.
pub const SIZE: f32 = 119.0;
/// The distance from the print head's top pin down to the foot of a capital, in tenths of a point.
pub const BASELINE: f32 = 65.0;
/// The width of a dot of ink, in points. It is a little more than the pin's.
pub const DOT: f32 = 1.0;
/// The relative size of the dot that each of the print head's nine pins makes. No two strike quite
/// alike, which gives the type its faint grain.
const PIN_WEAR: [f32; 9] = [1.02, 0.96, 1.0, 1.04, 0.95, 1.0, 1.03, 0.98, 1.0];
/// The width of condensed type, as a fraction of the printer's normal type (pica, ten to the inch).
pub const CONDENSING: f32 = 7.0 / 12.0;
/// Every font claims Courier's width for a column, as viewers guess a Type 3 font's size from it.
/// The page stretches each to its real pitch, and the glyphs allow for that so that dots are round.
const COLUMN: f32 = 600.0;
/// Every glyph's bounding box. It is a little less than a line high, because Chrome reads two equal
/// lines whose boxes touch as one line in bold.
const BOUNDS: Rect = Rect { x1: -200.0, y1: -417.0, x2: 1000.0, y2: 587.0 };

/// What decides a font: a type style, and whether its line was condensed to fit the page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FontStyle {
    pub style: Style,
    pub condensed: bool,
}

impl FontStyle {
    /// Where on the paper a distance along the printer's line ends up.
    pub fn across(self, distance: f32) -> f32 {
        if self.condensed { distance * CONDENSING } else { distance }
    }

    /// The horizontal scale that gives the font's characters the width that they have on the
    /// printer.
    pub fn stretch(self) -> f32 {
        self.across(self.style.pitch() as f32) / (SIZE * COLUMN / 1000.0)
    }

    fn width(self, glyph: u8) -> f32 {
        COLUMN * self.style.advance(glyph) as f32 / self.style.pitch() as f32
    }

    /// Returns the PDF commands that draw one glyph as dot-matrix dots. Each dot is a stroke of
    /// almost no length, with round ends.
    fn shape(self, glyph: u8) -> Vec<u8> {
        let mut content = Content::new();
        content.start_shape_glyph(self.width(glyph), BOUNDS.x1, BOUNDS.y1, BOUNDS.x2, BOUNDS.y2);
        // The dots are placed in hundredths of a point, downwards from the top pin.
        let unit = 100.0 / SIZE;
        content.transform([unit / self.stretch(), 0.0, 0.0, -unit, 0.0, BASELINE * 10.0 * unit]);
        content.set_line_cap(LineCapStyle::RoundCap);
        let mut dots = self.style.dots(glyph);
        dots.sort_by(|a, b| a.1.total_cmp(&b.1));
        for row in dots.chunk_by(|a, b| a.1 == b.1) {
            let wear = PIN_WEAR[row[0].1 as usize % PIN_WEAR.len()];
            content.set_line_width((100.0 * DOT * wear).round());
            for &(x, y) in row {
                let (x, y) = ((100.0 * (self.across(x) + DOT / 2.0)).round(), (100.0 * y).round());
                content.move_to(x, y).line_to(x + 1.0, y);
            }
            content.stroke();
        }
        content.finish().into_vec()
    }
}

#[derive(Clone)]
pub struct Fonts {
    encoding: Ref,
    unicode_map: Ref,
    fonts: BTreeMap<FontStyle, Rc<Font>>,
}

#[derive(Clone)]
struct Font {
    id: Ref,
    shapes: [Option<Ref>; 256],
    /// Whether this font has gained glyphs that its object in the PDF does not list yet, so that
    /// the object must be written again.
    has_grown: bool,
}

impl Fonts {
    pub fn new(update: &mut IncrementalUpdate) -> Self {
        let (encoding, names) = (update.new_id(), Vec::from_iter((0..=u8::MAX).map(glyph_name)));
        let names = names.iter().map(|name| Name(name.as_bytes()));
        let object = update.object(encoding).indirect(encoding);
        object.start::<pdf_writer::writers::Encoding>().differences().consecutive(0, names);
        Self { encoding, unicode_map: update.add_stream(&unicode_map()), fonts: BTreeMap::new() }
    }

    /// The font for `face`, after drawing any of `glyphs` that it lacks.
    pub fn with_glyphs(
        &mut self,
        update: &mut IncrementalUpdate,
        face: FontStyle,
        glyphs: &[u8],
    ) -> Ref {
        let blank = || Rc::new(Font { id: update.new_id(), shapes: [None; 256], has_grown: false });
        let font = self.fonts.entry(face).or_insert_with(blank);
        for &glyph in glyphs {
            if font.shapes[usize::from(glyph)].is_none() {
                let font = Rc::make_mut(font);
                font.shapes[usize::from(glyph)] = Some(update.add_stream(&face.shape(glyph)));
                font.has_grown = true;
            }
        }
        font.id
    }

    pub fn write_changes(&mut self, update: &mut IncrementalUpdate) {
        for (face, font) in self.fonts.iter_mut().filter(|(_, font)| font.has_grown) {
            Rc::make_mut(font).has_grown = false;
            let mut object = update.object(font.id).type3_font(font.id);
            object.bbox(BOUNDS).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
            object.first_char(0).last_char(u8::MAX).widths((0..=u8::MAX).map(|it| face.width(it)));
            object.to_unicode(self.unicode_map).pair(Name(b"Encoding"), self.encoding);
            let mut shapes = object.char_procs();
            for (glyph, shape) in (0..=u8::MAX).zip(font.shapes) {
                shape.map(|shape| shapes.pair(Name(glyph_name(glyph).as_bytes()), shape));
            }
        }
    }
}

/// What a page calls the font whose object is `id`.
pub fn resource_name(id: Ref) -> String {
    format!("F{}", id.get())
}

/// Returns a glyph's name in the PDF font. Letters keep their usual names, because the poppler
/// library tells a Type 3 font's size from the width of `m`.
fn glyph_name(glyph: u8) -> String {
    match cp437::picture(glyph) {
        _ if glyph == 0 => ".notdef".into(),
        c if c.is_ascii_alphabetic() => c.into(),
        c => format!("uni{:04X}", u32::from(c)),
    }
}

fn unicode_map() -> Vec<u8> {
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut map = UnicodeCmap::<u8>::new(Name(b"CP437"), system);
    (0..=u8::MAX).for_each(|glyph| map.pair(glyph, cp437::picture(glyph)));
    map.finish().into_vec()
}
