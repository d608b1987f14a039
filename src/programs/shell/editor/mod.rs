//! Typing a line at the prompt: DOS's template keys, with history and completion added.

mod complete;
mod template;

use std::collections::VecDeque;

use crate::pc::{Key, Pc, Result};
use crate::ui::LineInput;
use complete::Completion;
use template::Line;

const HISTORY_LINES: usize = 200;

/// Reads lines, each with the one before as its template.
#[derive(Default)]
pub struct Editor {
    /// The newest first.
    history: VecDeque<String>,
}

/// The state of one line's typing.
struct Typing {
    line: Line,
    view: LineInput,
    /// Where the line starts on the screen.
    column: usize,
    /// Which line of the history is shown.
    recalled: Option<usize>,
    /// What was typed before the history was called up.
    draft: String,
    /// Set while Tab is being pressed again and again.
    completion: Option<Completion>,
}

impl Editor {
    /// A line in which Tab completes a name.
    pub fn read_command(&mut self, pc: &mut Pc) -> Result<String> {
        self.read(pc, true)
    }

    /// A line in which Tab is a character.
    pub fn read_text(&mut self, pc: &mut Pc) -> Result<String> {
        self.read(pc, false)
    }

    fn read(&mut self, pc: &mut Pc, completes: bool) -> Result<String> {
        let mut typing = Typing {
            line: Line::after(self.history.front().map_or("", String::as_str)),
            view: view(pc),
            column: pc.screen.cursor().1,
            recalled: None,
            draft: String::new(),
            completion: None,
        };
        loop {
            typing.view.set_text(&typing.line.text());
            typing.view.draw(&mut pc.screen);
            let completion = typing.completion.take();
            match read_key(pc)? {
                Key::ENTER => break,
                key @ (Key::TAB | Key::SHIFT_TAB) if completes => {
                    let mut completion =
                        completion.unwrap_or_else(|| Completion::of(pc, &typing.line.text()));
                    if let Some(text) = completion.step(key == Key::TAB) {
                        typing.line.set_text(&text);
                    }
                    typing.completion = Some(completion);
                }
                Key::UP => {
                    self.recall(typing.recalled.map_or(Some(0), |n| Some(n + 1)), &mut typing)
                }
                Key::DOWN if typing.recalled.is_some() => {
                    self.recall(typing.recalled.and_then(|n| n.checked_sub(1)), &mut typing);
                }
                key => typing.edit(pc, key)?,
            }
        }
        let text = typing.view.finish(pc);
        if !text.trim().is_empty() && self.history.front() != Some(&text) {
            self.history.push_front(text.clone());
            self.history.truncate(HISTORY_LINES);
        }
        Ok(text)
    }

    /// Shows a line of the history, or for `None` what was being typed.
    fn recall(&self, wanted: Option<usize>, typing: &mut Typing) {
        if typing.recalled.is_none() {
            typing.draft = typing.line.text();
        }
        if let Some(text) = wanted.map_or(Some(&typing.draft), |n| self.history.get(n)) {
            typing.line = Line::after(text);
            typing.line.copy_rest();
            typing.recalled = wanted;
        }
    }
}

impl Typing {
    fn edit(&mut self, pc: &mut Pc, key: Key) -> Result<()> {
        match key {
            Key::F1 | Key::RIGHT => self.line.copy(1),
            Key::F2 => self.line.copy(self.line.distance_to(character(read_key(pc)?))),
            Key::F3 | Key::END => self.line.copy_rest(),
            Key::F4 => self.line.skip(self.line.distance_to(character(read_key(pc)?))),
            Key::F5 => {
                self.start_below(pc, '@');
                self.line = Line::after(&self.line.text());
            }
            Key::F6 => self.line.type_in('\x1A'),
            Key::DEL => self.line.skip(1),
            Key::INS => self.line.switch_insert(),
            Key::BACKSPACE | Key::LEFT => self.line.rub_out(),
            Key::ESC => {
                self.start_below(pc, '\\');
                self.line.restart();
            }
            _ => character(key).into_iter().for_each(|c| self.line.type_in(c)),
        }
        Ok(())
    }

    /// Leaves the text on the screen with `mark` after it, and goes on at the same column below.
    fn start_below(&mut self, pc: &mut Pc, mark: char) {
        self.view.insert(mark);
        std::mem::replace(&mut self.view, view(pc)).finish(pc);
        pc.screen.move_cursor(pc.screen.cursor().0, self.column);
        self.view = view(pc);
        self.recalled = None;
    }
}

/// With room for the mark that Esc or F5 leaves.
fn view(pc: &Pc) -> LineInput {
    LineInput::at_cursor(pc).limited_to(template::LONGEST + 1)
}

/// DOS goes by the character alone, so Ctrl+H is Backspace and Ctrl+M is Enter.
fn read_key(pc: &mut Pc) -> Result<Key> {
    let key = pc.read_key()?;
    Ok(match key.byte() {
        byte @ (0x08 | b'\t' | b'\n' | b'\r' | 0x1B) => Key::from_byte(byte),
        _ => key,
    })
}

/// Control characters can be typed, as in `ECHO ^L > PRN`.
fn character(key: Key) -> Option<char> {
    key.text().or(Some(char::from(key.byte())).filter(|c| ('\x01'..' ').contains(c)))
}
