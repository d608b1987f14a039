//! The light that the tube's glass scatters around whatever is lit.
//!
//! It is so blurred that it can be worked out for blocks of dots, and then enlarged.

use std::ops::Range;

use super::dots::{self, DotColours};
use super::layout::Layout;
use super::model::{MonitorModel, Palette};
use super::scale::{GridPosition, PackedRgb, PixelToGridMap, pack, pixels_touching, points_under};
use crate::devices::video::geometry::{Area, Size};

/// The blur kernel: how the light of one block of dots spreads to its neighbours along one axis,
/// out of 64.
const SPREAD: [u16; 7] = [2, 7, 14, 18, 14, 7, 2];
/// How far the glow spreads from a lit block of dots, in blocks.
const REACH: usize = SPREAD.len() / 2;
/// The blocks of glow beyond each side of the text. The outer two are always dark.
const MARGIN: usize = REACH + 2;
/// The amount of light in a block of dots that is all white. Blurring makes it 64 times as much,
/// which still fits a `u16`.
const FULL_LIGHT: f32 = 1008.0;
const BLOCK_WIDTH: usize = 4;
/// The number of fractional bits in a block's colour. Without them, a faint glow would look blocky.
pub const FRACTION: u32 = 3;

/// A low-resolution, blurred copy of the picture, which is added to it as a halo.
pub struct Glow {
    pub across: Vec<GridPosition>,
    pub down: Vec<GridPosition>,
    model: &'static MonitorModel,
    block_height: usize,
    /// The light that a dot adds to its block of the glow, for each one-byte colour code.
    dot_light: [PackedRgb; 256],
    /// The light of each block, in rows, with `MARGIN + REACH` dark blocks on every side.
    light: Vec<PackedRgb>,
    stride: usize,
}

/// The blurred glow's colours for one rectangle of the picture, with one colour for each block of
/// dots.
pub struct GlowPatch {
    blocks: Area,
    colours: Vec<PackedRgb>,
}

impl Glow {
    pub fn new(
        model: &'static MonitorModel,
        palette: &Palette,
        layout: &Layout,
        dots: Size,
    ) -> Self {
        // The block's height in scan lines is chosen to make it about square on the monitor.
        let block_height = if dots.height > 200 { 4 } else { 2 };
        let samples = |pixels: &Range<usize>, text: &Range<usize>, dots, step| {
            let grid =
                PixelToGridMap { text: text.clone(), dots, step, margin: MARGIN, shifted: false };
            grid.samples(pixels.len(), |fraction| fraction)
        };
        // Each channel's value is squared, because the light given off is roughly its square.
        let light =
            |level: f32| (level * level * FULL_LIGHT) as u16 / (BLOCK_WIDTH * block_height) as u16;
        let stride = dots.width / BLOCK_WIDTH + 2 * (MARGIN + REACH);
        Self {
            across: samples(&layout.face.x, &layout.text.x, dots.width, BLOCK_WIDTH),
            down: samples(&layout.face.y, &layout.text.y, dots.height, block_height),
            model,
            block_height,
            dot_light: palette.map(|colour| pack(colour.map(light))),
            light: vec![0; stride * (dots.height.div_ceil(block_height) + 2 * (MARGIN + REACH))],
            stride,
        }
    }

    /// Recomputes the light of the blocks under `cells`, and returns the pixels whose glow changes.
    pub fn update(&mut self, dots: &DotColours, cells: &Area) -> Area {
        let blocks = |cells: &Range<usize>, cell: usize, block: usize| {
            cells.start * cell / block..(cells.end * cell).div_ceil(block)
        };
        let x = blocks(&cells.x, dots.cell.width, BLOCK_WIDTH);
        let y = blocks(&cells.y, dots.cell.height, self.block_height);
        let columns = dots::MARGIN + x.start * BLOCK_WIDTH..dots::MARGIN + x.end * BLOCK_WIDTH;
        for row in y.clone() {
            let light = &mut self.light[(row + MARGIN + REACH) * self.stride + MARGIN + REACH..];
            let light = &mut light[x.clone()];
            light.fill(0);
            for line in row * self.block_height..(row + 1) * self.block_height {
                let (line, _) =
                    dots.row(dots::MARGIN + line, columns.clone()).as_chunks::<BLOCK_WIDTH>();
                for (light, codes) in light.iter_mut().zip(line) {
                    *light += codes
                        .iter()
                        .map(|&code| self.dot_light[usize::from(code)])
                        .sum::<PackedRgb>();
                }
            }
        }
        let reached =
            |blocks: Range<usize>| blocks.start + MARGIN - REACH..blocks.end + MARGIN + REACH;
        Area {
            x: pixels_touching(&self.across, reached(x)),
            y: pixels_touching(&self.down, reached(y)),
        }
    }

    /// The glow under `pixels`, together with the colour of the unlit glass.
    pub fn patch(&self, pixels: &Area) -> GlowPatch {
        let x = points_under(&self.across[pixels.x.clone()]);
        let y = points_under(&self.down[pixels.y.clone()]);
        let glass = pack(self.model.glass.channels().map(|level| u16::from(level).pow(2)));
        let glass = vec![glass; x.len()];
        let scattered = self.model.glow * 255.0 * 255.0 / (64.0 * FULL_LIGHT);
        let mut colours = vec![0; x.len() * y.len()];
        let mut spread_down = vec![0; x.len() + 2 * REACH];
        for (row, colours) in y.clone().zip(colours.chunks_mut(x.len())) {
            spread(&self.light[row * self.stride + x.start..], self.stride, &mut spread_down);
            channels(&mut spread_down).iter_mut().for_each(|light| *light /= 64);
            spread(&spread_down, 1, colours);
            for (level, &glass) in
                channels(colours).iter_mut().zip(bytemuck::cast_slice::<_, u16>(&glass))
            {
                let light = f32::from(*level) * scattered + f32::from(glass);
                *level = round(light.sqrt() * (1 << FRACTION) as f32);
            }
        }
        GlowPatch { blocks: Area { x, y }, colours }
    }
}

impl GlowPatch {
    pub fn row(&self, row: usize) -> &[PackedRgb] {
        let width = self.blocks.x.len();
        &self.colours[(row - self.blocks.y.start) * width..][..width]
    }
}

fn channels(colours: &mut [PackedRgb]) -> &mut [u16] {
    bytemuck::cast_slice_mut(colours)
}

/// Blurs in one direction, in which neighbouring blocks of `light` are `step` apart.
fn spread(light: &[PackedRgb], step: usize, blurred: &mut [PackedRgb]) {
    let blurred = channels(blurred);
    let neighbours: [&[u16]; SPREAD.len()] =
        std::array::from_fn(|n| &bytemuck::cast_slice(&light[n * step..])[..blurred.len()]);
    for (place, sum) in blurred.iter_mut().enumerate() {
        *sum = neighbours.iter().zip(SPREAD).map(|(light, share)| light[place] * share).sum();
    }
}

/// The nearest whole number. Adding 2^23 leaves it in a float's low bits, and unlike `as u16`,
/// that can be done for several floats at once.
fn round(level: f32) -> u16 {
    (level + 8_388_608.0).to_bits() as u16
}
