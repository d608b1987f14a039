//! Stretching the adapter's dots over the window's pixels, one direction at a time.
//!
//! Each window pixel gets the light of the raster's dots under it, in proportion to the area that
//! they cover. So every stroke has the same weight, and only a pixel on an edge is blended.

use std::ops::Range;

use crate::devices::video::raster::Rgb;

/// With scan lines on, this fraction of each line is a darker gap.
const GAP: f64 = 0.4;
/// The dark gap between two scan lines has this fraction of a line's light.
const GAP_LIGHT: f64 = 0.2;

/// How the raster's dots fall on the window's pixels in one direction.
pub struct DotToPixelMap {
    /// The width in pixels of the black bar to the left of the picture, or above it on the vertical
    /// axis.
    bar: usize,
    coverages: Vec<Coverage>,
}

impl DotToPixelMap {
    /// Spreads `dots` over a picture that is `pixels` long, centred in a window that is `room`
    /// pixels long.
    pub fn new(dots: usize, pixels: usize, room: usize, scan_lines: bool) -> Self {
        // When a scan line is about two pixels tall, exact gaps would make moiré bands. Dimming
        // every other row of pixels removes the same amount of light, evenly.
        let alternate = scan_lines && 4 * pixels.abs_diff(2 * dots) < dots;
        let gap = if scan_lines && !alternate { GAP } else { 0.0 };
        let coverage = |pixel: usize| {
            let loss =
                if alternate && pixel % 2 == 1 { 2.0 * GAP * (1.0 - GAP_LIGHT) } else { 0.0 };
            // To keep edges exact, a dot is `pixels` units long and a pixel is `dots` units long.
            let (start, end) = (pixel * dots, (pixel + 1) * dots);
            let weight = |dot: usize| {
                let light = |to: usize| {
                    let into = to.saturating_sub(dot * pixels).min(pixels) as f64;
                    into - (1.0 - GAP_LIGHT) * (into - (1.0 - gap) * pixels as f64).max(0.0)
                };
                ((1.0 - loss) * (light(end) - light(start)) / dots as f64) as f32
            };
            let under = start / pixels..end.div_ceil(pixels);
            Coverage { first: under.start, weights: under.map(weight).collect() }
        };
        Self { bar: (room - pixels) / 2, coverages: (0..pixels).map(coverage).collect() }
    }

    /// The window's pixels that get any light from `dots`.
    pub fn touching(&self, dots: Range<usize>) -> Range<usize> {
        let start = self.coverages.partition_point(|coverage| coverage.dots().end <= dots.start);
        let end = self.coverages.partition_point(|coverage| coverage.first < dots.end);
        self.bar + start..self.bar + end
    }

    /// Returns, for each of these pixels of the window, which of the adapter's dots light it and
    /// how much. The pixels must be in the picture.
    pub fn at(&self, pixels: &Range<usize>) -> &[Coverage] {
        &self.coverages[pixels.start - self.bar..pixels.end - self.bar]
    }
}

/// The dots under one pixel, and how much light each gives it.
pub struct Coverage {
    first: usize,
    weights: Vec<f32>,
}

impl Coverage {
    pub fn dots(&self) -> Range<usize> {
        self.first..self.first + self.weights.len()
    }

    /// Blends the dots' colours. Light is roughly the square of a channel's value, so it is the
    /// squares that are averaged.
    pub fn mix(&self, colours: impl Iterator<Item = Rgb>) -> Rgb {
        let mut light = [0.0; 3];
        for (colour, weight) in colours.zip(&self.weights) {
            for (light, channel) in light.iter_mut().zip(colour.channels()) {
                *light += weight * f32::from(channel) * f32::from(channel);
            }
        }
        let [red, green, blue] = light.map(|light| (light.sqrt() + 0.5) as u8);
        Rgb(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Blends `lines` into one row of pixels. Blending is slow, so it is skipped where the lines
    /// are all the same, or a pixel is the same as the one to its left.
    pub fn mix_lines(&self, lines: &[Vec<Rgb>], pixels: &mut [u32]) {
        let undimmed = self.weights.iter().sum::<f32>() > 0.9999;
        if undimmed && lines.iter().all(|line| *line == lines[0]) {
            return pixels.iter_mut().zip(&lines[0]).for_each(|(pixel, dot)| *pixel = dot.0);
        }
        let mut colour = Rgb::BLACK;
        for (x, pixel) in pixels.iter_mut().enumerate() {
            if x == 0 || lines.iter().any(|line| line[x] != line[x - 1]) {
                colour = self.mix(lines.iter().map(|line| line[x]));
            }
            *pixel = colour.0;
        }
    }
}

/// Returns the range of the adapter's dots that lie under a run of the window's pixels.
pub fn dots_under(coverages: &[Coverage]) -> Option<Range<usize>> {
    Some(coverages.first()?.first..coverages.last()?.dots().end)
}
