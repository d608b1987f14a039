//! Word wrap.
//!
//! The textwrap crate does not fit here: it takes box-drawing characters to be two cells wide, and
//! it needs a whole string, where a story comes a coloured letter at a time and may be huge.

/// `text` as lines of at most `width` characters.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    wrap_letters(text.chars().map(|c| (c, ())), width).map(|line| text_of(&line)).collect()
}

/// Wraps characters that each carry a style. Lines end at `\n`, and at a space, which vanishes,
/// when the next word would not fit. A word that is wider than a line is split.
pub fn wrap_letters<Style>(
    letters: impl Iterator<Item = (char, Style)>,
    width: usize,
) -> impl Iterator<Item = Vec<(char, Style)>> {
    let is_space = |letter: &(char, Style)| letter.0 == ' ';
    let trimmed = move |mut line: Vec<(char, Style)>| {
        while line.pop_if(|letter| is_space(letter)).is_some() {}
        line
    };
    let mut letters = letters.peekable();
    // The first letters of a word that overflowed the previous line. They begin the next line.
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
                // If a line's indent leaves no room for its first word, the indent is dropped, so
                // that it does not become a blank line.
                if !full.is_empty() {
                    carried = line;
                    return Some(full);
                }
            }
        }
    })
}

pub fn text_of<Style>(line: &[(char, Style)]) -> String {
    line.iter().map(|letter| letter.0).collect()
}
