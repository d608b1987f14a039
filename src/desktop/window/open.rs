//! Opening a window: which kind, and at what size.

use minifb::{ScaleMode, Window, WindowOptions};

use super::portable::PortableWindow;
use super::settings::Settings;
use super::surface::Surface;
use crate::devices::video::{Monitor, Size};

/// The heights that an IBM monitor's window may open at. A 5153 shows 224 lines, so these give a
/// line three pixels, four, and on a display with twice the usual detail, eight.
const TUBE_HEIGHTS: [usize; 3] = [672, 896, 1792];
/// The heights that a flat picture's window may open at. From 720 up, each of the adapter's dots
/// is a whole number of half pixels wide, which keeps letters even.
const FLAT_HEIGHTS: [usize; 7] = [600, 720, 960, 1200, 1440, 1680, 1920];
/// The height that a title bar and the desktop's panels are allowed.
const DESKTOP_FURNITURE: usize = 96;

pub fn open(settings: &Settings, monitor: Monitor) -> Result<Box<dyn Surface>, String> {
    let size = |display| first_size(settings, monitor, display);
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("DOSETTE_PLAIN_WINDOW").is_none()
        && let Ok(server) = super::x11::Server::connect()
    {
        let size = size(Some(server.display_size()));
        let window = super::x11::X11Window::open(server, size, settings.fullscreen);
        return Ok(Box::new(window.map_err(|error| error.to_string())?));
    }
    let window = make_window(settings, size(display_size()))?;
    Ok(Box::new(PortableWindow::new(window, settings.fullscreen)))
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

fn make_window(settings: &Settings, size: Size) -> Result<Window, String> {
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
    Ok(window)
}

/// The size to open at. By default it is the largest of the usual ones that the display has room for.
fn first_size(settings: &Settings, monitor: Monitor, display: Option<Size>) -> Size {
    let height = match (display, settings.scale) {
        (Some(display), _) if settings.fullscreen => return display,
        (_, Some(scale)) => 480 * usize::from(scale),
        (display, None) => {
            let Size { width, height } = display.unwrap_or(Size::four_by_three(768));
            let (heights, room) = match monitor {
                Monitor::Ibm => (&TUBE_HEIGHTS[..], height.saturating_sub(DESKTOP_FURNITURE)),
                Monitor::Flat => (&FLAT_HEIGHTS[..], height * 4 / 5),
            };
            *heights.iter().rfind(|&&height| height <= room.min(width * 3 / 4)).unwrap_or(&480)
        }
    };
    Size::four_by_three(height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_window_suits_the_display() {
        for (width, height, flat, tube) in [
            (800, 600, 480, 480),
            (1366, 768, 600, 672),
            (1440, 900, 720, 672),
            (1920, 1080, 720, 896),
            (2560, 1440, 960, 896),
            (3840, 2160, 1680, 1792),
            (1080, 1920, 720, 672),
        ] {
            let size =
                |monitor| first_size(&Settings::default(), monitor, Some(Size { width, height }));
            assert_eq!(size(Monitor::Flat), Size { width: flat * 4 / 3, height: flat });
            assert_eq!(size(Monitor::Ibm), Size { width: tube * 4 / 3, height: tube });
        }
    }
}
