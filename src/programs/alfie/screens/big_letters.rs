//! Letters that can be read across a room. Each dot of an 8x8 font becomes half a cell.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Rect, Screen, cp437};

/// The rows of the screen that one line of big letters takes.
pub const HEIGHT: usize = 4;
const SPACE_WIDTH: usize = 2;

/// One line of big letters, as columns of eight dots with the top dot in the lowest bit.
pub struct BigLine(Vec<u8>);

impl BigLine {
    /// Breaks `text` between words into lines that fit the screen. A word that is too wide is
    /// split.
    pub fn wrap(text: &str) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut line: Vec<char> = Vec::new();
        for c in text.chars() {
            line.push(c);
            if Self::of(&line).0.len() > COLUMNS {
                let end = line.iter().rposition(|&c| c == ' ').map_or(line.len() - 1, |at| at + 1);
                let rest = line.split_off(end);
                lines.push(Self::of(&line));
                line = rest;
            }
        }
        lines.push(Self::of(&line));
        lines.retain(|line| !line.0.is_empty());
        lines
    }

    /// Draws the line in the middle of the screen's width.
    pub fn draw(&self, screen: &mut Screen, top: usize, ink: Attribute) {
        let left = Rect::centred(top, HEIGHT, self.0.len()).left;
        for row in 0..HEIGHT {
            let cell = |dots: &u8| [' ', '▀', '▄', '█'][usize::from(dots >> (2 * row) & 0b11)];
            screen.put(top + row, left, ink, &self.0.iter().map(cell).collect::<String>());
        }
    }

    fn of(letters: &[char]) -> Self {
        let columns = letters.iter().map(|&c| match c {
            ' ' => vec![0; SPACE_WIDTH],
            _ => columns_of(c),
        });
        Self(without_margins(&columns.collect::<Vec<_>>().join(&0)))
    }
}

fn columns_of(c: char) -> Vec<u8> {
    let fonts: [&dyn UnicodeFonts; 3] = [&BASIC_FONTS, &LATIN_FONTS, &GREEK_FONTS];
    let shown = cp437::glyph(c).map_or('?', cp437::picture);
    let rows = [shown, '*'].iter().find_map(|&c| fonts.iter().find_map(|font| font.get(c)));
    let column = |x: u8| rows.iter().flatten().rev().fold(0, |dots, row| dots << 1 | row >> x & 1);
    without_margins(&(0..8).map(column).collect::<Vec<_>>())
}

fn without_margins(columns: &[u8]) -> Vec<u8> {
    let end = columns.iter().rposition(|&dots| dots != 0).map_or(0, |last| last + 1);
    columns[..end].iter().copied().skip_while(|&dots| dots == 0).collect()
}
