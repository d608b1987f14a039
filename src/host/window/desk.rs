//! What the host keys exchange with the desktop: the clipboard, and numbered pictures. Each
//! returns a notice for the user.

use std::fs::{self, File};
use std::io::{self, Write};

use arboard::Clipboard;

use crate::host::video::{Adapter, picture};
use crate::pc::{DiskError, Keyboard, Screen, cp437};

#[derive(Default)]
pub struct Desk {
    /// Kept once opened: on X11 a copy lasts only as long as its owner.
    clipboard: Option<Clipboard>,
}

impl Desk {
    pub fn copy(&mut self, screen: &Screen) -> String {
        let text = screen.text().trim_end().to_string() + "\n";
        match self.clipboard().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => "Copied the screen".into(),
            Err(error) => format!("Cannot copy: {error}"),
        }
    }

    pub fn paste(&mut self, keyboard: &mut Keyboard) -> Option<String> {
        let text = match self.clipboard().and_then(Clipboard::get_text) {
            Ok(text) if !text.is_empty() => text,
            Ok(_) | Err(arboard::Error::ContentNotAvailable) => {
                return Some("No text came from the clipboard".into());
            }
            Err(error) => return Some(format!("Cannot paste: {error}")),
        };
        let plain = cp437::plain(&text);
        keyboard.type_text(&plain.text);
        (plain.lost > 0).then(|| "Characters that a PC cannot show were pasted as ?".into())
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

/// Saves `screen` in the current folder.
pub fn save(screen: &Screen, adapter: Adapter) -> String {
    match picture::encode(screen, adapter).and_then(|bytes| write_numbered(&bytes)) {
        Ok(name) => format!("Saved {name}"),
        Err(error) => {
            format!("Cannot save a picture in the current folder: {}", DiskError::describe(&error))
        }
    }
}

/// Takes the first free number, so that no file is replaced.
fn write_numbered(bytes: &[u8]) -> io::Result<String> {
    let mut number = 1_u64;
    loop {
        let name = format!("dosette-{number:03}.png");
        match File::create_new(&name).map(|mut file| file.write_all(bytes)) {
            Ok(Ok(())) => return Ok(name),
            Ok(Err(error)) => return fs::remove_file(&name).and(Err(error)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}
