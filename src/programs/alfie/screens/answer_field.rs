//! The prompt for one word, the field in which it is typed, and the line of hints under that.

use super::theme::{GUEST, PANEL_ACCENT, PANEL_DIM, PANEL_TEXT, THEME};
use crate::pc::{Attribute, Key, Pc, Rect, Result};
use crate::programs::alfie::rules::game::{Game, LONGEST_ANSWER};
use crate::programs::alfie::rules::suggestions::Suggestions;
use crate::programs::alfie::session::Session;
use crate::programs::alfie::story::word_types::WordType;
use crate::ui::{self, LineInput};

/// How the user ended their typing in an [`AnswerField`].
pub enum Reply {
    Answer(String),
    Up,
    Escape,
}

/// The field in which the word for one blank is typed, with its hints and suggestions.
pub struct AnswerField {
    input: LineInput,
    line: Rect,
    hint_line: Rect,
    hint: &'static str,
    suggestions: Suggestions,
}

impl AnswerField {
    /// Shows the prompt for `blank` in a panel that is already drawn. The field is on the panel's
    /// middle row, and holds the earlier answer if there is one.
    pub fn new(pc: &mut Pc, game: &Game, blank: usize, panel: Rect) -> Self {
        let line = Rect::new(panel.top + panel.height / 2, panel.left + 3, 1, panel.width - 6);
        let spacing = panel.height / 4;
        let (row, prompt) = (line.top - spacing, game.prompt(blank));
        let pieces = [(PANEL_TEXT, "Please type in "), (PANEL_ACCENT, prompt)];
        let column = pc.screen.put_all(row, line.left, &pieces);
        if let Some(word_type) = WordType::asked_as(prompt) {
            pc.screen.put(row, column + 2, PANEL_DIM, &format!("({})", word_type.example));
        }
        let mut input =
            LineInput::field(line.top, line.left, line.width, GUEST).limited_to(LONGEST_ANSWER);
        let mut hint = "";
        if let Some(earlier) = game.answers.get(blank) {
            input.offer(earlier);
            hint = "Enter keeps it; typing replaces it.";
        }
        let hint_line = Rect { top: line.top + spacing, ..line };
        Self { input, line, hint_line, hint, suggestions: Suggestions::for_prompt(prompt) }
    }

    /// Edits until Enter, Up or Esc. After Up or Esc, it can be called again with the text intact.
    pub fn read(&mut self, pc: &mut Pc, session: &mut Session, game: &Game) -> Result<Reply> {
        loop {
            let typed = self.input.text();
            let length = typed.chars().count();
            self.input.draw(&mut pc.screen);
            if self.input.is_offer() && length < self.line.width {
                pc.screen.put(self.line.top, self.line.left, Attribute::REVERSE, &typed);
            }
            ui::paragraph(&mut pc.screen, self.hint_line, THEME.panel.frame, self.hint);
            session.retry(pc, game);
            match pc.read_key()? {
                Key::ENTER if typed.trim().is_empty() => {
                    self.input.set_text("");
                    self.hint = "Anything will do, but not nothing. Stuck? Try Tab.";
                }
                Key::ENTER => return Ok(Reply::Answer(typed.trim().into())),
                Key::UP => return Ok(Reply::Up),
                Key::ESC => return Ok(Reply::Escape),
                Key::TAB => {
                    self.input.offer(self.suggestions.draw(&mut session.dice, &game.answers));
                    self.hint = if self.suggestions.suit_the_prompt() {
                        "Enter takes it; Tab offers another; typing replaces it."
                    } else {
                        "ALFIE knows none of those, and made one up. Enter takes it."
                    };
                }
                key if key.text().is_some()
                    && !self.input.is_offer()
                    && length >= LONGEST_ANSWER =>
                {
                    self.hint = "No room for more: the limit is 255 characters.";
                }
                key if self.input.edit(key) => self.hint = "",
                _ => {}
            }
        }
    }
}
