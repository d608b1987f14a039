//! A party's story, shown a paragraph at a time so that nobody can read ahead of the reader.

use super::prompts::confirm_leaving;
use super::reading::{self, Line, PAGE_LINES, draw_paragraphs};
use super::theme::THEME;
use crate::pc::{Attribute, Key, Pc, Result, Screen};
use crate::programs::alfie::rules::game::Game;

/// Shows the first paragraph at once, and another at each Space; false if the guests leave.
pub fn show(pc: &mut Pc, game: &Game) -> Result<bool> {
    let mut lines = reading::lines(game).peekable();
    let mut shown: Vec<Line> = Vec::new();
    while let Some(first) = lines.next() {
        let paragraph = first.paragraph;
        if paragraph.is_none() {
            if shown.last().is_some_and(|last| last.paragraph.is_some()) {
                shown.push(first);
            }
            continue;
        }
        if !shown.is_empty() && !wait_for_space(pc)? {
            return Ok(false);
        }
        // A paragraph that is taller than the screen comes a screenful at a time.
        let rest = std::iter::from_fn(|| lines.next_if(|line| line.paragraph == paragraph));
        let newest = Vec::from_iter([first].into_iter().chain(rest).take(PAGE_LINES));
        shown.drain(..(shown.len() + newest.len()).saturating_sub(PAGE_LINES));
        draw(&mut pc.screen, game, &shown, &newest);
        shown.extend(newest);
    }
    Ok(true)
}

/// Draws the story as far as it has been revealed. The newest lines are bright, so that the person
/// reading aloud can find the place.
fn draw(screen: &mut Screen, game: &Game, earlier: &[Line], newest: &[Line]) {
    THEME.page(screen, game.name(), "");
    let top = if earlier.len() + newest.len() < PAGE_LINES { 3 } else { 2 };
    draw_paragraphs(screen, top, Attribute::NORMAL, earlier);
    draw_paragraphs(screen, top + earlier.len(), Attribute::BRIGHT, newest);
}

/// Waits for Space, which reveals the next paragraph. Returns false if the guests leave the story
/// instead.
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
