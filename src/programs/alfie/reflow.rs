//! Wrapping text into lines.

use super::story::{Letter, Voice};

/// The width of a story on the screen, on paper and on disk.
pub const WIDTH: usize = 79;

/// Breaks each paragraph at spaces, which vanish at the break. A word wider than a line is split.
pub fn wrap(
    letters: impl Iterator<Item = Letter>,
    width: usize,
) -> impl Iterator<Item = Vec<Letter>> {
    let is_space = |letter: &Letter| letter.0 == ' ';
    let trimmed = move |mut line: Vec<Letter>| {
        while line.pop_if(|letter| is_space(letter)).is_some() {}
        line
    };
    let mut letters = letters.peekable();
    let mut carried = Vec::new();
    std::iter::from_fn(move || {
        let mut line = std::mem::take(&mut carried);
        loop {
            match letters.next() {
                None if line.is_empty() => return None,
                None | Some(('\n', _)) => return Some(trimmed(line)),
                Some(letter) => line.push(letter),
            }
            if line.len() > width {
                let end = line.iter().rposition(is_space).map_or(width, |space| space + 1);
                let rest = line.split_off(end);
                if rest.is_empty() {
                    while letters.next_if(is_space).is_some() {}
                }
                let full = trimmed(std::mem::replace(&mut line, rest));
                // An indent that leaves no room for the first word is dropped, and makes no line.
                if !full.is_empty() {
                    carried = line;
                    return Some(full);
                }
            }
        }
    })
}

pub fn text_of(line: &[Letter]) -> String {
    line.iter().map(|&(c, _)| c).collect()
}

/// A message as lines of at most `width` characters.
pub fn wrap_text(text: &str, width: usize) -> impl Iterator<Item = String> {
    wrap(text.chars().map(|c| (c, Voice::Author)), width).map(|line| text_of(&line))
}
