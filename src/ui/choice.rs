//! Making questions that are answered with one key take a click as well.

use crate::pc::{ClickAction, Key, Pc, Rect, Result, Screen};

/// Calls `read` to wait for a key, while a click on the cursor's row presses Space. Use it after
/// printing a line such as "Press any key".
pub fn with_any_key_button<T>(pc: &mut Pc, read: impl FnOnce(&mut Pc) -> Result<T>) -> Result<T> {
    let row = Rect::row(pc.screen.cursor().0);
    pc.screen.add_bar_button(row, Key::SPACE, "Continue");
    let key = read(pc);
    pc.screen.remove_buttons(row);
    key
}

/// Calls `read` to wait for a key, while a click on one of `letters` in the question on the
/// cursor's row presses that letter, as with the R of "Abort, Retry, Fail?".
pub fn with_letter_buttons<T>(
    pc: &mut Pc,
    letters: &str,
    read: impl FnOnce(&mut Pc) -> Result<T>,
) -> Result<T> {
    let row = Rect::row(pc.screen.cursor().0);
    add_letter_buttons(&mut pc.screen, row, letters, |letter| {
        Key::typing(&letter.to_string()).first().map_or(ClickAction::Click, |&key| key.into())
    });
    let key = read(pc);
    pc.screen.remove_buttons(row);
    key
}

/// Makes a button of the last word in `question` that starts with each of `letters`.
pub(super) fn add_letter_buttons(
    screen: &mut Screen,
    question: Rect,
    letters: &str,
    action: impl Fn(char) -> ClickAction,
) {
    let shown: Vec<char> = screen.text_in(question).chars().collect();
    for letter in letters.chars() {
        let starts_word = |at: usize| at == 0 || !shown[at - 1].is_alphanumeric();
        let Some(at) = (0..shown.len()).rfind(|&at| shown[at] == letter && starts_word(at)) else {
            continue;
        };
        let length = 1 + shown[at + 1..].iter().take_while(|c| c.is_lowercase()).count();
        let word = String::from_iter(&shown[at..at + length]);
        let label = match (letters, word.as_str()) {
            ("YN", "Y") => "Yes",
            ("YN", "N") => "No",
            _ => &word,
        };
        let area = Rect { left: question.left + at, width: length, ..question };
        screen.add_bar_button(area, action(letter), label);
    }
}
