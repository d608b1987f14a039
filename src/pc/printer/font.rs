//! The dots of the printer's characters. `fonts/README.md` describes the file.

use std::sync::LazyLock;

const FILE: &str = include_str!("../../../fonts/printer.txt");
/// In the file, glyphs stand side by side, one every this many columns.
const PITCH: usize = 13;

/// The extra letters that the font file has after the 256 characters of code page 437.
const NATIONAL_LETTERS: [char; 4] = ['Ø', 'ø', '¤', '¨'];

/// A dot's column and row. Columns are half a dot apart, and each row is one pin of the print head.
pub type Dot = (u8, u8);

static GLYPHS: LazyLock<Vec<Vec<Dot>>> = LazyLock::new(|| {
    let mut glyphs = vec![Vec::new(); 256 + NATIONAL_LETTERS.len()];
    let (mut band, mut pin) = (Vec::new(), 0);
    for line in FILE.lines().filter(|line| !line.is_empty() && !line.starts_with(';')) {
        if !line.starts_with(['.', '#']) {
            (band, pin) = (labels(line), 0);
            continue;
        }
        for (&glyph, row) in band.iter().zip(line.as_bytes().chunks(PITCH)) {
            let struck = (0..).zip(row).filter(|(_, mark)| **mark == b'#');
            glyphs[glyph].extend(struck.map(|(column, _)| (column, pin)));
        }
        pin += 1;
    }
    glyphs
});

/// The character codes in a line of labels, such as `41 A  42 B`, which heads a row of glyphs.
fn labels(line: &str) -> Vec<usize> {
    let words = line.split(' ').filter(|word| word.len() > 1);
    words.filter_map(|word| usize::from_str_radix(word, 16).ok()).collect()
}

pub fn dots(glyph: u8) -> &'static [Dot] {
    &GLYPHS[usize::from(glyph)]
}

/// The dots of a letter from a national set that code page 437 lacks.
pub fn national_dots(letter: char) -> &'static [Dot] {
    let index = NATIONAL_LETTERS.iter().position(|&national| national == letter);
    index.map_or(dots(b'?'), |index| &GLYPHS[256 + index])
}

/// Whether `glyph` is a shade, a box character or a block. These join their neighbours, so they are
/// a whole line deep and are never slanted.
pub fn is_graphic(glyph: u8) -> bool {
    matches!(glyph, 0xB0..=0xDF | 0xF4 | 0xF5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_its_own_dots_and_nine_pins_could_print_them() {
        let mut seen = std::collections::HashSet::new();
        for glyph in (1..=0xFE).filter(|&glyph| glyph != b' ') {
            let dots = dots(glyph);
            assert!(!dots.is_empty() && seen.insert(dots), "{glyph:02X}");
            for &(column, pin) in dots {
                assert!(column < 11 && pin < if is_graphic(glyph) { 12 } else { 9 }, "{glyph:02X}");
                // No glyph may have two adjacent dots in a row, because a pin of the print head
                // cannot strike again after moving only half a dot's width.
                assert!(!dots.contains(&(column + 1, pin)), "{glyph:02X}");
            }
        }
    }
}
