//! The prompt for one word, the field in which it is typed, and the line of hints under that.

use super::theme::{GUEST, PANEL_ACCENT, PANEL_DIM, PANEL_TEXT, THEME};
use crate::pc::{Attribute, Key, Pc, Rect, Result};
use crate::programs::alfie::rules::game::{Game, LONGEST_ANSWER};
use crate::programs::alfie::rules::suggestions::Suggestions;
use crate::programs::alfie::session::Session;
use crate::programs::alfie::story::word_types::WordType;
use crate::ui::{self, LineInput};

/// A hint for the line under the answer field, in two wordings: for the PC's screen and for a
/// phone.
type Hint = (&'static str, &'static str);

const NO_HINT: Hint = ("", "");
const EARLIER: Hint = ("Enter keeps it; typing replaces it.", "Keep this word, or type another.");
const EMPTY: Hint = (
    "Anything will do, but not nothing. Stuck? Try Tab.",
    "Anything will do, but not nothing. Stuck? Tap Suggest a word.",
);
const SUGGESTED: Hint = (
    "Enter takes it; Tab offers another; typing replaces it.",
    "Tap ↵ to take it, or type another.",
);
const MADE_UP: Hint = (
    "ALFIE knows none of those, and made one up. Enter takes it.",
    "ALFIE knows none of those, and made one up.",
);
const FULL: Hint = ("No room for more: the limit is 255 characters.", "No room for more.");

/// How the user ended their typing in an [`AnswerField`].
pub enum FieldExit {
    Answer(String),
    Up,
    Escape,
}

/// The field in which the word for one blank is typed, with its hints and suggestions.
pub struct AnswerField {
    input: LineInput,
    line: Rect,
    hint_line: Rect,
    hint: Hint,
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
        let question = Rect { top: row, ..line };
        let mut input = LineInput::field(line.top, line.left, line.width, GUEST)
            .limited_to(LONGEST_ANSWER)
            .without_unknown_characters()
            .asking(&pc.screen.text_in(question).trim_end().replace("  ", " "));
        pc.screen.hide_from_phones(question);
        let mut hint = NO_HINT;
        if let Some(earlier) = game.answers.get(blank) {
            input.offer(earlier);
            hint = EARLIER;
        }
        let hint_line = Rect { top: line.top + spacing, ..line };
        Self { input, line, hint_line, hint, suggestions: Suggestions::for_prompt(prompt) }
    }

    /// Lets the user type an answer until Enter, Up or Esc is pressed. After Up or Esc it can be
    /// called again, and the typed text is still there.
    pub fn read(&mut self, pc: &mut Pc, session: &mut Session, game: &Game) -> Result<FieldExit> {
        loop {
            let typed = self.input.text();
            let length = typed.chars().count();
            self.input.draw(&mut pc.screen);
            if self.input.is_offer() && length < self.line.width {
                pc.screen.put(self.line.top, self.line.left, Attribute::REVERSE, &typed);
            }
            ui::hint(&mut pc.screen, self.hint_line, THEME.panel.frame, self.hint.0, self.hint.1);
            session.retry(pc, game);
            match pc.read_key()? {
                Key::ENTER if typed.trim().is_empty() => {
                    self.input.set_text("");
                    self.hint = EMPTY;
                }
                Key::ENTER => return Ok(FieldExit::Answer(typed.trim().into())),
                Key::UP => return Ok(FieldExit::Up),
                Key::ESC => return Ok(FieldExit::Escape),
                Key::TAB => {
                    self.input.offer(self.suggestions.draw(&mut session.dice, &game.answers));
                    self.hint =
                        if self.suggestions.suit_the_prompt() { SUGGESTED } else { MADE_UP };
                }
                key if key.text().is_some()
                    && !self.input.is_offer()
                    && length >= LONGEST_ANSWER =>
                {
                    self.hint = FULL;
                }
                key if self.input.edit(key) => self.hint = NO_HINT,
                _ => {}
            }
        }
    }
}
