//! The printer's type styles, and how each one moves and repeats the dots of a character.

use super::characters::CustomCharacter;
use super::font::{self, Dot};

/// The width of a character in pica type (ten to the inch), in 720ths of an inch.
pub const PICA: u32 = 72;
/// A character is this many half positions wide. A half position is half the step between two dots.
const CELL: u32 = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Baseline {
    #[default]
    Normal,
    Superscript,
    Subscript,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub(super) elite: bool,
    pub(super) condensed: bool,
    pub(super) proportional: bool,
    pub(super) wide: bool,
    pub(super) emphasised: bool,
    pub(super) double_strike: bool,
    pub(super) italic: bool,
    pub(super) underlined: bool,
    pub(super) letter_quality: bool,
    pub(super) baseline: Baseline,
}

impl Style {
    /// The same style with no underline, so that a space in it leaves no ink.
    pub fn plain(self) -> Self {
        Self { underlined: false, ..self }
    }

    /// The width of one column, in 720ths of an inch.
    pub fn pitch(self) -> u32 {
        let single = match (self.elite, self.condensed) {
            (false, false) => PICA,
            (true, false) => 60,
            (false, true) => 42,
            (true, true) => 36,
        };
        single << u32::from(self.wide)
    }

    /// How far the print head moves for `glyph`.
    pub fn advance(self, glyph: u8) -> u32 {
        if self.proportional { self.pitch() * self.extent(glyph).1 / CELL } else { self.pitch() }
    }

    pub(super) fn custom_advance(self, character: &CustomCharacter) -> u32 {
        self.pitch() * self.custom_extent(character).1 / CELL
    }

    /// The centres of the dots of `glyph`, in points across and down from the top pin's place at
    /// the start of the cell.
    pub fn dots(self, glyph: u8) -> Vec<(f32, f32)> {
        self.place_dots(font::dots(glyph), font::is_graphic(glyph), self.extent(glyph))
    }

    /// As [`Style::dots`], for a character that code page 437 lacks.
    pub fn custom_dots(self, character: &CustomCharacter) -> Vec<(f32, f32)> {
        self.place_dots(&character.dots(), false, self.custom_extent(character))
    }

    fn custom_extent(self, character: &CustomCharacter) -> (u32, u32) {
        if self.proportional { character.extent } else { (0, CELL) }
    }

    fn place_dots(
        self,
        design: &[Dot],
        is_graphic: bool,
        (first, width): (u32, u32),
    ) -> Vec<(f32, f32)> {
        // Until the final conversion to points, x is counted in half steps between dots, and y in
        // pins of the print head.
        let exact = |&(column, pin): &Dot| (f32::from(column), f32::from(pin));
        let mut dots = Vec::from_iter(design.iter().map(exact));
        if self.letter_quality && !is_graphic {
            dots.extend(midpoints(design));
        }
        for (x, y) in &mut dots {
            *x -= first as f32;
            if self.italic && !is_graphic {
                *x += (5.0 - *y) * 0.45;
            }
            *y = match self.baseline {
                Baseline::Normal => *y,
                Baseline::Superscript => *y * 0.62,
                Baseline::Subscript => *y * 0.62 + 4.0,
            };
        }
        if self.underlined {
            dots.extend((0..width).step_by(2).map(|column| (column as f32, 8.0)));
        }
        let mut repeat = |right: f32, down: f32| {
            let again = Vec::from_iter(dots.iter().map(|(x, y)| (x + right, y + down)));
            dots.extend(again);
        };
        if self.wide {
            repeat(1.0, 0.0);
        }
        if self.emphasised {
            repeat(if self.wide { 0.5 } else { 1.0 }, 0.0);
        }
        if self.double_strike {
            repeat(0.0, 1.0 / 3.0);
        }
        let half_position = self.pitch() as f32 / 10.0 / CELL as f32;
        dots.into_iter().map(|(x, y)| (x * half_position, y)).collect()
    }

    /// Returns the first dot column that `glyph` prints, and its width in such columns.
    /// Proportional type trims blank columns, except from digits and box characters, which must
    /// stay aligned.
    fn extent(self, glyph: u8) -> (u32, u32) {
        if !self.proportional || glyph.is_ascii_digit() || font::is_graphic(glyph) {
            return (0, CELL);
        }
        let columns = font::dots(glyph).iter().map(|dot| u32::from(dot.0));
        let (first, last) = (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(4));
        (first, (last - first + 4).min(CELL))
    }
}

/// Returns the extra dots that near-letter-quality type prints on its second pass: one between each
/// two neighbouring dots of a stroke.
fn midpoints(dots: &[Dot]) -> impl Iterator<Item = (f32, f32)> {
    let joined = move |&((x, y), (x2, y2)): &(Dot, Dot)| {
        let cuts_corner = x != x2 && (dots.contains(&(x, y2)) || dots.contains(&(x2, y)));
        (y2 == y && x2 == x + 2) || (y2 == y + 1 && x.abs_diff(x2) <= 2 && !cuts_corner)
    };
    let pairs = dots.iter().flat_map(move |&one| dots.iter().map(move |&other| (one, other)));
    let halfway = |a: u8, b: u8| f32::from(a + b) / 2.0;
    pairs.filter(joined).map(move |((x, y), (x2, y2))| (halfway(x, x2), halfway(y, y2)))
}
