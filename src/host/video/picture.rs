//! The screen as a PNG file.

use std::path::Path;
use std::{fs, io};

use super::Adapter;
use super::raster::{Blink, Raster, Tile};
use crate::pc::Screen;
use crate::pc::screen::{COLUMNS, ROWS};

pub fn save(screen: &Screen, adapter: Adapter, path: &Path) -> io::Result<()> {
    fs::write(path, encode(screen, adapter)?)
}

/// The raster at its own size, with the cursor and blinking text lit. CGA's rows are doubled.
pub fn encode(screen: &Screen, adapter: Adapter) -> io::Result<Vec<u8>> {
    let raster = Raster::of(adapter);
    let repeats = if adapter == Adapter::Cga { 2 } else { 1 };
    let (width, lines) = (raster.cell_width, raster.cell_height() * repeats);
    let tiles: Vec<Tile> = raster.tiles(screen, Blink::LIT).collect();
    let mut pixels = Vec::with_capacity(3 * tiles.len() * width * lines);
    for row in tiles.chunks(COLUMNS) {
        for line in 0..lines {
            for tile in row {
                let (ink, paper) = (tile.ink.channels(), tile.paper.channels());
                for x in 0..width {
                    pixels.extend_from_slice(match tile.is_ink(x, line / repeats) {
                        true => &ink,
                        false => &paper,
                    });
                }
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
