//! The screen: 24 lines of text, and the key bar.

use super::buffer::{Position, TextBuffer};
use super::editor::{Editor, PAGE};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::text::symbols::SymbolKind;
use crate::pc::{Attribute, Click, Colour, Key, Rect, Screen};
use crate::ui::{KeyBar, MessageColours, QuestionLine, Theme};

const TEXT: Attribute = Attribute::NORMAL;
const MARKED: Attribute = Attribute::REVERSE;
/// The colour of the diamond that marks a line which continues past the right edge.
const MORE: Attribute = Attribute::ink(Colour::LightCyan);
const KEY: Attribute = Attribute::ink(Colour::Yellow).on(Colour::Blue);
const LABEL: Attribute = Attribute::ink(Colour::Grey).on(Colour::Blue);
/// The colour of Mark, OVR and the sign for wrapping on the key bar while they are switched on.
const ACTIVE: Attribute = Attribute::ink(Colour::White).on(Colour::Magenta);
pub const THEME: Theme = {
    let standard = Theme::named("TED");
    let fault = Attribute::ink(Colour::White).on(Colour::Red);
    Theme {
        key_bar: KeyBar { paper: KEY, key: KEY, label: LABEL, left: 1, gaps: (0, 1) },
        question: QuestionLine { row: ROWS, ..standard.question },
        messages: MessageColours { plain: ACTIVE, fault, ..standard.messages },
        ..standard
    }
};
const ACTIONS: [&str; 10] =
    ["Abort", "Undo", "Print", "Mark", "Cut", "Paste", "Save", "DelEOL", "DelLn", "UnDel"];
/// The view scrolls sideways by this many columns at a time, so that the text does not shift at
/// every letter typed.
const SIDE_STEP: usize = 8;

/// Which part of the text is shown.
#[derive(Default)]
pub struct View {
    /// The first line that is shown, counted from 0.
    pub top: usize,
    left: usize,
}

impl View {
    /// Scrolls as far as it must to show the cursor, and draws everything.
    pub fn draw(&mut self, screen: &mut Screen, editor: &Editor) {
        let (text, cursor) = (editor.text(), editor.cursor);
        self.scroll_to_cursor(text, cursor);
        screen.clear(TEXT);
        let mut next_start = None;
        for line in self.top..(self.top + PAGE).min(text.end().line + 1) {
            // Drawing a line finds the start of the next, which saves looking it up.
            let start = next_start.filter(|_| self.left == 0);
            let start = start.unwrap_or_else(|| text.at_column(line, self.left));
            next_start = self.draw_line(screen, editor, start);
        }
        draw_keys(screen, editor);
        screen.move_cursor(cursor.line - self.top + 1, cursor.column - self.left + 1);
        screen.show_cursor(true);
    }

    /// Puts the cursor at the start of `line`, or of the last line, and that line in the middle of
    /// the screen unless it is in view already.
    pub fn jump(&mut self, editor: &mut Editor, line: usize) {
        let line = line.min(editor.text().end().line);
        editor.go_to(editor.text().line_start(line).offset);
        if !(self.top..self.top + PAGE).contains(&line) {
            self.top = line.saturating_sub(PAGE / 2);
        }
    }

    /// Puts the cursor as near to a click on the text as it can go.
    pub fn move_cursor_to(&self, editor: &mut Editor, Click { row, column }: Click) {
        if (1..=PAGE).contains(&row) {
            let line = (self.top + row - 1).min(editor.text().end().line);
            editor.go_to(editor.text().at_column(line, self.left + column - 1).offset);
        }
    }

    fn scroll_to_cursor(&mut self, text: &TextBuffer, cursor: Position) {
        self.top = self.top.clamp(cursor.line.saturating_sub(PAGE - 1), cursor.line);
        // The cursor may be in the screen's last column only if the line ends there. Otherwise that
        // column shows the diamond that marks a line as continuing past the edge.
        let fits = |left: usize| match cursor.column.checked_sub(left) {
            Some(along) if along == COLUMNS - 1 => {
                text.line_end(cursor.line).column <= left + COLUMNS
            }
            along => along.is_some_and(|along| along < COLUMNS),
        };
        if fits(0) {
            self.left = 0;
        } else if cursor.column < self.left {
            self.left = cursor.column.saturating_sub(SIDE_STEP) / SIDE_STEP * SIDE_STEP;
        } else if !fits(self.left) {
            self.left = (cursor.column + 2 - COLUMNS).next_multiple_of(SIDE_STEP);
        }
    }

    /// Draws one line of the text. Returns the position at which the next line starts, or `None` if
    /// no line end was reached before the right edge of the screen.
    fn draw_line(&self, screen: &mut Screen, editor: &Editor, start: Position) -> Option<Position> {
        let block = editor.block().unwrap_or_default();
        let row = start.line - self.top + 1;
        let mut position = start;
        for symbol in editor.text().symbols(start) {
            let ink = if block.contains(&position.offset) { MARKED } else { TEXT };
            symbol.draw(screen, row, position.column, self.left, ink);
            position = position.after(symbol);
            if symbol.kind == SymbolKind::LineEnd {
                return Some(position);
            } else if position.column > self.left + COLUMNS {
                screen.put(row, COLUMNS, MORE, "♦");
                break;
            }
        }
        None
    }
}

fn draw_keys(screen: &mut Screen, editor: &Editor) {
    THEME.key_bar.draw(screen, &[]);
    let mut column = THEME.key_bar.left;
    for (number, action) in (1..).zip(ACTIONS) {
        let is_on = action == "Mark" && editor.mark.is_some();
        let key_bar = if is_on { KeyBar { label: ACTIVE, ..THEME.key_bar } } else { THEME.key_bar };
        column = key_bar.put(screen, ROWS, column, &format!("F{number}"), action);
    }
    let (mode, ink) = if editor.overtypes { ("OVR", ACTIVE) } else { ("INS", KEY) };
    screen.put(ROWS, COLUMNS - 2, ink, mode);
    if editor.wraps {
        screen.put(ROWS, COLUMNS - 3, ACTIVE, "¶");
    }
    screen.hide_from_phones(Rect::new(ROWS, COLUMNS - 3, 1, 4));
    screen.set_extra_buttons([("Page up", Key::PGUP.into()), ("Page down", Key::PGDN.into())]);
}
