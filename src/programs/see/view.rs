//! The 25 lines on the screen, and moving them about the file.

use std::ops::Range;

use super::lines;
use super::reader::TextReader;
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::text::symbols::SymbolKind;
use crate::pc::{Attribute, Colour, Key, Pc, Rect, Result, Screen};
use crate::ui::{KeyBar, QuestionLine, Theme};

const TEXT: Attribute = Attribute::ink(Colour::Grey).on(Colour::Blue);
const HIT: Attribute = Attribute::REVERSE;
pub const BAR: Attribute = Attribute::REVERSE;
const ACCENT: Attribute = Attribute::ink(Colour::Yellow).on(Colour::Blue);
pub const THEME: Theme = Theme {
    key_bar: KeyBar { paper: BAR, key: ACCENT, label: BAR, left: 1, gaps: (1, 2) },
    question: QuestionLine { row: ROWS, label: BAR, answer: BAR },
    ..Theme::named("SEE")
};
const KEYS: [(&str, &str); 5] =
    [(" Esc ", "leave"), (" ↑↓←→ ", "scroll"), (" Home ", "top"), (" / ", "find"), (" N ", "next")];
const UNKNOWN_NOTICE: &str = "Characters that a PC cannot show appear as \"?\".";

/// The part of the file that is on the screen.
pub struct View {
    pub file: TextReader,
    /// The offset in the file of the first line on the screen.
    top: u64,
    /// The first column shown, counted from 0.
    left: usize,
    /// The bytes that the last search found, which are highlighted.
    pub hit: Option<Range<u64>>,
    /// Where the first line below the screen starts. Drawing sets it.
    next_page_start: u64,
    /// Whether a line goes past the right edge of the screen. Drawing sets it.
    has_more_to_right: bool,
    /// Whether the user has been told that some characters cannot be shown.
    told_of_unknown: bool,
}

impl View {
    pub fn new(file: TextReader) -> Self {
        Self {
            file,
            top: 0,
            left: 0,
            hit: None,
            next_page_start: 0,
            has_more_to_right: false,
            told_of_unknown: false,
        }
    }

    pub fn up(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            if let Some(before) = self.top.checked_sub(1) {
                self.top = lines::start_of(&mut self.file, before)?;
            }
        }
        Ok(())
    }

    /// Scrolls down by `count` lines, at most a screenful, unless the file's last line is already
    /// shown.
    pub fn down(&mut self, count: usize) -> Result<()> {
        if self.next_page_start < self.file.length {
            for _ in 0..count {
                self.top = lines::starting_at(&mut self.file, self.top)?.next;
            }
        }
        Ok(())
    }

    pub fn left(&mut self, count: usize) {
        self.left = self.left.saturating_sub(count);
    }

    /// Scrolls right, unless the end of every line is already on the screen.
    pub fn right(&mut self, count: usize) {
        if self.has_more_to_right {
            self.left += count;
        }
    }

    pub fn home(&mut self) {
        (self.top, self.left, self.hit) = (0, 0, None);
    }

    pub fn end(&mut self) -> Result<()> {
        (self.top, self.left, self.hit) = (self.file.length, 0, None);
        self.up(ROWS)
    }

    /// Where the next search begins: after the last hit if that is on the screen, and otherwise at
    /// the top of the screen.
    pub fn search_start(&self) -> u64 {
        let shown =
            self.hit.as_ref().filter(|hit| (self.top..self.next_page_start).contains(&hit.start));
        shown.map_or(self.top, |hit| hit.end)
    }

    /// Scrolls the hit's line to the top of the screen, and sideways if the hit is off the edge.
    pub fn show_hit(&mut self, hit: Range<u64>) -> Result<()> {
        self.top = lines::start_of(&mut self.file, hit.start)?;
        let (start, end) = (self.column_of(hit.start)?, self.column_of(hit.end)?);
        let room = COLUMNS.saturating_sub(end.saturating_sub(start));
        self.left = if end <= COLUMNS { 0 } else { start.saturating_sub(room / 2) };
        self.hit = Some(hit);
        Ok(())
    }

    fn column_of(&mut self, offset: u64) -> Result<usize> {
        let (bytes, decoder) = self.file.read(self.top..offset)?;
        Ok(decoder.symbols(bytes).fold(0, |column, symbol| symbol.column_after(column)))
    }

    /// Draws the screen. The key bar appears only when the end of the file leaves room for it.
    pub fn draw(&mut self, pc: &mut Pc) -> Result<()> {
        pc.screen.clear(TEXT);
        pc.screen.show_cursor(false);
        (self.next_page_start, self.has_more_to_right) = (self.top, false);
        let (mut rows, mut has_unknown) = (0, false);
        while rows < ROWS && self.next_page_start < self.file.length {
            rows += 1;
            let line = lines::starting_at(&mut self.file, self.next_page_start)?;
            has_unknown |= self.draw_line(&mut pc.screen, rows, line.text)?;
            self.next_page_start = line.next;
        }
        if rows < ROWS {
            THEME.key_bar.draw(&mut pc.screen, &KEYS);
            pc.screen.put(ROWS, COLUMNS - 11, BAR, "End of file");
            pc.screen.hide_from_phones(Rect::new(ROWS, 1, 1, COLUMNS - 12));
        }
        self.add_phone_buttons(&mut pc.screen);
        if has_unknown && rows < ROWS - 1 {
            pc.screen.put(ROWS - 1, 2, ACCENT, UNKNOWN_NOTICE);
        } else if has_unknown && !std::mem::replace(&mut self.told_of_unknown, true) {
            pc.notify(UNKNOWN_NOTICE.into());
        }
        Ok(())
    }

    /// Gives a phone a button for each scroll or search that is possible now. A phone always gets
    /// these, even when the PC's screen has no room for the key bar.
    fn add_phone_buttons(&self, screen: &mut Screen) {
        let buttons = [
            ("Page up", Key::PGUP, self.top > 0),
            ("Page down", Key::PGDN, self.next_page_start < self.file.length),
            ("Left", Key::CTRL_LEFT, self.left > 0),
            ("Right", Key::CTRL_RIGHT, self.has_more_to_right),
            ("Find", Key::from_byte(b'/'), true),
            ("Find next", Key::F3, self.hit.is_some()),
            ("Leave", Key::ESC, true),
        ];
        let possible = buttons.into_iter().filter(|&(.., is_possible)| is_possible);
        screen.set_extra_buttons(possible.map(|(label, key, _)| (label, key.into())));
    }

    /// Draws one line of the file, and returns whether it has a character that a PC cannot show.
    fn draw_line(&mut self, screen: &mut Screen, row: usize, text: Range<u64>) -> Result<bool> {
        let (bytes, decoder) = self.file.read(text.clone())?;
        let (mut offset, mut column, mut has_unknown) = (text.start, 0, false);
        for symbol in decoder.symbols(bytes) {
            let is_hit = self.hit.as_ref().is_some_and(|hit| hit.contains(&offset));
            symbol.draw(screen, row, column, self.left, if is_hit { HIT } else { TEXT });
            has_unknown |= symbol.kind == SymbolKind::Unknown;
            offset += symbol.length as u64;
            column = symbol.column_after(column);
            if column > self.left + COLUMNS {
                self.has_more_to_right = true;
                break;
            }
        }
        Ok(has_unknown)
    }
}
