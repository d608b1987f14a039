//! What each adapter makes of a cell: its pixels, its colours, the cursor and the blink.

use std::time::Duration;

use super::font::{self, Font, TALLEST};
use super::look::Adapter;
use crate::pc::{Attribute, Cell, Screen};

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const BLACK: Self = Self(0);

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

/// The usual values for the sixteen colours.
#[rustfmt::skip]
pub const COLOURS: [Rgb; 16] = [
    Rgb(0x000000), Rgb(0x0000AA), Rgb(0x00AA00), Rgb(0x00AAAA),
    Rgb(0xAA0000), Rgb(0xAA00AA), Rgb(0xAA5500), Rgb(0xAAAAAA),
    Rgb(0x555555), Rgb(0x5555FF), Rgb(0x55FF55), Rgb(0x55FFFF),
    Rgb(0xFF5555), Rgb(0xFF55FF), Rgb(0xFFFF55), Rgb(0xFFFFFF),
];
const DIM_GREEN: Rgb = Rgb(0x005500);
const GREEN: Rgb = Rgb(0x00AA00);
const BRIGHT_GREEN: Rgb = Rgb(0x55FF55);
/// The row of a cell on which the monochrome adapter (MDA) draws an underline.
const UNDERLINE: usize = 12;

/// For each byte, eight bytes that are 0xFF where its bits are set, highest bit first. This turns a
/// row of a glyph into dots without a branch for each.
static BYTE_MASKS: [[u8; 8]; 256] = {
    let (mut masks, mut bit) = ([[0; 8]; 256], 0);
    while bit < 256 * 8 {
        masks[bit / 8][bit % 8] = if (bit / 8) << (bit % 8) & 0x80 == 0 { 0 } else { 0xFF };
        bit += 1;
    }
    masks
};

/// The bitmap and the two colours of one character cell, with the cursor and blinking applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// One bit for each dot, set for ink. The leftmost dot is the highest bit.
    rows: [u16; TALLEST],
    pub ink: Rgb,
    pub paper: Rgb,
}

impl Tile {
    pub fn is_ink(&self, x: usize, y: usize) -> bool {
        self.rows[y] << x & 0x8000 != 0
    }

    /// Returns one byte for each dot in row `y` of the cell: `ink` for the foreground, and `paper`
    /// for the background.
    pub fn row_bytes(&self, y: usize, ink: u8, paper: u8) -> [u8; 16] {
        let [ink, paper] = [ink, paper].map(|byte| u64::from_ne_bytes([byte; 8]));
        let eight =
            |bits: u16| paper ^ (ink ^ paper) & u64::from_ne_bytes(BYTE_MASKS[usize::from(bits)]);
        bytemuck::cast([eight(self.rows[y] >> 8), eight(self.rows[y] & 0xFF)])
    }

    pub fn colour(&self, x: usize, y: usize) -> Rgb {
        if self.is_ink(x, y) { self.ink } else { self.paper }
    }

    pub fn is_black(&self) -> bool {
        self.paper == Rgb::BLACK && self.rows == [0; TALLEST]
    }
}

/// The current phase of blinking: whether the cursor is visible, and whether blinking text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlinkPhase {
    pub cursor: bool,
    pub text: bool,
}

impl BlinkPhase {
    pub const LIT: Self = Self { cursor: true, text: true };
}

/// An adapter's geometry and timing.
#[derive(Clone, Copy)]
pub struct AdapterRaster {
    adapter: Adapter,
    font: &'static Font,
    pub cell_width: usize,
    pub cell_height: usize,
    cursor_lines: [usize; 2],
    /// How long the adapter takes to draw the screen once.
    frame: Duration,
}

impl AdapterRaster {
    pub fn of(adapter: Adapter) -> Self {
        let (font, cell_width, cursor_lines, frame) = match adapter {
            Adapter::Cga => (&*font::CGA, 8, [6, 7], 16_689),
            Adapter::Ega => (&*font::EGA, 8, [11, 12], 16_667),
            Adapter::Mono => (&*font::MONO, 9, [11, 12], 20_000),
        };
        let frame = Duration::from_micros(frame);
        Self { adapter, font, cell_width, cell_height: font.height, cursor_lines, frame }
    }

    /// Returns whether the cursor and blinking text are visible after `elapsed`, and how long until
    /// that changes. The cursor changes every 8 frames, and text every 16.
    pub fn blink(&self, elapsed: Duration) -> (BlinkPhase, Duration) {
        let beat = 8 * self.frame.as_micros();
        let (beats, past) = (elapsed.as_micros() / beat, elapsed.as_micros() % beat);
        let blink = BlinkPhase { cursor: beats.is_multiple_of(2), text: beats % 4 < 2 };
        (blink, Duration::from_micros((beat - past) as u64))
    }

    /// Every cell of `screen`, in reading order.
    pub fn tiles(self, screen: &Screen, blink: BlinkPhase) -> impl Iterator<Item = Tile> {
        let cursor = (blink.cursor && screen.cursor_shown()).then(|| screen.cursor());
        (1..).zip(screen.lines()).flat_map(move |(row, line)| {
            (1..).zip(line).map(move |(column, &cell)| {
                let mut tile = self.tile(cell, blink.text);
                if cursor == Some((row, column)) {
                    self.cursor_lines.iter().for_each(|&line| tile.rows[line] = u16::MAX);
                }
                tile
            })
        })
    }

    /// Adds a fleck of CGA snow (display noise) to a cell, by drawing one line of it as if `byte`
    /// were its character and its attribute. A tile has only one foreground colour, so one that
    /// holds a letter keeps that letter's colour.
    pub fn fleck(&self, tile: &mut Tile, line: usize, byte: u8) {
        let stray = self.tile(Cell { glyph: byte, attribute: Attribute::from_byte(byte) }, true);
        if tile.rows == [0; TALLEST] {
            tile.ink = stray.ink;
        }
        tile.rows[line] = stray.rows[line];
    }

    /// The monochrome adapter underlines text that would be blue in colour.
    pub fn underlines(&self, attribute: Attribute) -> bool {
        self.adapter == Adapter::Mono && attribute.byte() & 7 == 1
    }

    fn tile(&self, Cell { glyph, attribute }: Cell, text_lit: bool) -> Tile {
        let mono = self.adapter == Adapter::Mono;
        let colours = (COLOURS[attribute.foreground()], COLOURS[attribute.background()]);
        let (ink, paper) = if mono { greens(attribute) } else { colours };
        let mut tile = Tile { rows: [0; TALLEST], ink, paper };
        if attribute.blinks() && !text_lit {
            return tile;
        }
        // The MDA repeats the eighth column of the box characters in its ninth, so that lines join.
        let ninth = u16::from(mono && matches!(glyph, 0xC0..=0xDF));
        for (row, &bits) in tile.rows.iter_mut().zip(self.font.rows(glyph)) {
            *row = u16::from(bits) << 8 | (u16::from(bits) & ninth) << 7;
        }
        if self.underlines(attribute) {
            tile.rows[UNDERLINE] = u16::MAX;
        }
        tile
    }
}

/// The ink and paper that the monochrome adapter gives an attribute.
fn greens(attribute: Attribute) -> (Rgb, Rgb) {
    match attribute.byte() & 0x7F {
        0x00 | 0x08 => (Rgb::BLACK, Rgb::BLACK),
        0x70 => (Rgb::BLACK, GREEN),
        0x78 => (DIM_GREEN, GREEN),
        byte if byte & 8 != 0 => (BRIGHT_GREEN, Rgb::BLACK),
        _ => (GREEN, Rgb::BLACK),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::pc::cp437;

    const ADAPTERS: [Adapter; 3] = [Adapter::Cga, Adapter::Ega, Adapter::Mono];

    fn tile(adapter: Adapter, glyph: u8, attribute: u8) -> Tile {
        AdapterRaster::of(adapter)
            .tile(Cell { glyph, attribute: Attribute::from_byte(attribute) }, true)
    }

    #[test]
    fn all_256_glyphs_draw_and_each_has_its_own_shape() {
        for adapter in ADAPTERS {
            let mut seen = HashMap::new();
            for glyph in 0..=u8::MAX {
                let rows = tile(adapter, glyph, 7).rows;
                let blank = matches!(glyph, 0 | b' ' | 0xFF);
                assert_eq!(rows == [0; TALLEST], blank, "{adapter:?} {glyph:02X}");
                let twin = seen.insert(rows, glyph).filter(|_| !blank);
                assert_eq!(twin, None, "{adapter:?} {glyph:02X}");
            }
        }
    }

    #[test]
    fn box_lines_meet_their_neighbours_on_every_side() {
        // For each side of a cell (up, down, left and right), the box-drawing characters that have
        // a single line to that side, and those that have a double one.
        let sides = [
            ["│┤╡╛└┴├┼╞╧╘╪┘", "║╢╣╝╜╟╚╩╠╬╨╙╫"],
            ["│┤╡╕┐┬├┼╞╤╒╪┌", "║╢╖╣╗╟╔╦╠╬╥╓╫"],
            ["─┤╢╖╜┐┴┬┼╨╥╫┘", "═╡╕╣╗╝╛╩╦╬╧╤╪"],
            ["─└┴┬├┼╟╨╥╙╓╫┌", "═╞╚╔╩╦╠╬╧╤╘╒╪"],
        ];
        for adapter in ADAPTERS {
            let raster = AdapterRaster::of(adapter);
            let (width, height) = (raster.cell_width, raster.cell_height);
            let edge = |c: char, side: usize| -> Vec<bool> {
                let tile = tile(adapter, cp437::glyph(c).unwrap(), 7);
                match side {
                    0 | 1 => (0..width).map(|x| tile.is_ink(x, side * (height - 1))).collect(),
                    _ => (0..height).map(|y| tile.is_ink((side - 2) * (width - 1), y)).collect(),
                }
            };
            for c in (0xB3..=0xDA).map(cp437::picture) {
                for (side, lines) in sides.iter().enumerate() {
                    let line = lines.iter().find(|line| line.contains(c));
                    let neighbour = line.and_then(|line| line.chars().next()).unwrap_or(' ');
                    assert_eq!(edge(c, side), edge(neighbour, side ^ 1), "{adapter:?} {c} {side}");
                    assert_eq!(edge(c, side).contains(&true), line.is_some(), "{adapter:?} {c}");
                }
            }
        }
    }

    #[test]
    fn mono_shows_attributes_as_the_mda_did() {
        let look = |attribute| {
            let tile = tile(Adapter::Mono, b' ', attribute);
            (tile.ink, tile.paper, tile.is_ink(8, UNDERLINE))
        };
        for blink in [0, 0x80] {
            assert_eq!(look(blink), (Rgb::BLACK, Rgb::BLACK, false));
            assert_eq!(look(blink | 0x08), (Rgb::BLACK, Rgb::BLACK, false));
            assert_eq!(look(blink | 0x70), (Rgb::BLACK, GREEN, false));
            assert_eq!(look(blink | 0x78), (DIM_GREEN, GREEN, false));
            assert_eq!(look(blink | 0x71), (GREEN, Rgb::BLACK, true));
            assert_eq!(look(blink | 0x09), (BRIGHT_GREEN, Rgb::BLACK, true));
            assert_eq!(look(blink | 0x30), (GREEN, Rgb::BLACK, false));
            assert_eq!(look(blink | 0x1E), (BRIGHT_GREEN, Rgb::BLACK, false));
        }
    }

    #[test]
    fn the_cursor_blinks_twice_as_fast_as_text() {
        for (adapter, beat) in ADAPTERS.into_iter().zip([133, 133, 160]) {
            let raster = AdapterRaster::of(adapter);
            let mut now = Duration::ZERO;
            for (cursor, text) in [(true, true), (false, true), (true, false), (false, false)] {
                let (blink, lasts) = raster.blink(now);
                assert_eq!((blink, lasts.as_millis()), (BlinkPhase { cursor, text }, beat));
                now += lasts;
            }
            assert_eq!(raster.blink(now).0, BlinkPhase::LIT);
        }
    }
}
