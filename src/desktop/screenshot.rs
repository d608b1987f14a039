//! The screen as a PNG file, with the cursor and blinking text lit.

use std::io;
use std::time::Duration;

use crate::devices::video::raster::{AdapterRaster, BlinkPhase, Rgb, Tile};
use crate::devices::video::{Adapter, Canvas, DisplaySettings, Size};
use crate::pc::Screen;
use crate::pc::display::screen::{COLUMNS, ROWS};

/// A PNG of what a window of this `size` would show, on the monitor that `look` names.
pub fn photo(screen: &Screen, look: DisplaySettings, size: Size) -> io::Result<Vec<u8>> {
    let mut canvas = Canvas::new(size, look.for_screen(screen));
    canvas.draw(
        AdapterRaster::of(look.adapter).tiles(screen, BlinkPhase::LIT).collect(),
        Duration::ZERO,
    );
    let pixels: Vec<[u8; 3]> =
        canvas.pixels().into_iter().map(|pixel| Rgb(pixel).channels()).collect();
    encode(pixels.as_flattened(), size)
}

/// A PNG with one pixel for each of the adapter's dots. The CGA's 200 lines are each drawn twice,
/// so that letters keep their shape.
pub fn dots(screen: &Screen, adapter: Adapter) -> io::Result<Vec<u8>> {
    let raster = AdapterRaster::of(adapter);
    let repeats = if adapter == Adapter::Cga { 2 } else { 1 };
    let (width, lines) = (raster.cell_width, raster.cell_height * repeats);
    let tiles: Vec<Tile> = raster.tiles(screen, BlinkPhase::LIT).collect();
    let mut pixels = Vec::with_capacity(3 * tiles.len() * width * lines);
    for row in tiles.chunks(COLUMNS) {
        for line in 0..lines {
            for tile in row {
                pixels.extend((0..width).flat_map(|x| tile.colour(x, line / repeats).channels()));
            }
        }
    }
    encode(&pixels, Size { width: COLUMNS * width, height: ROWS * lines })
}

fn encode(pixels: &[u8], size: Size) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
