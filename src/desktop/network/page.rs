//! The guest's page. Its files are built in just as they are written, so no web tools are needed.

use std::sync::LazyLock;

use crate::devices::video::web_display;

macro_rules! web_file {
    ($path:expr) => {
        include_str!(concat!("../../../web/", $path))
    };
}

pub const INDEX: &str = web_file!("guest/index.html");

static DISPLAY: LazyLock<String> = LazyLock::new(|| web_display().to_string());

macro_rules! web_files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, web_file!($path))),*]
    };
}

/// The name and text of each file of the guest's web page. All are served from one folder, by their
/// names alone, so that the page works under any path.
#[rustfmt::skip]
const FILES: &[(&str, &str)] = web_files![
    "guest/card.js", "guest/cells.js", "guest/connection.js", "guest/guest.css", "guest/guest.js",
    "guest/terminal.js", "guest/tokens.js", "guest/turn-alert.js",
    "page/icon.svg",
    "phone/controls.js", "phone/double-tap.js", "phone/elements.js", "phone/key-bar.css",
    "phone/key-bar.js", "phone/keyboard.js", "phone/panes.js", "phone/phone.css", "phone/picture.js",
    "phone/reflow.js", "phone/screen.js", "phone/view.js",
];

/// A file's media type and its text. None of these is secret, so they are served without the link's
/// code.
pub fn file(name: &str) -> Option<(&'static str, &'static str)> {
    if name == "display.json" {
        return Some(("application/json", DISPLAY.as_str()));
    }
    let (_, text) = FILES.iter().find(|(path, _)| path.rsplit('/').next() == Some(name))?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript",
    };
    Some((media_type, text))
}

/// Returns an HTML page that shows the sentence `text`. It is not escaped, so nothing from a
/// request may be put in it.
pub fn message(text: &str) -> String {
    format!(web_file!("guest/message.html"), text = text)
}
