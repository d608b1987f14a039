//! What lies between the beam and the eye: the shadow mask, and the rounded edge of the glass.

use std::ops::Range;

use super::layout::Layout;
use super::model::{MonitorModel, Phosphor};
use super::scale::smoothstep;

/// On a tube with fewer rows of pixels than this, the mask's holes would be smaller than pixels.
const LEAST_HEIGHT_FOR_MASK: usize = 1600;
/// The shadow mask's red, green and blue holes, each as a bit mask of the colour channels that it
/// dims.
const TRIAD: [u32; 3] = [0x00FFFF, 0xFF00FF, 0xFFFF00];

/// The front of the tube, which darkens pixels for the shadow mask and the rounded corners.
pub struct FaceShading {
    width: usize,
    height: usize,
    /// One row of the shadow mask's holes, two pixels to a hole. It is empty if the mask does not
    /// show.
    mask: Vec<u32>,
    /// The shading at the rounded edge of the glass. For each row of the top half, it gives how
    /// bright the pixels are from the side inwards, out of 256, up to the first that is not shaded.
    rim: Vec<Vec<u8>>,
}

impl FaceShading {
    pub fn new(model: &MonitorModel, layout: &Layout) -> Self {
        let (width, height) = (layout.face.x.len(), layout.face.y.len());
        let has_mask =
            matches!(model.phosphor, Phosphor::Colour(_)) && height >= LEAST_HEIGHT_FOR_MASK;
        let holes = if has_mask { width + 3 } else { 0 };
        let mask = (0..holes).map(|x| TRIAD[x / 2 % 3]).collect();

        // The shading at the tube's rounded edge is sized by the border, to keep it clear of the
        // text's corners.
        let border = layout.border().min(height / 24) as f32;
        let (radius, shaded) = (2.0 * border, border / 2.0);
        let brightness = |x: usize, y: usize| {
            let [x, y] = [x, y].map(|pixel| (radius - pixel as f32 - 0.5).max(0.0));
            let from_edge = radius - (x * x + y * y).sqrt();
            (from_edge < shaded).then(|| (smoothstep(from_edge / shaded) * 255.0) as u8)
        };
        let row = |y| (0..width / 2).map_while(|x| brightness(x, y)).collect();
        Self { width, height, mask, rim: (0..height.div_ceil(2)).map(row).collect() }
    }

    /// Darkens `pixels` for the shadow mask and the tube's rounded edge. They are the columns `x`
    /// of the row `y`.
    pub fn cover(&self, pixels: &mut [u32], x: Range<usize>, y: usize) {
        // Each row of the shadow mask's holes is shifted from the one above by half a
        // red-green-blue group.
        if let Some(mask) = self.mask.get(x.start + y / 2 % 2 * 3..) {
            let mask: &[u8] = bytemuck::cast_slice(mask);
            for (level, &dimmed) in bytemuck::cast_slice_mut::<_, u8>(pixels).iter_mut().zip(mask) {
                // The shadow mask dims a channel less as it nears full brightness, so that white
                // stays white.
                *level -= (*level / 8).min(255 - *level) & dimmed;
            }
        }
        let rim = &self.rim[y.min(self.height - 1 - y)];
        let from_left = pixels.iter_mut().zip(rim.iter().skip(x.start));
        from_left.for_each(darken);
        let from_right = pixels.iter_mut().rev().zip(rim.iter().skip(self.width - x.end));
        from_right.for_each(darken);
    }
}

fn darken((pixel, &brightness): (&mut u32, &u8)) {
    let scaled = |channels: u32| ((*pixel & channels) * u32::from(brightness)) >> 8 & channels;
    *pixel = scaled(0xFF00FF) | scaled(0x00FF00);
}
