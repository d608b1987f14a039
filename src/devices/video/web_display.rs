//! What a web page needs to draw the PC's cells by itself. `web/phone/screen.js` calls it a
//! Display.

use serde_json::{Value, json};

use super::font::EGA;
use super::raster::COLOURS;
use crate::pc::cp437;

/// The machine's own font and colours, and the character that each glyph stands for.
pub fn web_display() -> Value {
    let glyphs = Vec::from_iter((0..=u8::MAX).map(|glyph| EGA.rows(glyph)));
    let pictures = String::from_iter((0..=u8::MAX).map(cp437::picture));
    let colours = COLOURS.map(|colour| format!("#{:06x}", colour.0));
    json!({ "glyphs": glyphs, "pictures": pictures, "colours": colours })
}
