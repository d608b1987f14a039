//! The shapes of the 256 characters. `fonts/README.md` describes the files.

use std::sync::LazyLock;

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

use crate::pc::cp437;

/// The rows in the tallest font.
pub const TALLEST: usize = 14;
/// In a font file, glyphs stand side by side, one every this many columns.
const PITCH: usize = 10;

const CGA_FILE: &str = include_str!("../../../fonts/cga.txt");
const EGA_FILE: &str = include_str!("../../../fonts/ega.txt");
const MONO_FILE: &str = include_str!("../../../fonts/mono.txt");

/// The 8x8 font.
pub static CGA: LazyLock<Font> = LazyLock::new(|| Font::from_font8x8().with_file(CGA_FILE));
/// The 8x14 font.
pub static EGA: LazyLock<Font> = LazyLock::new(|| Font::blank(TALLEST).with_file(EGA_FILE));
/// The monochrome adapter's 9x14 font, of which only the first eight columns are stored. The
/// adapter makes the ninth.
pub static MONO: LazyLock<Font> = LazyLock::new(|| EGA.centred().with_file(MONO_FILE));

/// A bitmap font of 256 glyphs, each eight pixels wide.
pub struct Font {
    pub height: usize,
    glyphs: [[u8; TALLEST]; 256],
}

impl Font {
    /// The rows of a glyph from the top down, with the leftmost pixel in the highest bit.
    pub fn rows(&self, glyph: u8) -> &[u8] {
        &self.glyphs[usize::from(glyph)][..self.height]
    }

    fn blank(height: usize) -> Self {
        Self { height, glyphs: [[0; TALLEST]; 256] }
    }

    fn from_font8x8() -> Self {
        let sets: [&dyn UnicodeFonts; 5] =
            [&BASIC_FONTS, &LATIN_FONTS, &BOX_FONTS, &BLOCK_FONTS, &GREEK_FONTS];
        let mut font = Self::blank(8);
        for (byte, glyph) in (0..=u8::MAX).zip(&mut font.glyphs) {
            if let Some(rows) = sets.iter().find_map(|set| set.get(cp437::picture(byte))) {
                glyph[..8].copy_from_slice(&rows.map(u8::reverse_bits));
            }
        }
        font
    }

    /// Moves each glyph that has room one dot to the right, for a cell that is nine dots wide.
    /// Shades, box lines, blocks and the halves of the integral sign stay, as they must line up.
    fn centred(&self) -> Self {
        let mut glyphs = self.glyphs;
        for (byte, rows) in (0..=u8::MAX).zip(&mut glyphs) {
            let joins = matches!(byte, 0xB0..=0xDF | 0xF4 | 0xF5);
            if !joins && rows.iter().all(|row| row & 1 == 0) {
                *rows = rows.map(|row| row >> 1);
            }
        }
        Self { height: self.height, glyphs }
    }

    /// Replaces the glyphs that a font file draws, and keeps the rest.
    fn with_file(mut self, file: &str) -> Self {
        for band in lines(file).chunks(self.height + 1) {
            let label: Vec<char> = band[0].chars().collect();
            for (place, label) in label.chunks(PITCH).enumerate() {
                let hex: String = label.iter().take(2).collect();
                let Ok(byte) = u8::from_str_radix(&hex, 16) else { continue };
                for (row, line) in self.glyphs[usize::from(byte)].iter_mut().zip(&band[1..]) {
                    let pixels = line.bytes().skip(place * PITCH).take(8);
                    *row = pixels.fold(0, |row, pixel| row << 1 | u8::from(pixel == b'#'));
                }
            }
        }
        self
    }
}

/// The lines of a font file that are neither blank nor comments.
fn lines(file: &str) -> Vec<&str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with(';')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_label_in_the_files_is_its_bytes_character_above_whole_rows() {
        for (file, height) in [(CGA_FILE, 8), (EGA_FILE, 14), (MONO_FILE, 14)] {
            for band in lines(file).chunks(height + 1) {
                let line: Vec<char> = band[0].chars().collect();
                for label in line.chunks(PITCH).map(String::from_iter) {
                    let byte = u8::from_str_radix(&label[..2], 16).expect(&label);
                    assert_eq!(label[2..].trim(), cp437::picture(byte).to_string().trim());
                }
                assert_eq!(band.len(), height + 1, "{}", band[0]);
                for row in &band[1..] {
                    let glyphs: Vec<&str> = row.split("  ").collect();
                    assert_eq!(glyphs.len(), line.len().div_ceil(PITCH), "{}", band[0]);
                    let whole =
                        |row: &&str| row.len() == 8 && row.replace(['#', '.'], "").is_empty();
                    assert!(glyphs.iter().all(whole), "{}", band[0]);
                }
            }
        }
    }
}
