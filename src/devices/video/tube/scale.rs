//! Enlarging a grid of colours to pixels, by blending the two nearest in each direction.

use std::ops::Range;

/// A colour as `0x0000_RRRR_GGGG_BBBB`. One multiplication scales all three channels, and a row
/// of these can be read as a row of `u16`, which the compiler turns into vector instructions.
pub type PackedRgb = u64;

pub fn pack([red, green, blue]: [u16; 3]) -> PackedRgb {
    PackedRgb::from(red) << 32 | PackedRgb::from(green) << 16 | PackedRgb::from(blue)
}

/// An S-shaped curve from 0 to 1, as `x` goes from 0 to 1.
pub fn smoothstep(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// A pixel's place between the grid's points `first` and `first + 1`.
#[derive(Clone, Copy)]
pub struct GridPosition {
    pub first: u16,
    /// How much of its colour the pixel takes from the second of its two nearest grid points, from
    /// 0 to 256.
    pub blend: u16,
}

/// Maps pixels, in one direction, to the points of a coarser grid, such as the adapter's dots.
pub struct PixelToGridMap {
    /// The pixels that the text covers.
    pub text: Range<usize>,
    /// How many of the adapter's dots (across) or scan lines (down) the text area holds.
    pub dots: usize,
    /// The dots from one point of the grid to the next.
    pub step: usize,
    /// The grid's extra points on each side of the text.
    pub margin: usize,
    /// Whether to shift the grid by half a pixel.
    pub shifted: bool,
}

impl PixelToGridMap {
    /// The point before a pixel's middle, and how far the pixel is towards the next, from 0 to 1.
    /// The arithmetic is exact, so pixels at the same place in two cells get the same fraction.
    pub fn locate(&self, pixel: usize) -> (u16, f32) {
        // In these units a pixel is `2 * dots` long, and a step of the grid is `2 * half_step`.
        let half_step = (self.text.len().max(1) * self.step) as i64;
        let half_pixels = 2 * (pixel as i64 - self.text.start as i64) + i64::from(!self.shifted);
        let place = half_pixels * self.dots as i64 - half_step;
        let last = self.dots.div_ceil(self.step) + 2 * self.margin - 2;
        let first = (place.div_euclid(2 * half_step) + self.margin as i64).clamp(0, last as i64);
        (first as u16, place.rem_euclid(2 * half_step) as f32 / (2 * half_step) as f32)
    }

    /// Returns, for each of the first `pixels` pixels, the two grid points that it lies between and
    /// how to blend them. `curve` turns the pixel's position between them into the blend's weight.
    pub fn samples(&self, pixels: usize, curve: impl Fn(f32) -> f32) -> Vec<GridPosition> {
        let sample = |(first, fraction)| GridPosition {
            first,
            blend: (curve(fraction) * 256.0).round() as u16,
        };
        (0..pixels).map(|pixel| sample(self.locate(pixel))).collect()
    }
}

/// The pixels that take any colour from `points`.
pub fn pixels_touching(samples: &[GridPosition], points: Range<usize>) -> Range<usize> {
    let start = samples.partition_point(|sample| usize::from(sample.first) + 1 < points.start);
    start..samples.partition_point(|sample| usize::from(sample.first) < points.end)
}

/// Returns the range of grid points from which the pixels in `samples` take their colour.
pub fn points_under(samples: &[GridPosition]) -> Range<usize> {
    let ends = samples.first().zip(samples.last());
    ends.map_or(0..0, |(first, last)| first.first.into()..usize::from(last.first) + 2)
}

/// Two neighbouring rows of a grid, stretched across. Several rows of pixels lie between the same
/// two, so each is stretched once and kept until the next is needed.
///
/// The grid's channels go from 0 to 255, with `FRACTION` more bits after the point.
pub struct RowPair<'a, const FRACTION: u32> {
    across: &'a [GridPosition],
    first: Option<usize>,
    rows: [Vec<PackedRgb>; 2],
    /// Room for one row of the grid, from the first point under `across` to the last.
    points: Vec<PackedRgb>,
}

impl<'a, const FRACTION: u32> RowPair<'a, FRACTION> {
    pub fn new(across: &'a [GridPosition]) -> Self {
        let rows = [vec![0; across.len()], vec![0; across.len()]];
        Self { across, first: None, rows, points: vec![0; points_under(across).len()] }
    }

    /// Returns the grid's rows `first` and `first + 1`, stretched to pixels, with channels from 0
    /// to 0xFF00. `read` is given a row's number, and fills in its points.
    pub fn at(&mut self, first: usize, read: impl Fn(usize, &mut [PackedRgb])) -> [&[u16]; 2] {
        let missing = match self.first.replace(first) {
            Some(old) if old == first => 0..0,
            Some(old) if old + 1 == first => 1..2,
            _ => 0..2,
        };
        for row in missing {
            self.rows.swap(0, 1);
            read(first + row, &mut self.points);
            stretch::<FRACTION>(&self.points, self.across, &mut self.rows[1]);
        }
        self.rows.each_ref().map(|row| bytemuck::cast_slice(row))
    }
}

fn stretch<const FRACTION: u32>(
    points: &[PackedRgb],
    across: &[GridPosition],
    row: &mut [PackedRgb],
) {
    let start = points_under(across).start;
    for (pixel, sample) in row.iter_mut().zip(across) {
        let first = usize::from(sample.first) - start;
        let (a, b) = (points[first], points[first + 1]);
        // The blend weight is shifted right by `FRACTION` bits, so that each product still fits in
        // 16 bits.
        let (whole, blend) = (256 >> FRACTION, PackedRgb::from(sample.blend >> FRACTION));
        // This is `a * (whole - blend) + b * blend`, with one multiplication and a shift.
        *pixel = (a * whole).wrapping_add(b.wrapping_sub(a).wrapping_mul(blend));
    }
}
