//! A party's story, shown a paragraph at a time so that nobody can read ahead of the reader.

use super::prompts::confirm_leaving;
use super::reading::{PAGE_LINES, draw_lines};
use super::theme::THEME;
use crate::pc::{Attribute, Key, Pc, Result, Screen};
use crate::programs::alfie::rules::game::{Game, WIDTH};
use crate::programs::alfie::story::Letter;
use crate::ui;

/// Shows the first paragraph at once, and another at each Space; false if the guests leave.
pub fn show(pc: &mut Pc, game: &Game) -> Result<bool> {
    let mut letters = game.story().filled(&game.answers).peekable();
    let mut shown = Vec::new();
    let mut has_begun = false;
    while letters.peek().is_some() {
        let paragraph = letters.by_ref().take_while(|letter| letter.0 != '\n');
        let mut lines = ui::wrap_letters(paragraph, WIDTH).peekable();
        if lines.peek().is_none() && shown.last().is_some_and(|last: &Vec<_>| !last.is_empty()) {
            shown.push(Vec::new());
        }
        // A paragraph that is taller than the screen comes a screenful at a time.
        while lines.peek().is_some() {
            if has_begun && !wait_for_space(pc)? {
                return Ok(false);
            }
            has_begun = true;
            let newest: Vec<_> = lines.by_ref().take(PAGE_LINES).collect();
            shown.drain(..(shown.len() + newest.len()).saturating_sub(PAGE_LINES));
            draw(&mut pc.screen, game, &shown, &newest);
            shown.extend(newest);
        }
    }
    Ok(true)
}

/// The newest lines are bright, so that the reader can find the place.
fn draw(screen: &mut Screen, game: &Game, earlier: &[Vec<Letter>], newest: &[Vec<Letter>]) {
    THEME.page(screen, game.name(), "");
    let top = if earlier.len() + newest.len() < PAGE_LINES { 3 } else { 2 };
    draw_lines(screen, top, 1, Attribute::NORMAL, earlier);
    draw_lines(screen, top + earlier.len(), 1, Attribute::BRIGHT, newest);
}

/// Returns false if the guests leave the story instead.
fn wait_for_space(pc: &mut Pc) -> Result<bool> {
    THEME.key_bar.draw(&mut pc.screen, &[("Space", "Read on"), ("Esc", "Leave")]);
    loop {
        match pc.read_key()? {
            Key::SPACE => return Ok(true),
            Key::ESC if confirm_leaving(pc, true)? => return Ok(false),
            _ => {}
        }
    }
}
