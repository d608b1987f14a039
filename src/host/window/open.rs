//! Opening a window: which kind, and at what size.

use minifb::{ScaleMode, Window, WindowOptions};

use super::canvas::Size;
use super::portable::PortableWindow;
use super::settings::Settings;
use super::surface::Surface;

/// The heights that the default window may have. From 720 up, each of the adapter's dots is a
/// whole number of half pixels wide, which keeps letters even.
const HEIGHTS: [usize; 8] = [480, 600, 720, 960, 1200, 1440, 1680, 1920];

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
    Ok(Box::new(PortableWindow::new(make(display_size())?, settings.fullscreen)))
}

/// The main display's size, which minifb does not tell.
fn display_size() -> Option<Size> {
    #[cfg(windows)]
    {
        use winsafe::{GetSystemMetrics, co::SM};
        let [width, height] = [SM::CXSCREEN, SM::CYSCREEN].map(GetSystemMetrics);
        Some(Size { width: width as usize, height: height as usize })
    }
    #[cfg(target_os = "macos")]
    {
        let size = core_graphics::display::CGDisplay::main().bounds().size;
        Some(Size { width: size.width as usize, height: size.height as usize })
    }
    #[cfg(not(any(windows, target_os = "macos")))]
    None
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

/// The size to open at. By default it is the largest that leaves a fifth of the display for
/// title bars and panels.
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
