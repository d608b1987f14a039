//! The one line editor, for fields on a form and for prompts on the console.

use super::choice::add_letter_buttons;
use crate::pc::display::layout::YES_OR_NO;
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, ClickAction, Event, Key, Pc, Rect, Result, Screen, TextField, cp437};

/// DOS's own limit on a typed line.
const LONGEST_LINE: usize = 127;

/// An editor for one line of typed text. It draws on the screen, even when standard output is
/// redirected.
pub struct LineInput {
    text: Vec<char>,
    caret: usize,
    limit: usize,
    row: usize,
    column: usize,
    attribute: Attribute,
    shape: InputLayout,
    /// Whether the text is a suggestion, which the first typed character replaces.
    is_offer: bool,
    /// Whether the last key was a character that did not fit.
    overflowed: bool,
    /// The question that a phone shows over its text box, if it is not the text left of the field.
    question: Option<String>,
    /// Whether a character that the PC lacks is ignored, rather than typed as `?`.
    drops_unknown: bool,
}

/// How a line that is being typed is laid out on the screen.
enum InputLayout {
    /// A field of this many cells, within which longer text scrolls sideways.
    Field(usize),
    /// A line that wraps and scrolls as the console does. The number is its length when it was last
    /// drawn, so that deleted characters can be erased.
    Flowing(usize),
}

impl LineInput {
    /// A field of `width` cells, which may hold more text than it shows.
    pub fn field(row: usize, column: usize, width: usize, attribute: Attribute) -> Self {
        let shape = InputLayout::Field(width.max(1));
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
            question: None,
            drops_unknown: false,
        }
    }

    /// A line that starts at the cursor. End it with [`LineInput::finish`].
    pub fn at_cursor(pc: &Pc) -> Self {
        let (row, column) = pc.screen.cursor();
        Self {
            shape: InputLayout::Flowing(0),
            ..Self::field(row, column, 1, pc.console_attribute())
        }
    }

    /// Sets the most characters that can be typed.
    pub fn limited_to(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Sets the question that a phone shows over its text box. Without this, the phone shows the
    /// text that is just left of the field.
    pub fn asking(self, question: &str) -> Self {
        Self { question: Some(question.into()), ..self }
    }

    /// Makes the field ignore emoji, and other characters that the PC could show only as `?`.
    pub fn without_unknown_characters(self) -> Self {
        Self { drops_unknown: true, ..self }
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
    /// A click on a button with an [`ClickAction::Answer`] puts that in the field, and counts as
    /// Enter.
    pub fn read(&mut self, pc: &mut Pc) -> Result<Key> {
        loop {
            self.draw(&mut pc.screen);
            let key = self.read_key(pc)?;
            let is_full = self.text.len() >= self.limit && !self.is_offer;
            if !self.edit(key) {
                // The question's buttons are removed. Its text may stay on the screen, and a click
                // on it must not answer the next question.
                pc.screen.remove_buttons(self.label_area(&pc.screen));
                return Ok(key);
            }
            self.overflowed = is_full && key.text().is_some();
            if let Some(notice) = self.overflow_notice() {
                pc.notify(notice);
            }
        }
    }

    /// Reads one key and returns it without editing the text. A click on an answer button puts that
    /// answer in the field and returns Enter, as in [`Self::read`].
    pub fn read_key(&mut self, pc: &mut Pc) -> Result<Key> {
        loop {
            let click = match pc.read_event()? {
                Event::Key(key) => return Ok(key),
                Event::Click(click) => click,
            };
            if let Some(ClickAction::Answer(text)) = pc.screen.action_at(click) {
                self.set_text(text);
                self.draw(&mut pc.screen);
                return Ok(Key::ENTER);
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
                Some(c) if self.drops_unknown && c == cp437::marked(b'?') => return true,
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
        self.draw_cells(screen);
        let label = self.label_area(screen);
        let label_text = screen.text_in(label);
        if label_text.contains(YES_OR_NO) {
            add_letter_buttons(screen, label, "YN", |letter| ClickAction::Answer(letter.into()));
        }
        let area = match self.shape {
            InputLayout::Field(width) => Rect { width: label.width + width, ..label },
            InputLayout::Flowing(length) => {
                Rect::new(self.row, 1, self.place(length).0 + 1 - self.row, COLUMNS)
            }
        };
        let field = TextField {
            question: self.question.clone().unwrap_or_else(|| label_text.trim().into()),
            text: self.text.iter().copied().map(cp437::unmarked).collect(),
            caret: self.caret,
            limit: self.limit,
            is_offer: self.is_offer,
        };
        screen.mark_field(area, field);
    }

    /// Returns the screen area of the question to the left of the input field. On a form, that area
    /// ends at a frame or a wide gap.
    fn label_area(&self, screen: &Screen) -> Rect {
        let before = Rect::new(self.row, 1, 1, self.column.saturating_sub(1));
        let text = screen.text_in(before);
        let mut label = text.as_str();
        if let InputLayout::Field(_) = self.shape {
            label = label.rsplit(['│', '║']).next().unwrap_or_default();
            label = &label[label.trim_end().rfind("   ").unwrap_or(0)..];
        }
        let width = label.chars().count();
        Rect { left: self.column - width, width, ..before }
    }

    fn draw_cells(&mut self, screen: &mut Screen) {
        screen.show_cursor(true);
        match self.shape {
            InputLayout::Field(width) => {
                let hidden = (self.caret + 1).saturating_sub(width);
                let shown: String = self.text.iter().skip(hidden).take(width).collect();
                screen.fill(Rect::new(self.row, self.column, 1, width), self.attribute, ' ');
                screen.put(self.row, self.column, self.attribute, &shown);
                screen.move_cursor(self.row, self.column + self.caret - hidden);
            }
            InputLayout::Flowing(in_use) => self.flow(screen, in_use),
        }
    }

    /// Leaves the cursor at the start of the line below the text, and returns the text.
    pub fn finish(mut self, pc: &mut Pc) -> String {
        self.caret = self.text.len();
        self.draw_cells(&mut pc.screen);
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
        self.shape = InputLayout::Flowing(shown.len());
    }

    /// Returns the screen row and column of the character at `offset`, in a line that wraps as the
    /// console does.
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
