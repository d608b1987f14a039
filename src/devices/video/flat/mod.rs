//! The flat picture: the adapter's dots stretched to 4:3, with sharp edges.

mod axis;

use super::geometry::{Area, Size};
use super::raster::{Raster, Rgb, Tile};
use crate::pc::display::screen::{COLUMNS, ROWS};
use axis::{Axis, Coverage, dots_under};

/// The renderer for `--monitor flat`.
pub struct Flat {
    window: Size,
    raster: Raster,
    across: Axis,
    down: Axis,
}

impl Flat {
    pub fn new(window: Size, raster: Raster, scan_lines: bool) -> Self {
        let width = window.width.min(window.height * 4 / 3);
        let height = window.height.min(window.width * 3 / 4);
        let across = Axis::new(COLUMNS * raster.cell_width, width, window.width, false);
        let down = Axis::new(ROWS * raster.cell_height, height, window.height, scan_lines);
        Self { window, raster, across, down }
    }

    /// The window's pixels that the cells cover.
    pub fn text_area(&self) -> Area {
        Area { x: self.across.touching(0..usize::MAX).0, y: self.down.touching(0..usize::MAX).0 }
    }

    /// Paints every pixel that these cells touch, by stretching them across and then down.
    pub fn paint(&self, tiles: &[Tile], cells: Area, pixels: &mut [u32]) -> Option<Area> {
        let (width, height) = (self.raster.cell_width, self.raster.cell_height);
        let (x, across) = self.across.touching(cells.x.start * width..cells.x.end * width);
        let (y, down) = self.down.touching(cells.y.start * height..cells.y.end * height);
        let (dots, lines) = (dots_under(across)?, dots_under(down)?);
        let columns = dots.start / width..dots.end.div_ceil(width);

        let mut line = vec![Rgb::BLACK; COLUMNS * width];
        let mut stretched = Vec::with_capacity(lines.len());
        for y in lines.clone() {
            for column in columns.clone() {
                let tile = &tiles[y / height * COLUMNS + column];
                for (x, dot) in line[column * width..][..width].iter_mut().enumerate() {
                    *dot = tile.colour(x, y % height);
                }
            }
            let stretch = |coverage: &Coverage| match &line[coverage.dots()] {
                [first, rest @ ..] if rest.iter().all(|dot| dot == first) => *first,
                dots => coverage.mix(dots.iter().copied()),
            };
            stretched.push(across.iter().map(stretch).collect::<Vec<Rgb>>());
        }

        for (y, coverage) in y.clone().zip(down) {
            let above = &stretched[coverage.dots().start - lines.start..][..coverage.dots().len()];
            coverage.mix_lines(above, &mut pixels[y * self.window.width..][x.clone()]);
        }
        Some(Area { x, y })
    }
}
