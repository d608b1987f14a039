//! The screen as a PNG file.

use std::io;

use super::Adapter;
use super::raster::{Blink, Raster, Tile};
use crate::pc::Screen;
use crate::pc::screen::{COLUMNS, ROWS};

/// Draws one pixel for each of the adapter's dots, with the cursor and blinking text lit. The
/// CGA's 200 lines are each drawn twice, so that letters keep their shape.
pub fn encode(screen: &Screen, adapter: Adapter) -> io::Result<Vec<u8>> {
    let raster = Raster::of(adapter);
    let repeats = if adapter == Adapter::Cga { 2 } else { 1 };
    let (width, lines) = (raster.cell_width, raster.cell_height * repeats);
    let tiles: Vec<Tile> = raster.tiles(screen, Blink::LIT).collect();
    let mut pixels = Vec::with_capacity(3 * tiles.len() * width * lines);
    for row in tiles.chunks(COLUMNS) {
        for line in 0..lines {
            for tile in row {
                pixels.extend((0..width).flat_map(|x| tile.colour(x, line / repeats).channels()));
            }
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, (COLUMNS * width) as u32, (ROWS * lines) as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}
