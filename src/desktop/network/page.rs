//! The guest's page. Its files are built in just as they are written, so no web tools are needed.

use std::sync::LazyLock;

use crate::devices::video::font::EGA;
use crate::devices::video::raster::COLOURS;
use crate::pc::cp437;

macro_rules! web_file {
    ($path:expr) => {
        include_str!(concat!("../../../web/", $path))
    };
}

pub const INDEX: &str = web_file!("guest/index.html");

/// The machine's own font and colours, and the character that each glyph stands for.
static DISPLAY: LazyLock<String> = LazyLock::new(|| {
    let glyphs = Vec::from_iter((0..=u8::MAX).map(|glyph| EGA.rows(glyph)));
    let pictures = String::from_iter((0..=u8::MAX).map(cp437::picture));
    let colours = COLOURS.map(|colour| colour.0);
    serde_json::json!({ "glyphs": glyphs, "pictures": pictures, "colours": colours }).to_string()
});

/// A file's media type and its text. None of these is secret, so they are served without the link's code.
pub fn file(name: &str) -> Option<(&'static str, &'static str)> {
    const SCRIPT: &str = "text/javascript";
    Some(match name {
        "guest.js" => (SCRIPT, web_file!("guest/guest.js")),
        "card.js" => (SCRIPT, web_file!("guest/card.js")),
        "cells.js" => (SCRIPT, web_file!("guest/cells.js")),
        "connection.js" => (SCRIPT, web_file!("guest/connection.js")),
        "tokens.js" => (SCRIPT, web_file!("guest/tokens.js")),
        "screen.js" => (SCRIPT, web_file!("guest/screen.js")),
        "double-tap.js" => (SCRIPT, web_file!("page/double-tap.js")),
        "keyboard.js" => (SCRIPT, web_file!("page/keyboard.js")),
        "key-bar.js" => (SCRIPT, web_file!("page/key-bar.js")),
        "guest.css" => ("text/css", web_file!("guest/guest.css")),
        "key-bar.css" => ("text/css", web_file!("page/key-bar.css")),
        "icon.svg" => ("image/svg+xml", web_file!("page/icon.svg")),
        "display.json" => ("application/json", DISPLAY.as_str()),
        _ => return None,
    })
}

/// A page with one sentence of ours on it. Nothing from a request may be put in `text`.
pub fn message(text: &str) -> String {
    format!(web_file!("guest/message.html"), text = text)
}
