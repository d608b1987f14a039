//! The CGA's snow. When the processor writes to screen memory, the adapter shows the written byte
//! in place of the cell that it was about to draw, for one scan line: a fleck of eight dots.

use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::look::Adapter;
use super::raster::{AdapterRaster, Tile};
use crate::pc::{Dice, Screen};

/// How long a fleck of CGA snow stays on the screen: one frame of the display.
const FRAME: Duration = Duration::from_millis(17);
/// The most flecks of snow in one frame. It is about as many screen writes as an IBM XT could make
/// in that time.
const MOST_FLECKS: usize = 400;

/// Simulates the CGA's snow, by comparing each screen with the one before.
pub struct Snow {
    /// The screen as it was at the last frame.
    previous: Screen,
    dice: Dice,
}

impl Default for Snow {
    fn default() -> Self {
        Self { previous: Screen::default(), dice: Dice::seed_from_u64(0) }
    }
}

impl Snow {
    /// Puts a fleck on `tiles` for each cell of `screen` that has been written since the last call.
    /// Returns how long the flecks should stay.
    pub fn fall(&mut self, screen: &Screen, adapter: Adapter, tiles: &mut [Tile]) -> Duration {
        let previous = std::mem::replace(&mut self.previous, screen.clone());
        let pairs = screen.lines().iter().flatten().zip(previous.lines().iter().flatten());
        let written = pairs.filter(|(new, old)| new != old && adapter == Adapter::Cga);
        let raster = AdapterRaster::of(adapter);
        let mut lasts = Duration::MAX;
        for (cell, _) in written.take(MOST_FLECKS) {
            let byte = if self.dice.random() { cell.glyph } else { cell.attribute.byte() };
            let line = self.dice.random_range(0..raster.cell_height);
            let place = self.dice.random_range(0..tiles.len());
            raster.fleck(&mut tiles[place], line, byte);
            lasts = FRAME;
        }
        lasts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::devices::video::raster::BlinkPhase;
    use crate::pc::Attribute;

    /// How many cells have snow, and how long it lasts.
    fn flecks(snow: &mut Snow, screen: &Screen, adapter: Adapter) -> (usize, Duration) {
        let clean: Vec<Tile> = AdapterRaster::of(adapter).tiles(screen, BlinkPhase::LIT).collect();
        let mut tiles = clean.clone();
        let lasts = snow.fall(screen, adapter, &mut tiles);
        (tiles.iter().zip(clean).filter(|(tile, clean)| *tile != clean).count(), lasts)
    }

    #[test]
    fn snow_falls_only_on_a_cga_that_is_being_written() {
        let mut screen = Screen::default();
        screen.put(1, 1, Attribute::BRIGHT, &"Snow".repeat(20));
        let mut snow = Snow::default();
        let (count, lasts) = flecks(&mut snow, &screen, Adapter::Cga);
        assert!((10..=80).contains(&count) && lasts == FRAME, "{count}");
        assert_eq!(flecks(&mut snow, &screen, Adapter::Cga), (0, Duration::MAX));
        for adapter in [Adapter::Ega, Adapter::Mono] {
            assert_eq!(flecks(&mut Snow::default(), &screen, adapter), (0, Duration::MAX));
        }
    }
}
