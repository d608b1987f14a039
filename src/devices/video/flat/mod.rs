//! The flat picture: the adapter's dots stretched to 4:3, with sharp edges.

mod axis;

use super::geometry::{Area, Size};
use super::look::DisplaySettings;
use super::raster::{AdapterRaster, Rgb, Tile};
use crate::pc::display::screen::{COLUMNS, ROWS};
use axis::{Coverage, DotToPixelMap, dots_under};

/// The renderer for `--monitor flat`.
pub struct FlatRenderer {
    raster: AdapterRaster,
    across: DotToPixelMap,
    down: DotToPixelMap,
    /// What brightness and contrast make of each level of a colour channel.
    levels: [u8; 256],
}

impl FlatRenderer {
    pub fn new(window: Size, look: DisplaySettings) -> Self {
        let raster = AdapterRaster::of(look.adapter);
        let width = window.width.min(window.height * 4 / 3);
        let height = window.height.min(window.width * 3 / 4);
        let across = DotToPixelMap::new(COLUMNS * raster.cell_width, width, window.width, false);
        let down =
            DotToPixelMap::new(ROWS * raster.cell_height, height, window.height, look.scan_lines);
        let levels =
            std::array::from_fn(|level| (look.adjust(level as f32 / 255.0) * 255.0).round() as u8);
        Self { raster, across, down, levels }
    }

    /// The window's pixels that the cells cover.
    pub fn text_area(&self) -> Area {
        Area { x: self.across.touching(0..usize::MAX), y: self.down.touching(0..usize::MAX) }
    }

    fn adjust(&self, colour: Rgb) -> Rgb {
        let [red, green, blue] = colour.channels().map(|level| self.levels[usize::from(level)]);
        Rgb(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The window's pixels that get any light from these cells.
    pub fn pixels_touching(&self, cells: Area) -> Area {
        let (width, height) = (self.raster.cell_width, self.raster.cell_height);
        Area {
            x: self.across.touching(cells.x.start * width..cells.x.end * width),
            y: self.down.touching(cells.y.start * height..cells.y.end * height),
        }
    }

    /// Paints a `part` of the text area into one slice for each row, by stretching the dots across
    /// and then down.
    pub fn paint<'a>(
        &self,
        tiles: &[Tile],
        part: &Area,
        rows: impl Iterator<Item = &'a mut [u32]>,
    ) {
        let (width, height) = (self.raster.cell_width, self.raster.cell_height);
        let (across, down) = (self.across.at(&part.x), self.down.at(&part.y));
        let Some((dots, lines)) = dots_under(across).zip(dots_under(down)) else { return };
        let columns = dots.start / width..dots.end.div_ceil(width);

        let mut line = vec![Rgb::BLACK; COLUMNS * width];
        let mut stretched = Vec::with_capacity(lines.len());
        for y in lines.clone() {
            for column in columns.clone() {
                let mut tile = tiles[y / height * COLUMNS + column];
                (tile.ink, tile.paper) = (self.adjust(tile.ink), self.adjust(tile.paper));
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

        for (row, coverage) in rows.zip(down) {
            let above = &stretched[coverage.dots().start - lines.start..][..coverage.dots().len()];
            coverage.mix_lines(above, row);
        }
    }
}
