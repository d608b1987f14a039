//! The one line editor, for fields on a form and for prompts on the console.

use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Key, Pc, Rect, Result, Screen};

/// DOS's own limit on a typed line.
const LONGEST_LINE: usize = 127;

/// A line being typed. It draws on the screen, even when standard output is redirected.
pub struct LineInput {
    text: Vec<char>,
    caret: usize,
    limit: usize,
    row: usize,
    column: usize,
    attribute: Attribute,
    shape: Shape,
    /// Whether the text is a suggestion, which the first typed character replaces.
    is_offer: bool,
    /// Whether the last key was a character that did not fit.
    overflowed: bool,
}

/// How a line that is being typed is laid out on the screen.
enum Shape {
    /// A field of this many cells, within which longer text scrolls sideways.
    Field(usize),
    /// A line that wraps and scrolls as the console does. The number is its length when it was last
    /// drawn, so that deleted characters can be erased.
    Flowing(usize),
}

impl LineInput {
    /// A field of `width` cells, which may hold more text than it shows.
    pub fn field(row: usize, column: usize, width: usize, attribute: Attribute) -> Self {
        let shape = Shape::Field(width.max(1));
        Self {
            text: Vec::new(),
            caret: 0,
            limit: LONGEST_LINE,
            row,
            column,
            attribute,
            shape,
            is_offer: false,
            overflowed: false,
        }
    }

    /// A line that starts at the cursor. End it with [`LineInput::finish`].
    pub fn at_cursor(pc: &Pc) -> Self {
        let (row, column) = pc.screen.cursor();
        Self { shape: Shape::Flowing(0), ..Self::field(row, column, 1, pc.console_attribute()) }
    }

    /// Sets the most characters that can be typed.
    pub fn limited_to(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    pub fn text(&self) -> String {
        self.text.iter().collect()
    }

    /// Replaces the text, and puts the caret after it.
    pub fn set_text(&mut self, text: &str) {
        self.text = text.chars().take(self.limit).collect();
        self.caret = self.text.len();
        self.is_offer = false;
    }

    /// Suggests an answer. Enter accepts it, typing replaces it, and a key such as Left edits it.
    pub fn offer(&mut self, text: &str) {
        self.set_text(text);
        self.is_offer = true;
    }

    pub fn is_offer(&self) -> bool {
        self.is_offer
    }

    /// Types `c` at the caret, unless the line is full.
    pub fn insert(&mut self, c: char) {
        if self.text.len() < self.limit {
            self.text.insert(self.caret, c);
            self.caret += 1;
        }
    }

    /// Edits until a key that is not for editing, such as Enter, Esc, Tab or Up, and returns it.
    pub fn read(&mut self, pc: &mut Pc) -> Result<Key> {
        loop {
            self.draw(&mut pc.screen);
            let key = pc.read_key()?;
            let is_full = self.text.len() >= self.limit && !self.is_offer;
            if !self.edit(key) {
                return Ok(key);
            }
            self.overflowed = is_full && key.text().is_some();
            if let Some(notice) = self.overflow_notice() {
                pc.notify(notice);
            }
        }
    }

    /// What to tell the user, if the last character that was read did not fit.
    pub fn overflow_notice(&self) -> Option<String> {
        self.overflowed.then(|| cut_short(self.limit))
    }

    /// Edits until Enter, and gives the text; `None` for Esc.
    pub fn answer(&mut self, pc: &mut Pc) -> Result<Option<String>> {
        loop {
            match self.read(pc)? {
                Key::ENTER => return Ok(Some(self.text())),
                Key::ESC => return Ok(None),
                _ => {}
            }
        }
    }

    /// Acts on a character, Backspace, Del, Left, Right, Home or End; false for any other key.
    pub fn edit(&mut self, key: Key) -> bool {
        match key {
            Key::BACKSPACE | Key::LEFT if self.caret == 0 => {}
            Key::DEL | Key::RIGHT if self.caret == self.text.len() => {}
            Key::BACKSPACE => {
                self.caret -= 1;
                self.text.remove(self.caret);
            }
            Key::DEL => {
                self.text.remove(self.caret);
            }
            Key::LEFT => self.caret -= 1,
            Key::RIGHT => self.caret += 1,
            Key::HOME => self.caret = 0,
            Key::END => self.caret = self.text.len(),
            _ => match key.text() {
                Some(c) if self.is_offer => self.set_text(&c.to_string()),
                Some(c) => self.insert(c),
                None => return false,
            },
        }
        self.is_offer = false;
        true
    }

    /// Shows the text, and the cursor at the caret.
    pub fn draw(&mut self, screen: &mut Screen) {
        screen.show_cursor(true);
        match self.shape {
            Shape::Field(width) => {
                let hidden = (self.caret + 1).saturating_sub(width);
                let shown: String = self.text.iter().skip(hidden).take(width).collect();
                screen.fill(Rect::new(self.row, self.column, 1, width), self.attribute, ' ');
                screen.put(self.row, self.column, self.attribute, &shown);
                screen.move_cursor(self.row, self.column + self.caret - hidden);
            }
            Shape::Flowing(in_use) => self.flow(screen, in_use),
        }
    }

    /// Leaves the cursor at the start of the line below the text, and returns the text.
    pub fn finish(mut self, pc: &mut Pc) -> String {
        self.caret = self.text.len();
        self.draw(&mut pc.screen);
        pc.echo_typed_line(&String::from_iter(with_carets(&self.text)));
        pc.feed_line();
        self.text()
    }

    fn flow(&mut self, screen: &mut Screen, in_use: usize) {
        let shown = with_carets(&self.text);
        while self.place(shown.len()).0 > ROWS && self.row > 1 {
            screen.scroll(self.attribute);
            self.row -= 1;
        }
        for offset in 0..in_use.max(shown.len()) {
            let (row, column) = self.place(offset);
            screen.fill(
                Rect::new(row, column, 1, 1),
                self.attribute,
                *shown.get(offset).unwrap_or(&' '),
            );
        }
        let (row, column) = self.place(with_carets(&self.text[..self.caret]).len());
        screen.move_cursor(row, column);
        self.shape = Shape::Flowing(shown.len());
    }

    /// The row and column of the character at `offset` in a flowing line.
    fn place(&self, offset: usize) -> (usize, usize) {
        let along = self.column - 1 + offset;
        (self.row + along / COLUMNS, along % COLUMNS + 1)
    }
}

pub(super) fn cut_short(limit: usize) -> String {
    format!("Line cut short: the limit is {limit} characters")
}

/// Shows a control character as DOS does: Ctrl+Z is `^Z`.
fn with_carets(text: &[char]) -> Vec<char> {
    let mut shown = Vec::with_capacity(text.len());
    for &c in text {
        if c < ' ' {
            shown.extend(['^', char::from(c as u8 + b'@')]);
        } else {
            shown.push(c);
        }
    }
    shown
}
