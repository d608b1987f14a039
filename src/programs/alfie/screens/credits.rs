//! After a party's story: who gave which word.

use super::reading::draw_letters;
use super::theme::{THEME, guest_colour};
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Pc, Result};
use crate::programs::alfie::rules::party::Party;
use crate::programs::alfie::story::{AuthorOrGuest, Letter};
use crate::ui;

const PAGE_LINES: usize = 20;
const LEFT: usize = 4;

/// Shows each guest beside their words, and leaves the last page on the screen.
pub fn show(pc: &mut Pc, party: &Party, answers: &[String]) -> Result<()> {
    let credits = party.credits(answers);
    let longest_name = party.guests.iter().map(|guest| guest.chars().count()).max().unwrap_or(0);
    let words_left = LEFT + longest_name + 3;
    let is_roomy = credits.len() * 2 <= PAGE_LINES;
    let lines = credits.iter().flat_map(|(seat, words)| {
        let lines = ui::wrap_letters(listed(words), COLUMNS - 2 - words_left);
        let only_on_the_first = [Some(*seat)].into_iter().chain(std::iter::repeat(None));
        only_on_the_first.zip(lines.chain(is_roomy.then(Vec::new)))
    });
    THEME.pages(pc, lines, PAGE_LINES, |screen, page| {
        THEME.page(screen, "Who gave which word", "");
        let top = 3 + (PAGE_LINES - page.lines.len()) / 2;
        for (row, (seat, words)) in (top..).zip(page.lines) {
            if let Some(seat) = seat {
                screen.put(row, LEFT, guest_colour(seat), &party.guests[seat]);
            }
            draw_letters(screen, row, words_left, Attribute::NORMAL, &words);
        }
    })?;
    Ok(())
}

/// Joins a guest's answers with dots. Commas would be unclear, as an answer may contain some.
fn listed<'a>(words: &'a [&str]) -> impl Iterator<Item = Letter> + 'a {
    words.iter().enumerate().flat_map(|(index, word)| {
        let dot = if index == 0 { "" } else { " ∙ " };
        dot.chars()
            .map(|c| (c, AuthorOrGuest::Author))
            .chain(word.chars().map(|c| (c, AuthorOrGuest::Guest)))
    })
}
