//! Opening a window: minifb's options, and the size.

use minifb::{ScaleMode, Window, WindowOptions};

use super::WindowFlags;
use crate::devices::video::{Monitor, Size};

/// The heights that an IBM monitor's window may open at. A 5153 shows 224 lines, so these give a
/// line three pixels, four, and on a display with twice the usual detail, eight.
const TUBE_HEIGHTS: [usize; 3] = [672, 896, 1792];
/// The heights that a flat picture's window may open at. From 720 up, each of the adapter's dots
/// is a whole number of half pixels wide, which keeps letters even.
const FLAT_HEIGHTS: [usize; 7] = [600, 720, 960, 1200, 1440, 1680, 1920];
/// The pixels of the display's height that are left free for a title bar and the desktop's panels.
const DESKTOP_FURNITURE: usize = 96;

pub fn window(size: Size, fullscreen: bool) -> Result<Window, String> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        borderless: fullscreen,
        title: !fullscreen,
        topmost: fullscreen,
        // Only on Windows does a full-screen window use minifb's `none` option, which fixes its
        // size. X11's window managers refuse to fill the display with a window of fixed size.
        none: fullscreen && cfg!(windows),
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

/// The size to open at. By default it is the largest of the usual ones that the display has room
/// for.
pub fn first_size(settings: &WindowFlags, monitor: Monitor, display: Size) -> Size {
    if settings.fullscreen {
        return display;
    }
    let (heights, room) = match monitor {
        Monitor::Ibm => (&TUBE_HEIGHTS[..], display.height.saturating_sub(DESKTOP_FURNITURE)),
        Monitor::Flat => (&FLAT_HEIGHTS[..], display.height * 4 / 5),
    };
    let fitting =
        heights.iter().copied().rfind(|&height| height <= room.min(display.width * 3 / 4));
    let height = settings.scale.map(|scale| 480 * usize::from(scale)).or(fitting).unwrap_or(480);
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
                |monitor| first_size(&WindowFlags::default(), monitor, Size { width, height });
            assert_eq!(size(Monitor::Flat), Size { width: flat * 4 / 3, height: flat });
            assert_eq!(size(Monitor::Ibm), Size { width: tube * 4 / 3, height: tube });
        }
    }
}
