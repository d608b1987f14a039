//! The EGA's 256 characters as a Type 3 font, in which a character's code is its CP437 byte.

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Chunk, Content, Name, Rect, Ref, Str};

use crate::host::video::font::EGA;
use crate::pc::cp437;

/// A cell in thousandths of the font's size, as wide as Courier's. It is a hair taller than the
/// size, or pdftotext's rounding drops blank lines.
pub const CELL: Rect = Rect { x1: 0.0, y1: -215.0, x2: 600.0, y2: 789.0 };
/// How far lines and blocks reach into their neighbours, so that no seam shows between them.
const OVERLAP: f32 = 20.0;

/// The font's object. `add_stream` puts a stream in the document, and returns its number.
pub fn object(id: Ref, mut add_stream: impl FnMut(&[u8]) -> Ref) -> Chunk {
    let names: Vec<String> = (0..=u8::MAX).map(glyph_name).collect();
    let names = || names.iter().map(|name| Name(name.as_bytes()));
    let shapes: Vec<Ref> = (0..=u8::MAX).map(|glyph| add_stream(&shape(glyph))).collect();
    let meanings = add_stream(&unicode_map());
    let mut chunk = Chunk::new();
    let mut font = chunk.type3_font(id);
    font.bbox(grown(CELL, OVERLAP)).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
    font.first_char(0).last_char(u8::MAX).widths([CELL.x2; 256]).to_unicode(meanings);
    font.encoding_custom().differences().consecutive(0, names());
    font.char_procs().pairs(names().zip(shapes));
    drop(font);
    chunk
}

/// Letters go by their usual names: poppler tells a Type 3 font's size from the width of `m`.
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

/// The glyph's pixels as rectangles, filled together.
fn shape(glyph: u8) -> Vec<u8> {
    let mut content = Content::new();
    let joins = matches!(glyph, 0xB3..=0xDF);
    let Rect { x1, y1, x2, y2 } = grown(CELL, if joins { OVERLAP } else { 0.0 });
    content.start_shape_glyph(CELL.x2, x1, y1, x2, y2);
    let rows = EGA.rows(glyph);
    if rows.iter().any(|&row| row != 0) {
        content.transform([(x2 - x1) / 8.0, 0.0, 0.0, (y1 - y2) / rows.len() as f32, x1, y2]);
        let mut top = 0;
        for band in rows.chunk_by(u8::eq) {
            let inked = |column: &u8| band[0] << column & 0x80 != 0;
            let columns = [0, 1, 2, 3, 4, 5, 6, 7];
            for run in columns.split(|column| !inked(column)).filter(|run| !run.is_empty()) {
                content.rect(run[0].into(), top as f32, run.len() as f32, band.len() as f32);
            }
            top += band.len();
        }
        content.fill_nonzero();
    }
    content.finish().into_vec()
}

fn grown(area: Rect, by: f32) -> Rect {
    Rect::new(area.x1 - by, area.y1 - by, area.x2 + by, area.y2 + by)
}
