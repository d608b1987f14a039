//! Video memory: 80x25 cells and a cursor. Rows and columns count from 1, as in BASIC's `LOCATE`.
//!
//! Positioned writes are clipped at the edges, never scroll and never move the cursor.

use serde::Serialize;

use super::regions::ScreenRegions;
use crate::pc::{Attribute, Click, cp437};

pub const ROWS: usize = 25;
pub const COLUMNS: usize = 80;

/// A character byte and its attribute byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub glyph: u8,
    pub attribute: Attribute,
}

impl Cell {
    pub const fn blank(attribute: Attribute) -> Self {
        Self { glyph: b' ', attribute }
    }
}

/// A block of cells. It is sent to a phone as a list of its four numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "[usize; 4]")]
pub struct Rect {
    pub top: usize,
    pub left: usize,
    pub height: usize,
    pub width: usize,
}

impl From<Rect> for [usize; 4] {
    fn from(Rect { top, left, height, width }: Rect) -> Self {
        [top, left, height, width]
    }
}

impl Rect {
    pub const SCREEN: Self = Self::new(1, 1, ROWS, COLUMNS);

    pub const fn new(top: usize, left: usize, height: usize, width: usize) -> Self {
        Self { top, left, height, width }
    }

    /// One whole line of the screen.
    pub const fn row(row: usize) -> Self {
        Self::new(row, 1, 1, COLUMNS)
    }

    /// A block in the middle of the screen's width.
    pub const fn centred(top: usize, height: usize, width: usize) -> Self {
        Self::new(top, COLUMNS.saturating_sub(width) / 2 + 1, height, width)
    }

    pub const fn bottom(self) -> usize {
        (self.top + self.height).saturating_sub(1)
    }

    pub const fn right(self) -> usize {
        (self.left + self.width).saturating_sub(1)
    }

    /// The top left cell.
    pub const fn corner(self) -> Click {
        Click { row: self.top, column: self.left }
    }

    pub fn contains(self, Click { row, column }: Click) -> bool {
        (self.top..=self.bottom()).contains(&row) && (self.left..=self.right()).contains(&column)
    }
}

/// The style of line that a panel's border is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    Single,
    Double,
}

/// All that the monitor shows. To save the screen, clone it, and to restore it, assign the clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    lines: Box<[[Cell; COLUMNS]; ROWS]>,
    cursor: (usize, usize),
    cursor_shown: bool,
    pub(super) description: ScreenRegions,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            lines: Box::new([[Cell::blank(Attribute::NORMAL); COLUMNS]; ROWS]),
            cursor: (1, 1),
            cursor_shown: true,
            description: ScreenRegions::default(),
        }
    }
}

impl Screen {
    pub fn lines(&self) -> &[[Cell; COLUMNS]; ROWS] {
        &self.lines
    }

    /// The cursor's row and column.
    pub fn cursor(&self) -> (usize, usize) {
        self.cursor
    }

    /// Returns a copy of the screen in black, grey and white.
    pub fn without_colours(&self) -> Self {
        let mut plain = self.clone();
        for cell in plain.lines.iter_mut().flatten() {
            cell.attribute = cell.attribute.without_colour();
        }
        plain
    }

    pub fn cursor_shown(&self) -> bool {
        self.cursor_shown
    }

    pub fn move_cursor(&mut self, row: usize, column: usize) {
        self.cursor = (row.clamp(1, ROWS), column.clamp(1, COLUMNS));
    }

    pub fn show_cursor(&mut self, shown: bool) {
        self.cursor_shown = shown;
    }

    pub fn set(&mut self, row: usize, column: usize, cell: Cell) {
        let line = self.lines.get_mut(row.wrapping_sub(1));
        if let Some(place) = line.and_then(|line| line.get_mut(column.wrapping_sub(1))) {
            *place = cell;
        }
    }

    /// Writes one cell for each character, and returns the column after the last.
    pub fn put(&mut self, row: usize, column: usize, attribute: Attribute, text: &str) -> usize {
        let mut column = column;
        for c in text.chars() {
            self.set(row, column, Cell { glyph: glyph_of(c), attribute });
            column += 1;
        }
        column
    }

    /// Writes pieces of text one after another, and returns the column after the last.
    pub fn put_all(&mut self, row: usize, left: usize, pieces: &[(Attribute, &str)]) -> usize {
        pieces
            .iter()
            .fold(left, |column, (attribute, text)| self.put(row, column, *attribute, text))
    }

    /// Writes `text` in the middle of a line.
    pub fn put_centred(&mut self, row: usize, attribute: Attribute, text: &str) -> usize {
        self.put(row, Rect::centred(row, 1, text.chars().count()).left, attribute, text)
    }

    pub fn fill(&mut self, area: Rect, attribute: Attribute, c: char) {
        let cell = Cell { glyph: glyph_of(c), attribute };
        for row in area.top..=area.bottom().min(ROWS) {
            for column in area.left..=area.right().min(COLUMNS) {
                self.set(row, column, cell);
            }
        }
    }

    /// Blanks every cell and sends the cursor home.
    pub fn clear(&mut self, attribute: Attribute) {
        self.lines.fill([Cell::blank(attribute); COLUMNS]);
        self.cursor = (1, 1);
        self.description = ScreenRegions::default();
    }

    /// Blanks `area` and draws a box on its outermost cells.
    pub fn panel(&mut self, area: Rect, border: Border, attribute: Attribute) {
        let (across, down, corners) = match border {
            Border::Single => ('─', '│', ["┌", "┐", "└", "┘"]),
            Border::Double => ('═', '║', ["╔", "╗", "╚", "╝"]),
        };
        let (top, left, bottom, right) = (area.top, area.left, area.bottom(), area.right());
        self.fill(area, attribute, ' ');
        for row in [top, bottom] {
            self.fill(Rect::new(row, left, 1, area.width), attribute, across);
        }
        for column in [left, right] {
            self.fill(Rect::new(top, column, area.height, 1), attribute, down);
        }
        let places = [(top, left), (top, right), (bottom, left), (bottom, right)];
        for ((row, column), corner) in places.into_iter().zip(corners) {
            self.put(row, column, attribute, corner);
        }
    }

    /// Moves every line up by one, and blanks the last.
    pub fn scroll(&mut self, attribute: Attribute) {
        self.lines.copy_within(1.., 0);
        self.lines[ROWS - 1] = [Cell::blank(attribute); COLUMNS];
        self.description.scroll();
    }

    /// The 25 lines as text, each without its trailing blanks and with a line feed.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in self.lines.iter() {
            let line: String = line.iter().map(|cell| cp437::picture(cell.glyph)).collect();
            text.push_str(line.trim_end());
            text.push('\n');
        }
        text
    }
}

/// The byte that displays `c`. Control codes are kept, as video memory has a picture for each.
fn glyph_of(c: char) -> u8 {
    if c.is_ascii() { c as u8 } else { cp437::glyph(c).unwrap_or(b'?') }
}
