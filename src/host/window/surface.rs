//! What the host needs of a window, and the choice of one and of its size.

use std::time::Duration;

use minifb::{ScaleMode, Window, WindowOptions};

use super::Settings;
use super::canvas::{Area, Canvas, Size};
use super::keys::Input;
use super::plain::{self, Plain};
use crate::pc::PowerOff;

/// The heights that the default window may have. Those from 720 up give a cell a whole number of
/// half pixels for each of its own.
const HEIGHTS: [usize; 8] = [480, 600, 720, 960, 1200, 1440, 1680, 1920];

pub trait Surface {
    fn size(&self) -> Size;

    fn set_title(&mut self, title: &str);

    /// Shows `canvas`, which differs from the last one shown only in `changed`.
    fn present(&mut self, canvas: &Canvas, changed: &[Area]);

    /// Adds what was typed to `inputs`, waiting up to `limit` for something to happen.
    fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<(), PowerOff>;
}

pub fn open(settings: &Settings) -> Result<Box<dyn Surface>, String> {
    let make = |display| make_window(settings, display);
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("DOSETTE_PLAIN_WINDOW").is_none()
        && let Ok(server) = super::x11::Server::connect()
    {
        let window = make(Some(server.display_size()))?;
        let surface = server.attach(window, settings.fullscreen);
        return Ok(Box::new(surface.map_err(|error| error.to_string())?));
    }
    Ok(Box::new(Plain::new(make(plain::display_size())?, settings.fullscreen)))
}

fn make_window(settings: &Settings, display: Option<Size>) -> Result<Window, String> {
    let size = first_size(settings.scale, settings.fullscreen, display);
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        borderless: settings.fullscreen,
        title: !settings.fullscreen,
        topmost: settings.fullscreen,
        // X11's window managers refuse to fill the display with a window of fixed size.
        none: settings.fullscreen && cfg!(windows),
        ..WindowOptions::default()
    };
    let mut window =
        Window::new("Dosette", size.width, size.height, options).map_err(|error| match error {
            minifb::Error::WindowCreate(cause) => cause,
            other => other.to_string(),
        })?;
    window.set_target_fps(0);
    window.set_cursor_visibility(!settings.fullscreen);
    Ok(window)
}

/// By default, the largest that leaves a fifth of the display for title bars and panels.
fn first_size(scale: Option<u8>, fullscreen: bool, display: Option<Size>) -> Size {
    let height = match (display, scale) {
        (Some(display), _) if fullscreen => return display,
        (_, Some(scale)) => 480 * usize::from(scale),
        (Some(display), None) => {
            let room = (display.height * 4 / 5).min(display.width * 3 / 4);
            HEIGHTS.into_iter().rfind(|&height| height <= room).unwrap_or(HEIGHTS[0])
        }
        (None, None) => 600,
    };
    Size { width: height * 4 / 3, height }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_window_suits_the_display() {
        let displays = [(1366, 768), (1440, 900), (1920, 1080), (2560, 1440), (1080, 1920)];
        for ((width, height), wanted) in displays.into_iter().zip([800, 960, 960, 1280, 960]) {
            let size = first_size(None, false, Some(Size { width, height }));
            assert_eq!(size, Size { width: wanted, height: wanted * 3 / 4 });
        }
    }
}
