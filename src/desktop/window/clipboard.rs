//! Copying, pasting and saving screenshots. Each function returns a notice for the user.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use arboard::Error::ContentNotAvailable;

use crate::desktop::screenshot;
use crate::devices::video::{DisplaySettings, Size};
use crate::pc::{DiskError, Keyboard, Screen, cp437};

#[derive(Default)]
pub struct Clipboard {
    /// The system's clipboard. It stays open after its first use, because on X11 copied text is
    /// lost when its owner closes.
    clipboard: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, screen: &Screen) -> String {
        let text = screen.text().trim_end().to_string() + "\n";
        match self.set(&text) {
            Ok(()) => "Copied the screen".into(),
            Err(error) => format!("Cannot copy: {error}"),
        }
    }

    pub fn set(&mut self, text: &str) -> Result<(), arboard::Error> {
        self.open()?.set_text(text)
    }

    /// Types the clipboard's text. The error is a notice of what could not be pasted.
    pub fn paste(&mut self, keyboard: &mut Keyboard) -> Result<(), String> {
        let text = match self.open().and_then(arboard::Clipboard::get_text) {
            Ok(text) if !text.is_empty() => text,
            Ok(_) | Err(ContentNotAvailable) => Err("No text came from the clipboard")?,
            Err(error) => Err(format!("Cannot paste: {error}"))?,
        };
        keyboard.paste(&text);
        match cp437::narrow(&text).lost {
            0 => Ok(()),
            _ => Err("Characters that a PC cannot show were pasted as ?".into()),
        }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

/// Saves `screen` in `folder`, as a window of this `size` shows it.
pub fn save_picture(screen: &Screen, look: DisplaySettings, size: Size, folder: &Path) -> String {
    match screenshot::photo(screen, look, size).and_then(|bytes| write_numbered(&bytes, folder)) {
        Ok(file) => format!("Saved {}", file.display()),
        Err(error) => {
            let folder = std::path::absolute(folder.join(".")).unwrap_or_default();
            format!(
                "Cannot save a picture in {}: {}",
                folder.display(),
                DiskError::describe(&error)
            )
        }
    }
}

/// Writes `dosette-NNN.png` with the first free number, so that no file is replaced.
fn write_numbered(bytes: &[u8], folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 1_u64;
    loop {
        let path = folder.join(format!("dosette-{number:03}.png"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => {
                // Half a picture is of no use, so a failed write leaves no file.
                file?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
                return Ok(path);
            }
        }
    }
}
