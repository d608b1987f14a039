//! The dots that are lit on the tube, and their slow fading on the IBM 5151, the green monitor.

use std::ops::Range;
use std::time::Duration;

use super::model::Phosphor;
use crate::devices::video::geometry::{Area, Size};
use crate::devices::video::raster::{AdapterRaster, Tile};
use crate::pc::display::screen::{COLUMNS, ROWS};

/// The width of the ring of black dots around the text. The border's pixels take their colour from
/// it.
pub const MARGIN: usize = 2;
/// The afterglow is updated once in every two of the adapter's frames.
const FADE_STEP: Duration = Duration::from_millis(40);
/// The steps of afterglow after which even the brightest dot has gone dark.
const LONGEST_FADE: u32 = 7;

/// The colour of every dot of the adapter's raster, as the phosphor shows it at present.
pub struct DotColours {
    pub size: Size,
    pub cell: Size,
    phosphor: Phosphor,
    /// A one-byte colour code for each dot as it is shown, row by row, including the black margin.
    codes: Vec<u8>,
    /// The colour codes that the adapter is sending now, without any afterglow. This is empty for a
    /// colour monitor, which has no afterglow.
    driven: Vec<u8>,
    /// Whether each cell has a dot that is still brighter than the adapter wants it.
    fading: Vec<bool>,
    /// The time up to which the dots have faded.
    faded_to: Duration,
}

impl DotColours {
    pub fn new(raster: AdapterRaster, phosphor: Phosphor) -> Self {
        let cell = Size { width: raster.cell_width, height: raster.cell_height };
        let size = Size { width: COLUMNS * cell.width, height: ROWS * cell.height };
        let codes = vec![0; (size.width + 2 * MARGIN) * (size.height + 2 * MARGIN)];
        let driven = if matches!(phosphor, Phosphor::Green) { codes.clone() } else { Vec::new() };
        let fading = vec![false; ROWS * COLUMNS];
        Self { size, cell, phosphor, codes, driven, fading, faded_to: Duration::ZERO }
    }

    /// Returns the colour codes of the dots `x` in row `y`. Both are counted from the outer edge of
    /// the black margin around the text.
    pub fn row(&self, y: usize, x: Range<usize>) -> &[u8] {
        &self.codes[y * (self.size.width + 2 * MARGIN)..][x]
    }

    /// Returns, for each character cell, whether its afterglow has faded further by `now`. The list
    /// is empty if it is too soon for any to have.
    pub fn fading_cells(&self, now: Duration) -> &[bool] {
        if self.steps_until(now) > 0 { &self.fading } else { &[] }
    }

    /// How long after `now` the fading should next be drawn.
    pub fn until_fade(&self, now: Duration) -> Duration {
        let steps = match self.fading.iter().filter(|&&fading| fading).count() {
            0 => return Duration::MAX,
            // A single fading cell is nearly always the blinking cursor. Updating it half as often
            // saves idle processor time.
            1 => 2,
            _ => 1,
        };
        (self.faded_to + FADE_STEP * steps).saturating_sub(now)
    }

    /// Lights the cells in `spans`, each of which is part of one row, as `tiles` has them.
    pub fn update(&mut self, tiles: &[Tile], spans: &[Area], now: Duration) {
        let steps = self.steps_until(now);
        self.faded_to += FADE_STEP * steps;
        let Size { width, height } = self.cell;
        for Area { x, y } in spans {
            let cells = y.start * COLUMNS + x.start..y.start * COLUMNS + x.end;
            let tiles = &tiles[cells.clone()];
            let codes =
                |tile: &Tile| [tile.ink, tile.paper].map(|colour| self.phosphor.code(colour));
            let colours: Vec<[u8; 2]> = tiles.iter().map(codes).collect();
            // For speed, every cell is written as 16 dots. The next cell overwrites the extra ones.
            let mut line = vec![0; tiles.len() * width + 16];
            let mut excess = vec![0; tiles.len() * width];
            for row in 0..height {
                for (place, (tile, &[ink, paper])) in tiles.iter().zip(&colours).enumerate() {
                    let dots = tile.row_bytes(row, ink, paper);
                    line[place * width..][..16].copy_from_slice(&dots);
                }
                let start =
                    (MARGIN + y.start * height + row) * (self.size.width + 2 * MARGIN) + MARGIN;
                let place = start + x.start * width..start + x.end * width;
                let (shown, wanted) = (&mut self.codes[place.clone()], &line[..place.len()]);
                match self.driven.get_mut(place) {
                    Some(driven) => fade(shown, driven, wanted, steps, &mut excess),
                    None => shown.copy_from_slice(wanted),
                }
            }
            for (fading, excess) in self.fading[cells].iter_mut().zip(excess.chunks(width)) {
                *fading = excess.iter().any(|&excess| excess != 0);
            }
        }
    }

    fn steps_until(&self, now: Duration) -> u32 {
        (now.saturating_sub(self.faded_to).as_millis() / FADE_STEP.as_millis()) as u32
    }
}

/// Fades a line of green dots by `steps`, and then lights those that are `wanted`. Where a dot is
/// still brighter than wanted, `excess` is made non-zero.
fn fade(shown: &mut [u8], driven: &mut [u8], wanted: &[u8], steps: u32, excess: &mut [u8]) {
    for _ in 0..steps.min(LONGEST_FADE) {
        for (shown, &driven) in shown.iter_mut().zip(&*driven) {
            *shown = (*shown - *shown / 4).saturating_sub(8).max(driven);
        }
    }
    for (((shown, driven), &wanted), excess) in shown.iter_mut().zip(driven).zip(wanted).zip(excess)
    {
        // A dot loses half of its brightness as soon as the beam leaves it, and the rest slowly.
        let afterglow = if *shown > *driven { *shown } else { *shown / 2 };
        (*shown, *driven) = (afterglow.max(wanted), wanted);
        *excess |= *shown - wanted;
    }
}
