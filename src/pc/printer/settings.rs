//! What the printer's codes can set: the type, the line spacing, the form, the margins and the
//! tabs.

use std::ops::RangeInclusive;

use super::characters::CharacterSet;
use super::codes::Code;
use super::graphics::ImageModes;
use super::style::{Baseline, PICA};
use super::{Page, Style};

const INCH: u32 = 216;
const SIX_LINES_AN_INCH: u32 = INCH / 6;
const EIGHT_LINES_AN_INCH: u32 = INCH / 8;
/// The page lengths that can be set: 1 to 22 inches. A code that asks for any other is ignored, so
/// that a line feed can never pass many pages.
const FORM_LENGTHS: RangeInclusive<u32> = INCH..=22 * INCH;
/// The least width between the margins, which leaves room for the widest character.
const NARROWEST_LINE: u32 = 2 * PICA;

const SHIFT_OUT: u8 = 0x0E;
const SHIFT_IN: u8 = 0x0F;
const DC2: u8 = 0x12;
const DC4: u8 = 0x14;

#[derive(Clone)]
pub struct Settings {
    style: Style,
    /// Whether the kind of double-width printing is on that switches itself off at the end of the
    /// line.
    pub wide_line: bool,
    pub line_spacing: u32,
    pub form_length: u32,
    /// How much is left blank at the foot of each form.
    pub skip: u32,
    pub left_margin: u32,
    pub right_margin: Option<u32>,
    /// The horizontal tab stops, as distances from the left margin. Until they are set, there is a
    /// stop every eight columns.
    tab_stops: Option<Vec<u32>>,
    /// Eight lists of vertical tab stops, as distances from the top of the page. One list is in use
    /// at a time.
    vertical_tab_lists: [Vec<u32>; 8],
    vertical_tab_list: usize,
    pub characters: CharacterSet,
    pub image_modes: ImageModes,
    /// `ESC >` sets the top bit of each byte, which on an Epson gives the same letter in italics.
    sets_top_bit: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            style: Style::default(),
            wide_line: false,
            line_spacing: SIX_LINES_AN_INCH,
            form_length: 11 * INCH,
            skip: 0,
            left_margin: 0,
            right_margin: None,
            tab_stops: None,
            vertical_tab_lists: Default::default(),
            vertical_tab_list: 0,
            characters: CharacterSet::default(),
            image_modes: ImageModes::default(),
            sets_top_bit: false,
        }
    }
}

impl Settings {
    pub fn style(&self) -> Style {
        let (wide, italic) =
            (self.style.wide || self.wide_line, self.style.italic || self.sets_top_bit);
        Style { wide, italic, ..self.style }
    }

    pub fn vertical_tab_stops(&self) -> &[u32] {
        &self.vertical_tab_lists[self.vertical_tab_list]
    }

    /// The first tab stop to the right of `x`.
    pub fn tab_stop_after(&self, x: u32) -> Option<u32> {
        let (x, every) = (x.saturating_sub(self.left_margin), 8 * self.style.pitch());
        let stop = match &self.tab_stops {
            Some(stops) => *stops.iter().find(|&&stop| stop > x)?,
            None => (x / every + 1) * every,
        };
        Some(self.left_margin + stop)
    }

    /// Applies a printer code to the settings, and ignores a code that changes no setting.
    pub fn obey(&mut self, code: Code) {
        match code {
            Code::Byte(SHIFT_OUT) | Code::Escape([SHIFT_OUT]) => self.wide_line = true,
            Code::Byte(DC4) => self.wide_line = false,
            Code::Byte(SHIFT_IN) | Code::Escape([SHIFT_IN]) => self.style.condensed = true,
            Code::Byte(DC2) => self.style.condensed = false,
            Code::Byte(_) => {}
            Code::Escape(b"@") => {
                *self = Self { characters: self.characters.after_reset(), ..Self::default() }
            }
            Code::Escape(&[b'?', letter, mode]) => self.image_modes.assign(letter, mode),
            Code::Escape(escape) => {
                self.set_type(escape);
                self.set_layout(escape);
                self.characters.obey(escape);
            }
        }
    }

    fn set_type(&mut self, escape: &[u8]) {
        let style = &mut self.style;
        // A code's on/off argument may be the byte 0 or 1, or the digit `0` or `1`, so only its
        // lowest bit is tested.
        let is_on = |n: u8| n & 1 == 1;
        match *escape {
            [letter @ (b'E' | b'F')] => style.emphasised = letter == b'E',
            [letter @ (b'G' | b'H')] => style.double_strike = letter == b'G',
            [letter @ (b'4' | b'5')] => style.italic = letter == b'4',
            [letter @ (b'M' | b'P')] => style.elite = letter == b'M',
            [letter @ (b'=' | b'>' | b'#')] => self.sets_top_bit = letter == b'>',
            [b'-', n] => style.underlined = is_on(n),
            [b'W', n] => (style.wide, self.wide_line) = (is_on(n), false),
            [b'p', n] => style.proportional = is_on(n),
            [b'x', n] => style.letter_quality = is_on(n),
            [b'S', n] => {
                style.baseline = if is_on(n) { Baseline::Subscript } else { Baseline::Superscript }
            }
            [b'T'] => style.baseline = Baseline::Normal,
            [b'!', bits] => {
                [
                    style.elite,
                    style.proportional,
                    style.condensed,
                    style.emphasised,
                    style.double_strike,
                    style.wide,
                    style.italic,
                    style.underlined,
                ] = std::array::from_fn(|bit| is_on(bits >> bit));
            }
            _ => {}
        }
    }

    fn set_layout(&mut self, escape: &[u8]) {
        let (spacing, pitch) = (self.line_spacing, self.style.pitch());
        let (lines, columns) = (|n: u8| u32::from(n) * spacing, |n: u8| u32::from(n) * pitch);
        match *escape {
            [b'0'] => self.line_spacing = EIGHT_LINES_AN_INCH,
            [b'1'] => self.line_spacing = 7 * INCH / 72,
            [b'2'] => self.line_spacing = SIX_LINES_AN_INCH,
            [b'3', n] => self.line_spacing = n.into(),
            [b'A', n @ 0..=85] => self.line_spacing = u32::from(n) * INCH / 72,
            [b'C', 0, inches] => self.set_form_length(u32::from(inches) * INCH),
            [b'C', n @ 0..=127] => self.set_form_length(lines(n)),
            [b'N', n] if lines(n) + SIX_LINES_AN_INCH <= self.form_length => self.skip = lines(n),
            [b'O'] => self.skip = 0,
            [b'l', n] => self.set_margins(columns(n), self.right_margin),
            [b'Q', n] => self.set_margins(self.left_margin, Some(columns(n))),
            [b'B', ref stops @ .., _] => {
                self.vertical_tab_lists[0] = stops.iter().copied().map(lines).collect();
            }
            [b'b', list @ 0..8, ref stops @ .., _] => {
                self.vertical_tab_lists[usize::from(list)] =
                    stops.iter().copied().map(lines).collect();
            }
            [b'/', list @ 0..8] => self.vertical_tab_list = list.into(),
            [b'D', ref stops @ .., _] => {
                self.tab_stops = Some(stops.iter().copied().map(columns).collect());
            }
            _ => {}
        }
    }

    fn set_form_length(&mut self, length: u32) {
        if FORM_LENGTHS.contains(&length) {
            (self.form_length, self.skip) = (length, 0);
        }
    }

    fn set_margins(&mut self, left: u32, right: Option<u32>) {
        if (left + NARROWEST_LINE..=Page::WIDTH).contains(&right.unwrap_or(Page::WIDTH)) {
            (self.left_margin, self.right_margin) = (left, right);
        }
    }
}
