//! The raster stretched to 4:3 in a window of any size, and redrawn only where cells change.

use std::ops::Range;

use super::axis::{Axis, Coverage, dots_under};
use crate::host::video::raster::{Raster, Rgb, Tile};
use crate::pc::screen::{COLUMNS, ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// A block of the window's pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

pub struct Canvas {
    pub size: Size,
    /// `0xRRGGBB`, for the whole window.
    pub pixels: Vec<u32>,
    raster: Raster,
    across: Axis,
    down: Axis,
    /// The cells that the pixels show. It is empty until the first drawing, while they are black.
    tiles: Vec<Tile>,
}

impl Canvas {
    pub fn new(size: Size, raster: Raster, scan_lines: bool) -> Self {
        let width = size.width.min(size.height * 4 / 3);
        let height = size.height.min(size.width * 3 / 4);
        Self {
            size,
            pixels: vec![0; size.width * size.height],
            raster,
            across: Axis::new(COLUMNS * raster.cell_width, width, size.width, false),
            down: Axis::new(ROWS * raster.cell_height, height, size.height, scan_lines),
            tiles: Vec::new(),
        }
    }

    pub fn whole(&self) -> Area {
        Area { x: 0..self.size.width, y: 0..self.size.height }
    }

    /// Brings the pixels up to date with a screenful of `tiles`, and says where they changed.
    pub fn draw(&mut self, tiles: Vec<Tile>) -> Vec<Area> {
        let old = std::mem::replace(&mut self.tiles, tiles);
        let mut changed = Vec::new();
        for row in 0..ROWS {
            let differs = |column: &usize| {
                let index = row * COLUMNS + column;
                let tile = &self.tiles[index];
                old.get(index).map_or_else(|| !tile.is_black(), |old| old != tile)
            };
            let mut columns = (0..COLUMNS).filter(differs);
            if let Some(first) = columns.next() {
                let last = columns.next_back().unwrap_or(first);
                changed.extend(self.paint(row, first..last + 1));
            }
        }
        if old.is_empty() { vec![self.whole()] } else { changed }
    }

    /// Paints every pixel that these cells touch, by stretching them across and then down.
    fn paint(&mut self, row: usize, columns: Range<usize>) -> Option<Area> {
        let (width, height) = (self.raster.cell_width, self.raster.cell_height);
        let (x, across) = self.across.touching(columns.start * width..columns.end * width);
        let (y, down) = self.down.touching(row * height..(row + 1) * height);
        let (dots, lines) = (dots_under(across)?, dots_under(down)?);
        let columns = dots.start / width..dots.end.div_ceil(width);

        let mut line = vec![Rgb::BLACK; COLUMNS * width];
        let mut stretched = Vec::with_capacity(lines.len());
        for y in lines.clone() {
            for column in columns.clone() {
                let tile = &self.tiles[y / height * COLUMNS + column];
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
            coverage.mix_lines(above, &mut self.pixels[y * self.size.width..][x.clone()]);
        }
        Some(Area { x, y })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::host::Adapter;
    use crate::host::video::raster::Blink;
    use crate::pc::{Attribute, Cell, Dice, Rect, Screen};

    const ADAPTERS: [Adapter; 3] = [Adapter::Cga, Adapter::Ega, Adapter::Mono];

    fn drawn(screen: &Screen, adapter: Adapter, size: Size, scan_lines: bool) -> Canvas {
        let mut canvas = Canvas::new(size, Raster::of(adapter), scan_lines);
        canvas.draw(Raster::of(adapter).tiles(screen, Blink::LIT).collect());
        canvas
    }

    #[test]
    fn the_picture_is_four_by_three_between_black_bars() {
        let mut screen = Screen::default();
        screen.fill(Rect::SCREEN, Attribute::BRIGHT, '█');
        for (width, height, x, y) in [(640, 360, 80..560, 0..360), (400, 500, 0..400, 100..400)] {
            let canvas = drawn(&screen, Adapter::Ega, Size { width, height }, false);
            for (index, &pixel) in canvas.pixels.iter().enumerate() {
                let inside = x.contains(&(index % width)) && y.contains(&(index / width));
                assert_eq!(pixel, if inside { 0xFFFFFF } else { 0 });
            }
        }
    }

    #[test]
    fn every_stroke_has_the_same_light_and_a_solid_core() {
        let mut screen = Screen::default();
        screen.fill(Rect::row(2), Attribute::BRIGHT, '│');
        for width in [700, 804, 1000] {
            let height = width * 3 / 4;
            let canvas = drawn(&screen, Adapter::Ega, Size { width, height }, false);
            let line = &canvas.pixels[height * 3 / 50 * width..][..width];
            let strokes: Vec<&[u32]> =
                line.split(|&pixel| pixel == 0).filter(|run| !run.is_empty()).collect();
            assert_eq!(strokes.len(), COLUMNS);
            for stroke in strokes {
                let light = stroke.iter().map(|pixel| (f64::from(pixel & 0xFF) / 255.0).powi(2));
                assert!((light.sum::<f64>() - 2.0 * width as f64 / 640.0).abs() < 0.02);
                assert!(stroke.contains(&0xFFFFFF));
            }
        }
    }

    #[test]
    fn scan_lines_are_as_deep_in_every_row_of_the_usual_windows() {
        let mut screen = Screen::default();
        screen.fill(Rect::SCREEN, Attribute::BRIGHT, '█');
        for (adapter, height) in [(Adapter::Cga, 600), (Adapter::Cga, 720), (Adapter::Ega, 720)] {
            let width = height * 4 / 3;
            let canvas = drawn(&screen, adapter, Size { width, height }, true);
            let column: Vec<u32> = canvas.pixels.iter().step_by(width).map(|p| p & 0xFF).collect();
            for run in column.windows(5) {
                assert!(run.contains(&0xFF) && run.iter().any(|&shade| shade < 0xB0), "{run:?}");
            }
        }
    }

    #[test]
    fn redrawing_changed_cells_gives_the_same_pixels_as_drawing_afresh() {
        let mut dice = Dice::seed_from_u64(1);
        for round in 0..12 {
            let (adapter, scan_lines) = (ADAPTERS[round % 3], round % 2 == 0);
            let mut side = || dice.random_range(0..=[3, 60, 500, 900][round / 3]);
            let size = Size { width: side(), height: side() };
            let mut screen = Screen::default();
            let mut canvas = drawn(&screen, adapter, size, scan_lines);
            let mut shown = canvas.pixels.clone();
            for _ in 0..20 {
                let attribute = Attribute::from_byte(dice.random());
                let cell = Cell { glyph: dice.random(), attribute };
                screen.set(dice.random_range(1..=ROWS), dice.random_range(1..=COLUMNS), cell);
                for area in canvas.draw(Raster::of(adapter).tiles(&screen, Blink::LIT).collect()) {
                    assert!(area.x.len() <= size.width / COLUMNS + 2);
                    for y in area.y {
                        let line = y * size.width + area.x.start..y * size.width + area.x.end;
                        shown[line.clone()].copy_from_slice(&canvas.pixels[line]);
                    }
                }
            }
            assert!(shown == drawn(&screen, adapter, size, scan_lines).pixels, "{size:?}");
        }
    }
}
