//! Typing a line at the prompt or in EDLIN: DOS's template keys, with history and completion added.

mod line;

use std::collections::VecDeque;

use super::line_input::{LineInput, cut_short};
use crate::pc::{ClickAction, Event, Key, Pc, Result};
use line::LineWithRecall;

/// DOS's limit on a typed command.
const LONGEST_COMMAND: usize = 127;
const HISTORY_LINES: usize = 200;

/// Gives the lines that Tab can turn a partly typed line into.
type Completer = fn(&Pc, &str) -> Vec<String>;

/// Reads lines as DOS does. The previous line is the "template", which F1 to F4 copy from.
pub struct TemplateEditor {
    /// The most characters in a line.
    limit: usize,
    /// The lines typed so far, newest first.
    history: VecDeque<String>,
    /// The function that completes a partly typed line when Tab is pressed. Without one, Tab is an
    /// ordinary character.
    completer: Option<Completer>,
    /// Whether the last line came from a click on a command's button.
    was_clicked: bool,
}

/// The state of the line that is being typed.
struct EditState {
    line: LineWithRecall,
    view: LineInput,
    /// The screen column in which the line starts.
    column: usize,
    /// How many lines back in the history the user has gone with Up.
    lines_back: usize,
}

impl Default for TemplateEditor {
    fn default() -> Self {
        Self {
            limit: LONGEST_COMMAND,
            history: VecDeque::new(),
            completer: None,
            was_clicked: false,
        }
    }
}

impl TemplateEditor {
    pub fn limited_to(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// The editor for the DOS prompt, where Tab completes a name and a click can give a command.
    pub fn for_commands(completer: Completer) -> Self {
        Self { completer: Some(completer), ..Self::default() }
    }

    pub fn was_clicked(&self) -> bool {
        self.was_clicked
    }

    pub fn read(&mut self, pc: &mut Pc) -> Result<String> {
        self.was_clicked = false;
        let line = LineWithRecall::new(self.history.front().map_or("", String::as_str), self.limit);
        let mut typing = EditState {
            line,
            view: view(pc, self.limit),
            column: pc.screen.cursor().1,
            lines_back: 0,
        };
        // What the user had typed before pressing Up, which Down brings back.
        let mut draft = String::new();
        // The completions that Tab is going through. The one on the screen is at the front.
        let mut completions = VecDeque::new();
        loop {
            typing.view.set_text(&typing.line.text());
            typing.view.draw(&mut pc.screen);
            match (self.read_key_or_command(pc, &mut typing)?, self.completer) {
                (Key::ENTER, _) => break,
                (key @ (Key::TAB | Key::SHIFT_TAB), Some(completer)) => {
                    if completions.is_empty() {
                        completions = completer(pc, &typing.line.text()).into();
                    } else if key == Key::TAB {
                        completions.rotate_left(1);
                    }
                    if !completions.is_empty() {
                        completions.rotate_right(usize::from(key == Key::SHIFT_TAB));
                        typing.line.set_text(&completions[0]);
                    }
                    continue;
                }
                // Text for a file keeps its tabs. In a command, a pasted tab is a blank.
                (Key::PASTED_TAB, None) => typing.line.type_in('\t'),
                // Ctrl+P switches the echo of console text to the printer on or off. So does Alt+P,
                // because in a terminal Ctrl+P prints the screen instead.
                (Key::CTRL_P | Key::ALT_P, _) => pc.toggle_printer_echo()?,
                (Key::UP, _) => self.recall(typing.lines_back + 1, &mut typing, &mut draft),
                (Key::DOWN, _) if typing.lines_back > 0 => {
                    self.recall(typing.lines_back - 1, &mut typing, &mut draft);
                }
                (key, _) => typing.edit(pc, key)?,
            }
            completions.clear();
        }
        let text = typing.view.finish(pc);
        if typing.line.overflowed {
            pc.alert(&format!("{}\n", cut_short(self.limit)))?;
        }
        if !text.trim().is_empty() {
            self.remember(&text);
        }
        Ok(text)
    }

    /// Reads a key. A click on a command's button makes that the line, and counts as Enter.
    fn read_key_or_command(&mut self, pc: &mut Pc, typing: &mut EditState) -> Result<Key> {
        loop {
            pc.screen.take_commands(self.completer.is_some());
            let event = pc.read_event();
            let action = match event {
                Ok(Event::Click(click)) => pc.screen.action_at(click).cloned(),
                _ => None,
            };
            pc.screen.take_commands(false);
            if let Event::Key(key) = event? {
                return Ok(by_character(key));
            } else if let Some(ClickAction::Command(command)) = action {
                typing.view.set_text(&command);
                (typing.line.overflowed, self.was_clicked) = (false, true);
                return Ok(Key::ENTER);
            }
        }
    }

    /// Adds `text` to the history, which makes it the template for the next line.
    pub fn remember(&mut self, text: &str) {
        if self.history.front().is_none_or(|newest| newest != text) {
            self.history.push_front(text.into());
            self.history.truncate(HISTORY_LINES);
        }
    }

    /// Shows the line that was typed `lines_back` lines ago. For 0, it shows what the user was
    /// typing before going into the history.
    fn recall(&self, lines_back: usize, typing: &mut EditState, draft: &mut String) {
        if typing.lines_back == 0 {
            *draft = typing.line.text();
        }
        if let Some(text) = std::iter::once(&*draft).chain(&self.history).nth(lines_back) {
            typing.line = LineWithRecall::new(text, self.limit);
            typing.line.copy_rest();
            typing.lines_back = lines_back;
        }
    }
}

impl EditState {
    fn edit(&mut self, pc: &mut Pc, key: Key) -> Result<()> {
        match key {
            Key::F1 | Key::RIGHT => self.line.copy(1),
            Key::F2 => {
                self.line.copy(self.line.distance_to(character(by_character(pc.read_key()?))))
            }
            Key::F3 | Key::END => self.line.copy_rest(),
            Key::F4 => {
                self.line.skip(self.line.distance_to(character(by_character(pc.read_key()?))))
            }
            Key::F5 => {
                self.start_below(pc, '@');
                self.line = LineWithRecall::new(&self.line.text(), self.line.limit);
            }
            Key::F6 => self.line.type_in('\x1A'),
            Key::DEL => self.line.skip(1),
            Key::INS => self.line.toggle_insert(),
            Key::BACKSPACE | Key::LEFT => self.line.backspace(),
            Key::ESC => {
                self.start_below(pc, '\\');
                self.line.restart();
            }
            _ => character(key).into_iter().for_each(|c| self.line.type_in(c)),
        }
        Ok(())
    }

    /// Leaves the typed text on the screen with `mark` after it, and starts a new input line below
    /// at the same column, as DOS does after Esc or F5.
    fn start_below(&mut self, pc: &mut Pc, mark: char) {
        self.view.insert(mark);
        std::mem::replace(&mut self.view, view(pc, self.line.limit)).finish(pc);
        pc.screen.move_cursor(pc.screen.cursor().0, self.column);
        self.view = view(pc, self.line.limit);
        self.lines_back = 0;
    }
}

/// Makes the field that displays the line. It has room for the `\` or `@` that Esc or F5 adds.
fn view(pc: &Pc, limit: usize) -> LineInput {
    LineInput::at_cursor(pc).limited_to(limit + 1)
}

/// Takes a key by its character and not its scan code, as DOS does, so Ctrl+H is Backspace and
/// Ctrl+M is Enter.
fn by_character(key: Key) -> Key {
    match key.byte() {
        _ if key == Key::PASTED_TAB => key,
        byte @ (0x08 | b'\t' | b'\n' | b'\r' | 0x1B) => Key::from_byte(byte),
        _ => key,
    }
}

/// The character that a key types. Control characters count, as in `ECHO ^L > PRN`.
fn character(key: Key) -> Option<char> {
    key.text().or(Some(char::from(key.byte())).filter(|c| ('\x01'..' ').contains(c)))
}
