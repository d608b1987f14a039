//! The hard disk's light, which shows below the picture's right corner while the disk is in use.

use super::geometry::{Area, Size};

const RED: u32 = 0xFF3820;
const RIM: u32 = 0x701408;

/// The light's place in a window, and the pixels that it hides.
pub struct DriveLight {
    pub area: Area,
    window_width: usize,
    /// This is `None` while the light is off.
    covered: Option<Vec<u32>>,
}

impl DriveLight {
    /// Puts the light in the border below the `text`, or over its corner if there is no border.
    pub fn new(window: Size, text: &Area) -> Self {
        let (width, height) = (text.x.len() / 40, text.y.len() / 80);
        let bottom = window.height.min(text.y.end + 2 * height);
        let area = Area { x: text.x.end - width..text.x.end, y: bottom - height..bottom };
        Self { area, window_width: window.width, covered: None }
    }

    pub fn switch_on(&mut self, pixels: &mut [u32]) {
        let Area { x, y } = &self.area;
        let is_rim = |column, row| {
            [x.start, x.end - 1].contains(&column) || [y.start, y.end - 1].contains(&row)
        };
        let light = |(column, row)| {
            let colour = if is_rim(column, row) { RIM } else { RED };
            std::mem::replace(&mut pixels[row * self.window_width + column], colour)
        };
        self.covered = Some(self.places().map(light).collect());
    }

    /// Puts back what the light hid, and returns whether it was on.
    pub fn switch_off(&mut self, pixels: &mut [u32]) -> bool {
        let Some(covered) = self.covered.take() else { return false };
        for ((column, row), colour) in self.places().zip(covered) {
            pixels[row * self.window_width + column] = colour;
        }
        true
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.area.y.clone().flat_map(|row| self.area.x.clone().map(move |column| (column, row)))
    }
}
